//! The stages on the way to a mailbox or a server, and the error that names the one that failed.

use serde::Serialize;

use crate::host;

/// In the order in which they are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Settings,
    Password,
    Lookup,
    Connect,
    Tls,
    Certificate,
    Login,
    Folder,
    Message,
}

/// The stages that have been passed, each with a sentence on how.
#[derive(Debug, Default)]
pub struct Trail(pub Vec<(Stage, String)>);

impl Trail {
    pub(super) fn pass(&mut self, stage: Stage, how: impl Into<String>) {
        self.0.push((stage, how.into()));
    }
}

/// What stopped the mail, and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} {remedy}")]
pub struct TransportError {
    pub stage: Stage,
    pub cause: String,
    pub remedy: String,
}

impl From<TransportError> for host::Error {
    fn from(failure: TransportError) -> Self {
        Self::File(failure.to_string())
    }
}

impl TransportError {
    pub(super) fn new(stage: Stage, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { stage, cause: cause.into(), remedy: remedy.into() }
    }

    pub(super) fn vanished() -> Self {
        let cause = "A message left the mailbox before it could be read.";
        Self::new(Stage::Message, cause, "If it held orders, put it back.")
    }
}

/// Another program's words, on one line that is safe to print, to end a sentence of ours.
pub(super) fn quoted(words: &str) -> String {
    let words = words.replace(char::is_control, " ");
    format!("\"{}\"", words.trim())
}
