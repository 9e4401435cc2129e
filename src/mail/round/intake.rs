//! Taking mail in. The journals say what has been dealt with; a flag in the mailbox, which a person
//! may have set, only says where not to look far back.

use chrono::{DateTime, TimeDelta, Utc};

use super::Round;
use crate::dice::sha256;
use crate::host::Result;
use crate::mail::automatic::Automatic;
use crate::mail::event::{Event, Kind};
use crate::mail::game::{Proof, Sender, sort};
use crate::mail::reading::Incoming;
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
        messages.retain(|waiting| !self.knows(waiting));
        // No turn may be played before every sign of a later one has been seen.
        for waiting in messages.iter().skip(1) {
            if let Some(raw) = self.get(inbox, waiting)? {
                self.identify(&Incoming::read(&raw, waiting.size), waiting);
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

    /// Marks what a run without sending left unmarked.
    pub(super) fn mark_received(&mut self, inbox: &mut dyn Inbox) -> Result<()> {
        for waiting in self.list(inbox)?.iter().filter(|waiting| waiting.mark != Mark::Own) {
            let Some(raw) = self.get(inbox, waiting)? else { continue };
            let id = Incoming::read(&raw, waiting.size).id;
            if self.games.iter().any(|game| game.journal.received.has(&id)) {
                inbox.mark_done(waiting)?;
            }
        }
        Ok(())
    }

    fn list(&self, inbox: &mut dyn Inbox) -> Result<Vec<Waiting>> {
        let before = |time: DateTime<Utc>| time.min(Utc::now()).checked_sub_signed(LEEWAY);
        let Some(began) = self.games.iter().map(|game| game.began).min() else {
            return Ok(Vec::new());
        };
        let playing = self.games.iter().filter(|game| !game.status.over);
        let settled = playing.map(|game| game.settled).min().unwrap_or_else(Utc::now);
        Ok(inbox.list(before(began), before(settled).unwrap_or(settled))?)
    }

    /// Whether it need not even be fetched.
    fn knows(&self, waiting: &Waiting) -> bool {
        let place = sha256(&waiting.id);
        (waiting.mark != Mark::None || waiting.junk)
            && self.games.iter().any(|game| game.journal.places.has(&place))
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
            self.report(Event::new(
                Kind::Failed,
                format!(
                    "A mail cannot be fetched. {error} It may hold orders, so no deadline is \
                     enforced until it is read or removed."
                ),
            ));
        }
        Ok(None)
    }

    /// Finds the game and the seat of a mail that no journal knows, and stops the game if the mail
    /// shows a later turn.
    fn identify(&mut self, mail: &Incoming, waiting: &Waiting) -> Option<(usize, Sender)> {
        let (index, sender) = sort(&self.games, mail)?;
        let game = &mut self.games[index];
        if mail.automatic != Some(Automatic::Own) && !game.journal.received.has(&mail.id) {
            let looked = game.look_for_later_turn(mail, &sender, waiting.mark == Mark::Own);
            self.settle(index, looked)?;
        }
        Some((index, sender))
    }

    pub(super) fn take(&mut self, delivery: &Delivery<'_>) -> Result<Fate> {
        let Delivery { raw, waiting, .. } = *delivery;
        let mail = Incoming::read(raw, waiting.size);
        if let Some(index) = self.games.iter().position(|it| it.journal.received.has(&mail.id)) {
            return Ok(self.file(index, &mail, delivery));
        }
        let found =
            self.identify(&mail, waiting).filter(|_| mail.automatic != Some(Automatic::Own));
        // A mail that proves nothing, and points to some other game, may be for one that is shut.
        let is_vague = |index: usize, sender: &Sender| {
            let names_another = mail.game.is_some() && !self.games[index].is_named_in(&mail);
            sender.proof == Proof::Address && (names_another || !mail.codes.is_empty())
        };
        match found {
            Some((index, sender)) if self.shut.is_empty() || !is_vague(index, &sender) => {
                self.hand_over(index, &sender, &mail, delivery)
            }
            _ if !self.shut.is_empty()
                && mail.automatic.is_none()
                && (mail.game.is_some() || !mail.codes.is_empty()) =>
            {
                self.report_shut_folders();
                Ok(Fate::Waits)
            }
            _ => self.put_by(&mail, delivery),
        }
    }

    fn hand_over(
        &mut self,
        index: usize,
        sender: &Sender,
        mail: &Incoming,
        delivery: &Delivery<'_>,
    ) -> Result<Fate> {
        let (game, waiting) = (&mut self.games[index], delivery.waiting);
        if game.is_stopped() {
            return Ok(Fate::Waits);
        }
        let has_forgotten = game.is_first_run || game.journal.received.is_full();
        let is_old =
            waiting.mark == Mark::Shared && has_forgotten && waiting.arrived < game.settled;
        if waiting.mark == Mark::Own || is_old {
            return Ok(self.file(index, mail, delivery));
        }
        let taken = game.take(mail, sender, waiting.arrived);
        let Some(needs_person) = self.settle(index, taken) else { return Ok(Fate::Waits) };
        let fate = self.file(index, mail, delivery);
        if matches!(mail.automatic, Some(Automatic::Bounce(_))) {
            self.set_aside(mail, delivery, "A bounce")?;
        } else if needs_person {
            self.set_aside(mail, delivery, "A player's mail that is meant for a person")?;
        }
        Ok(fate)
    }

    /// Notes in a game's journal, for good, that the mail is dealt with.
    fn file(&mut self, index: usize, mail: &Incoming, delivery: &Delivery<'_>) -> Fate {
        let game = &mut self.games[index];
        let is_marked = delivery.waiting.mark == Mark::Own;
        game.journal.received.note(&mail.id);
        game.journal.places.note(&sha256(&delivery.waiting.id));
        game.journal.unmarked |= delivery.is_provisional && !is_marked;
        let saved = game.save();
        match self.settle(index, saved) {
            None => Fate::Waits,
            Some(()) if delivery.is_provisional || is_marked => Fate::Unmarked,
            Some(()) => Fate::Done,
        }
    }

    /// Deals with mail that is no seat's. What a person has seen, or a filter has junked, is left be.
    fn put_by(&mut self, mail: &Incoming, delivery: &Delivery<'_>) -> Result<Fate> {
        let waiting = delivery.waiting;
        let is_new = waiting.mark == Mark::None && !waiting.junk;
        let mut ignore =
            |what| self.events.push(Event::new(Kind::Ignored, format!("Ignored {what}.")));
        let mut summary = None;
        match &mail.automatic {
            _ if !is_new => {}
            Some(Automatic::Reply) => ignore("an automatic reply"),
            Some(Automatic::List) => ignore("mail from a list"),
            Some(Automatic::Own) => ignore("a mail of Herald's own"),
            kind => {
                let is_bounce = matches!(kind, Some(Automatic::Bounce(_)));
                let what = if is_bounce { "A bounce" } else { "A mail from no player" };
                self.set_aside(mail, delivery, what)?;
                let from = mail.from.as_deref().unwrap_or("nobody");
                summary = Some(format!("From {from}: \"{}\"", mail.subject_without_codes()));
            }
        }
        if let Some(game) = self.first_game() {
            game.journal.places.note(&sha256(&waiting.id));
            summary.inspect(|line| game.add_to_digest(line));
        }
        Ok(if is_new { Fate::Done } else { Fate::Unmarked })
    }

    fn set_aside(&mut self, mail: &Incoming, delivery: &Delivery<'_>, what: &str) -> Result<()> {
        let path = store::set_aside(self.root, &format!("{:.16}", mail.id), delivery.raw)?;
        let text = format!("{what} is set aside in {}", path.display());
        self.events.push(Event::new(Kind::SetAside, text));
        Ok(())
    }
}
