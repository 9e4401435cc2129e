//! Press, which goes from player to player at once, as text and with no code.

use super::GameMail;
use super::requests::PlayerMail;
use crate::dice::sha256;
use crate::host::Result;
use crate::mail::event::Kind;
use crate::mail::journal::Recipient;
use crate::mail::notes::Note;
use crate::orders::Press;
use crate::page::listed;
use crate::record::Letter;
use crate::referee::address_press;

impl GameMail {
    /// Relays all the press of a mail with no orders, or none of it.
    pub fn take_press(&mut self, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let letters = request.press.iter().map(|press| self.letter(&sender.seat, press));
        let letters = match letters.collect::<Result<Vec<_>, _>>() {
            Ok(letters) => letters,
            Err(problem) => return self.refuse(from_player, vec![problem]),
        };
        self.queue_news(None)?;
        self.relay(&letters);
        self.log(Kind::Press, None, "Press is passed on.");
        self.answer(sender, Note::relayed(&letters).accounting_for(request, self.has_umpire))
    }

    fn letter(&self, from: &str, press: &Press) -> Result<Letter, String> {
        let letter = address_press(self.state(), from, press).map_err(|it| it.to_string())?;
        if let Some(problem) = self.leak(from, &press.text) {
            return Err(problem);
        }
        if !self.readers().iter().any(|seat| reaches(&letter, seat)) {
            let others: Vec<_> = self.readers().into_iter().filter(|seat| seat != from).collect();
            let remedy = match others.is_empty() {
                true => "No other seat has an address.".into(),
                false => format!("Address it to {}.", listed(others, "or")),
            };
            return Err(format!("Press to {} would reach nobody. {remedy}", press.to));
        }
        Ok(letter)
    }

    /// The objection to press that holds, however it is spaced, any code that its writer has had.
    pub fn leak(&self, from: &str, text: &str) -> Option<String> {
        let problem = "The press holds a code, with which anyone could read your secrets. Take the \
                       code out.";
        let codes = self.codes(from, 0..=self.state().codes_used(from));
        codes.iter().any(|code| code.appears_in(text)).then(|| problem.into())
    }

    /// Relays the press of held orders, but not again when they are corrected. The log has named
    /// the sender of those, so it says nothing of this.
    pub fn relay_once(&mut self, letters: &[Letter]) {
        let turn = self.state().turn;
        let is_fresh = |letter: &&Letter| {
            let hash = sha256(format!("{turn} {:?} {}", letter.to, letter.text));
            self.journal.seat(&letter.from).press_sent.note(&hash)
        };
        let fresh: Vec<Letter> = letters.iter().filter(is_fresh).cloned().collect();
        self.relay(&fresh);
    }

    /// Each reader gets one mail, with all the letters that are for it.
    fn relay(&mut self, letters: &[Letter]) {
        let is_private = letters.iter().any(|letter| letter.to.is_some());
        let was_discreet = std::mem::replace(&mut self.is_discreet, is_private);
        for seat in self.readers() {
            let own: Vec<&Letter> = letters.iter().filter(|it| reaches(it, &seat)).collect();
            let Some(first) = own.first() else { continue };
            let note = Note::press(&first.from, &own, self.press_reference(&seat));
            let id = self.queue(Recipient::Seat(seat.clone()), self.bare(note, &seat));
            self.journal.seat(&seat).press_received.note(&id);
        }
        self.is_discreet = was_discreet;
    }
}

fn reaches(letter: &Letter, seat: &str) -> bool {
    seat != letter.from && letter.to.as_ref().is_none_or(|to| to == seat)
}
