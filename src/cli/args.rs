//! The list of commands. A command's own flags sit with it.

use chrono::{DateTime, Utc};
use clap::{Args, Parser, Subcommand};

#[cfg(feature = "board")]
use super::board;
use super::{audit, exchange, look, mail, orders, play, restore, simulate, umpire, values};

const EXIT_CODES: &str = "\
Start with: herald demo

Exit codes:
  0  done                   4  still waiting for another seat
  1  orders refused         5  a file or the mail failed
  2  wrong usage            6  nothing false found, but something is missing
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
    Demo(play::DemoArgs),
    /// Play against bots in your browser
    #[cfg(feature = "board")]
    #[command(after_help = "Example:\n  herald play trojan-war/1 --as trojans")]
    Play(board::PlayArgs),
    /// List the built-in scenarios, describe one, or write their files for editing
    #[command(after_help = "Example:\n  herald scenarios trojan-war/1 --export my-troy")]
    Scenarios(look::ScenariosArgs),
    /// Start a game: write turn 0 and each seat's first report
    #[command(after_help = "Example:\n  herald new trojan-war/1 troy --deadline 3d \\\n    \
        --player 'greeks=Greek player <greeks@example.org>' --bot trojans")]
    New(Box<play::NewArgs>),
    /// Play orders: write the next state and its reports
    #[command(after_help = "Example:\n  herald turn troy greeks.yaml")]
    Turn(play::TurnArgs),
    /// With no umpire: answer an opponent's offer, which new --as wrote, with turn 0
    #[command(after_help = "Example:\n  herald join offer.eml troy")]
    Join(exchange::JoinArgs),
    /// With no umpire: check and file the opponent's mail, roll its orders, and show the report
    #[command(after_help = "Example:\n  herald accept troy from-trojans.eml")]
    Accept(exchange::AcceptArgs),
    /// With no umpire: claim that your opponent has forfeited, once the deadline has passed
    #[command(after_help = "Example:\n  herald claim troy")]
    Claim(exchange::ClaimArgs),
    /// With no umpire: give up the game, and open your secret. With one: sign a resignation
    #[command(after_help = "Example:\n  herald resign troy")]
    Resign(exchange::ResignArgs),
    /// Run games by mail: send reports, take orders, keep deadlines
    #[command(subcommand, after_help = "Example:\n  herald mail run games")]
    Mail(mail::Errand),
    /// Extend, pause or resume the clock; force, rewind or end the game; replace a player
    #[command(subcommand, after_help = "Example:\n  herald umpire extend troy --by 2d")]
    Umpire(umpire::Power),
    /// Give the verdict that turn would give, with warnings and odds
    #[command(after_help = "Example:\n  herald check state.yaml orders.yaml")]
    Check(orders::CheckArgs),
    /// Audit a game's signatures, dice and reports, and replay it if its secret is known
    #[command(after_help = "Example:\n  herald verify reports/*.eml --orders sent.eml")]
    Verify(audit::VerifyArgs),
    /// Say who is awaited and by when, in one game or a folder of games
    #[command(after_help = "Example:\n  herald status troy")]
    Status(look::StatusArgs),
    /// Rebuild a lost or stale game's folder from its key and the players' mails
    #[command(after_help = "Example:\n  herald restore games/troy reports.mbox --key club.key")]
    Restore(restore::RestoreArgs),
    /// Write a turn's reports again
    #[command(after_help = "Example:\n  herald report troy --turn 4")]
    Report(restore::ReportArgs),
    /// Write one web page on which to tap a turn, and to watch the last
    #[cfg(feature = "board")]
    #[command(after_help = "Example:\n  herald board troy --out troy.html")]
    Board(board::BoardArgs),
    /// Write a static site, with each game's story, replays, record and encrypted boards
    #[cfg(feature = "board")]
    #[command(after_help = "Example:\n  herald site games site")]
    Site(board::SiteArgs),
    /// Show the position, one seat's view, or where a piece can go
    #[command(after_help = "Example:\n  herald show troy --piece Ajax --out ajax.png")]
    Show(look::ShowArgs),
    /// Print a bot's orders for the seat whose form is given
    #[command(after_help = "Example:\n  \
        herald suggest troy troy/0000/private/greeks/orders.yaml > greeks.yaml")]
    Suggest(orders::SuggestArgs),
    /// Let bots play real, signed turns for every seat
    #[command(after_help = "Example:\n  herald autoplay troy --turns 4")]
    Autoplay(play::AutoplayArgs),
    /// Play whole games between bots in memory, and give win rates
    #[command(
        after_help = "Example:\n  herald simulate trojan-war/1 --games 200 --bot trojans=random"
    )]
    Simulate(simulate::SimulateArgs),
    /// Make a key, with which a player can sign orders
    #[command(after_help = "Example:\n  herald keygen player.key")]
    Keygen(orders::KeygenArgs),
    /// Print orders with the player's signature; with no umpire, also write the mail to send
    #[command(
        after_help = "Example:\n  herald sign state.yaml orders.yaml --key player.key > signed.yaml"
    )]
    Sign(orders::SignArgs),
    /// Print a whole game as one file, which verify reads
    #[command(after_help = "Example:\n  herald export troy --out troy.yaml")]
    Export(audit::ExportArgs),
    /// Give the exact chances of a fight
    #[command(after_help = "Example:\n  herald odds trojan-war/1 Menelaus Pirus")]
    Odds(look::OddsArgs),
    /// Print a game's orders reference
    #[command(after_help = "Example:\n  herald rules trojan-war")]
    Rules(look::RulesArgs),
    /// Print a script with which a shell completes Herald's commands and flags
    #[command(after_help = "Example:\n  source <(herald completions bash)")]
    Completions(Completions),
}

#[derive(Args)]
pub struct Completions {
    /// The shell to write it for
    pub shell: clap_complete::Shell,
}
