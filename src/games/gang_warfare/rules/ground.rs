//! What stands and terrain do to a moving base (8.3, 8.8, 13.1).

use super::Board;
use crate::games::gang_warfare::geometry::{Base, Heading, Mm, Size, Span};
use crate::games::gang_warfare::setup::Terrain;
use crate::games::gang_warfare::{ClanId, StandId};

/// A wheel is tried in steps of so many degrees, which no base can slip between.
const WHEEL_STEP: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    Foot,
    Chariot,
    Runaway,
    /// By an impact or a joker, which nothing is run over for and no terrain halts.
    Shoved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Obstruction {
    Solid,
    /// It may be passed through, but not stopped on.
    Open,
    /// A chariot's own warband: the move ends on its far side.
    Ranks,
    /// Skirmishers, whom a chariot disperses.
    Prey(StandId),
    /// Foot stops on entering.
    Thicket,
    /// Foot stops on crossing.
    Fence,
    /// A chariot stops at its edge, and again on crossing.
    Stream,
}

/// What lies in the way of one mover.
pub struct Ground {
    table: Size,
    obstacles: Vec<(Base, Obstruction)>,
}

impl Ground {
    /// `others` are the elements on the table, apart from the mover.
    pub fn new(
        board: Board<'_>,
        (stand, clan, mover): (StandId, ClanId, Mover),
        others: impl Iterator<Item = (StandId, Base)>,
    ) -> Self {
        let table = board.table();
        let stands = others.map(|(other, base)| {
            let (is_own, is_prey) = (board.keeper(other) == clan, board.is_skirmisher(other));
            let bar = match mover {
                Mover::Foot | Mover::Shoved if is_own && !stand.is_chariot() => Obstruction::Open,
                Mover::Shoved if is_own && other.warband().is_some() => Obstruction::Open,
                Mover::Chariot if is_own && other.warband().is_some() => Obstruction::Ranks,
                Mover::Runaway if is_own && is_prey => Obstruction::Open,
                Mover::Chariot | Mover::Runaway if is_prey => Obstruction::Prey(other),
                _ => Obstruction::Solid,
            };
            (base, bar)
        });
        let terrain = board.setup.terrain.iter().filter_map(|feature| {
            let bar = match (feature.kind, mover) {
                (Terrain::Stream, Mover::Chariot | Mover::Runaway) => Obstruction::Stream,
                (Terrain::Stream, _) => return None,
                _ if stand.is_chariot() => Obstruction::Solid,
                (_, Mover::Shoved) => return None,
                (Terrain::Rocks | Terrain::Grove, _) => Obstruction::Thicket,
                (Terrain::Palisade | Terrain::Ditch, _) => Obstruction::Fence,
            };
            Some((feature.base(table), bar))
        });
        Self { table, obstacles: stands.chain(terrain).collect() }
    }

    /// For an element where it stands, and moves of up to `reach`.
    pub fn around(board: Board<'_>, stand: StandId, mover: Mover, from: &Base, reach: Mm) -> Self {
        let is_other =
            |(other, base): &(StandId, Base)| *other != stand && base.is_near(from, reach);
        Self::new(board, (stand, board.keeper(stand), mover), board.elements().filter(is_other))
    }

    /// The part of it that bears on moves of up to `reach`.
    pub fn near(&self, from: &Base, reach: Mm) -> Self {
        let near = self.obstacles.iter().filter(|(other, _)| other.is_near(from, reach));
        Self { table: self.table, obstacles: near.copied().collect() }
    }

    /// What the mover cannot pass through.
    pub fn walls(&self) -> impl Iterator<Item = &Base> {
        self.obstacles.iter().filter(|(_, bar)| *bar == Obstruction::Solid).map(|(base, _)| base)
    }

    /// The stands of its own clan that it may pass through, but not stop on.
    pub fn comrades(&self) -> impl Iterator<Item = &Base> {
        let is_own = |bar| matches!(bar, Obstruction::Open | Obstruction::Ranks);
        self.obstacles.iter().filter(move |(_, bar)| is_own(*bar)).map(|(base, _)| base)
    }

    fn meets(&self, base: &Base, bars: impl Fn(Obstruction) -> bool) -> bool {
        self.obstacles.iter().any(|(other, bar)| bars(*bar) && other.overlaps(base))
    }

    /// Whether a move may pass over this spot.
    pub fn admits(&self, base: &Base) -> bool {
        base.is_on(self.table) && !self.meets(base, |bar| bar == Obstruction::Solid)
    }

    /// Whether a move may end on this spot.
    pub fn is_clear(&self, base: &Base) -> bool {
        let is_taken =
            |bar| matches!(bar, Obstruction::Solid | Obstruction::Open | Obstruction::Ranks);
        base.is_on(self.table) && !self.meets(base, is_taken)
    }

    /// How far a base gets along `way`, up to `length`. `None` if it can stop nowhere.
    pub fn slide(&self, from: &Base, way: Heading, length: Mm) -> Option<Mm> {
        let (mut limit, mut through) = (length.min(from.room(way, self.table)), Mm::MAX);
        for (other, bar) in self.obstacles.iter().filter(|(other, _)| other.is_near(from, length)) {
            let Some(Span { enter, leave }) = from.sweep(way, other) else { continue };
            match bar {
                _ if leave <= 0 => {}
                Obstruction::Solid => limit = limit.min(enter.max(0)),
                Obstruction::Ranks => through = through.min(leave),
                Obstruction::Thicket if enter >= 0 => {
                    limit = limit.min(enter + from.size.depth.min((leave - enter) / 2));
                }
                Obstruction::Stream if !from.touches(other) => limit = limit.min(enter.max(0)),
                Obstruction::Fence | Obstruction::Stream => limit = limit.min(leave + 1),
                Obstruction::Open | Obstruction::Prey(_) | Obstruction::Thicket => {}
            }
        }
        let fits = |&length: &Mm| self.is_clear(&from.moved(way, length));
        (through..=limit).find(fits).or_else(|| (0..=limit).rev().find(fits))
    }

    /// Whether a stretch has come into terrain that ends the move, however short it was (13.1).
    pub fn checks(&self, from: &Base, end: &Base) -> bool {
        self.obstacles.iter().any(|(other, bar)| match bar {
            Obstruction::Thicket => other.overlaps(end) && !other.overlaps(from),
            Obstruction::Stream => other.touches(end) && !other.touches(from),
            _ => false,
        })
    }

    /// How many of `degrees` a chariot can wheel.
    pub fn wheel(&self, from: &Base, degrees: i32) -> i32 {
        // Its middle swings round a corner, and so moves no farther than its diagonal.
        let near = self.near(from, from.size.width + from.size.depth);
        let fits = |turn: i32| {
            let base = from.wheeled(turn * degrees.signum());
            let wades = |(other, bar): &(Base, Obstruction)| {
                *bar == Obstruction::Stream && other.overlaps(&base) && !other.touches(from)
            };
            near.is_clear(&base) && !near.obstacles.iter().any(wades)
        };
        let mut done = 0;
        for step in [WHEEL_STEP, 1] {
            while done + step <= degrees.abs() && fits(done + step) {
                done += step;
            }
        }
        done * degrees.signum()
    }

    fn prey(&self) -> impl Iterator<Item = (StandId, &Base)> {
        self.obstacles.iter().filter_map(|(base, bar)| match bar {
            Obstruction::Prey(stand) => Some((*stand, base)),
            _ => None,
        })
    }

    /// The skirmishers under a slide.
    pub fn run_over(&self, from: &Base, way: Heading, length: Mm) -> impl Iterator<Item = StandId> {
        let (from, end) = (*from, from.moved(way, length));
        let is_hit = move |base: &Base| {
            let span = from.sweep(way, base);
            end.overlaps(base) || span.is_some_and(|span| span.enter < length && span.leave > 0)
        };
        self.prey().filter(move |(_, base)| length > 0 && is_hit(base)).map(|(stand, _)| stand)
    }

    /// The skirmishers under a wheel.
    pub fn swept(&self, from: &Base, degrees: i32) -> impl Iterator<Item = StandId> {
        let turns = (1..=degrees.abs()).rev().step_by(WHEEL_STEP as usize);
        let from = *from;
        let is_hit = move |base: &Base| {
            turns.clone().any(|turn| from.wheeled(turn * degrees.signum()).overlaps(base))
        };
        self.prey().filter(move |(_, base)| is_hit(base)).map(|(stand, _)| stand)
    }
}
