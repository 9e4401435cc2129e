//! Private files that can be made again, and so need not be kept for long.

use std::fs;
use std::path::{Component, Path};

use super::disk::{FileError, read};
use super::writer::remove_file;
use super::{Folder, Paper, Writer};
use crate::dice::sha256;

/// In a turn's `private` folder, in the form that `sha256sum` reads.
const LIST: &str = "spare.sha256";

/// The list of those of a turn's `papers` that may go one day.
pub fn spare_list<'a>(papers: impl Iterator<Item = &'a Paper>) -> Paper {
    let lines = papers.filter_map(|paper| {
        let name = paper.path.strip_prefix(Folder::PRIVATE).ok()?.to_str()?;
        Some(format!("{}  {name}\n", sha256(&paper.bytes)))
    });
    Paper::new(Path::new(Folder::PRIVATE).join(LIST), String::from_iter(lines))
}

impl Writer {
    pub fn has_spares(&self, turn: u32) -> bool {
        self.folder().turn(turn).join(Folder::PRIVATE).join(LIST).exists()
    }

    /// Removes the turn's spare files, but none that somebody has changed.
    pub fn discard_spares(&self, turn: u32) -> Result<(), FileError> {
        let private = self.folder().turn(turn).join(Folder::PRIVATE);
        let list = read(&private.join(LIST))?;
        for (hash, name) in
            String::from_utf8_lossy(&list).lines().flat_map(|it| it.split_once("  "))
        {
            let is_within =
                Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
            let file = private.join(name);
            if is_within && fs::read(&file).is_ok_and(|bytes| sha256(bytes) == hash) {
                remove_file(&file)?;
            }
        }
        remove_file(&private.join(LIST))
    }
}
