//! Whom the club may write to, and whose `confirm` it believes.
//!
//! Anyone can forge `From:`. So an address gets one mail, and no other until a reply has shown that
//! it was read there. Nothing is done in its name but on such a reply.

use chrono::TimeDelta;

use super::journal::{Member, Question};
use super::{Club, ID};
use crate::dice::sha256;
use crate::host::Result;
use crate::mail::deed::Deed;
use crate::mail::notes::club::Reply;
use crate::mail::reading::Incoming;
use crate::record::{Code, Key};
use crate::report::{self, Mailbox};

/// How many addresses may be sent their one mail in a day.
const STRANGERS_A_DAY: u32 = 50;
const QUESTION_LIFE: TimeDelta = TimeDelta::days(14);
/// The number of the one mail, which needs no record to be recognised.
const FIRST: u32 = 0;

/// Whether an address is known to want the club's mail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Known,
    Stranger,
}

impl Club<'_> {
    pub fn member(&mut self, address: &str) -> &mut Member {
        self.journal.members.entry(address.to_lowercase()).or_default()
    }

    /// Whether `mail` replies to one of the club's that only its sender was sent.
    pub fn is_answered_by(&self, mail: &Incoming) -> bool {
        self.answers(mail, FIRST) || self.journal.questions.iter().any(|it| self.is_asked(mail, it))
    }

    /// What the newest question that `mail` answers was about. Any other is left open.
    pub fn take_deeds(&mut self, mail: &Incoming) -> Option<Vec<Deed>> {
        let at = self.journal.questions.iter().rposition(|it| self.is_asked(mail, it))?;
        Some(self.journal.questions.remove(at).deeds)
    }

    fn is_asked(&self, mail: &Incoming, question: &Question) -> bool {
        let is_fresh = self.now - question.asked < QUESTION_LIFE;
        is_fresh && mail.from.as_ref() == Some(&question.to) && self.answers(mail, question.number)
    }

    fn answers(&self, mail: &Incoming, number: u32) -> bool {
        let Some((key, from)) = self.key.as_ref().zip(mail.from.as_ref()) else { return false };
        let code = reference(key, from, number);
        mail.codes.contains(&code)
            || mail.references.contains(&report::message_id(&thread(code), ""))
    }

    /// Queues the reply, and says whether the address may have it.
    pub fn answer(&mut self, to: &Mailbox, standing: Standing, reply: Reply) -> Result<bool> {
        let (now, address) = (self.now, to.address().to_lowercase());
        let is_known = standing == Standing::Known || self.journal.members.contains_key(&address);
        let (journal, hash) = (&mut self.journal, sha256(&address));
        if is_known {
            if self.member(&address).answers.take(now).is_none() {
                return Ok(false);
            }
            return self.write(to, reply).map(|()| true);
        }
        if journal.written_to.has(&hash)
            || journal.strangers.take_of(STRANGERS_A_DAY, now).is_none()
        {
            return Ok(false);
        }
        journal.written_to.note(&hash);
        self.post(to, FIRST, reply.for_a_stranger()).map(|()| true)
    }

    /// Queues a mail to an address that is known, however many it has had.
    pub fn write(&mut self, to: &Mailbox, reply: Reply) -> Result<()> {
        let number = self.next_number();
        self.post(to, number, reply)
    }

    fn post(&mut self, to: &Mailbox, number: u32, reply: Reply) -> Result<()> {
        let (now, address) = (self.now, to.address().to_lowercase());
        let code = reference(&self.key()?, &address, number);
        let (page, deeds) = reply.into_page(code, now);
        let questions = &mut self.journal.questions;
        questions.retain(|question| now - question.asked < QUESTION_LIFE);
        questions.extend((!deeds.is_empty()).then_some(Question {
            to: address,
            number,
            asked: now,
            deeds,
        }));
        self.queue(Some(to.clone().named(None)), number, page);
        Ok(())
    }
}

/// The mark of one mail to one address. Nobody who has not read that mail can know it.
pub(super) fn reference(key: &Key, address: &str, number: u32) -> Code {
    key.game_secret(ID).code(&format!("reference {}", address.to_lowercase()), number)
}

pub(super) fn thread(reference: Code) -> String {
    format!("{ID} {reference}")
}
