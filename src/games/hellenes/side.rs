//! The two leagues.

use std::fmt;
use std::ops::{Index, IndexMut};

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

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "T: Deserialize<'de> + Default"))]
pub struct BySide<T> {
    pub athens: T,
    pub sparta: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { athens: value(Side::Athens), sparta: value(Side::Sparta) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Athens => &self.athens,
            Side::Sparta => &self.sparta,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Athens => &mut self.athens,
            Side::Sparta => &mut self.sparta,
        }
    }
}
