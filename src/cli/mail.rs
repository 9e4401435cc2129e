//! The commands that send and receive mail, with their arguments. They print no secret.

use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use chrono::{DateTime, SubsecRound, Utc};
use clap::{Args, Subcommand};
use serde_json::json;

use super::flags::{KeeperKey, Reports, settings};
use super::output::{self, Output};
use super::values;
use crate::host::{Result, Settings};
use crate::mail::{Event, Kind, MailSettings, Overrides, Round, diagnose, lock};
use crate::report::{Mailbox, mime};
use crate::store::{self, FileError};

#[derive(Subcommand)]
pub enum Errand {
    /// Fetch the mail, play it, see to the deadlines, and send: the one line for cron
    #[command(after_help = "Example:\n  herald mail run games")]
    Run(Run),
    /// Send whatever has not been sent
    #[command(after_help = "Example:\n  herald mail send troy --sendmail")]
    Send(Games),
    /// Take one raw message, play it if it completes a turn, and queue the answers
    #[command(after_help = "Example:\n  herald mail receive troy reply.eml")]
    Receive(Receive),
    /// Try the mail settings, and say what is wrong
    #[command(after_help = "Example:\n  herald mail test games --to umpire@example.org")]
    Test(Test),
}

#[derive(Args)]
pub struct Games {
    /// A game's folder, or a folder of games that share a mailbox
    game: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    games: Games,
    /// Run again and again, this many seconds apart [default: 60]
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "60", value_parser = clap::value_parser!(u64).range(1..))]
    watch: Option<u64>,
    /// Send nothing and leave the players' mail unmarked; mail send does both later
    #[arg(long)]
    no_send: bool,
}

#[derive(Args)]
pub struct Receive {
    #[command(flatten)]
    games: Games,
    /// The message [default: standard input]
    file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    games: Games,
    /// Also send a short message to this address
    #[arg(long, value_name = "ADDRESS", value_parser = values::mailbox)]
    to: Option<Mailbox>,
}

#[derive(Args)]
pub struct Resend {
    #[command(flatten)]
    games: Games,
    /// The seats that should get it [default: all]
    seat: Vec<String>,
}

#[derive(Args)]
pub struct Announce {
    #[command(flatten)]
    games: Games,
    /// What to say; a blank line starts a paragraph
    text: String,
}

/// The games, with all that is needed to open them.
struct PostOffice {
    folder: PathBuf,
    account: MailSettings,
    settings: Settings,
}

impl PostOffice {
    fn new(args: Games, now: DateTime<Utc>) -> Result<Self> {
        Ok(Self {
            account: MailSettings::load(&args.game, &args.overrides)?,
            settings: settings(args.key, &args.reports, now),
            folder: args.game,
        })
    }

    fn round(&self, job: impl FnOnce(Round<'_>) -> Result<Vec<Event>>) -> Result<Vec<Event>> {
        job(Round::open(&self.folder, &lock(&self.folder)?, &self.account, &self.settings)?)
    }

    fn survey(&self) -> Result<Vec<Event>> {
        Round::survey(&self.folder, &lock(&self.folder)?, &self.account, &self.settings)
    }
}

/// `clock` is `--now`, if that was given.
pub fn run(errand: Errand, clock: Option<DateTime<Utc>>, json: bool) -> Result<Output> {
    let now = clock.unwrap_or_else(Utc::now);
    match errand {
        Errand::Run(Run { games, watch: None, no_send }) => {
            PostOffice::new(games, now)?.round(|it| it.run(!no_send)).map(told)
        }
        Errand::Run(Run { games, watch: Some(seconds), no_send }) => {
            watch(PostOffice::new(games, now)?, Duration::from_secs(seconds), !no_send, clock, json)
        }
        Errand::Send(games) => PostOffice::new(games, now)?.round(|it| it.send()).map(told),
        Errand::Receive(Receive { games, file }) => {
            let (raw, office) = (message(file.as_deref())?, PostOffice::new(games, now)?);
            office.round(|it| Ok(it.receive(&raw, now))).map(told)
        }
        Errand::Test(Test { games, to }) => Ok(test(&PostOffice::new(games, now)?, to)),
    }
}

pub fn resend(args: Resend, now: DateTime<Utc>) -> Result<Output> {
    PostOffice::new(args.games, now)?.round(|it| it.resend(&args.seat)).map(told)
}

pub fn announce(args: Announce, now: DateTime<Utc>) -> Result<Output> {
    PostOffice::new(args.games, now)?.round(|it| it.announce(&args.text)).map(told)
}

/// Only a fault in the first run ends it, since that is most likely one in the command.
fn watch(
    mut office: PostOffice,
    pause: Duration,
    sending: bool,
    clock: Option<DateTime<Utc>>,
    json: bool,
) -> Result<Output> {
    let mut outcome = Ok(office.round(|it| it.run(sending))?);
    loop {
        match outcome {
            Ok(events) if events.is_empty() => {}
            Ok(events) => drop(told(events).print(json)),
            Err(error) => drop(output::fail(&error, json)),
        }
        thread::sleep(pause);
        office.settings.now = clock.unwrap_or_else(Utc::now).trunc_subsecs(0);
        outcome = office.round(|it| it.run(sending));
    }
}

fn test(office: &PostOffice, to: Option<Mailbox>) -> Output {
    let findings = diagnose(&office.account, to.and_then(|to| to.address().parse().ok()));
    // The settings can be tried before there is any game.
    let events = office.survey().unwrap_or_else(|it| vec![Event::new(Kind::Ignored, it)]);
    let events = [events, Vec::from_iter(office.account.caution())].concat();
    let ok = findings.iter().all(|finding| finding.ok) && !has_failed(&events);
    let notes = events.iter().map(|event| format!("note   {event}"));
    let lines: Vec<String> = findings.iter().map(ToString::to_string).chain(notes).collect();
    Output::lines(json!({"ok": ok, "findings": findings, "events": events}), lines)
        .exiting(Output::FAILED, !ok)
}

/// Keeps just enough to show that a message is too large. A pipe expects the rest to be read too.
fn message(file: Option<&Path>) -> Result<Vec<u8>> {
    if let Some(path) = file.filter(|&path| path != Path::new("-")) {
        return Ok(store::read_start(path, mime::MAX_BYTES)?);
    }
    let raw = store::start_of(io::stdin(), mime::MAX_BYTES)
        .and_then(|raw| io::copy(&mut io::stdin(), &mut io::sink()).map(|_| raw));
    Ok(raw.map_err(FileError::on("read", "standard input".as_ref()))?)
}

fn has_failed(events: &[Event]) -> bool {
    events.iter().any(|event| event.kind == Kind::Failed)
}

fn told(events: Vec<Event>) -> Output {
    let failed = has_failed(&events);
    Output::lines(json!({"ok": !failed, "events": events}), events.iter().map(ToString::to_string))
        .exiting(Output::FAILED, failed)
}
