//! One command's work on the games that share a mailbox. Their mail stays locked throughout, and
//! nothing that goes wrong in one game stops another.

mod intake;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use self::intake::{Delivery, Fate, LEEWAY};
use super::event::{Event, Kind};
use super::game::{GameMail, WayOut};
use super::notes::Note;
use super::settings::MailSettings;
use super::wire::{Mark, Waiting};
use crate::host::{self, Error, Result, Settings};

pub struct Round<'a> {
    root: &'a Path,
    account: &'a MailSettings,
    games: Vec<GameMail>,
    /// The games that could not be opened or failed on the way, and folders that cannot be read.
    shut: Vec<PathBuf>,
    unfetched: Vec<Waiting>,
    events: Vec<Event>,
    /// What the umpire must hear, and belongs to no game that is open.
    for_umpire: Vec<String>,
}

impl<'a> Round<'a> {
    /// Opens the game in `root`, or else every game in the folders directly under it.
    pub fn open(root: &'a Path, account: &'a MailSettings, settings: &Settings) -> Result<Self> {
        let found = host::find_games(root)?;
        let mut round = Self {
            root,
            account,
            games: Vec::new(),
            shut: found.unreadable,
            unfetched: Vec::new(),
            events: Vec::new(),
            for_umpire: Vec::new(),
        };
        for game in found.games {
            match GameMail::open(&game, account, settings) {
                Ok(game) => round.add(game),
                Err(error) if game == root => return Err(error),
                Err(error) => round.give_up(&game, &error),
            }
        }
        Ok(round)
    }

    fn add(&mut self, mut game: GameMail) {
        if let Some(twin) = self.games.iter_mut().find(|it| it.state().id == game.state().id) {
            twin.twin.get_or_insert_with(|| game.path().into());
            game.twin = Some(twin.path().into());
        }
        self.games.push(game);
    }

    /// Sends what has not been sent, and marks what a run without sending left unmarked.
    pub fn send(mut self) -> Result<Vec<Event>> {
        let mut way_out = WayOut::new(self.account)?;
        self.each(GameMail::catch_up);
        self.tell_umpire();
        self.each(|game| game.send(&mut way_out));
        let is_unmarked = self.games.iter().any(|game| game.journal.unmarked);
        if let Some(mut inbox) = self.account.inbox()?.filter(|_| is_unmarked) {
            match self.mark_received(inbox.as_mut()) {
                Ok(()) => self.each(|game| {
                    game.journal.unmarked = false;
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
        self.each(GameMail::catch_up);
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
        let way_out = sending.then(|| WayOut::new(self.account)).transpose()?;
        let fetched = match self.account.inbox()? {
            Some(mut inbox) => self.fetch(inbox.as_mut(), sending),
            None => Ok(()),
        };
        self.each(GameMail::catch_up);
        let unheard = self.unfetched.iter().map(|waiting| waiting.arrived).max();
        match fetched {
            Ok(()) => self.each(|game| match unheard {
                Some(arrived) if game.state().made.min(Utc::now()) - arrived < LEEWAY => Ok(()),
                _ => game.chase(),
            }),
            Err(error) => self.note_unread_mailbox(&error),
        }
        self.tell_umpire();
        if let Some(mut way_out) = way_out {
            self.each(|game| game.send(&mut way_out));
        }
        Ok(self.events)
    }

    /// A mailbox that is down for a moment is no news, but one that holds up a deadline is.
    fn note_unread_mailbox(&mut self, error: &Error) {
        let is_due =
            |it: &GameMail| it.status.deadline.is_some_and(|deadline| deadline <= it.now());
        match self.games.iter().any(is_due) {
            true => self.report(Event::new(Kind::Failed, error)),
            false => self.events.push(Event::new(Kind::Failed, error)),
        }
    }

    /// Queues the newest report again, for these seats or for all.
    pub fn resend(mut self, seats: &[String]) -> Result<Vec<Event>> {
        let [game] = self.games.as_mut_slice() else {
            return Err(Error::Usage("Name one game's folder, and not a folder of games.".into()));
        };
        game.resend_to(seats)?;
        match self.account.outgoing {
            Some(_) => self.send(),
            None => Ok(game.events.split_off(0)),
        }
    }

    /// What the umpire should know: the games that are stopped, and the seats that mail cannot reach.
    pub fn survey(mut self) -> Vec<Event> {
        for game in &mut self.games {
            game.report_stop();
            self.events.extend(game.survey());
            self.events.append(&mut game.events);
        }
        self.events
    }

    /// The game whose journal also keeps what belongs to none.
    fn first_game(&mut self) -> Option<&mut GameMail> {
        self.games.iter_mut().min_by_key(|game| game.twin.is_some())
    }

    /// Logs a failure, and has the umpire told of it once a day.
    fn report(&mut self, event: Event) {
        self.for_umpire.push(event.to_string());
        self.events.push(event);
    }

    /// Of those that have not been reported already.
    fn report_shut_folders(&mut self) {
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
        if let Some(game) = self.first_game() {
            texts.iter().for_each(|text| game.tell_umpire_daily(text, Note::alert(None, text)));
        }
        self.each(|game| {
            game.queue_digest();
            Ok(())
        });
    }

    /// Does `job` in every game, and saves what it did.
    fn each(&mut self, mut job: impl FnMut(&mut GameMail) -> Result<()>) {
        let mut index = 0;
        while let Some(game) = self.games.get_mut(index) {
            let outcome = job(game).and_then(|()| game.save());
            index += usize::from(self.settle(index, outcome).is_some());
        }
    }

    /// Gathers what a game has to tell of a job, and closes it if the job failed.
    fn settle<T>(&mut self, index: usize, outcome: Result<T>) -> Option<T> {
        self.events.append(&mut self.games[index].events);
        let close = |error| {
            let game = self.games.remove(index);
            self.give_up(game.path(), &error);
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
