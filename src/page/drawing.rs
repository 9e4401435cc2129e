//! A picture as a list of shapes, in whole pixels from the top left.

use super::Face;

/// Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    pub background: Colour,
    pub shapes: Vec<Shape>,
}

/// Across, then down.
pub type Point = (i32, i32);

/// An opaque colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// How a closed shape is filled and outlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub fill: Option<Colour>,
    /// The outline's colour and width.
    pub stroke: Option<(Colour, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Polygon {
        points: Vec<Point>,
        paint: Paint,
    },
    Rectangle {
        corner: Point,
        size: (u32, u32),
        radius: u32,
        paint: Paint,
    },
    Circle {
        centre: Point,
        radius: u32,
        paint: Paint,
    },
    Line {
        points: Vec<Point>,
        colour: Colour,
        width: u32,
        dashed: bool,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        size: u32,
        face: Face,
        anchor: Anchor,
        colour: Colour,
        /// A width into which the letters are squeezed, keeping their height.
        squeezed: Option<u32>,
    },
}

/// Which part of a text lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    /// The same picture with `percent` pixels for every hundred.
    pub fn scaled(mut self, percent: u32) -> Self {
        let length = |length: &mut u32| *length = (*length * percent + 50) / 100;
        let along = |at: i32| (at * percent.cast_signed() + 50).div_euclid(100);
        let outline = |paint: &mut Paint| paint.stroke.iter_mut().for_each(|it| length(&mut it.1));
        [&mut self.width, &mut self.height].into_iter().for_each(length);
        for shape in &mut self.shapes {
            shape.points_mut().iter_mut().for_each(|it| *it = (along(it.0), along(it.1)));
            match shape {
                Shape::Polygon { paint, .. } => outline(paint),
                Shape::Rectangle { size, radius, paint, .. } => {
                    [&mut size.0, &mut size.1, radius].into_iter().for_each(length);
                    outline(paint);
                }
                Shape::Circle { radius, paint, .. } => {
                    length(radius);
                    outline(paint);
                }
                Shape::Line { width, .. } => length(width),
                Shape::Text { size, squeezed, .. } => {
                    squeezed.iter_mut().chain([size]).for_each(length);
                }
            }
        }
        self
    }

    /// The part of the picture that has this top left `corner` and this size.
    pub fn cropped(&self, (left, top): Point, (width, height): Point) -> Self {
        let is_seen = |shape: &&Shape| {
            let (least, most) = shape.bounds();
            least.0 < left + width && most.0 > left && least.1 < top + height && most.1 > top
        };
        let mut shapes = Vec::from_iter(self.shapes.iter().filter(is_seen).cloned());
        let points = shapes.iter_mut().flat_map(Shape::points_mut);
        points.for_each(|it| *it = (it.0 - left, it.1 - top));
        let (width, height) = (width.unsigned_abs(), height.unsigned_abs());
        Self { width, height, background: self.background, shapes }
    }
}

impl Shape {
    fn points_mut(&mut self) -> &mut [Point] {
        match self {
            Self::Polygon { points, .. } | Self::Line { points, .. } => points,
            Self::Rectangle { corner: point, .. }
            | Self::Circle { centre: point, .. }
            | Self::Text { at: point, .. } => std::slice::from_mut(point),
        }
    }

    /// The top left and bottom right of a box that holds it, with room for any outline.
    pub fn bounds(&self) -> (Point, Point) {
        const OUTLINE: i32 = 12;
        let around = |(x, y): Point, across: u32, down: u32| {
            let (across, down) = (across.cast_signed(), down.cast_signed());
            ((x - across, y - down), (x + across, y + down))
        };
        let (least, most) = match self {
            Self::Polygon { points, .. } | Self::Line { points, .. } => extent(points),
            &Self::Rectangle { corner, size, .. } => (corner, around(corner, size.0, size.1).1),
            &Self::Circle { centre, radius, .. } => around(centre, radius, radius),
            Self::Text { at, text, size, face, .. } => around(*at, face.width(text, *size), *size),
        };
        ((least.0 - OUTLINE, least.1 - OUTLINE), (most.0 + OUTLINE, most.1 + OUTLINE))
    }
}

/// The top left and bottom right of the least box that holds the points.
pub(super) fn extent(points: &[Point]) -> (Point, Point) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(least, most), &(x, y)| {
        ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
    })
}

impl Colour {
    /// This colour with `percent` parts in a hundred replaced by `other`.
    pub fn mixed(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (own, added) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            ((own * (100 - percent) + added * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

impl Paint {
    pub const HOLLOW: Self = Self { fill: None, stroke: None };

    pub const fn filled(colour: Colour) -> Self {
        Self { fill: Some(colour), stroke: None }
    }

    pub const fn outlined(self, colour: Colour, width: u32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }
}
