//! Adding steps to blocks, and bringing new blocks from the pool.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::{Act, Board, BoardMut, Illegal, SideView};
use crate::games::hellenes::{
    AreaId, Block, BlockId, Effect, Era, Event, Face, Piece, Pool, Side, Sort,
};

impl Board<'_> {
    /// A block is built in a friendly city of its own people, and a fleet in a port.
    pub fn is_yard(self, block: &Block, area: AreaId) -> bool {
        let province = &self.setup.map[area];
        province.home == Some(block.home)
            && self.is_base(block.side, area)
            && (!block.is_fleet() || province.port().is_some())
    }

    pub fn may_recruit(self, block: &Block) -> bool {
        let era = self.position.era;
        match block.pool {
            Pool::Regular => true,
            Pool::Rebel => era != Era::Peace,
            Pool::Persian => era == Era::Resumed && self.in_play(Effect::PersianAid) > 0,
        }
    }
}

impl SideView<'_> {
    pub(super) fn build(self, sort: Sort, place: Option<AreaId>) -> Result<Act, Illegal> {
        match self.neediest(sort, place) {
            Some(_) => Ok(Act::Reinforce(sort, place)),
            None => self.recruit(sort, place),
        }
    }

    /// The best block that fits, in the greatest city that can raise it.
    pub(super) fn recruit(self, sort: Sort, place: Option<AreaId>) -> Result<Act, Illegal> {
        let (board, setup) = (self.board, self.board.setup);
        if let Some(area) = place.filter(|&area| !board.is_base(self.side, area)) {
            return Err(Illegal::NotABase(area));
        }
        let is_ready = |&block: &BlockId| {
            sort.admits(&setup[block], setup[block].steps)
                && board.may_recruit(&setup[block])
                && self.secret.in_pool(setup, block) > 0
        };
        let yard = |block: BlockId| {
            let cities = setup.map.ids().filter(|&area| place.is_none_or(|place| place == area));
            let yards = cities.filter(|&area| board.is_yard(&setup[block], area));
            Some((block, yards.min_by_key(|&area| Reverse(setup.map[area].value()))?))
        };
        let best = setup.blocks(self.side).filter(is_ready).filter_map(yard).min_by_key(|it| {
            let block = &setup[it.0];
            Reverse((block.rating.power, block.steps, setup.map[it.1].value()))
        });
        best.map(|(block, area)| Act::Recruit(block, area))
            .ok_or(Illegal::NothingToBuild(sort, place))
    }

    /// The damaged block that gets the next step: the best fighter, and of those the weakest.
    pub fn neediest(self, sort: Sort, place: Option<AreaId>) -> Option<usize> {
        let pieces = &self.secret.pieces;
        let is_needy = |&index: &usize| {
            let (Piece { steps, area, .. }, block) = (pieces[index], self.block(index));
            steps < block.steps
                && sort.admits(block, steps)
                && place.is_none_or(|place| place == area)
                && self.board.is_yard(block, area)
        };
        let needy = (0..pieces.len()).filter(is_needy);
        needy.min_by_key(|&index| (Reverse(self.block(index).rating.power), pieces[index].steps))
    }
}

impl BoardMut<'_> {
    /// Nothing of this is public, since it would tell that a block was damaged.
    pub(super) fn reinforce(&mut self, side: Side, sort: Sort, place: Option<AreaId>, steps: u8) {
        let mut built = Vec::new();
        for _ in 0..steps {
            let Some(index) = self.side_view(side).neediest(sort, place) else { break };
            self.secret(side).pieces[index].steps += 1;
            built.push(index);
        }
        for (index, added) in super::tally(built) {
            let piece = self.pieces(side)[index];
            let event = || Event::Built { area: piece.area, face: piece.face(), added };
            self.log.confide(side.seat(), event);
        }
    }

    pub(super) fn recruit(&mut self, block: BlockId, area: AreaId) {
        let Block { side, steps, .. } = self.setup[block];
        self.enlist(Face { block, steps: steps.min(self.setup.tables.build_steps) }, area);
        self.log.tell(|| Event::Mustered { side, area, blocks: 1 });
    }

    /// Draws up to `count` fitting blocks from the pool, and places them at full strength.
    pub(super) fn raise(
        &mut self,
        side: Side,
        area: AreaId,
        count: u8,
        fits: impl Fn(&Block) -> bool,
    ) {
        let mut pool = self.pool(side, fits);
        let blocks = count.min(pool.len() as u8);
        for _ in 0..blocks {
            let Some(block) = self.draw(&mut pool) else { break };
            self.enlist(Face { block, steps: self.setup[block].steps }, area);
        }
        if blocks > 0 {
            self.log.tell(|| Event::Mustered { side, area, blocks });
        }
    }

    /// Places the scenario's blocks.
    pub(super) fn muster(&mut self) {
        let setup = self.setup;
        for force in &setup.opening.forces {
            let mut pool = self.pool(force.side, |block| force.admits(block));
            for _ in 0..force.count {
                let Some(block) = self.draw(&mut pool) else { break };
                let face = Face { block, steps: setup[block].steps };
                self.place(force.side, Piece::new(face, force.area));
            }
        }
    }

    fn pool(&self, side: Side, fits: impl Fn(&Block) -> bool) -> Vec<BlockId> {
        let (setup, secret) = (self.setup, self.side_view(side).secret);
        let designs = setup.blocks(side).filter(|&block| fits(&setup[block]));
        designs.flat_map(|block| repeat_n(block, secret.in_pool(setup, block))).collect()
    }

    fn enlist(&mut self, face: Face, area: AreaId) {
        let side = self.setup[face.block].side;
        self.place(side, Piece::new(face, area));
        self.log.confide(side.seat(), || Event::Built { area, face, added: face.steps });
    }
}
