//! The table, drawn to scale. It is turned so that the lines run down the page, as a phone scrolls:
//! the Mycenaeans' edge is on the left, and the Trojans' on the right.

mod diagram;
mod ground;
mod labels;
mod margins;
mod player_colours;
mod projection;
mod spots;
mod stands;
#[cfg(test)]
mod tests;
mod trails;

use self::diagram::{KEY, diagram};
use self::projection::{Projection, WIDTH};
use super::{Board, Event, Player, geometry};
use crate::page::pottery::PAPER;
use crate::page::{Drawing, Lens, Pen, Picture, Point};

/// The size of a close-up.
const CLOSE_UP: Point = (660, 600);

/// The close-ups that matter most to the `reader`, and then the whole table.
pub fn pictures(
    board: Board,
    events: &[Event],
    moment: &str,
    reader: Option<Player>,
) -> Vec<Picture> {
    let projection = Projection::around(board);
    let spots = spots::spots(board, events, projection, reader);
    let field = ((0, margins::HEAD), (WIDTH, margins::HEAD + projection.height()));
    let lens = Lens { field, size: CLOSE_UP, margin: (170, 150), most: 4 };
    let caption = "The Mycenaeans, dark, come from the left, and the Trojans from the right. Each \
                   stand bears the number of its seat.";
    let diagram = match board.elements().next() {
        Some(_) => format!("{}\n\n{}", diagram(board), textwrap::fill(KEY, 60)),
        None => String::new(),
    };
    lens.pictures(drawing(board, events, moment), spots, caption, diagram)
}

/// `moment` says how far the game has come.
pub fn drawing(board: Board, events: &[Event], moment: &str) -> Drawing {
    projected(board, events, moment, Projection::around(board))
}

/// The whole table, which stays where it is from turn to turn.
pub fn surface(board: Board, events: &[Event], moment: &str) -> Drawing {
    projected(board, events, moment, Projection::whole(board))
}

/// Where a point of the table lies on the [`surface`].
pub fn on_surface(board: Board, point: geometry::Point) -> Point {
    let (x, y) = Projection::whole(board).point(point);
    (x, y + margins::HEAD)
}

fn projected(board: Board, events: &[Event], moment: &str, projection: Projection) -> Drawing {
    let trails = trails::of(events);
    let mut shapes = Vec::new();
    let mut pen = Pen::new(&mut shapes);

    let mut table = pen.at((0, margins::HEAD));
    ground::draw(&mut table, projection, board);
    trails::draw(&mut table, projection, &trails);
    stands::draw(&mut table, projection, board);
    trails::draw_blow(&mut table, projection, board, events);
    labels::draw(&mut table, projection, board);

    // The margins come last, and cover whatever runs out of the frame.
    margins::head(&mut pen, board, moment);
    let foot = margins::HEAD + projection.height();
    let height = foot + margins::foot(&mut pen.at((0, foot)), projection, board);
    Drawing {
        width: WIDTH.unsigned_abs(),
        height: height.unsigned_abs(),
        background: PAPER,
        shapes,
    }
}
