//! The commands with which a player prepares orders.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use clap::Args;
use serde_json::json;

use super::flags::{BotChoice, KeeperKey};
use super::output::{Output, typed};
use super::summary::verdict_lines;
use super::{exchange, values};
use crate::host::{self, Error, KeySource, Ledger, Result, Signing};
use crate::store::Folder;

#[derive(Args)]
pub struct CheckArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// The orders file; - is standard input. With its code, it needs no key
    orders: PathBuf,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct SuggestArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// The seat's blank form
    form: PathBuf,
    #[command(flatten)]
    choice: BotChoice,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct KeygenArgs {
    /// Where to write the key
    #[arg(default_value = "player.key")]
    file: PathBuf,
}

#[derive(Args)]
pub struct SignArgs {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// The finished orders, with their code; - is standard input
    pub orders: PathBuf,
    /// The player's key. A seat that has none registers it with these orders [default: player.key,
    /// here or, with no umpire, in the game's folder]
    #[arg(long, value_name = "FILE")]
    pub key: Option<PathBuf>,
    /// With no umpire: replace orders that you signed for this turn and never sent
    #[arg(long)]
    pub unsent: bool,
}

pub fn check(args: CheckArgs) -> Result<Output> {
    let (ledger, file) = (Ledger::open(&args.game)?, values::orders(&args.orders)?);
    let checked = host::check(&ledger, &file, &args.key.into())?;
    let mut lines = verdict_lines(&checked, &file);
    lines.push(if !checked.accepted {
        format!(
            "\nPut that right and check again. For the wording: herald rules {}",
            ledger.state.rules
        )
    } else if checked.already_played {
        "\nThey have been played already. Use the form in your newest report.".into()
    } else {
        let (game, orders) = (typed(&args.game), typed(&args.orders));
        match ledger.state.has_two_keepers() {
            true => format!("\nWhen you are sure of them: herald sign {game} {orders}"),
            false => format!("\nSend them to the umpire, who runs: herald turn {game} {orders}"),
        }
    });
    Ok(Output::lines(&checked, lines).exiting(Output::REFUSED, !checked.accepted))
}

pub fn suggest(args: SuggestArgs) -> Result<Output> {
    let (ledger, form) = (Ledger::open(&args.game)?, values::orders(&args.form)?);
    let BotChoice { bot, seed } = args.choice;
    Ok(Output::text(host::suggest(&ledger, &form, &args.key.into(), bot, seed)?))
}

pub fn sign(args: SignArgs, now: DateTime<Utc>) -> Result<Output> {
    let (ledger, file) = (Ledger::open(&args.game)?, values::orders(&args.orders)?);
    if ledger.state.has_two_keepers() {
        return exchange::sign(&ledger, &file, args.key, args.unsent, now);
    }
    let path = args.key.unwrap_or_else(|| Folder::PLAYER_KEY.into());
    let key = KeySource::default().find(Some(&path))?.ok_or_else(|| {
        let path = path.display();
        Error::File(format!(
            "There is no key at {path}. Name yours with --key, or make one with herald keygen."
        ))
    })?;
    let signing = Signing { key, number: now.timestamp_millis().try_into().unwrap_or_default() };
    Ok(Output::text(host::sign(&ledger, &file, &signing)?))
}

pub fn keygen(args: &KeygenArgs) -> Result<Output> {
    let (key, file) = (host::keygen(&args.file)?, args.file.display().to_string());
    let usage = match args.file.ends_with(Folder::CLUB_KEY) {
        true => "It signs every game that you start beside it with herald new.".into(),
        false => {
            format!("Sign your orders with: herald sign GAME ORDERS --key {}", typed(&args.file))
        }
    };
    let lines = [
        format!("Wrote {file}. Keep it secret, and keep a copy."),
        format!("Public key:  {key}"),
        format!("Fingerprint: {}", key.fingerprint()),
        format!("\n{usage}"),
    ];
    Ok(Output::lines(json!({"file": file, "key": key, "fingerprint": key.fingerprint()}), lines))
}
