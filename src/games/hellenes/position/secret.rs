//! What one side hides: the faces of its blocks, and its cards.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::games::hellenes::{AreaId, BlockId, CardId, Setup, Standing};

/// No pool or deck is stored: each is whatever is nowhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    /// The blocks on the map.
    pub pieces: Vec<Piece>,
    /// In order of number.
    pub hand: Vec<CardId>,
    /// The card that lies face down.
    pub play: Option<Play>,
    /// Where its event is to strike.
    pub targets: Vec<AreaId>,
    /// The standing orders, from when they are handed over until the steps that need them end.
    pub standing: Vec<Standing>,
}

/// A block on the map. It is stored as a bare row, to keep a sealed view within one padded length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Piece {
    pub block: BlockId,
    pub steps: u8,
    pub area: AreaId,
    /// Whether it has fortified.
    pub inside: bool,
    /// Which of this turn's treks it made, counted from 0.
    pub trek: Option<u8>,
}

type Row = (BlockId, u8, AreaId, bool, Option<u8>);

/// What a block shows when it is turned face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Face {
    pub block: BlockId,
    pub steps: u8,
}

impl Secret {
    /// The blocks in an area, each with its place in `pieces`.
    pub fn at(&self, area: AreaId) -> impl Iterator<Item = (usize, &Piece)> + Clone {
        self.pieces.iter().enumerate().filter(move |(_, piece)| piece.area == area)
    }

    /// How many blocks of a design are off the map.
    pub fn in_pool(&self, setup: &Setup, block: BlockId) -> usize {
        let placed = self.pieces.iter().filter(|piece| piece.block == block).count();
        usize::from(setup[block].copies).saturating_sub(placed)
    }
}

impl Piece {
    pub fn new(Face { block, steps }: Face, area: AreaId) -> Self {
        Self { block, steps, area, inside: false, trek: None }
    }

    pub fn face(&self) -> Face {
        Face { block: self.block, steps: self.steps }
    }
}

impl From<Row> for Piece {
    fn from((block, steps, area, inside, trek): Row) -> Self {
        Self { block, steps, area, inside, trek }
    }
}

impl From<Piece> for Row {
    fn from(Piece { block, steps, area, inside, trek }: Piece) -> Self {
        (block, steps, area, inside, trek)
    }
}
