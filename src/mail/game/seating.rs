//! What the club does in one game, once it is sure who has asked.

use super::GameMail;
use crate::host::{Player, Replacement, Result, Ruling};
use crate::mail::absence::Absence;
use crate::mail::event::Kind;
use crate::mail::journal::{Contents, Recipient};
use crate::mail::notes::Note;
use crate::mail::rules::Dropouts;
use crate::referee::{Destination, Zone};
use crate::report::Mailbox;

const MOST_WATCHERS: usize = 100;

impl GameMail {
    /// The seats whose reports go to `address`.
    pub fn seats_of(&self, address: &str) -> Vec<String> {
        let mut seats = self.readers();
        seats.retain(|seat| self.address(seat).is_some_and(|it| it.is(address)));
        seats
    }

    /// The seats that bots are keeping for whoever will take them.
    pub fn abandoned_seats(&self) -> Vec<String> {
        let is_offered = self.rules.dropouts != Dropouts::Bot && !self.status.over;
        self.journal
            .abandoned
            .iter()
            .filter(|seat| is_offered && !self.state().is_vacant(seat))
            .cloned()
            .collect()
    }

    /// Those, and the spare ones.
    pub fn free_seats(&self) -> Vec<String> {
        let spare = self.status.vacant.iter().filter(|_| !self.status.over);
        self.abandoned_seats().into_iter().chain(spare.cloned()).collect()
    }

    pub fn seat_player(&mut self, seat: &str, player: Mailbox, zone: Option<Zone>) -> Result<()> {
        // The newcomer must get no report of the player before.
        self.queue_news(None)?;
        self.journal.outbox.retain(|queued| queued.to.seat() != Some(seat));
        let replacement =
            Replacement { player: Some(Player::Addressed(player)), zone, ..Replacement::default() };
        let reason = "a player has asked by mail for the free seat".into();
        self.rule(&Ruling::Replace { seat: seat.into(), replacement: replacement.into(), reason })?;
        self.log(Kind::Accepted, Some(seat), "A new player has the seat.");
        self.queue_news(None).map(drop)
    }

    /// Says whether there was room. A new watcher gets the newest report.
    pub fn watch(&mut self, watcher: Mailbox) -> Result<bool> {
        self.queue_news(None)?;
        self.unwatch(watcher.address());
        let has_room = self.journal.watchers.len() < MOST_WATCHERS;
        if has_room {
            self.journal.watchers.push(watcher.clone());
            self.queue(
                Recipient::Watcher(watcher),
                Contents::PublicReport { turn: self.state().turn },
            );
        }
        Ok(has_room)
    }

    pub fn unwatch(&mut self, address: &str) {
        self.journal.watchers.retain(|watcher| !watcher.is(address));
        self.journal
            .outbox
            .retain(|queued| !matches!(&queued.to, Recipient::Watcher(it) if it.is(address)));
    }

    /// Has the deadlines of the player at `address` wait, and tells the others.
    pub fn note_absence(&mut self, address: &str, absence: Absence) -> Result<()> {
        let now = self.now();
        for seat in self.seats_of(address) {
            let absences = &mut self.journal.seat(&seat).absences;
            if absences.contains(&absence) || absence.until < now {
                continue;
            }
            absences.retain(|it| !it.is_forgotten(now));
            absences.push(absence);
            self.log(Kind::Answered, Some(&seat), "The player will be away.");
            self.queue_news(None)?;
            for other in self.readers().into_iter().filter(|other| *other != seat) {
                self.write_to(&other, Note::away(&seat, &absence.dates(now)))?;
            }
        }
        Ok(())
    }

    /// Changes where the reports of the player at `address` go. No code or held order changes.
    pub fn change_destination(
        &mut self,
        address: &str,
        change: impl Fn(&mut Destination),
    ) -> Result<()> {
        for seat in self.seats_of(address) {
            let mut destination = self.post.destination(&seat);
            change(&mut destination);
            let has_moved = destination.address.as_ref() != self.post.addresses.get(&seat);
            let correspondent = self.journal.seat(&seat);
            correspondent.destination = Some(destination);
            self.log(Kind::Answered, Some(&seat), "The player's address or zone is changed.");
            if has_moved {
                self.queue_news(None)?;
                self.resend(&seat);
            }
        }
        self.read_post()
    }
}
