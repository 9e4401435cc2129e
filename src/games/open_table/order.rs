//! What a player can order. Cards, piles and tracks go by their names.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::setup::{Player, Setup};
use crate::engine::is_default;

pub const MOST_SIDES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Roll { throw: Throw, secret: bool, purpose: Option<String> },
    /// With no `pile`, from the usual one.
    Draw { count: u8, way: Way, pile: Option<String>, purpose: Option<String> },
    Lay(Fate, String),
    Give(String, Player),
    /// With no `card` it is the whole hand, and with nobody named it is to everyone.
    Show { card: Option<String>, to: Option<Player> },
    /// One card at random, of those that come from the `pile` if one is named.
    Take { from: Player, pile: Option<String> },
    Reshuffle(Option<String>),
    Refill(Option<String>),
    Return(String),
    Note(String),
    Say(String),
    Reveal(Kind, u32),
    RevealAll,
    /// As it may be typed. It stands for a [`Order::Reveal`], if the seat has just one such secret.
    RevealWhich { kind: Option<Kind>, last: bool, about: Option<String> },
    Track(Change, i32, String),
    /// With nobody named, everyone.
    Ask(Vec<Player>),
    /// With no winners, a draw.
    Declare(Vec<Player>),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub pool: Pool,
    pub modifier: i32,
    pub hit: Option<Hit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub count: u32,
    pub die: Die,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Die {
    Sides(u32),
    /// One of the scenario's.
    Named(String),
}

/// Which dice count as hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hit {
    AtLeast(i32),
    AtMost(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    IntoHand,
    FaceUp,
    FromCup,
}

/// What becomes of a card that leaves a hand. A reshuffle brings back any that is not removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Played,
    Discarded,
    FaceDown,
    Removed,
}

/// Of a secret. Each seat numbers its own of each kind from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Note,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Add,
    Subtract,
    Set,
}

/// Dice that have fallen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub throw: Throw,
    #[serde(default, skip_serializing_if = "is_default")]
    pub purpose: Option<String>,
    /// From 1. Of a named die, the places of its faces.
    pub values: Vec<u32>,
}

impl Order {
    /// What the player wrote freely.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Roll { purpose, .. } | Self::Draw { purpose, .. } => purpose.as_deref(),
            Self::Note(text) | Self::Say(text) | Self::Track(_, _, text) => Some(text),
            _ => None,
        }
    }
}

impl Throw {
    pub fn plain(count: u32, die: Die) -> Self {
        Self { pool: Pool { count, die }, modifier: 0, hit: None }
    }
}

impl Die {
    /// What is on each side.
    fn faces<'a>(&self, setup: &'a Setup) -> Option<&'a [String]> {
        setup.dice.iter().find(|die| *self == Self::Named(die.name.clone())).map(|die| &die.faces[..])
    }

    pub fn sides(&self, setup: &Setup) -> u32 {
        match self {
            Self::Sides(sides) => *sides,
            Self::Named(_) => self.faces(setup).map_or(0, |faces| faces.len() as u32),
        }
    }

    pub fn face(&self, setup: &Setup, value: u32) -> String {
        let face = self.faces(setup).and_then(|faces| faces.get((value as usize).checked_sub(1)?));
        face.cloned().unwrap_or_else(|| value.to_string())
    }

    /// What each side is worth, if all are numbers.
    pub fn numbers(&self, setup: &Setup) -> Option<Vec<i32>> {
        (1..=self.sides(setup)).map(|value| self.face(setup, value).parse::<i16>().ok().map(i32::from)).collect()
    }
}

impl Change {
    pub fn of(self, value: i32, by: i32) -> i32 {
        match self {
            Self::Add => value + by,
            Self::Subtract => value - by,
            Self::Set => by,
        }
    }
}

impl Hit {
    pub fn by(self, number: i32) -> bool {
        match self {
            Self::AtLeast(least) => number >= least,
            Self::AtMost(most) => number <= most,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::Note { "note" } else { "roll" })
    }
}

/// As it is ordered: `2d6+1`, `6d6, hitting on 5`.
impl fmt::Display for Throw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.pool)?;
        if self.modifier != 0 {
            write!(formatter, "{:+}", self.modifier)?;
        }
        match self.hit {
            Some(Hit::AtLeast(least)) => write!(formatter, ", hitting on {least}"),
            Some(Hit::AtMost(most)) => write!(formatter, ", hitting on {most} or less"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, &self.die) {
            (count, Die::Sides(sides)) => write!(formatter, "{count}d{sides}"),
            (1, Die::Named(name)) => write!(formatter, "1 {name} die"),
            (count, Die::Named(name)) => write!(formatter, "{count} {name} dice"),
        }
    }
}

impl Cast {
    pub fn faces(&self, setup: &Setup) -> Vec<String> {
        self.values.iter().map(|&value| self.throw.pool.die.face(setup, value)).collect()
    }

    /// The hits if it counts them, and otherwise the total. Dice with words on them have neither.
    pub fn result(&self, setup: &Setup) -> Option<i64> {
        let numbers = self.throw.pool.die.numbers(setup)?;
        let fallen = self.values.iter().filter_map(|&value| numbers.get((value as usize).checked_sub(1)?));
        Some(match self.throw.hit {
            Some(hit) => fallen.filter(|&&number| hit.by(number)).count() as i64,
            None => fallen.map(|&number| i64::from(number)).sum::<i64>() + i64::from(self.throw.modifier),
        })
    }

    pub fn fits(&self, setup: &Setup) -> bool {
        let sides = self.throw.pool.die.sides(setup);
        sides <= MOST_SIDES && self.values.iter().all(|value| (1..=sides).contains(value))
    }
}
