//! The position as a picture, and as a diagram for plain text.

mod colours;
mod counter;
mod diagram;
mod emblems;
mod ground;
mod heading;
mod layout;
mod legend;
mod spots;
mod stack;
#[cfg(test)]
mod tests;
mod trails;

pub use diagram::diagram;

use self::ground::Ground;
use self::layout::Layout;
use self::stack::Stack;
use self::trails::Trails;
use super::{Board, Event, Hex};
use crate::page::{Drawing, Pen, Picture, Point};

/// Why a hex is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A hero can walk there.
    Foot,
    /// He can drive there.
    Chariot,
    /// He can attack whoever stands there.
    Target,
}

/// The corners of a hex in the drawing.
pub fn outline(board: Board, hex: Hex) -> [Point; 6] {
    let (x, y) = Layout::of(board.map()).centre(hex);
    layout::CORNERS.map(|(across, down)| (x + across, y + down))
}

/// The close-ups, and then the whole map.
pub fn pictures(board: Board, events: &[Event], caption: &str) -> Vec<Picture> {
    let layout = Layout::of(board.map());
    let spots = spots::spots(board, events, layout);
    spots::lens(layout).pictures(drawing(board, events, &[]), spots, caption, diagram(board))
}

/// The map and its counters, with the moves and attacks of the last player-turn in `events`.
pub fn drawing(board: Board, events: &[Event], marks: &[(Hex, Mark)]) -> Drawing {
    let layout = Layout::of(board.map());
    let stacks = Stack::all(board);
    let ground = Ground::new(board, layout, marks);
    let trails = Trails::of(board, events);
    let mut shapes = Vec::new();
    let pen = &mut Pen::new(&mut shapes);

    ground.draw(pen, &stacks);
    trails.draw_paths(pen, layout, &stacks);
    ground.draw_labels(pen, &stacks);
    for (&hex, stack) in &stacks {
        stack.draw(&mut pen.at(layout.centre(hex)), board);
    }
    ground.draw_marks(pen, &stacks);
    trails.draw_attacks(pen, layout);
    for (&hex, stack) in &stacks {
        stack::draw_gods(&mut pen.at(layout.centre(hex)), board, &stack.heroes);
    }
    heading::draw(pen, layout.width, board);

    let mut height = layout.bottom;
    height += legend::draw_crowds(&mut pen.at((0, height)), layout.width, board, &stacks);
    height += legend::draw(&mut pen.at((0, height)), layout.width, board, marks);
    Drawing {
        width: layout.width.unsigned_abs(),
        height: height.unsigned_abs(),
        background: colours::PAPER,
        shapes,
    }
}
