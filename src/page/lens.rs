//! Close-ups of a map that is too large for a phone, and the overview that shows where each lies.

use std::cmp::Reverse;

use super::drawing::extent;
use super::pottery::{GLAZE, GOLD};
use super::{Block, Drawing, Face, Paint, Pen, Point, Type};

/// The width at which pictures are mailed: two pixels to each of a phone's.
const WIDTH: u32 = 740;
/// An overview is no taller, however long the map.
const TALLEST: u32 = 1300;
/// Of the spots that a caption names.
const NAMED: usize = 2;

/// A drawing, as a report shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Its file's, without the ending.
    pub name: String,
    pub caption: String,
    /// What plain text shows in its place, at most 72 columns wide. It may be nothing.
    pub diagram: String,
    pub drawing: Drawing,
}

/// A place where something is happening, or is about to.
#[derive(Clone)]
pub struct Spot {
    pub at: Point,
    pub weight: u32,
    pub name: String,
}

/// How much of a map a phone can show, with its lettering still fit to be read.
pub struct Lens {
    /// The top left and bottom right of the part that has pieces on it.
    pub field: (Point, Point),
    pub size: Point,
    /// How far inside a close-up a spot must lie, to be seen with its surroundings.
    pub margin: Point,
    pub most: usize,
}

/// Where one close-up lies, and the weightiest spots in it first.
struct Frame {
    corner: Point,
    spots: Vec<Spot>,
}

impl Picture {
    /// The name of the picture that shows the whole position.
    pub const MAP: &str = "map";

    /// With no diagram, and at the width for a phone.
    pub fn new(name: impl Into<String>, caption: impl Into<String>, drawing: Drawing) -> Self {
        let percent = 100 * WIDTH / drawing.width.max(1);
        let (name, caption, diagram) = (name.into(), caption.into(), String::new());
        Self { name, caption, diagram, drawing: drawing.scaled(percent) }
    }

    pub fn block(&self) -> Block {
        let [name, caption, diagram] =
            [&self.name, &self.caption, &self.diagram].map(String::clone);
        Block::Picture { name, caption, diagram }
    }
}

impl Lens {
    /// The close-ups of the `spots`, the weightiest first, and then the whole `map` with their
    /// frames on it.
    pub fn pictures(
        &self,
        mut map: Drawing,
        spots: Vec<Spot>,
        caption: &str,
        diagram: String,
    ) -> Vec<Picture> {
        let frames = Vec::from_iter(self.frames(spots).into_iter().zip('A'..='Z'));
        let mut pictures = Vec::from_iter(frames.iter().map(|(frame, letter)| {
            let names = Vec::from_iter(frame.spots.iter().take(NAMED).map(|spot| &*spot.name));
            let caption = format!("Close-up {letter}: {}.", names.join("; "));
            let name = format!("close-up-{}", letter.to_ascii_lowercase());
            Picture::new(name, caption, map.cropped(frame.corner, self.size()))
        }));
        let unit = (map.width / 150).cast_signed().max(1);
        for (frame, letter) in &frames {
            self.outline(&mut Pen::new(&mut map.shapes).at(frame.corner), *letter, unit);
        }
        let percent = (100 * WIDTH / map.width.max(1)).min(100 * TALLEST / map.height.max(1));
        let (name, caption) = (Picture::MAP.into(), caption.into());
        pictures.push(Picture { name, caption, diagram, drawing: map.scaled(percent) });
        pictures
    }

    fn size(&self) -> Point {
        let (least, most) = self.field;
        (self.size.0.min(most.0 - least.0), self.size.1.min(most.1 - least.1))
    }

    /// Each takes in as much as it can of the weight that those before it have left out.
    fn frames(&self, mut spots: Vec<Spot>) -> Vec<Frame> {
        spots.sort_by_key(|spot| Reverse(spot.weight));
        let (size, (least, most)) = (self.size(), self.field);
        let room = (size.0 - 2 * self.margin.0, size.1 - 2 * self.margin.1);
        let is_within = |(left, top): Point, (x, y): Point| {
            (0..=room.0).contains(&(x - left)) && (0..=room.1).contains(&(y - top))
        };
        let mut frames = Vec::new();
        while let Some(chief) = spots.first().filter(|_| frames.len() < self.most) {
            let corners = spots.iter().flat_map(|a| spots.iter().map(|b| (a.at.0, b.at.1)));
            let weight = |&corner: &Point| -> u32 {
                spots.iter().filter(|it| is_within(corner, it.at)).map(|it| it.weight).sum()
            };
            let best = corners.filter(|&it| is_within(it, chief.at)).max_by_key(weight);
            let Some(best) = best else { break };
            let taken = Vec::from_iter(spots.extract_if(.., |it| is_within(best, it.at)));
            let (first, last) = extent(&Vec::from_iter(taken.iter().map(|spot| spot.at)));
            let corner = (
                (first.0.midpoint(last.0) - size.0 / 2).clamp(least.0, most.0 - size.0),
                (first.1.midpoint(last.1) - size.1 / 2).clamp(least.1, most.1 - size.1),
            );
            frames.push(Frame { corner, spots: taken });
        }
        frames
    }

    fn outline(&self, pen: &mut Pen, letter: char, unit: i32) {
        for (colour, width) in [(GLAZE, unit), (GOLD, unit / 2)] {
            let paint = Paint::HOLLOW.outlined(colour, width.unsigned_abs());
            pen.rectangle((0, 0), self.size(), unit.unsigned_abs(), paint);
        }
        let paint = Paint::filled(GOLD).outlined(GLAZE, (unit / 3).unsigned_abs());
        pen.rectangle((0, 0), (7 * unit, 7 * unit), unit.unsigned_abs(), paint);
        let style = Type::new(Face::Bold, (6 * unit).unsigned_abs(), GLAZE);
        pen.text((7 * unit / 2, 17 * unit / 3), &letter.to_string(), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::pottery::PAPER;

    fn captions(spots: &[(Point, u32, &str)]) -> Vec<String> {
        let lens =
            Lens { field: ((0, 0), (1000, 1000)), size: (400, 300), margin: (50, 50), most: 2 };
        let map = Drawing { width: 1000, height: 1000, background: PAPER, shapes: Vec::new() };
        let spots = spots.iter().map(|&(at, weight, name)| Spot { at, weight, name: name.into() });
        let pictures = lens.pictures(map, spots.collect(), "All.", String::new());
        pictures.into_iter().map(|picture| picture.caption).collect()
    }

    #[test]
    fn neighbours_share_a_close_up_and_the_lightest_go_without() {
        let spots = [
            ((900, 900), 1, "a corner"),
            ((100, 100), 5, "a duel"),
            ((400, 300), 9, "a death"),
            ((401, 700), 2, "a chase"),
        ];
        let expected = ["Close-up A: a death; a duel.", "Close-up B: a chase.", "All."];
        assert_eq!(captions(&spots), expected);
    }

    #[test]
    fn a_quiet_map_has_only_its_overview() {
        assert_eq!(captions(&[]), ["All."]);
    }
}
