//! The commands that put back what a game's folder lacks.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use clap::Args;

use super::flags::{KeeperKey, Reports, settings};
use super::output::{Output, list, typed, wrapped};
use super::summary::standing;
use crate::host::{self, Ledger, Restoration, Result};
use crate::mail::note_restoration;
use crate::page::{capitalised, counted};
use crate::referee::turns;

#[derive(Args)]
pub struct RestoreArgs {
    /// The game's folder, which need not exist
    game: PathBuf,
    /// Saved reports, folders of them, an mbox, a Maildir, states or an export
    #[arg(required = true)]
    mail: Vec<PathBuf>,
    /// Which game to restore, by its name or id, if the mail is of several [default: the folder's]
    #[arg(long = "game", value_name = "NAME")]
    name: Option<String>,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct ReportArgs {
    /// A game's folder
    game: PathBuf,
    /// A turn to write; give it once for each [default: the newest]
    #[arg(long, value_name = "N")]
    turn: Vec<u32>,
    /// Write every turn's
    #[arg(long, conflicts_with = "turn")]
    all: bool,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

pub fn restore(args: RestoreArgs, now: DateTime<Utc>) -> Result<Output> {
    let settings = settings(args.key, &args.reports, now);
    let restored = host::restore(&args.game, &args.mail, args.name.as_deref(), &settings)?;
    note_restoration(&args.game, &settings)?;
    let Restoration { progress, filed, filed_notices, missing, missing_notices, damaged } =
        &restored;
    let (status, game) = (&progress.status, typed(&args.game));
    let summary = format!(
        "VERIFIED, and filed {} and {}. {} is at turn {}.",
        counted(filed.len(), "state", "states"),
        counted(*filed_notices, "notice", "notices"),
        status.game,
        status.turn
    );
    let is_playing = !status.over && !filed.is_empty();
    let lost = [
        (!missing.is_empty()).then(|| {
            let which = capitalised(&turns(missing));
            format!("{which}. The game can go on, but verify will show the gap. Ask a player for those reports.")
        }),
        (!missing_notices.is_empty()).then(|| format!("A notice about the deadline, in {}.", turns(missing_notices))),
        (*damaged > 0).then(|| format!("{}, damaged or forged.", counted(*damaged, "file", "files"))),
        is_playing.then(|| format!("Any turn after {}. If a player has a later report, restore from that too.", status.turn)),
        is_playing.then(|| {
            "Orders that were held, and the mail journal, with its watchers and absences. The next mail \
             run takes held orders from the mailbox again, and tells each player what is safe."
                .into()
        }),
    ];
    let key = status.folder.umpire_key_file();
    let advice = [
        (!key.exists()).then(|| {
            format!(
                "\nThe key is not in the folder. Name it each time, or copy it to {}",
                key.display()
            )
        }),
        Some(format!("\nFor the reports of earlier turns: herald report {game} --all")),
    ];
    let lines = [wrapped("", &summary)].into_iter().chain(standing(status, now));
    let lines = lines
        .chain(list("Not recovered", lost.into_iter().flatten()))
        .chain(advice.into_iter().flatten());
    let has_gaps = !missing.is_empty() || !missing_notices.is_empty();
    Ok(Output::lines(&restored, lines).exiting(Output::UNPROVED, has_gaps))
}

pub fn report(args: ReportArgs, now: DateTime<Utc>) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let turns = match args.turn {
        _ if args.all => ledger.folder.turns()?,
        turns if turns.is_empty() => vec![ledger.state.turn],
        turns => turns,
    };
    let progress = host::write_reports(&ledger, &turns, &settings(args.key, &args.reports, now))?;
    let place = if let [turn] = turns[..] { ledger.folder.turn(turn) } else { args.game };
    let summary = match progress.restored {
        0 => format!("No report is missing from {}", place.display()),
        count => format!("Wrote {} in {}", counted(count, "file", "files"), place.display()),
    };
    Ok(Output::lines(&progress, [summary]))
}
