//! One command's work on the games that share a mailbox. Their mail stays locked throughout, and
//! nothing that goes wrong in one game stops another.
//!
//! | module | job |
//! | --- | --- |
//! | `games` | opens a game only when it is needed |
//! | `intake`, `routing` | takes each mail to its game, or to the club |
//! | `petitions`, `deeds` | works out what is asked of the club, and does it |
//! | `seats` | fills open games and abandoned seats |

mod deeds;
mod games;
mod intake;
mod petitions;
mod routing;
mod seats;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use chrono::{DateTime, Utc};

use self::games::Games;
use self::intake::{Delivery, Fate, LEEWAY};
use super::club::Club;
use super::event::{Event, Kind};
use super::game::GameMail;
use super::index::Summary;
use super::notes::Note;
use super::notes::club::Reply;
use super::settings::MailSettings;
use super::way_out::WayOut;
use super::wire::{Mark, Waiting};
use crate::host::{self, Error, Result, Settings};
use crate::page::counted;
use crate::store::ClubFolder;

const LONGEST_ANNOUNCEMENT: usize = 10_000;

pub struct Round<'a> {
    root: &'a Path,
    account: &'a MailSettings,
    settings: &'a Settings,
    games: Games<'a>,
    /// `None` if its journal cannot be opened, or it has failed on the way.
    club: Option<Club<'a>>,
    unfetched: Vec<Waiting>,
    /// The places of the mails that the mailbox has given, once it has been read.
    listed: Option<HashSet<String>>,
}

/// Takes the lock of a folder of games. One game's own is taken when it is opened.
pub fn lock(root: &Path) -> Result<ClubFolder> {
    match host::find_games_beside(root, |_| true)?.is_one(root) {
        true => Ok(ClubFolder::of_one_game(root)),
        false => Ok(ClubFolder::lock(root)?),
    }
}

impl<'a> Round<'a> {
    /// For the game in `root`, or else every game in the folders directly under it.
    pub fn open(
        root: &'a Path,
        folder: &'a ClubFolder,
        account: &'a MailSettings,
        settings: &'a Settings,
    ) -> Result<Self> {
        let mut games = Games::open(root, folder, account, settings, false)?;
        let club = Club::open(folder, settings);
        let club = club.map_err(|error| games.log.report(Event::new(Kind::Failed, error))).ok();
        Ok(Self { root, account, settings, games, club, unfetched: Vec::new(), listed: None })
    }

    /// What the umpire should know: the games that are stopped, and the seats that mail cannot reach.
    pub fn survey(
        root: &Path,
        folder: &ClubFolder,
        account: &MailSettings,
        settings: &Settings,
    ) -> Result<Vec<Event>> {
        let mut games = Games::open(root, folder, account, settings, true)?;
        for place in games.places(|_| true) {
            games.with(place, |game| {
                game.events = game.survey();
                game.report_stop();
                Ok(())
            });
        }
        if let Err(error) = Club::open(folder, settings) {
            games.log.add(Event::new(Kind::Failed, error));
        }
        Ok(games.close(None))
    }

    /// Sends what has not been sent, and marks what a run without sending left unmarked.
    pub fn send(mut self) -> Result<Vec<Event>> {
        let way_out = WayOut::new(self.account)?;
        self.catch_up(|_| Ok(()));
        self.send_all(way_out);
        let unmarked = self.games.places(|summary| summary.has_unmarked);
        let is_unmarked =
            !unmarked.is_empty() || self.club.as_ref().is_some_and(|it| it.journal.unmarked);
        if let Some(mut inbox) = self.account.inbox()?.filter(|_| is_unmarked) {
            match self.mark_received(inbox.as_mut(), &unmarked) {
                Ok(()) => {
                    self.games.each(unmarked, |game| {
                        game.journal.unmarked = false;
                        Ok(())
                    });
                    self.club.iter_mut().for_each(|club| club.journal.unmarked = false);
                }
                Err(error) => self.games.log.add(Event::new(Kind::Failed, error)),
            }
        }
        Ok(self.close())
    }

    /// Takes one message that has just arrived. Only a message that is not taken is a failure, for
    /// which whoever delivers it must keep it.
    pub fn receive(mut self, raw: &[u8], now: DateTime<Utc>) -> Vec<Event> {
        let size = raw.len() as u64;
        let waiting =
            &Waiting { id: String::new(), arrived: now, size, mark: Mark::None, junk: false };
        let fate = self.take(&Delivery { raw, waiting, is_provisional: false });
        self.catch_up(|_| Ok(()));
        let mut events = self.close();
        match fate {
            Ok(Fate::Waits) => events.push(Event::new(Kind::Failed, "The mail is not taken.")),
            Ok(Fate::Done | Fate::Unmarked) => {
                let failures = events.iter_mut().filter(|event| event.kind == Kind::Failed);
                failures.for_each(|event| event.kind = Kind::Warning);
            }
            Err(error) => events.push(Event::new(Kind::Failed, error)),
        }
        events
    }

    /// Reads the mail, then sees to the deadlines, then sends. Without `sending` it leaves the
    /// players' mail unmarked too, so that the whole run can be thrown away.
    pub fn run(mut self, sending: bool) -> Result<Vec<Event>> {
        let way_out = sending.then(|| WayOut::new(self.account)).transpose()?;
        let fetched = match self.account.inbox()? {
            Some(mut inbox) => self.fetch(inbox.as_mut(), sending),
            None => Ok(()),
        };
        fetched.as_ref().err().inspect(|error| self.note_unread_mailbox(error));
        let unheard = self.unfetched.iter().map(|waiting| waiting.arrived).max();
        self.catch_up(|game| match unheard {
            _ if fetched.is_err() => Ok(()),
            Some(arrived) if game.state().made.min(Utc::now()) - arrived < LEEWAY => Ok(()),
            _ => game.chase(),
        });
        way_out.into_iter().for_each(|way_out| self.send_all(way_out));
        Ok(self.close())
    }

    /// A mailbox that is down for a moment is no news, but one that holds up a deadline is.
    fn note_unread_mailbox(&mut self, error: &Error) {
        let is_due =
            |it: &Summary| it.deadline.is_some_and(|deadline| deadline <= self.settings.now);
        match self.games.places(is_due).is_empty() {
            true => self.games.log.add(Event::new(Kind::Failed, error)),
            false => self.games.log.report(Event::new(Kind::Failed, error)),
        }
    }

    /// Queues the newest report again, for these seats or for all.
    pub fn resend(mut self, seats: &[String]) -> Result<Vec<Event>> {
        let [place] = self.games.places(|_| true)[..] else {
            return Err(Error::Usage("Name one game's folder, and not a folder of games.".into()));
        };
        self.games.attempt(place, |game| game.resend_to(seats))?;
        self.send_if_able()
    }

    /// Queues one mail for each address that plays in an unfinished game, or waits in an open one.
    pub fn announce(mut self, text: &str) -> Result<Vec<Event>> {
        if text.trim().is_empty() || text.chars().count() > LONGEST_ANNOUNCEMENT {
            let rule = format!("An announcement has from 1 to {LONGEST_ANNOUNCEMENT} characters.");
            return Err(Error::Usage(format!("{rule} Nothing was sent.")));
        }
        let mut players = Vec::new();
        self.games.each(self.games.places(|summary| !summary.is_over), |game| {
            players.extend(game.readers().iter().filter_map(|seat| game.address(seat)));
            Ok(())
        });
        self.each_lobby(|sign_up| {
            players.extend(sign_up.players().map(|(_, player)| player.clone()));
            false
        });
        // A second try would mail again those who had been reached.
        let Some(club) = self.club.as_mut().filter(|_| !self.games.log.has_failed()) else {
            self.games
                .log
                .add(Event::new(Kind::Failed, "Nothing was announced. Mend that, and try again."));
            return Ok(self.close());
        };
        let players =
            BTreeMap::from_iter(players.into_iter().map(|it| (it.address().to_lowercase(), it)));
        players.values().try_for_each(|player| club.write(player, Reply::announcement(text)))?;
        club.save()?;
        let count = counted(players.len(), "player", "players");
        self.games
            .log
            .add(Event::new(Kind::Queued, format!("The announcement is queued for {count}.")));
        self.send_if_able()
    }

    fn send_if_able(self) -> Result<Vec<Event>> {
        if self.account.outgoing.is_some() { self.send() } else { Ok(self.close()) }
    }

    /// Queues all the news, after `job` has been done in each game that has work.
    fn catch_up(&mut self, mut job: impl FnMut(&mut GameMail) -> Result<()>) {
        self.start_full_lobbies();
        self.games.each(self.games.awake(), |game| {
            game.catch_up().and_then(|()| job(game))?;
            game.queue_digest();
            Ok(())
        });
        self.seat_early_watchers();
        self.offer_abandoned_seats();
        self.tell_umpire();
    }

    fn send_all(&mut self, mut way_out: WayOut<'_>) {
        self.find_club_address();
        if let Some(Err(error)) =
            self.club.as_mut().map(|club| club.send(&mut way_out, &mut self.games.log))
        {
            self.games.log.report(Event::new(Kind::Failed, error));
        }
        self.tell_umpire();
        self.games.each(self.games.awake(), |game| game.send(&mut way_out));
    }

    /// With no `from:` in the settings, the club writes from where a game does.
    fn find_club_address(&mut self) {
        let is_lacking =
            |club: &Club<'_>| !club.journal.outbox.is_empty() && club.journal.from.is_none();
        if self.account.from.is_some() || !self.club.as_ref().is_some_and(is_lacking) {
            return;
        }
        let mut from = None;
        self.each_lobby(|sign_up| {
            from = from.take().or(sign_up.terms.from.clone());
            false
        });
        let (account, mut places) = (self.account, self.games.places(|_| true).into_iter());
        let from = from.or_else(|| {
            places.find_map(|it| self.games.with(it, |game| Ok(game.own_address(account).ok()))?)
        });
        self.club.iter_mut().for_each(|club| club.journal.from.clone_from(&from));
    }

    fn tell_umpire(&mut self) {
        let texts = std::mem::take(&mut self.games.log.for_umpire);
        match self.games.first() {
            Some(first) if !texts.is_empty() => self.games.each(vec![first], |game| {
                texts.iter().for_each(|text| game.tell_umpire_daily(text, Note::alert(None, text)));
                Ok(())
            }),
            _ => texts.iter().for_each(|text| self.add_to_digest(text)),
        }
        self.club.iter_mut().for_each(Club::queue_digest);
    }

    fn add_to_digest(&mut self, line: &str) {
        match (self.games.first(), &mut self.club) {
            (Some(first), _) => self.games.each(vec![first], |game| {
                game.add_to_digest(line);
                Ok(())
            }),
            (None, Some(club)) if self.account.umpire.is_some() => club.journal.digest.add(line),
            (None, _) => {}
        }
    }

    /// Does `job` in the club, and saves what it did. If that fails, the club is left alone for the
    /// rest of the round.
    fn with_club<T>(
        &mut self,
        job: impl FnOnce(&mut Self, &mut Club<'a>) -> Result<T>,
    ) -> Option<T> {
        let mut club = self.club.take()?;
        let outcome = job(self, &mut club).and_then(|done| club.save().map(|()| done));
        self.club = outcome.is_ok().then_some(club);
        outcome.map_err(|error| self.games.log.report(Event::new(Kind::Failed, error))).ok()
    }

    fn close(mut self) -> Vec<Event> {
        self.with_club(|_, _| Ok(()));
        self.games.close(self.listed.as_ref())
    }
}
