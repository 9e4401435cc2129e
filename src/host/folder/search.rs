//! Finding the games in a folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::host::{Error, Result};
use crate::store::{FileError, Folder};

/// What a folder of games holds, each in order of name.
#[derive(Default)]
pub struct Found {
    pub games: Vec<PathBuf>,
    /// Games that wait for their players.
    pub lobbies: Vec<PathBuf>,
    /// Folders that may be games, for all that can be told.
    pub unreadable: Vec<PathBuf>,
}

impl Found {
    /// Whether `root` was one game's own folder.
    pub fn is_one(&self, root: &Path) -> bool {
        self.games.iter().chain(&self.lobbies).any(|game| game == root)
    }

    fn add(&mut self, path: PathBuf) {
        match is_game(&path) {
            Ok(true) => self.games.push(path),
            Ok(false) if Folder::new(&path).lobby_file().exists() => self.lobbies.push(path),
            Ok(false) => {}
            Err(_) => self.unreadable.push(path),
        }
    }

    fn is_empty(&self) -> bool {
        self.games.is_empty() && self.lobbies.is_empty()
    }
}

/// The game in `root`, or else every game in the folders directly under it.
pub fn find_games(root: &Path) -> Result<Found> {
    find_games_beside(root, |_| false)
}

/// [`find_games`], which looks into no folder that `is_known` to be a game.
pub fn find_games_beside(root: &Path, mut is_known: impl FnMut(&Path) -> bool) -> Result<Found> {
    let mut found = Found::default();
    found.add(root.into());
    if !found.is_empty() {
        return Ok(found);
    }
    let mut found = Found::default();
    for path in folders_in(root).map_err(FileError::on("read", root))? {
        if is_known(&path) { found.games.push(path) } else { found.add(path) }
    }
    match found.is_empty() {
        false => Ok(found),
        true => Err(Error::File(format!(
            "There is no game in {}, or in any folder directly under it. Start one with herald new.",
            root.display()
        ))),
    }
}

/// What `path` holds, if that is games and it is not itself one.
pub fn folder_of_games(path: &Path) -> Option<Found> {
    let own = [Folder::STATE, Folder::OFFER].iter().any(|file| path.join(file).exists());
    find_games(path).ok().filter(|found| !own && !found.is_one(path))
}

/// One that is there twice, by a link, is given once: it would wait for its own lock.
fn folders_in(root: &Path) -> std::io::Result<Vec<PathBuf>> {
    let (real_root, mut folders) = (root.canonicalize()?, Vec::new());
    for entry in fs::read_dir(root)?.flatten() {
        let (path, kind) = (entry.path(), entry.file_type()?);
        if kind.is_dir() {
            folders.push((path, real_root.join(entry.file_name())));
        } else if kind.is_symlink() && path.is_dir() {
            folders.push((path.clone(), path.canonicalize()?));
        }
    }
    folders.sort_by(|(one, _), (other, _)| one.as_os_str().cmp(other.as_os_str()));
    let mut seen = HashSet::new();
    Ok(folders.into_iter().filter_map(|(path, real)| seen.insert(real).then_some(path)).collect())
}

/// Any folder may have others with numbers for names, as a game's turns have.
fn is_game(path: &Path) -> Result<bool, FileError> {
    let folder = Folder::new(path);
    Ok(folder.turns()?.into_iter().rev().any(|turn| has_state(&folder.turn(turn))))
}

/// One that cannot be looked into is taken to have it.
fn has_state(turn: &Path) -> bool {
    let state = turn.join(Folder::STATE);
    turn.is_dir() && (state.is_file() || state.try_exists().is_err())
}
