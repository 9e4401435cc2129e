//! The seasons of a year, and the state of the war.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The times at which a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Season {
    NewYear,
    Spring,
    EarlySummer,
    LateSummer,
    Fall,
    Winter,
}

impl Season {
    pub const ALL: [Self; 6] = [
        Self::NewYear,
        Self::Spring,
        Self::EarlySummer,
        Self::LateSummer,
        Self::Fall,
        Self::Winter,
    ];

    /// The next season of the same year.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NewYear => "New Year",
            Self::Spring => "Spring",
            Self::EarlySummer => "Early Summer",
            Self::LateSummer => "Late Summer",
            Self::Fall => "Fall",
            Self::Winter => "Winter",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Era {
    /// The war as it was before the Peace.
    War,
    /// The Peace of Nicias (12.0).
    Peace,
    /// The war after the Peace (12.1).
    Resumed,
}
