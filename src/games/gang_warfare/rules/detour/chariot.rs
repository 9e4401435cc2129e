//! The way by chariot, which is a series of short drives, wheels and strides back.

use super::foot::Corners;
use super::search::{FAR, Space, last_leg};
use crate::games::gang_warfare::geometry::{Base, Heading, Mm, STRIDE, Size};
use crate::games::gang_warfare::rules::ground::Ground;
use crate::games::gang_warfare::rules::route::{Course, Route, drive};

/// The length of a step ahead, which always leaves a cell of one stride.
const STEP: Mm = 3 * STRIDE / 2;
/// A drive that is long enough to get through two of the chariot's own warbands.
const LONG_STEP: Mm = 6 * STRIDE;
/// The degrees of one wheel.
const TURN: i32 = 30;
/// What it costs to back, or to scatter skirmishers by the way: a whole move.
const LAST_RESORT: Mm = 9 * STRIDE;
/// How often a clear run may be halted, by streams and the chariot's own warbands.
const HALTS: usize = 6;

/// What a chariot does next.
pub enum Stretch {
    Forward(Route),
    /// It needs room.
    Back,
}

/// As much of the way as `most` allows.
pub fn by_chariot(ground: &Ground, start: Base, course: Course, most: Mm) -> Stretch {
    let plain = drive(&ground.near(&start, most + 4 * STRIDE), start, course, most);
    let space = match course {
        Course::Way(_) => return Stretch::Forward(plain),
        Course::Through(prey) => Manoeuvres { ground, course: Course::Touch(prey) },
        _ => Manoeuvres { ground, course },
    };
    let arrives = plain.stations().any(|station| space.course.is_run(&station));
    if arrives || !plain.is_empty() && space.is_last(&plain.end) || !space.may_lead_there(&start) {
        return Stretch::Forward(plain);
    }
    let Some(manoeuvres) = space.search(start) else { return Stretch::Forward(plain) };

    let mut route = Route::at(start);
    for manoeuvre in manoeuvres {
        let left = most - route.length;
        let is_spent = route.halted || !route.is_empty() && left < STEP;
        route = match manoeuvre {
            Manoeuvre::Back if route.is_empty() => return Stretch::Back,
            Manoeuvre::Back => return Stretch::Forward(route),
            _ if is_spent => return Stretch::Forward(route),
            _ => manoeuvre.extend(route, ground, left),
        };
    }
    Stretch::Forward(route.steer(ground, course, 0, most))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manoeuvre {
    Ahead(Mm),
    Wheel(i32),
    Back,
}

impl Manoeuvre {
    fn extend(self, route: Route, ground: &Ground, most: Mm) -> Route {
        let facing = route.end.pose.facing;
        match self {
            Self::Ahead(length) => route.slide(ground, facing, length.min(most)),
            Self::Wheel(degrees) => route.wheel(ground, degrees, most),
            Self::Back => route.slide(ground, facing.reversed(), STRIDE),
        }
    }
}

struct Manoeuvres<'a> {
    ground: &'a Ground,
    course: Course,
}

impl Manoeuvres<'_> {
    /// Two quick tests, which spare a search of the whole table: the goal has an open side, and a
    /// square that fits inside the chariot at any heading could slide there.
    fn may_lead_there(&self, start: &Base) -> bool {
        let has_room = |goal: &Base, turn: i32| {
            let way = goal.pose.facing.turned(turn);
            let out = goal.centre().moved(way.reversed(), 10 * STRIDE);
            let from = Base::centred(out, way, start.size);
            let end = self.course.wanted(&from, way, FAR);
            [end - 2, end - STEP].iter().all(|&far| self.ground.is_clear(&from.moved(way, far)))
        };
        let is_open = |goal| (0..360).step_by(15).any(|turn| has_room(goal, turn));
        let side = start.size.width.min(start.size.depth) * 2 / 3;
        let core = Base::centred(start.centre(), Heading::NORTH, Size { width: side, depth: side });
        let corners = Corners { ground: self.ground, course: self.course, through_comrades: true };
        self.course.goal().is_none_or(is_open) && corners.search(core).is_some()
    }
}

impl Space for Manoeuvres<'_> {
    type Step = Manoeuvre;
    const MOST_PLACES: usize = 4000;

    fn cell(&self, place: &Base) -> [Mm; 3] {
        let (front, facing) = (place.pose.front, i32::from(place.pose.facing.degrees()));
        [front.x / (STRIDE - 1), front.y / (STRIDE - 1), facing / TURN]
    }

    fn estimate(&self, place: &Base) -> Mm {
        last_leg(self.course, place).1
    }

    fn is_last(&self, place: &Base) -> bool {
        let (way, length) = last_leg(self.course, place);
        let (from, to) = (place.centre(), place.centre().moved(way, length));
        if self.ground.walls().any(|wall| wall.is_crossed(from, to)) {
            return false;
        }
        let onward = |from: &Base| {
            let route = Route::at(*from).steer(self.ground, self.course, 0, FAR);
            (!route.is_empty()).then_some(route.end)
        };
        let mut stops = std::iter::successors(Some(*place), onward).take(HALTS);
        stops.any(|stop| self.course.is_run(&stop))
    }

    fn steps(&self, from: &Base) -> Vec<(Manoeuvre, Base, Mm)> {
        use Manoeuvre::{Ahead, Back, Wheel};
        let ground = self.ground.near(from, LONG_STEP);
        let step = |manoeuvre: Manoeuvre| {
            let route = manoeuvre.extend(Route::at(*from), &ground, FAR);
            // New contact might be with a foe, and begin a melee.
            let brushes = ground.walls().any(|it| it.touches(&route.end) && !it.touches(from));
            let resorts = route.crushed.len() as Mm + Mm::from(manoeuvre == Back);
            let cost = route.length + resorts * LAST_RESORT;
            (!route.is_empty() && !brushes).then_some((manoeuvre, route.end, cost))
        };
        let all = [Ahead(STEP), Ahead(LONG_STEP), Wheel(TURN), Wheel(-TURN), Back];
        all.into_iter().filter_map(step).collect()
    }
}
