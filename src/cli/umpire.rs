//! The umpire's powers, with their arguments.

use std::path::PathBuf;

use chrono::{DateTime, SubsecRound, TimeDelta, Utc};
use clap::{Args, Subcommand};
use serde_json::json;

use super::club::{self, Row};
use super::flags::{KeeperKey, Reports, settings};
use super::output::{Output, typed, wrapped};
use super::summary::{next_steps, progress_lines};
use super::{mail, values};
use crate::engine::Bot;
use crate::host::{
    self, Error, Extension, Ledger, Player, Replacement, Result, Ruling, Settings, Status,
};
use crate::record::{PublicKey, StandIn};
use crate::referee::Zone;
use crate::report::Mailbox;

#[derive(Subcommand)]
pub enum Power {
    /// Give the turn more time, by a signed notice
    #[command(after_help = "Example:\n  herald umpire extend troy --by 2d")]
    Extend(Extend),
    /// Stop the clock until further notice; orders are still accepted
    #[command(after_help = "Example:\n  herald umpire pause troy --reason 'summer holidays'")]
    Pause(Notice),
    /// Start the clock again, with the time that was left
    #[command(after_help = "Example:\n  herald umpire resume troy")]
    Resume(Notice),
    /// Mail the newest report again
    #[command(after_help = "Example:\n  herald umpire resend troy greeks")]
    Resend(Box<mail::Resend>),
    /// Mail every player once, in one game or a folder of games
    #[command(
        after_help = "Example:\n  herald umpire announce games 'The club is closed over Easter.'"
    )]
    Announce(Box<mail::Announce>),
    /// Play the turn now, without the orders that are missing
    #[command(after_help = "Example:\n  herald umpire force troy --reason 'a week overdue'")]
    Force(Force),
    /// Give a seat to another player or a bot, or give its player a new code or address
    #[command(after_help = "Example:\n  \
        herald umpire replace troy greeks --reason 'the player has left' \\\n    \
        --player 'New player <new@example.org>'")]
    Replace(Box<Replace>),
    /// Go back to the position of an earlier turn, with new dice and new codes
    #[command(
        after_help = "Example:\n  herald umpire rewind troy --to 4 --reason 'wrong orders played'"
    )]
    Rewind(Rewind),
    /// End the game for good, and reveal its secret
    #[command(after_help = "Example:\n  herald umpire end troy --draw --reason 'agreed by both'")]
    End(End),
}

#[derive(Args)]
struct Game {
    /// A game's folder; extend, pause and resume also take a folder of games
    game: PathBuf,
    #[command(flatten)]
    key: KeeperKey,
}

/// What every notice takes.
#[derive(Args)]
pub struct Notice {
    #[command(flatten)]
    game: Game,
    /// Why; it is published
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

/// What every ruling that makes a turn takes.
#[derive(Args)]
struct Ruled {
    #[command(flatten)]
    game: Game,
    /// Why; it is published
    #[arg(long, value_name = "TEXT")]
    reason: String,
    #[command(flatten)]
    reports: Reports,
}

#[derive(Args)]
pub struct Extend {
    #[command(flatten)]
    notice: Notice,
    /// The time to add, such as 2d or 12h; it counts from now if the deadline has passed
    #[arg(long, value_name = "TIME", value_parser = values::hours)]
    #[arg(required_unless_present = "until", conflicts_with = "until")]
    by: Option<u32>,
    /// The new deadline, such as 2027-03-01T18:00:00Z
    #[arg(long, value_name = "RFC3339", value_parser = values::time)]
    until: Option<DateTime<Utc>>,
}

#[derive(Args)]
pub struct Force {
    #[command(flatten)]
    ruled: Ruled,
    /// The missing seats pass; where that is not legal, the bot plays
    #[arg(long, conflicts_with = "bot")]
    pass: bool,
    /// The steady bot plays for the missing seats, under their own standing orders [default]
    #[arg(long)]
    bot: bool,
}

#[derive(Args)]
pub struct Replace {
    #[command(flatten)]
    ruled: Ruled,
    /// The seat, which gets a new code whatever else changes
    seat: String,
    /// A new player, who inherits no address, zone or key; the name is published
    #[arg(long, value_name = "NAME <ADDRESS>", value_parser = values::person)]
    player: Option<Player>,
    /// A bot, whose turns then run by themselves
    #[arg(long, value_name = "novice|steady|random", value_parser = values::bot)]
    #[arg(num_args = 0..=1, default_missing_value = "steady")]
    #[arg(conflicts_with_all = ["player", "player_key"])]
    bot: Option<Bot>,
    /// Where the seat's reports go from now on
    #[arg(long, value_parser = values::mailbox)]
    address: Option<Mailbox>,
    /// The player's time zone, such as Europe/Athens
    #[arg(long, value_parser = values::zone)]
    zone: Option<Zone>,
    /// The public key that must sign the seat's orders
    #[arg(long, value_name = "PUBLIC")]
    player_key: Option<PublicKey>,
}

#[derive(Args)]
pub struct Rewind {
    #[command(flatten)]
    ruled: Ruled,
    /// The last turn that should stand
    #[arg(long, value_name = "TURN")]
    to: u32,
}

#[derive(Args)]
pub struct End {
    #[command(flatten)]
    ruled: Ruled,
    /// A seat that wins; give it once for each
    #[arg(long, value_name = "SEAT", conflicts_with = "draw")]
    winner: Vec<String>,
    /// Nobody wins [default]
    #[arg(long)]
    draw: bool,
}

pub fn run(power: Power, now: DateTime<Utc>) -> Result<Output> {
    match power {
        Power::Extend(Extend { notice, by, until }) => {
            let by = Extension::By(TimeDelta::hours(by.unwrap_or_default().into()));
            let extension = until.map_or(by, |time| Extension::Until(time.trunc_subsecs(0)));
            notice.post(|reason| Ruling::Extend { extension, reason }, now)
        }
        Power::Pause(notice) => notice.post(|reason| Ruling::Pause { reason }, now),
        Power::Resume(notice) => notice.post(|reason| Ruling::Resume { reason }, now),
        Power::Resend(args) => mail::resend(*args, now),
        Power::Announce(args) => mail::announce(*args, now),
        Power::Force(Force { ruled, pass, bot }) => {
            let stand_in = if bot || !pass { StandIn::Bot } else { StandIn::Pass };
            ruled.make(|reason| Ruling::Force { stand_in, reason, only_if_overdue: false }, now)
        }
        Power::Replace(args) => {
            let Replace { ruled, seat, player, bot, address, zone, player_key: key } = *args;
            let replacement = Box::new(Replacement { player, bot, address, zone, key });
            ruled.make(|reason| Ruling::Replace { seat, replacement, reason }, now)
        }
        Power::Rewind(Rewind { ruled, to }) => {
            ruled.make(|reason| Ruling::Rewind { to, reason }, now)
        }
        Power::End(End { ruled, winner, draw }) => {
            let winners = if draw { Vec::new() } else { winner };
            ruled.make(|reason| Ruling::End { winners, reason }, now)
        }
    }
}

impl Notice {
    fn post(
        self,
        ruling: impl FnOnce(Option<String>) -> Ruling,
        now: DateTime<Utc>,
    ) -> Result<Output> {
        let (ruling, settings) =
            (ruling(self.reason), settings(self.game.key, &Reports::with_pictures(false), now));
        let Some(found) = host::folder_of_games(&self.game.game) else {
            let progress = host::umpire(&Ledger::open(&self.game.game)?, &ruling, &settings)?;
            return Ok(Output::lines(&progress, notice_lines(&progress.status)));
        };
        let rows = club::each(&found, &settings.key, &|ledger, key| match host::umpire(
            ledger,
            &ruling,
            &Settings { key, ..settings.clone() },
        ) {
            _ if ledger.state.outcome.is_some() => Ok(Row::skipped("The game is over.")),
            Err(Error::Usage(why)) => Ok(Row::skipped(why)),
            progress => progress.map(|progress| {
                let text = progress.status.notices.last().map(|it| it.text.clone());
                Row::new(json!(progress), text.unwrap_or_default())
            }),
        });
        let is_all_skipped =
            rows.iter().all(|(_, row)| row.exit_code == 0 && row.json["notices"].is_null());
        let remark = is_all_skipped.then(|| "No game here has a clock that this changes.".into());
        Ok(club::output(rows).remarking(remark).exiting(Output::MISUSED, is_all_skipped))
    }
}

fn notice_lines(status: &Status) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(bulletin) = status.notices.last() {
        let file = status.folder.notice_file(status.turn, bulletin.notice.number);
        lines.push(wrapped("", &bulletin.text));
        lines.push(format!("\nTell the players. The signed notice is {}", file.display()));
    }
    let game = typed(status.folder.path());
    lines.extend(status.paused.then(|| format!("To start the clock: herald umpire resume {game}")));
    lines.extend(next_steps(status));
    lines
}

impl Ruled {
    fn make(self, ruling: impl FnOnce(String) -> Ruling, now: DateTime<Utc>) -> Result<Output> {
        let ledger = Ledger::open(&self.game.game)?;
        let settings = settings(self.game.key, &self.reports, now);
        let progress = host::umpire(&ledger, &ruling(self.reason), &settings)?;
        Ok(Output::lines(&progress, progress_lines(&progress, now)))
    }
}
