//! What all games share: the traits they implement, seats and views, and the loop that plays them.

mod adviser;
mod aside;
#[cfg(test)]
pub mod cases;
mod choices;
mod chronicle;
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
mod menu;
mod narrator;
mod percent;
#[cfg(test)]
pub mod phrasebook;
mod play;
mod replay;
mod review;
mod sentences;
mod sides;
mod simulate;
mod suggested;
mod tabletop;
#[cfg(test)]
mod tapping;
mod typed;

pub use adviser::{Adviser, Rule};
pub use aside::{Aside, Note};
pub use choices::{abridge, unabridge};
pub use chronicle::{chief_news, highlights, longest_run, memorable, whole_war};
#[cfg(test)]
pub use conformance::conform;
pub use flaw::{Flaw, decode, in_range, require, within};
pub use game::{Bot, Game, Log, Next, Openness, Outcome, Plan, Proposal, Seat, Table, View};
#[cfg(test)]
pub use hostile::withstand;
pub use language::{Draft, Forecast, Language, Said, SaidIn, Verdict};
pub use menu::{Menu, menu};
pub use narrator::{Answer, Narrator, News, Past, Scene};
pub use percent::{percent_of, rounded_percent};
pub use play::{Halt, Match, Transcript};
pub use replay::{Beat, beats};
pub use review::{Lists, Review, review};
pub use sentences::{List, Sentences, readings, recorded, restore};
pub(crate) use sides::two_sides;
pub use simulate::{SimulationError, Tally, simulate, wilson};
pub use suggested::suggestion;
pub use tabletop::{Aim, Offer, OfferKind, Offers, Stroke, Subject, Tabletop, Terms};

/// Lets serde leave out a field that says nothing, so that a piece fits on a line.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
