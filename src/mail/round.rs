//! One command's work on the games that share a mailbox. Their mail stays locked throughout, and
//! nothing that goes wrong in one game stops another.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::event::{Event, Kind};
use super::folders;
use super::intake::{Delivery, Fate, LEEWAY};
use super::notes::Note;
use super::office::Office;
use super::outbox::Carrier;
use super::settings::MailSettings;
use super::wire::{Mark, Waiting};
use crate::host::{Error, Result, Settings};

pub struct Round<'a> {
    pub(super) root: &'a Path,
    account: &'a MailSettings,
    pub(super) offices: Vec<Office>,
    /// The games that could not be opened or failed on the way, and folders that cannot be read.
    pub(super) shut: Vec<PathBuf>,
    pub(super) unfetched: Vec<Waiting>,
    pub(super) events: Vec<Event>,
    /// What the umpire must hear, and belongs to no game that is open.
    for_umpire: Vec<String>,
}

impl<'a> Round<'a> {
    /// Opens the game in `root`, or else every game in the folders directly under it.
    pub fn open(root: &'a Path, account: &'a MailSettings, settings: &Settings) -> Result<Self> {
        let found = folders::find(root)?;
        let mut round = Self {
            root,
            account,
            offices: Vec::new(),
            shut: found.unreadable,
            unfetched: Vec::new(),
            events: Vec::new(),
            for_umpire: Vec::new(),
        };
        for game in found.games {
            match Office::open(&game, account, settings) {
                Ok(office) => round.add(office),
                Err(error) if game == root => return Err(error),
                Err(error) => round.give_up(&game, &error),
            }
        }
        Ok(round)
    }

    fn add(&mut self, mut office: Office) {
        if let Some(twin) = self.offices.iter_mut().find(|it| it.state().id == office.state().id) {
            twin.twin.get_or_insert_with(|| office.path().into());
            office.twin = Some(twin.path().into());
        }
        self.offices.push(office);
    }

    /// Sends what has not been sent, and marks what a run without sending left unmarked.
    pub fn send(mut self) -> Result<Vec<Event>> {
        let mut carrier = Carrier::new(self.account)?;
        self.each(Office::catch_up);
        self.tell_umpire();
        self.each(|office| office.send(&mut carrier));
        let is_unmarked = self.offices.iter().any(|office| office.journal.unmarked);
        if let Some(mut inbox) = self.account.inbox().filter(|_| is_unmarked) {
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

    /// Takes one message that has just arrived. Only a message that is not taken is a failure, for
    /// which whoever delivers it must keep it.
    pub fn receive(mut self, raw: &[u8], now: DateTime<Utc>) -> Vec<Event> {
        let size = raw.len() as u64;
        let waiting =
            &Waiting { id: String::new(), arrived: now, size, mark: Mark::None, junk: false };
        let fate = self.take(&Delivery { raw, waiting, is_provisional: false });
        self.each(Office::catch_up);
        self.tell_umpire();
        match fate {
            Ok(Fate::Waits) => self.events.push(Event::new(Kind::Failed, "The mail is not taken.")),
            Ok(Fate::Done | Fate::Unmarked) => {
                let failures = self.events.iter_mut().filter(|event| event.kind == Kind::Failed);
                failures.for_each(|event| event.kind = Kind::Warning);
            }
            Err(error) => self.events.push(Event::new(Kind::Failed, error)),
        }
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
        let unheard = self.unfetched.iter().map(|waiting| waiting.arrived).max();
        match fetched {
            Ok(()) => self.each(|office| match unheard {
                Some(arrived) if office.state().made.min(Utc::now()) - arrived < LEEWAY => Ok(()),
                _ => office.chase(),
            }),
            Err(error) => self.note_deafness(&error),
        }
        self.tell_umpire();
        if let Some(mut carrier) = carrier {
            self.each(|office| office.send(&mut carrier));
        }
        Ok(self.events)
    }

    /// A mailbox that is down for a moment is no news, but one that holds up a deadline is.
    fn note_deafness(&mut self, error: &Error) {
        let is_due = |it: &Office| it.status.deadline.is_some_and(|deadline| deadline <= it.now());
        match self.offices.iter().any(is_due) {
            true => self.report(Event::new(Kind::Failed, error)),
            false => self.events.push(Event::new(Kind::Failed, error)),
        }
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

    /// What the umpire should know: the games that are stopped, and the seats that mail cannot reach.
    pub fn survey(mut self) -> Vec<Event> {
        for office in &mut self.offices {
            office.report_stop();
            self.events.extend(office.survey());
            self.events.append(&mut office.events);
        }
        self.events
    }

    /// The game whose journal also keeps what belongs to none.
    pub(super) fn spokesman(&mut self) -> Option<&mut Office> {
        self.offices.iter_mut().min_by_key(|office| office.twin.is_some())
    }

    /// Logs a failure, and has the umpire told of it once a day.
    pub(super) fn report(&mut self, event: Event) {
        self.for_umpire.push(event.to_string());
        self.events.push(event);
    }

    /// Of those that have not been reported already.
    pub(super) fn report_shut_folders(&mut self) {
        let unreadable = self.shut.iter().filter(|folder| folder.read_dir().is_err());
        let texts = unreadable.map(|folder| {
            format!(
                "A mail waits, because {} may be its game and cannot be read.",
                folder.display()
            )
        });
        for text in texts.collect::<Vec<_>>() {
            self.report(Event::new(Kind::Failed, text));
        }
    }

    fn tell_umpire(&mut self) {
        let texts = std::mem::take(&mut self.for_umpire);
        if let Some(office) = self.spokesman() {
            texts.iter().for_each(|text| office.tell_umpire_daily(text, Note::alert(None, text)));
        }
        self.each(|office| {
            office.queue_digest();
            Ok(())
        });
    }

    /// Does `job` in every office, and saves what it did.
    fn each(&mut self, mut job: impl FnMut(&mut Office) -> Result<()>) {
        let mut index = 0;
        while let Some(office) = self.offices.get_mut(index) {
            let outcome = job(office).and_then(|()| office.save());
            index += usize::from(self.settle(index, outcome).is_some());
        }
    }

    /// Gathers what an office has to tell of a job, and closes it if the job failed.
    pub(super) fn settle<T>(&mut self, index: usize, outcome: Result<T>) -> Option<T> {
        self.events.append(&mut self.offices[index].events);
        let close = |error| {
            let office = self.offices.remove(index);
            self.give_up(office.path(), &error);
        };
        outcome.map_err(close).ok()
    }

    fn give_up(&mut self, game: &Path, error: &Error) {
        self.shut.push(game.into());
        let event = match error {
            // Its faults would tell of a bot's secrets.
            Error::Refused(_) => Event::new(Kind::Failed, "A bot's orders were refused."),
            _ => Event::new(Kind::Failed, error),
        };
        let game = game.file_name().unwrap_or(game.as_os_str()).to_string_lossy().into();
        self.report(Event { game: Some(game), ..event });
    }
}
