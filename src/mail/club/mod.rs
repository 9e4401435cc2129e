//! The mail that belongs to the club and to no one game: its key, its journal and its outbox.

mod answers;
mod journal;
mod outbox;

use chrono::{DateTime, Utc};

pub use self::answers::Standing;
use self::journal::ClubJournal;
pub use self::journal::Standby;
use crate::host::{self, Error, KeySource, Result, Settings};
use crate::record::{Key, Label};
use crate::store::ClubFolder;

/// What stands for a game's id, in all that derives from the key.
const ID: &str = "club";
const LABEL: Label<'_> = Label { id: ID, turn: 0, owner: "umpire", part: "mail" };

pub struct Club<'a> {
    pub journal: ClubJournal,
    pub now: DateTime<Utc>,
    folder: &'a ClubFolder,
    source: &'a KeySource,
    /// None is looked for, or made, until there is something to seal.
    key: Option<Key>,
    /// The journal as it is on disk, before sealing.
    saved: String,
}

impl<'a> Club<'a> {
    pub fn open(folder: &'a ClubFolder, settings: &'a Settings) -> Result<Self> {
        let (source, now) = (&settings.key, settings.now);
        let Some(sealed) = folder.journal()? else {
            let journal = ClubJournal::default();
            return Ok(Self { saved: text(&journal), journal, now, folder, source, key: None });
        };
        let mut keys = source.all(&folder.key_file())?.into_iter();
        let opened = keys.find_map(|key| Some((key.address_key(ID).open(LABEL, &sealed)?, key)));
        let (journal, key) = opened.ok_or_else(|| {
            Error::File(format!(
                "No key at hand opens {}, so the club's own mail waits. Keep its key in {}, or put \
                 the text in HERALD_KEY. If either is lost, remove the file: no game needs it.",
                folder.journal_file().display(),
                folder.key_file().display()
            ))
        })?;
        Ok(Self { saved: text(&journal), journal, now, folder, source, key: Some(key) })
    }

    /// The club's own key, or else the first at hand, or else a new one.
    fn key(&mut self) -> Result<Key> {
        if let Some(key) = &self.key {
            return Ok(key.clone());
        }
        let own = KeySource::default().find(Some(&self.folder.key_file()))?;
        let key = match own.or(self.source.all(&self.folder.key_file())?.into_iter().next()) {
            Some(key) => key,
            None => {
                let key = Key::new(host::random()?);
                self.folder.keep_key(&key.text())?;
                key
            }
        };
        Ok(self.key.insert(key).clone())
    }

    /// Stores the journal for good, if it has changed.
    pub fn save(&mut self) -> Result<()> {
        let text = text(&self.journal);
        if text != self.saved {
            self.folder.keep_journal(&self.key()?.address_key(ID).seal(LABEL, &self.journal))?;
            self.saved = text;
        }
        Ok(())
    }
}

fn text(journal: &ClubJournal) -> String {
    serde_json::to_string(journal).unwrap_or_default()
}
