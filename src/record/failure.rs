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
    /// Who put a signature to what is false, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signer: Option<String>,
}

impl Failure {
    /// The field of a failure in a report's text, and not in its state.
    pub const REPORT: &str = "report";

    pub fn new(
        turn: impl Into<Option<u32>>,
        field: impl Into<String>,
        cause: impl Into<String>,
    ) -> Self {
        let (turn, field, cause) = (turn.into(), field.into(), cause.into());
        Self { turn, field, cause, blame: Vec::new(), signer: None }
    }

    /// What is false, and who signed it. `None` if nothing is shown to be false.
    pub fn headline(&self) -> Option<String> {
        let turn = self.turn?;
        let blamed = (!self.blame.is_empty()).then(|| self.blame.join(" and "));
        Some(match blamed.or(self.signer.clone()) {
            Some(signer) => format!("turn {turn} is false, and {signer} signed it"),
            None if self.field == Self::REPORT => {
                format!("a report of turn {turn} is false, and its text is signed by nobody")
            }
            None if self.field.ends_with("signature") => {
                format!("turn {turn} is false as it was given, and nobody signed it so")
            }
            None => return None,
        })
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
