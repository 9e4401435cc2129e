//! The post office, with which a game runs itself by mail.
//!
//! A [`Round`] takes mail off the [`wire`], has [`sorting`] find its seat and [`reading`] make sense
//! of it, and hands it to that game's [`office`]. An office changes its game only through
//! `host`, and keeps all else, the outbox included, in its [`journal`].

mod alerts;
mod answers;
mod automatic;
mod clock;
mod deadlines;
mod diagnosis;
mod event;
mod folders;
mod intake;
mod journal;
mod notes;
mod office;
mod orders;
mod outbox;
mod press;
mod questions;
mod reading;
mod requests;
mod round;
mod settings;
mod sorting;
mod stops;
mod wire;

pub use diagnosis::diagnose;
pub use event::{Event, Kind};
pub use round::Round;
pub use settings::{MailSettings, Overrides};
