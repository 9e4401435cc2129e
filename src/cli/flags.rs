//! The flags that several commands share.

use std::path::PathBuf;

use chrono::{DateTime, SubsecRound, Utc};
use clap::Args;

use super::values;
use crate::engine::Bot;
use crate::host::{KeySource, Settings};

#[derive(Args)]
pub struct KeeperKey {
    /// The key that makes turns [default: the text of $HERALD_KEY, or else umpire.key or
    /// player.key in the game's folder]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
}

impl KeeperKey {
    pub fn named(key: Option<PathBuf>) -> Self {
        Self { key }
    }
}

impl From<KeeperKey> for KeySource {
    fn from(args: KeeperKey) -> Self {
        let text = std::env::var("HERALD_KEY").ok().filter(|text| !text.trim().is_empty());
        Self { file: args.key, text }
    }
}

#[derive(Args)]
pub struct Reports {
    /// Draw no map pictures, which is quicker
    #[arg(long)]
    pub no_pictures: bool,
    /// Of how many turns, the newest, to keep the private reports [default: 3]
    #[arg(long, value_name = "N|all", env = "HERALD_KEEP_REPORTS", value_parser = values::turns_kept)]
    keep_reports: Option<u32>,
}

impl Reports {
    pub fn with_pictures(are_drawn: bool) -> Self {
        Self { no_pictures: !are_drawn, keep_reports: None }
    }
}

#[derive(Args)]
pub struct BotChoice {
    /// novice is for a first game, steady plays to win, and random gives every kind of order
    #[arg(long, default_value = "steady", value_name = "novice|steady|random", value_parser = values::bot)]
    pub bot: Bot,
    /// The same seed gives the same orders
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
}

pub fn settings(key: impl Into<KeySource>, reports: &Reports, now: DateTime<Utc>) -> Settings {
    let settings = Settings::new(key.into(), !reports.no_pictures, now.trunc_subsecs(0));
    Settings { kept_reports: reports.keep_reports.unwrap_or(settings.kept_reports), ..settings }
}
