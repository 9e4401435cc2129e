//! Sets of hexes, a bit for each, so that zones of control cost next to nothing to work out.

use std::ops::{BitOr, Sub};

use crate::games::trojan_war::{Hex, Row};

/// Some hexes of a map, or of the ring just outside it.
#[derive(Clone, Debug)]
pub struct Region([u64; Row::LIMIT + 2]);

impl Region {
    pub const EMPTY: Self = Self([0; _]);
    /// The widest map that a row's bits can hold.
    pub const MAX_WIDTH: usize = 60;

    pub fn contains(&self, hex: Hex) -> bool {
        self.0[(hex.row.0 + 1) as usize] >> hex.number & 1 == 1
    }

    pub fn insert(&mut self, hex: Hex) {
        self.0[(hex.row.0 + 1) as usize] |= 1 << hex.number;
    }

    /// Adds the six neighbours of a hex of the map.
    pub fn surround(&mut self, hex: Hex) {
        self.surround_all(hex.row.0 as usize, 1 << hex.number);
    }

    /// The neighbours of all these hexes, which must be on the map.
    pub fn surroundings(&self) -> Self {
        let mut around = Self::EMPTY;
        for (row, &hexes) in self.0[1..=Row::LIMIT].iter().enumerate() {
            if hexes != 0 {
                around.surround_all(row, hexes);
            }
        }
        around
    }

    fn surround_all(&mut self, row: usize, hexes: u64) {
        let slanting = hexes | if row % 2 == 1 { hexes << 1 } else { hexes >> 1 };
        self.0[row] |= slanting;
        self.0[row + 1] |= hexes << 1 | hexes >> 1;
        self.0[row + 2] |= slanting;
    }
}

impl BitOr<&Self> for Region {
    type Output = Self;

    fn bitor(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
        self
    }
}

impl Sub<&Self> for Region {
    type Output = Self;

    fn sub(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= !other);
        self
    }
}

impl FromIterator<Hex> for Region {
    fn from_iter<I: IntoIterator<Item = Hex>>(hexes: I) -> Self {
        let mut region = Self::EMPTY;
        hexes.into_iter().for_each(|hex| region.insert(hex));
        region
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_surroundings_of_a_hex_are_its_neighbours_even_at_the_edge() {
        for hex in [(0, 1), (1, 1), (10, 5), (11, 5), (50, 60), (51, 60)] {
            let hex = Hex::new(hex.0, hex.1);
            let neighbours = Region::from_iter(hex.neighbours());
            assert_eq!(Region::from_iter([hex]).surroundings().0, neighbours.0, "{hex}");
        }
    }
}
