//! What happened in a turn, sorted by who may know it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Seat};

/// The events of one turn. They are made by closures, so that a muted log costs nothing.
pub struct Log<G: Game> {
    muted: bool,
    /// What anyone may know, in order.
    pub public: Vec<G::Event>,
    /// What only one seat may know, in order.
    pub asides: Vec<(Seat, Aside<G::Event>)>,
    /// Every choice, in order, if the game makes them all in public.
    pub choices: Vec<Value>,
}

/// Something told to one seat alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aside<E> {
    Event(E),
    Note(Note),
}

#[cfg(test)]
impl<E> Aside<E> {
    pub fn event(&self) -> Option<&E> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }
}

/// What became of one of a seat's own sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    /// An order that was overtaken by events, or whose condition did not hold.
    Skipped { order: String, reason: String },
    /// A standing order that decided something.
    Followed { order: String },
}

impl<G: Game> Log<G> {
    pub fn new() -> Self {
        Self { muted: false, public: Vec::new(), asides: Vec::new(), choices: Vec::new() }
    }

    /// A log that keeps nothing, for simulations and for looking ahead.
    pub fn muted() -> Self {
        Self { muted: true, ..Self::new() }
    }

    pub fn tell(&mut self, event: impl FnOnce() -> G::Event) {
        if !self.muted {
            self.public.push(event());
        }
    }

    pub fn confide(&mut self, seat: Seat, event: impl FnOnce() -> G::Event) {
        if !self.muted {
            self.asides.push((seat, Aside::Event(event())));
        }
    }

    pub fn note(&mut self, seat: Seat, note: impl FnOnce() -> Note) {
        if !self.muted {
            self.asides.push((seat, Aside::Note(note())));
        }
    }

    pub(super) fn record(&mut self, setup: &G::Setup, choice: &G::Choice) {
        if let Some(openness) = G::OPENNESS.filter(|_| !self.muted) {
            self.choices.push((openness.write)(setup, choice));
        }
    }

    /// What `seat` alone was told.
    pub fn asides_for(&self, seat: Seat) -> Vec<Aside<G::Event>> {
        self.asides.iter().filter(|(to, _)| *to == seat).map(|(_, aside)| aside.clone()).collect()
    }
}
