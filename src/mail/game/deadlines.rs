//! A reminder, then grace, then the game's policy: each once for each deadline.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use super::sorting::Sender;
use crate::host::{self, Result, Ruling};
use crate::mail::event::Kind;
use crate::mail::journal::{Chase, Stage};
use crate::mail::notes::Note;
use crate::mail::notes::Timing;
use crate::page::listed;
use crate::record::StandIn;

/// The least time that a player has after a report leaves, in a game with no regular pace.
const LEAST_NOTICE: TimeDelta = TimeDelta::days(1);

impl GameMail {
    /// Takes one step for each late seat, and forces at most one turn. Read the mail first.
    pub fn chase(&mut self) -> Result<()> {
        let is_running = self.doubted_time.is_none() && !self.is_stopped();
        let Some(deadline) = self.status.deadline.filter(|_| is_running) else { return Ok(()) };
        let (turn, late) = (self.state().turn, self.status.awaiting.clone());
        if late.iter().all(|seat| self.stage(seat, deadline) == Some(Stage::Missed))
            && let Some(stand_in) = self.status.missed.stand_in()
            && late.iter().all(|seat| self.unconfirmed(seat).is_none())
        {
            return self.force(stand_in, &late);
        }
        for seat in &late {
            let Some(stage) = self.stage(seat, deadline) else { continue };
            if stage > Stage::Reminder && self.unconfirmed(seat).is_some() {
                return self.confirm_orders(&Sender::at_home(seat), Timing::Unconfirmed);
            }
            let chased = &mut self.journal.seat(seat).chased;
            let same = chased.filter(|it| (it.turn, it.deadline) == (turn, deadline));
            if same.is_none_or(|chase| chase.stage < stage) {
                *chased = Some(Chase { turn, deadline, stage });
                self.remind(seat, stage)?;
            }
        }
        Ok(())
    }

    /// A seat that mail has not reached is at no stage, and one that was sent its report late still
    /// gets half the usual time.
    fn stage(&self, seat: &str, deadline: DateTime<Utc>) -> Option<Stage> {
        let correspondent = self.journal.seats.get(seat)?;
        let (turn, told) = correspondent.told?;
        let notice = self.state().pace().map_or(LEAST_NOTICE, |pace| pace / 2);
        let has_come = |time: Option<DateTime<Utc>>| time.is_some_and(|time| time <= self.now());
        if turn != self.state().turn || correspondent.is_unreached || self.is_delayed(seat) {
            None
        } else if has_come(self.status.grace_until) && has_come(told.checked_add_signed(notice)) {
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

    fn force(&mut self, stand_in: StandIn, late: &[String]) -> Result<()> {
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
