//! Adding shapes to a drawing, measured from a movable origin.

use super::{Anchor, Colour, Face, Paint, Point, Shape};

pub struct Pen<'a> {
    shapes: &'a mut Vec<Shape>,
    origin: Point,
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Type {
    face: Face,
    size: u32,
    colour: Colour,
    anchor: Anchor,
    room: u32,
}

impl Type {
    /// Centred, with all the room it wants.
    pub const fn new(face: Face, size: u32, colour: Colour) -> Self {
        Self { face, size, colour, anchor: Anchor::Middle, room: u32::MAX }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Squeezed if it would be wider than `room`.
    pub const fn within(self, room: i32) -> Self {
        Self { room: room.unsigned_abs(), ..self }
    }

    pub fn width(self, text: &str) -> i32 {
        self.face.width(text, self.size).min(self.room).cast_signed()
    }
}

impl<'a> Pen<'a> {
    pub fn new(shapes: &'a mut Vec<Shape>) -> Self {
        Self { shapes, origin: (0, 0) }
    }

    /// A pen whose origin is at this one's `point`.
    pub fn at(&mut self, point: Point) -> Pen<'_> {
        Pen { origin: self.place(point), shapes: self.shapes }
    }

    fn place(&self, (x, y): Point) -> Point {
        (self.origin.0 + x, self.origin.1 + y)
    }

    fn place_all(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    /// Where the corners of a rectangle lie in the whole drawing.
    pub fn corners(&self, (left, top): Point, (width, height): Point) -> Vec<Point> {
        let (right, bottom) = (left + width, top + height);
        self.place_all(&[(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub fn polygon(&mut self, points: &[Point], paint: Paint) {
        self.shapes.push(Shape::Polygon { points: self.place_all(points), paint });
    }

    pub fn rectangle(&mut self, corner: Point, (width, height): Point, radius: u32, paint: Paint) {
        let size = (width.unsigned_abs(), height.unsigned_abs());
        self.shapes.push(Shape::Rectangle { corner: self.place(corner), size, radius, paint });
    }

    pub fn circle(&mut self, centre: Point, radius: u32, paint: Paint) {
        self.shapes.push(Shape::Circle { centre: self.place(centre), radius, paint });
    }

    pub fn line(&mut self, points: &[Point], colour: Colour, width: u32) {
        self.stroke(points, colour, width, false);
    }

    pub fn stroke(&mut self, points: &[Point], colour: Colour, width: u32, dashed: bool) {
        self.shapes.push(Shape::Line { points: self.place_all(points), colour, width, dashed });
    }

    /// `at` is on the baseline.
    pub fn text(&mut self, at: Point, text: &str, style: Type) {
        let Type { face, size, colour, anchor, room } = style;
        let squeezed = (face.width(text, size) > room).then_some(room);
        let (at, text) = (self.place(at), text.to_owned());
        self.shapes.push(Shape::Text { at, text, size, face, anchor, colour, squeezed });
    }
}

/// The point `along` pixels from `from` toward `to`, and `aside` pixels to the right of that line.
pub fn toward(from: Point, to: Point, along: i32, aside: i32) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = distance(from, to).max(1);
    (from.0 + (dx * along - dy * aside) / length, from.1 + (dy * along + dx * aside) / length)
}

pub fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt()
}

pub fn midway(from: Point, to: Point) -> Point {
    (from.0.midpoint(to.0), from.1.midpoint(to.1))
}

/// A line with the same ends and no sharp corners.
pub fn smoothed(points: &[Point]) -> Vec<Point> {
    rounded(&rounded(points))
}

/// Cuts every corner.
fn rounded(points: &[Point]) -> Vec<Point> {
    let cuts = points.windows(2).flat_map(|leg| {
        let middle = midway(leg[0], leg[1]);
        [midway(leg[0], middle), midway(middle, leg[1])]
    });
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

/// The shaft and the head of an arrow along `points`, if there are two or more. The shaft runs
/// `overlap` into the head.
pub fn arrow_parts(
    points: &[Point],
    (length, spread): (i32, i32),
    overlap: i32,
) -> Option<(Vec<Point>, [Point; 3])> {
    let &[_, .., tip] = points else { return None };
    let neck = points.iter().rposition(|&point| distance(point, tip) >= length).unwrap_or(0);
    let behind = |(back, aside)| toward(tip, points[neck], back, aside);
    let shaft = [&points[..=neck], &[behind((length - overlap, 0))]].concat();
    Some((shaft, [(0, 0), (length, spread), (length, -spread)].map(behind)))
}
