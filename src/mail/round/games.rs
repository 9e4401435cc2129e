//! The games of one round. Each stays shut until it has work, or a mail points to it.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use crate::host::{self, Error, Result, Settings};
use crate::mail::event::{Event, Kind, Log};
use crate::mail::game::GameMail;
use crate::mail::index::{Clue, Index, Marks, Stamp, Summary};
use crate::mail::settings::MailSettings;
use crate::store::ClubFolder;

/// Each open game holds a lock and its state, so one more closes the one that was opened first.
const MOST_OPEN: usize = 32;

/// A game's place, which stays the same throughout the round.
pub type Place = usize;

pub struct Games<'a> {
    account: &'a MailSettings,
    settings: &'a Settings,
    folder: &'a ClubFolder,
    slots: Vec<Slot>,
    open: VecDeque<(Place, GameMail)>,
    /// Whether the index on disk is out of date.
    has_changed: bool,
    /// In a round that only looks, nothing is stored.
    is_looking: bool,
    /// The games that wait for their players.
    pub lobbies: Vec<PathBuf>,
    /// The games that could not be opened or failed on the way, and folders that cannot be read.
    pub shut: Vec<PathBuf>,
    pub log: Log,
}

struct Slot {
    path: PathBuf,
    /// `None` for a game that has failed.
    summary: Option<Summary>,
    /// Of the folder as the summary has it.
    stamp: Option<Stamp>,
    twin: Option<PathBuf>,
    /// How things stood when this round first opened it: `is_first_run` and `settled`.
    outset: Option<(bool, DateTime<Utc>)>,
}

impl<'a> Games<'a> {
    /// Opens each game that the index does not have as it is now.
    pub fn open(
        root: &Path,
        folder: &'a ClubFolder,
        account: &'a MailSettings,
        settings: &'a Settings,
        is_looking: bool,
    ) -> Result<Self> {
        let mut index = Index::read(&folder.index(), &account.rules).games;
        let indexed = index.len();
        let found = host::find_games_beside(root, |path| {
            let is_same = |(stamp, summary): &(Stamp, Summary)| {
                Stamp::of(path, summary).as_ref() == Some(stamp)
            };
            let is_known = index.get(&name(path)).is_some_and(is_same);
            if !is_known {
                index.remove(&name(path));
            }
            is_known
        })?;
        let slots = Vec::from_iter(found.games.into_iter().map(|path| {
            let (stamp, summary) = index.remove(&name(&path)).unzip();
            Slot { path, summary, stamp, twin: None, outset: None }
        }));
        let mut games = Self {
            has_changed: slots.len() != indexed,
            lobbies: found.lobbies,
            shut: found.unreadable,
            open: VecDeque::new(),
            log: Log::default(),
            account,
            settings,
            folder,
            slots,
            is_looking,
        };
        for place in 0..games.slots.len() {
            match games.slots[place].summary {
                Some(_) => {}
                None if games.slots[place].path == root => games.attempt(place, |_| Ok(()))?,
                None => {
                    games.attempt(place, |_| Ok(())).unwrap_or_else(|it| games.give_up(place, &it))
                }
            }
        }
        games.find_twins();
        Ok(games)
    }

    fn find_twins(&mut self) {
        let (mut firsts, mut pairs) = (BTreeMap::new(), Vec::new());
        for (place, summary) in self.summaries() {
            let first = *firsts.entry(&summary.id).or_insert(place);
            pairs.extend([(first, place), (place, first)].into_iter().filter(|_| first != place));
        }
        for (place, other) in pairs {
            let path = self.slots[other].path.clone();
            self.slots[place].twin.get_or_insert(path);
            self.with(place, |_| Ok(()));
        }
    }

    /// Takes in a game that has just started.
    pub fn add(&mut self, path: PathBuf) -> Option<Place> {
        let place = self.slots.len();
        self.lobbies.retain(|lobby| *lobby != path);
        self.slots.push(Slot { path, summary: None, stamp: None, twin: None, outset: None });
        self.attempt(place, |_| Ok(place)).map_err(|error| self.give_up(place, &error)).ok()
    }

    /// Of the games that have not failed.
    pub fn summaries(&self) -> impl Iterator<Item = (Place, &Summary)> {
        self.slots
            .iter()
            .enumerate()
            .filter_map(|(place, slot)| Some((place, slot.summary.as_ref()?)))
    }

    pub fn places(&self, is_wanted: impl Fn(&Summary) -> bool) -> Vec<Place> {
        self.summaries().filter(|(_, summary)| is_wanted(summary)).map(|(place, _)| place).collect()
    }

    /// The games to which any of the `clues` points.
    pub fn pointed_to<'c>(&self, clues: impl IntoIterator<Item = Clue<'c>>) -> Vec<Place> {
        let clues = Marks::from_iter(clues);
        self.places(|summary| summary.clues.shares_any(&clues))
    }

    /// The games that have work to do, and those that this round has touched.
    pub fn awake(&self) -> Vec<Place> {
        let is_open = |place: Place| self.open.iter().any(|(open, _)| *open == place);
        let awake = self
            .summaries()
            .filter(|&(place, it)| it.is_awake(self.settings.now) || is_open(place));
        awake.map(|(place, _)| place).collect()
    }

    /// The game whose journal also keeps what belongs to none.
    pub fn first(&self) -> Option<Place> {
        self.summaries()
            .map(|(place, _)| place)
            .min_by_key(|&place| self.slots[place].twin.is_some())
    }

    /// Does `job` in one game. If that fails, the game is left alone for the rest of the round.
    pub fn with<T>(
        &mut self,
        place: Place,
        job: impl FnOnce(&mut GameMail) -> Result<T>,
    ) -> Option<T> {
        self.slots[place].summary.as_ref()?;
        self.attempt(place, job).map_err(|error| self.give_up(place, &error)).ok()
    }

    /// Does `job` in each of these games, and saves what it did.
    pub fn each(&mut self, places: Vec<Place>, mut job: impl FnMut(&mut GameMail) -> Result<()>) {
        for place in places {
            self.with(place, |game| job(game).and_then(|()| game.save()));
        }
    }

    /// [`Games::with`], where the caller deals with a failure.
    pub fn attempt<T>(
        &mut self,
        place: Place,
        job: impl FnOnce(&mut GameMail) -> Result<T>,
    ) -> Result<T> {
        let at = match self.open.iter().position(|(open, _)| *open == place) {
            Some(at) => at,
            None => self.unlock(place)?,
        };
        let (game, slot) = (&mut self.open[at].1, &mut self.slots[place]);
        game.twin.clone_from(&slot.twin);
        let outcome = job(game);
        self.log.events.append(&mut game.events);
        (slot.summary, slot.stamp, self.has_changed) = (Some(game.summary()), None, true);
        outcome
    }

    fn unlock(&mut self, place: Place) -> Result<usize> {
        self.close_all_but(MOST_OPEN - 1);
        let slot = &mut self.slots[place];
        let mut game = GameMail::open(&slot.path, self.account, self.settings)?;
        (game.is_first_run, game.settled) =
            *slot.outset.get_or_insert((game.is_first_run, game.settled));
        self.open.push_back((place, game));
        Ok(self.open.len() - 1)
    }

    fn close_all_but(&mut self, count: usize) {
        while let Some((place, mut game)) =
            (self.open.len() > count).then(|| self.open.pop_front()).flatten()
        {
            let slot = &mut self.slots[place];
            match if self.is_looking { Ok(()) } else { game.save() } {
                Ok(()) => {
                    slot.stamp = slot.summary.as_ref().and_then(|it| Stamp::of(&slot.path, it))
                }
                Err(error) => self.give_up(place, &error),
            }
        }
    }

    fn give_up(&mut self, place: Place, error: &Error) {
        self.open.retain(|(open, _)| *open != place);
        let slot = &mut self.slots[place];
        (slot.summary, self.has_changed) = (None, true);
        let path = slot.path.clone();
        self.report_failure(&path, error);
        self.shut.push(path);
    }

    pub fn report_failure(&mut self, game: &Path, error: &Error) {
        let event = match error {
            // Its faults would tell of a bot's secrets.
            Error::Refused(_) => Event::new(Kind::Failed, "A bot's orders were refused."),
            _ => Event::new(Kind::Failed, error),
        };
        self.log.report(Event { game: Some(name(game)), ..event });
    }

    /// Ends the round. `listed` has the places of the mails that the mailbox gave, if it was read:
    /// the index need remember no others.
    pub fn close(mut self, listed: Option<&HashSet<String>>) -> Vec<Event> {
        self.close_all_but(0);
        if self.has_changed && !self.is_looking {
            let mut index = Index::new(&self.account.rules);
            for Slot { path, summary, stamp, .. } in self.slots {
                let Some((stamp, mut summary)) = stamp.zip(summary) else { continue };
                listed.inspect(|listed| summary.places.retain(listed));
                index.games.insert(name(&path), (stamp, summary));
            }
            // Without it, the next run is only slower.
            self.folder.keep_index(&serde_json::to_vec(&index).unwrap_or_default()).ok();
        }
        self.log.events
    }
}

fn name(game: &Path) -> String {
    game.file_name().unwrap_or(game.as_os_str()).to_string_lossy().into()
}
