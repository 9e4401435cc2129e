//! One folder of a Maildir, with its `new` and `cur`.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::done::Done;
use crate::mail::wire::{Mark, Stage, TransportError, Waiting};

/// "Passed on". Unlike `S`, a mail program does not set it on a message that is merely opened.
const PASSED: char = 'P';
const TRASHED: char = 'T';

pub struct Folder {
    pub path: PathBuf,
    /// What its messages' ids begin with: nothing, or for junk the way here from the Maildir.
    prefix: String,
    /// Where each message was last seen. A mail program renames a file to change its flags.
    places: HashMap<String, PathBuf>,
}

impl Folder {
    pub fn main(path: &Path) -> Self {
        Self { path: path.into(), prefix: String::new(), places: HashMap::new() }
    }

    pub fn junk(path: &Path, way: &str) -> Self {
        Self { prefix: format!("{way}/"), ..Self::main(path) }
    }

    fn is_junk(&self) -> bool {
        !self.prefix.is_empty()
    }

    /// The message's unique name, if it was listed here.
    pub fn name<'a>(&self, message: &'a Waiting) -> Option<&'a str> {
        message.id.strip_prefix(&self.prefix).filter(|name| !name.contains('/'))
    }

    /// `new` is read first, so that a message which moves meanwhile is found in `cur`.
    pub fn survey(&mut self) -> Result<(), TransportError> {
        let mut paths = Vec::new();
        for (part, optional) in [("new", self.is_junk()), ("cur", true)] {
            match entries(&self.path.join(part)) {
                Err(error) if optional && error.kind() == ErrorKind::NotFound => {}
                listing => paths.extend(listing.map_err(|error| unusable(&self.path, &error))?),
            }
        }
        self.places = paths.into_iter().map(|path| (name_and_flags(&path).0, path)).collect();
        Ok(())
    }

    /// Every message that is not trashed.
    pub fn messages(&mut self) -> Result<Vec<Waiting>, TransportError> {
        self.survey()?;
        let done = Done::of(&self.path).names(|name| self.places.contains_key(name));
        let done = done.map_err(|error| unusable(&self.path, &error))?;
        let places = self.places.iter();
        Ok(places.filter_map(|(name, path)| self.waiting(path, done.contains(name))).collect())
    }

    /// A file that cannot be examined is listed all the same, and left for `fetch` to explain.
    fn waiting(&self, path: &Path, done: bool) -> Option<Waiting> {
        let ((name, flags), file) = (name_and_flags(path), fs::metadata(path).ok());
        let is_other = file.as_ref().is_some_and(|file| !file.is_file());
        if is_other || name.starts_with('.') || flags.contains(TRASHED) {
            return None;
        }
        let modified = file.as_ref().and_then(|file| file.modified().ok());
        Some(Waiting {
            id: format!("{}{name}", self.prefix),
            arrived: modified.map_or_else(Utc::now, DateTime::from),
            size: file.map_or(0, |file| file.len()),
            mark: match (done, flags.contains(PASSED)) {
                (true, _) => Mark::Own,
                (false, true) => Mark::Shared,
                (false, false) => Mark::None,
            },
            junk: self.is_junk(),
        })
    }

    /// `None` if the message has gone.
    fn place(&mut self, name: &str) -> Result<Option<PathBuf>, TransportError> {
        if !self.places.get(name).is_some_and(|path| path.exists()) {
            self.survey()?;
        }
        Ok(self.places.get(name).cloned())
    }

    pub fn read(&mut self, name: &str, most: u64) -> Result<Vec<u8>, TransportError> {
        let (place, mut raw) =
            (self.place(name)?.ok_or_else(TransportError::vanished)?, Vec::new());
        let read = File::open(&place).and_then(|file| file.take(most).read_to_end(&mut raw));
        read.map(|_| raw).map_err(|error| {
            let cause = format!("The message {} cannot be read: {error}.", place.display());
            TransportError::new(Stage::Message, cause, "Let Herald read it, or move it away.")
        })
    }

    pub fn mark(&mut self, name: &str) -> Result<(), TransportError> {
        let Some(place) = self.place(name)? else { return Ok(()) };
        let mut flags: Vec<_> = name_and_flags(&place).1.chars().chain([PASSED]).collect();
        flags.sort_unstable();
        flags.dedup();
        let current = self.path.join("cur");
        let marked = current.join(format!("{name}:2,{}", String::from_iter(flags)));
        fs::create_dir_all(&current)
            .and_then(|()| fs::rename(place, marked))
            .and_then(|()| Done::of(&self.path).add(name))
            .map_err(|error| unusable(&self.path, &error))
    }
}

pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn unusable(folder: &Path, error: &io::Error) -> TransportError {
    TransportError::new(
        Stage::Folder,
        format!("The Maildir {} cannot be used: {error}.", folder.display()),
        "Name the folder that holds `new` and `cur`, and let Herald read and write in it.",
    )
}

fn name_and_flags(path: &Path) -> (String, String) {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let (name, flags) = file.split_once(":2,").unwrap_or((&file, ""));
    (name.into(), flags.into())
}
