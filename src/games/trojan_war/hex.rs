//! Hex geometry, all in integers.
//!
//! Rows run across the map and are lettered; every second row is shifted half a hex to the right.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A row, counted from 0 at the sea. After `Z` come `AA`, `BB` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Row(pub i16);

/// A hex such as `K14`, which may or may not be on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex {
    pub row: Row,
    /// Counted from 1 at the left.
    pub number: i16,
}

/// What lies on the straight line between two hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Through(Hex),
    /// The line runs along the edge that these two share.
    Between(Hex, Hex),
}

impl Hex {
    pub const fn new(row: i16, number: i16) -> Self {
        Self { row: Row(row), number }
    }

    /// The distance of the hex's centre from the left, in half hexes.
    pub fn across(self) -> i16 {
        2 * self.number + (self.row.0 & 1)
    }

    /// The hex so many rows down and half hexes to the right. The two must be both odd or both
    /// even.
    fn shifted(self, rows: i16, halves: i16) -> Self {
        Self::new(self.row.0 + rows, (self.across() + halves) >> 1)
    }

    pub fn neighbours(self) -> [Self; 6] {
        [(-1, -1), (1, 1), (-1, 1), (1, -1), (0, -2), (0, 2)].map(|(r, h)| self.shifted(r, h))
    }

    pub fn distance(self, other: Self) -> u16 {
        let rows = (self.row.0 - other.row.0).abs();
        let halves = (self.across() - other.across()).abs();
        rows.max((rows + halves) >> 1).cast_unsigned()
    }

    /// What a line to a hex two or three away crosses.
    pub fn crossings(self, target: Self) -> Vec<Crossing> {
        let distance = self.distance(target);
        let nearer = |from: Self, to: Self| -> Vec<Self> {
            from.neighbours().into_iter().filter(|hex| hex.distance(to) < distance).collect()
        };
        // Of two first steps, the line takes the one whose centre is closer to the far end.
        let first_step = |from: Self, to: Self| {
            nearer(from, to).into_iter().min_by_key(|hex| hex.crow_flight(to))
        };
        match (distance, &nearer(self, target)[..]) {
            (2, &[one, other]) => vec![Crossing::Between(one, other)],
            (2, &[only]) => vec![Crossing::Through(only)],
            (3, _) => [first_step(self, target), first_step(target, self)]
                .into_iter()
                .flatten()
                .map(Crossing::Through)
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The square of the straight-line distance, in half hexes.
    pub fn crow_flight(self, other: Self) -> i32 {
        let rows = i32::from(self.row.0 - other.row.0);
        let halves = i32::from(self.across() - other.across());
        halves * halves + 3 * rows * rows
    }
}

impl Row {
    /// The most rows that letters can name.
    pub const LIMIT: usize = 52;
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'A' + self.0.rem_euclid(26) as u8);
        (0..=self.0 / 26).try_for_each(|_| write!(f, "{letter}"))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row, self.number)
    }
}

impl FromStr for Row {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match *text.to_ascii_uppercase().as_bytes() {
            [letter @ b'A'..=b'Z'] => Ok(Self(i16::from(letter - b'A'))),
            [letter @ b'A'..=b'Z', again] if again == letter => {
                Ok(Self(26 + i16::from(letter - b'A')))
            }
            _ => Err(format!("`{text}` is not a row; rows are A to Z, then AA to ZZ")),
        }
    }
}

impl FromStr for Hex {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hex = || {
            let (row, number) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
            Some(Self { row: row.parse().ok()?, number: number.parse::<u8>().ok()?.into() })
        };
        hex().ok_or_else(|| format!("`{text}` is not a hex; write a row and a number, like K14"))
    }
}

macro_rules! stored_as_text {
    ($($name:ident),*) => {$(
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )*};
}
stored_as_text!(Row, Hex);

#[cfg(test)]
mod tests {
    use super::*;

    fn hex(name: &str) -> Hex {
        name.parse().unwrap()
    }

    #[test]
    fn neighbours_depend_on_the_shift_of_the_row() {
        let around = |name| {
            let mut hexes = hex(name).neighbours();
            hexes.sort();
            hexes.map(|hex| hex.to_string()).join(" ")
        };
        assert_eq!(around("K5"), "J4 J5 K4 K6 L4 L5");
        assert_eq!(around("L5"), "K5 K6 L4 L6 M5 M6");
    }

    #[test]
    fn each_ring_has_six_more_hexes_than_the_last() {
        let all = (0..26).flat_map(|row| (1..=15).map(move |number| Hex::new(row, number)));
        for ring in 1..=4 {
            let count = all.clone().filter(|other| hex("L8").distance(*other) == ring).count();
            assert_eq!(count, 6 * usize::from(ring));
        }
    }

    #[test]
    fn a_line_crosses_hexes_or_runs_between_them() {
        use Crossing::{Between, Through};
        assert_eq!(hex("K5").crossings(hex("K7")), [Through(hex("K6"))]);
        assert_eq!(hex("K5").crossings(hex("M5")), [Between(hex("L5"), hex("L4"))]);
        assert_eq!(hex("K5").crossings(hex("K8")), [Through(hex("K6")), Through(hex("K7"))]);
        assert_eq!(hex("K5").crossings(hex("L7")), [Through(hex("K6")), Through(hex("L6"))]);
    }

    #[test]
    fn rows_past_z_double_their_letter() {
        assert_eq!(hex("bb3"), Hex::new(27, 3));
        assert_eq!(Hex::new(27, 3).to_string(), "BB3");
        assert!("AB3".parse::<Hex>().is_err());
    }
}
