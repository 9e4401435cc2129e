//! Herald's own mark in a Maildir: a file that names the messages it has dealt with, one a line.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode, utf8_percent_encode};
use tempfile::NamedTempFile;

/// With no leading dot, which would make it a subfolder to a mail server.
const FILE: &str = "herald-done";
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

pub struct Done(PathBuf);

impl Done {
    pub fn of(folder: &Path) -> Self {
        Self(folder.join(FILE))
    }

    /// The names of the messages that are still `present`. The others are forgotten.
    pub fn names(&self, present: impl Fn(&str) -> bool) -> io::Result<BTreeSet<String>> {
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        let whole = lines.filter_map(|line| line.strip_suffix(b"\n"));
        let names = whole.map(|line| percent_decode(line).decode_utf8_lossy().into_owned());
        let (kept, gone): (BTreeSet<_>, _) = names.partition(|name| present(name));
        if !gone.is_empty() {
            // Only tidying, which a full disk may put off.
            self.replace(&kept).ok();
        }
        Ok(kept)
    }

    fn replace(&self, names: &BTreeSet<String>) -> io::Result<()> {
        let mut draft = NamedTempFile::new_in(self.0.with_file_name(""))?;
        draft.write_all(String::from_iter(names.iter().map(|name| line(name))).as_bytes())?;
        draft.as_file().set_permissions(fs::metadata(&self.0)?.permissions())?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(&self.0).map(drop)?)
    }

    /// Writes over a torn last line, which could otherwise pass for another message's name.
    pub fn add(&self, name: &str) -> io::Result<()> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&self.0)?;
        file.lock()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        file.set_len(whole as u64)?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(line(name).as_bytes())?;
        file.sync_all()
    }
}

fn line(name: &str) -> String {
    format!("{}\n", utf8_percent_encode(name, ESCAPED))
}
