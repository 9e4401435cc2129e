//! Rectangular bases at any heading: overlap, contact, distance and sweeps.
//!
//! Two rectangles are apart exactly when their shadows are apart on the direction of one of their
//! four sides, and every test here comes down to that.

use serde::Deserialize;

use super::{FINE, Heading, Mm, Point, Pose};

/// Bases this close are in contact, since whole millimetres cannot always bring them closer.
const TOUCH: i64 = 3 * FINE;
/// An overlap this slight comes from rounding the sines, and is none.
const GRAZE: i64 = FINE / 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(u16, u16)")]
pub struct Size {
    pub width: Mm,
    pub depth: Mm,
}

impl From<(u16, u16)> for Size {
    fn from((width, depth): (u16, u16)) -> Self {
        Self { width: width.into(), depth: depth.into() }
    }
}

/// The part of a straight move during which the mover overlaps something. It may lie behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The last whole millimetre before the overlap.
    pub enter: Mm,
    /// The first whole millimetre after it.
    pub leave: Mm,
}

/// A point or a direction, in fine units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Vector(i64, i64);

impl Vector {
    fn along(way: Heading) -> Self {
        Self(way.sin(), way.cos())
    }

    fn dot(self, other: Self) -> i64 {
        (self.0 * other.0 + self.1 * other.1) / FINE
    }

    fn to(self, other: Self) -> Self {
        Self(other.0 - self.0, other.1 - self.1)
    }

    /// Moved by `halves` half-millimetres in `direction`.
    fn plus(self, direction: Self, halves: Mm) -> Self {
        let halves = i64::from(halves);
        Self(self.0 + direction.0 * halves / 2, self.1 + direction.1 * halves / 2)
    }

    fn rounded(self) -> Point {
        let round = |fine: i64| (fine + FINE / 2).div_euclid(FINE) as Mm;
        Point { x: round(self.0), y: round(self.1) }
    }
}

/// A rectangle on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base {
    pub pose: Pose,
    pub size: Size,
    middle: Vector,
    ahead: Vector,
}

impl Base {
    pub fn new(pose: Pose, size: Size) -> Self {
        let ahead = Vector::along(pose.facing);
        let front = Vector(i64::from(pose.front.x) * FINE, i64::from(pose.front.y) * FINE);
        Self { pose, size, middle: front.plus(ahead, -size.depth), ahead }
    }

    pub fn centred(centre: Point, facing: Heading, size: Size) -> Self {
        Self::new(Pose { front: centre.moved(facing, size.depth / 2), facing }, size)
    }

    pub fn at(&self, pose: Pose) -> Self {
        Self::new(pose, self.size)
    }

    pub fn moved(&self, way: Heading, length: Mm) -> Self {
        self.at(self.pose.moved(way, length))
    }

    /// Swung about the rear corner on the inside of the turn, as a chariot wheels.
    pub fn wheeled(&self, degrees: i32) -> Self {
        let Size { width, depth } = self.size;
        let inside = width * degrees.signum();
        let pivot = self.middle.plus(self.ahead, -depth).plus(self.right(), inside);
        let facing = self.pose.facing.turned(degrees);
        let (ahead, right) = (Vector::along(facing), Vector::along(facing.turned(90)));
        self.at(Pose { front: pivot.plus(right, -inside).plus(ahead, 2 * depth).rounded(), facing })
    }

    pub fn centre(&self) -> Point {
        self.middle.rounded()
    }

    /// Clockwise from the front left.
    pub fn corners(&self) -> [Point; 4] {
        self.fine_corners().map(Vector::rounded)
    }

    /// From centre to centre.
    pub fn bearing(&self, to: &Self) -> Heading {
        let Vector(x, y) = self.middle.to(to.middle);
        Heading::of(x, y)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_near(other, 0) && self.gaps(other).all(|gap| gap < -GRAZE)
    }

    /// In contact, or overlapping.
    pub fn touches(&self, other: &Self) -> bool {
        self.is_near(other, 5) && self.gaps(other).all(|gap| gap <= TOUCH)
    }

    /// A quick test that is true of all bases within `reach`, and of some beyond it.
    pub fn is_near(&self, other: &Self, reach: Mm) -> bool {
        let limit = self.girths(other) + i64::from(reach) * FINE;
        let Vector(x, y) = self.middle.to(other.middle);
        x.abs() <= limit && y.abs() <= limit
    }

    /// No two bases touch whose middles are farther apart than this.
    fn girths(&self, other: &Self) -> i64 {
        let girth = |base: &Self| base.size.width + base.size.depth;
        i64::from(girth(self) + girth(other)) * FINE / 2
    }

    /// Between their nearest points, to the nearest millimetre.
    pub fn distance(&self, other: &Self) -> Mm {
        if self.overlaps(other) {
            return 0;
        }
        let ours = self.fine_corners().map(|corner| other.squared_distance(corner));
        let theirs = other.fine_corners().map(|corner| self.squared_distance(corner));
        let least = ours.into_iter().chain(theirs).fold(i64::MAX, i64::min);
        ((least.isqrt() + FINE / 2) / FINE) as Mm
    }

    /// Where it would overlap `other` if it slid along `way`.
    pub fn sweep(&self, way: Heading, other: &Self) -> Option<Span> {
        const FAR: i64 = 1 << 20;
        let (mut enter, mut leave) = (-FAR, FAR);
        for axis in self.axes(other) {
            let speed = Vector::along(way).dot(axis);
            let apart = self.middle.to(other.middle).dot(axis);
            let reach = self.radius(axis) + other.radius(axis) - GRAZE;
            if speed != 0 {
                let (apart, speed) = (apart * speed.signum(), speed.abs());
                enter = enter.max((apart - reach).div_euclid(speed));
                leave = leave.min((apart + reach).div_euclid(speed) + 1);
            } else if apart.abs() >= reach {
                return None;
            }
        }
        (enter + 1 < leave).then_some(Span { enter: enter as Mm, leave: leave as Mm })
    }

    /// Whether the line from one point to another passes through it.
    pub fn is_crossed(&self, from: Point, to: Point) -> bool {
        let line = Vector(i64::from(to.x - from.x), i64::from(to.y - from.y));
        let middle =
            Vector(i64::from(from.x + to.x) * FINE / 2, i64::from(from.y + to.y) * FINE / 2);
        let offset = middle.to(self.middle);
        let shadows_meet = |axis: Vector| {
            let reach = (line.0 * axis.0 + line.1 * axis.1).abs() / 2;
            offset.dot(axis).abs() < self.radius(axis) + reach
        };
        [self.ahead, self.right(), Vector(line.1 * FINE, -line.0 * FINE)]
            .into_iter()
            .all(shadows_meet)
    }

    /// Whether it would run into `other` if it slid until its front was at `to`.
    pub fn runs_into(&self, to: Point, other: &Self) -> bool {
        let from = self.pose.front;
        let line = Vector(i64::from(to.x - from.x), i64::from(to.y - from.y));
        let offset = self.middle.plus(Vector(line.0 * FINE, line.1 * FINE), 1).to(other.middle);
        // Most bases are far beyond its ends, or far to one side.
        let (girth, length) = (self.girths(other), line.0.abs() + line.1.abs());
        if offset.0.abs() > girth + line.0.abs() * FINE / 2
            || offset.1.abs() > girth + line.1.abs() * FINE / 2
            || (offset.0 * line.1 - offset.1 * line.0).abs() > girth * length
        {
            return false;
        }
        let shadows_meet = |axis: Vector| {
            let reach = (line.0 * axis.0 + line.1 * axis.1).abs() / 2;
            offset.dot(axis).abs() < self.radius(axis) + other.radius(axis) + reach - GRAZE
        };
        self.axes(other).into_iter().all(shadows_meet)
            && (from == to || shadows_meet(Vector(line.1 * FINE, -line.0 * FINE)))
    }

    /// Where, facing as it does, it would stand `margin` off each corner of `other`.
    pub fn at_corners(&self, other: &Self, margin: Mm) -> impl Iterator<Item = Self> + use<> {
        let (own, other) = (*self, *other);
        let (across, along) = (own.size.width + 2 * margin, own.size.depth + 2 * margin);
        let spots = other.fine_corners().into_iter().flat_map(move |corner| {
            [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(right, ahead)| {
                let middle = corner.plus(own.right(), right * across);
                let front = middle.plus(own.ahead, ahead * along + own.size.depth).rounded();
                own.at(Pose { front, ..own.pose })
            })
        });
        spots.filter(move |spot| !spot.touches(&other))
    }

    /// How far it can slide along `way` and stay on a table of this size.
    pub fn room(&self, way: Heading, table: Size) -> Mm {
        let room = |axis: Vector, length: Mm| {
            let (speed, place) = (Vector::along(way).dot(axis), self.middle.dot(axis));
            let ahead = if speed > 0 { i64::from(length) * FINE - place } else { place };
            (ahead - self.radius(axis) + GRAZE).checked_div(speed.abs()).unwrap_or(i64::MAX)
        };
        let least = room(Vector(FINE, 0), table.width).min(room(Vector(0, FINE), table.depth));
        least.clamp(0, Mm::MAX.into()) as Mm
    }

    pub fn is_on(&self, table: Size) -> bool {
        let fits = |axis: Vector, length: Mm| {
            let margin = self.radius(axis) - GRAZE;
            (margin..=i64::from(length) * FINE - margin).contains(&self.middle.dot(axis))
        };
        fits(Vector(FINE, 0), table.width) && fits(Vector(0, FINE), table.depth)
    }

    fn right(&self) -> Vector {
        Vector(self.ahead.1, -self.ahead.0)
    }

    fn axes(&self, other: &Self) -> [Vector; 4] {
        [self.ahead, self.right(), other.ahead, other.right()]
    }

    /// Half the length of its shadow on `axis`.
    fn radius(&self, axis: Vector) -> i64 {
        let depth = i64::from(self.size.depth) * self.ahead.dot(axis).abs();
        (depth + i64::from(self.size.width) * self.right().dot(axis).abs()) / 2
    }

    /// Between their shadows, on each axis.
    fn gaps(&self, other: &Self) -> impl Iterator<Item = i64> {
        let apart = self.middle.to(other.middle);
        let gap = move |axis| apart.dot(axis).abs() - self.radius(axis) - other.radius(axis);
        self.axes(other).into_iter().map(gap)
    }

    fn fine_corners(&self) -> [Vector; 4] {
        let Size { width, depth } = self.size;
        [(-width, depth), (width, depth), (width, -depth), (-width, -depth)]
            .map(|(across, along)| self.middle.plus(self.right(), across).plus(self.ahead, along))
    }

    fn squared_distance(&self, point: Vector) -> i64 {
        let beyond = |axis, length: Mm| {
            (self.middle.to(point).dot(axis).abs() - i64::from(length) * FINE / 2).max(0)
        };
        beyond(self.ahead, self.size.depth).pow(2) + beyond(self.right(), self.size.width).pow(2)
    }
}
