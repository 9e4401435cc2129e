//! Telling the umpire of whatever needs a person.

use super::GameMail;
use crate::dice::sha256;
use crate::mail::event::Kind;
use crate::mail::journal::Recipient;
use crate::mail::notes::Note;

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
        if self.has_umpire {
            self.journal.digest.add(line);
        }
    }

    /// Queues the digest, if it has anything in it and none has gone for a day.
    pub fn queue_digest(&mut self) {
        if let Some(digest) = self.journal.digest.take(self.settings.now) {
            self.mail_umpire(Note::digest(digest.lines, digest.more));
        }
    }
}
