//! The ways in which a command can fail, each with its exit code.

use std::fmt;

use super::scenarios::ScenarioError;
use crate::orders::{Fault, Problem, explain};
use crate::record::{Failure, PublicKey};
use crate::report::PictureError;
use crate::store::{FileError, Folder};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}Nothing was played.", .0.iter().map(ToString::to_string).collect::<String>())]
    Refused(Vec<Refusal>),
    #[error("{0}")]
    Usage(String),
    #[error("Verification failed: {}.{}", told(.0), keep_evidence(.0))]
    Unverified(#[from] Failure),
    #[error("{0}")]
    File(String),
}

impl Error {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Refused(_) => 1,
            Self::Usage(_) => 2,
            Self::Unverified(_) => 3,
            Self::File(_) => 5,
        }
    }

    pub fn lacking_key(signer: &PublicKey, game: &Folder) -> Self {
        Self::File(format!(
            "This needs the key that signed the game, {}. Keep it in {}, name it with --key, or put \
             its text in HERALD_KEY.",
            signer.fingerprint(),
            game.key_file().display()
        ))
    }

    pub(super) fn refused(file: &str, faults: Vec<Fault>) -> Self {
        Self::Refused(vec![Refusal { file: file.into(), faults }])
    }
}

/// The first line says what is false and who signed it, wherever that is known.
fn told(failure: &Failure) -> String {
    match failure.headline() {
        Some(headline) => format!("{headline}.\nIn {failure}"),
        None => failure.to_string(),
    }
}

fn keep_evidence(failure: &Failure) -> &'static str {
    match failure.blame.is_empty() {
        true => "",
        false => "\nKeep the mail and the game's folder: herald verify shows this to anyone.",
    }
}

/// Why one file was refused. It quotes no line, because it may end up in a public log.
#[derive(Debug)]
pub struct Refusal {
    pub file: String,
    pub faults: Vec<Fault>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "NOT ACCEPTED: {}\n\n{}", self.file, explain(&self.faults, None))
    }
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        Self::File(error.to_string())
    }
}

impl From<PictureError> for Error {
    fn from(error: PictureError) -> Self {
        Self::File(format!("The picture cannot be drawn: {error}."))
    }
}

impl From<ScenarioError> for Error {
    fn from(error: ScenarioError) -> Self {
        match error {
            ScenarioError::Unknown { .. } => {
                Self::Usage(crate::page::capitalised(&format!("{error}.")))
            }
            _ => Self::File(error.to_string()),
        }
    }
}

/// A question that a game could not answer.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Usage(problem.to_string())
    }
}
