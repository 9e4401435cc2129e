//! A play-by-email wargame adjudicator.
//!
//! A game lives in a folder of signed states. This library starts one, checks and plays orders,
//! and verifies the record, exactly as the `herald` command does.
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let scratch = tempfile::tempdir()?;
//! # let folder = scratch.path().join("troy");
//! let game = herald::Game::create("trojan-war/1", folder)?;
//! let seat = &game.awaiting()?[0];
//! let orders = format!("turn: 1\nplayer: {seat}\norders:\n  - deploy default\n");
//!
//! assert_eq!(game.check(&orders)?, ["deploy default"]);
//! assert_eq!(game.turn(&orders)?, Some(1));
//! assert_eq!(game.verify()?.turn, 1);
//!
//! let refusal = game.check("code: guesswork\norders: []").unwrap_err();
//! assert_eq!(refusal.exit_code(), 1);
//! # Ok(()) }
//! ```

// What the games and the transports share is not all used by any one of them.
#![cfg_attr(
    not(all(
        feature = "trojan-war",
        feature = "iliad",
        feature = "gang-warfare",
        feature = "hellenes",
        feature = "board",
        feature = "smtp",
        feature = "imap"
    )),
    allow(unused)
)]

#[cfg(feature = "board")]
mod board;
mod cli;
mod dice;
mod engine;
mod games;
mod host;
mod mail;
mod orders;
mod page;
mod record;
mod referee;
mod report;
mod store;

use std::path::PathBuf;

use chrono::{SubsecRound, Utc};

#[doc(hidden)]
pub use cli::main;
use host::{Inquiry, KeySource, Ledger, OrdersFile, Refusal, Settings, Terms};

/// A game's folder. Its key is the `umpire.key` in it.
#[derive(Clone, Debug)]
pub struct Game {
    folder: PathBuf,
}

impl Game {
    /// Starts a game in `folder`, with a new key. `scenario` is a built-in id or a file's path.
    pub fn create(scenario: &str, folder: impl Into<PathBuf>) -> Result<Self, Error> {
        let terms = Terms { folder: folder.into(), ..Terms::default() };
        host::start(scenario, &terms, &settings()).map_err(Error)?;
        Ok(Self { folder: terms.folder })
    }

    /// Opens a game that has been started.
    pub fn open(folder: impl Into<PathBuf>) -> Result<Self, Error> {
        let game = Self { folder: folder.into() };
        game.with(|_| Ok(())).map(|()| game)
    }

    /// The seats whose orders have yet to come. There are none once the game is over.
    pub fn awaiting(&self) -> Result<Vec<String>, Error> {
        self.with(|ledger| Ok(host::status(ledger)?.awaiting))
    }

    /// Judges the text of an orders file as [`Game::turn`] would, and gives the orders as
    /// understood. It changes nothing.
    pub fn check(&self, orders: &str) -> Result<Vec<String>, Error> {
        let file = OrdersFile::new("the orders", orders.as_bytes());
        self.with(|ledger| {
            let checked = host::check(ledger, &file, &KeySource::default())?;
            let refusal = Refusal { file: file.name, faults: checked.verdict.faults };
            checked.understood.map(|it| it.orders).ok_or(host::Error::Refused(vec![refusal]))
        })
    }

    /// Plays the text of an orders file, writes the reports, and gives the game's newest turn.
    /// `None` means that the orders are accepted, and held until another seat's arrive.
    pub fn turn(&self, orders: &str) -> Result<Option<u32>, Error> {
        let file = OrdersFile::new("the orders", orders.as_bytes());
        let progress = self.with(|ledger| host::turn(ledger, &[file], &settings()))?;
        Ok(progress.held.is_empty().then_some(progress.status.turn))
    }

    /// Audits every turn, and replays them if the folder has the key or the game is over.
    pub fn verify(&self) -> Result<Verified, Error> {
        let inquiry = Inquiry { paths: vec![self.folder.clone()], ..Inquiry::default() };
        let proof = host::verify(inquiry).map_err(Error)?;
        let replayed = proof.replayed > proof.turn as usize;
        Ok(Verified { turn: proof.turn, hash: proof.hash, replayed })
    }

    fn with<T>(&self, job: impl FnOnce(&Ledger) -> host::Result<T>) -> Result<T, Error> {
        Ledger::open(&self.folder).and_then(|ledger| job(&ledger)).map_err(Error)
    }
}

fn settings() -> Settings {
    let now = Utc::now().trunc_subsecs(0);
    Settings::new(KeySource::default(), true, now)
}

/// A record in which nothing false was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// The newest turn.
    pub turn: u32,
    /// That turn's hash, which players can compare.
    pub hash: String,
    /// Whether every turn from the start was made again from its orders, with the same result.
    pub replayed: bool,
}

/// Why something was not done. Its text names the cause and a way out.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(host::Error);

impl Error {
    /// What the command would exit with: 1 for refused orders, 2 for wrong usage, 3 for a failed
    /// verification, and 5 for a file that could not be read or written.
    pub fn exit_code(&self) -> u8 {
        self.0.exit_code()
    }
}
