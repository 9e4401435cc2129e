//! Groups of blocks in round figures, and their chances against each other.

use std::iter::Sum;
use std::ops::{Add, Sub};

use crate::games::hellenes::{Block, Pool, Setup, Side};

/// A chance, from 0 to 100.
pub type Percent = i32;

/// Some blocks. All but `blocks` and `fleets` are in tenths, since the enemy's are averages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub blocks: i32,
    pub fleets: i32,
    steps: i32,
    /// The faces that hit, over all its dice, on land.
    punch: i32,
    /// The same at sea.
    ram: i32,
}

impl Strength {
    pub fn of(setup: &Setup, block: &Block, steps: u8) -> Self {
        let (steps, fleets) = (10 * i32::from(steps), i32::from(block.is_fleet()));
        let ashore = if block.is_fleet() { setup.tables.fleet_ashore } else { block.rating };
        // Firing a letter sooner is worth about a tenth.
        let fire = |power: u8, agility: char, usual: char| {
            steps * i32::from(power) * (10 + usual as i32 - agility as i32) / 10
        };
        let punch = fire(ashore.power, ashore.agility, 'C');
        let ram = fleets * fire(block.rating.power, block.rating.agility, 'F');
        Self { blocks: 1, fleets, steps, punch, ram }
    }

    /// One average fleet of a side, or one average land block. The better are likelier to be met.
    pub fn typical(setup: &Setup, side: Side, is_fleet: bool) -> Self {
        let designs = setup.blocks(side).map(|block| &setup[block]);
        let alike = designs.filter(|it| it.is_fleet() == is_fleet && it.pool == Pool::Regular);
        let weight = |it: &Block| i32::from(it.copies) * i32::from(it.rating.power).pow(2);
        let all: Self = alike.map(|it| Self::of(setup, it, it.steps).times(weight(it))).sum();
        all.map(|figure| figure / all.blocks.max(1))
    }

    pub fn times(self, count: i32) -> Self {
        self.map(|figure| figure * count)
    }

    pub fn troops(self) -> i32 {
        self.blocks - self.fleets
    }

    /// The chance of beating `defender` in the field or at sea.
    pub fn beats(self, defender: Self, at_sea: bool) -> Percent {
        let might = |host: Self, edge: i64| {
            let fire = if at_sea { host.ram } else { host.punch };
            (edge * i64::from(fire) * i64::from(30 * host.blocks + host.steps) / 1000).pow(2)
        };
        let (ours, theirs) = (might(self, 10), might(defender, 12));
        (100 * ours / (ours + theirs).max(1)) as Percent
    }

    /// The chance that one assault of so many `rounds` kills the garrison and all `inside`.
    pub fn storms(self, inside: Self, rounds: u8) -> Percent {
        let (walls, rounds) = (inside.steps + 10, i32::from(rounds));
        // The defenders fire first, and rout a block for every three of their steps.
        let routed = walls * (rounds + 1) * 4 / 3 / self.blocks.max(1);
        let hits = rounds * self.punch * (100 - routed).max(0) / 600;
        let spread = (7 * hits).isqrt().max(1);
        (50 + 36 * (hits + 4 - 2 * walls) / spread).clamp(0, 95)
    }

    fn map(self, change: impl Fn(i32) -> i32) -> Self {
        self.zip(self, |figure, _| change(figure))
    }

    fn zip(self, other: Self, join: impl Fn(i32, i32) -> i32) -> Self {
        Self {
            blocks: join(self.blocks, other.blocks),
            fleets: join(self.fleets, other.fleets),
            steps: join(self.steps, other.steps),
            punch: join(self.punch, other.punch),
            ram: join(self.ram, other.ram),
        }
    }
}

impl Add for Strength {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, i32::add)
    }
}

impl Sub for Strength {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, i32::sub)
    }
}

impl Sum for Strength {
    fn sum<I: Iterator<Item = Self>>(hosts: I) -> Self {
        hosts.fold(Self::default(), Self::add)
    }
}
