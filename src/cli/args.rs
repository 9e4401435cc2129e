//! Every command and flag, with its help.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::{mail, umpire, values};
use crate::engine::Bot;
use crate::host::{KeySource, Player};
use crate::record::{Missed, PublicKey};
use crate::report::Mailbox;

const EXIT_CODES: &str = "\
Start with: herald demo

Exit codes:
  0  done                   4  still waiting for another seat
  1  orders refused         5  a file or the mail failed
  2  wrong usage            6  nothing false found, but a turn is unproved
  3  verification failed";

/// Adjudicates wargames played by email, with dice that anyone can check.
#[derive(Parser)]
#[command(name = "herald", version, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON value, errors too
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Use this time instead of the clock's, such as 2027-03-01T18:00:00Z
    #[arg(long, global = true, display_order = 101)]
    #[arg(value_name = "RFC3339", value_parser = values::time)]
    pub now: Option<DateTime<Utc>>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a short example game, print its last report and verify it
    #[command(after_help = "Example:\n  herald demo")]
    Demo(Demo),
    /// List the built-in scenarios, describe one, or write their files for editing
    #[command(after_help = "Example:\n  herald scenarios trojan-war/1 --export my-troy")]
    Scenarios(Scenarios),
    /// Start a game: write turn 0 and each seat's first report
    #[command(after_help = "Example:\n  herald new trojan-war/1 troy --deadline 3d \\\n    \
        --player 'greeks=Greek player <greeks@example.org>' --bot trojans")]
    New(Box<New>),
    /// Play orders: write the next state and its reports
    #[command(after_help = "Example:\n  herald turn troy greeks.yaml")]
    Turn(Turn),
    /// With no umpire: answer an opponent's offer, which new --as wrote, with turn 0
    #[command(after_help = "Example:\n  herald join offer.eml troy")]
    Join(Join),
    /// With no umpire: check and file the opponent's mail, roll its orders, and show the report
    #[command(after_help = "Example:\n  herald accept troy from-trojans.eml")]
    Accept(Accept),
    /// With no umpire: give up the game, and open your secret
    #[command(after_help = "Example:\n  herald resign troy")]
    Resign(Resign),
    /// Run games by mail: send reports, take orders, keep deadlines
    #[command(subcommand, after_help = "Example:\n  herald mail run games")]
    Mail(mail::Errand),
    /// Extend, pause or resume the clock; force, rewind or end the game; replace a player
    #[command(subcommand, after_help = "Example:\n  herald umpire extend troy --by 2d")]
    Umpire(umpire::Power),
    /// Give the verdict that turn would give, with warnings and odds
    #[command(after_help = "Example:\n  herald check state.yaml orders.yaml")]
    Check(Check),
    /// Audit a game's signatures, chain and dice, and replay it if its secret is known
    #[command(after_help = "Example:\n  herald verify reports/*.eml --orders sent.yaml")]
    Verify(Verify),
    /// Say who is awaited, and by when
    #[command(after_help = "Example:\n  herald status troy")]
    Status(Status),
    /// Show the board, one seat's view, or where a piece can go
    #[command(after_help = "Example:\n  herald show troy --piece Ajax --out ajax.png")]
    Show(Show),
    /// Print a bot's orders for the seat whose form is given
    #[command(after_help = "Example:\n  \
        herald suggest troy troy/0000/private/greeks/orders.yaml > greeks.yaml")]
    Suggest(Suggest),
    /// Let bots play real, signed turns for every seat
    #[command(after_help = "Example:\n  herald autoplay troy --turns 4")]
    Autoplay(Autoplay),
    /// Play whole games between bots in memory, and give win rates
    #[command(
        after_help = "Example:\n  herald simulate trojan-war/1 --games 200 --bot trojans=random"
    )]
    Simulate(Simulate),
    /// Make a key, with which a player can sign orders
    #[command(after_help = "Example:\n  herald keygen player.key")]
    Keygen(Keygen),
    /// Print orders with the player's signature; with no umpire, also write the mail to send
    #[command(
        after_help = "Example:\n  herald sign state.yaml orders.yaml --key player.key > signed.yaml"
    )]
    Sign(Sign),
    /// Print a whole game as one file, which verify reads
    #[command(after_help = "Example:\n  herald export troy --out troy.yaml")]
    Export(Export),
    /// Give the exact chances of a fight
    #[command(after_help = "Example:\n  herald odds trojan-war/1 Menelaus Pirus")]
    Odds(Odds),
    /// Print a game's orders reference
    #[command(after_help = "Example:\n  herald rules trojan-war")]
    Rules(Rules),
    /// Print a script with which a shell completes Herald's commands and flags
    #[command(after_help = "Example:\n  source <(herald completions bash)")]
    Completions(Completions),
}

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
pub struct Pictures {
    /// Draw no map pictures, which is quicker
    #[arg(long)]
    pub no_pictures: bool,
}

#[derive(Args)]
pub struct Demo {
    /// Where to put the game
    #[arg(default_value = "herald-demo")]
    pub dir: PathBuf,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Scenarios {
    /// A built-in scenario's id, or a scenario file
    pub id: Option<String>,
    /// Write the scenario's files, or those of all, into this folder
    #[arg(long, value_name = "DIR")]
    pub export: Option<PathBuf>,
}

#[derive(Args)]
pub struct New {
    /// A built-in scenario's id, or a scenario file
    pub scenario: String,
    /// The game's folder, which also gives it its name
    pub dir: PathBuf,
    /// Play this seat with no umpire: write an offer, which your opponent answers with join
    #[arg(long = "as", value_name = "SEAT")]
    #[arg(conflicts_with_all = ["players", "player_key", "bot", "invite"])]
    #[arg(conflicts_with_all = ["remind", "grace", "missed"])]
    pub seat: Option<String>,
    /// How many play, where a scenario leaves it open [default: as many as are named]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Who holds a seat; the name is published and the address never is
    #[arg(long, value_name = "SEAT=NAME <ADDRESS>", value_parser = values::player)]
    pub player: Vec<(String, Player)>,
    /// The public key that must sign a seat's orders
    #[arg(long, value_name = "SEAT=PUBLIC", value_parser = values::player_key)]
    pub player_key: Vec<(String, PublicKey)>,
    /// Give a seat to a bot, whose turns then run by themselves
    #[arg(long, value_name = "SEAT[=steady|random]", value_parser = values::seat_with_bot)]
    pub bot: Vec<(String, Bot)>,
    /// The address that reports come from
    #[arg(long, value_name = "ADDRESS", value_parser = values::mailbox)]
    pub from: Option<Mailbox>,
    /// The time allowed for each turn, such as 3d or 72h
    #[arg(long, value_name = "TIME", value_parser = values::hours)]
    pub deadline: Option<u32>,
    /// How long before a deadline to remind, or 0 for never [default: a quarter of --deadline]
    #[arg(long, value_name = "TIME", value_parser = values::hours_or_none, requires = "deadline")]
    pub remind: Option<u32>,
    /// How long after a deadline --missed applies [default: a quarter of --deadline, 12h at most]
    #[arg(long, value_name = "TIME", value_parser = values::hours_or_none, requires = "deadline")]
    pub grace: Option<u32>,
    /// What becomes of a missed turn [default: wait]
    #[arg(long, value_name = "wait|pass|bot", value_parser = values::missed, requires = "deadline")]
    pub missed: Option<Missed>,
    /// A player's time zone, such as greeks=Europe/Athens; it is never published
    #[arg(long, value_name = "SEAT=ZONE", value_parser = values::seat_with_zone)]
    pub zone: Vec<(String, Tz)>,
    /// Deal nothing until every seat has sent a salt, so that the umpire cannot choose the deal
    #[arg(long)]
    pub invite: bool,
    /// For tests: 32 hex digits that fix the dice, and mark the game as reproducible
    #[arg(long, value_name = "HEX", value_parser = values::id)]
    pub id: Option<[u8; 16]>,
    #[command(flatten)]
    pub key: KeeperKey,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Turn {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// One orders file for each seat that has written; - is standard input
    #[arg(required = true)]
    pub orders: Vec<PathBuf>,
    #[command(flatten)]
    pub key: KeeperKey,
    /// Write the turn into this game folder instead
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Join {
    /// The opponent's saved mail, or the offer.yaml in it
    pub offer: PathBuf,
    /// Your own folder for the game
    pub dir: PathBuf,
    /// Your name, which is published, and either address [default: the addresses on the mail]
    #[arg(long, value_name = "SEAT=NAME <ADDRESS>", value_parser = values::player)]
    pub player: Vec<(String, Player)>,
    /// Your time zone, such as trojans=Europe/Istanbul; it is never published
    #[arg(long, value_name = "SEAT=ZONE", value_parser = values::seat_with_zone)]
    pub zone: Vec<(String, Tz)>,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Accept {
    /// Your own folder for the game
    pub game: PathBuf,
    /// The opponent's saved mail, or its attachments: a state, signed orders, or both
    #[arg(required = true)]
    pub mail: Vec<PathBuf>,
    #[command(flatten)]
    pub key: KeeperKey,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Resign {
    /// Your own folder for the game
    pub game: PathBuf,
    #[command(flatten)]
    pub key: KeeperKey,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Check {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// The orders file; - is standard input. With its code, it needs no key
    pub orders: PathBuf,
    #[command(flatten)]
    pub key: KeeperKey,
}

#[derive(Args)]
pub struct Verify {
    /// Game folders, state files, saved .eml reports or exports, all of one game
    #[arg(required = true)]
    pub game: Vec<PathBuf>,
    #[command(flatten)]
    pub key: KeeperKey,
    /// A seat's code, to check the digests of all its orders up to that code
    #[arg(long)]
    pub code: Vec<String>,
    /// An orders file as it was sent, to check that its turn was made from it
    #[arg(long, value_name = "FILE")]
    pub orders: Vec<PathBuf>,
    /// Fail unless this key signed the game
    #[arg(long, value_name = "FINGERPRINT")]
    pub umpire: Option<String>,
}

#[derive(Args)]
pub struct Status {
    /// A game's folder, or one state file
    pub game: PathBuf,
}

#[derive(Args)]
pub struct Show {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// A seat's code, to add what that seat alone may see
    #[arg(long)]
    pub code: Option<String>,
    /// [default: by the ending of --out, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Show where this piece can go and what it can do
    #[arg(long, value_name = "NAME")]
    pub piece: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Svg,
    Png,
    Html,
}

#[derive(Args)]
pub struct BotChoice {
    /// steady plays to win, and random gives every kind of order
    #[arg(long, default_value = "steady", value_name = "steady|random", value_parser = values::bot)]
    pub bot: Bot,
    /// The same seed gives the same orders
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
}

#[derive(Args)]
pub struct Suggest {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// The seat's blank form
    pub form: PathBuf,
    #[command(flatten)]
    pub choice: BotChoice,
    #[command(flatten)]
    pub key: KeeperKey,
}

#[derive(Args)]
pub struct Autoplay {
    /// A game's folder, or one state file
    pub game: PathBuf,
    /// Stop after this many turns [default: play to the end]
    #[arg(long, value_name = "N")]
    pub turns: Option<u32>,
    #[command(flatten)]
    pub choice: BotChoice,
    #[command(flatten)]
    pub key: KeeperKey,
    #[command(flatten)]
    pub pictures: Pictures,
}

#[derive(Args)]
pub struct Simulate {
    /// A built-in scenario's id, or a scenario file
    pub scenario: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// How many play, where a scenario leaves it open
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// steady or random, for every seat or for one [default: steady]
    #[arg(long, value_name = "[SEAT=]BOT", value_parser = values::bot_for_seat)]
    pub bot: Vec<(Option<String>, Bot)>,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Keygen {
    /// Where to write the key
    #[arg(default_value = "player.key")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct Sign {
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

#[derive(Args)]
pub struct Export {
    /// A game's folder
    pub game: PathBuf,
    /// Write to this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Odds {
    /// A game's folder, a state file, or a scenario
    #[arg(value_name = "GAME-OR-SCENARIO")]
    pub source: String,
    /// Who attacks whom
    #[arg(required = true)]
    pub words: Vec<String>,
}

#[derive(Args)]
pub struct Rules {
    /// The game, such as trojan-war
    #[arg(value_name = "GAME-NAME")]
    pub name: String,
}

#[derive(Args)]
pub struct Completions {
    /// The shell to write it for
    pub shell: clap_complete::Shell,
}
