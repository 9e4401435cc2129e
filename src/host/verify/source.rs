//! Where the documents to be verified lie, so that each can be read when it is needed.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::mail::{Mail, too_much};
use super::split;
use crate::host::folder::ledger::{no_game, read_as};
use crate::host::folder::notices;
use crate::host::{Error, Result};
use crate::record::{Code, Document, Failure};
use crate::report::mime;
use crate::store::{self, FileError, Folder};

/// One signed document, not yet read.
#[derive(Clone)]
pub enum Source {
    Filed(Folder, u32),
    /// By turn and number.
    Notice(Folder, u32, u32),
    /// By its place among the signed files that the mail carries.
    Attached(MailPlace, usize),
    /// A file of one, or one document of an export.
    Part(PathBuf, Range<u64>),
}

/// One message: in a file or an mbox, and among those that it was forwarded with.
#[derive(Clone)]
pub struct MailPlace {
    pub path: PathBuf,
    range: Range<u64>,
    index: usize,
}

/// All that some paths hold.
#[derive(Default)]
pub struct Found {
    pub sources: Vec<Source>,
    /// The mails that carry something signed, each with the code on its form.
    pub mails: Vec<(MailPlace, Option<Code>)>,
    /// How many other mails and files were passed over.
    pub others: usize,
    /// The turns whose folders have no state in them.
    pub missing: Vec<u32>,
}

impl Found {
    /// Takes a game's folder, a folder of mail or files, a Maildir, an mbox, a mail, a signed file
    /// or an export.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        if !path.is_dir() {
            return self.add_file(path, true);
        }
        let (folder, before) = (Folder::new(path), self.sources.len() + self.others);
        let turns = folder.turns()?;
        for &turn in &turns {
            match folder.state_file(turn).exists() {
                true => self.sources.push(Source::Filed(folder.clone(), turn)),
                false => self.missing.push(turn),
            }
            let notices = folder.notices(turn)?.into_iter();
            self.sources.extend(notices.map(|number| Source::Notice(folder.clone(), turn, number)));
        }
        let files = match turns.is_empty() {
            true => files_in([path.into(), path.join("cur"), path.join("new")])?,
            false => turns
                .iter()
                .map(|&turn| folder.claim_file(turn))
                .chain([path.join(Folder::STATE)])
                .collect(),
        };
        for file in files.iter().filter(|file| file.is_file()) {
            self.add_file(file, false)?;
        }
        if self.sources.len() + self.others == before { Err(no_game(path)) } else { Ok(()) }
    }

    /// A file that the user `named` is never passed over in silence, unless it is a sound mail.
    fn add_file(&mut self, path: &Path, is_named: bool) -> Result<()> {
        let failed = || FileError::on("read", path);
        let start = store::read_start(path, mime::MAX_HEADER_BYTES)?;
        let reader = BufReader::new(File::open(path).map_err(failed())?);
        if start.starts_with(b"From ") {
            let mails = split::mails(reader).map_err(failed())?;
            mails.into_iter().try_for_each(|range| self.add_mail(path, range, false))
        } else if mime::is_mail(&start) {
            self.add_mail(path, 0..u64::MAX, is_named)
        } else if is_named || is_signed(path, &start) {
            let parts = split::documents(reader).map_err(failed())?;
            if parts.is_empty() {
                return Err(no_game(path));
            }
            self.sources.extend(parts.into_iter().map(|range| Source::Part(path.into(), range)));
            Ok(())
        } else {
            self.others += 1;
            Ok(())
        }
    }

    fn add_mail(&mut self, path: &Path, range: Range<u64>, is_named: bool) -> Result<()> {
        let mails = match Mail::read_all(&part(path, &range)?) {
            Err(excess) if is_named => return Err(too_much(&path.display().to_string(), excess)),
            read => read.unwrap_or_default(),
        };
        self.others += usize::from(mails.iter().all(|mail| mail.signed.is_empty()));
        for (index, mail) in mails.iter().enumerate().filter(|(_, mail)| !mail.signed.is_empty()) {
            let place = MailPlace { path: path.into(), range: range.clone(), index };
            self.sources
                .extend((0..mail.signed.len()).map(|it| Source::Attached(place.clone(), it)));
            self.mails.push((place, mail.code));
        }
        Ok(())
    }
}

impl MailPlace {
    pub fn read(&self) -> Result<Mail> {
        let mails = Mail::read_all(&part(&self.path, &self.range)?).unwrap_or_default();
        mails.into_iter().nth(self.index).ok_or_else(|| self.changed())
    }

    fn changed(&self) -> Error {
        Error::File(format!("{} changed while it was read. Try again.", self.path.display()))
    }
}

impl Source {
    pub fn read(&self) -> Result<Document> {
        let (path, file) = match self {
            Self::Filed(folder, turn) => {
                let state = read_as(*turn, store::read(&folder.state_file(*turn))?)?;
                return Ok(Document::State(state.into()));
            }
            Self::Notice(folder, turn, number) => {
                return Ok(Document::Notice(notices::read(folder, *turn, *number)?.into()));
            }
            Self::Attached(mail, index) => {
                let file = mail.read()?.signed.into_iter().nth(*index);
                (&mail.path, file.ok_or_else(|| mail.changed())?)
            }
            Self::Part(path, range) => (path, part(path, range)?),
        };
        Ok(Document::read(file).map_err(|failure| Failure {
            cause: format!("{} ({})", failure.cause, path.display()),
            ..failure
        })?)
    }
}

fn is_signed(path: &Path, start: &[u8]) -> bool {
    let has_format =
        String::from_utf8_lossy(start).lines().any(|it| it.starts_with("format: herald/"));
    has_format || path.ends_with(Folder::STATE)
}

/// What lies directly in those of `folders` that exist, in order of name.
fn files_in(folders: [PathBuf; 3]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        let entries = fs::read_dir(folder).map_err(FileError::on("read", folder))?;
        files.extend(entries.flatten().map(|entry| entry.path()));
    }
    files.sort();
    Ok(files)
}

/// No more than it takes to tell that a mail is too large.
fn part(path: &Path, range: &Range<u64>) -> Result<Vec<u8>, FileError> {
    let read = || -> io::Result<_> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(range.start))?;
        store::start_of(file.take(range.end - range.start), mime::MAX_BYTES)
    };
    read().map_err(FileError::on("read", path))
}
