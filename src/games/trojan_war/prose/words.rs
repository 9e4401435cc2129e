//! The small change of the game's prose: pronouns, numbers, names and places.

use crate::games::trojan_war::setup::{Hero, Named, Start};
use crate::games::trojan_war::{Hex, Points, Setup, Side};
pub use crate::page::{abridged, agreeing, sentence, spelt, times};
use crate::page::{counted, listed};

#[derive(Clone, Copy)]
pub struct Pronouns {
    pub he: &'static str,
    pub him: &'static str,
    pub his: &'static str,
}

impl Pronouns {
    pub fn of(hero: &Hero) -> Self {
        Self::new(hero.woman)
    }

    /// For a hero whom an event names.
    pub fn called(setup: &Setup, name: &str) -> Self {
        Self::new(setup.roster.called(name).is_some_and(|hero| setup.roster[hero].woman))
    }

    fn new(woman: bool) -> Self {
        match woman {
            true => Self { he: "she", him: "her", his: "her" },
            false => Self { he: "he", him: "him", his: "his" },
        }
    }
}

pub fn points(points: Points) -> String {
    format!("{points} {}", if (1..=2).contains(&points.halves()) { "point" } else { "points" })
}

pub fn heroes(count: usize) -> String {
    counted(count, "hero", "heroes")
}

/// A class as the counters print it.
pub fn numeral(class: u8) -> String {
    "I".repeat(class.into())
}

/// The faces of a die from `least` up: `a 6`, `5 or more`.
pub fn at_least(least: u8) -> String {
    if least == 6 { "a 6".into() } else { format!("{least} or more") }
}

pub fn names(setup: &Setup, heroes: &[Named]) -> String {
    listed(heroes.iter().map(|hero| setup.name(hero.id)), "and")
}

pub fn wall(side: Side) -> &'static str {
    match side {
        Side::Greeks => "the sea wall",
        Side::Trojans => "the wall of Troy",
    }
}

/// Where the side takes its wounded and its dead.
pub fn home(side: Side) -> &'static str {
    match side {
        Side::Greeks => "the ships",
        Side::Trojans => "Troy",
    }
}

/// Where an army sets up: `on or behind row G`.
pub fn start(setup: &Setup, side: Side, start: Start) -> String {
    match start {
        Start::Line => format!("on or behind row {}", setup.map.lines[side]),
        Start::Wall => format!("on or behind {}", wall(side)),
    }
}

/// Hexes as runs along their rows: `K3-7, K9, L2-8`.
pub fn ranges(hexes: impl IntoIterator<Item = Hex>) -> String {
    let mut hexes: Vec<Hex> = hexes.into_iter().collect();
    hexes.sort();
    hexes.dedup();
    let runs =
        hexes.chunk_by(|left, right| left.row == right.row && left.number + 1 == right.number);
    let run = |run: &[Hex]| match run {
        [first, .., last] => format!("{first}-{}", last.number),
        _ => listed(run, "and"),
    };
    runs.map(run).collect::<Vec<_>>().join(", ")
}

/// A column as the combat table heads it: `-1`, `0`, `+2`.
pub fn signed(column: i8) -> String {
    if column == 0 { "0".into() } else { format!("{column:+}") }
}
