//! A turn's notices: reading them from its folder, and writing the next.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;

use crate::host::{Error, Result};
use crate::record::{Clock, Failure, Notice, NoticeKind, Notices, Signed, SignedNotice};
use crate::referee::{Zone, announce, when};
use crate::store::{self, Folder};

/// How much more time a turn gets.
#[derive(Clone, Copy, Debug)]
pub enum Extension {
    By(TimeDelta),
    Until(DateTime<Utc>),
}

/// A notice, as the players should be told of it.
#[derive(Debug, Serialize)]
pub struct Bulletin {
    /// The notice's hash, which never changes.
    pub id: String,
    /// With times in UTC.
    pub text: String,
    #[serde(flatten)]
    pub notice: Notice,
}

impl Bulletin {
    pub(in crate::host) fn of(notice: &SignedNotice) -> Self {
        Self { id: notice.hash().into(), text: announce(notice, None), notice: (**notice).clone() }
    }

    /// The text for a reader in `zone`.
    pub fn text_in(&self, zone: Option<&Zone>) -> String {
        announce(&self.notice, zone)
    }
}

/// The notices that amend `state`. The folder around a loose state may hold another's.
pub(in crate::host) fn filed(folder: &Folder, state: &Signed) -> Result<Notices> {
    let mut notices = Notices::default();
    for number in folder.notices(state.turn)? {
        let notice = read(folder, state.turn, number)?;
        if notice.state == state.hash() {
            notices.add(state, notice)?;
        }
    }
    Ok(notices)
}

pub(in crate::host) fn read(folder: &Folder, turn: u32, number: u32) -> Result<SignedNotice> {
    let path = folder.notice_file(turn, number);
    Ok(SignedNotice::read(store::read(&path)?).map_err(|failure| {
        Failure::new(turn, failure.field, format!("{} ({})", failure.cause, path.display()))
    })?)
}

/// A change to the clock.
#[derive(Clone, Copy)]
pub(in crate::host) enum Adjustment {
    Extend(Extension),
    Pause,
    Resume,
}

impl Adjustment {
    /// The kind of notice that this takes, and the clock that it leaves.
    pub fn apply(self, clock: Clock, now: DateTime<Utc>) -> Result<(NoticeKind, Clock)> {
        let (kind, adjusted) = match self {
            Self::Pause => (NoticeKind::Pause, clock.pause(now)),
            Self::Resume => (NoticeKind::Resume, clock.resume(now)),
            Self::Extend(extension) => {
                let extended = match extension {
                    Extension::By(time) => clock.extend(time, now),
                    Extension::Until(time) => Some(Clock::Due(time)),
                };
                (NoticeKind::Extend, extended.filter(|extended| extended.extends(clock, now)))
            }
        };
        Ok((kind, adjusted.ok_or_else(|| Error::Usage(self.objection(clock, now)))?))
    }

    fn objection(self, clock: Clock, now: DateTime<Utc>) -> String {
        match (self, clock) {
            (Self::Resume, _) => "The game is not paused, so there is nothing to resume.".into(),
            (Self::Pause, Clock::Paused(_)) => {
                "The game is paused already. End the pause with herald umpire resume.".into()
            }
            (Self::Extend(_), Clock::Paused(_)) => {
                "A paused game has no deadline. Add time with --by, or resume it first.".into()
            }
            (Self::Pause | Self::Extend(Extension::By(_)), Clock::Untimed) => {
                "This turn has no deadline. Give it one with herald umpire extend --until.".into()
            }
            _ => {
                let earliest = clock.deadline().map_or(now, |deadline| deadline.max(now));
                format!("That would give no more time. Name a time after {}.", when(earliest))
            }
        }
    }
}
