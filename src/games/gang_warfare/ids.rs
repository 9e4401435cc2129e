//! Players, clans, stands and men, as small values.
//!
//! A state file writes a player as `p2`, that player's clans as `p2m` and `p2t`, and the clans'
//! stands as `p2m1` to `p2t8`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::geometry::Heading;
use crate::engine::Seat;

/// Saves a type as the text of its `Display` and `FromStr`.
macro_rules! saved_as_text {
    ($type:ty, $what:literal) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = String::deserialize(from)?;
                let complaint = |()| format!("`{text}` is not {}", $what);
                text.parse().map_err(complaint).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use saved_as_text;

/// A seat, counted from 0 and shown from `p1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(pub u8);

impl Player {
    pub fn seat(self) -> Seat {
        Seat(self.0.into())
    }

    pub fn clans(self) -> [ClanId; 2] {
        Side::BOTH.map(|side| ClanId { player: self, side })
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self(seat.0 as u8)
    }
}

/// The Mycenaeans' edge of the table is at `y = 0`, and the Trojans' is opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Mycenaean,
    Trojan,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Mycenaean, Self::Trojan];

    /// Towards the enemy's edge.
    pub fn forward(self) -> Heading {
        match self {
            Self::Mycenaean => Heading::NORTH,
            Self::Trojan => Heading::NORTH.reversed(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClanId {
    pub player: Player,
    pub side: Side,
}

impl ClanId {
    /// Its place in a list of every player's clans.
    pub fn index(self) -> usize {
        usize::from(self.player.0) * 2 + self.side as usize
    }

    /// Whether the two may fight: a player's own clans never do (7.3).
    pub fn is_foe_of(self, other: Self) -> bool {
        self.side != other.side && self.player != other.player
    }

    pub fn stands(self) -> impl Iterator<Item = StandId> + Clone {
        (0..StandId::SLOTS as u8).map(move |slot| StandId { clan: self, slot })
    }

    /// The Hero and the companions, living or dead.
    pub fn men(self) -> [StandId; 3] {
        [0, 1, 2].map(|slot| StandId { clan: self, slot })
    }

    pub fn chariot(self) -> StandId {
        StandId { clan: self, slot: StandId::CHARIOT }
    }

    /// The fourth may be absent.
    pub fn warbands(self) -> [StandId; 4] {
        [4, 5, 6, 7].map(|slot| StandId { clan: self, slot })
    }
}

/// One of a clan's three men, its chariot, or one of its warbands. As a fighter or a target, a
/// chariot's id means its driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StandId {
    pub clan: ClanId,
    slot: u8,
}

impl StandId {
    pub const SLOTS: usize = 8;
    const CHARIOT: u8 = 3;

    pub fn slot(self) -> usize {
        self.slot.into()
    }

    pub fn is_man(self) -> bool {
        self.slot < Self::CHARIOT
    }

    pub fn is_chariot(self) -> bool {
        self.slot == Self::CHARIOT
    }

    /// Which of its clan's warbands it is.
    pub fn warband(self) -> Option<usize> {
        self.slot.checked_sub(Self::CHARIOT + 1).map(usize::from)
    }
}

/// The how-manyth man of his clan. His name comes from its roll, which starts again when it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Man(pub u16);

/// A name on a clan's roll. No two men bear it in the same book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    pub clan: ClanId,
    pub index: usize,
}

/// A stand as an event names it, which stays true when a later book gives its slot to another man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub stand: StandId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub man: Option<Man>,
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "p{}", usize::from(self.0) + 1)
    }
}

impl fmt::Display for ClanId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.player, ['m', 't'][self.side as usize])
    }
}

impl fmt::Display for StandId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.clan, self.slot + 1)
    }
}

impl FromStr for Player {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number = text.strip_prefix('p').and_then(|digits| digits.parse::<u8>().ok());
        number.and_then(|number| number.checked_sub(1)).map(Self).ok_or(())
    }
}

impl FromStr for ClanId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mycenaean = text.strip_suffix('m').map(|player| (player, Side::Mycenaean));
        let trojan = text.strip_suffix('t').map(|player| (player, Side::Trojan));
        let (player, side) = mycenaean.or(trojan).ok_or(())?;
        Ok(Self { player: player.parse()?, side })
    }
}

impl FromStr for StandId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match (text.as_bytes().last(), text.get(..text.len().saturating_sub(1))) {
            (Some(digit @ b'1'..=b'8'), Some(clan)) => {
                Ok(Self { clan: clan.parse()?, slot: digit - b'1' })
            }
            _ => Err(()),
        }
    }
}

saved_as_text!(Player, "a seat, such as p2");
saved_as_text!(ClanId, "a clan, such as p2m or p2t");
saved_as_text!(StandId, "a stand, such as p2t4");
