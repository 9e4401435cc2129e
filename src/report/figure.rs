//! The patches of one colour of which a drawing is made, each measured from its own origin so
//! that like ones are equal wherever they stand.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, StrokeDash};

use super::lettering::{Glyph, Setting, Typesetter};
use crate::page::{Colour, Paint, Point, Shape};

#[derive(PartialEq, Eq, Hash)]
pub enum Figure {
    Inside(Contour),
    /// With the width of the line.
    Edge(Contour, u32),
    Line {
        points: Vec<Point>,
        width: u32,
        dashed: bool,
    },
    Glyph(Glyph),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Contour {
    Polygon(Vec<Point>),
    Rectangle { size: (u32, u32), radius: u32 },
    Circle { radius: u32 },
}

impl Figure {
    /// The figures of a shape from the bottom up, each with its origin and its colour.
    pub fn of(shape: &Shape, typesetter: &mut Typesetter) -> Vec<(Self, Point, Colour)> {
        let closed = |contour: Contour, at: Point, paint: Paint| {
            let inside = paint.fill.map(|colour| (Self::Inside(contour.clone()), at, colour));
            let edge = paint.stroke.map(|(colour, width)| (Self::Edge(contour, width), at, colour));
            inside.into_iter().chain(edge).collect()
        };
        match *shape {
            Shape::Polygon { ref points, paint } => {
                let (at, points) = from_first(points);
                closed(Contour::Polygon(points), at, paint)
            }
            Shape::Rectangle { corner, size, radius, paint } => {
                closed(Contour::Rectangle { size, radius }, corner, paint)
            }
            Shape::Circle { centre, radius, paint } => {
                closed(Contour::Circle { radius }, centre, paint)
            }
            Shape::Line { ref points, colour, width, dashed } => {
                let (at, points) = from_first(points);
                vec![(Self::Line { points, width, dashed }, at, colour)]
            }
            Shape::Text { at: (x, y), ref text, size, face, anchor, colour, squeezed } => {
                let glyphs = typesetter.set(text, Setting { face, size, anchor, squeezed });
                let figure = |(glyph, (dx, dy))| (Self::Glyph(glyph), (x + dx, y + dy), colour);
                glyphs.into_iter().map(figure).collect()
            }
        }
    }

    /// The path around it, unless it covers nothing.
    pub fn outline(&self, typesetter: &mut Typesetter) -> Option<Path> {
        match *self {
            Self::Inside(ref contour) => contour.path(),
            Self::Edge(ref contour, width) => stroked(&contour.path()?, width),
            Self::Line { ref points, width, dashed } => {
                let mut path = through(points).finish()?;
                if dashed {
                    let dashes = vec![dash_length(width) as f32; 2];
                    path = path.dash(&StrokeDash::new(dashes, 0.0)?, 1.0)?;
                }
                stroked(&path, width)
            }
            Self::Glyph(glyph) => typesetter.outline(glyph),
        }
    }
}

impl Contour {
    fn path(&self) -> Option<Path> {
        let mut path = match *self {
            Self::Polygon(ref points) => through(points),
            Self::Rectangle { size: (0, _) | (_, 0), .. } => return None,
            Self::Rectangle { size, radius } => {
                rounded(size.0 as f32, size.1 as f32, radius as f32)
            }
            Self::Circle { radius } => return PathBuilder::from_circle(0.0, 0.0, radius as f32),
        };
        path.close();
        path.finish()
    }
}

/// The length of each dash and gap in a line of this width.
pub fn dash_length(width: u32) -> u32 {
    width.saturating_mul(2).saturating_add(1)
}

/// The first point, and all of them as measured from it.
fn from_first(points: &[Point]) -> (Point, Vec<Point>) {
    let (left, top) = points.first().copied().unwrap_or_default();
    ((left, top), points.iter().map(|(x, y)| (x - left, y - top)).collect())
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        let step = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
        step(&mut path, x as f32, y as f32);
    }
    path
}

fn rounded(width: f32, height: f32, radius: f32) -> PathBuilder {
    /// How far from a corner the control points of a quarter circle lie, in radii.
    const SLACK: f32 = 0.447_715;
    let (rx, ry) = (radius.min(width / 2.0), radius.min(height / 2.0));
    let (sx, sy) = (rx * SLACK, ry * SLACK);
    let mut path = PathBuilder::new();
    path.move_to(width - rx, 0.0);
    path.cubic_to(width - sx, 0.0, width, sy, width, ry);
    path.line_to(width, height - ry);
    path.cubic_to(width, height - sy, width - sx, height, width - rx, height);
    path.line_to(rx, height);
    path.cubic_to(sx, height, 0.0, height - sy, 0.0, height - ry);
    path.line_to(0.0, ry);
    path.cubic_to(0.0, sy, sx, 0.0, rx, 0.0);
    path
}

fn stroked(path: &Path, width: u32) -> Option<Path> {
    let (width, line_cap, line_join) = (width as f32, LineCap::Round, LineJoin::Round);
    path.stroke(&Stroke { width, line_cap, line_join, ..Stroke::default() }, 1.0)
}
