//! What the games that share a mailbox keep on disk between them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::disk::{FileError, optional};
use super::{Folder, Writer};

const FOLDER: &str = ".club";
const JOURNAL: &str = "journal.sealed";
const INDEX: &str = "index.json";

/// A folder of games, or the folder of a game that has a mailbox to itself.
pub struct ClubFolder {
    root: PathBuf,
    /// A lone game's mail has a lock already.
    lock: Option<Writer>,
}

impl ClubFolder {
    /// Waits for any other Herald that is handling the mail of these games.
    pub fn lock(root: &Path) -> Result<Self, FileError> {
        Ok(Self { root: root.into(), lock: Some(Writer::lock(&Folder::new(root))?) })
    }

    pub fn of_one_game(game: &Path) -> Self {
        Self { root: game.into(), lock: None }
    }

    pub fn key_file(&self) -> PathBuf {
        match self.lock {
            Some(_) => self.root.join(Folder::CLUB_KEY),
            None => Folder::new(&self.root).umpire_key_file(),
        }
    }

    pub fn keep_key(&self, text: &str) -> Result<(), FileError> {
        hide_club_key(&self.root)?;
        super::create_secret(&self.key_file(), text.as_bytes())
    }

    pub fn journal_file(&self) -> PathBuf {
        self.root.join(FOLDER).join(JOURNAL)
    }

    pub fn journal(&self) -> Result<Option<String>, FileError> {
        let path = self.journal_file();
        optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))
    }

    /// Replaces the journal, whole or not at all.
    pub fn keep_journal(&self, sealed: &str) -> Result<(), FileError> {
        self.writer()?.replace(&self.journal_file(), format!("{sealed}\n").as_bytes(), false)
    }

    /// Nothing, if it cannot be read. A lone game has none.
    pub fn index(&self) -> Vec<u8> {
        let path = self.lock.as_ref().map(|_| self.root.join(FOLDER).join(INDEX));
        path.and_then(|path| fs::read(path).ok()).unwrap_or_default()
    }

    pub fn keep_index(&self, index: &[u8]) -> Result<(), FileError> {
        if self.lock.is_none() {
            return Ok(());
        }
        self.writer()?.replace(&self.root.join(FOLDER).join(INDEX), index, true)
    }

    fn writer(&self) -> Result<Writer, FileError> {
        let writer = Writer::lock(&Folder::new(self.root.join(FOLDER)))?;
        writer.keep_from_git(&[INDEX, ".gitignore", ".draft/", ".lock"]).map(|()| writer)
    }
}

/// Keeps the key of a folder of games out of git. It takes no lock, since a mail run may hold that.
pub fn hide_club_key(root: &Path) -> Result<(), FileError> {
    let path = root.join(".gitignore");
    let text = optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))?;
    if text.iter().flat_map(|text| text.lines()).any(|line| line == Folder::CLUB_KEY) {
        return Ok(());
    }
    let file = fs::File::options().append(true).create(true).open(&path);
    file.and_then(|mut file| writeln!(file, "\n{}", Folder::CLUB_KEY))
        .map_err(FileError::on("write", &path))
}
