//! Finding what a command names: a game, a key, an orders file.

use std::path::{Path, PathBuf};

use crate::host::{Error, Result};
use crate::record::{self, Code, Failure, Key, PublicKey, Signed};
use crate::referee::{Keeper, Reader, Submission};
use crate::report::mime;
use crate::store::{self, Folder};

/// One state of a game, and the folder in which its others may lie.
pub struct Ledger {
    pub folder: Folder,
    pub state: Signed,
}

impl Ledger {
    /// Opens a state file, or a folder at its newest turn.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self {
                state: Signed::read(store::read(path)?)?,
                folder: Folder::around(path),
            });
        }
        let folder = Folder::new(path);
        match newest(&folder)? {
            Some(state) => Ok(Self { folder, state }),
            None if path.join(Folder::STATE).is_file() => Self::open(&path.join(Folder::STATE)),
            None if folder.offer_file().exists() => Err(Error::File(format!(
                "The offer in {0} has no answer yet. When it comes: herald accept {0} MAIL",
                path.display()
            ))),
            None if folder.lobby_file().exists() => Err(Error::File(format!(
                "The game in {0} waits for its players. To see how many: herald status {0}",
                path.display()
            ))),
            None => Err(no_game(path)),
        }
    }

    /// The folder's newest turn, which is most often still this one.
    pub fn refreshed(self) -> Result<Self> {
        match self.folder.turns()?.last() == Some(&self.state.turn) {
            true => Ok(self),
            false => Self::open(self.folder.path()),
        }
    }

    /// This state or another of the same game, if the folder has it.
    pub fn at(&self, turn: u32) -> Result<Option<Signed>> {
        if turn == self.state.turn {
            return Ok(Some(self.state.clone()));
        }
        Ok(filed(&self.folder, turn)?.filter(|state| state.id == self.state.id))
    }

    /// Where the folder keeps the key that makes this game's turns.
    pub fn key_file(&self) -> PathBuf {
        key_file(&self.folder, &self.state)
    }

    /// Fails for a game with two keepers, saying that `what` needs an umpire.
    pub fn require_umpire(&self, what: &str) -> Result<()> {
        match self.state.has_two_keepers() {
            true => Err(Error::Usage(format!(
                "{what} needs an umpire, and {} has none. Play it with herald sign and herald \
                 accept.",
                self.state.game
            ))),
            false => Ok(()),
        }
    }

    /// The view of whichever seat has this code.
    pub fn reader(&self, code: Code) -> Result<Reader> {
        Reader::by_code(&self.state, code).ok_or_else(|| {
            let turn = self.state.turn;
            Error::Usage(format!(
                "That is no seat's code in turn {turn}. Copy it from that turn's report."
            ))
        })
    }

    pub fn require_keeper(&self, source: &KeySource) -> Result<Keeper> {
        self.keeper(source)?.ok_or_else(|| {
            Error::File(format!(
                "Only {} key can make a turn, and {} is not there. Name the key with --key, or put \
                 its text in HERALD_KEY.",
                if self.state.has_two_keepers() { "a player's" } else { "the umpire's" },
                self.key_file().display()
            ))
        })
    }

    /// Games that share a folder need not share a key, so every key at hand is tried.
    pub fn key_among(&self, source: &KeySource) -> Result<Option<Key>> {
        let keys = source.all(&self.key_file())?;
        Ok(keys.into_iter().find(|key| Keeper::of(key, &self.state).is_ok()))
    }

    /// The game's keeper, if a key is at hand.
    pub fn keeper(&self, source: &KeySource) -> Result<Option<Keeper>> {
        let key = source.find(Some(&self.key_file()))?;
        Ok(key.map(|key| Keeper::of(&key, &self.state)).transpose()?)
    }
}

pub(in crate::host) fn key_file(folder: &Folder, state: &Signed) -> PathBuf {
    if state.has_two_keepers() { folder.player_key_file() } else { folder.umpire_key_file() }
}

pub(in crate::host) fn no_game(path: &Path) -> Error {
    let path = path.display();
    Error::File(format!("There is no game in {path}. Start one with: herald new SCENARIO {path}"))
}

pub(in crate::host) fn newest(folder: &Folder) -> Result<Option<Signed>> {
    folder.turns()?.last().map_or(Ok(None), |&turn| filed(folder, turn))
}

/// The state of `turn`, if it has a folder.
pub(in crate::host) fn filed(folder: &Folder, turn: u32) -> Result<Option<Signed>> {
    if !folder.turn(turn).exists() {
        return Ok(None);
    }
    Ok(Some(read_as(turn, store::read(&folder.state_file(turn))?)?))
}

/// Reads a state that was filed as `turn`.
pub(in crate::host) fn read_as(turn: u32, file: Vec<u8>) -> Result<Signed, Failure> {
    let state = Signed::read(file).map_err(|failure| Failure { turn: Some(turn), ..failure })?;
    if state.turn != turn {
        return Err(Failure::new(turn, "turn", format!("its folder holds state {}", state.turn)));
    }
    Ok(state)
}

/// Where to look for a key before the game's folder.
#[derive(Clone, Default)]
pub struct KeySource {
    pub file: Option<PathBuf>,
    /// The value of `HERALD_KEY`.
    pub text: Option<String>,
}

impl KeySource {
    /// Every key at hand: the one named, each in `HERALD_KEY`, and that in the file `own`.
    pub fn all(&self, own: &Path) -> Result<Vec<Key>> {
        let named = Self { file: self.file.clone(), text: None }.find(None)?;
        let words = self.text.iter().flat_map(|text| text.split_whitespace());
        let own = Self::default().find(Some(own))?;
        Ok(named.into_iter().chain(words.filter_map(Key::read)).chain(own).collect())
    }

    /// `own` is where the game's folder would keep it.
    pub fn find(&self, own: Option<&Path>) -> Result<Option<Key>> {
        let own = own.filter(|path| path.exists());
        let (text, origin) = match (self.file.as_deref(), &self.text, own) {
            (None, Some(text), _) => (text.clone(), "HERALD_KEY".into()),
            (Some(path), ..) | (None, None, Some(path)) => {
                (store::read_text(path)?, path.display().to_string())
            }
            (None, None, None) => return Ok(None),
        };
        Key::read(&text).map(Some).ok_or_else(|| {
            Error::File(format!(
                "{origin} does not hold a key. A key is the text of a file that herald new or \
                 herald keygen wrote."
            ))
        })
    }
}

/// With no key, only a folder's own is looked for.
impl From<Option<Key>> for KeySource {
    fn from(key: Option<Key>) -> Self {
        Self { file: None, text: key.map(|key| key.text()) }
    }
}

pub fn random<const N: usize>() -> Result<[u8; N]> {
    record::random()
        .map_err(|error| Error::File(format!("The system gave no random bytes: {error}.")))
}

/// Writes a new key file, and gives its public key.
pub fn keygen(path: &Path) -> Result<PublicKey> {
    if path.exists() {
        let path = path.display();
        return Err(Error::File(format!(
            "{path} exists, and a key is never overwritten. Name another file."
        )));
    }
    let key = Key::new(random()?);
    store::create_secret(path, key.text().as_bytes())?;
    Ok(key.public())
}

/// Orders, and what to call them in a message.
pub struct OrdersFile {
    pub name: String,
    pub submission: Submission,
    pub bytes: Vec<u8>,
}

impl OrdersFile {
    /// No more need be read. With no umpire, the file may be the opponent's whole mail.
    pub const LARGEST: usize = mime::MAX_BYTES;

    pub fn new(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self { name: name.into(), submission: Submission::read(bytes), bytes: bytes.into() }
    }

    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(path.display().to_string(), &store::read_start(path, Self::LARGEST)?))
    }
}
