//! Dice: those that are ordered, and those that have fallen.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::setup::Setup;

pub const MOST_SIDES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    /// How many dice, and which.
    pub pool: (u32, Die),
    pub modifier: i32,
    pub hit: Option<Hit>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub throw: Throw,
    pub purpose: Option<String>,
    /// From 1. Of a named die, the places of its faces.
    pub values: Vec<u32>,
}

impl Throw {
    pub fn plain(count: u32, die: Die) -> Self {
        Self { pool: (count, die), modifier: 0, hit: None }
    }

    /// What is on each side of one die. One that is past the limit has no sides.
    pub fn faces(&self, setup: &Setup) -> Vec<String> {
        let named = |it: &str| setup.dice.iter().find(|die| die.0 == it).map(|die| die.1.clone());
        match &self.pool.1 {
            &Die::Sides(sides @ ..=MOST_SIDES) => (1..=sides).map(|it| it.to_string()).collect(),
            Die::Sides(_) => Vec::new(),
            Die::Named(name) => named(name).unwrap_or_default(),
        }
    }

    /// What a die that shows `face` adds to the result: its number, or 1 for a hit.
    pub fn worth(&self, face: &str) -> Option<i64> {
        let number = face.parse::<i32>().ok()?;
        Some(match self.hit {
            Some(Hit::AtLeast(least)) => (number >= least).into(),
            Some(Hit::AtMost(most)) => (number <= most).into(),
            None => number.into(),
        })
    }
}

/// As it is ordered: `2d6+1`, `6d6, hitting on 5`.
impl fmt::Display for Throw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pool {
            (count, Die::Sides(sides)) => write!(formatter, "{count}d{sides}")?,
            (1, Die::Named(name)) => write!(formatter, "1 {name} die")?,
            (count, Die::Named(name)) => write!(formatter, "{count} {name} dice")?,
        }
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

impl Cast {
    pub fn faces(&self, setup: &Setup) -> Vec<String> {
        let faces = self.throw.faces(setup);
        let face = |&value: &u32| faces.get((value as usize).checked_sub(1)?).cloned();
        self.values.iter().filter_map(face).collect()
    }

    /// The hits if it counts them, and otherwise the total. Words have neither.
    pub fn result(&self, setup: &Setup) -> Option<i64> {
        let worths = self.faces(setup).into_iter().map(|face| self.throw.worth(&face));
        worths.chain([Some(self.throw.modifier.into())]).sum()
    }
}
