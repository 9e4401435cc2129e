//! What only the registered address can say yes to: a resignation, and another address. A report
//! holds the code, and reports get forwarded, so the answer must be to a question sent there.

use super::GameMail;
use super::requests::PlayerMail;
use super::sorting::{Origin, Proof, Sender};
use crate::host::{self, Error, Result, Ruling};
use crate::mail::event::Kind;
use crate::mail::journal::{NewAddress, Recipient};
use crate::mail::notes::{Note, Timing};
use crate::mail::reading::{Command, Incoming};
use crate::referee::Resignation;

/// Of addresses that wait to be confirmed, and of the mails that are kept from each.
const MOST_WAITING: usize = 5;

impl GameMail {
    pub fn ask_about_resigning(&mut self, sender: &Sender) -> Result<()> {
        if self.status.over {
            return self.decline(sender, Note::too_late(self.state().turn));
        }
        self.log(Kind::Answered, Some(&sender.seat), "A request is answered.");
        let elsewhere = match &sender.origin {
            Origin::New(address) | Origin::Confirmed(address) => Some(address.as_str()),
            _ => None,
        };
        let has_key = self.state().player_key(&sender.seat).is_some();
        let question = self.ask(sender, Note::resigning(elsewhere, has_key))?;
        let resigning = &mut self.journal.seat(&sender.seat).resigning;
        *resigning = question.or(resigning.take());
        Ok(())
    }

    /// Keeps the mail until the player says that `address` is theirs.
    pub fn ask_about_address(&mut self, address: &str, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, written, .. } = *from_player;
        self.log(Kind::Unconfirmed, Some(&sender.seat), "A new address waits to be confirmed.");
        let new_addresses = &mut self.journal.seat(&sender.seat).new_addresses;
        let known =
            new_addresses.extract_if(.., |new_address| new_address.address == address).next();
        let mut new_address = known.unwrap_or_else(|| NewAddress {
            address: address.into(),
            questions: Vec::new(),
            requests: Vec::new(),
        });
        keep_newest(&mut new_address.requests, (request.clone(), written));
        let requests: Vec<_> = new_address.requests.iter().map(|(request, _)| request).collect();
        // An answer to an earlier question would let in mail that the player has not been shown.
        new_address.questions =
            Vec::from_iter(self.ask(sender, Note::new_address(address, &requests))?);
        keep_newest(&mut self.journal.seat(&sender.seat).new_addresses, new_address);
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
    pub fn take_answer(&mut self, mail: &Incoming, from_player: &PlayerMail<'_>) -> Result<bool> {
        let PlayerMail { sender, request, .. } = *from_player;
        let is_all = request.orders.is_none() && request.press.is_empty();
        let agrees = is_all && request.has(Command::Confirm) && request.problems.is_empty();
        let mended = self.mended(&sender.seat).filter(|_| agrees && sender.is_proven());
        if mended.is_some_and(|mended| self.is_answer(mail, &mended.question)) {
            self.journal.seat(&sender.seat).resigning = None;
            return self.confirm_mended(sender, from_player.timing).map(|()| true);
        }
        if sender.origin != Origin::Registered || !sender.is_proven() {
            return Ok(false);
        }
        // The question lapses with the player's next mail, whatever that says.
        let resigning = self.journal.seat(&sender.seat).resigning.take();
        if !request.has(Command::Confirm) || !request.problems.is_empty() {
            return Ok(false);
        }
        if is_all && resigning.is_some_and(|question| self.is_answer(mail, &question)) {
            return self.resign(sender, request.signature.as_deref()).map(|()| true);
        }
        let mut new_addresses = std::mem::take(&mut self.journal.seat(&sender.seat).new_addresses);
        let is_asked = |it: &mut NewAddress| it.questions.iter().any(|id| self.is_answer(mail, id));
        let new_address = new_addresses.extract_if(.., is_asked).next();
        self.journal.seat(&sender.seat).new_addresses = new_addresses;
        let Some(new_address) = new_address else { return Ok(false) };

        self.log(Kind::Answered, Some(&sender.seat), "A new address is confirmed.");
        keep_newest(&mut self.journal.seat(&sender.seat).aliases, new_address.address);
        // Orders that come with the answer take the place of those that waited.
        let waiting = new_address.requests.iter();
        for (held, written) in
            waiting.filter(|(it, _)| it.orders.is_none() || request.orders.is_none())
        {
            self.is_discreet = held.is_private();
            self.serve(&PlayerMail {
                sender,
                request: held,
                written: *written,
                timing: Timing::InTime,
            })?;
        }
        self.is_discreet = request.is_private();
        Ok(is_all)
    }

    fn resign(&mut self, sender: &Sender, signature: Option<&str>) -> Result<()> {
        let (seat, address) = (&sender.seat, self.address(&sender.seat));
        let signature = self.state().player_key(seat).and(signature.and_then(|it| it.parse().ok()));
        let ruling = Ruling::Resign(Resignation { seat: seat.clone(), signature });
        match host::umpire(&self.ledger, &ruling, &self.settings) {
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
