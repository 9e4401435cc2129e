//! A game that waits for its players, and starts when its last seat is taken.

use std::path::Path;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::folder::ledger::random;
use super::games::{referee_for, seat_among};
use super::scenarios::{self, ScenarioFiles};
use super::start::{begin, founders, look_for_key, seat_players, umpire_key};
use super::study::for_players;
use super::{Error, KeySource, Player, Progress, Result, Settings, Terms};
use crate::record::{Key, Label, PublicKey, to_value, yaml};
use crate::referee::Zone;
use crate::report::Mailbox;
use crate::store::{self, Folder, Writer};

/// What anyone may know of an open game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lobby {
    pub game: String,
    pub rules: String,
    pub title: String,
    pub made: DateTime<Utc>,
    pub pace_hours: Option<u32>,
    pub seats: Vec<String>,
    pub vacant: Vec<String>,
    pub key: PublicKey,
}

#[derive(Serialize, Deserialize)]
struct LobbyFile {
    lobby: Lobby,
    /// Only for the seal. The game's own id, on which its dice depend, is drawn when it starts.
    id: String,
    sealed: String,
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    scenario: ScenarioFiles,
    terms: Terms,
}

/// An open game, locked and unsealed.
pub struct SignUp {
    pub lobby: Lobby,
    pub terms: Terms,
    scenario: ScenarioFiles,
    id: String,
    key: Key,
    writer: Writer,
}

/// How an open game stands after a change.
pub enum Opening {
    Waiting(Box<Lobby>),
    Started(Box<Progress>),
}

/// Makes an open game. In one that is there already, it fills the seats that the `terms` name.
pub fn open_game(scenario: &str, terms: &Terms, settings: &Settings) -> Result<Opening> {
    let (scenario, folder) = (scenarios::load(scenario)?, Folder::new(&terms.folder));
    if folder.lobby_file().exists() && folder.turns()?.is_empty() {
        let mut sign_up = SignUp::open(folder.path(), &settings.key)?;
        sign_up.amend(&scenario, terms)?;
        return sign_up.commit(settings);
    }
    let scenario = for_players(&scenario, terms.player_count)?;
    let seats = founders(&scenario, None)?;
    seat_players(&seats, terms)?;
    terms.policy()?;
    look_for_key(&folder, settings)?;
    let writer = Writer::lock(&folder)?;
    if writer.newest_turn().is_some() || folder.offer_file().exists() {
        let path = folder.path().display();
        return Err(Error::Usage(format!("{path} already holds a game. Name another folder.")));
    }
    let key = umpire_key(&writer, settings)?;
    let lobby = Lobby {
        game: terms.game(),
        rules: scenario.rules.clone(),
        title: referee_for(&scenario)?.scenario.briefing().title,
        made: settings.now,
        pace_hours: terms.pace_hours,
        vacant: Vec::new(),
        key: key.public(),
        seats,
    };
    let terms = Terms { name: Some(terms.game()), ..terms.clone() };
    SignUp { lobby, terms, scenario, id: hex::encode(random::<16>()?), key, writer }
        .commit(settings)
}

impl Lobby {
    pub fn read(game: &Path) -> Result<Self> {
        LobbyFile::read(&Folder::new(game)).map(|file| file.lobby)
    }
}

impl LobbyFile {
    fn read(folder: &Folder) -> Result<Self> {
        let document = yaml::read(&store::read(&folder.lobby_file())?).ok();
        document.and_then(|it| serde_json::from_value(it).ok()).ok_or_else(|| damaged(folder))
    }
}

impl SignUp {
    pub fn open(game: &Path, source: &KeySource) -> Result<Self> {
        let folder = Folder::new(game);
        let writer = Writer::lock(&folder)?;
        let LobbyFile { lobby, id, sealed } = LobbyFile::read(&folder)?;
        let keys = source.all(&folder.umpire_key_file())?;
        let key = keys.into_iter().find(|key| key.public() == lobby.key);
        let key = key.ok_or_else(|| Error::lacking_key(&lobby.key, &folder))?;
        let Sealed { scenario, terms } =
            key.address_key(&id).open(label(&id), &sealed).ok_or_else(|| damaged(&folder))?;
        Ok(Self { lobby, terms: Terms { folder: game.into(), ..terms }, scenario, id, key, writer })
    }

    /// Each seat that has an address.
    pub fn players(&self) -> impl Iterator<Item = (&String, &Mailbox)> {
        self.terms.players.iter().filter_map(|(seat, player)| Some((seat, player.mailbox()?)))
    }

    pub fn seat_of(&self, address: &str) -> Option<String> {
        self.players().find(|(_, mailbox)| mailbox.is(address)).map(|(seat, _)| seat.to_lowercase())
    }

    /// In place of whoever held the seat.
    pub fn seat(&mut self, seat: &str, player: Mailbox, zone: Option<Zone>) {
        self.terms.players.retain(|(taken, _)| !taken.eq_ignore_ascii_case(seat));
        self.terms.players.push((seat.into(), Player::Addressed(player)));
        zone.into_iter().for_each(|zone| self.set_zone(seat, zone));
    }

    pub fn set_zone(&mut self, seat: &str, zone: Zone) {
        self.terms.zones.retain(|(taken, _)| !taken.eq_ignore_ascii_case(seat));
        self.terms.zones.push((seat.into(), zone));
    }

    pub fn unseat(&mut self, seat: &str) {
        let is_other = |taken: &String| !taken.eq_ignore_ascii_case(seat);
        self.terms.players.retain(|(taken, _)| is_other(taken));
        self.terms.zones.retain(|(taken, _)| is_other(taken));
        self.terms.keys.retain(|(taken, _)| is_other(taken));
    }

    /// Stores the changes, and starts the game if it is full. A start that was cut short is redone.
    pub fn commit(self, settings: &Settings) -> Result<Opening> {
        let Self { mut lobby, terms, scenario, id, key, writer } = self;
        let is_taken = |seat: &&String| terms.taken().any(|it| it.eq_ignore_ascii_case(seat));
        lobby.vacant = lobby.seats.iter().filter(|seat| !is_taken(seat)).cloned().collect();
        let contents = Sealed { scenario, terms };
        let sealed = key.address_key(&id).seal(label(&id), &contents);
        let (file, folder) = (LobbyFile { lobby, id, sealed }, writer.folder().clone());
        writer.keep(&folder.lobby_file(), yaml::write(&to_value(&file)).as_bytes())?;
        if !file.lobby.vacant.is_empty() {
            return Ok(Opening::Waiting(file.lobby.into()));
        }
        drop(writer);
        let settings = Settings { key: Some(key).into(), ..settings.clone() };
        let progress = begin(&contents.scenario, &contents.terms, &settings)?;
        Writer::lock(&folder)?.close_lobby()?;
        Ok(Opening::Started(progress.into()))
    }

    fn amend(&mut self, scenario: &ScenarioFiles, more: &Terms) -> Result<()> {
        let (path, terms) = (more.folder.display(), &mut self.terms);
        let same = for_players(scenario, more.player_count.or(terms.player_count)).ok();
        let has_other_pace = more.pace_hours.is_some_and(|it| Some(it) != terms.pace_hours);
        if same.is_none_or(|it| it.document != self.scenario.document) || has_other_pace {
            return Err(Error::Usage(format!(
                "{path} holds an open game on other terms. Name another folder, or remove that one."
            )));
        }
        for seat in more.taken() {
            let seat = &self.lobby.seats[seat_among(&self.lobby.seats, seat)?];
            if !self.lobby.vacant.contains(seat) {
                let advice = format!("See which are not with: herald status {path}");
                return Err(Error::Usage(format!("The seat {seat} is taken. {advice}")));
            }
        }
        terms.players.extend(more.players.clone());
        terms.bots.extend(more.bots.clone());
        terms.keys.extend(more.keys.clone());
        terms.zones.extend(more.zones.clone());
        seat_players(&self.lobby.seats, terms).map(drop)
    }
}

fn label(id: &str) -> Label<'_> {
    Label { id, turn: 0, owner: "umpire", part: "lobby" }
}

fn damaged(folder: &Folder) -> Error {
    let path = folder.lobby_file();
    Error::File(format!(
        "{} is damaged. Restore it, or remove it and open the game again.",
        path.display()
    ))
}
