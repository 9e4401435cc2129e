//! What all games share: the traits they implement, seats and views, and the loop that plays them.

#[cfg(test)]
pub mod cases;
#[cfg(test)]
mod conformance;
pub mod erased;
mod flaw;
#[cfg(test)]
pub mod fuzz;
mod game;
#[cfg(test)]
mod hostile;
mod language;
mod log;
mod narrator;
mod openness;
mod play;
mod review;
mod simulate;

#[cfg(test)]
pub use conformance::conform;
pub use flaw::{Flaw, decode, require};
pub use game::{Bot, Game, Next, Outcome, Plan, Proposal, Seat, Table, View};
#[cfg(test)]
pub use hostile::withstand;
pub use language::{Draft, Forecast, Language, Verdict};
pub use log::{Aside, Log, Note};
pub use narrator::{Answer, Narrator, Scene};
pub use openness::{Openness, abridge, unabridge};
pub use play::{Halt, Match, Transcript};
pub use review::{Review, Sentences, read_politely, restore, review};
pub use simulate::{SimulationError, Tally, simulate, wilson};

/// Lets serde leave out a field that says nothing, so that a piece fits on a line.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
