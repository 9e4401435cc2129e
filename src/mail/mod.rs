//! Running games by mail.
//!
//! A [`Round`] takes mail off the [`wire`], and hands each to its [`game`], which has [`reading`]
//! make sense of it. That changes the game only through `host`, and keeps all else, the outbox
//! included, in its [`journal`].

mod automatic;
mod diagnosis;
mod event;
mod game;
mod journal;
mod notes;
mod reading;
mod round;
mod sent;
mod settings;
mod wire;

pub use diagnosis::diagnose;
pub use event::{Event, Kind};
pub use round::Round;
pub use sent::sent_reply;
pub use settings::{MailSettings, Overrides};
