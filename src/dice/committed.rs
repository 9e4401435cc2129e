//! The dice of a real turn: a function of seeds committed earlier and of the players' words.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Dice;

/// The SHA-256 of `text`, in lower-case hex. A seed's commitment is its `sha256`.
pub fn sha256(text: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(text))
}

/// A dice key: the hash of its seeds and then the rest, with a space between each and the next.
pub fn key<'a>(
    seeds: impl IntoIterator<Item = &'a str>,
    rest: impl IntoIterator<Item = &'a str>,
) -> String {
    sha256(Vec::from_iter(seeds.into_iter().chain(rest)).join(" "))
}

/// Roll number `index`, counted from 0, of a die with `sides` faces.
pub fn roll(key: &str, index: usize, sides: u32) -> u32 {
    let hash = Sha256::digest(format!("{key} {index}"));
    let sixteen_digits = hash[..8].iter().fold(0, |n, &byte| n << 8 | u64::from(byte));
    let fifteen_digits = sixteen_digits >> 4;
    (fifteen_digits % u64::from(sides.max(1))) as u32 + 1
}

/// A public roll, as the state file lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub sides: u32,
    pub value: u32,
    #[serde(rename = "for")]
    pub purpose: String,
}

/// Dice that follow the protocol's formula and keep the list of public rolls.
pub struct Committed {
    key: String,
    rolls: Vec<Roll>,
    hidden_key: String,
    hidden_rolls: usize,
}

impl Committed {
    /// Takes the [`key`] made from the revealed seeds and the one made from the hidden seed.
    pub fn new(key: String, hidden_key: String) -> Self {
        Self { key, rolls: Vec::new(), hidden_key, hidden_rolls: 0 }
    }

    /// Every public roll so far, in order.
    pub fn into_rolls(self) -> Vec<Roll> {
        self.rolls
    }
}

impl Dice for Committed {
    fn roll(&mut self, sides: u32, purpose: fmt::Arguments<'_>) -> u32 {
        let value = roll(&self.key, self.rolls.len(), sides);
        self.rolls.push(Roll { sides, value, purpose: purpose.to_string() });
        value
    }

    fn hidden(&mut self, sides: u32) -> u32 {
        self.hidden_rolls += 1;
        roll(&self.hidden_key, self.hidden_rolls - 1, sides)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "518ff130a046fa1b44d6c4dd292ae2dc426bc9eae645653492b95567a10c02a1";

    #[test]
    fn rolls_are_those_that_sha256sum_gives() {
        let rolls = |count, sides| (0..count).map(|i| roll(KEY, i, sides)).collect::<Vec<_>>();
        assert_eq!(rolls(10, 6), [4, 4, 1, 5, 2, 6, 2, 6, 1, 3]);
        assert_eq!(rolls(5, 54), [4, 28, 37, 47, 20]);
    }

    #[test]
    fn hidden_draws_have_their_own_counter_and_are_not_listed() {
        let mut dice = Committed::new(KEY.into(), KEY.into());
        assert_eq!([dice.hidden(54), dice.hidden(54)], [4, 28]);
        assert_eq!(dice.roll(54, format_args!("a card")), 4);
        assert_eq!(dice.into_rolls(), [Roll { sides: 54, value: 4, purpose: "a card".into() }]);
    }
}
