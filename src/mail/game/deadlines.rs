//! A reminder, then grace, then the game's policy: each once for each deadline.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use super::sorting::Sender;
use crate::host::{self, Extension, Result, Ruling};
use crate::mail::absence::Absence;
use crate::mail::event::Kind;
use crate::mail::journal::{Chase, Stage};
use crate::mail::notes::{Note, Timing};
use crate::page::listed;
use crate::record::StandIn;

/// The least time that a player has after a report leaves, in a game with no regular pace.
const LEAST_NOTICE: TimeDelta = TimeDelta::days(1);

/// The next thing that the clock calls for.
enum Step {
    /// The deadline waits until then for this seat, whose player is away.
    Wait(String, Absence, DateTime<Utc>),
    CountMiss(String),
    Force(StandIn),
    Confirm(String),
    Remind(String, Chase),
}

impl GameMail {
    /// Takes each step that is due, and makes at most one turn. Read the mail first.
    pub fn chase(&mut self) -> Result<()> {
        let turn = self.state().turn;
        while let Some(step) = self.next_step().filter(|_| self.state().turn == turn) {
            match step {
                Step::Wait(seat, absence, until) => return self.wait_for(&seat, absence, until),
                Step::Force(stand_in) => return self.force(stand_in),
                Step::Confirm(seat) => {
                    return self.confirm_orders(&Sender::at_home(&seat), Timing::Unconfirmed);
                }
                Step::CountMiss(seat) => self.count_miss(&seat)?,
                Step::Remind(seat, chase) => {
                    self.journal.seat(&seat).chased = Some(chase);
                    self.remind(&seat, chase.stage)?;
                }
            }
        }
        Ok(())
    }

    /// The earliest time at which a step could be due, if nobody writes.
    pub fn next_chase(&self) -> Option<DateTime<Utc>> {
        let deadline = self.status.deadline?;
        if self.next_step().is_some() {
            return Some(self.now());
        }
        let own =
            self.status.awaiting.iter().filter_map(|seat| self.journal.seats.get(seat)).flat_map(
                |it| {
                    let told = it.told.and_then(|(_, told)| told.checked_add_signed(self.notice()));
                    let absences = it.absences.iter().map(|absence| absence.from);
                    absences.chain(told).chain(self.next_miss(it.misses))
                },
            );
        let times =
            own.chain([deadline]).chain(self.status.remind_at).chain(self.status.grace_until);
        times.filter(|&time| time > self.now()).min()
    }

    fn next_step(&self) -> Option<Step> {
        let is_running = self.doubted_time.is_none() && !self.is_stopped();
        let deadline = self.status.deadline.filter(|_| is_running)?;
        let (turn, late) = (self.state().turn, &self.status.awaiting);
        let has_missed = |seat: &String| {
            self.stage(seat, deadline) == Some(Stage::Missed) && self.unconfirmed(seat).is_none()
        };
        if let Some(wait) = late.iter().find_map(|seat| self.absence(seat, deadline)) {
            return Some(wait);
        }
        if let Some(seat) =
            late.iter().find(|seat| has_missed(seat) && self.is_miss_uncounted(seat))
        {
            return Some(Step::CountMiss(seat.clone()));
        }
        if let Some(stand_in) =
            self.status.missed.stand_in().filter(|_| late.iter().all(has_missed))
        {
            return Some(Step::Force(stand_in));
        }
        late.iter().find_map(|seat| {
            let stage = self.stage(seat, deadline)?;
            if stage > Stage::Reminder && self.unconfirmed(seat).is_some() {
                return Some(Step::Confirm(seat.clone()));
            }
            let chased = self.journal.seats.get(seat)?.chased;
            let same = chased.filter(|it| (it.turn, it.deadline) == (turn, deadline));
            let step = Step::Remind(seat.clone(), Chase { turn, deadline, stage });
            same.is_none_or(|chase| chase.stage < stage).then_some(step)
        })
    }

    /// The least time that a player has after a report leaves, or after coming home.
    fn notice(&self) -> TimeDelta {
        self.state().pace().map_or(LEAST_NOTICE, |pace| pace / 2)
    }

    fn absence(&self, seat: &str, deadline: DateTime<Utc>) -> Option<Step> {
        let due = deadline.max(self.now());
        self.journal.seats.get(seat)?.absences.iter().find_map(|&absence| {
            let back = absence.until.checked_add_signed(self.notice())?;
            (absence.from..back).contains(&due).then(|| Step::Wait(seat.into(), absence, back))
        })
    }

    fn wait_for(&mut self, seat: &str, absence: Absence, until: DateTime<Utc>) -> Result<()> {
        let reason = Some(format!("the player of {seat} is away {}", absence.dates(self.now())));
        self.rule(&Ruling::Extend { extension: Extension::Until(until), reason })?;
        self.log(Kind::Answered, Some(seat), "The deadline waits for a player who is away.");
        self.queue_news(None).map(drop)
    }

    /// Rules as the umpire would, and moves on.
    pub(super) fn rule(&mut self, ruling: &Ruling) -> Result<()> {
        let progress = host::umpire(&self.ledger, ruling, &self.settings)?;
        self.advance(&progress)
    }

    /// A seat that mail has not reached is at no stage, and one that was sent its report late still
    /// gets half the usual time.
    fn stage(&self, seat: &str, deadline: DateTime<Utc>) -> Option<Stage> {
        let correspondent = self.journal.seats.get(seat)?;
        let (turn, told) = correspondent.told?;
        let has_come = |time: Option<DateTime<Utc>>| time.is_some_and(|time| time <= self.now());
        if turn != self.state().turn || correspondent.is_unreached || self.is_delayed(seat) {
            None
        } else if has_come(self.status.grace_until)
            && has_come(told.checked_add_signed(self.notice()))
        {
            Some(Stage::Missed)
        } else if has_come(Some(deadline)) {
            Some(Stage::Grace)
        } else {
            let after_report = self.status.remind_at.filter(|&time| time > told);
            has_come(after_report).then_some(Stage::Reminder)
        }
    }

    fn remind(&mut self, seat: &str, stage: Stage) -> Result<()> {
        let (turn, zone) = (self.state().next_turn(), self.post.zone(seat));
        match stage {
            Stage::Reminder => self.log(Kind::Reminded, Some(seat), "Reminded of the deadline."),
            Stage::Grace => self.log(Kind::Overdue, Some(seat), "The deadline has passed."),
            Stage::Missed => {
                let text = format!(
                    "No orders came for turn {turn}, and the game waits. To go on without them: \
                     herald umpire force."
                );
                self.alert(Kind::Missed, Some(seat), &text);
            }
        }
        let limit = self.status.grace_until.filter(|&limit| limit > self.now());
        self.write_to(seat, Note::reminder(stage, &self.status, limit, zone.as_ref())).map(drop)
    }

    fn force(&mut self, stand_in: StandIn) -> Result<()> {
        let late = &self.status.awaiting.clone();
        let reason = format!("no orders came from {} by the deadline", listed(late, "and"));
        let ruling = Ruling::Force { stand_in, reason, only_if_overdue: true };
        let progress = host::umpire(&self.ledger, &ruling, &self.settings)?;
        for seat in late.iter().filter(|_| !progress.played.is_empty()) {
            self.log(Kind::Missed, Some(seat), "No orders came in time, so the turn is forced.");
        }
        self.advance(&progress)?;
        self.queue_news(None).map(drop)
    }
}
