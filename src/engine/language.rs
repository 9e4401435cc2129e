//! A game's sentences, and its judgement of them before any die is rolled.

use serde::Serialize;
use serde_json::Value;

use super::{Game, Plan, Seat, View};
use crate::orders::{Fault, Line, Problem, Warning};

/// Reading, writing and checking orders.
///
/// Reading sees no position, so a stored plan can always be read back: `read(write(x)) == x`.
pub trait Language: Game {
    /// Words by which a misspelt order in a mail is known, so that it is never taken for small talk.
    /// Leave out those with which people sign off, such as the `take` of "take care".
    const VERBS: &'static [&'static str] = &[];

    /// The names that orders may use, beyond those in the reference's examples.
    fn names(_setup: &Self::Setup) -> Vec<String> {
        Vec::new()
    }

    fn read_order(setup: &Self::Setup, seat: Seat, sentence: &str) -> Result<Self::Order, Problem>;

    fn read_standing(
        setup: &Self::Setup,
        seat: Seat,
        sentence: &str,
    ) -> Result<Self::Standing, Problem>;

    /// The canonical sentence. It enters the digest, so its wording is part of the protocol.
    fn write_order(setup: &Self::Setup, order: &Self::Order) -> String;

    fn write_standing(setup: &Self::Setup, standing: &Self::Standing) -> String;

    /// Plays the draft forward until the first die, hidden fact or opposing choice, and past that
    /// point refuses only what could never be legal. It may sort the orders into the order of play.
    fn check(view: View<'_, Self>, plan: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict;
}

/// Orders that have been read but not yet judged.
pub struct Draft<G: Game> {
    pub orders: Vec<Line<G::Order>>,
    pub standing: Vec<Line<G::Standing>>,
    /// The orders that could not be read, so that others are not blamed for their absence.
    pub unreadable: Vec<String>,
}

/// What a game makes of a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Verdict {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    pub odds: Vec<Forecast>,
}

/// The chances of one order.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forecast {
    pub line: usize,
    pub text: String,
    /// The same figures for a script.
    pub chances: Value,
}
