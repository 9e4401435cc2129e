//! Doing what a player's mail asks, and answering it once.

use chrono::{DateTime, Utc};

use super::event::Kind;
use super::journal::{Allowance, Contents, Recipient};
use super::notes::Note;
use super::office::Office;
use super::orders::{Offer, Timing};
use super::reading::{Auto, Body, Incoming, Request};
use super::sorting::Sender;
use crate::host::{Error, Result, Ruling};
use crate::orders::{Form, Problem};
use crate::page::Page;

impl Office {
    /// Deals with a mail for good. If the run dies before the journal is saved, the mail is read
    /// again, and whatever it has already done to the game is found done.
    pub fn take(&mut self, mail: &Incoming, sender: &Sender, arrived: DateTime<Utc>) -> Result<()> {
        self.finish_turns()?;
        match &mail.body {
            Body::Request(request) => self.serve(request, mail, sender, arrived)?,
            Body::TooLarge { limit } => self.decline(sender, Note::too_large(*limit))?,
            Body::Automatic(Auto::Bounce { diagnostic, .. }) => {
                // Anyone can forge a bounce, and its words would go into a public log.
                let status = diagnostic.as_deref().and_then(reply_code);
                let status = status.map(|code| format!(" with error {code}")).unwrap_or_default();
                self.undeliverable(
                    Kind::Bounced,
                    &sender.seat,
                    &format!("A mail bounced{status}."),
                );
            }
            Body::Automatic(_) => {}
        }
        self.journal.received.note(&mail.id);
        self.save()
    }

    fn serve(
        &mut self,
        request: &Request,
        mail: &Incoming,
        sender: &Sender,
        arrived: DateTime<Utc>,
    ) -> Result<()> {
        // The question lapses with the seat's next mail, whatever that says.
        let question = self.journal.seat(&sender.seat).resigning.take_if(|_| sender.is_proven());
        match request {
            Request::Orders { text, source, anyway, check_only } => {
                let late = self.state().awaits(&sender.seat)
                    && self.status.deadline.is_some_and(|deadline| arrived > deadline);
                let offer = Offer {
                    text,
                    source: source.to_string(),
                    talk: &mail.talk,
                    anyway: *anyway,
                    check_only: *check_only,
                    timing: if late { Timing::Late } else { Timing::InTime },
                };
                self.take_orders(sender, &offer, &mail.codes)
            }
            Request::Unusable(problem) => self.decline(sender, Note::unusable(problem)),
            Request::Status => {
                let held = self.ledger.held(&self.keeper, &sender.seat)?;
                self.oblige(sender, "status", Note::status(&self.status, held.as_ref()))
            }
            Request::Help => self.oblige(sender, "help", Note::help((self.rules.reference)())),
            Request::Resend => {
                self.queue_news(None)?;
                self.log(Kind::Answered, Some(&sender.seat), "Asked for the report again.");
                if self.may_answer(sender)? {
                    self.resend(&sender.seat);
                }
                Ok(())
            }
            _ if !sender.is_proven() => self.decline(sender, Note::unproven()),
            Request::Press(press) => self.take_press(sender, press, &mail.codes),
            Request::Confirm => {
                let has_orders = self.unconfirmed(&sender.seat).is_some();
                match question.filter(|id| !has_orders || mail.references.contains(id)) {
                    Some(_) => self.resign(sender),
                    None => self.confirm_orders(sender, Timing::InTime),
                }
            }
            Request::Resign { confirmed } if *confirmed || self.status.over => self.resign(sender),
            Request::Resign { .. } => {
                self.log(Kind::Answered, Some(&sender.seat), "A request is answered.");
                self.journal.seat(&sender.seat).resigning =
                    self.answer(sender, Note::resigning())?;
                Ok(())
            }
        }
    }

    fn resign(&mut self, sender: &Sender) -> Result<()> {
        if self.status.over {
            let problem = Problem::new("The game is already over.", "There is nothing to resign.");
            return self.decline(sender, Note::unusable(&problem));
        }
        let (ruling, address) =
            (Ruling::Resign { seat: sender.seat.clone() }, self.address(&sender.seat));
        match (self.rules.umpire)(&self.ledger, &ruling, &self.settings) {
            Ok(progress) => self.advance(&progress)?,
            Err(Error::Usage(cause)) => {
                return self
                    .decline(sender, Note::unusable(&Problem::new(cause, "Ask the umpire.")));
            }
            Err(error) => return Err(error),
        }
        self.alert(Kind::Accepted, &sender.seat, "The player has resigned.");
        let farewell = Note::resigned();
        // A seat that passes to a bot gets no more reports.
        if self.queue_news(Some((&sender.seat, farewell.blocks())))?.is_some()
            && let Some(address) = address
        {
            self.queue(Recipient::Elsewhere(address), self.bare(farewell));
        }
        Ok(())
    }

    fn oblige(&mut self, sender: &Sender, what: &str, note: Note) -> Result<()> {
        self.log(Kind::Answered, Some(&sender.seat), format!("Asked for {what}."));
        self.answer(sender, note).map(drop)
    }

    pub fn decline(&mut self, sender: &Sender, note: Note) -> Result<()> {
        self.log(Kind::Refused, Some(&sender.seat), "A mail is NOT ACCEPTED.");
        self.answer(sender, note).map(drop)
    }

    /// Queues the answer to a seat's mail, after any news, and gives its Message-ID.
    pub fn answer(&mut self, sender: &Sender, note: Note) -> Result<Option<String>> {
        self.queue_news(None)?;
        if !self.may_answer(sender)? {
            return Ok(None);
        }
        self.redirect(sender, &note);
        self.write_to(&sender.seat, note).map(Some)
    }

    /// Tells a player who wrote from another address where the answer went.
    pub fn redirect(&mut self, sender: &Sender, answer: &Note) {
        if let Some(address) = sender.elsewhere.clone() {
            self.queue(Recipient::Elsewhere(address), self.bare(answer.redirected()));
        }
    }

    fn may_answer(&mut self, sender: &Sender) -> Result<bool> {
        if self.address(&sender.seat).is_none() {
            return Ok(false);
        }
        let (now, correspondent) = (self.now(), self.journal.seat(&sender.seat));
        let left = match sender.is_proven() {
            true => correspondent.answers.take(now),
            false => correspondent.unproven_answers.take(now),
        };
        if left == Some(0) {
            let text = format!(
                "Has written {} times today, so gets no more answers until tomorrow.",
                Allowance::DAILY
            );
            self.alert(Kind::Ignored, &sender.seat, &text);
            self.write_to(&sender.seat, Note::enough())?;
        }
        Ok(left.is_some_and(|left| left > 0))
    }

    /// Queues a note to a seat, with how the game stands and a form. Gives its Message-ID.
    pub fn write_to(&mut self, seat: &str, note: Note) -> Result<String> {
        let blank = self.form(seat)?;
        let waiting = self.unconfirmed(seat).is_some();
        let (page, form) =
            note.for_seat(&self.status, seat, self.post.zone(seat).as_ref(), waiting, blank);
        Ok(self.queue(Recipient::Seat(seat.into()), Contents::Note { page, form }))
    }

    /// A note with no form, and so no code.
    pub fn bare(&self, note: Note) -> Contents {
        let page = Page { subtitle: self.state().game.clone(), ..note.into_page() };
        Contents::Note { page, form: None }
    }

    /// A seat's blank form, while the game lasts.
    pub fn form(&self, seat: &str) -> Result<Option<Form>> {
        (!self.status.over).then(|| (self.rules.form)(&self.ledger, &self.keeper, seat)).transpose()
    }
}

/// The SMTP reply code in a bounce's diagnostic, such as 550.
fn reply_code(diagnostic: &str) -> Option<u16> {
    let mut numbers = diagnostic.split([' ', ';', '-']).filter_map(|word| word.parse().ok());
    numbers.find(|code| (400..600).contains(code))
}
