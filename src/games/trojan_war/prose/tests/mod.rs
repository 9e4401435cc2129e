//! The prose is tested for its facts, on small positions and over whole games.

mod answers;
mod pages;
mod stories;
mod whole_games;

use crate::dice::Scripted;
use crate::engine::phrasebook::{read_order, read_standing};
use crate::engine::{Log, Match, Proposal, Scene, Table};
use crate::games::testing::assert_mentions;
use crate::games::trojan_war::position::{Chariot, Piece, Place, RuleState};
use crate::games::trojan_war::tests::frozen;
use crate::games::trojan_war::{Event, God, Hand, Position, Setup, Side, Step, TrojanWar};
use crate::page::Block;

/// A few heroes on the map, with the Greeks to move in game-turn 2.
struct TestTable {
    setup: Setup,
    position: Position,
    hands: [Hand; 2],
    events: Vec<Event>,
}

impl TestTable {
    /// `heroes` reads `Menelaus K5, Pirus L5`.
    fn new(scenario: &str, heroes: &str) -> Self {
        let setup = frozen(scenario);
        let mut position = Position { game_turn: 2, step: Step::Movement, ..Position::new(&setup) };
        position.special.fill(RuleState::Over);
        let mut sketch = Self { setup, position, hands: Default::default(), events: Vec::new() };
        for (name, hex) in heroes.split(", ").filter_map(|hero| hero.rsplit_once(' ')) {
            sketch.piece(name).place = Place::At(hex.parse().unwrap());
        }
        sketch
    }

    fn piece(&mut self, name: &str) -> &mut Piece {
        &mut self.position[self.setup.roster.called(name).unwrap()]
    }

    fn chariot(&mut self, side: Side, hex: &str) {
        self.position.chariots.push(Chariot { side, at: hex.parse().unwrap(), moved: false });
    }

    fn deal(&mut self, side: Side, god: God) {
        self.hands[side.seat().0].0.push(god);
        self.position.gods[side].held += 1;
    }

    /// Plays the Greek orders against the Trojan standing orders, with these dice.
    fn play(&mut self, orders: &[&str], standing: &[&str], dice: &[u32]) {
        let (setup, greeks, trojans) = (&self.setup, Side::Greeks.seat(), Side::Trojans.seat());
        let mut game = Match::<TrojanWar>::new(setup);
        game.table = Table { public: self.position.clone(), secrets: self.hands.to_vec() };
        let orders =
            orders.iter().map(|line| read_order::<TrojanWar>(setup, greeks, line).unwrap());
        game.follow(greeks, Proposal { orders: orders.collect(), standing: Vec::new() });
        let standing =
            standing.iter().map(|line| read_standing::<TrojanWar>(setup, trojans, line).unwrap());
        game.plans[trojans.0].standing = standing.collect();
        let mut log = Log::new();
        game.play(&mut Scripted(dice.iter().copied().collect()), &mut log);
        (self.position, self.events) = (game.table.public, log.public);
    }

    /// As the Greek player sees it.
    fn scene(&self) -> Scene<'_, TrojanWar> {
        let reader = Some((Side::Greeks.seat(), &self.hands[0]));
        Scene { setup: &self.setup, public: &self.position, events: &self.events, reader }
    }
}

/// Every word of the blocks, a line to each paragraph, item, working or row.
fn text(blocks: &[Block]) -> String {
    let lines = |block: &Block| match block {
        Block::Heading(text)
        | Block::Subheading(text)
        | Block::Fold(text)
        | Block::Paragraph(text)
        | Block::Notice(text)
        | Block::Aside(text)
        | Block::Link { text, .. }
        | Block::Verbatim(text) => vec![text.clone()],
        Block::Passage { prose, workings } => {
            [prose].into_iter().chain(workings).cloned().collect()
        }
        Block::List(lines) | Block::Suggestion(lines) | Block::Card { lines, .. } => lines.clone(),
        Block::Score(scores) => {
            scores.iter().map(|(who, points)| format!("{who} {points}")).collect()
        }
        Block::Table { head, rows } => {
            [head].into_iter().chain(rows).map(|row| row.join(" | ")).collect()
        }
        Block::Picture { caption, .. } => vec![caption.clone()],
    };
    blocks.iter().flat_map(lines).collect::<Vec<_>>().join("\n")
}
