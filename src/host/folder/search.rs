//! Finding the games in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::host::{Error, Result};
use crate::store::{FileError, Folder};

/// What a folder of games holds.
pub struct Found {
    /// In the order of their real paths, in which every Herald takes their locks.
    pub games: Vec<PathBuf>,
    /// Folders that may be games, for all that can be told.
    pub unreadable: Vec<PathBuf>,
}

/// The game in `root`, or else every game in the folders directly under it.
pub fn find_games(root: &Path) -> Result<Found> {
    let entries = fs::read_dir(root).map_err(FileError::on("read", root))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    if is_game(root).is_ok_and(|is_game| is_game) && paths.iter().any(|path| has_state(path)) {
        return Ok(Found { games: vec![root.into()], unreadable: Vec::new() });
    }
    paths.retain(|path| path.is_dir());
    let unreadable = paths.iter().filter(|path| is_game(path).is_err()).cloned().collect();
    paths.retain(|path| is_game(path).is_ok_and(|is_game| is_game));
    // A game that is there twice, by a link, would wait for its own lock.
    paths.sort_by_cached_key(|path| path.canonicalize().ok());
    paths.dedup_by_key(|path| path.canonicalize().ok());
    if paths.is_empty() {
        let root = root.display();
        return Err(Error::File(format!(
            "There is no game in {root}, or in any folder directly under it. Start one with \
             herald new."
        )));
    }
    Ok(Found { games: paths, unreadable })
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
