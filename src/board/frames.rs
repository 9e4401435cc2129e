//! Drawings as SVG. Those of one board are much alike, so each shape is written only once.

use foldhash::{HashMap, HashSet};
use serde::Serialize;

use crate::page::{Drawing, Point, Shape, midway};
use crate::report::svg_element;

/// The shapes of every frame so far.
#[derive(Default)]
pub struct Frames<'a> {
    numbers: HashMap<&'a Shape, usize>,
    pub elements: Vec<String>,
}

#[derive(Serialize)]
pub struct Frame {
    width: u32,
    height: u32,
    background: String,
    /// Each is the first of some [`Frames::elements`], and one past the last.
    runs: Vec<(usize, usize)>,
}

impl<'a> Frames<'a> {
    pub fn add(&mut self, drawing: &'a Drawing) -> Frame {
        let mut runs = Vec::<(usize, usize)>::new();
        for shape in &drawing.shapes {
            let number = *self.numbers.entry(shape).or_insert_with(|| {
                self.elements.push(svg_element(shape));
                self.elements.len() - 1
            });
            match runs.last_mut().filter(|(_, end)| *end == number) {
                Some((_, end)) => *end += 1,
                None => runs.push((number, number + 1)),
            }
        }
        let background = format!("#{:06x}", drawing.background.0);
        Frame { width: drawing.width, height: drawing.height, background, runs }
    }
}

/// The middle of whatever is new in a drawing, taken so that a change of heading cannot move it.
pub fn focus(before: &Drawing, after: &Drawing) -> Option<Point> {
    let old = HashSet::from_iter(&before.shapes);
    let new = after.shapes.iter().filter(|shape| !old.contains(shape)).map(Shape::bounds);
    let mut centres = Vec::from_iter(new.map(|(least, most)| midway(least, most)));
    centres.sort_by_key(|&(_, y)| y);
    let &(_, y) = centres.get(centres.len() / 2)?;
    centres.sort_by_key(|&(x, _)| x);
    Some((centres[centres.len() / 2].0, y))
}
