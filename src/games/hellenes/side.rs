//! The two leagues.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Athens,
    Sparta,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Athens, Self::Sparta];

    pub fn enemy(self) -> Self {
        match self {
            Self::Athens => Self::Sparta,
            Self::Sparta => Self::Athens,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as usize)
    }

    /// The seat's name, and the side's key in a file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Athens => "athens",
            Self::Sparta => "sparta",
        }
    }

    pub fn adjective(self) -> &'static str {
        match self {
            Self::Athens => "Athenian",
            Self::Sparta => "Spartan",
        }
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        if seat == Self::Athens.seat() { Self::Athens } else { Self::Sparta }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Athens => "Athens",
            Self::Sparta => "Sparta",
        })
    }
}
