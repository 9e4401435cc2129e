//! Where the states to be verified lie, so that each can be read when it is needed.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::host::folder::ledger::{no_game, read_as};
use crate::host::folder::notices;
use crate::host::{Error, Result};
use crate::orders::Problem;
use crate::record::{Document, Failure};
use crate::report::mime;
use crate::store::{self, FileError, Folder, LARGEST};

/// In an export, which is read one document at a time and so may be of any size.
const MAX_DOCUMENTS: usize = 100_000;

/// One signed document, not yet read.
pub enum Source {
    Filed(Folder, u32),
    /// By turn and number.
    Notice(Folder, u32, u32),
    /// By its place among the signed files that a mail carries.
    Attached(PathBuf, usize),
    /// A file of one, or one document of an export.
    Part(PathBuf, Range<u64>),
}

impl Source {
    /// What there is in a game's folder, a state file, a saved report or an export.
    pub fn find(path: &Path) -> Result<Vec<Self>> {
        let found: Vec<Self> = if path.is_dir() {
            let (folder, loose) = (Folder::new(path), path.join(Folder::STATE));
            let mut found = if loose.is_file() { Self::find(&loose)? } else { Vec::new() };
            for turn in folder.turns()? {
                found.push(Self::Filed(folder.clone(), turn));
                let notices = folder.notices(turn)?.into_iter();
                found.extend(notices.map(|number| Self::Notice(folder.clone(), turn, number)));
            }
            found
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("eml")) {
            let count = attachments(path)?.len().max(1);
            (0..count).map(|index| Self::Attached(path.into(), index)).collect()
        } else {
            let parts = documents(path).map_err(FileError::on("read", path))?;
            parts.into_iter().map(|range| Self::Part(path.into(), range)).collect()
        };
        if found.is_empty() { Err(no_game(path)) } else { Ok(found) }
    }

    pub fn read(&self) -> Result<Document> {
        let (path, file) = match self {
            Self::Filed(folder, turn) if !folder.state_file(*turn).exists() => {
                return Err(Failure::new(*turn, "turn", "its state file is missing").into());
            }
            Self::Filed(folder, turn) => {
                let state = read_as(*turn, store::read(&folder.state_file(*turn))?)?;
                return Ok(Document::State(state.into()));
            }
            Self::Notice(folder, turn, number) => {
                return Ok(Document::Notice(notices::read(folder, *turn, *number)?.into()));
            }
            Self::Attached(path, index) => (path, attached(path, *index)?),
            Self::Part(path, range) => {
                (path, part(path, range).map_err(FileError::on("read", path))?)
            }
        };
        Ok(Document::read(file).map_err(|failure| Failure {
            cause: format!("{} ({})", failure.cause, path.display()),
            ..failure
        })?)
    }
}

/// The attachments of a mail that a keeper signed. Anything else has none.
pub fn signed_attachments(name: &str, mail: &[u8]) -> Result<Vec<Vec<u8>>> {
    let is_signed = |name: &str| {
        let stems = [Folder::STATE, Folder::MOVE, Folder::OFFER].map(|it| it.split('.').next());
        name.ends_with(".yaml") && stems.into_iter().flatten().any(|stem| name.starts_with(stem))
    };
    let attachments = mime::attachments(mail).map_err(|excess| {
        let cause = format!("It has more than {excess}, so it was not read.");
        let problem = Problem::new(cause, "Save the mail's attachments, and name those.");
        Error::refused(name, vec![problem.unreadable(None)])
    })?;
    Ok(attachments.into_iter().filter(|(name, _)| is_signed(name)).map(|(_, it)| it).collect())
}

fn attachments(path: &Path) -> Result<Vec<Vec<u8>>> {
    signed_attachments(&path.display().to_string(), &store::read_start(path, mime::MAX_BYTES)?)
}

fn attached(path: &Path, index: usize) -> Result<Vec<u8>> {
    attachments(path)?.into_iter().nth(index).ok_or_else(|| {
        let path = path.display();
        Error::File(format!("{path} has no {} attached. Save the whole report.", Folder::STATE))
    })
}

/// The byte ranges between `---` lines that hold more than comments.
fn documents(path: &Path) -> io::Result<Vec<Range<u64>>> {
    let mut reader = BufReader::new(File::open(path)?);
    let (mut ranges, mut line) = (Vec::new(), Vec::new());
    let (mut start, mut end, mut has_content, mut count) = (0, 0, false, 0);
    while count <= MAX_DOCUMENTS {
        line.clear();
        let length = reader.by_ref().take(LARGEST as u64 + 1).read_until(b'\n', &mut line)? as u64;
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii_end();
        if end - start > LARGEST as u64 {
            let cause = format!("it holds a document larger than {} MiB", LARGEST >> 20);
            return Err(io::Error::other(cause));
        } else if length == 0 || text == b"---" {
            ranges.extend(has_content.then_some(start..end));
            (start, has_content, count) = (end + length, false, count + usize::from(end > 0));
        } else {
            has_content |= !matches!(text.trim_ascii_start().first(), None | Some(b'#' | b'%'));
        }
        if length == 0 {
            return Ok(ranges);
        }
        end += length;
    }
    Err(io::Error::other(format!("it holds more than {MAX_DOCUMENTS} documents")))
}

fn part(path: &Path, range: &Range<u64>) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(range.start))?;
    file.take(range.end - range.start).read_to_end(&mut bytes)?;
    Ok(bytes)
}
