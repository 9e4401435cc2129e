//! What only the registered address can say yes to: a resignation, and another address. A report
//! holds the code, and reports get forwarded, so the answer must be to a question sent there.

use super::event::Kind;
use super::journal::{Recipient, Visitor};
use super::notes::{Note, Timing};
use super::office::Office;
use super::reading::{Command, Incoming};
use super::requests::Petition;
use super::sorting::{Origin, Proof, Sender};
use crate::host::{Error, Result, Ruling};

/// Of addresses that wait to be confirmed, and of the mails that are kept from each.
const MOST_WAITING: usize = 5;

impl Office {
    pub fn ask_about_resigning(&mut self, sender: &Sender) -> Result<()> {
        if self.status.over {
            return self.decline(sender, Note::declined("The game is already over."));
        }
        self.log(Kind::Answered, Some(&sender.seat), "A request is answered.");
        let elsewhere = match &sender.origin {
            Origin::New(address) | Origin::Confirmed(address) => Some(address.as_str()),
            _ => None,
        };
        let question = self.ask(sender, Note::resigning(elsewhere))?;
        let resigning = &mut self.journal.seat(&sender.seat).resigning;
        *resigning = question.or(resigning.take());
        Ok(())
    }

    /// Keeps the petition until the player says that `address` is theirs.
    pub fn ask_about_address(&mut self, address: &str, petition: &Petition<'_>) -> Result<()> {
        let Petition { sender, request, written, .. } = *petition;
        self.log(Kind::Unconfirmed, Some(&sender.seat), "A new address waits to be confirmed.");
        let visitors = &mut self.journal.seat(&sender.seat).visitors;
        let known = visitors.extract_if(.., |visitor| visitor.address == address).next();
        let mut visitor = known.unwrap_or_else(|| Visitor {
            address: address.into(),
            questions: Vec::new(),
            requests: Vec::new(),
        });
        keep_newest(&mut visitor.requests, (request.clone(), written));
        let requests: Vec<_> = visitor.requests.iter().map(|(request, _)| request).collect();
        // An answer to an earlier question would let in mail that the player has not been shown.
        visitor.questions = Vec::from_iter(self.ask(sender, Note::visitor(address, &requests))?);
        keep_newest(&mut self.journal.seat(&sender.seat).visitors, visitor);
        Ok(())
    }

    /// A mail with one seat's code from another seat's address, such as a Reply All.
    pub fn turn_away(&mut self, sender: &Sender, other: &str) -> Result<()> {
        let writer = Sender { proof: Proof::Address, ..Sender::at_home(other) };
        self.decline(&writer, Note::not_yours(&sender.seat))?;
        if sender.proof == Proof::Code {
            let (seat, matter) = (&sender.seat, self.code(&sender.seat).to_string());
            let text = format!(
                "The player of {other} has this seat's code, which opens its secrets. To give the \
                 seat a new one: herald umpire replace."
            );
            self.tell_umpire_once(&matter, Note::alert(Some(seat), &text));
            let owner = Sender { proof: Proof::Address, ..Sender::at_home(seat) };
            self.answer(&owner, Note::code_is_out(other))?;
        }
        Ok(())
    }

    /// Acts on a `confirm` that answers a question, and says whether the mail is done with.
    pub fn take_answer(&mut self, mail: &Incoming, petition: &Petition<'_>) -> Result<bool> {
        let Petition { sender, request, .. } = *petition;
        if sender.origin != Origin::Registered || !sender.is_proven() {
            return Ok(false);
        }
        // The question lapses with the player's next mail, whatever that says.
        let resigning = self.journal.seat(&sender.seat).resigning.take();
        if !request.has(Command::Confirm) || !request.problems.is_empty() {
            return Ok(false);
        }
        let is_all = request.orders.is_none() && request.press.is_empty();
        if is_all && resigning.is_some_and(|question| self.is_answer(mail, &question)) {
            return self.resign(sender).map(|()| true);
        }
        let mut visitors = std::mem::take(&mut self.journal.seat(&sender.seat).visitors);
        let is_asked = |it: &mut Visitor| it.questions.iter().any(|id| self.is_answer(mail, id));
        let visitor = visitors.extract_if(.., is_asked).next();
        self.journal.seat(&sender.seat).visitors = visitors;
        let Some(visitor) = visitor else { return Ok(false) };

        self.log(Kind::Answered, Some(&sender.seat), "A new address is confirmed.");
        keep_newest(&mut self.journal.seat(&sender.seat).aliases, visitor.address);
        // Orders that come with the answer take the place of those that waited.
        let waiting = visitor.requests.iter();
        for (held, written) in
            waiting.filter(|(it, _)| it.orders.is_none() || request.orders.is_none())
        {
            self.is_discreet = held.is_private();
            self.serve(&Petition {
                sender,
                request: held,
                written: *written,
                timing: Timing::InTime,
            })?;
        }
        self.is_discreet = request.is_private();
        Ok(is_all)
    }

    fn resign(&mut self, sender: &Sender) -> Result<()> {
        let (seat, address) = (&sender.seat, self.address(&sender.seat));
        match (self.rules.umpire)(
            &self.ledger,
            &Ruling::Resign { seat: seat.clone() },
            &self.settings,
        ) {
            Ok(progress) => self.advance(&progress)?,
            Err(Error::Usage(cause)) => return self.decline(sender, Note::declined(&cause)),
            Err(error) => return Err(error),
        }
        self.alert(Kind::Accepted, Some(seat), "The player has resigned.");
        let farewell = Note::resigned();
        // A seat that passes to a bot gets no more reports.
        if self.queue_news(Some((seat, farewell.blocks())))?.is_some()
            && let Some(address) = address
        {
            self.queue(Recipient::Elsewhere(address), self.bare(farewell, seat));
        }
        Ok(())
    }
}

fn keep_newest<T>(list: &mut Vec<T>, item: T) {
    list.push(item);
    list.drain(..list.len().saturating_sub(MOST_WAITING));
}
