//! Telling the umpire of whatever needs a person.

use chrono::TimeDelta;

use super::GameMail;
use crate::dice::sha256;
use crate::mail::event::Kind;
use crate::mail::journal::{Digest, Recipient};
use crate::mail::notes::Note;

const DIGEST_LINES: usize = 100;
const DIGEST_LINE_LENGTH: usize = 600;

impl GameMail {
    /// Logs something that needs a person, and tells the umpire.
    pub fn alert(&mut self, kind: Kind, seat: Option<&str>, text: &str) {
        self.log(kind, seat, text);
        self.tell_umpire(Note::alert(seat, text));
    }

    /// Mails the umpire, whatever else has been sent today.
    pub fn mail_umpire(&mut self, note: Note) {
        if self.has_umpire {
            let contents = self.bare(note, "the umpire");
            self.queue(Recipient::Umpire, contents);
        }
    }

    /// Mails the umpire. Past the day's allowance, the note waits for the digest.
    pub fn tell_umpire(&mut self, note: Note) {
        match self.journal.alerts.take(self.settings.now) {
            Some(_) => self.mail_umpire(note),
            None => self.add_to_digest(&note.summary()),
        }
    }

    /// Tells the umpire, unless that has been done about the same `matter`.
    pub fn tell_umpire_once(&mut self, matter: &str, note: Note) {
        if self.has_umpire && self.journal.alerted.note(&sha256(matter)) {
            self.tell_umpire(note);
        }
    }

    /// Tells the umpire of a `matter` that lasts, once a day.
    pub fn tell_umpire_daily(&mut self, matter: &str, note: Note) {
        self.tell_umpire_once(&format!("{} {matter}", self.now().date_naive()), note);
    }

    pub fn add_to_digest(&mut self, line: &str) {
        let digest = &mut self.journal.digest;
        if !self.has_umpire {
        } else if digest.lines.len() < DIGEST_LINES {
            digest.lines.push(format!("{line:.DIGEST_LINE_LENGTH$}"));
        } else {
            digest.more = digest.more.saturating_add(1);
        }
    }

    /// Queues the digest, if it has anything in it and none has gone for a day.
    pub fn queue_digest(&mut self) {
        let (now, digest) = (self.now(), &mut self.journal.digest);
        let is_due = digest.last_sent.is_none_or(|last| (now - last).abs() >= TimeDelta::days(1));
        if is_due && !digest.lines.is_empty() {
            let full =
                std::mem::replace(digest, Digest { last_sent: Some(now), ..Digest::default() });
            self.mail_umpire(Note::digest(full.lines, full.more));
        }
    }
}
