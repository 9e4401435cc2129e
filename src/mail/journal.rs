//! All that a game's mail remembers from run to run. It is kept as one sealed file, so it changes
//! whole or not at all, and its name and size say nothing of what is in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::absence::Absence;
use super::reading::Request;
use crate::host::{Error, Ledger};
use crate::page::{Block, Page};
use crate::record::{Code, Key, Label, State};
use crate::referee::Destination;
use crate::report::Mailbox;
use crate::store::MailFolder;

/// How many mails are recognised if they come again. Older orders are refused as stale anyway.
pub const MAILS_REMEMBERED: usize = 400;
const PRESS_REMEMBERED: usize = 20;
/// The digits of a hash that are kept of it.
pub const DIGITS: usize = 16;
const DIGEST_LINES: usize = 100;
const DIGEST_LINE_LENGTH: usize = 600;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// The newest turn whose reports have been queued.
    pub reported: Option<u32>,
    /// How many of that turn's notices have been queued.
    pub announced: usize,
    /// The mails that have been dealt with.
    pub received: Recent<MAILS_REMEMBERED>,
    /// The mailbox's own names for those, and for mail that is no game's.
    pub places: Recent<MAILS_REMEMBERED>,
    /// Whether some of those were left unmarked in the mailbox.
    pub unmarked: bool,
    /// What has yet to be sent, in order.
    pub outbox: Vec<QueuedMail>,
    /// How many mails have ever been queued.
    pub serial: u64,
    pub seats: BTreeMap<String, Correspondent>,
    pub alerts: Allowance,
    /// What the umpire has been told, and need not be told again.
    pub alerted: Recent<MAILS_REMEMBERED>,
    pub digest: Digest,
    /// The newest turn that has been looked at for what it does to a seat.
    pub reviewed: Option<u32>,
    /// A recent time at which the clock was believed.
    pub last_run: Option<DateTime<Utc>>,
    /// The first time, since then, that was too far off to believe.
    pub doubted: Option<DateTime<Utc>>,
    /// The newest turn that a player's mail has shown, if the folder lacked it.
    pub later_turn: Option<u32>,
    /// The umpire has said that the folder is right, whatever shows turns up to this one.
    pub overruled_turn: Option<u32>,
    /// Who is sent the spectators' reports.
    pub watchers: Vec<Mailbox>,
    /// The seats that have agreed to the draw that is on offer.
    pub draw: BTreeSet<String>,
    /// The seats that bots hold because their players resigned or dropped out.
    pub abandoned: BTreeSet<String>,
    /// The turn to which the folder was last restored, and whether the players have been told.
    pub restored: Option<(u32, bool)>,
}

impl Journal {
    /// The game's journal, and its sealed text if it has been stored. To read it needs no lock.
    pub fn load(ledger: &Ledger, key: &Key) -> Result<(Self, Option<String>), Error> {
        let Some(sealed) = MailFolder::journal(&ledger.folder)? else {
            return Ok(Default::default());
        };
        let journal = key.address_key(&ledger.state.id).open(Self::label(&ledger.state), &sealed);
        let journal = journal.ok_or_else(|| {
            Error::File(format!(
                "{} is damaged. Restore it, or remove it to start again from the newest reports.",
                MailFolder::journal_file(&ledger.folder).display()
            ))
        })?;
        Ok((journal, Some(sealed.trim().into())))
    }

    /// Under the address key, the journal stays sealed when the game's secret is revealed.
    pub fn label(state: &State) -> Label<'_> {
        Label { turn: 0, ..state.label("umpire", "mail") }
    }

    /// Whether a mail that shows `turn` means that a folder which ends with `newest` is an old one.
    pub fn lacks(&self, turn: u32, newest: u32) -> bool {
        turn > newest && Some(turn) > self.overruled_turn
    }

    pub fn seat(&mut self, seat: &str) -> &mut Correspondent {
        self.seats.entry(seat.into()).or_default()
    }
}

/// A mail that waits to be sent.
#[derive(Clone, Serialize, Deserialize)]
pub struct QueuedMail {
    pub to: Recipient,
    /// What its Message-ID is made from.
    pub id: String,
    pub date: DateTime<Utc>,
    pub contents: Contents,
    /// Whether a log must not tell of it, since that would show who writes to whom.
    #[serde(default)]
    pub is_private: bool,
    #[serde(default)]
    pub delay: Option<Delay>,
}

/// The attempts at a mail that has not been taken.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Delay {
    pub first: DateTime<Utc>,
    pub last: DateTime<Utc>,
    /// How often a server has turned it down.
    pub refusals: u32,
    /// Whether it has waited for so long that the umpire has been told.
    pub is_stuck: bool,
}

impl Delay {
    /// When a mail has waited for this long, the umpire is told, and later mail may pass it.
    pub const PATIENCE: TimeDelta = TimeDelta::days(1);

    pub fn starting(now: DateTime<Utc>) -> Self {
        Self { first: now, last: now, refusals: 0, is_stuck: false }
    }

    /// Twice at the next run, and then after a pause that doubles from five minutes to an hour.
    pub fn next_attempt(self) -> DateTime<Utc> {
        let minutes = self.refusals.checked_sub(3).map_or(0, |times| (5 << times.min(4)).min(60));
        self.last.checked_add_signed(TimeDelta::minutes(minutes)).unwrap_or(self.last)
    }
}

/// What the umpire is told once a day.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Digest {
    pub lines: Vec<String>,
    /// How many more there were than it holds.
    pub more: u32,
    pub last_sent: Option<DateTime<Utc>>,
}

impl Digest {
    pub fn add(&mut self, line: &str) {
        match self.lines.len() < DIGEST_LINES {
            true => self.lines.push(format!("{line:.DIGEST_LINE_LENGTH$}")),
            false => self.more = self.more.saturating_add(1),
        }
    }

    /// When it should next go, if it has anything in it.
    pub fn due(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let recent = self.last_sent.filter(|&last| (now - last).abs() < TimeDelta::days(1));
        (!self.lines.is_empty()).then(|| recent.map_or(now, |last| last + TimeDelta::days(1)))
    }

    /// All of it, if it is due.
    pub fn take(&mut self, now: DateTime<Utc>) -> Option<Self> {
        let empty = Self { last_sent: Some(now), ..Self::default() };
        (self.due(now) == Some(now)).then(|| std::mem::replace(self, empty))
    }
}

/// As a public log may name it.
impl fmt::Display for QueuedMail {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.contents.turn(), &self.to) {
            (Some(turn), _) => write!(formatter, "the report of turn {turn}"),
            _ if matches!(self.contents, Contents::PublicReport { .. }) => {
                formatter.write_str("the spectators' report")
            }
            (None, Recipient::Seat(_)) => formatter.write_str("a note"),
            (None, Recipient::Elsewhere(_) | Recipient::Watcher(_)) => {
                formatter.write_str("a note to a second address")
            }
            (None, Recipient::Umpire) => formatter.write_str("a note to the umpire"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipient {
    /// Whatever address the seat has when the mail leaves.
    Seat(String),
    /// An address from which a seat's code came. It is sent no secret.
    Elsewhere(Mailbox),
    Watcher(Mailbox),
    Umpire,
}

impl Recipient {
    pub fn seat(&self) -> Option<&str> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Contents {
    /// It is made from the states when it leaves. `receipt` goes near its top.
    Report { turn: u32, receipt: Vec<Block> },
    /// The spectators', which goes to an address and not to a seat.
    PublicReport { turn: u32 },
    /// `form` is what the reply button opens with, and `notice` the turn and number of one that is
    /// attached.
    Note { page: Page, form: Option<String>, notice: Option<(u32, u32)> },
}

impl Contents {
    /// Of a report.
    pub fn turn(&self) -> Option<u32> {
        if let Self::Report { turn, .. } = self { Some(*turn) } else { None }
    }
}

/// What is known of the mail to and from one seat.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Correspondent {
    /// The newest turn whose report has left, and when it first did.
    pub told: Option<(u32, DateTime<Utc>)>,
    /// Why the last mail did not arrive, if it did not.
    pub trouble: Option<String>,
    /// Whether mail with the seat's current code has come back, and nothing has been heard since.
    pub is_unreached: bool,
    pub chased: Option<Chase>,
    /// How many of the seat's codes were retired when its player was last replaced.
    pub retired_codes: u32,
    /// The other addresses that the player has confirmed, in lower case.
    pub aliases: Vec<String>,
    /// What came from other addresses, which the player has been asked about.
    pub new_addresses: Vec<NewAddress>,
    pub unconfirmed: Option<Unconfirmed>,
    pub mended: Option<MendedOrders>,
    /// The code of the turn in which a mended list was last offered.
    pub was_offered: Option<Code>,
    pub last_orders: Option<LastOrders>,
    /// The Message-ID of the mail that asked whether the seat means to resign.
    pub resigning: Option<String>,
    /// Answers to mail that proved its sender. The rest are counted apart, so that a forger cannot
    /// use these up.
    pub answers: Allowance,
    pub unproven_answers: Allowance,
    /// A hash of the seat's last mail, and how often in a row that has come.
    pub repeats: (String, u32),
    /// The Message-IDs of press to this seat, by which a reply that quotes nothing is known.
    pub press_received: Recent<PRESS_REMEMBERED>,
    /// Hashes of the press that came with held orders, which a correction is likely to repeat.
    pub press_sent: Recent<PRESS_REMEMBERED>,
    /// An address or a zone that the player has changed. Each turn that mail makes records it.
    pub destination: Option<Destination>,
    pub absences: Vec<Absence>,
    pub misses: Misses,
}

/// The turns that a player has missed in a row.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Misses {
    pub count: u32,
    /// The turn of the last, and when it was counted.
    pub last: Option<(u32, DateTime<Utc>)>,
    /// Whether the player has been told that one more will cost the seat.
    pub is_warned: bool,
}

/// An address that sent a seat's code, and is not known to be the player's.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewAddress {
    pub address: String,
    /// The Message-IDs of the mails that asked about it.
    pub questions: Vec<String>,
    /// What it asked for, and when each was written.
    pub requests: Vec<(Request, Option<DateTime<Utc>>)>,
}

/// The newest orders that came with a code, whatever became of them.
#[derive(Clone, Serialize, Deserialize)]
pub struct LastOrders {
    pub code: Code,
    /// By the sender's clock.
    pub written: Option<DateTime<Utc>>,
    /// If they were refused, the orders that had no fault.
    pub sound: Vec<String>,
    /// How many had one.
    pub faulty: usize,
    /// Whether press was kept back with them.
    pub had_press: bool,
}

/// Orders with a grave warning, which wait for `confirm`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unconfirmed {
    /// They lapse with it.
    pub code: Code,
    pub text: String,
    /// The part of the mail that they were read from.
    pub source: String,
    /// Of the mail that held them.
    pub minute: Option<String>,
}

/// A refused list as Herald would mend it. No deadline ever plays it.
#[derive(Clone, Serialize, Deserialize)]
pub struct MendedOrders {
    /// The Message-ID of the refusal that showed it.
    pub question: String,
    /// Whether no other list has been offered in this turn, so that any `confirm` means this one.
    pub is_alone: bool,
    pub orders: Unconfirmed,
}

/// How far one deadline has been pursued.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Chase {
    pub turn: u32,
    pub deadline: DateTime<Utc>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    Reminder,
    Grace,
    Missed,
}

/// The last `N` hashes that were noted.
#[derive(Default, Serialize, Deserialize)]
pub struct Recent<const N: usize>(Vec<String>);

impl<const N: usize> Recent<N> {
    pub fn has(&self, hash: &str) -> bool {
        self.0.contains(&format!("{hash:.DIGITS$}"))
    }

    /// Says whether the hash is new.
    pub fn note(&mut self, hash: &str) -> bool {
        let is_new = !self.has(hash);
        self.0.extend(is_new.then(|| format!("{hash:.DIGITS$}")));
        self.0.drain(..self.0.len().saturating_sub(N));
        is_new
    }

    pub fn iter(&self) -> impl Iterator<Item = &String> {
        self.0.iter()
    }

    /// Whether some may have been forgotten.
    pub fn is_full(&self) -> bool {
        self.0.len() >= N
    }
}

/// A day's count of mails, which ends a loop with a program that answers every one.
#[derive(Default, Serialize, Deserialize)]
pub struct Allowance {
    day: NaiveDate,
    used: u32,
}

impl Allowance {
    pub const DAILY: u32 = 20;

    /// Takes one, and gives how many are left. `None` if there was none to take.
    pub fn take(&mut self, now: DateTime<Utc>) -> Option<u32> {
        self.take_of(Self::DAILY, now)
    }

    pub fn take_of(&mut self, daily: u32, now: DateTime<Utc>) -> Option<u32> {
        if self.day != now.date_naive() {
            *self = Self { day: now.date_naive(), used: 0 };
        }
        let left = daily.checked_sub(self.used)?.checked_sub(1)?;
        self.used += 1;
        Some(left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_hash_is_forgotten() {
        let mut recent = Recent::<2>::default();
        ["a", "b", "c"].into_iter().for_each(|hash| assert!(recent.note(hash)));
        assert_eq!(["a", "b", "c"].map(|hash| recent.has(hash)), [false, true, true]);
    }
}
