//! Where everything lies in a game's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{FileError, optional};

/// A game's folder, which need not exist yet. Reading needs no lock.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub const STATE: &str = "state.yaml";
    pub const KEY: &str = "umpire.key";
    /// In a folder of games, the key of all that have none of their own.
    pub const CLUB_KEY: &str = "club.key";
    pub const PLAYER_KEY: &str = "player.key";
    pub const OFFER: &str = "offer.yaml";
    pub const MOVE: &str = "signed-orders.yaml";
    pub const OUTGOING: &str = "send.eml";
    pub const CLAIM: &str = "claim.yaml";
    pub const PRIVATE: &str = "private";

    /// What a state is called in a mail that holds a later one.
    pub fn earlier_state(turn: u32) -> String {
        format!("state-{turn}.yaml")
    }

    /// What a notice is called in a mail.
    pub fn notice(turn: u32, number: u32) -> String {
        format!("notice-{turn}-{number}.yaml")
    }

    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self(if path.as_os_str().is_empty() { ".".into() } else { path })
    }

    /// The folder that a state file belongs to: above its numbered turn, or else around it.
    pub fn around(state_file: &Path) -> Self {
        let parent = state_file.parent().unwrap_or(Path::new(""));
        let is_turn = |path: &Path| path.file_name().and_then(|it| number(it.to_str()?)).is_some();
        let real = fs::canonicalize(Self::new(parent).0).unwrap_or_default();
        match (parent.parent(), real.parent()) {
            (Some(game), _) if is_turn(parent) => Self::new(game),
            (_, Some(game)) if is_turn(&real) => Self::new(game),
            _ => Self::new(parent),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn key_file(&self) -> PathBuf {
        self.0.join(Self::KEY)
    }

    /// The game's own key file, unless only its club has one.
    pub fn umpire_key_file(&self) -> PathBuf {
        let club = match (self.0.parent(), self.0.file_name()) {
            (Some(parent), Some(_)) => parent.join(Self::CLUB_KEY),
            _ => self.0.join("..").join(Self::CLUB_KEY),
        };
        if !self.key_file().exists() && club.exists() { club } else { self.key_file() }
    }

    /// What stands for a game that waits for its players.
    pub fn lobby_file(&self) -> PathBuf {
        self.0.join("lobby.yaml")
    }

    /// The key of a player who has no umpire.
    pub fn player_key_file(&self) -> PathBuf {
        self.0.join(Self::PLAYER_KEY)
    }

    pub fn offer_file(&self) -> PathBuf {
        self.0.join(Self::OFFER)
    }

    /// The mail that such a player owes the opponent.
    pub fn outgoing_file(&self) -> PathBuf {
        self.0.join(Self::OUTGOING)
    }

    /// The orders with which such a player has answered `turn`.
    pub fn move_file(&self, turn: u32) -> PathBuf {
        self.turn(turn).join(Self::MOVE)
    }

    /// Such a player's claim that `turn` has gone unanswered.
    pub fn claim_file(&self, turn: u32) -> PathBuf {
        self.turn(turn).join(Self::CLAIM)
    }

    /// Where a turn is kept that gave way to one which crossed it in the post.
    pub fn withdrawn(&self, turn: u32) -> PathBuf {
        self.0.join("withdrawn").join(format!("{turn:04}"))
    }

    pub fn turn(&self, turn: u32) -> PathBuf {
        self.0.join(format!("{turn:04}"))
    }

    pub fn state_file(&self, turn: u32) -> PathBuf {
        self.turn(turn).join(Self::STATE)
    }

    /// Where a seat's report and form are.
    pub fn private(&self, turn: u32, seat: &str) -> PathBuf {
        self.turn(turn).join(Self::PRIVATE).join(seat)
    }

    /// The turns that have a folder, in order.
    pub fn turns(&self) -> Result<Vec<u32>, FileError> {
        numbered(&self.0, number)
    }

    pub fn notice_file(&self, turn: u32, number: u32) -> PathBuf {
        self.turn(turn).join(format!("notice-{number}.yaml"))
    }

    /// The numbers of a turn's notices, in order.
    pub fn notices(&self, turn: u32) -> Result<Vec<u32>, FileError> {
        numbered(&self.turn(turn), |name| {
            let number = name.strip_prefix("notice-")?.strip_suffix(".yaml")?.parse().ok();
            number.filter(|&number| self.notice_file(turn, number).ends_with(name))
        })
    }

    pub fn held_folder(&self) -> PathBuf {
        self.0.join("held")
    }

    pub(super) fn held_file(&self, turn: u32, seat: &str) -> PathBuf {
        self.held_folder().join(format!("{turn:04}-{seat}.sealed"))
    }

    /// The files of all the orders that wait to make `turn`.
    pub(super) fn held_files(&self, turn: u32) -> Result<Vec<PathBuf>, FileError> {
        let prefix = format!("{turn:04}-");
        let folder = self.held_folder();
        Ok(names(&folder)?.filter(|it| it.starts_with(&prefix)).map(|it| folder.join(it)).collect())
    }

    /// The sealed orders with which a seat waits to make `turn`.
    pub fn held(&self, turn: u32, seat: &str) -> Result<Option<String>, FileError> {
        let path = self.held_file(turn, seat);
        optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))
    }
}

/// The names in a folder, which need not exist.
fn names(folder: &Path) -> Result<impl Iterator<Item = String>, FileError> {
    let entries = optional(fs::read_dir(folder)).map_err(FileError::on("read", folder))?;
    Ok(entries.into_iter().flatten().flatten().filter_map(|it| it.file_name().into_string().ok()))
}

fn numbered(folder: &Path, number: impl Fn(&str) -> Option<u32>) -> Result<Vec<u32>, FileError> {
    let mut numbers: Vec<u32> = names(folder)?.filter_map(|name| number(&name)).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

/// The turn whose folder has this name.
fn number(name: &str) -> Option<u32> {
    let is_padded = name.len() == 4 || (name.len() > 4 && !name.starts_with('0'));
    name.parse().ok().filter(|_| is_padded && !name.starts_with('+'))
}
