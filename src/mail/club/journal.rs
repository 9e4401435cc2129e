//! All that the club remembers and that is no one game's, as one sealed file.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::mail::absence::Absence;
use crate::mail::deed::Deed;
use crate::mail::journal::{Allowance, Delay, Digest, MAILS_REMEMBERED, Recent};
use crate::page::Page;
use crate::referee::Zone;
use crate::report::Mailbox;

const STRANGERS_REMEMBERED: usize = 20_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubJournal {
    /// As in a game's journal.
    pub received: Recent<MAILS_REMEMBERED>,
    pub places: Recent<MAILS_REMEMBERED>,
    pub unmarked: bool,
    pub serial: u32,
    pub outbox: Vec<ClubPost>,
    pub digest: Digest,
    /// The address that a game sends from, for want of one in the settings.
    pub from: Option<Mailbox>,
    /// Hashes of the addresses that have had their one mail, and may never have answered it.
    pub written_to: Recent<STRANGERS_REMEMBERED>,
    /// The day's first mails to such addresses.
    pub strangers: Allowance,
    /// By address, in lower case.
    pub members: BTreeMap<String, Member>,
    pub questions: Vec<Question>,
    /// In the order in which they asked.
    pub standbys: Vec<Standby>,
    /// Who is to watch each open game, once it starts.
    pub early_watchers: Vec<(String, Mailbox)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ClubPost {
    /// With nobody named, it is for the umpire.
    pub to: Option<Mailbox>,
    /// What its Message-ID and its reference are made from.
    pub number: u32,
    pub date: DateTime<Utc>,
    pub page: Page,
    pub delay: Option<Delay>,
}

/// Somebody who has shown that an address is theirs, or whom the umpire has vouched for.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub answers: Allowance,
    pub absences: Vec<Absence>,
    pub zone: Option<Zone>,
}

/// What a `confirm` from this address, in reply to the mail of this number, will do.
#[derive(Clone, Serialize, Deserialize)]
pub struct Question {
    pub to: String,
    pub number: u32,
    pub asked: DateTime<Utc>,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Standby {
    pub address: Mailbox,
    /// Each seat that has been offered, as a game's id and a seat, and when.
    pub offers: Vec<(String, DateTime<Utc>)>,
}
