//! A game's folder, as every command meets it: opening it, reading it, and filing turns in it.

pub mod ledger;
pub mod locked;
pub mod notices;
pub mod papers;
pub mod reports;
pub mod search;
pub mod status;
