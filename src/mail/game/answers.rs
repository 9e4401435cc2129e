//! Answering a seat, at its registered address, and without feeding a loop.

use super::GameMail;
use super::sorting::{Origin, Sender};
use crate::host::{self, Result};
use crate::mail::event::Kind;
use crate::mail::journal::{Allowance, Contents, Recipient};
use crate::mail::notes::Note;
use crate::orders::Form;

impl GameMail {
    pub fn decline(&mut self, sender: &Sender, note: Note) -> Result<()> {
        self.log(Kind::Refused, Some(&sender.seat), "A mail is NOT ACCEPTED.");
        self.answer(sender, note)
    }

    /// Queues the answer to a seat's mail, after any news.
    pub fn answer(&mut self, sender: &Sender, note: Note) -> Result<()> {
        if self.prepare_answer(sender, &note)? {
            self.write_to(&sender.seat, note)?;
        }
        Ok(())
    }

    /// [`GameMail::answer`], with a question. Gives its Message-ID, if it is sent.
    pub fn ask(&mut self, sender: &Sender, note: Note) -> Result<Option<String>> {
        if !self.prepare_answer(sender, &note)? {
            return Ok(None);
        }
        let reference = self.reference(&self.next_message_id(&sender.seat), 0);
        self.write_to(&sender.seat, note.asking(reference)).map(Some)
    }

    /// Queues all that goes before an answer, and says whether the answer may follow.
    fn prepare_answer(&mut self, sender: &Sender, note: &Note) -> Result<bool> {
        self.queue_news(None)?;
        let has_address = self.address(&sender.seat).is_some();
        let may_answer = has_address && (note.is_about_orders() || self.may_answer(sender)?);
        if may_answer {
            self.redirect(sender, note);
        }
        Ok(may_answer)
    }

    /// Tells whoever sent the seat's current code from another address where the answer went.
    pub fn redirect(&mut self, sender: &Sender, answer: &Note) {
        let address = match &sender.origin {
            Origin::Confirmed(address) => address,
            Origin::New(address) if sender.code == Some(self.code(&sender.seat)) => address,
            _ => return,
        };
        if let Ok(address) = address.parse() {
            let note = self.bare(answer.redirected(), &sender.seat);
            self.queue(Recipient::Elsewhere(address), note);
        }
    }

    /// Takes one of the day's answers, if there is one left.
    pub fn may_answer(&mut self, sender: &Sender) -> Result<bool> {
        let (now, correspondent) = (self.now(), self.journal.seat(&sender.seat));
        let left = match sender.is_proven() {
            true => correspondent.answers.take(now),
            false => correspondent.unproven_answers.take(now),
        };
        if left == Some(0) {
            let text = format!(
                "Has written {} times today, so only orders are answered until tomorrow.",
                Allowance::DAILY
            );
            self.alert(Kind::Ignored, Some(&sender.seat), &text);
            self.write_to(&sender.seat, Note::enough())?;
        }
        Ok(left.is_some_and(|left| left > 0))
    }

    /// Queues a note to a seat, with how the game stands and a form. Gives its Message-ID.
    pub fn write_to(&mut self, seat: &str, note: Note) -> Result<String> {
        let (blank, zone) = (self.form(seat)?, self.post.zone(seat));
        let (waiting, notice) = (self.unconfirmed(seat).is_some(), note.notice);
        let (page, form) = note.for_seat(&self.status, seat, zone.as_ref(), waiting, blank);
        Ok(self.queue(Recipient::Seat(seat.into()), Contents::Note { page, form, notice }))
    }

    /// A note with no form, and so no code.
    pub fn bare(&self, note: Note, reader: &str) -> Contents {
        Contents::Note { page: note.into_page(&self.status, reader), form: None, notice: None }
    }

    /// A seat's blank form, while the game lasts.
    pub fn form(&self, seat: &str) -> Result<Option<Form>> {
        (!self.status.over).then(|| host::form(&self.ledger, &self.keeper, seat)).transpose()
    }
}
