//! Runs a command from folder to folder, for whichever game a state names.

mod advice;
mod audit;
mod clerk;
mod correspondence;
mod demo;
mod error;
mod exchange;
mod exhibit;
mod games;
mod handshake;
mod intake;
mod ledger;
mod notices;
mod papers;
mod parcel;
mod reply;
pub mod scenarios;
mod seating;
mod show;
mod start;
mod study;
#[cfg(test)]
mod tests;
mod turn;
mod umpire;

pub use advice::{Checked, Signing, Understood};
pub use audit::{Inquiry, export, verify};
pub use clerk::{Progress, Settings};
pub use demo::demo;
pub use error::{Error, Refusal, Result};
pub use exchange::accept;
pub use games::Rules;
pub use handshake::{join, offer};
pub use ledger::{KeySource, Ledger, OrdersFile, keygen};
pub use notices::{Bulletin, Extension};
pub use parcel::Parcel;
pub use show::Status;
pub use start::{Player, Terms, start};
pub use study::{Summary, Trial, Trials};
pub use turn::Autoplay;
pub use umpire::{Replacement, Ruling};
