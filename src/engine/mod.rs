//! What all games share: the traits they implement, seats and views, and the loop that plays them.

mod aside;
#[cfg(test)]
pub mod cases;
mod choices;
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
mod narrator;
mod percent;
mod play;
mod review;
mod sides;
mod simulate;

pub use aside::{Aside, Note};
pub use choices::{abridge, unabridge};
#[cfg(test)]
pub use conformance::conform;
pub use flaw::{Flaw, decode, in_range, require, within};
pub use game::{Bot, Game, Log, Next, Openness, Outcome, Plan, Proposal, Seat, Table, View};
#[cfg(test)]
pub use hostile::withstand;
pub use language::{Draft, Forecast, Language, Verdict};
pub use narrator::{Answer, Narrator, Scene};
pub use percent::{percent_of, rounded_percent};
pub use play::{Halt, Match, Transcript};
pub use review::{Review, Sentences, read_politely, restore, review};
pub(crate) use sides::two_sides;
pub use simulate::{SimulationError, Tally, simulate, wilson};

/// Lets serde leave out a field that says nothing, so that a piece fits on a line.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
