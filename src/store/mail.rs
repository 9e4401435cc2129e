//! What a game's mail keeps on disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{FileError, optional};
use super::{Folder, Writer};

const FOLDER: &str = "mail";
const JOURNAL: &str = "journal.sealed";
const SET_ASIDE: &str = "set-aside";

/// A game's `mail` folder, locked. Its lock is apart from the game's, and is taken first.
pub struct MailFolder(Writer);

impl MailFolder {
    /// Waits for any other Herald that is handling this game's mail.
    pub fn lock(game: &Folder) -> Result<Self, FileError> {
        Writer::lock(&Folder::new(game.path().join(FOLDER))).map(Self)
    }

    pub fn journal_file(game: &Folder) -> PathBuf {
        game.path().join(FOLDER).join(JOURNAL)
    }

    /// It is always whole, so to look at it needs no lock.
    pub fn journal(game: &Folder) -> Result<Option<String>, FileError> {
        let path = Self::journal_file(game);
        optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))
    }

    /// Replaces the journal, whole or not at all.
    pub fn keep_journal(&self, sealed: &str) -> Result<(), FileError> {
        self.0.replace(
            &self.0.folder().path().join(JOURNAL),
            format!("{sealed}\n").as_bytes(),
            false,
        )
    }
}

/// Keeps a message for the umpire to read, under `folder` and out of git's sight.
pub fn set_aside(folder: &Path, name: &str, message: &[u8]) -> Result<PathBuf, FileError> {
    let shelf = folder.join(Folder::PRIVATE).join(SET_ASIDE);
    let (writer, path) = (Writer::lock(&Folder::new(&shelf))?, shelf.join(format!("{name}.eml")));
    writer.replace(&shelf.join(".gitignore"), b"*\n", false)?;
    writer.replace(&path, message, true).map(|()| path)
}
