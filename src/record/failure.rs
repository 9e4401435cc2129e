//! Something in the record that is not as it should be.

use std::fmt;

use serde::Serialize;

/// The turn and the field that do not hold, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    /// `None` if the file is too damaged to tell.
    pub turn: Option<u32>,
    pub field: String,
    pub cause: String,
    /// In a game with no umpire, the seats whose own signatures show them to be at fault.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blame: Vec<String>,
}

impl Failure {
    pub fn new(
        turn: impl Into<Option<u32>>,
        field: impl Into<String>,
        cause: impl Into<String>,
    ) -> Self {
        Self { turn: turn.into(), field: field.into(), cause: cause.into(), blame: Vec::new() }
    }

    pub fn blaming(mut self, seat: &str) -> Self {
        if let Err(place) = self.blame.binary_search_by(|blamed| blamed.as_str().cmp(seat)) {
            self.blame.insert(place, seat.into());
        }
        self
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(turn) = self.turn {
            write!(formatter, "turn {turn}, ")?;
        }
        write!(formatter, "{}: {}", self.field, self.cause)?;
        match self.blame.as_slice() {
            [] => Ok(()),
            seats => write!(formatter, ". The fault lies with {}", seats.join(" and ")),
        }
    }
}

impl std::error::Error for Failure {}
