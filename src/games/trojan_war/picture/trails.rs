//! What the last player-turn did: a line for each move and a spearhead for each attack.

use std::collections::BTreeMap;

use super::colours::{BLOOD, PLAIN, SideColours};
use super::emblems;
use super::layout::{HALF, Layout, ROW};
use super::stack::Stacks;
use crate::games::trojan_war::{Blow, Board, Event, Hex, Side};
use crate::page::{Colour, Paint, Pen, Point, arrow_parts, midway, smoothed, toward};

#[derive(Default)]
pub struct Trails<'a> {
    paths: Vec<(Gait, &'a [Hex])>,
    /// For each attacker's and defender's hex, whether any blow told.
    attacks: BTreeMap<(Hex, Hex), bool>,
}

#[derive(Clone, Copy)]
pub enum Gait {
    Move(Side),
    Advance(Side),
    Retreat(Side),
}

impl<'a> Trails<'a> {
    /// Those of the last player-turn of this battle in which anybody moved or fought.
    pub fn of(board: Board, events: &'a [Event]) -> Self {
        let battle = events.rsplit(|event| matches!(event, Event::BattleBegins { .. })).next();
        let turns =
            battle.unwrap_or_default().rsplit(|event| matches!(event, Event::TurnBegins { .. }));
        let mut trails = turns.map(|turn| Self::of_turn(board, turn));
        trails.find(|it| !it.paths.is_empty() || !it.attacks.is_empty()).unwrap_or_default()
    }

    fn of_turn(board: Board, events: &'a [Event]) -> Self {
        let side = |name| board.setup.roster.called(name).map(|hero| board.side(hero));
        let mut trails = Self::default();
        for event in events {
            let (gait, path) = match event {
                Event::Moved { side, path, .. } => (Some(Gait::Move(*side)), path),
                Event::Advanced { hero, path } => (side(hero).map(Gait::Advance), path),
                Event::Retreated { hero, path } => (side(hero).map(Gait::Retreat), path),
                Event::Attack { from, at, result, .. } => {
                    *trails.attacks.entry((*from, *at)).or_default() |= *result != Blow::Miss;
                    continue;
                }
                _ => continue,
            };
            trails.paths.extend(gait.map(|gait| (gait, &path[..])));
        }
        trails
    }

    /// The lines, which go under the counters.
    pub fn draw_paths(&self, pen: &mut Pen, layout: Layout, stacks: &Stacks) {
        for &(gait, path) in &self.paths {
            let centres: Vec<Point> = path.iter().map(|&hex| layout.centre(hex)).collect();
            let is_covered = path.last().is_some_and(|hex| stacks.contains_key(hex));
            if let Some(points) = course(&centres, is_covered) {
                draw_arrow(pen, &points, gait);
            }
        }
        for &(from, at) in self.attacks.keys().filter(|(from, at)| from.distance(*at) > 1) {
            let (from, at) = (layout.centre(from), layout.centre(at));
            pen.stroke(&[from, verge(at, from)], BLOOD, 3, true);
        }
    }

    /// The spearheads, each on the edge of the hex attacked.
    pub fn draw_attacks(&self, pen: &mut Pen, layout: Layout) {
        for (&(from, at), &told) in &self.attacks {
            let (from, at) = (layout.centre(from), layout.centre(at));
            let heading = (at.0 - from.0, at.1 - from.1);
            emblems::spearhead(&mut pen.at(verge(at, from)), heading, told);
        }
    }
}

/// Where a line from the middle of a hex to `other` crosses the gap around its counter.
fn verge((x, y): Point, other: Point) -> Point {
    let (dx, dy) = (other.0 - x, other.1 - y);
    let (reach, span) = if dx.abs() * ROW / 2 > dy.abs() * HALF {
        (HALF, dx.abs())
    } else {
        (ROW / 2, dy.abs().max(1))
    };
    (x + dx * reach / span, y + dy * reach / span)
}

/// A smooth line by the edges that a path crosses. It starts clear of the first hex's label, and
/// stops short of the last one's label or counter.
fn course(centres: &[Point], is_covered: bool) -> Option<Vec<Point>> {
    let (&[first, second, ..], &[.., before, last]) = (centres, centres) else { return None };
    let mut points = vec![toward(first, second, 22, 0)];
    points.extend(centres.windows(2).map(|step| midway(step[0], step[1])));
    points.pop();
    points.push(toward(last, before, if is_covered { 38 } else { 22 }, 0));
    Some(smoothed(&points))
}

/// A line from a dot to an arrowhead.
pub fn draw_arrow(pen: &mut Pen, points: &[Point], gait: Gait) {
    let Some((shaft, barbs)) = arrow_parts(points, (15, 7), 0) else { return };
    let (line, ends) = gait.colours();
    pen.stroke(&shaft, line, 4, matches!(gait, Gait::Retreat(_)));
    pen.circle(points[0], 5, Paint::filled(line));
    pen.polygon(&barbs, Paint::filled(ends));
}

impl Gait {
    /// The colours of the line and of its head. Moves are many, so they are faint.
    fn colours(self) -> (Colour, Colour) {
        let (Self::Move(side) | Self::Advance(side) | Self::Retreat(side)) = self;
        let accent = SideColours::of(side).accent;
        match self {
            Self::Move(_) => (accent.mixed(PLAIN, 62), accent.mixed(PLAIN, 30)),
            Self::Advance(_) | Self::Retreat(_) => (accent, accent),
        }
    }
}
