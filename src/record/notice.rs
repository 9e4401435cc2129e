//! Notices: signed changes to a turn's clock. They make no turn, and touch no seed or code.

use std::ops::Deref;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::{self, Envelope, Signature};
use super::{Clock, Failure, Format, Key, LastNotice, Signed, State};

const NOUN: &str = "notice";

/// The fields of a notice's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub format: Format,
    pub game: String,
    pub turn: u32,
    /// The hash of the state whose clock it changes.
    pub state: String,
    /// Counts from 1 in each turn.
    #[serde(rename = "notice")]
    pub number: u32,
    pub kind: NoticeKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    pub made: DateTime<Utc>,
    /// The deadline from now on, unless the clock is paused.
    pub deadline: Option<DateTime<Utc>>,
    /// What a paused clock has left.
    pub seconds_left: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NoticeKind {
    Extend,
    Pause,
    Resume,
}

impl Notice {
    /// The clock as this notice leaves it.
    pub fn clock(&self) -> Clock {
        match (self.deadline, self.seconds_left.and_then(TimeDelta::try_seconds)) {
            (Some(deadline), None) => Clock::Due(deadline),
            (None, Some(left)) => Clock::Paused(left),
            _ => Clock::Untimed,
        }
    }
}

/// A notice with a sound signature. [`Notices::add`] says whether it belongs to a state.
#[derive(Clone, Debug)]
pub struct SignedNotice {
    notice: Notice,
    hash: String,
    signature: Signature,
    file: Vec<u8>,
}

impl SignedNotice {
    pub fn sign(notice: &Notice, keeper: &str, key: &Key) -> Result<Self, Failure> {
        Self::read(envelope::sign(NOUN, notice, keeper, key))
    }

    pub fn read(file: Vec<u8>) -> Result<Self, Failure> {
        Self::open(envelope::parse(NOUN, &file)?, file)
    }

    pub(super) fn open(document: Value, file: Vec<u8>) -> Result<Self, Failure> {
        let Envelope { contents, hash, signature } = envelope::open(NOUN, document)
            .map_err(|failure| Failure { field: format!("notice.{}", failure.field), ..failure })?;
        Ok(Self { notice: contents, hash, signature, file })
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// Whether the umpire of `game` signed it.
    pub fn is_of(&self, game: &State) -> bool {
        let keeper = game.keepers.get(&self.signature.by).filter(|_| !game.has_two_keepers());
        keeper.is_some_and(|keeper| keeper.key == self.signature.key)
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }
}

impl Deref for SignedNotice {
    type Target = Notice;

    fn deref(&self) -> &Notice {
        &self.notice
    }
}

/// One state's notices, each of which follows from the one before it, if that is among them.
#[derive(Clone, Debug, Default)]
pub struct Notices(Vec<SignedNotice>);

impl Notices {
    pub fn clock(&self, state: &Signed) -> Clock {
        self.last().map_or(state.clock(), |notice| notice.clock())
    }

    pub fn next_number(&self) -> u32 {
        self.last().map_or(1, |notice| notice.number.saturating_add(1))
    }

    pub fn reference(&self) -> Option<LastNotice> {
        self.last().map(|notice| LastNotice { number: notice.number, hash: notice.hash.clone() })
    }

    pub fn add(&mut self, state: &Signed, notice: SignedNotice) -> Result<(), Failure> {
        let (clock, number) = (self.clock(state), self.next_number());
        let follows = match notice.kind {
            _ if notice.number > number => true,
            NoticeKind::Extend => notice.clock().extends(clock, notice.made),
            NoticeKind::Pause => clock.pause(notice.made) == Some(notice.clock()),
            NoticeKind::Resume => clock.resume(notice.made) == Some(notice.clock()),
        };
        let rules = [
            (
                notice.turn == state.turn && notice.state == state.hash(),
                "state",
                "a fork: it amends another state than the one given",
            ),
            (notice.is_of(state), "signature.key", "the signer is not the umpire of this game"),
            (notice.number >= number, "notice", "a fork: two notices have this number"),
            (state.outcome.is_none(), "turn", "the game was already over"),
            (follows, "deadline", "it does not follow from the clock as it stood"),
        ];
        if let Some((_, field, cause)) = rules.into_iter().find(|&(holds, ..)| !holds) {
            let cause = format!("{cause} (notice {})", notice.number);
            return Err(Failure::new(notice.turn, format!("notice.{field}"), cause));
        }
        self.0.push(notice);
        Ok(())
    }
}

impl Deref for Notices {
    type Target = [SignedNotice];

    fn deref(&self) -> &[SignedNotice] {
        &self.0
    }
}
