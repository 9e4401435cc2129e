//! The steady bot in whole games and in set positions.

mod balance;
mod fighting;
mod goals;
mod gods;
mod rote;

use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::{Bot, Game, Halt, Log, Match, Sentences, review, simulate};
use crate::games::trojan_war::position::{Chariot, Piece, Place, Position, RuleState, Step};
use crate::games::trojan_war::rules::Board;
use crate::games::trojan_war::tests::{frozen, setup};
use crate::games::trojan_war::{God, Hand, HeroId, Hex, Setup, Side, State, TrojanWar};
use crate::orders::Line;

#[test]
fn it_beats_the_random_bot_nine_times_in_ten() {
    let wins = wins_against_random(&setup("1"), 50, 1);
    assert!(wins[0] + wins[1] >= 90, "it won {wins:?} of 50 games a side");
}

#[test]
fn the_same_luck_gives_the_same_games() {
    let play = || simulate::<TrojanWar>(&setup("9"), &[Bot::Steady; 2], 2, 7, 1, || ()).unwrap();
    assert_eq!(play(), play());
}

#[test]
fn it_gives_only_standing_orders_when_it_is_not_awaited() {
    let mut trial = Trial::new("1", Side::Greeks, "Ajax K8, Hector M8").holding(God::Deflect);
    trial.position.mover = Side::Trojans;
    let sentences = trial.suggest().0;
    assert_eq!(sentences.orders, [""; 0]);
    assert!(sentences.standing.contains(&"deflect if Ajax would be wounded".into()));
}

#[test]
fn it_resumes_a_combat_phase_with_attacks_alone() {
    let mut trial = Trial::new("1", Side::Greeks, "Ajax K8, Pirus L8, Diomedes G8");
    trial.position.step = Step::Combat;
    let orders = trial.suggest().0.orders;
    assert!(orders.iter().any(|order| order.starts_with("attack Pirus with Ajax")));
    assert!(!orders.iter().any(|order| order.starts_with("move")));
}

/// How many of so many games the bot wins as the Greeks, and how many as the Trojans.
fn wins_against_random(setup: &Setup, games: u64, seed: u64) -> [u64; 2] {
    Side::BOTH.map(|side| {
        let bots = Side::BOTH.map(|seat| if seat == side { Bot::Steady } else { Bot::Random });
        simulate::<TrojanWar>(setup, &bots, games, seed, 1, || ()).unwrap().wins[side.seat().0]
    })
}

/// A set position in the third game-turn, in which one side's rally dice have just been rolled.
struct Trial {
    setup: Setup,
    position: Position,
    side: Side,
    hand: Hand,
}

/// The bot's orders, and the position once its moves are made.
struct Turn {
    setup: Setup,
    position: Position,
    sentences: Sentences,
}

impl Trial {
    /// `pieces` are the only ones on the map: `Ajax K8 chariot, Hector M8 stunned`.
    fn new(scenario: &str, side: Side, pieces: &str) -> Self {
        let setup = frozen(scenario);
        let mut game = Match::<TrojanWar>::new(&setup);
        game.play(&mut Quick::new(0), &mut Log::muted());
        let mut position = game.table.public;
        position.heroes.fill(Piece::default());
        (position.game_turn, position.mover, position.step) = (3, side, Step::AfterRally);
        let mut trial = Self { setup, position, side, hand: Hand::default() };
        pieces.split(", ").for_each(|piece| trial.put(piece));
        trial
    }

    fn put(&mut self, piece: &str) {
        let words: Vec<&str> = piece.split(' ').collect();
        let hex = words.iter().position(|word| word.parse::<Hex>().is_ok()).unwrap();
        let (hero, at) = (id(&self.setup, &words[..hex].join(" ")), words[hex].parse().unwrap());
        self.position[hero].place = Place::At(at);
        for &word in &words[hex + 1..] {
            match State::ALL.into_iter().find(|state| state.to_string() == word) {
                Some(state) => self.position[hero].state = state,
                None => {
                    assert_eq!(word, "chariot");
                    let side = self.setup.roster.side(hero);
                    self.position.chariots.push(Chariot { side, at, moved: false });
                }
            }
        }
    }

    fn holding(mut self, god: God) -> Self {
        self.hand.0.push(god);
        self
    }

    fn in_turn(mut self, game_turn: u8) -> Self {
        self.position.game_turn = game_turn;
        self
    }

    fn under(mut self, rule: &str) -> Self {
        let index = self.setup.special.iter().position(|special| special.name == rule).unwrap();
        self.position.special[index] = RuleState::InForce(self.position.clock());
        self
    }

    /// The bot's orders, which must pass review, and a game that has accepted them.
    fn suggest(&self) -> (Sentences, Match<'_, TrojanWar>) {
        let (mut game, seat) = (Match::<TrojanWar>::new(&self.setup), self.side.seat());
        (game.table.public, game.table.secrets[seat.0]) =
            (self.position.clone(), self.hand.clone());
        let (view, plan) = (game.view(seat), &game.plans[seat.0]);
        let proposal = TrojanWar::suggest(view, plan, Bot::Steady, &mut Quick::new(1));
        let written =
            Sentences::write::<TrojanWar>(&self.setup, &proposal.orders, &proposal.standing);
        println!("{written:#?}");
        let [orders, standing] =
            [&written.orders, &written.standing].map(|lines| Line::numbered(lines.clone()));
        let judged = review(view, plan, Lists::typed(&orders, Some(&standing)));
        assert_eq!(judged.verdict.faults, []);
        game.plans[seat.0] = judged.plan;
        (written, game)
    }

    fn play(self) -> Turn {
        let (sentences, mut game) = self.suggest();
        while matches!(game.table.public.step, Step::AfterRally | Step::Movement) {
            let halt: Option<Halt> = game.step(&mut Quick::new(0), &mut Log::muted());
            assert_eq!(halt, None);
        }
        let position = game.table.public;
        Turn { setup: self.setup, position, sentences }
    }
}

impl Turn {
    fn board(&self) -> Board<'_> {
        Board::new(&self.setup, &self.position)
    }

    fn piece(&self, name: &str) -> Piece {
        self.position[id(&self.setup, name)]
    }

    fn hex(&self, name: &str) -> Hex {
        self.piece(name).hex().unwrap()
    }

    fn apart(&self, one: &str, other: &str) -> u16 {
        self.hex(one).distance(self.hex(other))
    }

    /// Whether an order or a standing order contains these words.
    fn says(&self, words: &str) -> bool {
        let Sentences { orders, standing } = &self.sentences;
        orders.iter().chain(standing).any(|sentence| sentence.contains(words))
    }
}

fn id(setup: &Setup, name: &str) -> HeroId {
    setup.roster.called(name).unwrap()
}
