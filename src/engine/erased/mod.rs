//! Where a game's types end. Everything above the engine works on these four traits, which one
//! adapter implements for any game, and sees positions, secrets and events only as stored values.

mod adapter;
mod appendix;
mod disclosure;
mod narration;

use std::ops::RangeInclusive;

pub use adapter::Adapter;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Answer, Aside, Beat, Bot, Flaw, Halt, Lists, Menu, Rule, Seat, Sentences, SimulationError,
    Subject, Tally, Transcript, Verdict,
};
use crate::dice::{Dice, Quick};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page, Picture};
use crate::record::Recollection;

/// A game, with no scenario yet.
pub trait Ruleset: Sync {
    fn info(&self) -> Info;

    /// The orders reference.
    fn reference(&self) -> Page;

    /// Words by which a misspelt order in a mail is known, so that it is never taken for small talk.
    fn verbs(&self) -> Vec<&'static str>;

    fn set_up(&self, scenario: &Value) -> Result<Box<dyn Scenario>, Flaw>;
}

/// A game's constants.
#[derive(Clone, Copy)]
pub struct Info {
    pub name: &'static str,
    pub title: &'static str,
    pub revision: u32,
    /// Whether every choice is made in public, so that two players need no umpire.
    pub is_open: bool,
    pub is_a_log: bool,
}

/// A game with its map, tables and roster.
pub trait Scenario {
    fn seats(&self) -> Vec<String>;

    fn player_counts(&self) -> Option<RangeInclusive<usize>>;

    fn introduce(&mut self, seat: Seat, name: &str);

    fn seat_title(&self, seat: Seat) -> String;

    fn briefing(&self) -> Page;

    fn in_brief(&self) -> [String; 3];

    fn rules(&self) -> Vec<Rule>;

    /// The names that its orders may use.
    fn names(&self) -> Vec<String>;

    /// Whether the sentence is an order or a standing order, legal or not.
    fn reads(&self, seat: Seat, sentence: &str) -> bool;

    /// Whole games between bots, which stay in the game's own types throughout.
    fn simulate(&self, simulation: &Simulation<'_>) -> Result<Tally, SimulationError>;

    /// The position before anything is dealt or rolled.
    fn start(&self) -> Box<dyn Position + '_>;

    /// A stored position, with no seat's hand in it.
    fn load(&self, position: &Value) -> Result<Box<dyn Position + '_>, Flaw>;
}

/// Games to be played in memory.
pub struct Simulation<'a> {
    /// By seat.
    pub bots: &'a [Bot],
    pub games: u64,
    pub seed: u64,
    /// 0 means one for each core.
    pub threads: usize,
    /// Called after each game.
    pub progress: &'a (dyn Fn() + Sync),
}

/// A position, and the hands that have been opened into it. Only [`Position::play`] sees more than
/// the one hand that it is asked about.
pub trait Position {
    fn progress(&self) -> String;

    /// What the seat must do, to follow "must".
    fn task(&self, seat: Seat) -> String;

    fn is_seated(&self, seat: Seat) -> bool;

    /// The names of the rules that bear on the awaited seat's move.
    fn pressing(&self, seat: Seat) -> Vec<&'static str>;

    /// What the awaited seat should know. Its suggested turn varies with `seed`.
    fn advice(&self, seat: Seat, seed: u64) -> Advice;

    /// All that the board can write for the seat.
    fn menu(&self, seat: Seat) -> Menu;

    /// The places among these stored events of those that are worth remembering.
    fn memorable(&self, events: &[Value]) -> Result<Vec<usize>, Flaw>;

    fn open(&mut self, seat: Seat, secret: Secret<'_>, plan: &Sentences) -> Result<(), HandError>;

    /// The seat's hand as it now is, with whatever play has told the seat alone.
    fn hand(&self, seat: Seat) -> Hand;

    /// Judges orders by the seat's view, and makes them its plan. With `no_umpire` they may
    /// disclose standing orders, and only those act in the seat's own turn.
    fn review(&mut self, seat: Seat, lists: Lists<'_>, no_umpire: bool) -> Judged;

    /// A bot's orders. With `no_umpire`, none of them asks a question.
    fn suggest(&self, seat: Seat, bot: Bot, luck: &mut Quick, no_umpire: bool) -> Sentences;

    /// Plays on until somebody really has to decide.
    fn play(&mut self, transcript: &Transcript<'_>, dice: &mut dyn Dice) -> Result<Halt, Flaw>;

    /// What anyone may know of the position, and of the play that led to it.
    fn record(&self) -> Record;

    /// The position and the events behind it, as one reader or a spectator may be told of them.
    fn narrate(
        &self,
        reader: Option<Seat>,
        events: &[Value],
        confided: &[Value],
    ) -> Result<Box<dyn Narration + '_>, EventError>;

    /// In an open game, a number that changes with each deal.
    fn deals(&self) -> Option<u32>;

    /// What the seat must show for an opponent to carry out these canonical orders.
    fn to_show(&self, seat: Seat, orders: &[String]) -> Value;

    /// Leaves the seat with nothing but what it has `shown`, if it could hold that.
    fn show(&mut self, seat: Seat, shown: &Value) -> Result<(), Flaw>;

    /// Whether the seat does hold what it has `shown`.
    fn holds(&self, seat: Seat, shown: &Value) -> bool;
}

/// See [`Adviser`](super::Adviser).
pub struct Advice {
    pub matters: Vec<String>,
    pub suggestion: Vec<String>,
    pub defaults: Vec<String>,
}

/// A position to be tapped. See [`Tabletop`](super::Tabletop).
pub struct Chart {
    pub surface: Drawing,
    pub subjects: Vec<Subject>,
    pub span: u32,
}

/// What play leaves with one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub secret: Value,
    pub plan: Sentences,
    /// What this seat alone was told this turn.
    pub asides: Vec<Aside<Value>>,
}

/// Where a seat's secret comes from.
pub enum Secret<'a> {
    Stored(&'a Value),
    /// In an open game, nothing has been dealt.
    Undealt,
    /// In an open game, the seat draws from a pool of its own.
    Drawn(&'a mut dyn Dice),
}

#[derive(Debug, thiserror::Error)]
pub enum HandError {
    #[error(transparent)]
    Secret(#[from] Flaw),
    #[error("its plan cannot be read")]
    Plan,
    #[error("its secrets do not fit the position")]
    Unfit,
}

/// A stored event that cannot be told.
pub enum EventError {
    Public(Flaw),
    Confided(Flaw),
}

/// What a game makes of a seat's sentences.
pub struct Judged {
    pub verdict: Verdict,
    /// With every standing order that will be in force.
    pub understood: Sentences,
    /// False if no orders were given, or only standing ones.
    pub has_orders: bool,
}

/// The public side of a position, as a state holds it.
pub struct Record {
    pub position: Value,
    pub choices: Vec<Value>,
    pub events: Vec<Value>,
    pub roll_call_hours: Option<u32>,
}

/// What a game has to say to one reader. See [`Narrator`](super::Narrator).
pub trait Narration {
    fn headline(&self) -> String;

    fn standings(&self) -> Vec<(String, String)>;

    /// What mattered, in the light of the remembered events of earlier turns.
    fn highlights(&self, annals: &[Recollection]) -> Result<Vec<String>, Flaw>;

    fn whole_war(&self, annals: &[Recollection]) -> Result<Vec<String>, Flaw>;

    fn story(&self) -> Vec<Block>;

    fn position(&self) -> Vec<Block>;

    /// A spectator has none of these, and no examples.
    fn secrets(&self) -> Vec<Block>;

    fn disclosure(&self) -> Vec<String>;

    fn examples(&self) -> Vec<String>;

    fn drawing(&self) -> Drawing;

    fn pictures(&self) -> Vec<Picture>;

    fn chart(&self) -> Chart;

    /// The events in at most so many beats, from the stored position before them if it is at hand.
    fn beats(&self, start: Option<&Value>, most: usize) -> Vec<Beat>;

    fn piece(&self, name: &str) -> Result<Answer, Problem>;

    fn odds(&self, question: &str) -> Result<Answer, Problem>;
}
