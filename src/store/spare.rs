//! Private files that can be made again from their state, and so need not be kept for long.

use std::fs;
use std::path::{Component, Path};

use super::disk::{FileError, read};
use super::writer::remove_file;
use super::{Folder, Paper, Writer};
use crate::dice::sha256;

/// In a turn's `private` folder, in the form that `sha256sum` reads. The state comes first.
const LIST: &str = "spare.sha256";

/// The list of those of a turn's `papers` that may go one day. `state` is the turn's state file.
pub fn spare_list<'a>(state: &[u8], papers: impl Iterator<Item = &'a Paper>) -> Paper {
    let lines = papers.filter_map(|paper| {
        let name = paper.path.strip_prefix(Folder::PRIVATE).ok()?.to_str()?;
        Some(line(name, &paper.bytes))
    });
    let list = first_line(state) + &String::from_iter(lines);
    Paper::new(Path::new(Folder::PRIVATE).join(LIST), list)
}

fn first_line(state: &[u8]) -> String {
    line(&format!("../{}", Folder::STATE), state)
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{}  {name}\n", sha256(bytes))
}

impl Writer {
    /// Whether the turn has spare files, and its state is still the one that can make them again.
    pub fn has_spares(&self, turn: u32) -> bool {
        let list = self.folder().turn(turn).join(Folder::PRIVATE).join(LIST);
        let state = self.folder().state_file(turn);
        read(&list).is_ok_and(|list| {
            read(&state).is_ok_and(|state| list.starts_with(first_line(&state).as_bytes()))
        })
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

#[cfg(test)]
mod tests {
    use super::*;

    const REPORT: &str = "private/north/report.txt";

    fn published() -> (tempfile::TempDir, Writer) {
        let dir = tempfile::tempdir().unwrap();
        let writer = Writer::lock(&Folder::new(dir.path())).unwrap();
        let mut papers = vec![Paper::new(Folder::STATE, "sound"), Paper::new(REPORT, "news")];
        papers.push(spare_list(b"sound", papers.iter()));
        writer.publish(0, &papers, &[]).unwrap();
        (dir, writer)
    }

    #[test]
    fn reports_are_spare_only_while_their_state_is_untouched() {
        let (_dir, writer) = published();
        let state = writer.folder().state_file(0);
        assert!(writer.has_spares(0));
        fs::write(&state, "damaged").unwrap();
        assert!(!writer.has_spares(0));
        fs::remove_file(&state).unwrap();
        assert!(!writer.has_spares(0));
    }

    #[test]
    fn the_state_is_listed_but_never_discarded() {
        let (_dir, writer) = published();
        writer.discard_spares(0).unwrap();
        assert!(!writer.folder().turn(0).join(REPORT).exists());
        assert_eq!(fs::read(writer.folder().state_file(0)).unwrap(), b"sound");
    }
}
