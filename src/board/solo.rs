//! One seat of a game in its folder, played from the board.

use std::path::{Path, PathBuf};

use chrono::{SubsecRound, Utc};
use serde_json::{Value, json};

use super::data::{Board, Delivery};
use crate::engine::Bot;
use crate::host::{
    self, Error, KeySource, Ledger, OrdersFile, Result, Scope, Settings, Terms, scenarios,
};
use crate::page::listed;
use crate::referee::Audience;

/// It keeps nothing of the game but its path, so other commands may move it on meanwhile.
pub struct Solo {
    pub folder: PathBuf,
    pub seat: String,
    key: KeySource,
}

/// What a player chooses for a new game against bots.
pub struct Against<'a> {
    /// By default, the first.
    pub seat: Option<&'a str>,
    pub bot: Bot,
    pub player_count: Option<usize>,
}

impl Solo {
    /// Starts a game in which bots hold every other seat.
    pub fn start(
        scenario: &str,
        folder: PathBuf,
        against: &Against<'_>,
        key: KeySource,
    ) -> Result<Self> {
        let seats = host::founders(&scenarios::load(scenario)?, against.player_count)?;
        let own = against.seat.map_or(Ok(0), |seat| host::seat_among(&seats, seat))?;
        let bots = seats.iter().filter(|&seat| *seat != seats[own]);
        let terms = Terms {
            folder,
            player_count: against.player_count,
            bots: bots.map(|seat| (seat.clone(), against.bot)).collect(),
            ..Terms::default()
        };
        let solo = Self { folder: terms.folder.clone(), seat: seats[own].clone(), key };
        host::start(scenario, &terms, &solo.settings()).map(|_| solo)
    }

    /// With no `seat`, takes the only one that is a person's.
    pub fn resume(folder: &Path, seat: Option<&str>, key: KeySource) -> Result<Self> {
        let ledger = Ledger::open(folder)?;
        ledger.require_umpire("herald play")?;
        let people = Vec::from_iter(ledger.state.people().cloned());
        let seat = match (seat, &people[..]) {
            (_, []) => {
                let cause = "Bots hold every seat. To watch them: herald board GAME --out FILE";
                return Err(Error::Usage(cause.into()));
            }
            (Some(seat), _) => &people[host::seat_among(&people, seat)?],
            (None, [seat]) => seat,
            (None, _) => {
                return Err(Error::Usage(format!(
                    "People hold {}, and a board shows one seat's secrets. Say which is yours with \
                     --as SEAT, or name a scenario to play against bots.",
                    listed(&people, "and")
                )));
            }
        };
        let solo = Self { folder: ledger.folder.path().into(), seat: seat.clone(), key };
        ledger.require_keeper(&solo.key).map(|_| solo)
    }

    pub(super) fn page(&self) -> Result<String> {
        let ledger = Ledger::open(&self.folder)?;
        let keeper = ledger.require_keeper(&self.key)?;
        let board = Board::new(&ledger, Audience::Seat(&self.seat, &keeper), Scope::Unread)?;
        Ok(board.delivering(Delivery::Server).page())
    }

    /// The verdict on a form, as `check --json` has it. With `play`, one that is accepted is played.
    pub(super) fn judge(&self, form: &[u8], play: bool) -> Result<Value> {
        let (ledger, file) =
            (Ledger::open(&self.folder)?, OrdersFile::new("the board's orders", form));
        let checked = host::check(&ledger, &file, &self.key)?;
        if checked.understood.as_ref().is_some_and(|orders| orders.seat != self.seat) {
            return Err(Error::Usage(format!("This board gives orders for {} only.", self.seat)));
        }
        let mut verdict = json!(checked);
        if play && checked.accepted {
            let progress = host::turn(&ledger, &[file], &self.settings())?;
            verdict["held"] = (!progress.held.is_empty()).into();
        }
        Ok(verdict)
    }

    /// The board has the map, so the folder's reports go without.
    fn settings(&self) -> Settings {
        let now = Utc::now().trunc_subsecs(0);
        Settings::new(self.key.clone(), false, now)
    }
}
