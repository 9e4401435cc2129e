//! A turn's clock, and what a game does when it runs out.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

/// How much time the awaited seats have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Untimed,
    Due(DateTime<Utc>),
    /// With this much time left.
    Paused(TimeDelta),
}

impl Clock {
    pub fn deadline(self) -> Option<DateTime<Utc>> {
        if let Self::Due(deadline) = self { Some(deadline) } else { None }
    }

    pub fn time_left(self) -> Option<TimeDelta> {
        if let Self::Paused(left) = self { Some(left) } else { None }
    }

    pub fn is_paused(self) -> bool {
        self.time_left().is_some()
    }

    /// `None` unless the clock is running.
    pub fn pause(self, now: DateTime<Utc>) -> Option<Self> {
        Some(Self::Paused(TimeDelta::seconds((self.deadline()? - now).num_seconds().max(0))))
    }

    /// `None` unless the clock is paused.
    pub fn resume(self, now: DateTime<Utc>) -> Option<Self> {
        now.checked_add_signed(self.time_left()?).map(Self::Due)
    }

    /// Time added to a deadline that has passed counts from `now`. `None` if there is no deadline.
    pub fn extend(self, by: TimeDelta, now: DateTime<Utc>) -> Option<Self> {
        match self {
            Self::Untimed => None,
            Self::Due(deadline) => deadline.max(now).checked_add_signed(by).map(Self::Due),
            Self::Paused(left) => left.checked_add(&by).map(Self::Paused),
        }
    }

    /// Whether an extension made at `now` could turn `earlier` into this clock.
    pub fn extends(self, earlier: Self, now: DateTime<Utc>) -> bool {
        match (earlier, self) {
            (Self::Untimed, Self::Due(new)) => new > now,
            (Self::Due(old), Self::Due(new)) => new > old.max(now),
            (Self::Paused(old), Self::Paused(new)) => new > old,
            _ => false,
        }
    }
}

/// How a game treats a slow player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// How long before a deadline the reminder goes out. With 0 there is none.
    pub remind_minutes: u32,
    /// How long after a deadline `missed` applies.
    pub grace_minutes: u32,
    pub missed: Missed,
}

impl Policy {
    /// A reminder and a grace of a quarter of the pace each, the grace being at most 12 hours.
    pub fn for_pace(hours: u32) -> Self {
        let quarter = hours.saturating_mul(15);
        Self { remind_minutes: quarter, grace_minutes: quarter.min(12 * 60), missed: Missed::Wait }
    }

    pub fn reminder(self, deadline: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let lead = TimeDelta::minutes(self.remind_minutes.into());
        deadline.checked_sub_signed(lead).filter(|_| !lead.is_zero())
    }

    pub fn end_of_grace(self, deadline: DateTime<Utc>) -> Option<DateTime<Utc>> {
        deadline.checked_add_signed(TimeDelta::minutes(self.grace_minutes.into()))
    }
}

/// What becomes of a turn whose deadline and grace have passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Missed {
    #[default]
    Wait,
    Pass,
    Bot,
}

impl Missed {
    /// `None` if the game waits.
    pub fn stand_in(self) -> Option<StandIn> {
        match self {
            Self::Wait => None,
            Self::Pass => Some(StandIn::Pass),
            Self::Bot => Some(StandIn::Bot),
        }
    }
}

/// What is played for a seat that sent nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StandIn {
    Pass,
    /// The steady bot, under the player's own standing orders.
    Bot,
}

/// How a state refers to the last notice of the turn before, so that none can be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastNotice {
    pub number: u32,
    pub hash: String,
}
