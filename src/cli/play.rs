//! The commands that make turns. They print no secret, apart from the demo's report.

use chrono::{DateTime, SubsecRound, Utc};
use serde_json::json;

use super::args::{self, Pictures};
use super::audit::proof_lines;
use super::look::{next_steps, standing};
use super::output::{Output, progress_bar, typed};
use super::{exchange, values};
use crate::host::{self, Autoplay, KeySource, Ledger, Progress, Result, Settings, Status, Terms};
use crate::page::{counted, listed};

pub fn settings(key: impl Into<KeySource>, pictures: &Pictures, now: DateTime<Utc>) -> Settings {
    Settings {
        key: key.into(),
        out: None,
        pictures: !pictures.no_pictures,
        now: now.trunc_subsecs(0),
    }
}

pub fn new(args: args::New, now: DateTime<Utc>) -> Result<Output> {
    let terms = Terms {
        folder: args.dir,
        name: None,
        id: args.id,
        invitation: args.invite,
        player_count: args.players,
        pace_hours: args.deadline,
        remind_hours: args.remind,
        grace_hours: args.grace,
        missed: args.missed.unwrap_or_default(),
        from: args.from,
        players: args.player,
        keys: args.player_key,
        bots: args.bot,
        zones: args.zone,
    };
    let settings = settings(args.key, &args.pictures, now);
    if let Some(seat) = &args.seat {
        return exchange::offer(&args.scenario, seat, &terms, &settings);
    }
    let progress = host::start(&args.scenario, &terms, &settings)?;
    let status = &progress.status;
    let mut lines = vec![format!("The umpire's fingerprint is {}.", status.fingerprint)];
    if settings.key.file.is_none() && settings.key.text.is_none() {
        let key = status.folder.key_file();
        lines.push(format!(
            "Keep {} secret, and keep a copy: no turn can be made without it.",
            key.display()
        ));
    }
    lines.push(String::new());
    lines.extend(progress_lines(&progress, now));
    Ok(Output::lines(&progress, lines))
}

pub fn turn(args: args::Turn, now: DateTime<Utc>) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let files = args.orders.iter().map(|path| values::orders(path)).collect::<Result<Vec<_>>>()?;
    let settings = Settings { out: args.out, ..settings(args.key, &args.pictures, now) };
    let progress = (ledger.rules()?.turn)(&ledger, &files, &settings)?;
    let output = Output::lines(&progress, progress_lines(&progress, now));
    Ok(output.exiting(Output::WAITING, !progress.held.is_empty()))
}

pub fn autoplay(args: args::Autoplay, now: DateTime<Utc>) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let bar = progress_bar(args.turns.map(u64::from), "turns");
    let args::BotChoice { bot, seed } = args.choice;
    let autoplay = Autoplay { turns: args.turns, bot, seed, progress: &|| bar.inc(1) };
    let settings = settings(args.key, &args.pictures, now);
    let progress = (ledger.rules()?.autoplay)(&ledger, &autoplay, &settings)?;
    Ok(Output::lines(&progress, progress_lines(&progress, now)))
}

pub fn demo(args: &args::Demo, now: DateTime<Utc>) -> Result<Output> {
    let demo = host::demo(&args.dir, &settings(KeySource::default(), &args.pictures, now))?;
    let rule = "=".repeat(72);
    let mut lines: Vec<String> = played_lines(&demo.progress).collect();
    lines.extend([rule.clone(), demo.report.trim_end().into(), rule]);
    lines.extend(proof_lines(&demo.proof));
    lines.extend(things_to_try(&demo.progress.status));
    let mut json = json!(demo.progress);
    json["report"] = json!(demo.report);
    json["verified"] = json!(demo.proof);
    Ok(Output::lines(json, lines))
}

fn things_to_try(status: &Status) -> Vec<String> {
    let game = typed(status.folder.path());
    let page = status.folder.turn(status.turn).join("report.html");
    let mut lines = vec![format!("\nOpen {} to see the map. Then try:", page.display())];
    if let Some(seat) = status.awaiting.first() {
        lines.extend([
            format!("  herald suggest {game} {} > orders.yaml", typed(&status.form(seat))),
            format!("  herald check {game} orders.yaml"),
            format!("  herald turn {game} orders.yaml"),
            format!("  herald autoplay {game}"),
        ]);
    }
    lines.push(format!("  herald rules {}", status.rules));
    lines
}

fn played_lines(progress: &Progress) -> impl Iterator<Item = String> {
    progress.played.iter().map(|played| match played.rolls {
        0 => format!("Turn {}: {}", played.turn, played.headline),
        rolls => format!(
            "Turn {}: {} ({})",
            played.turn,
            played.headline,
            counted(rolls, "roll", "rolls")
        ),
    })
}

/// What was done, how the game stands, and what to do next.
pub fn progress_lines(progress: &Progress, now: DateTime<Utc>) -> Vec<String> {
    let (status, mut lines) = (&progress.status, news_lines(progress, now));
    if !progress.played.is_empty() && status.has_umpire() {
        lines.push(format!("\nSend each player their report: {}", status.mail("SEAT").display()));
    }
    lines.extend(next_steps(status));
    lines
}

pub fn news_lines(progress: &Progress, now: DateTime<Utc>) -> Vec<String> {
    let repeated = progress.repeated.iter();
    let mut lines: Vec<String> = repeated
        .map(|turn| format!("These orders already made turn {turn}, which stands."))
        .collect();
    if progress.restored > 0 {
        lines.push(format!(
            "Wrote {} again.",
            counted(progress.restored, "missing file", "missing files")
        ));
    }
    if !progress.held.is_empty() {
        let seats = listed(&progress.held, "and");
        lines.push(format!("ACCEPTED: the orders of {seats} are held until the turn can run."));
    }
    lines.extend(played_lines(progress));
    lines.extend(standing(&progress.status, now));
    lines
}
