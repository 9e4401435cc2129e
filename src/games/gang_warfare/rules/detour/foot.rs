//! The way on foot, which is a series of straight lines from one obstacle's corner to another's.

use super::search::{Space, last_leg};
use crate::games::gang_warfare::geometry::{Base, Heading, Mm, Point, Pose, STRIDE};
use crate::games::gang_warfare::rules::ground::Ground;
use crate::games::gang_warfare::rules::route::{Course, Route, walk};

/// How wide a corner is taken, which keeps the mover out of contact with it.
const MARGIN: Mm = 5;
/// A mover cannot stop on its own clan, so it crosses no more of that than one move covers.
const DEEPEST_CROWD: Mm = 3 * STRIDE;

/// As much of the way as `most` allows.
pub fn on_foot(ground: &Ground, start: Base, course: Course, most: Mm) -> Route {
    let plain = walk(&ground.near(&start, most + 4 * STRIDE), start, course, most);
    if matches!(course, Course::Way(_)) || course.is_run(&plain.end) {
        return plain;
    }
    let [round_comrades, through_comrades] =
        [false, true].map(|through_comrades| Corners { ground, course, through_comrades });
    if !plain.is_empty() && round_comrades.is_last(&plain.end) {
        return plain;
    }
    // A base that is too wide for a gap may fit if it turns.
    let turned = [0, 90].map(Heading::new).into_iter().filter(|&way| way != start.pose.facing);
    let turned = turned.map(|facing| start.at(Pose { facing, ..start.pose }));
    let bases = [start].into_iter().chain(turned.filter(|base| ground.is_clear(base)));
    let detour = [round_comrades, through_comrades].iter().find_map(|space| {
        bases.clone().find_map(|from| {
            let route = Route { end: from, ..Route::at(start) };
            Some(space.follow(route, &space.search(from)?, most)).filter(|it| !it.is_empty())
        })
    });
    detour.unwrap_or(plain)
}

/// The corners that a base can slide between without turning.
pub struct Corners<'a> {
    pub ground: &'a Ground,
    pub course: Course,
    pub through_comrades: bool,
}

impl Corners<'_> {
    fn follow(&self, mut route: Route, corners: &[Point], most: Mm) -> Route {
        for corner in corners.iter().map(Some).chain([None]) {
            let front = route.end.pose.front;
            let (way, length) = match corner {
                Some(&corner) => (front.bearing(corner), front.distance(corner)),
                None => last_leg(self.course, &route.end),
            };
            // A heading is in whole degrees, and the nearest may graze what the true line clears.
            let wanted = length.min(most - route.length);
            let [straight, aslant @ ..] =
                [0, 1, -1].map(|slant| route.clone().slide(self.ground, way.turned(slant), wanted));
            let is_better = |other: &Route| straight.halted && !other.halted;
            route = aslant.into_iter().find(is_better).unwrap_or(straight);
            if route.halted || wanted < length {
                break;
            }
        }
        route
    }

    /// Whether the mover's own clan leaves it room to stop, often enough and at the end.
    fn can_cross(&self, from: &Base, way: Heading, length: Mm) -> bool {
        let comrades = self.ground.comrades().filter(|&it| Some(it) != self.course.goal());
        let mut spans = Vec::from_iter(comrades.filter_map(|other| from.sweep(way, other)));
        spans.retain(|span| span.leave > 0 && span.enter < length);
        spans.sort_by_key(|span| span.enter);
        let (mut enter, mut leave) = (0, 0);
        spans.iter().all(|span| {
            enter = if span.enter < leave { enter } else { span.enter };
            leave = leave.max(span.leave);
            leave <= length && leave - enter < DEEPEST_CROWD
        })
    }
}

impl Space for Corners<'_> {
    type Step = Point;
    const MOST_PLACES: usize = 250;

    fn cell(&self, place: &Base) -> [Mm; 3] {
        [place.pose.front.x, place.pose.front.y, 0]
    }

    fn estimate(&self, place: &Base) -> Mm {
        match self.course.goal() {
            Some(goal) => place.centre().distance(goal.centre()),
            None => last_leg(self.course, place).1,
        }
    }

    fn is_last(&self, place: &Base) -> bool {
        let (way, length) = last_leg(self.course, place);
        let end = place.pose.front.moved(way, length);
        let mut walls = self.ground.walls().filter(|&wall| Some(wall) != self.course.goal());
        !walls.any(|wall| place.runs_into(end, wall)) && self.can_cross(place, way, length)
    }

    /// Only the corners of what bars the goal are tried, then those of what bars them, and so on.
    fn steps(&self, from: &Base) -> Vec<(Point, Base, Mm)> {
        let walls = self.ground.walls().map(|wall| (wall, true));
        let comrades = self.ground.comrades().map(|comrade| (comrade, !self.through_comrades));
        let obstacles = Vec::from_iter(walls.chain(comrades));
        let mut is_tried = vec![false; obstacles.len()];
        let mut spots = Vec::new();
        let mut look = |to: &Base, spots: &mut Vec<Base>| {
            let mut is_open = true;
            for (&(other, is_solid), is_tried) in obstacles.iter().zip(&mut is_tried) {
                if (is_open || !*is_tried)
                    && (other.overlaps(to) || is_solid && from.runs_into(to.pose.front, other))
                {
                    is_open = false;
                    if !std::mem::replace(is_tried, true) {
                        spots.extend(from.at_corners(other, MARGIN));
                    }
                }
            }
            is_open
        };

        let (way, length) = last_leg(self.course, from);
        look(&from.moved(way, length), &mut spots);
        spots.extend(self.course.goal().into_iter().flat_map(|it| from.at_corners(it, MARGIN)));
        let mut steps = Vec::new();
        while let Some(spot) = spots.pop() {
            if look(&spot, &mut spots) && self.ground.admits(&spot) {
                steps.push((spot.pose.front, spot, from.pose.front.distance(spot.pose.front)));
            }
        }
        steps
    }
}
