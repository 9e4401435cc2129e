//! Winter: supply, and going into quarters.

use super::routes::{Passage, Reach};
use super::{BoardMut, SideView, tally};
use crate::games::hellenes::{AreaId, Event, Loss, Side, Standing, Turn};

impl SideView<'_> {
    /// The blocks in an area that must leave it for the winter. A city keeps land blocks before
    /// fleets, its own people before others, and the strong before the weak.
    pub fn homeless(self, area: AreaId) -> Vec<usize> {
        let (board, ground) = (self.board, &self.board.position[area]);
        let shelter = if board.shelters(self.side, area) { board.capacity(area) } else { 0 };
        if ground.supplied[self.side] || ground.field[self.side] <= shelter {
            return Vec::new();
        }
        let outside = self.secret.at(area).filter(|(_, piece)| !piece.inside);
        let mut pieces: Vec<usize> = outside.map(|(index, _)| index).collect();
        pieces.sort_by_key(|&index| {
            let block = self.block(index);
            (block.is_fleet(), Some(block.home) != board.setup.map[area].home, self.rank(index))
        });
        pieces.split_off(pieces.len().min(shelter.into()))
    }

    /// Where a homeless block goes, and whether it has to be ferried there.
    fn quarters(self, index: usize) -> Option<(AreaId, bool)> {
        let (board, block, from) = (self.board, self.block(index), self.secret.pieces[index].area);
        let (map, moves) = (&board.setup.map, board.setup.tables.moves);
        let has_room = |&area: &AreaId| {
            board.is_base(self.side, area)
                && board.position[area].blocks(self.side) < board.capacity(area)
                && board.may_halt(block, area)
                && (!block.is_fleet() || map[area].port().is_some())
        };
        let nearest = |reach: &Reach| reach.areas().map(|(area, _)| area).find(has_room);
        let (reach, range) = match block.is_fleet() {
            true => (Reach::new(map, from, u8::MAX, |a, b| board.by_sea(a, b)), moves.fleet),
            false => (Reach::new(map, from, u8::MAX, |a, b| board.overland(a, b)), 2 * moves.foot),
        };
        let named = self.secret.standing.iter().filter_map(|order| match *order {
            Standing::WinterIn(area) => {
                reach.distance(area).filter(|&it| it <= range).and(Some(area))
            }
            _ => None,
        });
        if let Some(area) = named.into_iter().find(has_room).or_else(|| nearest(&reach)) {
            return Some((area, false));
        }
        let ferry = |_, to| {
            if block.is_fleet() || board.is_shut(to) { Passage::Barred } else { Passage::Open }
        };
        Some((nearest(&Reach::new(map, from, u8::MAX, ferry))?, true))
    }
}

impl BoardMut<'_> {
    pub(super) fn supply(&mut self, side: Side, area: AreaId) {
        self.position[area].supplied[side] = true;
        self.log.tell(|| Event::Supplied { side, area });
    }

    /// Spends a Winter turn's spare actions on its sieges, the greatest city first.
    pub(super) fn supply_sieges(&mut self, turn: &mut Turn) {
        let (map, side) = (&self.setup.map, turn.side);
        let is_hungry = |&area: &AreaId| {
            let ground = &self.position[area];
            ground.besieger == Some(side)
                && !ground.supplied[side]
                && !turn.called_off.contains(&area)
        };
        let mut sieges: Vec<AreaId> = map.ids().filter(is_hungry).collect();
        sieges.sort_by_key(|&area| std::cmp::Reverse(map[area].value()));
        sieges.truncate(turn.actions.into());
        let read = |order| match order {
            Standing::SupplySieges(wishes) => Some(wishes),
            _ => None,
        };
        if !sieges.is_empty() && self.obey(side, None, true, read) {
            turn.actions -= sieges.len() as u8;
            sieges.into_iter().for_each(|area| self.supply(side, area));
        }
    }

    /// Blocks leave enemy land first, so that the cities which they besieged can shelter others.
    pub(super) fn go_into_quarters(&mut self) {
        for is_abroad in [true, false] {
            for side in Side::BOTH {
                for area in self.setup.map.ids() {
                    let is_hostile = self.board().holds(side.enemy(), area);
                    if is_hostile == is_abroad {
                        self.send_home(side, area);
                    }
                }
            }
            self.lift_sieges();
        }
        self.lay_sieges();
    }

    /// A block that is ferried loses a step, though never its last.
    fn send_home(&mut self, side: Side, from: AreaId) {
        let (mut destinations, mut ferried) = (Vec::new(), Vec::new());
        for index in self.side_view(side).homeless(from) {
            match self.side_view(side).quarters(index) {
                Some((to, is_ferried)) => {
                    self.shift(side, index, to, false);
                    destinations.push(to);
                    ferried.extend(
                        (is_ferried && self.pieces(side)[index].steps > 1).then_some(index),
                    );
                }
                None => self.secret(side).pieces[index].steps = 0,
            }
        }
        for (to, blocks) in tally(destinations) {
            self.credit(side, Standing::WinterIn(to));
            self.log.tell(|| Event::Wintered { side, from, to, blocks });
        }
        self.wear(side, from, &ferried, Loss::Winter);
    }
}
