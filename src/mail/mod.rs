//! Running games by mail.
//!
//! A [`Round`] takes mail off the [`wire`], and hands each to its [`game`], which has [`reading`]
//! make sense of it. That changes the game only through `host`, and keeps all else, the outbox
//! included, in its [`journal`]. What is no one game's goes to the [`club`]. The [`index`] lets
//! every other game stay shut.

mod absence;
mod automatic;
mod club;
mod deed;
mod diagnosis;
mod event;
mod game;
mod index;
mod journal;
mod notes;
mod overview;
mod reading;
mod round;
mod rules;
mod sent;
mod settings;
mod way_out;
mod wire;

pub use diagnosis::diagnose;
pub use event::{Event, Kind};
pub use game::note_restoration;
pub use overview::needs;
pub use round::{Round, lock};
pub use sent::sent_reply;
pub use settings::{MailSettings, Overrides};
