//! A player who keeps missing turns is warned, and may then lose the seat.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use crate::engine::Bot;
use crate::host::{Replacement, Result, Ruling};
use crate::mail::event::Kind;
use crate::mail::journal::{Misses, Recipient};
use crate::mail::notes::Note;
use crate::mail::rules::Dropouts;
use crate::record::State;

/// How the published reason ends. An abandoned seat is known by it, even in a restored game.
const DROPPED_OUT: &str = "kept missing turns";
/// In a game with no regular pace, a wait of this long counts as one more missed turn.
const USUAL_PACE: TimeDelta = TimeDelta::days(7);

impl GameMail {
    /// Notes who played a turn, and whose seat it left to a bot.
    pub(super) fn review_attendance(&mut self, state: &State) {
        for (seat, _) in state.orders.iter().filter(|(_, receipt)| receipt.stand_in.is_none()) {
            self.journal.seats.entry(seat.clone()).and_modify(|it| it.misses = Misses::default());
        }
        if let Some(seat) = &state.replaced {
            let has_dropped_out = state.reason.as_ref().is_some_and(|it| it.ends_with(DROPPED_OUT));
            match state.bot(seat).is_some() && (has_dropped_out || state.resigned.is_some()) {
                true => self.journal.abandoned.insert(seat.clone()),
                false => self.journal.abandoned.remove(seat),
            };
        }
    }

    /// Where a game waits, each further period of its pace counts as another turn.
    pub(super) fn next_miss(&self, misses: Misses) -> Option<DateTime<Utc>> {
        let (_, counted) = misses.last.filter(|&(turn, _)| turn == self.state().turn)?;
        counted.checked_add_signed(self.state().pace().unwrap_or(USUAL_PACE))
    }

    /// To sit out a roll call is no miss.
    pub(super) fn is_miss_uncounted(&self, seat: &str) -> bool {
        let next = self.journal.seats.get(seat).and_then(|it| self.next_miss(it.misses));
        !self.status.roll_call && next.is_none_or(|next| next <= self.now())
    }

    pub(super) fn count_miss(&mut self, seat: &str) -> Result<()> {
        let (last, limit) = (Some((self.state().turn, self.now())), self.rules.dropout_after);
        let is_at_stake = self.rules.dropouts != Dropouts::Keep;
        let misses = &mut self.journal.seat(seat).misses;
        *misses = Misses { count: misses.count.saturating_add(1), last, ..*misses };
        let Misses { count, is_warned, .. } = *misses;
        if is_at_stake && is_warned && count >= limit {
            return self.unseat(seat);
        }
        if count + 1 == limit || is_at_stake && count >= limit {
            misses.is_warned = is_at_stake;
            self.log(Kind::Missed, Some(seat), "Warned about missing turns.");
            self.write_to(seat, Note::missing_turns(count, is_at_stake))?;
        } else if count == limit {
            let text = format!(
                "The player has missed {count} turns in a row, in spite of a warning. To give the \
                 seat to another: herald umpire replace. To have that done for you, set `dropouts:` \
                 in mail.yaml."
            );
            self.alert(Kind::Missed, Some(seat), &text);
        }
        Ok(())
    }

    fn unseat(&mut self, seat: &str) -> Result<()> {
        let (address, reason) = (self.address(seat), format!("the player of {seat} {DROPPED_OUT}"));
        let replacement =
            Box::new(Replacement { bot: Some(Bot::default()), ..Replacement::default() });
        self.rule(&Ruling::Replace { seat: seat.into(), replacement, reason })?;
        self.alert(
            Kind::Missed,
            Some(seat),
            "The player kept missing turns, so a bot has the seat.",
        );
        if let Some(address) = address {
            self.queue(Recipient::Elsewhere(address), self.bare(Note::unseated(), seat));
        }
        self.queue_news(None).map(drop)
    }
}
