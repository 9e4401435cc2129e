//! One side's view of the board.

use super::Board;
use crate::engine::View;
use crate::games::hellenes::{Hellenes, Secret, Side};

/// The board with one side's secret, which is all that judging that side's actions needs.
#[derive(Clone, Copy)]
pub struct SideView<'a> {
    pub board: Board<'a>,
    pub side: Side,
    pub secret: &'a Secret,
}

impl<'a> From<View<'a, Hellenes>> for SideView<'a> {
    fn from(view: View<'a, Hellenes>) -> Self {
        let board = Board::new(view.setup, view.public);
        Self { board, side: view.seat.into(), secret: view.secret }
    }
}
