//! The commands that make turns. They print no secret, apart from the demo's report.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use clap::Args;
use serde_json::json;

use super::audit::{proof_json, proof_lines};
use super::flags::{BotChoice, KeeperKey, Reports, settings};
use super::output::{Output, progress_bar, typed, wrapped};
use super::summary::{played_lines, progress_lines};
use super::{club, exchange, values};
use crate::engine::Bot;
use crate::host::{
    self, Autoplay, KeySource, Ledger, Opening, Player, Result, Settings, Status, Terms,
};
use crate::record::{Missed, PublicKey};
use crate::referee::Zone;
use crate::report::Mailbox;
use crate::store::Folder;

#[derive(Args)]
pub struct DemoArgs {
    /// Where to put the game
    #[arg(default_value = "herald-demo")]
    dir: PathBuf,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct NewArgs {
    /// A built-in scenario's id, or a scenario file
    scenario: String,
    /// The game's folder, which also gives it its name
    dir: PathBuf,
    /// Play this seat with no umpire: write an offer, which your opponent answers with join
    #[arg(long = "as", value_name = "SEAT")]
    #[arg(conflicts_with_all = ["players", "player_key", "bot", "invite"])]
    #[arg(conflicts_with_all = ["remind", "grace", "missed"])]
    seat: Option<String>,
    /// Wait for players to join by mail, in the seats that are not given here
    #[arg(long, conflicts_with = "seat")]
    open: bool,
    /// How many play, where a scenario leaves it open [default: as many as are named]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Who holds a seat; the name is published and the address never is
    #[arg(long, value_name = "SEAT=NAME <ADDRESS>", value_parser = values::player)]
    player: Vec<(String, Player)>,
    /// The public key that must sign a seat's orders
    #[arg(long, value_name = "SEAT=PUBLIC", value_parser = values::player_key)]
    player_key: Vec<(String, PublicKey)>,
    /// Give a seat to a bot, whose turns then run by themselves
    #[arg(long, value_name = "SEAT[=novice|steady|random]", value_parser = values::seat_with_bot)]
    bot: Vec<(String, Bot)>,
    /// The address that reports come from
    #[arg(long, value_name = "ADDRESS", value_parser = values::mailbox)]
    from: Option<Mailbox>,
    /// The time allowed for each turn, such as 3d or 72h
    #[arg(long, value_name = "TIME", value_parser = values::hours)]
    deadline: Option<u32>,
    /// How long before a deadline to remind, or 0 for never [default: a quarter of --deadline]
    #[arg(long, value_name = "TIME", value_parser = values::hours_or_none, requires = "deadline")]
    remind: Option<u32>,
    /// How long after a deadline --missed applies [default: a quarter of --deadline, 12h at most]
    #[arg(long, value_name = "TIME", value_parser = values::hours_or_none, requires = "deadline")]
    grace: Option<u32>,
    /// What becomes of a missed turn [default: wait]
    #[arg(long, value_name = "wait|pass|bot", value_parser = values::missed, requires = "deadline")]
    missed: Option<Missed>,
    /// A player's time zone, such as greeks=Europe/Athens; it is never published
    #[arg(long, value_name = "SEAT=ZONE", value_parser = values::seat_with_zone)]
    zone: Vec<(String, Zone)>,
    /// Deal nothing until every seat has sent a salt, so that the umpire cannot choose the deal
    #[arg(long)]
    invite: bool,
    /// For tests: 32 hex digits that fix the dice, and mark the game as reproducible
    #[arg(long, value_name = "HEX", value_parser = values::id)]
    id: Option<[u8; 16]>,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct TurnArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// One orders file for each seat that has written; - is standard input
    #[arg(required = true)]
    orders: Vec<PathBuf>,
    #[command(flatten)]
    key: KeeperKey,
    /// Write the turn into this game folder instead
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct AutoplayArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// Stop after this many turns [default: play to the end]
    #[arg(long, value_name = "N")]
    turns: Option<u32>,
    #[command(flatten)]
    choice: BotChoice,
    #[command(flatten)]
    key: KeeperKey,
    #[command(flatten)]
    reports: Reports,
}

pub fn new(args: NewArgs, now: DateTime<Utc>) -> Result<Output> {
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
    let settings = settings(args.key, &args.reports, now);
    if let Some(seat) = &args.seat {
        return exchange::offer(&args.scenario, seat, &terms, &settings);
    }
    let opening = match args.open {
        true => host::open_game(&args.scenario, &terms, &settings)?,
        false => Opening::Started(host::start(&args.scenario, &terms, &settings)?.into()),
    };
    let (json, fingerprint, news) = match opening {
        Opening::Started(it) => {
            (json!(it), it.status.fingerprint.clone(), progress_lines(&it, now))
        }
        Opening::Waiting(lobby) => {
            let (row, game) = (club::lobby_row(&lobby), &lobby.game);
            let how = format!("Once herald mail run is running, they mail: join {game}");
            (row.json, lobby.key.fingerprint(), vec![format!("{game} is {}.", row.text), how])
        }
    };
    let key = match (&settings.key.file, &settings.key.text) {
        (Some(file), _) => file.display().to_string(),
        (None, Some(_)) => "the key in HERALD_KEY".into(),
        (None, None) => Folder::new(&terms.folder).umpire_key_file().display().to_string(),
    };
    let backup = format!(
        "Back up {key} now, and keep it secret: no turn can be made without it. With that and the \
         players' mails, herald restore rebuilds a lost game."
    );
    let lines = [
        format!("The umpire's fingerprint is {fingerprint}."),
        wrapped("", &backup),
        String::new(),
    ];
    Ok(Output::lines(json, lines.into_iter().chain(news)))
}

pub fn turn(args: TurnArgs, now: DateTime<Utc>) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let files = args.orders.iter().map(|path| values::orders(path)).collect::<Result<Vec<_>>>()?;
    let settings = Settings { out: args.out, ..settings(args.key, &args.reports, now) };
    let progress = host::turn(&ledger, &files, &settings)?;
    let output = Output::lines(&progress, progress_lines(&progress, now));
    Ok(output.exiting(Output::WAITING, !progress.held.is_empty()))
}

pub fn autoplay(args: AutoplayArgs, now: DateTime<Utc>) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let bar = progress_bar(args.turns.map(u64::from), "turns");
    let BotChoice { bot, seed } = args.choice;
    let autoplay = Autoplay { turns: args.turns, bot, seed, progress: &|| bar.inc(1) };
    let settings = settings(args.key, &args.reports, now);
    let progress = host::autoplay(&ledger, &autoplay, &settings)?;
    Ok(Output::lines(&progress, progress_lines(&progress, now)))
}

pub fn demo(args: &DemoArgs, now: DateTime<Utc>) -> Result<Output> {
    let demo = host::demo(&args.dir, &settings(KeySource::default(), &args.reports, now))?;
    let rule = "=".repeat(72);
    let mut lines: Vec<String> = played_lines(&demo.progress).collect();
    lines.extend([rule.clone(), demo.report.trim_end().into(), rule]);
    lines.extend(proof_lines(&demo.proof));
    lines.extend(things_to_try(&demo.progress.status));
    let mut json = json!(demo.progress);
    json["report"] = json!(demo.report);
    json["verified"] = proof_json(&demo.proof);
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
