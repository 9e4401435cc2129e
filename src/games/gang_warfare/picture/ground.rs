//! The plain: its edges, a grid to measure by, the two lines and the terrain.

use super::player_colours::PLAIN;
use super::projection::{Projection, WIDTH};
use crate::games::gang_warfare::Board;
use crate::games::gang_warfare::geometry::{Mm, Point, STRIDE};
use crate::games::gang_warfare::setup::{DEPTH, Feature, LINE, Terrain};
use crate::page::pottery::{GLAZE, UMBER};
use crate::page::{Colour, Face, Paint, Pen, Type};

/// The side of a square of the grid, which is one move on foot.
pub const SQUARE: Mm = 3 * STRIDE;

pub fn draw(pen: &mut Pen, projection: Projection, board: Board) {
    let width = board.table().width;
    let at = |x, y| projection.point(Point { x, y });
    pen.rectangle((0, 0), (WIDTH, projection.height()), 0, Paint::filled(PLAIN.mixed(UMBER, 45)));
    let outline = [at(0, 0), at(0, DEPTH), at(width, DEPTH), at(width, 0)];
    pen.polygon(&outline, Paint::filled(PLAIN).outlined(UMBER, 3));

    let (faint, step) = (PLAIN.mixed(UMBER, 14), SQUARE.unsigned_abs() as usize);
    for x in (SQUARE..width).step_by(step) {
        pen.line(&[at(x, 0), at(x, DEPTH)], faint, 1);
    }
    for y in (LINE % SQUARE..DEPTH).step_by(step) {
        pen.line(&[at(0, y), at(width, y)], faint, 1);
    }
    for y in [LINE, DEPTH - LINE] {
        pen.stroke(&[at(0, y), at(width, y)], PLAIN.mixed(UMBER, 40), 2, true);
    }
    board.setup.terrain.iter().for_each(|it| feature(pen, projection, board, it));
}

fn feature(pen: &mut Pen, projection: Projection, board: Board, feature: &Feature) {
    let colour = Colour(match feature.kind {
        Terrain::Rocks => 0xb4aea4,
        Terrain::Grove => 0x9dba80,
        Terrain::Palisade => 0xb88f5e,
        Terrain::Ditch => 0xc9b382,
        Terrain::Stream => 0x9cc7de,
    });
    let base = feature.base(board.table());
    pen.polygon(
        &projection.corners(&base),
        Paint::filled(colour).outlined(colour.mixed(GLAZE, 35), 2),
    );
    let (x, y) = projection.point(base.centre());
    pen.text((x, y + 8), feature.kind.name(), Type::new(Face::Plain, 24, colour.mixed(GLAZE, 70)));
}
