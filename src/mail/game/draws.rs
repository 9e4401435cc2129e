//! A draw by agreement. As in chess, to play on is to decline it.

use super::GameMail;
use super::sorting::{Proof, Sender};
use crate::host::{Result, Ruling};
use crate::mail::event::Kind;
use crate::mail::notes::Note;
use crate::mail::reading::DrawWord;
use crate::record::State;

impl GameMail {
    pub(super) fn review_draw(&mut self, state: &State) {
        let agreed = &mut self.journal.draw;
        let mut movers = state
            .orders
            .iter()
            .filter(|(seat, it)| it.stand_in.is_none() && state.bot(seat).is_none());
        if state.replaced.is_some()
            || state.restores.is_some()
            || movers.any(|(seat, _)| !agreed.contains(seat))
        {
            agreed.clear();
        }
    }

    pub(super) fn take_draw(&mut self, sender: &Sender, word: DrawWord) -> Result<()> {
        if self.status.over {
            return self.decline(sender, Note::too_late(self.state().turn));
        }
        let (seat, people) = (&sender.seat, Vec::from_iter(self.state().people().cloned()));
        let objection = match word {
            _ if !sender.is_proven() || sender.proof != Proof::Code => Note::UNPROVEN,
            _ if !people.contains(seat) => "You have left the game, so you have no say in a draw.",
            _ if people.len() < 2 => "A bot agrees to no draw. To end the game, write: resign",
            DrawWord::Accept | DrawWord::Decline if self.journal.draw.is_empty() => {
                "No draw is on offer. To offer one, write: offer draw"
            }
            DrawWord::Decline => {
                self.journal.draw.clear();
                return self.tell_of_draw(sender, |_| Note::draw_declined(seat));
            }
            DrawWord::Offer | DrawWord::Accept => return self.agree_to_draw(sender, &people),
        };
        self.decline(sender, Note::declined(objection))
    }

    fn agree_to_draw(&mut self, sender: &Sender, people: &[String]) -> Result<()> {
        let is_news = self.journal.draw.insert(sender.seat.clone());
        let (agreed, others): (Vec<_>, Vec<_>) =
            people.iter().cloned().partition(|it| self.journal.draw.contains(it));
        let note = |reader: &str| Note::draw_offered(&agreed, &others, reader);
        if !is_news {
            return self.answer(sender, note(&sender.seat));
        }
        if others.is_empty() && people.iter().all(|seat| self.state().player_key(seat).is_none()) {
            let reason = "every player agreed to a draw".into();
            self.rule(&Ruling::End { winners: Vec::new(), reason })?;
            self.log(Kind::Accepted, None, "The game ends by agreement.");
            return self.queue_news(None).map(drop);
        }
        if others.is_empty() {
            let text = "Every player has agreed to a draw, but a seat has a key, which has not signed \
                        that. If you are satisfied: herald umpire end --draw.";
            self.alert(Kind::Warning, None, text);
        }
        self.tell_of_draw(sender, note)
    }

    /// The others are told only as often as the writer is answered.
    fn tell_of_draw(&mut self, sender: &Sender, note: impl Fn(&str) -> Note) -> Result<()> {
        self.log(Kind::Answered, Some(&sender.seat), "A request is answered.");
        self.queue_news(None)?;
        if self.may_answer(sender)? {
            for seat in self.readers() {
                self.write_to(&seat, note(&seat))?;
            }
        }
        Ok(())
    }
}
