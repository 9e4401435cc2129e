//! One command's work on the games that share a mailbox. Their mail stays locked throughout, and
//! nothing that goes wrong in one game stops another.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};

use super::event::{Event, Kind};
use super::office::Office;
use super::outbox::Carrier;
use super::reading::{self, Auto, Body, Incoming};
use super::settings::MailSettings;
use super::sorting::{Proof, sort};
use super::wire::{Inbox, Mark, Waiting};
use crate::host::{Error, Result, Settings};
use crate::report::mime::MAX_BYTES;
use crate::store::{self, FileError, Folder};

/// Mail from this long before the first game began is still read, in case two clocks differ.
const LEEWAY: TimeDelta = TimeDelta::days(1);

pub struct Round<'a> {
    root: &'a Path,
    account: &'a MailSettings,
    offices: Vec<Office>,
    /// Whether some game could not be opened, or failed on the way.
    incomplete: bool,
    events: Vec<Event>,
}

impl<'a> Round<'a> {
    /// Opens the game in `root`, or else every game in the folders directly under it.
    pub fn open(root: &'a Path, account: &'a MailSettings, settings: &Settings) -> Result<Self> {
        let mut round =
            Self { root, account, offices: Vec::new(), incomplete: false, events: Vec::new() };
        for game in games(root)? {
            match Office::open(&game, account, settings) {
                Ok(office) => round.offices.push(office),
                Err(error) if game == root => return Err(error),
                Err(error) => round.give_up(&game, &error),
            }
        }
        Ok(round)
    }

    /// Sends what has not been sent, and marks what a run without sending left unmarked.
    pub fn send(mut self) -> Result<Vec<Event>> {
        let mut carrier = Carrier::new(self.account)?;
        self.each(Office::catch_up);
        self.each(|office| office.send(&mut carrier));
        let inbox = self.account.inbox();
        if let Some(mut inbox) = inbox.filter(|_| self.offices.iter().any(|it| it.journal.unmarked))
        {
            match self.mark_received(inbox.as_mut()) {
                Ok(()) => self.each(|office| {
                    office.journal.unmarked = false;
                    Ok(())
                }),
                Err(error) => self.events.push(Event::new(Kind::Failed, error)),
            }
        }
        Ok(self.events)
    }

    /// Takes one message that has just arrived.
    pub fn receive(mut self, raw: &[u8], now: DateTime<Utc>) -> Vec<Event> {
        if let Err(error) = self.take(raw, &reading::read(raw), now, false) {
            self.events.push(Event::new(Kind::Failed, error));
        }
        self.each(Office::catch_up);
        self.events
    }

    /// Reads the mail, then sees to the deadlines, then sends. Without `sending` it leaves the
    /// players' mail unmarked too, so that the whole run can be thrown away.
    pub fn run(mut self, sending: bool) -> Result<Vec<Event>> {
        let carrier = sending.then(|| Carrier::new(self.account)).transpose()?;
        let fetched = match self.account.inbox() {
            Some(mut inbox) => self.fetch(inbox.as_mut(), sending),
            None => Ok(()),
        };
        self.each(Office::catch_up);
        match fetched {
            Ok(()) => self.each(Office::chase),
            Err(error) => self.events.push(Event::new(Kind::Failed, error)),
        }
        if let Some(mut carrier) = carrier {
            self.each(|office| office.send(&mut carrier));
        }
        Ok(self.events)
    }

    /// Queues the newest report again, for these seats or for all.
    pub fn resend(mut self, seats: &[String]) -> Result<Vec<Event>> {
        let [office] = self.offices.as_mut_slice() else {
            return Err(Error::Usage("Name one game's folder, and not a folder of games.".into()));
        };
        office.resend_to(seats)?;
        match self.account.outgoing {
            Some(_) => self.send(),
            None => Ok(office.events.split_off(0)),
        }
    }

    /// The seats that mail cannot reach.
    pub fn survey(mut self) -> Vec<Event> {
        self.events.extend(self.offices.iter().flat_map(Office::survey));
        self.events
    }

    fn fetch(&mut self, inbox: &mut dyn Inbox, marking: bool) -> Result<()> {
        for waiting in self.unread(inbox)? {
            let (raw, mail) = read(inbox, &waiting)?;
            if self.take(&raw, &mail, waiting.arrived, !marking)? {
                inbox.mark_done(&waiting)?;
            }
        }
        Ok(())
    }

    fn mark_received(&self, inbox: &mut dyn Inbox) -> Result<()> {
        for waiting in self.unread(inbox)? {
            if self.has_received(&read(inbox, &waiting)?.1) {
                inbox.mark_done(&waiting)?;
            }
        }
        Ok(())
    }

    fn unread(&self, inbox: &mut dyn Inbox) -> Result<Vec<Waiting>> {
        let Some(began) = self.offices.iter().map(|office| office.began).min() else {
            return Ok(Vec::new());
        };
        let since = began.min(Utc::now()).checked_sub_signed(LEEWAY);
        let mut listed = inbox.list(since, since.unwrap_or(began))?;
        listed.retain(|message| message.mark != Mark::Own);
        Ok(listed)
    }

    fn has_received(&self, mail: &Incoming) -> bool {
        self.offices.iter().any(|office| office.journal.received.has(&mail.id))
    }

    /// Deals with one mail, and says whether it may now be marked. If `provisional`, what it does
    /// to a game may yet be thrown away.
    fn take(
        &mut self,
        raw: &[u8],
        mail: &Incoming,
        arrived: DateTime<Utc>,
        provisional: bool,
    ) -> Result<bool> {
        let mut seen = self.offices.iter_mut().filter(|it| it.journal.received.has(&mail.id));
        if let Some(office) = seen.next() {
            office.journal.unmarked |= provisional;
            return Ok(!provisional);
        }
        if let Some(what) = ignorable(mail) {
            self.events.push(Event::new(Kind::Ignored, format!("Ignored {what}.")));
            return Ok(true);
        }
        let bounce = matches!(mail.body, Body::Automatic(_));
        match sort(&mut self.offices, mail) {
            Some((office, sender)) if sender.proof > Proof::Address || !self.incomplete => {
                office.journal.unmarked |= provisional;
                let (path, outcome) =
                    (office.path().to_owned(), office.take(mail, &sender, arrived));
                self.settle(&path, outcome.as_ref().err());
                if bounce {
                    self.set_aside(raw, mail, "A bounce")?;
                }
                Ok(outcome.is_ok() && !provisional)
            }
            // It may belong to the game that could not be opened.
            _ if self.incomplete => Ok(false),
            _ => {
                let what = if bounce { "A bounce" } else { "A mail from no player" };
                self.set_aside(raw, mail, what).map(|()| true)
            }
        }
    }

    fn set_aside(&mut self, raw: &[u8], mail: &Incoming, what: &str) -> Result<()> {
        let path = store::set_aside(self.root, &format!("{:.16}", mail.id), raw)?;
        let text = format!("{what} is set aside, unanswered, in {}", path.display());
        self.events.push(Event::new(Kind::SetAside, text));
        Ok(())
    }

    /// Does `job` in every office, and saves what it did.
    fn each(&mut self, mut job: impl FnMut(&mut Office) -> Result<()>) {
        for mut office in std::mem::take(&mut self.offices) {
            let outcome = job(&mut office).and_then(|()| office.save());
            self.events.append(&mut office.events);
            match outcome {
                Ok(()) => self.offices.push(office),
                Err(error) => self.give_up(office.path(), &error),
            }
        }
    }

    /// Gathers what the office of `game` has to tell, and closes it if it failed.
    fn settle(&mut self, game: &Path, failure: Option<&Error>) {
        self.events.extend(self.offices.iter_mut().flat_map(|office| office.events.drain(..)));
        if let Some(error) = failure {
            self.offices.retain(|office| office.path() != game);
            self.give_up(game, error);
        }
    }

    fn give_up(&mut self, game: &Path, error: &Error) {
        self.incomplete = true;
        let event = match error {
            // Its faults would tell of a bot's secrets.
            Error::Refused(_) => Event::new(Kind::Failed, "A bot's orders were refused."),
            _ => Event::new(Kind::Failed, error),
        };
        let game = game.file_name().unwrap_or(game.as_os_str()).to_string_lossy().into();
        self.events.push(Event { game: Some(game), ..event });
    }
}

fn read(inbox: &mut dyn Inbox, waiting: &Waiting) -> Result<(Vec<u8>, Incoming)> {
    let raw = inbox.fetch(waiting, MAX_BYTES as u64)?;
    let mut mail = reading::read(&raw);
    if waiting.size > MAX_BYTES as u64 && matches!(mail.body, Body::Request(_)) {
        mail.body = Body::TooLarge { limit: MAX_BYTES };
    }
    Ok((raw, mail))
}

fn ignorable(mail: &Incoming) -> Option<&'static str> {
    match mail.body {
        Body::Automatic(Auto::OutOfOffice) => Some("an automatic reply"),
        Body::Automatic(Auto::List) => Some("mail from a list"),
        Body::Automatic(Auto::Own) => Some("a mail of Herald's own"),
        _ => None,
    }
}

/// In the order of their real paths, in which every Herald takes their locks.
fn games(root: &Path) -> Result<Vec<PathBuf>> {
    let is_game = |path: &Path| Folder::new(path).turns().is_ok_and(|turns| !turns.is_empty());
    // A game's own folder may have a number for its name, like a turn's.
    let is_turn = |path: &Path| path.join(Folder::STATE).exists();
    let entries = fs::read_dir(root).map_err(FileError::on("read", root))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    if is_game(root) && paths.iter().any(|path| is_turn(path)) {
        return Ok(vec![root.into()]);
    }
    paths.retain(|path| is_game(path));
    // A game that is there twice, by a link, would wait for its own lock.
    paths.sort_by_cached_key(|path| path.canonicalize().ok());
    paths.dedup_by_key(|path| path.canonicalize().ok());
    if paths.is_empty() {
        let root = root.display();
        return Err(Error::File(format!(
            "There is no game in {root}, or in any folder directly under it. Start one with \
             herald new."
        )));
    }
    Ok(paths)
}
