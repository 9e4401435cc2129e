//! Reading and writing single files, durably and with errors that name the path.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::record::{file_text, yaml};

/// No state, scenario or key comes near this many bytes.
pub const LARGEST: usize = yaml::MAX_BYTES;

/// A file operation that failed.
#[derive(Debug, thiserror::Error)]
#[error("Cannot {verb} {}: {source}.", path.display())]
pub struct FileError {
    verb: &'static str,
    path: PathBuf,
    source: io::Error,
}

impl FileError {
    /// For `map_err`.
    pub fn on(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.into();
        move |source| Self { verb, path, source }
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_start(path, LARGEST)?;
    if bytes.len() > LARGEST {
        let cause = format!("it is larger than {} MiB", LARGEST >> 20);
        return Err(FileError::on("read", path)(io::Error::other(cause)));
    }
    Ok(bytes)
}

/// A file that a person may have saved.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let text = file_text(&read(path)?).map(String::from);
    text.map_err(|error| FileError::on("read", path)(io::Error::other(error)))
}

/// All of a file, or else just enough to show that it has more than `limit` bytes.
pub fn read_start(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    File::open(path).and_then(|file| start_of(file, limit)).map_err(FileError::on("read", path))
}

/// [`read_start`], for what has no path.
pub fn start_of(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Writes a file that the user asked for by name.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    fs::write(path, bytes).map_err(FileError::on("write", path))
}

/// Like [`write`], but a new file is one that only its owner can read.
pub fn write_secret(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let file = writing(true).create(true).truncate(true).open(path);
    file.and_then(|mut file| file.write_all(bytes)).map_err(FileError::on("write", path))
}

/// Writes a file, and never over another.
pub fn create_public(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    create(path, bytes, false)
}

/// Writes a file that only its owner can read, and never over another.
pub fn create_secret(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    create(path, bytes, true)
}

/// Writes and syncs a new file, making its folder if need be. If that fails, no file is left.
pub(super) fn create(path: &Path, bytes: &[u8], secret: bool) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(FileError::on("create", folder))?;
    }
    let written = writing(secret).create_new(true).open(path).and_then(|mut file| {
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        drop(file);
        written.inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(FileError::on("write", path))
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has file modes"))]
fn writing(secret: bool) -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if secret { 0o600 } else { 0o666 });
    options
}

/// Moves a finished file or folder into place, for good.
pub(super) fn install(draft: &Path, path: &Path) -> Result<(), FileError> {
    fs::rename(draft, path).map_err(FileError::on("write", path))?;
    path.parent().map_or(Ok(()), sync_folder)
}

/// Makes a folder's list of names durable, on systems that can.
pub(super) fn sync_folder(path: &Path) -> Result<(), FileError> {
    if cfg!(unix) {
        File::open(path)
            .and_then(|folder| folder.sync_all())
            .map_err(FileError::on("sync", path))?;
    }
    Ok(())
}

/// Treats a file that is not there as `None`.
pub(super) fn optional<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
