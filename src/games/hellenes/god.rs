//! The seven Olympians.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum God {
    /// More cards at a later New Year.
    Zeus,
    /// Cancels the enemy's appeal to another god.
    Hera,
    /// Rerolls the attacks of one agility class in a round.
    Ares,
    /// Rerolls the attrition of one city.
    Demeter,
    /// Rerolls a storm.
    Poseidon,
    /// Rerolls a forced march.
    Hermes,
    /// Rerolls a capitulation. She is our own addition.
    Athena,
}

impl God {
    pub const ALL: [Self; 7] = [
        Self::Zeus,
        Self::Hera,
        Self::Ares,
        Self::Demeter,
        Self::Poseidon,
        Self::Hermes,
        Self::Athena,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Zeus => "Zeus",
            Self::Hera => "Hera",
            Self::Ares => "Ares",
            Self::Demeter => "Demeter",
            Self::Poseidon => "Poseidon",
            Self::Hermes => "Hermes",
            Self::Athena => "Athena",
        }
    }
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
