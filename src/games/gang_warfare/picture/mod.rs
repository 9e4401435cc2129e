//! The table, drawn to scale. It is turned so that the lines run down the page, as a phone scrolls:
//! the Mycenaeans' edge is on the left, and the Trojans' on the right.
//!
//! Every reader gets the same drawing, so a turn paints it once.

mod diagram;
mod ground;
mod labels;
mod margins;
mod player_colours;
mod projection;
mod stands;
#[cfg(test)]
mod tests;
mod trails;

pub use diagram::{KEY, diagram};

use self::projection::{Projection, WIDTH};
use super::{Board, Event};
use crate::page::pottery::PAPER;
use crate::page::{Drawing, Pen};

/// A taller picture is made smaller, to keep its mail light.
const TALLEST: i32 = 2400;

/// `moment` says how far the game has come.
pub fn drawing(board: Board, events: &[Event], moment: &str) -> Drawing {
    let trails = trails::of(events);
    let projection = Projection::around(board);
    let mut shapes = Vec::new();
    let mut pen = Pen::new(&mut shapes);

    let mut table = pen.at((0, margins::HEAD));
    ground::draw(&mut table, projection, board);
    trails::draw(&mut table, projection, &trails);
    stands::draw(&mut table, projection, board);
    labels::draw(&mut table, projection, board);

    // The margins come last, and cover whatever runs out of the frame.
    margins::head(&mut pen, board, moment);
    let foot = margins::HEAD + projection.height();
    let height = foot + margins::foot(&mut pen.at((0, foot)), projection, board);
    let (width, percent) = (WIDTH.unsigned_abs(), (100 * TALLEST / height).clamp(64, 100));
    Drawing { width, height: height.unsigned_abs(), background: PAPER, shapes }
        .scaled(percent.unsigned_abs())
}
