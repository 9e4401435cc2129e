//! Changing a game's folder, which only the holder of its lock can do.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::Folder;
use super::disk::{FileError, create, install, optional, sync_folder};

/// Where a turn or a file is built before it is moved into place.
const DRAFT: &str = ".draft";
/// Marks a key that no offer or state names yet.
const UNUSED: &str = ".unused-key";
const IGNORED: [&str; 6] =
    [Folder::KEY, "private/", ".draft/", ".lock", Folder::PLAYER_KEY, Folder::OUTGOING];

/// One file of a turn.
pub struct Paper {
    /// From the turn's folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Paper {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    fn is_private(&self) -> bool {
        self.path.starts_with(Folder::PRIVATE)
    }
}

/// A locked folder. The lock goes with the process, so a crash never leaves it behind.
pub struct Writer {
    folder: Folder,
    /// Nobody else can add a turn while the lock is held, so the folder is listed only once.
    newest_turn: Cell<Option<u32>>,
    _lock: File,
}

impl Writer {
    /// Makes the folder if need be, and waits for any other Herald that is working in it.
    pub fn lock(folder: &Folder) -> Result<Self, FileError> {
        let path = folder.path();
        fs::create_dir_all(path).map_err(FileError::on("create", path))?;
        let lock = if cfg!(unix) { File::open(path) } else { File::create(path.join(".lock")) };
        let lock = lock.and_then(|file| file.lock().map(|()| file));
        let _lock = lock.map_err(FileError::on("lock", path))?;
        Ok(Self { folder: folder.clone(), newest_turn: folder.turns()?.pop().into(), _lock })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn newest_turn(&self) -> Option<u32> {
        self.newest_turn.get()
    }

    /// Adds a turn, whole or not at all, and forgets the orders that were waiting for it.
    /// `carried` holds, by seat, sealed orders that are to wait for the turn after.
    pub fn publish(
        &self,
        turn: u32,
        papers: &[Paper],
        carried: &[(&str, String)],
    ) -> Result<(), FileError> {
        self.keep_from_git(&IGNORED)?;
        // They are stored first so that a crash loses none, and so a crash may have left some.
        let next = turn.saturating_add(1);
        self.release(next)?;
        carried.iter().try_for_each(|(seat, sealed)| self.hold(next, seat, sealed))?;

        let draft = self.clear_draft()?;
        for paper in papers {
            create(&draft.join(&paper.path), &paper.bytes, paper.is_private())?;
        }
        let folders = papers.iter().flat_map(|paper| paper.path.ancestors().skip(1));
        for folder in folders.collect::<BTreeSet<_>>() {
            sync_folder(&draft.join(folder))?;
        }
        install(&draft, &self.folder.turn(turn))?;
        self.newest_turn.update(|newest| newest.max(Some(turn)));
        if carried.is_empty() {
            remove_folder(&self.folder.held_folder())
        } else {
            self.release(turn)
        }
    }

    /// Sets aside the turns from `first` on, the newest first, so that a crash leaves no gap.
    pub fn withdraw(&self, first: u32) -> Result<(), FileError> {
        for turn in self.folder.turns()?.into_iter().rev().take_while(|&turn| turn >= first) {
            let place = self.folder.withdrawn(turn);
            remove_folder(&place)?;
            create_parent(&place)?;
            install(&self.folder.turn(turn), &place)?;
            self.newest_turn.set(turn.checked_sub(1));
        }
        Ok(())
    }

    /// Forgets the orders that wait to make `turn`.
    pub fn release(&self, turn: u32) -> Result<(), FileError> {
        self.folder.held_files(turn)?.iter().try_for_each(|path| remove_file(path))?;
        // This fails, as it should, while other orders wait.
        fs::remove_dir(self.folder.held_folder()).ok();
        Ok(())
    }

    /// Writes those of a turn's files that are missing, and counts them.
    pub fn restore(&self, turn: u32, papers: &[Paper]) -> Result<usize, FileError> {
        self.keep_from_git(&IGNORED)?;
        let mut restored = 0;
        for paper in papers {
            let path = self.folder.turn(turn).join(&paper.path);
            if !path.exists() {
                self.replace(&path, &paper.bytes, paper.is_private())?;
                restored += 1;
            }
        }
        Ok(restored)
    }

    /// Keeps a seat's sealed orders until `turn` can run, in place of any it sent before.
    pub fn hold(&self, turn: u32, seat: &str, sealed: &str) -> Result<(), FileError> {
        self.replace(&self.folder.held_file(turn, seat), format!("{sealed}\n").as_bytes(), false)
    }

    pub fn keep_key(&self, path: &Path, text: &str) -> Result<(), FileError> {
        self.keep_from_git(&IGNORED)?;
        self.replace(path, text.as_bytes(), true)
    }

    /// Writes a player's key, which a later run may replace until [`Writer::confirm_key`].
    pub fn propose_key(&self, text: &str) -> Result<(), FileError> {
        self.replace(&self.folder.path().join(UNUSED), b"", false)?;
        self.keep_key(&self.folder.player_key_file(), text)
    }

    pub fn confirm_key(&self) -> Result<(), FileError> {
        remove_file(&self.folder.path().join(UNUSED))
    }

    /// Whether the folder has a player's key, other than one that is only proposed.
    pub fn has_player_key(&self) -> bool {
        self.folder.player_key_file().exists() && !self.folder.path().join(UNUSED).exists()
    }

    /// Writes a file that anyone may read, whole or not at all.
    pub fn keep(&self, path: &Path, file: &[u8]) -> Result<(), FileError> {
        self.replace(path, file, false)
    }

    /// Puts a state that was made earlier in its place. A file that is there already is kept beside it.
    pub fn refile(&self, turn: u32, state: &[u8]) -> Result<(), FileError> {
        self.keep_from_git(&IGNORED)?;
        let path = self.folder.state_file(turn);
        if path.exists() {
            install(&path, &path.with_extension("damaged"))?;
        }
        self.newest_turn.update(|newest| newest.max(Some(turn)));
        self.keep(&path, state)
    }

    pub fn close_lobby(&self) -> Result<(), FileError> {
        remove_file(&self.folder.lobby_file())
    }

    /// Sets the mail that is to go to the opponent, or leaves none.
    pub fn post(&self, mail: Option<&[u8]>) -> Result<(), FileError> {
        let path = self.folder.outgoing_file();
        match mail {
            Some(mail) => self.replace(&path, mail, true),
            None => remove_file(&path),
        }
    }

    /// Adds to `.gitignore` whichever of these lines it lacks.
    pub(super) fn keep_from_git(&self, lines: &[&str]) -> Result<(), FileError> {
        let path = self.folder.path().join(".gitignore");
        let text = optional(fs::read_to_string(&path)).map_err(FileError::on("read", &path))?;
        let present: Vec<&str> = text.iter().flat_map(|text| text.lines()).collect();
        let missing: Vec<&str> =
            lines.iter().copied().filter(|line| !present.contains(line)).collect();
        if missing.is_empty() {
            return Ok(());
        }
        self.replace(&path, ([present, missing].concat().join("\n") + "\n").as_bytes(), false)
    }

    pub(super) fn replace(&self, path: &Path, bytes: &[u8], secret: bool) -> Result<(), FileError> {
        let draft = self.clear_draft()?;
        create(&draft.join("file"), bytes, secret)?;
        create_parent(path)?;
        install(&draft.join("file"), path)?;
        remove_folder(&draft)
    }

    /// Removes whatever an interrupted run left half built.
    fn clear_draft(&self) -> Result<PathBuf, FileError> {
        let draft = self.folder.path().join(DRAFT);
        remove_folder(&draft).map(|()| draft)
    }
}

/// What a failed run left half built would otherwise go on filling a full disk.
impl Drop for Writer {
    fn drop(&mut self) {
        self.clear_draft().ok();
    }
}

fn create_parent(path: &Path) -> Result<(), FileError> {
    let Some(folder) = path.parent() else { return Ok(()) };
    fs::create_dir_all(folder).map_err(FileError::on("create", folder))
}

pub(super) fn remove_file(path: &Path) -> Result<(), FileError> {
    optional(fs::remove_file(path)).map(drop).map_err(FileError::on("remove", path))
}

fn remove_folder(path: &Path) -> Result<(), FileError> {
    optional(fs::remove_dir_all(path)).map(drop).map_err(FileError::on("remove", path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn writer() -> (tempfile::TempDir, Writer) {
        let dir = tempfile::tempdir().unwrap();
        let writer = Writer::lock(&Folder::new(dir.path())).unwrap();
        (dir, writer)
    }

    #[test]
    fn a_turn_that_fails_half_way_leaves_no_trace_in_the_next() {
        let (_dir, writer) = writer();
        let clashing = [Paper::new("a", "1"), Paper::new("a/b", "2")];
        assert!(writer.publish(0, &clashing, &[]).is_err());
        assert!(writer.folder().turns().unwrap().is_empty());

        writer.publish(0, &[Paper::new("c", "3")], &[]).unwrap();
        assert_eq!(fs::read_dir(writer.folder().turn(0)).unwrap().count(), 1);
    }

    #[test]
    fn a_published_turn_is_never_overwritten() {
        let (_dir, writer) = writer();
        writer.publish(0, &[Paper::new(Folder::STATE, "first")], &[]).unwrap();
        assert!(writer.publish(0, &[Paper::new(Folder::STATE, "second")], &[]).is_err());
        assert_eq!(writer.restore(0, &[Paper::new(Folder::STATE, "third")]).unwrap(), 0);
        assert_eq!(fs::read(writer.folder().state_file(0)).unwrap(), b"first");
    }

    #[test]
    fn a_turn_that_fails_keeps_the_held_orders_and_what_it_carried_is_swept_away() {
        let (_dir, writer) = writer();
        let held = |turn| writer.folder().held(turn, "north").unwrap();
        writer.hold(1, "north", "old").unwrap();
        let clashing = [Paper::new("a", "1"), Paper::new("a/b", "2")];
        assert!(writer.publish(1, &clashing, &[("north", "stale".into())]).is_err());
        assert_eq!(held(1).unwrap(), "old\n");

        writer.publish(1, &[Paper::new("c", "3")], &[("south", "new".into())]).unwrap();
        assert_eq!((held(1), held(2)), (None, None));
        assert_eq!(writer.folder().held(2, "south").unwrap().unwrap(), "new\n");
    }

    #[test]
    fn an_existing_gitignore_keeps_its_lines() {
        let (dir, writer) = writer();
        fs::write(dir.path().join(".gitignore"), "notes.txt").unwrap();
        writer.keep_key(&writer.folder().key_file(), "key").unwrap();
        let text = fs::read_to_string(dir.path().join(".gitignore")).unwrap();
        assert!(text.starts_with("notes.txt\numpire.key\nprivate/\n"), "{text}");
    }
}
