//! Stopping a game that could otherwise play a turn twice: one that is in two folders, or whose
//! folder is older than what its players have seen. Its mail stays in the mailbox.

use super::GameMail;
use super::sorting::{Proof, Sender};
use crate::host::Result;
use crate::mail::event::Kind;
use crate::mail::journal::Recipient;
use crate::mail::notes::Note;
use crate::mail::reading::Incoming;

impl GameMail {
    pub fn is_stopped(&self) -> bool {
        self.stop().is_some()
    }

    /// Why the game is stopped, and the way out.
    fn stop(&self) -> Option<String> {
        let (here, turn) = (self.path().display(), self.state().turn);
        if let Some(twin) = &self.twin {
            return Some(format!(
                "The game is stopped, because {here} and {} hold the same game. Move the copy out \
                 of the folder of games.",
                twin.display()
            ));
        }
        let later = self.journal.later_turn.filter(|&later| self.lacks(later))?;
        Some(format!(
            "The game is stopped, because {here} ends with turn {turn}, and a player's mail shows \
             that it may have reached turn {later}. If the folder is from a backup, put the later \
             turns back from the players' reports with herald restore. If it is right, run herald umpire \
             resend."
        ))
    }

    fn lacks(&self, turn: u32) -> bool {
        self.journal.lacks(turn, self.state().turn)
    }

    pub fn report_stop(&mut self) {
        let Some(text) = self.stop() else { return };
        self.log(Kind::Failed, None, &text);
        // Of two folders, one speaks for both.
        if self.twin.as_ref().is_none_or(|twin| self.path() < twin) {
            self.tell_umpire_daily("stopped", Note::alert(None, &text));
        }
    }

    /// Takes the umpire's word that the folder is the newest there is.
    pub fn overrule_later_turn(&mut self) {
        self.journal.overruled_turn = self.journal.overruled_turn.max(self.journal.later_turn);
    }

    /// Stops the game if `mail` shows a turn that the folder lacks. `was_read` says that Herald has
    /// marked the mail, which this journal does not know: orders in it may have made the next turn.
    pub fn look_for_later_turn(
        &mut self,
        mail: &Incoming,
        sender: &Sender,
        was_read: bool,
    ) -> Result<()> {
        let (next, named) =
            (self.state().next_turn(), mail.turn.filter(|_| self.is_named_in(mail)));
        let shown = match sender.proof {
            Proof::LaterCode => named.max(Some(next)),
            Proof::Code if !sender.is_proven() => None,
            Proof::Code if was_read && !self.is_first_run && !self.is_just_restored() => {
                named.max(self.request(mail, sender)?.orders.map(|_| next))
            }
            Proof::Code => named,
            _ => None,
        };
        if shown.is_some_and(|turn| self.lacks(turn)) {
            let (was_stopped, address) = (self.is_stopped(), self.address(&sender.seat));
            self.journal.later_turn = self.journal.later_turn.max(shown);
            if let Some(address) = address.filter(|_| !was_stopped && !was_read) {
                let note = self.bare(Note::stopped(), &sender.seat);
                self.queue(Recipient::Elsewhere(address), note);
            }
        }
        Ok(())
    }
}
