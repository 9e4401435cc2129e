//! One stretch of a move, on foot or by chariot, steered by what lies just ahead (8.1, 8.4).

use super::ground::Ground;
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::geometry::{Base, Heading, Mm, Pose, STRIDE, Size};

/// The bearings that are tried round an obstacle, in degrees off the straight line.
const DETOURS: [i32; 8] = [20, -20, 40, -40, 65, -65, 90, -90];
/// A spot from which the way on is barred counts as this much farther from the goal.
const BARRED: Mm = 2 * STRIDE;
/// Pi, as a fraction.
const PI: (Mm, Mm) = (355, 113);

/// Where a stretch of a move is to lead.
#[derive(Clone, Copy, Debug)]
pub enum Course {
    Way(Heading),
    /// To the edge that lies this way, of a table of this size.
    Edge(Heading, Size),
    /// Up to a base.
    Touch(Base),
    /// To a stride short of a base.
    Near(Base),
    /// Over a base and out on its far side.
    Through(Base),
}

impl Course {
    /// Whether `base` has nowhere left to go.
    pub fn is_run(&self, base: &Base) -> bool {
        match self {
            Self::Way(_) | Self::Through(_) => false,
            Self::Edge(way, table) => base.room(*way, *table) == 0,
            Self::Touch(goal) => base.touches(goal),
            Self::Near(goal) => base.distance(goal) <= STRIDE + 3,
        }
    }

    pub(super) fn goal(&self) -> Option<&Base> {
        match self {
            Self::Way(_) | Self::Edge(..) => None,
            Self::Touch(goal) | Self::Near(goal) | Self::Through(goal) => Some(goal),
        }
    }

    pub(super) fn bearing(&self, from: &Base) -> Heading {
        match self {
            Self::Way(way) | Self::Edge(way, _) => *way,
            Self::Touch(goal) | Self::Near(goal) | Self::Through(goal) => from.bearing(goal),
        }
    }

    /// As much of `most` as is worth sliding along `way`.
    pub(super) fn wanted(&self, from: &Base, way: Heading, most: Mm) -> Mm {
        let span = |goal| from.sweep(way, goal).filter(|span| span.leave > 0);
        let enough = match self {
            Self::Way(_) | Self::Edge(..) => None,
            Self::Touch(goal) => span(goal).map(|span| span.enter),
            Self::Near(goal) => Some(from.distance(goal) - STRIDE),
            Self::Through(goal) => span(goal).map(|span| span.leave),
        };
        enough.unwrap_or(most).clamp(0, most)
    }

    /// How far from its goal a stretch leaves the mover. Less is better.
    fn shortfall(&self, ground: &Ground, start: &Base, end: &Base) -> Mm {
        let way = self.bearing(end);
        let Some(goal) = self.goal() else {
            let far = start.centre().moved(way, 100 * STRIDE);
            return end.centre().distance(far) + end.pose.facing.turn_to(way).abs();
        };
        if self.is_run(end) {
            return 0;
        }
        let onward = self.wanted(end, way, 2 * STRIDE);
        let is_barred = ground.slide(end, way, onward).is_none_or(|length| length + 3 < onward);
        end.distance(goal) + if is_barred { BARRED } else { 0 }
    }
}

/// A stretch of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub path: Vec<Pose>,
    pub end: Base,
    pub length: Mm,
    pub crushed: Vec<StandId>,
    /// Whether something cut it short, so that the move can go no farther.
    pub halted: bool,
}

impl Route {
    pub fn at(start: Base) -> Self {
        Self { path: vec![start.pose], end: start, length: 0, crushed: Vec::new(), halted: false }
    }

    pub fn is_empty(&self) -> bool {
        self.path.len() == 1
    }

    /// Where the mover has been, at every turn and every half stride.
    pub fn stations(&self) -> impl Iterator<Item = Base> {
        let stretches = self.path.iter().zip(self.path.iter().skip(1));
        let poses = stretches.flat_map(|(from, to)| {
            let straight = if from.facing == to.facing { from.front.distance(to.front) } else { 0 };
            let way = from.front.bearing(to.front);
            (0..=straight).step_by(STRIDE as usize / 2).map(move |length| from.moved(way, length))
        });
        poses.map(|pose| self.end.at(pose)).chain([self.end])
    }

    fn reach(&mut self, end: Base, length: Mm) {
        if end != self.end {
            self.path.push(end.pose);
            self.end = end;
            self.length += length;
        }
    }

    fn crush(&mut self, victims: impl Iterator<Item = StandId>) {
        for victim in victims {
            if !self.crushed.contains(&victim) {
                self.crushed.push(victim);
            }
        }
    }

    pub fn slide(mut self, ground: &Ground, way: Heading, wanted: Mm) -> Self {
        let (from, length) = (self.end, ground.slide(&self.end, way, wanted).unwrap_or(0));
        self.crush(ground.run_over(&from, way, length));
        self.reach(from.moved(way, length), length);
        self.halted |= length + 3 < wanted || ground.checks(&from, &self.end);
        self
    }

    /// A wheel measures the path of the outer wheel, of which `most` is allowed.
    pub fn wheel(mut self, ground: &Ground, degrees: i32, most: Mm) -> Self {
        let (from, half_turn) = (self.end, self.end.size.width * PI.0);
        let affordable = most * 180 * PI.1 / half_turn;
        let wanted = degrees.clamp(-affordable, affordable);
        let done = ground.wheel(&from, wanted);
        if done != 0 {
            self.crush(ground.swept(&from, done));
            self.reach(from.wheeled(done), (done.abs() * half_turn - 1) / (180 * PI.1) + 1);
        }
        self.halted |= done != wanted;
        self
    }

    /// A chariot wheels to `slant` degrees off its course and drives on, until it has gone `most`.
    pub fn steer(self, ground: &Ground, course: Course, slant: i32, most: Mm) -> Self {
        let (turn, left) = (turn_for(&self.end, course) + slant, most - self.length);
        let route = if self.halted { self } else { self.wheel(ground, turn, left) };
        if route.halted || course.is_run(&route.end) {
            return route;
        }
        let way = route.end.pose.facing;
        let wanted = course.wanted(&route.end, way, most - route.length);
        route.slide(ground, way, wanted)
    }
}

/// Foot turns freely, and goes in a straight line. It backs away rather than turn its back.
pub fn walk(ground: &Ground, start: Base, course: Course, most: Mm) -> Route {
    let stretch = |turns: bool, detour: i32| {
        let aim = |goal: &Base| start.pose.front.bearing(goal.centre());
        let way =
            course.goal().filter(|_| turns).map_or(course.bearing(&start), aim).turned(detour);
        let from = if turns { start.at(Pose { facing: way, ..start.pose }) } else { start };
        let route = Route { end: from, ..Route::at(start) };
        let mut route = route.slide(ground, way, course.wanted(&from, way, most));
        if route.is_empty() && from != start && course.is_run(&from) {
            route.path.push(from.pose);
        }
        let is_sound = !route.is_empty() && ground.admits(&from) && ground.is_clear(&route.end);
        is_sound.then_some(route)
    };
    if let Course::Way(way) | Course::Edge(way, _) = course {
        let turned = (start.pose.facing.turn_to(way).abs() <= 90).then(|| stretch(true, 0));
        let routes = [stretch(false, 0), turned.flatten()].into_iter().flatten();
        return routes.max_by_key(|route| route.length).unwrap_or_else(|| halted(start));
    }
    let direct = [true, false].map(|turns| stretch(turns, 0));
    let arrives = |route: &&Route| course.is_run(&route.end);
    let routes = || direct.iter().flatten();
    if let Some(route) = routes().find(arrives).or_else(|| routes().find(|route| !route.halted)) {
        return route.clone();
    }
    let detours =
        DETOURS.iter().flat_map(|&detour| [true, false].map(|turns| stretch(turns, detour)));
    best(ground, start, course, direct.into_iter().chain(detours).flatten())
}

/// A chariot wheels and then drives straight, after pulling forward first if it needs the room.
pub fn drive(ground: &Ground, start: Base, course: Course, most: Mm) -> Route {
    let stretch = |lead: Mm, detour: i32| {
        let route = Route::at(start).slide(ground, start.pose.facing, lead.min(most));
        route.steer(ground, course, detour, most)
    };
    let direct = stretch(0, 0);
    let is_straight = course.goal().is_none() && course.bearing(&start) == direct.end.pose.facing;
    if !direct.halted || is_straight || course.is_run(&direct.end) {
        return direct;
    }
    let leads = (1..=3).map(|strides| stretch(strides * STRIDE, 0));
    let detours = DETOURS.iter().filter(|_| course.goal().is_some());
    let detours = detours.map(|&detour| stretch(0, detour));
    best(ground, start, course, [direct].into_iter().chain(leads).chain(detours))
}

/// Wheeling shifts a chariot, and with it the bearing of its goal.
fn turn_for(from: &Base, course: Course) -> i32 {
    (0..3).fold(0, |turn, _| {
        let base = from.wheeled(turn);
        (turn + base.pose.facing.turn_to(course.bearing(&base))).clamp(-240, 240)
    })
}

/// The first of the best routes, unless it is better to stay.
fn best(
    ground: &Ground,
    start: Base,
    course: Course,
    routes: impl Iterator<Item = Route>,
) -> Route {
    let shortfall = |route: &Route| course.shortfall(ground, &start, &route.end);
    [halted(start)].into_iter().chain(routes).min_by_key(shortfall).unwrap_or_else(|| halted(start))
}

fn halted(start: Base) -> Route {
    Route { halted: true, ..Route::at(start) }
}
