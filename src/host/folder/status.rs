//! How a game stands.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::ledger::Ledger;
use super::notices::{self, Bulletin};
use super::papers;
use crate::host::Result;
use crate::host::games::referee_of;
use crate::record::{Missed, Signed};
use crate::referee::Referee;
use crate::store::Folder;

/// How a game stands. All of it is public.
#[derive(Debug, Serialize)]
pub struct Status {
    pub game: String,
    pub rules: String,
    pub turn: u32,
    pub progress: String,
    /// The seats whose orders have yet to come.
    pub awaiting: Vec<String>,
    /// The seats whose orders are held for the next turn.
    pub received: Vec<String>,
    /// What each awaited seat must do.
    pub tasks: BTreeMap<String, String>,
    /// As the notices leave it. There is none during a pause.
    pub deadline: Option<DateTime<Utc>>,
    pub paused: bool,
    /// When the awaited seats should be reminded.
    pub remind_at: Option<DateTime<Utc>>,
    /// When the grace after the deadline runs out, and `missed` applies.
    pub grace_until: Option<DateTime<Utc>>,
    pub missed: Missed,
    /// Whether a late seat is counted absent, whatever the game does about other turns.
    pub roll_call: bool,
    /// The seats that a latecomer could be given.
    pub vacant: Vec<String>,
    /// This turn's, oldest first.
    pub notices: Vec<Bulletin>,
    pub over: bool,
    pub winners: Vec<String>,
    pub hash: String,
    pub fingerprint: String,
    /// Every keeper's fingerprint.
    pub keepers: BTreeMap<String, String>,
    /// The keepers of a finished game whose secrets are still to be opened.
    pub unopened: Vec<String>,
    #[serde(skip)]
    pub folder: Folder,
}

impl Status {
    pub(in crate::host) fn of(referee: &Referee, folder: &Folder, state: &Signed) -> Result<Self> {
        let position = referee.position(state)?;
        let mut received = Vec::new();
        for seat in referee.seats() {
            received.extend(folder.held(state.next_turn(), seat)?.map(|_| seat.clone()));
        }
        let awaiting = state.awaiting.iter().filter(|seat| !received.contains(seat));
        // A bot answers only when the people have.
        let (bots, people): (Vec<_>, Vec<_>) =
            awaiting.cloned().partition(|seat| state.bot(seat).is_some());
        let awaiting = if people.is_empty() { bots } else { people };
        let task = |seat: &String| (seat.clone(), referee.task(state, position.as_ref(), seat));
        let (notices, policy) = (notices::filed(folder, state)?, state.policy());
        let clock = notices.clock(state);
        Ok(Self {
            game: state.game.clone(),
            rules: state.rules.clone(),
            turn: state.turn,
            progress: position.progress(),
            tasks: awaiting.iter().map(task).collect(),
            awaiting,
            received,
            deadline: clock.deadline(),
            paused: clock.is_paused(),
            remind_at: clock.deadline().and_then(|deadline| policy.reminder(deadline)),
            grace_until: clock.deadline().and_then(|deadline| policy.end_of_grace(deadline)),
            missed: policy.missed,
            roll_call: state.roll_call_hours.is_some(),
            vacant: state.vacant.clone(),
            notices: notices.iter().map(Bulletin::of).collect(),
            over: state.outcome.is_some(),
            winners: state.outcome.clone().map(|ending| ending.winners).unwrap_or_default(),
            hash: state.hash().into(),
            fingerprint: state.signer().fingerprint(),
            keepers: state.fingerprints(),
            unopened: state.unopened().cloned().collect(),
            folder: folder.clone(),
        })
    }

    /// Where a seat's form for the next turn is filed.
    pub fn form(&self, seat: &str) -> PathBuf {
        self.folder.private(self.turn, seat).join(papers::FORM)
    }

    pub fn has_umpire(&self) -> bool {
        self.keepers.len() == 1
    }

    /// Where the text of a seat's newest report is filed, or of the spectators'.
    pub fn report(&self, seat: Option<&str>) -> PathBuf {
        let private = seat.map(|seat| self.folder.private(self.turn, seat));
        private.unwrap_or_else(|| self.folder.turn(self.turn)).join(papers::TEXT)
    }

    /// Where a seat's newest report is filed, as a mail.
    pub fn mail(&self, seat: &str) -> PathBuf {
        self.folder.private(self.turn, seat).join(papers::MAIL)
    }
}

pub fn status(ledger: &Ledger) -> Result<Status> {
    Status::of(&referee_of(&ledger.state)?, &ledger.folder, &ledger.state)
}
