//! Taking mail in. The journals say what has been dealt with; a flag in the mailbox, which a person
//! may have set, only says where not to look far back.

use std::collections::HashSet;

use chrono::{DateTime, TimeDelta, Utc};

use super::Round;
use super::games::Place;
use super::petitions::Petitioner;
use super::routing::Route;
use crate::dice::sha256;
use crate::host::{Lobby, Result};
use crate::mail::automatic::Automatic;
use crate::mail::event::{Event, Kind};
use crate::mail::game::{Proof, Sender};
use crate::mail::journal::{DIGITS, Recent};
use crate::mail::notes::Note;
use crate::mail::reading::{ClubLetter, Incoming};
use crate::mail::wire::{Inbox, Mark, Trail, Waiting};
use crate::report::mime::MAX_BYTES;
use crate::store;

/// Mail from this long before a game or a turn began is still read, in case two clocks differ.
pub const LEEWAY: TimeDelta = TimeDelta::days(1);

/// A message, and how it lay in the mailbox.
pub struct Delivery<'a> {
    pub raw: &'a [u8],
    pub waiting: &'a Waiting,
    /// Whether what it does to a game may yet be thrown away.
    pub is_provisional: bool,
}

impl Delivery<'_> {
    /// Notes in a journal that the mail is dealt with. Gives its fate, once that journal is saved.
    fn file<const N: usize>(
        &self,
        mail: &Incoming,
        [received, places]: [&mut Recent<N>; 2],
        unmarked: &mut bool,
    ) -> Fate {
        let is_marked = self.waiting.mark == Mark::Own;
        received.note(&mail.id);
        places.note(&place_of(self.waiting));
        *unmarked |= self.is_provisional && !is_marked;
        if self.is_provisional || is_marked { Fate::Unmarked } else { Fate::Done }
    }
}

/// The mailbox's name for a message, as journals keep it.
fn place_of(waiting: &Waiting) -> String {
    format!("{:.DIGITS$}", sha256(&waiting.id))
}

/// What is to become of a message in the mailbox.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Done,
    /// It is dealt with, and is not to be marked in this run.
    Unmarked,
    /// It is for a game that cannot take it now.
    Waits,
}

impl Round<'_> {
    /// Takes every new message. One that cannot be fetched holds up only the deadlines.
    pub(super) fn fetch(&mut self, inbox: &mut dyn Inbox, marking: bool) -> Result<()> {
        let mut messages = self.list(inbox)?;
        self.listed = Some(messages.iter().map(place_of).collect());
        let in_games = self.games.summaries().flat_map(|(_, summary)| summary.places.iter());
        let in_club =
            self.club.iter().flat_map(|club| club.journal.places.iter().map(String::as_str));
        let known: HashSet<&str> = in_games.chain(in_club).collect();
        messages.retain(|it| {
            it.mark == Mark::None && !it.junk || !known.contains(place_of(it).as_str())
        });
        // No turn may be played before every sign of a later one has been seen.
        for waiting in messages.iter().skip(1) {
            if let Some(raw) = self.get(inbox, waiting)? {
                let mail = Incoming::read(&raw, waiting.size);
                if !self.is_for_the_club(&mail, &mail.club_letter()) {
                    self.identify(&mail, waiting);
                }
            }
        }
        for waiting in &messages {
            let Some(raw) = self.get(inbox, waiting)? else { continue };
            if self.take(&Delivery { raw: &raw, waiting, is_provisional: !marking })? == Fate::Done
            {
                inbox.mark_done(waiting)?;
            }
        }
        Ok(())
    }

    /// Marks what a run without sending left unmarked, in the club and in these games.
    pub(super) fn mark_received(&mut self, inbox: &mut dyn Inbox, places: &[Place]) -> Result<()> {
        let mut received = HashSet::new();
        received.extend(self.club.iter().flat_map(|club| club.journal.received.iter().cloned()));
        for &place in places {
            let ids = self
                .games
                .with(place, |game| Ok(Vec::from_iter(game.journal.received.iter().cloned())));
            received.extend(ids.into_iter().flatten());
        }
        for waiting in self.list(inbox)?.iter().filter(|waiting| waiting.mark != Mark::Own) {
            let Some(raw) = self.get(inbox, waiting)? else { continue };
            if received.contains(&Incoming::read(&raw, waiting.size).id[..DIGITS]) {
                inbox.mark_done(waiting)?;
            }
        }
        Ok(())
    }

    fn list(&self, inbox: &mut dyn Inbox) -> Result<Vec<Waiting>> {
        let before = |time: DateTime<Utc>| time.min(Utc::now()).checked_sub_signed(LEEWAY);
        let opened =
            self.games.lobbies.iter().flat_map(|lobby| Lobby::read(lobby)).map(|it| it.made);
        let Some(began) = self.games.summaries().map(|(_, it)| it.began).chain(opened).min() else {
            return Ok(Vec::new());
        };
        let playing = self.games.summaries().filter(|(_, game)| !game.is_over);
        let settled = playing.map(|(_, game)| game.settled).min().unwrap_or_else(Utc::now);
        Ok(inbox.list(before(began), before(settled).unwrap_or(settled))?)
    }

    /// `None` if this message cannot be fetched, though others can.
    fn get(&mut self, inbox: &mut dyn Inbox, waiting: &Waiting) -> Result<Option<Vec<u8>>> {
        let error = match inbox.fetch(waiting, MAX_BYTES as u64) {
            Ok(raw) => return Ok(Some(raw)),
            Err(error) => error,
        };
        inbox.probe(&mut Trail::default())?;
        if waiting.mark != Mark::Own && !self.unfetched.contains(waiting) {
            self.unfetched.push(waiting.clone());
            self.games.log.report(Event::new(
                Kind::Failed,
                format!(
                    "A mail cannot be fetched. {error} It may hold orders, so no deadline is \
                     enforced until it is read or removed."
                ),
            ));
        }
        Ok(None)
    }

    /// Finds the mail's game, and stops that if a mail which it does not know shows a later turn.
    fn identify(&mut self, mail: &Incoming, waiting: &Waiting) -> Route {
        match self.route(mail) {
            Route::Seat(..) if mail.automatic == Some(Automatic::Own) => Route::Nowhere,
            Route::Seat(place, sender) => {
                let was_read = waiting.mark == Mark::Own;
                let looked =
                    self.games.with(place, |it| it.look_for_later_turn(mail, &sender, was_read));
                looked.map_or(Route::Nowhere, |()| Route::Seat(place, sender))
            }
            route => route,
        }
    }

    /// Whether it is the club's, even if a player wrote it.
    fn is_for_the_club(&self, mail: &Incoming, letter: &ClubLetter) -> bool {
        let is_known = self.club.as_ref().is_some_and(|club| {
            club.journal.received.has(&mail.id) || club.is_answered_by(mail) && !letter.is_idle()
        });
        mail.is_from_a_person()
            && (is_known || mail.codes.is_empty() && letter.is_all_for_the_club())
    }

    pub(super) fn take(&mut self, delivery: &Delivery<'_>) -> Result<Fate> {
        let mail = Incoming::read(delivery.raw, delivery.waiting.size);
        let letter = mail.club_letter();
        if self.is_for_the_club(&mail, &letter) {
            return self.hand_to_club(&mail, letter, delivery);
        }
        match self.identify(&mail, delivery.waiting) {
            Route::Known(place) => Ok(self.file(place, &mail, delivery)),
            Route::Seat(place, sender) if !self.may_be_for_a_shut_game(place, &sender, &mail) => {
                self.hand_over(place, &sender, &mail, delivery)
            }
            _ if !self.games.shut.is_empty()
                && mail.automatic.is_none()
                && (mail.game.is_some() || !mail.codes.is_empty()) =>
            {
                self.report_shut_folders();
                Ok(Fate::Waits)
            }
            _ if mail.is_from_a_person() && !letter.is_idle() => {
                self.hand_to_club(&mail, letter, delivery)
            }
            _ => self.put_by(&mail, delivery),
        }
    }

    /// A mail that proves nothing, and points to some other game than the one in `place`.
    fn may_be_for_a_shut_game(&mut self, place: Place, sender: &Sender, mail: &Incoming) -> bool {
        if self.games.shut.is_empty() || sender.proof > Proof::Address {
            return false;
        }
        let is_named = self.games.with(place, |game| Ok(game.is_named_in(mail))) == Some(true);
        mail.game.is_some() && !is_named || !mail.codes.is_empty()
    }

    /// Of those that have not been reported already.
    fn report_shut_folders(&mut self) {
        for folder in self.games.shut.iter().filter(|folder| folder.read_dir().is_err()) {
            let text = format!(
                "A mail waits, because {} may be its game and cannot be read.",
                folder.display()
            );
            self.games.log.report(Event::new(Kind::Failed, text));
        }
    }

    fn hand_over(
        &mut self,
        place: Place,
        sender: &Sender,
        mail: &Incoming,
        delivery: &Delivery<'_>,
    ) -> Result<Fate> {
        let waiting = delivery.waiting;
        let taken = self.games.with(place, |game| {
            let has_forgotten = game.is_first_run
                || game.journal.received.is_full()
                || game.journal.restored.is_some();
            let is_old =
                waiting.mark == Mark::Shared && has_forgotten && waiting.arrived < game.settled;
            Ok(if game.is_stopped() {
                None
            } else if waiting.mark == Mark::Own || is_old {
                game.recover_orders(mail, sender)?;
                (!game.is_stopped()).then_some((false, None))
            } else {
                Some((
                    game.take(mail, sender, waiting.arrived)?,
                    Petitioner::of_seat(game, mail, sender),
                ))
            })
        });
        let Some(Some((needs_person, petitioner))) = taken else { return Ok(Fate::Waits) };
        if petitioner
            .is_some_and(|it| self.with_club(|round, club| round.serve(club, it, mail)).is_none())
        {
            let cause = "What you asked of the club could not be done just now. Ask again later.";
            self.games.with(place, |game| game.decline(sender, Note::declined(cause)));
        }
        let fate = self.file(place, mail, delivery);
        if matches!(mail.automatic, Some(Automatic::Bounce(_))) && waiting.mark != Mark::Own {
            self.set_aside(mail, delivery, "A bounce")?;
        } else if needs_person {
            self.set_aside(mail, delivery, "A player's mail that is meant for a person")?;
        }
        Ok(fate)
    }

    /// Notes in a game's journal, for good, that the mail is dealt with.
    fn file(&mut self, place: Place, mail: &Incoming, delivery: &Delivery<'_>) -> Fate {
        let filed = self.games.with(place, |game| {
            let journal = &mut game.journal;
            let fate = delivery.file(
                mail,
                [&mut journal.received, &mut journal.places],
                &mut journal.unmarked,
            );
            game.save().map(|()| fate)
        });
        filed.unwrap_or(Fate::Waits)
    }

    /// A stranger whose mail has been junked is not answered, and nor is mail that was read long ago.
    fn hand_to_club(
        &mut self,
        mail: &Incoming,
        letter: ClubLetter,
        delivery: &Delivery<'_>,
    ) -> Result<Fate> {
        let waiting = delivery.waiting;
        let is_old = waiting.mark == Mark::Own
            || waiting.mark == Mark::Shared && Utc::now() - waiting.arrived > LEEWAY;
        let has_remarks = !letter.remarks.is_empty();
        let Some(petitioner) = Petitioner::of_letter(mail, letter) else {
            return self.put_by(mail, delivery);
        };
        let served = self.with_club(|round, club| {
            let is_new = !is_old && !club.journal.received.has(&mail.id);
            let is_heard = !waiting.junk
                || club.is_answered_by(mail)
                || round.knows(club, &petitioner.address);
            let needs_person =
                is_new && (!is_heard || !round.serve(club, petitioner, mail)? || has_remarks);
            let journal = &mut club.journal;
            let fate = delivery.file(
                mail,
                [&mut journal.received, &mut journal.places],
                &mut journal.unmarked,
            );
            Ok((if is_heard { fate } else { Fate::Unmarked }, needs_person && is_heard))
        });
        let Some((fate, needs_person)) = served else { return Ok(Fate::Waits) };
        if needs_person {
            self.tell_of_stranger(mail, delivery, "A mail to the club that needs a person")?;
        }
        Ok(fate)
    }

    /// Deals with mail that is no seat's. What a person has seen, or a filter has junked, is left be.
    fn put_by(&mut self, mail: &Incoming, delivery: &Delivery<'_>) -> Result<Fate> {
        let waiting = delivery.waiting;
        let is_new = waiting.mark == Mark::None && !waiting.junk;
        let mut ignore =
            |what| self.games.log.add(Event::new(Kind::Ignored, format!("Ignored {what}.")));
        match &mail.automatic {
            _ if !is_new => {}
            Some(Automatic::Reply) => ignore("an automatic reply"),
            Some(Automatic::List) => ignore("mail from a list"),
            Some(Automatic::Own) => ignore("a mail of Herald's own"),
            Some(Automatic::Bounce(bounce)) => {
                bounce.failed.iter().take(1).for_each(|address| drop(self.unwatch(address, "")));
                self.tell_of_stranger(mail, delivery, "A bounce")?;
            }
            _ => self.tell_of_stranger(mail, delivery, "A mail from no player")?,
        }
        match (self.games.first(), &mut self.club) {
            (Some(first), _) => drop(
                self.games.with(first, |game| Ok(game.journal.places.note(&place_of(waiting)))),
            ),
            (None, club) => {
                club.iter_mut().for_each(|club| _ = club.journal.places.note(&place_of(waiting)))
            }
        }
        Ok(if is_new { Fate::Done } else { Fate::Unmarked })
    }

    fn tell_of_stranger(
        &mut self,
        mail: &Incoming,
        delivery: &Delivery<'_>,
        what: &str,
    ) -> Result<()> {
        self.set_aside(mail, delivery, what)?;
        let from = mail.from.as_deref().unwrap_or("nobody");
        self.add_to_digest(&format!("From {from}: \"{}\"", mail.subject_without_codes()));
        Ok(())
    }

    fn set_aside(&mut self, mail: &Incoming, delivery: &Delivery<'_>, what: &str) -> Result<()> {
        let path = store::set_aside(self.root, &format!("{:.16}", mail.id), delivery.raw)?;
        let text = format!("{what} is set aside in {}", path.display());
        self.games.log.add(Event::new(Kind::SetAside, text));
        Ok(())
    }
}
