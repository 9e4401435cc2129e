//! A new game: its folder, its key and turn 0.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::ledger::random;
use super::folder::locked::LockedGame;
use super::games::{referee_for, seat_among};
use super::scenarios::{self, ScenarioFiles};
use super::study::{for_players, implied_players};
use super::{Error, Ledger, Progress, Result, Settings};
use crate::engine::Bot;
use crate::record::{Key, Missed, Occupant, Policy, PublicKey, to_value};
use crate::referee::{Charter, Destination, Keeper, Post, Referee, Zone};
use crate::report::Mailbox;
use crate::store::{self, Folder, Writer};

/// What an umpire chooses for a new game. Seats are named as they were typed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Terms {
    #[serde(skip)]
    pub folder: PathBuf,
    /// By default, the folder's.
    pub name: Option<String>,
    /// By default, a random one.
    pub id: Option<[u8; 16]>,
    pub invitation: bool,
    /// By default, as many as are named, or else the scenario's number.
    pub player_count: Option<usize>,
    pub pace_hours: Option<u32>,
    /// By default these two follow from the pace: see [`Policy::for_pace`].
    pub remind_hours: Option<u32>,
    pub grace_hours: Option<u32>,
    pub missed: Missed,
    pub from: Option<Mailbox>,
    pub players: Vec<(String, Player)>,
    pub keys: Vec<(String, PublicKey)>,
    pub bots: Vec<(String, Bot)>,
    pub zones: Vec<(String, Zone)>,
}

impl Terms {
    /// The seats that are given to a player or a bot.
    pub(super) fn taken(&self) -> impl Iterator<Item = &String> {
        self.players.iter().map(|(seat, _)| seat).chain(self.bots.iter().map(|(seat, _)| seat))
    }

    pub(super) fn game(&self) -> String {
        self.name.clone().unwrap_or_else(|| game_name(Folder::new(&self.folder).path()))
    }

    pub(super) fn charter(
        &self,
        scenario: &ScenarioFiles,
        seats: BTreeMap<String, Occupant>,
        post: Post,
    ) -> Result<Charter> {
        Ok(Charter {
            game: self.game(),
            id: hex::encode(self.id.map_or_else(random, Ok)?),
            reproducible: self.id.is_some(),
            invitation: self.invitation,
            pace_hours: self.pace_hours,
            policy: self.policy()?,
            seats,
            post,
            scenario: scenario.document.clone(),
            departures: scenarios::chief_departures(&scenario.document),
        })
    }

    pub(super) fn policy(&self) -> Result<Option<Policy>> {
        let Some(pace) = self.pace_hours else { return Ok(None) };
        if self.remind_hours.is_some_and(|remind| remind >= pace) {
            let advice = "Make --remind shorter than --deadline.";
            return Err(Error::Usage(format!("The reminder would come with the report. {advice}")));
        }
        let minutes = |hours: Option<u32>| hours.map(|hours| hours.saturating_mul(60));
        let usual = Policy::for_pace(pace);
        Ok(Some(Policy {
            remind_minutes: minutes(self.remind_hours).unwrap_or(usual.remind_minutes),
            grace_minutes: minutes(self.grace_hours).unwrap_or(usual.grace_minutes),
            missed: self.missed,
        }))
    }
}

/// A name, an address, or both.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Player {
    Named(String),
    Addressed(Mailbox),
}

impl Player {
    /// Mail programs often give the address as the name, and that must not be published.
    pub(super) fn public_name(&self) -> Option<String> {
        let name = match self {
            Self::Named(name) => Some(name.as_str()),
            Self::Addressed(mailbox) => mailbox.name(),
        };
        name.filter(|name| !name.contains('@')).map(String::from)
    }

    pub fn mailbox(&self) -> Option<&Mailbox> {
        if let Self::Addressed(mailbox) = self { Some(mailbox) } else { None }
    }
}

/// A bot's name in a state.
pub(super) fn bot_name(bot: Bot) -> String {
    to_value(&bot).as_str().unwrap_or_default().into()
}

/// The seats with which a game of so many players begins.
pub fn founders(scenario: &ScenarioFiles, player_count: Option<usize>) -> Result<Vec<String>> {
    let referee = referee_for(&for_players(scenario, player_count)?)?;
    Ok(referee.names(&referee.founders()))
}

/// Starts a game of the scenario with this id or in this file.
pub fn start(scenario: &str, terms: &Terms, settings: &Settings) -> Result<Progress> {
    let scenario = &scenarios::load(scenario)?;
    let count = terms.player_count.or_else(|| implied_players(scenario, terms.taken()));
    if Folder::new(&terms.folder).lobby_file().exists() {
        return Err(Error::Usage(format!(
            "{} holds an open game. To fill its seats yourself, add --open. Or name another folder.",
            terms.folder.display()
        )));
    }
    begin(&for_players(scenario, count)?, terms, settings)
}

/// Writes turn 0 of a scenario whose number of players is settled.
pub(super) fn begin(
    scenario: &ScenarioFiles,
    terms: &Terms,
    settings: &Settings,
) -> Result<Progress> {
    let (referee, folder) = (referee_for(scenario)?, Folder::new(&terms.folder));
    let (mut seats, post) = seat_players(&referee.names(&referee.founders()), terms)?;
    for spare in referee.seats() {
        seats.entry(spare.clone()).or_default();
    }
    let referee = referee.introduced(&seats);
    let charter = terms.charter(scenario, seats, post)?;
    look_for_key(&folder, settings)?;

    let writer = Writer::lock(&folder)?;
    if !folder.turns()?.is_empty() || folder.offer_file().exists() {
        return resume(&referee, &charter, writer, settings)?.ok_or_else(|| {
            let path = folder.path().display();
            Error::Usage(format!("{path} already holds a game. Name another folder."))
        });
    }
    let keeper = Keeper::umpire(&umpire_key(&writer, settings)?, &charter.id);
    let state = referee.start(&keeper, charter, settings.now)?;
    let mut game = LockedGame::new(&referee, &keeper, settings, writer, state.clone());
    game.publish(state)?;
    game.run_bots()?;
    game.finish(Vec::new(), Vec::new())
}

/// Finds any fault in the key before a folder is made, and keeps a club's key out of git.
pub(super) fn look_for_key(folder: &Folder, settings: &Settings) -> Result<()> {
    let file = folder.umpire_key_file();
    settings.key.find(Some(&file))?;
    let club = file.parent().filter(|_| file != folder.key_file());
    Ok(club.map_or(Ok(()), store::hide_club_key)?)
}

/// The key at hand, or else a new one, which is kept in the folder.
pub(super) fn umpire_key(writer: &Writer, settings: &Settings) -> Result<Key> {
    if let Some(key) = settings.key.find(Some(&writer.folder().umpire_key_file()))? {
        return Ok(key);
    }
    let key = Key::new(random()?);
    writer.keep_key(&writer.folder().key_file(), &key.text())?;
    Ok(key)
}

/// Finishes the start of this same game, if that was cut short before its bots had played.
fn resume(
    referee: &Referee,
    charter: &Charter,
    writer: Writer,
    settings: &Settings,
) -> Result<Option<Progress>> {
    let Ok(ledger) = Ledger::open(writer.folder().path()) else { return Ok(None) };
    let state = &ledger.state;
    let bots = |seats: &BTreeMap<String, Occupant>| -> Vec<_> {
        seats.iter().map(|(seat, occupant)| (seat.clone(), occupant.bot.clone())).collect()
    };
    let is_same = state.scenario == charter.scenario && bots(&state.seats) == bots(&charter.seats);
    let waits_for_bots = state.awaiting.iter().all(|seat| state.bot(seat).is_some());
    if !is_same || !waits_for_bots || state.outcome.is_some() || referee.is_outdated(state) {
        return Ok(None);
    }
    let Some(keeper) = ledger.keeper(&settings.key)? else { return Ok(None) };
    let mut game = LockedGame::new(referee, &keeper, settings, writer, ledger.state);
    game.run_bots()?;
    game.finish(Vec::new(), Vec::new()).map(Some)
}

/// Sorts what is known of the players into the public and the private.
pub(super) fn seat_players(
    names: &[String],
    terms: &Terms,
) -> Result<(BTreeMap<String, Occupant>, Post)> {
    let players = by_seat(names, &terms.players, "--player")?;
    let keys = by_seat(names, &terms.keys, "--player-key")?;
    let bots = by_seat(names, &terms.bots, "--bot")?;
    let zones = by_seat(names, &terms.zones, "--zone")?;
    let mut post = Post { from: terms.from.clone().map(String::from), ..Post::default() };
    let mut seats = BTreeMap::new();
    for seat in names {
        if bots.contains_key(seat) && keys.contains_key(seat) {
            return Err(Error::Usage(format!("A bot cannot sign, so give {seat} a bot or a key.")));
        }
        let player = players.get(seat).copied();
        let address = player.and_then(Player::mailbox).map(ToString::to_string);
        post.redirect(seat, Destination { address, zone: zones.get(seat).map(|&it| it.clone()) });
        let occupant = Occupant {
            name: player.and_then(Player::public_name),
            bot: bots.get(seat).map(|&&bot| bot_name(bot)),
            key: keys.get(seat).map(|&key| key.clone()),
            codes_used: 0,
        };
        seats.insert(seat.clone(), occupant);
    }
    Ok((seats, post))
}

fn by_seat<'a, T>(
    seats: &'a [String],
    given: &'a [(String, T)],
    flag: &str,
) -> Result<BTreeMap<&'a String, &'a T>> {
    let mut map = BTreeMap::new();
    for (name, item) in given {
        let seat = &seats[seat_among(seats, name)?];
        if map.insert(seat, item).is_some() {
            return Err(Error::Usage(format!("{flag} names {seat} twice. Give it once.")));
        }
    }
    Ok(map)
}

/// The folder's name, in letters that survive a mail and a form.
fn game_name(folder: &Path) -> String {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "game".into() } else { words.join("-").chars().take(40).collect() }
}
