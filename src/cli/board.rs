//! The commands that show the board: as a file, as a site, or to be played at once.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::flags::KeeperKey;
use super::output::{Output, typed, wrapped};
use super::values;
use crate::board::{Against, Board, Delivery, Server, Solo, write_site};
use crate::engine::Bot;
use crate::host::{Error, KeySource, Ledger, Result, Scope};
use crate::mail::{MailSettings, Overrides};
use crate::page::counted;
use crate::referee::Audience;
use crate::report::Mailbox;
use crate::store;

#[derive(Args)]
pub struct BoardArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// A seat's code, for a board on which that seat can give orders [default: a spectator's]
    #[arg(long)]
    code: Option<String>,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Where the reply mail goes [default: the game's address, if its key is at hand]
    #[arg(long, value_name = "ADDRESS", value_parser = values::mailbox)]
    to: Option<Mailbox>,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct SiteArgs {
    /// A folder of games, or one game's
    games: PathBuf,
    /// The folder to write the site in
    dir: PathBuf,
    /// The mail settings, for the address that replies go to [default: mail.yaml beside the games]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct PlayArgs {
    /// A scenario to start, or a game's folder to go on with
    #[arg(value_name = "SCENARIO-OR-GAME")]
    source: String,
    /// Your seat [default: the first, or the only one that no bot holds]
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<String>,
    /// The bot that takes the other seats of a new game [default: novice]
    #[arg(long, value_name = "novice|steady|random", value_parser = values::bot)]
    bot: Option<Bot>,
    /// How many play, where a scenario leaves it open
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// The folder for a new game [default: herald-play, or herald-play-2, and so on]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    key: KeeperKey,
}

pub fn board(args: BoardArgs) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let Some(code) = args.code.as_deref().map(values::code).transpose()? else {
        let board = Board::new(&ledger, Audience::Spectators, Scope::Unread)?;
        return Output::saved(&args.out, board.page().as_bytes());
    };
    let reader = ledger.reader(code)?;
    // A player's own key, or another game's, is no reason to refuse a code.
    let keeper = ledger.keeper(&args.key.into()).ok().flatten();
    let keeper = keeper.filter(|keeper| keeper.keeps(&ledger.state, &reader.seat));
    let audience =
        keeper.as_ref().map_or(Audience::Holder(&reader), |it| Audience::Seat(&reader.seat, it));
    let own = keeper.as_ref().and_then(|it| it.post(&ledger.state).ok()?.from?.parse().ok());
    let settings = || MailSettings::load(ledger.folder.path(), &Overrides::default()).ok()?.from;
    let delivery = Delivery::Mail(args.to.or(own).or_else(settings));
    let page = Board::new(&ledger, audience, Scope::Unread)?.delivering(delivery).page();
    store::write_secret(&args.out, page.as_bytes())?;
    let path = args.out.display();
    let lines =
        [format!("Wrote {path}"), "It holds the seat's code and secrets. Do not share it.".into()];
    Ok(Output::lines(json!({ "written": [args.out] }), lines))
}

pub fn site(args: SiteArgs) -> Result<Output> {
    let overrides = Overrides { settings: args.settings, ..Overrides::default() };
    let reply_to = MailSettings::load(&args.games, &overrides)?.from;
    let published = write_site(&args.games, &args.dir, &args.key.into(), reply_to.as_ref())?;
    let summary = format!(
        "{} has {}. Wrote {}.",
        args.dir.join("index.html").display(),
        counted(published.games.len(), "game", "games"),
        counted(published.written.len(), "file", "files")
    );
    let keyless = published.keyless.iter().map(|game| {
        let text = format!("{} has no key at hand, so its seats have no boards.", game.display());
        wrapped("Warning: ", &format!("{text} Name it with --key, or put its text in HERALD_KEY."))
    });
    let failed = published.failed.iter();
    let failed =
        failed.map(|(game, cause)| wrapped("Left out: ", &format!("{}. {cause}", game.display())));
    let output = Output::lines(&published, keyless.chain(failed).chain([summary]));
    Ok(output.exiting(Error::File(String::new()).exit_code(), !published.failed.is_empty()))
}

/// Serves until the process is stopped.
pub fn play(args: PlayArgs, json: bool) -> Result<Output> {
    let (source, seat) = (Path::new(&args.source), args.seat.as_deref());
    let key = KeySource::from(args.key);
    let solo = if !source.is_dir() {
        let against =
            Against { seat, bot: args.bot.unwrap_or(Bot::Novice), player_count: args.players };
        Solo::start(&args.source, args.dir.unwrap_or_else(free_folder), &against, key)?
    } else if args.bot.is_some() || args.players.is_some() || args.dir.is_some() {
        let cause =
            "--bot, --players and --dir are for a new game. Leave them out, or name a scenario.";
        return Err(Error::Usage(cause.into()));
    } else {
        Solo::resume(source, seat, key)?
    };
    let (folder, seat) = (solo.folder.clone(), solo.seat.clone());
    let server = Server::start(solo, args.port.unwrap_or(0))?;
    let lines = [
        format!("You play {seat}. The board is at:\n\n  {}\n", server.url),
        format!("Press Ctrl-C to stop. To go on later: herald play {}", typed(&folder)),
    ];
    Output::lines(json!({ "url": server.url, "folder": folder, "seat": seat }), lines).print(json);
    if !args.no_browser && open::that_detached(&server.url).is_err() {
        drop(writeln!(
            std::io::stderr(),
            "No browser could be opened. Open that address yourself."
        ));
    }
    server.wait().map(|()| Output::text(String::new()))
}

fn free_folder() -> PathBuf {
    let numbered = (2..).map(|number| format!("herald-play-{number}").into());
    let mut names = [PathBuf::from("herald-play")].into_iter().chain(numbered);
    names.find(|name| !name.exists()).unwrap_or_default()
}
