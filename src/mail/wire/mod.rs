//! Moving raw messages: out by SMTP or sendmail, in from IMAP or a Maildir.

mod access;
mod error;
#[cfg(feature = "imap")]
mod imap;
mod junk;
mod maildir;
#[cfg(any(feature = "smtp", feature = "imap"))]
mod network;
mod password;
mod refusal;
mod sendmail;
mod server;
#[cfg(feature = "smtp")]
mod smtp;
#[cfg(test)]
mod tests;

use chrono::{DateTime, Utc};
pub use lettre::Address;

pub use self::access::Access;
pub use self::error::{Stage, Trail, TransportError};
#[cfg(feature = "imap")]
pub use self::imap::Imap;
pub use self::maildir::Maildir;
pub use self::password::PasswordSource;
pub use self::sendmail::Sendmail;
pub use self::server::{Protocol, Server};
#[cfg(feature = "smtp")]
pub use self::smtp::Smtp;

/// A way to send mail.
pub trait Transport {
    /// Hands over one whole message, with either kind of line ending, for one recipient.
    fn send(&mut self, from: &Address, to: &Address, raw: &[u8]) -> Result<(), Undelivered>;

    /// Goes as far as it can without sending, and notes each stage that it passes.
    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError>;
}

/// Why a message was not taken, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    /// The recipient's address is plainly no good. Others may still go.
    #[error("{0}")]
    Refused(String),
    /// Try again later. Others may still go.
    #[error("{0}")]
    Deferred(String),
    /// Nothing can be sent for now.
    #[error("{0}")]
    Down(String),
}

impl From<TransportError> for Undelivered {
    fn from(failure: TransportError) -> Self {
        Self::Down(failure.to_string())
    }
}

/// A mailbox. Herald keeps its own mark on what it has dealt with, and deletes nothing.
pub trait Inbox {
    /// Oldest first: the folder's unmarked messages that arrived since `since`, and the marked ones
    /// and those in the Junk folder that arrived since `recent`. Deleted ones are left out.
    fn list(
        &mut self,
        since: Option<DateTime<Utc>>,
        recent: DateTime<Utc>,
    ) -> Result<Vec<Waiting>, TransportError>;

    /// The message, whose mark stays as it is. If its size is over `limit`, only its headers. If
    /// its size was unknown, at most one byte more than `limit`. A failure spoils no later call.
    fn fetch(&mut self, message: &Waiting, limit: u64) -> Result<Vec<u8>, TransportError>;

    /// Sets [`Mark::Own`] where the mailbox can keep it, and [`Mark::Shared`] elsewhere.
    fn mark_done(&mut self, message: &Waiting) -> Result<(), TransportError>;

    /// Opens the mailbox, and notes each stage that it passes.
    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError>;
}

/// A message in an [`Inbox`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// The same from run to run, and distinct across folders.
    pub id: String,
    /// When it reached the mailbox, which its sender cannot choose. Now, if that is unknown.
    pub arrived: DateTime<Utc>,
    /// In bytes, or 0 if that is unknown.
    pub size: u64,
    pub mark: Mark,
    /// Whether it lies in the Junk folder.
    pub junk: bool,
}

/// What a mailbox shows of whether Herald has dealt with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// No flag that Herald ever sets.
    None,
    /// A flag that Herald sets, and a person may too: `P`, or `\Seen` where no keywords are kept.
    Shared,
    /// A mark that only Herald sets.
    Own,
}

impl Waiting {
    /// Whether [`Inbox::list`] gives it.
    fn is_wanted(&self, since: Option<DateTime<Utc>>, recent: DateTime<Utc>) -> bool {
        match self.mark == Mark::None && !self.junk {
            true => since.is_none_or(|since| self.arrived >= since),
            false => self.arrived >= recent,
        }
    }
}

/// `raw` with `ending` after every line.
fn with_endings(raw: &[u8], ending: &[u8]) -> Vec<u8> {
    let lines = raw.split_inclusive(|&byte| byte == b'\n');
    let bare = lines.map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    });
    bare.flat_map(|line| [line, ending]).flatten().copied().collect()
}
