//! One side's view of the board.

use super::Board;
use crate::engine::View;
use crate::games::hellenes::{Hellenes, Secret, Side, Step};

/// The board with one side's secret, which is all that judging that side's actions needs.
#[derive(Clone, Copy)]
pub struct SideView<'a> {
    pub board: Board<'a>,
    pub side: Side,
    pub secret: &'a Secret,
}

impl SideView<'_> {
    /// Whether this side has yet to lay the season's card.
    pub fn owes_card(self) -> bool {
        matches!(&self.board.position.step, Step::Commit(sides) if sides.contains(&self.side))
    }
}

impl<'a> From<View<'a, Hellenes>> for SideView<'a> {
    fn from(view: View<'a, Hellenes>) -> Self {
        let board = Board::new(view.setup, view.public);
        Self { board, side: view.seat.into(), secret: view.secret }
    }
}
