//! The cards and the tiles. Each is saved under the name that it shows.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Saves a type by its `Display`, and reads it back by looking among all of its values.
macro_rules! saved_by_name {
    ($type:ty, $what:literal) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = String;

            fn try_from(name: String) -> Result<Self, String> {
                let found =
                    <$type>::ALL.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(&name));
                found.ok_or_else(|| {
                    let known = $crate::page::listed(<$type>::ALL, "or");
                    format!("`{name}` is not {}; write {known}", $what)
                })
            }
        }
    };
}
pub(super) use saved_by_name;

/// An army card. A deck is counted through in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Card {
    /// Worth 1 to 4.
    Hoplite(u8),
    Archer,
    Chariot,
    Elephant,
    Ballista,
    Catapult,
    Harrow,
    Horse,
}

impl Card {
    pub const ALL: [Self; 11] = [
        Self::Hoplite(1),
        Self::Hoplite(2),
        Self::Hoplite(3),
        Self::Hoplite(4),
        Self::Archer,
        Self::Chariot,
        Self::Elephant,
        Self::Ballista,
        Self::Catapult,
        Self::Harrow,
        Self::Horse,
    ];

    /// Its place in [`Card::ALL`].
    pub fn index(self) -> usize {
        match self {
            Self::Hoplite(value) => usize::from(value) - 1,
            Self::Archer => 4,
            Self::Chariot => 5,
            Self::Elephant => 6,
            Self::Ballista => 7,
            Self::Catapult => 8,
            Self::Harrow => 9,
            Self::Horse => 10,
        }
    }

    /// What it adds to an army when it stands alone.
    pub fn strength(self) -> u32 {
        match self {
            Self::Hoplite(value) => value.into(),
            Self::Archer => 1,
            Self::Chariot => 3,
            _ => 0,
        }
    }

    /// Whether it may ride an elephant or hide in a horse.
    pub fn is_soldier(self) -> bool {
        matches!(self, Self::Hoplite(_) | Self::Archer)
    }

    /// Whether it can destroy `other`, if that stands in the open.
    pub fn destroys(self, other: Self) -> bool {
        match self {
            Self::Archer | Self::Chariot => other.is_soldier(),
            Self::Ballista => matches!(other, Self::Elephant | Self::Chariot),
            Self::Catapult => {
                matches!(other, Self::Ballista | Self::Catapult | Self::Harrow | Self::Horse)
            }
            _ => false,
        }
    }

    /// Its name without a value: `hoplite`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Hoplite(_) => "hoplite",
            Self::Archer => "archer",
            Self::Chariot => "chariot",
            Self::Elephant => "elephant",
            Self::Ballista => "ballista",
            Self::Catapult => "catapult",
            Self::Harrow => "harrow",
            Self::Horse => "horse",
        }
    }

    /// `hoplite 4`, `an archer`, `a horse`.
    pub fn one(self) -> String {
        match self {
            Self::Hoplite(_) => self.to_string(),
            Self::Archer | Self::Elephant => format!("an {self}"),
            _ => format!("a {self}"),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hoplite(value) => write!(formatter, "hoplite {value}"),
            _ => formatter.write_str(self.kind()),
        }
    }
}

saved_by_name!(Card, "an army card");

/// A victory card. A deck is counted through in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Prize {
    Helen,
    City(u8),
    Trireme(u8),
}

impl Prize {
    pub const ALL: [Self; 7] = [
        Self::Helen,
        Self::City(1),
        Self::City(2),
        Self::City(3),
        Self::Trireme(1),
        Self::Trireme(2),
        Self::Trireme(3),
    ];

    pub fn points(self) -> i32 {
        match self {
            Self::Helen => 5,
            Self::City(points) | Self::Trireme(points) => points.into(),
        }
    }

    /// The tile that it counts toward.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::Helen => None,
            Self::City(_) => Some(Tile::Athena),
            Self::Trireme(_) => Some(Tile::Poseidon),
        }
    }
}

impl fmt::Display for Prize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Helen => formatter.write_str("Helen"),
            Self::City(points) => write!(formatter, "city {points}"),
            Self::Trireme(points) => write!(formatter, "trireme {points}"),
        }
    }
}

saved_by_name!(Prize, "a victory card");

/// The card that says how a siege is fought. A deck is counted through in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Oracle {
    /// With the victory points that it costs the weakest army.
    Thanatos(u8),
    Gorgon,
}

impl Oracle {
    pub const ALL: [Self; 4] =
        [Self::Thanatos(1), Self::Thanatos(2), Self::Thanatos(3), Self::Gorgon];
}

impl fmt::Display for Oracle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thanatos(penalty) => write!(formatter, "Thanatos {penalty}"),
            Self::Gorgon => formatter.write_str("Gorgon"),
        }
    }
}

saved_by_name!(Oracle, "an oracle card");

/// A hero card, by the strength that it adds: 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hero(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tile {
    /// For winning the last siege.
    Agamemnon,
    /// For the most points in cities.
    Athena,
    /// For the most points in triremes.
    Poseidon,
}

impl Tile {
    pub const ALL: [Self; 3] = [Self::Agamemnon, Self::Athena, Self::Poseidon];
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// One value for each tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByTile<T> {
    pub agamemnon: T,
    pub athena: T,
    pub poseidon: T,
}

impl<T> std::ops::Index<Tile> for ByTile<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        match tile {
            Tile::Agamemnon => &self.agamemnon,
            Tile::Athena => &self.athena,
            Tile::Poseidon => &self.poseidon,
        }
    }
}

impl<T> std::ops::IndexMut<Tile> for ByTile<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        match tile {
            Tile::Agamemnon => &mut self.agamemnon,
            Tile::Athena => &mut self.athena,
            Tile::Poseidon => &mut self.poseidon,
        }
    }
}

/// Takes one `card` out of `pile`, and says whether there was one.
pub fn remove<T: PartialEq>(pile: &mut Vec<T>, card: &T) -> bool {
    pile.iter().position(|it| it == card).map(|at| pile.remove(at)).is_some()
}

/// What is left of `pile` once one of each of `gone` is taken out.
pub fn without<T: Clone + PartialEq>(pile: &[T], gone: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut left = pile.to_vec();
    for card in gone {
        remove(&mut left, &card);
    }
    left
}
