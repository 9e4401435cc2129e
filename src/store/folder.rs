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
    pub const PLAYER_KEY: &str = "player.key";
    pub const OFFER: &str = "offer.yaml";
    pub const MOVE: &str = "signed-orders.yaml";
    pub const OUTGOING: &str = "send.eml";
    pub const PRIVATE: &str = "private";

    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self(if path.as_os_str().is_empty() { ".".into() } else { path })
    }

    /// The folder that a state file belongs to: above its numbered turn, or else around it.
    pub fn around(state_file: &Path) -> Self {
        let parent = state_file.parent().unwrap_or(Path::new(""));
        let real = fs::canonicalize(Self::new(parent).0).unwrap_or_default();
        match (parent.parent(), real.parent()) {
            (Some(game), _) if number(parent).is_some() => Self::new(game),
            (_, Some(game)) if number(&real).is_some() => Self::new(game),
            _ => Self::new(parent),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn key_file(&self) -> PathBuf {
        self.0.join(Self::KEY)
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
        numbered(&self.turn(turn), |path| {
            let number = path.file_stem()?.to_str()?.strip_prefix("notice-")?.parse().ok();
            number.filter(|&number| path == self.notice_file(turn, number))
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
        let mut files = entries(&self.held_folder())?;
        files.retain(|path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&prefix))
        });
        Ok(files)
    }

    /// The sealed orders with which a seat waits to make `turn`.
    pub fn held(&self, turn: u32, seat: &str) -> Result<Option<String>, FileError> {
        let path = self.held_file(turn, seat);
        optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))
    }
}

/// The entries of a folder, which need not exist.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = optional(fs::read_dir(folder)).map_err(FileError::on("read", folder))?;
    Ok(entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect())
}

fn numbered(folder: &Path, number: impl Fn(&Path) -> Option<u32>) -> Result<Vec<u32>, FileError> {
    let mut numbers: Vec<u32> = entries(folder)?.iter().filter_map(|path| number(path)).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

/// The turn whose folder has this name.
fn number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    name.parse().ok().filter(|turn: &u32| name == format!("{turn:04}"))
}
