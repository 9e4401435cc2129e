//! The commands of two players with no umpire. Each ends by saying what to do next.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use chrono::{DateTime, Utc};
use clap::Args;
use serde_json::json;

use super::flags::{KeeperKey, Reports, settings};
use super::output::{Output, typed, wrapped};
use super::summary::{news_lines, next_steps, progress_lines, verdict_lines};
use super::values;
use crate::host::{
    self, Error, KeySource, Ledger, OrdersFile, Player, Result, Settings, SignedFiles, Status,
    Terms,
};
use crate::referee::Zone;
use crate::store::{self, Folder};

#[derive(Args)]
pub struct JoinArgs {
    /// The opponent's saved mail, or the offer.yaml in it
    offer: PathBuf,
    /// Your own folder for the game
    dir: PathBuf,
    /// Your name, which is published, and either address [default: the addresses on the mail]
    #[arg(long, value_name = "SEAT=NAME <ADDRESS>", value_parser = values::player)]
    player: Vec<(String, Player)>,
    /// Your time zone, such as trojans=Europe/Istanbul; it is never published
    #[arg(long, value_name = "SEAT=ZONE", value_parser = values::seat_with_zone)]
    zone: Vec<(String, Zone)>,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct AcceptArgs {
    /// Your own folder for the game
    game: PathBuf,
    /// The opponent's saved mail, or its attachments: a state, signed orders, or both
    #[arg(required = true)]
    mail: Vec<PathBuf>,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct ClaimArgs {
    /// Your own folder for the game
    game: PathBuf,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct ResignArgs {
    /// Your own folder for the game; with an umpire, your newest state
    game: PathBuf,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

pub fn offer(scenario: &str, seat: &str, terms: &Terms, settings: &Settings) -> Result<Output> {
    let offered = host::offer(scenario, seat, terms, settings)?;
    let lines = [
        format!("You offer to play {}. Your fingerprint is {}.", offered.seat, offered.fingerprint),
        keep_secret(&offered.key),
        format!(
            "\nSend {} to your opponent, or just {}.",
            offered.mail.display(),
            offered.offer.display()
        ),
        format!("When they answer: herald accept {} MAIL", typed(&terms.folder)),
    ];
    Ok(Output::lines(&offered, lines))
}

pub fn join(args: JoinArgs, now: DateTime<Utc>) -> Result<Output> {
    let terms =
        Terms { folder: args.dir, players: args.player, zones: args.zone, ..Terms::default() };
    let settings = settings(KeySource::default(), &args.reports, now);
    let joined = host::join(SignedFiles::open(&[args.offer])?, terms, &settings)?;
    let status = &joined.progress.status;
    let mut lines = vec![match joined.scenario {
        Some(id) => format!("The scenario is Herald's own {id}, unchanged."),
        None => format!(
            "Warning: the scenario is not one of this Herald's, whatever its title. Its heroes and \
             tables may favour your opponent. Read it in {} before you send anything.",
            status.folder.state_file(0).display()
        ),
    }];
    lines.extend(fingerprints(status));
    lines.extend([keep_secret(&status.folder.player_key_file()), String::new()]);
    lines.extend(progress_lines(&joined.progress, now));
    Ok(Output::lines(&joined, lines))
}

/// Only a terminal is shown the player's own report. A log gets the one that anyone may see.
pub fn accept(args: AcceptArgs, now: DateTime<Utc>) -> Result<Output> {
    let settings = settings(args.key, &args.reports, now);
    let progress = host::accept(&args.game, &SignedFiles::open(&args.mail)?, &settings)?;
    let (status, mut lines) = (&progress.status, Vec::new());
    let own = status.keepers.keys().map(|seat| status.report(Some(seat))).find(|it| it.exists());
    if !progress.played.is_empty() {
        let shown = own.clone().filter(|_| io::stdout().is_terminal());
        let report = store::read(&shown.unwrap_or_else(|| status.report(None)))?;
        lines.extend([String::from_utf8_lossy(&report).trim_end().into(), "=".repeat(72)]);
    }
    if progress.played.iter().any(|played| played.turn == 0) {
        lines.extend(fingerprints(status));
    }
    lines.extend(news_lines(&progress, now));
    lines.extend(own.map(|it| format!("Your report: {}", it.with_extension("html").display())));
    lines.extend(next_steps(status));
    Ok(Output::lines(&progress, lines))
}

/// A terminal is told what was signed. Anything else gets the signed file, and the rest on stderr.
pub fn sign(
    ledger: &Ledger,
    file: &OrdersFile,
    key: Option<PathBuf>,
    unsent: bool,
    now: DateTime<Utc>,
) -> Result<Output> {
    let settings = settings(KeeperKey::named(key), &Reports::with_pictures(true), now);
    let committed = host::commit(ledger, file, unsent, &settings)?;
    let mut lines = verdict_lines(&committed.checked, file);
    lines.extend(next_steps(&committed.status));
    let mut json = json!(committed);
    json["mail"] = json!(committed.status.folder.outgoing_file());
    Ok(match io::stdout().is_terminal() {
        true => Output::lines(json, lines),
        false => Output::new(json, committed.text).remarking(lines),
    })
}

pub fn resign(args: ResignArgs, now: DateTime<Utc>) -> Result<Output> {
    let (ledger, settings) = (Ledger::open(&args.game)?, settings(args.key, &args.reports, now));
    if !ledger.state.has_two_keepers() {
        let key = settings.key.find(Some(Folder::PLAYER_KEY.as_ref()))?.ok_or_else(|| {
            let advice = "Reply to your report with the word resign. If your seat has a key, name \
                          it with --key, and this prints the answer to the question that follows.";
            Error::Usage(format!("This game has an umpire. {advice}"))
        })?;
        return Ok(Output::text(host::sign_resignation(&ledger.state, &key)?));
    }
    let progress = host::resign(&ledger, &settings)?;
    Ok(Output::lines(&progress, progress_lines(&progress, now)))
}

pub fn claim(args: ClaimArgs, now: DateTime<Utc>) -> Result<Output> {
    let settings = settings(args.key, &Reports::with_pictures(false), now);
    let claimed = host::claim(&Ledger::open(&args.game)?, &settings)?;
    let lines = [
        wrapped(
            "",
            &format!(
                "You claim that {0} has forfeited: the deadline has passed, and {0} has not {1}.",
                claimed.against, claimed.owed
            ),
        ),
        format!("\nSend {} to your opponent, who can still answer.", claimed.mail.display()),
        format!("Anyone can check the claim: herald verify {}", typed(&claimed.claim)),
        format!("For the whole game with it:  herald export {} --out FILE", typed(&args.game)),
    ];
    Ok(Output::lines(&claimed, lines))
}

fn fingerprints(status: &Status) -> Vec<String> {
    let each =
        status.keepers.iter().map(|(seat, fingerprint)| format!("  {seat:<8} {fingerprint}"));
    let advice = "Compare these fingerprints with your opponent, by some other way than mail:";
    [advice.into()].into_iter().chain(each).collect()
}

fn keep_secret(key: &std::path::Path) -> String {
    format!("Keep {} secret, and keep a copy: you cannot play without it.", key.display())
}
