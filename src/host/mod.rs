//! Runs a command from folder to folder, for whichever game a state names.
//!
//! | module | what a user does |
//! | --- | --- |
//! | [`scenarios`], `study` | picks, edits or simulates a scenario |
//! | `start`, `lobby` | starts a game, or opens one for players to join |
//! | `prepare` | checks or signs orders, or asks a bot for them |
//! | `play` | makes turns |
//! | `look`, `board` | looks at the position, on a page or on the board |
//! | `site` | finds a board on the site |
//! | `help` | asks about one rule or piece |
//! | `umpire` | rules on a game |
//! | `no_umpire` | exchanges turns with an opponent |
//! | `verify` | audits a game |
//! | `restore` | puts back what a folder has lost |
//!
//! All of them stand on `games` and `folder`.

mod board;
mod error;
mod folder;
mod games;
mod help;
mod lobby;
mod look;
mod no_umpire;
mod play;
mod prepare;
mod restore;
pub mod scenarios;
mod site;
mod start;
mod study;
#[cfg(test)]
mod tests;
mod umpire;
mod verify;

pub use board::{Scope, chapter, tableau};
pub use error::{Error, Refusal, Result};
pub use folder::ledger::{KeySource, Ledger, OrdersFile, keygen, random};
pub use folder::locked::{Progress, Settings};
pub use folder::notices::{Bulletin, Extension};
pub use folder::papers::subject;
pub use folder::reports::{form, report_mail};
pub use folder::search::{Found, find_games, find_games_beside, folder_of_games};
pub use folder::status::{Status, status};
pub use games::{rules, seat_among};
pub use help::{help, topics};
pub use lobby::{Lobby, Opening, SignUp, open_game};
pub use look::{odds, show};
pub use no_umpire::{SignedFiles, accept, claim, commit, join, offer, resign};
pub use play::{Autoplay, autoplay, demo, turn};
pub use prepare::{
    Checked, Signing, Understood, check, sign, sign_resignation, suggest, vocabulary,
};
pub use restore::{Restoration, restore, write_reports};
pub use site::Site;
pub use start::{Player, Terms, founders, start};
pub use study::{Summary, Trial, Trials, describe, scenario_odds, simulate};
pub use umpire::{Replacement, Ruling, umpire};
pub use verify::{Inquiry, Reply, export, export_text, holds_signed_files, verify};
