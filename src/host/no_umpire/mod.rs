//! A game between two players who each keep a folder, and check each other.

mod claim;
mod exchange;
mod files;
mod intake;
mod offer;
mod reply;

pub use claim::claim;
pub(super) use exchange::receive;
pub use exchange::{accept, commit, resign};
pub use files::SignedFiles;
#[cfg(test)]
pub(super) use offer::own_offer;
pub use offer::{join, offer};
