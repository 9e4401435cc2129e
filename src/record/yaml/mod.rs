//! The YAML that Herald reads and writes: exactly what JSON can hold, without floats.

mod outline;
mod read;
#[cfg(test)]
mod tests;
mod write;

use super::text::NotText;
pub use outline::{Content, Node, locate, outline};
pub use read::read;
pub use write::{scalar, write};

/// A larger document is refused unread.
pub const MAX_BYTES: usize = 8 << 20;
/// Canonical JSON rounds anything larger.
pub const MAX_INTEGER: u64 = 1 << 53;

/// Why a file is not YAML that Herald accepts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct YamlError {
    /// Counted from 1. `None` when the fault is in the file as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl YamlError {
    fn at(line: impl Into<Option<usize>>, cause: impl Into<String>) -> Self {
        Self { line: line.into(), cause: cause.into() }
    }
}

impl From<NotText> for YamlError {
    fn from(error: NotText) -> Self {
        Self::at(error.line, NotText::CAUSE)
    }
}
