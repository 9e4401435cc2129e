//! A game's sentences, and its judgement of them before any die is rolled.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Plan, Seat, View};
use crate::orders::{Fault, Grammar, Lexicon, Line, Mended, Problem, Readings, Warning};

/// Reading, writing and checking orders.
///
/// A canonical sentence is read with no position, so a stored plan can always be read back. It
/// enters the digest, so its wording is part of the protocol.
pub trait Language: Game {
    /// It has the rules `order` and `standing`, whose meanings are these types as serde has them.
    fn grammar() -> &'static Grammar;

    /// What it writes must not depend on the seat.
    fn lexicon(setup: &Self::Setup, seat: Seat) -> impl Lexicon;

    /// The names that orders may use, by which a mail's orders are told from its small talk.
    fn names(_setup: &Self::Setup) -> Vec<String> {
        Vec::new()
    }

    /// Refuses what the grammar reads, but what makes no sense in any position.
    fn vet(_setup: &Self::Setup, _seat: Seat, _said: &SaidIn<Self>) -> Result<(), Problem> {
        Ok(())
    }

    /// Refuses what the rules allow, but what nobody means unless it is written in just those words.
    fn doubt(_said: &SaidIn<Self>) -> Result<(), Problem> {
        Ok(())
    }

    /// Those of a typed line's readings that could be meant in this position: at least one.
    fn narrow(
        _view: View<'_, Self>,
        readings: Readings<SaidIn<Self>>,
    ) -> Result<Readings<SaidIn<Self>>, Problem> {
        Ok(readings)
    }

    /// Whether this standing order beats those after it in a list, and not those before it.
    fn wins_by_coming_first(_standing: &Self::Standing) -> bool {
        false
    }

    /// Whether the `new` standing order leaves nothing for the `old` one to decide.
    fn supersedes(new: &Self::Standing, old: &Self::Standing) -> bool {
        new == old
    }

    /// Plays the draft forward until the first die, hidden fact or opposing choice, and past that
    /// point refuses only what could never be legal. It may sort the orders into the order of play.
    fn check(view: View<'_, Self>, plan: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict;

    fn write_order(setup: &Self::Setup, order: &Self::Order) -> String {
        Self::grammar().write("order", order, &Self::lexicon(setup, Seat(0)))
    }

    fn write_standing(setup: &Self::Setup, standing: &Self::Standing) -> String {
        Self::grammar().write("standing", standing, &Self::lexicon(setup, Seat(0)))
    }
}

/// One thing that a line says.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Said<Order, Standing> {
    Order(Order),
    Standing(Standing),
}

pub type SaidIn<G> = Said<<G as Game>::Order, <G as Game>::Standing>;

impl<Order, Standing> Said<Order, Standing> {
    pub fn order_mut(&mut self) -> Option<&mut Order> {
        if let Self::Order(order) = self { Some(order) } else { None }
    }

    pub fn is_order(&self) -> bool {
        matches!(self, Self::Order(_))
    }
}

/// Orders that have been read but not yet judged.
pub struct Draft<G: Game> {
    pub orders: Vec<Line<G::Order>>,
    /// All that will be in force. One that was not given this time is on line 0.
    pub standing: Vec<Line<G::Standing>>,
    /// The orders that could not be read, so that others are not blamed for their absence.
    pub unreadable: Vec<String>,
    /// Whether a person has just written these orders, which are not yet the record's.
    pub is_fresh: bool,
    /// Whether the verdict's odds will be read. If not, a game need not work them out.
    pub wants_odds: bool,
}

impl<G: Game> Draft<G> {
    /// Orders of which it is asked only whether they are legal.
    pub fn new(orders: Vec<Line<G::Order>>, standing: Vec<Line<G::Standing>>) -> Self {
        Self { orders, standing, unreadable: Vec::new(), is_fresh: false, wants_odds: false }
    }
}

impl<G: Game> Clone for Draft<G> {
    fn clone(&self) -> Self {
        let Self { orders, standing, unreadable, .. } = self;
        let (orders, standing, unreadable) = (orders.clone(), standing.clone(), unreadable.clone());
        Self { orders, standing, unreadable, ..*self }
    }
}

/// What a game makes of a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Verdict {
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    pub odds: Vec<Forecast>,
    /// The lists with every fault's suggestion taken, if they would then be accepted.
    #[serde(skip)]
    pub mended: Option<Mended>,
}

/// The chances of one order.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Forecast {
    pub line: usize,
    pub text: String,
    /// The same figures for a script.
    pub chances: Value,
}
