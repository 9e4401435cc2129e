//! A cache of what a run must know of each game to leave it shut. It may be deleted at any time.
//!
//! It holds no address or code, only their hashes.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::UNIX_EPOCH;

use chrono::serde::{ts_seconds, ts_seconds_option};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::journal::DIGITS;
use super::rules::ClubRules;
use crate::dice::sha256;
use crate::orders::fold;
use crate::record::Code;
use crate::store::{Folder, MailFolder};

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    /// What else the summaries depend on.
    made_by: String,
    /// By the name of the game's folder.
    pub games: BTreeMap<String, (Stamp, Summary)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub game: String,
    pub rules: String,
    pub turn: u32,
    /// The number of that turn's last notice, or 0.
    pub last_notice: u32,
    #[serde(with = "ts_seconds")]
    pub began: DateTime<Utc>,
    #[serde(with = "ts_seconds")]
    pub settled: DateTime<Utc>,
    /// What the clock said when this was written.
    #[serde(with = "ts_seconds")]
    pub seen: DateTime<Utc>,
    /// When the game next has work, if nobody writes.
    #[serde(with = "ts_seconds_option")]
    pub wake: Option<DateTime<Utc>>,
    #[serde(with = "ts_seconds_option")]
    pub deadline: Option<DateTime<Utc>>,
    pub is_over: bool,
    pub has_unmarked: bool,
    /// The seats that anyone may ask for, and those of them that standbys are offered.
    pub free: Vec<String>,
    pub abandoned: Vec<String>,
    pub clues: Marks,
    /// The mailbox's names for the mails that the game has dealt with.
    pub places: Marks,
}

/// Something in a mail that points to a game.
#[derive(Clone, Copy)]
pub enum Clue<'a> {
    Code(Code),
    /// The Message-ID of a question, or of press.
    Answer(&'a str),
    Thread(&'a str),
    Game(&'a str),
    Player(&'a str),
    /// The address of a player whose move it is.
    Awaited(&'a str),
    Watcher(&'a str),
}

/// The starts of hashes, end to end, so that a thousand games' are read in no time.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks(String);

/// What shows, without opening a game, that its folder is as it was.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// The size and time of the folder, of the newest state and of the journal.
    files: [(u64, u64); 3],
    /// The journal begins with a hash of all that it holds, which needs no fine clock.
    journal: u128,
}

impl Index {
    /// An index that is damaged, or that another version or other rules made, is an empty one.
    pub fn read(file: &[u8], rules: &ClubRules) -> Self {
        let empty = Self::new(rules);
        serde_json::from_slice(file)
            .ok()
            .filter(|it: &Self| it.made_by == empty.made_by)
            .unwrap_or(empty)
    }

    pub fn new(rules: &ClubRules) -> Self {
        let made_by = format!("{} {:?}", env!("CARGO_PKG_VERSION"), rules.dropouts);
        Self { made_by, games: BTreeMap::new() }
    }
}

impl Summary {
    /// A clock that has gone back is for the game itself to judge.
    pub fn is_awake(&self, now: DateTime<Utc>) -> bool {
        self.wake.is_some_and(|wake| wake <= now)
            || !self.is_over && self.seen - now > TimeDelta::days(1)
    }
}

impl Stamp {
    /// `None` if the folder has gone past the `summary`, or cannot be examined.
    pub fn of(game: &Path, summary: &Summary) -> Option<Self> {
        let (folder, turn) = (Folder::new(game), summary.turn);
        let next_notice = folder.notice_file(turn, summary.last_notice.checked_add(1)?);
        if folder.turn(turn.checked_add(1)?).exists() || next_notice.exists() {
            return None;
        }
        let (mut journal, mut start) =
            (File::open(MailFolder::journal_file(&folder)).ok()?, [0; 16]);
        journal.read_exact(&mut start).ok()?;
        let files = [fs::metadata(game), fs::metadata(folder.state_file(turn)), journal.metadata()]
            .map(|file| {
                let (size, time) = file.and_then(|it| Ok((it.len(), it.modified()?))).ok()?;
                Some((size, u64::try_from(time.duration_since(UNIX_EPOCH).ok()?.as_nanos()).ok()?))
            });
        Some(Self { files: [files[0]?, files[1]?, files[2]?], journal: u128::from_be_bytes(start) })
    }
}

impl Clue<'_> {
    fn hash(self) -> String {
        sha256(match self {
            Self::Code(code) => format!("code {code}"),
            // A journal keeps no more of it.
            Self::Answer(id) => format!("answer {id:.DIGITS$}"),
            Self::Thread(id) => format!("thread {id}"),
            Self::Game(name) => format!("game {}", fold(name).join(" ")),
            Self::Player(address) => format!("player {}", address.to_lowercase()),
            Self::Awaited(address) => format!("awaited {}", address.to_lowercase()),
            Self::Watcher(address) => format!("watcher {}", address.to_lowercase()),
        })
    }
}

impl Marks {
    pub fn add(&mut self, clue: Clue<'_>) {
        self.0 += &clue.hash()[..DIGITS];
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.0.len()).step_by(DIGITS).filter_map(|at| self.0.get(at..at + DIGITS))
    }

    pub fn shares_any(&self, others: &Self) -> bool {
        others.iter().any(|other| self.iter().any(|own| own == other))
    }

    pub fn retain(&mut self, kept: &HashSet<String>) {
        self.0 = self.iter().filter(|&mark| kept.contains(mark)).collect();
    }
}

impl<'a> FromIterator<Clue<'a>> for Marks {
    fn from_iter<T: IntoIterator<Item = Clue<'a>>>(clues: T) -> Self {
        let mut marks = Self::default();
        clues.into_iter().for_each(|clue| marks.add(clue));
        marks
    }
}

/// From hashes that are cut to length already.
impl FromIterator<String> for Marks {
    fn from_iter<T: IntoIterator<Item = String>>(marks: T) -> Self {
        Self(marks.into_iter().collect())
    }
}
