//! What the index keeps of a game, so that a run need not open it.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use crate::mail::index::{Clue, Marks, Summary};

/// A game that has slept for much longer would doubt the clock.
const LONGEST_SLEEP: TimeDelta = TimeDelta::days(30);

impl GameMail {
    pub fn summary(&self) -> Summary {
        let state = self.state();
        Summary {
            id: state.id.clone(),
            game: state.game.clone(),
            rules: state.rules.clone(),
            turn: state.turn,
            last_notice: self.status.notices.last().map_or(0, |it| it.notice.number),
            began: self.began,
            settled: if self.journal.reported == Some(state.turn) {
                state.made
            } else {
                self.settled
            },
            seen: self.now(),
            wake: self.next_work(),
            is_over: self.status.over,
            deadline: self.status.deadline,
            has_unmarked: self.journal.unmarked,
            free: self.free_seats(),
            abandoned: self.abandoned_seats(),
            clues: self.clues(),
            places: self.journal.places.iter().cloned().collect(),
        }
    }

    /// When a run will next have something to do here, if nobody writes.
    fn next_work(&self) -> Option<DateTime<Utc>> {
        let journal = &self.journal;
        let has_news = journal.reported != Some(self.state().turn)
            || journal.announced != self.status.notices.len()
            || matches!(journal.restored, Some((_, false)));
        let is_troubled = self.is_stopped() || self.doubted_time.is_some();
        if has_news || is_troubled || self.waits_for_bots() || !journal.outbox.is_empty() {
            return Some(DateTime::UNIX_EPOCH);
        }
        let sleep = self.now().checked_add_signed(LONGEST_SLEEP).filter(|_| !self.status.over);
        [sleep, self.next_chase(), journal.digest.due(self.now())].into_iter().flatten().min()
    }

    /// All by which a mail could be found to be this game's.
    fn clues(&self) -> Marks {
        let (state, mut clues) = (self.state(), Marks::default());
        clues.add(Clue::Game(&state.game));
        self.journal.watchers.iter().for_each(|it| clues.add(Clue::Watcher(it.address())));
        for seat in state.seats.keys() {
            clues.add(Clue::Thread(&self.thread_id(seat)));
        }
        for seat in state.seats.keys().filter(|seat| state.bot(seat).is_none()) {
            let (known, home) = (self.journal.seats.get(seat), self.address(seat));
            let questions = known.iter().flat_map(|it| {
                it.new_addresses.iter().flat_map(|it| &it.questions).chain(&it.resigning)
            });
            let references = questions
                .clone()
                .map(|id| self.reference(id, 0))
                .chain([self.press_reference(seat)]);
            self.codes(seat, self.tenure(seat))
                .into_iter()
                .chain(references)
                .for_each(|code| clues.add(Clue::Code(code)));
            let ids = questions.chain(known.iter().flat_map(|it| it.press_received.iter()));
            ids.for_each(|id| clues.add(Clue::Answer(id)));
            let aliases = known.iter().flat_map(|it| &it.aliases).map(String::as_str);
            for address in home.iter().map(|it| it.address()).chain(aliases) {
                clues.add(Clue::Player(address));
                if state.awaits(seat) {
                    clues.add(Clue::Awaited(address));
                }
            }
        }
        clues
    }
}
