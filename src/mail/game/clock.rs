//! Whether to believe the clock. A wrong one would force turns, and sign deadlines for good.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use crate::mail::event::Kind;
use crate::mail::notes::Note;
use crate::referee::when;

/// How far the clock may be behind a time that is known to have come.
const BEHIND: TimeDelta = TimeDelta::days(1);
/// How far it may be ahead of one.
const AHEAD: TimeDelta = TimeDelta::days(180);
/// A clock that has jumped is believed once it has run for this long.
const PROBATION: TimeDelta = TimeDelta::days(1);

impl GameMail {
    /// Believes the clock, or else goes by the last time that was believed.
    pub fn set_clock(&mut self) {
        let now = self.now();
        let has_run = |since: &DateTime<Utc>| (PROBATION..=AHEAD).contains(&(now - *since));
        if self.status.over {
        } else if self.is_believable(now) {
            self.believe(now);
        } else if let Some(since) = self.journal.doubted.filter(has_run) {
            // Nobody was chased while the clock was in doubt, so everyone's time starts from then.
            let reports = self.journal.seats.values_mut().filter_map(|seat| seat.told.as_mut());
            reports.for_each(|(_, told)| *told = since);
            self.believe(now);
        } else {
            self.doubted_time = Some(now);
            self.settings.now = self.journal.last_run.unwrap_or_default().max(self.state().made);
        }
    }

    /// When a mail arrived, if that can be believed. It is then the best guess at a doubted clock.
    pub fn arrival(&mut self, arrived: DateTime<Utc>) -> DateTime<Utc> {
        if self.doubted_time.is_some() && self.is_believable(arrived) {
            self.settings.now = self.now().max(arrived);
        }
        arrived.min(self.now())
    }

    fn is_believable(&self, time: DateTime<Utc>) -> bool {
        let notices = self.status.notices.iter().map(|bulletin| bulletin.notice.made);
        let mut known = notices.chain([self.state().made]).chain(self.journal.last_run);
        known.any(|known| (-BEHIND..=AHEAD).contains(&(time - known)))
    }

    /// It is noted once a day, so that an idle run seldom writes.
    fn believe(&mut self, now: DateTime<Utc>) {
        self.journal.doubted = None;
        if self.journal.last_run.is_none_or(|last| (now - last).abs() >= TimeDelta::days(1)) {
            self.journal.last_run = Some(now);
        }
    }

    pub fn report_doubt(&mut self) {
        let Some(now) = self.doubted_time else { return };
        let text = format!(
            "The clock says {}, but the game was last seen on {}. Herald goes by that, and enforces \
             no deadline, until the clock is put right or has run for a day.",
            when(now),
            when(self.now())
        );
        self.log(Kind::Warning, None, &text);
        if self.journal.doubted.is_none_or(|since| (now - since).abs() > PROBATION) {
            self.journal.doubted = Some(now);
            self.tell_umpire(Note::alert(None, &text));
        }
    }
}
