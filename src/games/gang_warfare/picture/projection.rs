//! The part of the table that is shown, and where its points fall on the page.

use crate::games::gang_warfare::Board;
use crate::games::gang_warfare::geometry::{self, Base, Mm};
use crate::games::gang_warfare::position::{Armour, Place};
use crate::games::gang_warfare::setup::DEPTH;
use crate::page::Point;

/// Of the whole picture, in pixels.
pub const WIDTH: i32 = 1000;
/// The least of the table's depth that is shown, which limits how large a stand is drawn.
const CLOSEST: Mm = 720;
/// Room for names beside the outermost stands, and above and below them.
const MARGIN: (Mm, Mm) = (100, 70);
/// The most that is shown beyond a side's edge.
const VERGE: Mm = 10;

#[derive(Clone, Copy)]
pub struct Projection {
    /// The point of the table at the top left.
    pub corner: geometry::Point,
    /// The length of table that runs across the page.
    pub across: Mm,
    pub down: Mm,
}

impl Projection {
    /// Cropped to all that lies on the table.
    pub fn around(board: Board) -> Self {
        let points: Vec<_> = landmarks(board).collect();
        let extent = |along: fn(&geometry::Point) -> Mm, margin: Mm, usual: (Mm, Mm)| {
            let (least, most) = (points.iter().map(along).min(), points.iter().map(along).max());
            least.zip(most).map_or(usual, |(least, most)| (least - margin, most + margin))
        };
        let (left, right) = extent(|point| point.y, MARGIN.0, (0, DEPTH));
        let (top, bottom) = extent(|point| point.x, MARGIN.1, (0, DEPTH / 4));
        let (left, right) = (left.max(-VERGE), right.min(DEPTH + VERGE));
        let across = (right - left).max(CLOSEST);
        let corner = geometry::Point { x: top, y: left.midpoint(right) - across / 2 };
        Self { corner, across, down: bottom - top }
    }

    /// The whole table, however the stands lie.
    pub fn whole(board: Board) -> Self {
        let corner = geometry::Point { x: -VERGE, y: -VERGE };
        Self { corner, across: DEPTH + 2 * VERGE, down: board.table().width + 2 * VERGE }
    }

    pub fn length(self, length: Mm) -> i32 {
        (length * WIDTH + self.across / 2).div_euclid(self.across)
    }

    pub fn height(self) -> i32 {
        self.length(self.down)
    }

    pub fn point(self, point: geometry::Point) -> Point {
        (self.length(point.y - self.corner.y), self.length(point.x - self.corner.x))
    }

    /// Clockwise from the front left.
    pub fn corners(self, base: &Base) -> [Point; 4] {
        base.corners().map(|corner| self.point(corner))
    }
}

/// The corners of every stand and body, and the place of all armour that lies loose.
fn landmarks(board: Board<'_>) -> impl Iterator<Item = geometry::Point> {
    let lying = board.stands().filter(move |&it| matches!(board.position[it].place, Place::At(_)));
    let corners = lying.filter_map(move |stand| board.base(stand)).flat_map(|base| base.corners());
    corners.chain(board.men().filter_map(move |man| match board.position[man].armour {
        Some(Armour::Dropped(pose)) => Some(pose.front),
        _ => None,
    }))
}
