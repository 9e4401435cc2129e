//! The Peace of Nicias (12.0), and its end (12.1).

use super::{Board, BoardMut};
use crate::games::hellenes::{AreaId, Block, Deed, Era, Event, Piece, Side, Theatre};

impl Board<'_> {
    /// Whether the Peace holds in an area. It never does in Sicily.
    pub fn has_truce(self, area: AreaId) -> bool {
        self.position.era == Era::Peace && self.setup.map[area].theatre != Theatre::Sicily
    }

    /// Whether the truce lets a block end its move in an area: its home territory, the sea off
    /// one of its home ports, or for Athens the stage on the way to Sicily.
    pub fn may_halt(self, block: &Block, area: AreaId) -> bool {
        let map = &self.setup.map;
        let welcomes = |province: AreaId| {
            let is_stage = block.side == Side::Athens && province == self.setup.staging;
            (is_stage || map[province].home == Some(block.home))
                && self.holds(block.side, province)
                && self.is_free(block.side, province)
        };
        match &map[area] {
            _ if !self.has_truce(area) => true,
            sea if sea.is_sea => {
                sea.provinces.iter().any(|&it| map[it].port() == Some(area) && welcomes(it))
            }
            _ => welcomes(area),
        }
    }

    /// Whether Athens loses an action each turn.
    pub fn has_public_works(self) -> bool {
        self.position.era == Era::Peace && !self.position.expedition
    }
}

impl BoardMut<'_> {
    pub(super) fn resume_war(&mut self, side: Side) {
        self.position.era = Era::Resumed;
        self.log.tell(|| Event::WarResumed { side });
        let price = self.setup.tables.price_of_war(side, self.position.year);
        if price > 0 {
            self.award(side, -i16::from(price), Deed::BrokenPeace);
        }
    }

    /// Ends the public works if the expeditionary force has landed.
    pub(super) fn review_expedition(&mut self) {
        let setup = self.setup;
        let has_landed = |piece: &&Piece| {
            let area = &setup.map[piece.area];
            area.theatre == Theatre::Sicily && !area.is_sea && !setup[piece.block].is_sicilian
        };
        let landed = self.pieces(Side::Athens).iter().filter(has_landed);
        if self.board().has_public_works() && landed.count() >= setup.tables.expedition.into() {
            self.position.expedition = true;
            self.log.tell(|| Event::ExpeditionLanded);
        }
    }
}
