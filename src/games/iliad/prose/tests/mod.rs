//! The prose is tested for its facts, on small positions and over whole games.

mod answers;
mod pages;
mod stories;
mod whole_games;

use crate::dice::Quick;
use crate::engine::phrasebook::read_order;
use crate::engine::{Aside, Log, Match, Narrator, Proposal, Scene, Seat};
use crate::games::iliad::tests::setup;
use crate::games::iliad::{Card, Event, Iliad, Oracle, Player, Position, Prize, Setup, Step};
use crate::games::testing::{assert_mentions, prose, text};

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/iliad.md"));

/// A scenario whose first players are called Argos, Sparta and Pylos.
fn named(scenario: &str) -> Setup {
    let mut setup = setup(scenario);
    for (player, name) in setup.players().zip(["Argos", "Sparta", "Pylos"]) {
        setup.introduce(player, name);
    }
    setup
}

/// The first siege, for a city worth 3, with `p1` to play.
struct TestTable<'a> {
    game: Match<'a, Iliad>,
    log: Log<Iliad>,
}

impl<'a> TestTable<'a> {
    /// A hand reads `4 3 archer`.
    fn new(setup: &'a Setup, oracle: Option<Oracle>, hands: &[&str]) -> Self {
        let mut game = Match::<Iliad>::new(setup);
        let (step, prizes) = (Step::Turn(Player(0)), vec![Prize::City(3)]);
        game.table.public = Position { siege: 1, step, oracle, prizes, ..Position::new(setup) };
        let card = |word: &str| {
            word.parse().map_or_else(|_| word.to_owned().try_into().unwrap(), Card::Hoplite)
        };
        for (seat, hand) in hands.iter().enumerate() {
            let mut hand: Vec<Card> = hand.split_whitespace().map(card).collect();
            hand.sort();
            game.table.public.areas[seat].held = hand.len();
            game.table.secrets[seat].hand = hand;
        }
        Self { game, log: Log::new() }
    }

    /// Gives the first seats these queues, whose lines end at `;`, and plays one turn.
    fn play(mut self, queues: &[&str]) -> Self {
        for (seat, queue) in (0..).map(Seat).zip(queues) {
            let read = |line| read_order::<Iliad>(self.game.setup, seat, line).unwrap();
            let orders = queue.split(';').map(read).collect();
            self.game.follow(seat, Proposal { orders, standing: Vec::new() });
        }
        self.log = Log::new();
        self.game.play(&mut Quick::new(1), &mut self.log);
        self
    }

    fn scene(&self, reader: Option<usize>) -> Scene<'_, Iliad> {
        let Match { setup, table, .. } = &self.game;
        let reader = reader.map(|seat| (Seat(seat), &table.secrets[seat]));
        Scene { setup, public: &table.public, events: &self.log.public, reader }
    }

    fn story(&self) -> String {
        prose(Iliad::story(&self.scene(None)))
    }

    fn secrets(&self, seat: usize) -> String {
        let asides = self.log.asides_for(Seat(seat)).into_iter();
        let confided: Vec<Event> = asides
            .filter_map(|aside| if let Aside::Event(event) = aside { Some(event) } else { None })
            .collect();
        prose(Iliad::secrets(self.game.view(Seat(seat)), &confided))
    }
}
