//! The language of orders: a queue of seasons, each a card and what to do with it.

mod check;
mod explain;
pub mod forecast;
mod plan;
mod rehearsal;
mod sense;

pub use self::check::check;
pub use self::plan::choose;
pub use self::rehearsal::Rehearsal;
pub use self::sense::{narrow, vet};
use serde::{Deserialize, Serialize};

use super::{Action, AreaId, CardId, Purpose, Setup, words};

/// One line of the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Begins a season's orders.
    Play(Lead),
    /// `resume the war`, at the start of the turn.
    Resume,
    /// Does the first of `options` that can be done: `pillage Athens, or else build`.
    Act { options: Vec<Action>, when: Option<Condition> },
    /// `with any actions left, recruit fleets`: again and again, for as long as it can be done.
    Spend(Action),
    /// `do not assault Plataea`, whatever a standing order says, in this turn.
    Spare(AreaId),
    /// Has the player asked for the rest of the turn.
    Stop(Pause),
}

/// `play Revolt in Lesbos`, `sacrifice 14 to Ares`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lead {
    pub card: Which,
    pub purpose: Purpose,
    pub targets: Vec<AreaId>,
}

/// How an order names a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Which {
    Number(CardId),
    /// Any card with the name of this one, which is the first in the deck to bear it.
    Named(CardId),
    /// Any card of this value.
    Worth(u8),
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    Always,
    IfSecond,
    /// It watches the whole turn, wherever it stands in it.
    IfOvertaken,
}

/// `if` the test holds, or `unless` it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub negated: bool,
    pub test: Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    GoFirst,
    GoSecond,
    Hold(AreaId),
    /// By either side.
    Besieged(AreaId),
    /// The enemy has at most so many blocks there. With none, it `is clear`.
    AtMost(u8, AreaId),
    AtLeast(u8, AreaId),
}

pub fn write_order(setup: &Setup, order: &Order) -> String {
    words::write(setup, "order", order)
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self::Act { options: vec![action], when: None }
    }
}

impl Lead {
    pub fn new(card: CardId, purpose: Purpose) -> Self {
        Self { card: Which::Number(card), purpose, targets: Vec::new() }
    }
}
