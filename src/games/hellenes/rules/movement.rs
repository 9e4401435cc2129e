//! Moves by land and sea: which blocks an order means, and by which way they go.

use std::cmp::Reverse;

use super::routes::Reach;
use super::{Board, BoardMut, Illegal, SideView};
use crate::games::hellenes::{
    AreaId, Arm, Block, Event, Group, GroupMove, Kind, Move, Pick, Piece, Side, Sort, Turn, Way,
};

/// A legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub trek: GroupMove,
    /// Places in the side's pieces.
    pub pieces: Vec<usize>,
    /// Whether fewer blocks go than the order asked for.
    pub is_short: bool,
}

/// The blocks that an order has taken so far, and those that it still could.
struct Party<'a> {
    side_view: SideView<'a>,
    /// Strongest first.
    idle: Vec<usize>,
    taken: Vec<usize>,
    /// What each pick has yet to take.
    picks: Vec<Pick>,
}

impl<'a> SideView<'a> {
    /// Without a starting place, the order means the one from which the most blocks can go.
    pub fn journey(self, order: &Move) -> Result<Journey, Illegal> {
        if let Some(from) = order.from {
            return self.journey_from(from, order);
        }
        let sort = order.group.first_sort();
        let fitting = |area| self.idle(area).filter(|&it| self.is_of(sort, it)).count();
        let starts = self.stations().filter(|&area| area != order.to && fitting(area) > 0);
        let attempts = starts.map(|from| (from, self.journey_from(from, order)));
        let best = attempts.min_by_key(|(from, attempt)| match attempt {
            Ok(Journey { trek, .. }) => (0, Reverse(trek.blocks.into()), trek.through.len()),
            Err(_) => (1, Reverse(fitting(*from)), 0),
        });
        best.map_or(Err(Illegal::NoBlocks(sort, None)), |(_, attempt)| attempt)
    }

    pub fn journey_from(self, from: AreaId, order: &Move) -> Result<Journey, Illegal> {
        let (tables, to) = (&self.board.setup.tables, order.to);
        if from == to {
            return Err(Illegal::AlreadyThere(to));
        } else if self.board.is_shut(to) {
            return Err(Illegal::Shut(to));
        }
        let by_sea = self.goes_by_sea(from, order);
        let mut party = Party::new(self, from, order, by_sea)?;
        if by_sea {
            party.embark(from, to)?
        } else {
            party.fall_in(from)?
        }
        let ranges = party.taken.iter().map(|&it| tables.range(self.block(it).kind));
        let range = if by_sea { tables.moves.fleet } else { ranges.min().unwrap_or(0) };
        let mut through = self.board.route(self.side, from, order, by_sea)?;
        let needs = through.len() as u8;
        if needs > range + u8::from(order.forced) {
            return Err(Illegal::TooFar { from, to, needs, range, by_sea });
        }
        through.pop();
        let (blocks, forced) = (party.taken.len() as u8, needs > range);
        let is_short = matches!(order.group, Group::Picks(_))
            && party.picks.iter().any(|pick| pick.count.is_some_and(|left| left > 0));
        let trek = GroupMove { from, through, to, blocks, by_sea, forced };
        Ok(Journey { trek, pieces: party.taken, is_short })
    }

    /// `move` means a march wherever one could be meant, so that a blocked road never turns it
    /// into a landing.
    fn goes_by_sea(self, from: AreaId, order: &Move) -> bool {
        let Board { setup, .. } = self.board;
        let can_march = |it: usize| !self.block(it).is_fleet() && !self.secret.pieces[it].inside;
        let longest = setup.tables.moves.foot.max(setup.tables.moves.cavalry) + 1;
        let roads = || Reach::new(&setup.map, from, longest, |a, b| self.board.overland(a, b));
        match order.way {
            Way::March => false,
            Way::Sail => true,
            Way::Any => {
                order.group.names_fleets()
                    || !self.idle(from).any(can_march)
                    || roads().distance(order.to).is_none()
            }
        }
    }

    /// The blocks in an area that have not moved this turn.
    pub fn idle(self, area: AreaId) -> impl Iterator<Item = usize> {
        self.secret.at(area).filter(|(_, piece)| piece.trek.is_none()).map(|(index, _)| index)
    }

    /// The design of one of this side's pieces.
    pub fn block(self, index: usize) -> &'a Block {
        &self.board.setup[self.secret.pieces[index].block]
    }

    pub fn is_of(self, sort: Sort, index: usize) -> bool {
        sort.admits(self.block(index), self.secret.pieces[index].steps)
    }

    /// A key that sorts the strongest piece first.
    pub fn rank(self, index: usize) -> impl Ord + use<> {
        let (Piece { block, steps, .. }, rating) =
            (self.secret.pieces[index], self.block(index).rating);
        (Reverse(steps), Reverse(rating.power), rating.agility, block)
    }
}

impl Group {
    fn first_sort(&self) -> Sort {
        match self {
            Self::Picks(picks) => picks.first().map(|pick| pick.sort).unwrap_or_default(),
            Self::AllBut(_) | Self::Except(_) => Sort::default(),
        }
    }

    fn names_fleets(&self) -> bool {
        let is_naval = |pick: &Pick| pick.sort.arm == Arm::Only(Kind::Fleet);
        matches!(self, Self::Picks(picks) if picks.iter().any(is_naval))
    }
}

impl<'a> Party<'a> {
    fn new(
        side_view: SideView<'a>,
        from: AreaId,
        order: &Move,
        by_sea: bool,
    ) -> Result<Self, Illegal> {
        if !by_sea && order.group.names_fleets() {
            return Err(Illegal::FleetsAshore);
        }
        let mut idle: Vec<usize> = side_view.idle(from).collect();
        idle.retain(|&it| by_sea || !side_view.block(it).is_fleet());
        idle.sort_by_key(|&it| side_view.rank(it));
        if let Group::Except(kept) = order.group {
            idle.retain(|&it| !side_view.is_of(kept, it));
        }
        let has = |idle: &[usize], sort: Sort| idle.iter().any(|&it| side_view.is_of(sort, it));
        let mut picks = match &order.group {
            Group::Picks(picks) => picks.clone(),
            Group::AllBut(_) | Group::Except(_) => vec![Pick::default()],
        };
        if !picks.iter().any(|pick| has(&idle, pick.sort)) {
            let sort = order.group.first_sort();
            let arm = if sort.arm == Arm::Any && !by_sea { Arm::Troops } else { sort.arm };
            return Err(Illegal::NoBlocks(Sort { arm, ..sort }, Some(from)));
        }
        if let Group::AllBut(kept) = order.group {
            let going = (idle.len() as u8).checked_sub(kept).filter(|&going| going > 0);
            picks[0].count = Some(going.ok_or(Illegal::NoneLeftToGo(from))?);
        }
        idle.retain(|&it| side_view.board.may_halt(side_view.block(it), order.to));
        if !picks.iter().any(|pick| has(&idle, pick.sort)) {
            return Err(Illegal::Truce(order.to));
        }
        // A pick with no number means all, and so at least one.
        for pick in picks.iter_mut().filter(|pick| !has(&idle, pick.sort)) {
            pick.count = pick.count.or(Some(1));
        }
        Ok(Self { side_view, idle, taken: Vec::new(), picks })
    }

    /// Lets each pick take the blocks that it admits and that `joins` accepts.
    fn take(&mut self, mut joins: impl FnMut(usize) -> bool) {
        for pick in &mut self.picks {
            let last = self.idle.len().saturating_sub(1);
            let order = (0..self.idle.len()).map(|it| if pick.weakest { last - it } else { it });
            for index in order.map(|place| self.idle[place]) {
                let is_wanted = pick.count != Some(0) && self.side_view.is_of(pick.sort, index);
                if is_wanted && !self.taken.contains(&index) && joins(index) {
                    self.taken.push(index);
                    pick.count = pick.count.map(|left| left - 1);
                }
            }
        }
    }

    fn fall_in(&mut self, from: AreaId) -> Result<(), Illegal> {
        let pieces = &self.side_view.secret.pieces;
        self.take(|index| !pieces[index].inside);
        if self.taken.is_empty() { Err(Illegal::Besieged(from)) } else { Ok(()) }
    }

    /// Takes the fleets, and gives each passenger the smallest that has more steps than it. An
    /// order that names only passengers takes the fleets that they need.
    fn embark(&mut self, from: AreaId, to: AreaId) -> Result<(), Illegal> {
        let side_view = self.side_view;
        let is_fleet = |index: usize| side_view.block(index).is_fleet();
        let is_landward = |pick: &Pick| !matches!(pick.sort.arm, Arm::Any | Arm::Only(Kind::Fleet));
        let names_troops = self.picks.iter().any(is_landward);
        let is_ferry = self.picks.iter().all(is_landward);
        self.take(is_fleet);
        let fleets = self.taken.len();
        if side_view.board.setup.map[to].is_sea {
            if names_troops {
                return Err(Illegal::TroopsAtSea);
            }
        } else {
            let mut empty = if is_ferry { &self.idle } else { &self.taken }.clone();
            empty.retain(|&index| is_fleet(index));
            let mut laden = Vec::new();
            self.take(|index| {
                let berth = side_view.berth(&mut empty, index);
                laden.extend(berth);
                berth.is_some()
            });
            if names_troops && self.taken.len() == fleets {
                return Err(Illegal::NoTransport(from));
            }
            self.taken.extend(laden.into_iter().filter(|_| is_ferry));
        }
        match self.taken.is_empty() {
            true => Err(Illegal::NoBlocks(Kind::Fleet.into(), Some(from))),
            false => Ok(()),
        }
    }
}

impl SideView<'_> {
    /// Takes from `fleets` the smallest that can carry a land block.
    pub(super) fn berth(self, fleets: &mut Vec<usize>, passenger: usize) -> Option<usize> {
        let steps = |index: usize| self.secret.pieces[index].steps;
        let is_ample = |&place: &usize| steps(fleets[place]) > steps(passenger);
        let ample =
            (0..fleets.len()).filter(is_ample).filter(|_| !self.block(passenger).is_fleet());
        let place = ample.min_by_key(|&place| steps(fleets[place]))?;
        Some(fleets.remove(place))
    }
}

impl Board<'_> {
    /// The areas that a group would enter, however many.
    fn route(
        self,
        side: Side,
        from: AreaId,
        order: &Move,
        by_sea: bool,
    ) -> Result<Vec<AreaId>, Illegal> {
        let reach = |from| match by_sea {
            true => self.voyages(side, from, FURTHEST),
            false => self.marches(side, from, FURTHEST),
        };
        let leg = |reach: &Reach, from, to| {
            reach.path(to).ok_or_else(|| self.obstacle(side, from, to, by_sea))
        };
        let outward = reach(from);
        match order.via.filter(|via| ![from, order.to].contains(via)) {
            None => leg(&outward, from, order.to),
            Some(via) => match leg(&outward, from, via)? {
                _ if !outward.is_open(via) => Err(Illegal::BadWaypoint(via)),
                first => Ok([first, leg(&reach(via), via, order.to)?].concat()),
            },
        }
    }

    /// Why there is no way.
    fn obstacle(self, side: Side, from: AreaId, to: AreaId, by_sea: bool) -> Illegal {
        let step = |a, b| if by_sea { self.by_sea(a, b) } else { self.overland(a, b) };
        let path = Reach::new(&self.setup.map, from, FURTHEST, step).path(to).unwrap_or_default();
        let obstacle = path.into_iter().find_map(|area| match self.has_truce(area) {
            true => (!by_sea).then_some(Illegal::Truce(to)),
            false => (!self.is_free(side, area)).then_some(Illegal::Stopped(area)),
        });
        obstacle.unwrap_or(Illegal::NoRoute { from, to, by_sea })
    }
}

/// No route is sought beyond this, which is more than any range.
const FURTHEST: u8 = 16;

impl BoardMut<'_> {
    pub(super) fn travel(&mut self, turn: &mut Turn, Journey { trek, pieces, .. }: Journey) {
        let side = turn.side;
        self.log.tell(|| Event::Moved { side, trek: trek.clone() });
        let (board, to) = (self.board(), trek.to);
        let slips_in = trek.by_sea
            && board.holds(side, to)
            && !board.is_free(side, to)
            && !board.is_cut_off(side.enemy(), to)
            && trek.blocks <= board.room(to);
        self.set_out(turn, trek, &pieces, slips_in);
    }

    pub(super) fn set_out(
        &mut self,
        turn: &mut Turn,
        trek: GroupMove,
        pieces: &[usize],
        inside: bool,
    ) {
        for &index in pieces {
            self.shift(turn.side, index, trek.to, inside);
            self.secret(turn.side).pieces[index].trek = Some(turn.treks.len() as u8);
        }
        turn.treks.push(trek);
    }
}
