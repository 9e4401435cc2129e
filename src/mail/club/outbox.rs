//! Sending the club's own mail, at least once.

use super::Club;
use super::answers::{reference, thread};
use super::journal::ClubPost;
use crate::host::{Error, Result};
use crate::mail::event::{Event, Kind, Log};
use crate::mail::journal::Delay;
use crate::mail::notes::Note;
use crate::mail::way_out::{Attempt, WayOut};
use crate::page::Page;
use crate::report::{self, Letter, Mailbox};

impl Club<'_> {
    pub(super) fn next_number(&mut self) -> u32 {
        self.journal.serial = self.journal.serial.saturating_add(1);
        self.journal.serial
    }

    pub(super) fn queue(&mut self, to: Option<Mailbox>, number: u32, page: Page) {
        self.journal.outbox.push(ClubPost { to, number, date: self.now, page, delay: None });
    }

    /// While the club has no game, this is how the umpire hears of anything.
    pub fn queue_digest(&mut self) {
        if let Some(digest) = self.journal.digest.take(self.now) {
            let number = self.next_number();
            self.queue(None, number, Note::digest(digest.lines, digest.more).into_club_page());
        }
    }

    pub fn send(&mut self, way_out: &mut WayOut<'_>, log: &mut Log) -> Result<()> {
        if self.journal.outbox.is_empty() {
            return Ok(());
        }
        // What leaves and cannot be noted would leave again with every run.
        self.saved.clear();
        self.save()?;
        let (account, key, mut next) = (way_out.account, self.key()?, 0);
        let from = account.from.clone().or(self.journal.from.clone()).ok_or_else(|| {
            Error::Usage(
                "The club has no address to send from. Put `from: ADDRESS` in mail.yaml.".into(),
            )
        })?;
        while let Some(post) = self.journal.outbox.get_mut(next) {
            let Some(to) = post.to.as_ref().or(account.umpire.as_ref()) else {
                self.journal.outbox.remove(next);
                continue;
            };
            let thread = thread(reference(&key, to.address(), post.number));
            let letter = Letter::plain(&from, to, post.date, &thread, "", &post.page);
            match way_out.attempt(&from, to, post.delay, self.now, || Ok(report::eml(&letter)))? {
                Attempt::Sent => log.add(Event::new(Kind::Sent, "Sent a note from the club.")),
                Attempt::Refused(why) => {
                    log.add(Event::new(
                        Kind::Undeliverable,
                        format!("The server refused a note from the club for good. {why}"),
                    ));
                }
                Attempt::Kept(delay, why) => {
                    let is_stuck = self.now - delay.first >= Delay::PATIENCE;
                    let text = format!(
                        "Kept a note from the club for a later run. {}",
                        why.unwrap_or_default()
                    );
                    match is_stuck && !delay.is_stuck {
                        true => log.report(Event::new(Kind::Failed, text)),
                        false => log.add(Event::new(Kind::Failed, text)),
                    }
                    post.delay = Some(Delay { is_stuck, ..delay });
                    next += 1;
                    continue;
                }
            }
            self.journal.outbox.remove(next);
            self.save()?;
        }
        self.save()
    }
}
