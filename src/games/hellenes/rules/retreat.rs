//! Where the losers of a battle go.

use super::melee::Melee;
use super::{BoardMut, SideView, tally};
use crate::games::hellenes::{AreaId, Event, GroupMove, Loss, Side, Standing, Turn};

/// A way out for each of a side's blocks. The battle's own area stands for its city.
pub struct Flight {
    side: Side,
    area: AreaId,
    refuges: Vec<(usize, Option<AreaId>)>,
}

impl Flight {
    pub fn saves_all(&self) -> bool {
        self.refuges.iter().all(|(_, refuge)| refuge.is_some())
    }
}

/// One side's search for ways out of one area.
struct Search<'a> {
    side_view: SideView<'a>,
    turn: &'a Turn,
    area: AreaId,
    /// The places left in a friendly city.
    room: u8,
}

impl BoardMut<'_> {
    pub(super) fn flight(&self, turn: &Turn, melee: &Melee, side: Side) -> Flight {
        let (side_view, area) = (self.side_view(side), melee.area);
        let room = if side_view.board.holds(side, area) { side_view.board.room(area) } else { 0 };
        let mut search = Search { side_view, turn, area, room };
        let mut pieces: Vec<usize> =
            melee.living(side).filter_map(|it| Some(it.piece?.0)).collect();
        pieces.sort_by_key(|&index| side_view.rank(index));
        let mut refuges: Vec<_> = pieces.into_iter().map(|it| (it, search.refuge(it))).collect();
        search.rescue(&mut refuges);
        Flight { side, area, refuges }
    }

    /// Blocks with no way out are left with no steps, to be swept up.
    pub(super) fn flee(&mut self, Flight { side, area, refuges }: Flight) {
        for &(index, refuge) in &refuges {
            match refuge {
                Some(to) => self.shift(side, index, to, to == area),
                None => self.secret(side).pieces[index].steps = 0,
            }
        }
        for (refuge, blocks) in tally(refuges.into_iter().map(|(_, refuge)| refuge).collect()) {
            if let Some(to) = refuge {
                self.credit(side, Standing::RetreatTo(to));
            }
            self.log.tell(|| match refuge {
                Some(to) => Event::Retreated { side, from: area, to, blocks },
                None => Event::Lost { side, area, blocks, cause: Loss::NoRetreat },
            });
        }
    }
}

impl Search<'_> {
    /// A place that the standing orders name, the way it came, the city, or any neighbour. A land
    /// block that came by sea would sooner leave so, and waits for [`Self::rescue`].
    fn refuge(&mut self, index: usize) -> Option<AreaId> {
        let (side_view, area) = (self.side_view, self.area);
        if side_view.secret.pieces[index].inside {
            return Some(area);
        }
        let trek = self.trek(index);
        let is_seaborne =
            trek.is_some_and(|trek| trek.by_sea) && !side_view.block(index).is_fleet();
        let named = side_view.secret.standing.iter().filter_map(|order| match *order {
            Standing::RetreatTo(area) => Some(area),
            _ => None,
        });
        let mut wishes = named.chain(trek.map(GroupMove::doorstep)).chain([area]);
        let refuge =
            wishes.find(|&to| if to == area { self.room > 0 } else { self.is_exit(index, to) });
        self.room -= u8::from(refuge == Some(area));
        refuge.or_else(|| if is_seaborne { None } else { self.neighbour(index) })
    }

    fn trek(&self, index: usize) -> Option<&GroupMove> {
        self.turn.treks.get(usize::from(self.side_view.secret.pieces[index].trek?))
    }

    /// Friendly ground first.
    fn neighbour(&self, index: usize) -> Option<AreaId> {
        let SideView { board, side, .. } = self.side_view;
        let exits = board.setup.map[self.area].neighbours().filter(|&to| self.is_exit(index, to));
        exits.min_by_key(|&to| (!board.holds(side, to), board.holds(side.enemy(), to)))
    }

    /// Land blocks go by land, and fleets to a sea or a friendly port. No enemy may be in the
    /// field there, and a defender cannot leave by a way that the attackers came.
    fn is_exit(&self, index: usize, to: AreaId) -> bool {
        let (SideView { board, side, .. }, block) = (self.side_view, self.side_view.block(index));
        let map = &board.setup.map;
        let suits = match map[to].is_sea {
            true => block.is_fleet(),
            false if block.is_fleet() => map[to].port() == Some(self.area) && board.holds(side, to),
            false => true,
        };
        let is_way_in = |trek: &GroupMove| trek.to == self.area && trek.doorstep() == to;
        suits
            && map.touches(self.area, to)
            && board.is_free(side, to)
            && !board.is_shut(to)
            && board.may_halt(block, to)
            && (side == self.turn.side || !self.turn.treks.iter().any(is_way_in))
    }

    /// Fleets that put to sea carry stranded land blocks to a friendly port within a move: the one
    /// that they left, or else the nearest. Those left on the shore go inland if they can.
    fn rescue(&self, refuges: &mut [(usize, Option<AreaId>)]) {
        let SideView { board, side, .. } = self.side_view;
        let map = &board.setup.map;
        let puts_to_sea = |&(index, to): &(usize, Option<AreaId>)| map[to?].is_sea.then_some(index);
        let mut fleets: Vec<usize> = refuges.iter().filter_map(puts_to_sea).collect();
        for place in 0..refuges.len() {
            let (index, None) = refuges[place] else { continue };
            let is_haven = |&port: &AreaId| {
                board.is_base(side, port)
                    && map[port].port().is_some()
                    && board.may_halt(self.side_view.block(index), port)
            };
            let voyages = board.voyages(side, self.area, board.setup.tables.moves.fleet);
            let origin = self.trek(index).map(|trek| trek.from);
            let havens = voyages.areas().map(|(area, _)| area).filter(is_haven);
            let haven = havens.min_by_key(|&port| Some(port) != origin);
            match haven.and_then(|_| self.side_view.berth(&mut fleets, index)) {
                Some(fleet) => (refuges.iter_mut())
                    .filter(|(it, _)| [index, fleet].contains(it))
                    .for_each(|(_, refuge)| *refuge = haven),
                None => refuges[place].1 = self.neighbour(index),
            }
        }
    }
}
