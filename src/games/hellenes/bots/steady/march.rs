//! The best move: which blocks, toward what, and by which stage.

use std::cmp::Reverse;

use super::RatedAction;
use super::strength::{Percent, Strength};
use super::survey::Survey;
use super::weights::{STEP, Worth};
use crate::engine::percent_of;
use crate::games::hellenes::rules::Reach;
use crate::games::hellenes::{Action, AreaId, Arm, Group, Kind, Move, Pick, Sort, Way};

/// What is left of a gain for each turn on the way.
const PATIENCE: Percent = 60;
/// What it costs to use a block, so that no more are sent than are needed.
const FATIGUE: Worth = 4;
/// The most turns that it looks ahead.
const HORIZON: u8 = 4;
/// How many of a party's best goals are tried against the rules.
const TRIES: usize = 3;

/// Blocks that one order could move together.
struct Party {
    from: AreaId,
    way: Way,
    group: Group,
    pieces: Vec<usize>,
    host: Strength,
    range: u8,
}

impl Survey<'_> {
    /// The best move of each party that could leave an area.
    pub fn moves(&self, from: AreaId) -> Vec<RatedAction> {
        let (board, side) = (self.side_view.board, self.side_view.side);
        let (own, moves) = (self[from].own, board.setup.tables.moves);
        let mut schemes = Vec::new();
        if own.troops() > 0 {
            let reach = board.marches(side, from, HORIZON * moves.foot);
            let parties = self.parties(from, Way::March, &reach);
            schemes.extend(parties.iter().filter_map(|party| self.best_move(party, &reach)));
        }
        if own.fleets > 0 {
            let reach = board.voyages(side, from, 2 * moves.fleet);
            let parties = self.parties(from, Way::Sail, &reach);
            schemes.extend(parties.iter().filter_map(|party| self.best_move(party, &reach)));
        }
        schemes
    }

    fn parties(&self, from: AreaId, way: Way, reach: &Reach) -> Vec<Party> {
        let (side_view, setup) = (self.side_view, self.side_view.board.setup);
        let mut parties: Vec<Party> = Vec::new();
        for group in groups(way) {
            let order = |to| Move { way, group: group.clone(), ..Move::all(from, to) };
            let is_open = |&to: &AreaId| {
                !setup.map[to].is_sea
                    && side_view
                        .idle(from)
                        .any(|it| side_view.board.may_halt(side_view.block(it), to))
            };
            let trial = reach.areas().map(|(to, _)| to).find(is_open);
            let Some(Ok(journey)) = trial.map(|to| side_view.journey_from(from, &order(to))) else {
                continue;
            };
            let mut pieces = journey.pieces;
            pieces.sort_unstable();
            if !journey.is_short && parties.iter().all(|party| party.pieces != pieces) {
                let host = |&it: &usize| {
                    Strength::of(setup, side_view.block(it), side_view.secret.pieces[it].steps)
                };
                let ranges = pieces.iter().map(|&it| setup.tables.range(side_view.block(it).kind));
                let range = if way == Way::Sail { ranges.max() } else { ranges.min() }.unwrap_or(1);
                parties.push(Party {
                    from,
                    way,
                    group,
                    host: pieces.iter().map(host).sum(),
                    pieces,
                    range,
                });
            }
        }
        parties
    }

    fn best_move(&self, party: &Party, reach: &Reach) -> Option<RatedAction> {
        let map = &self.side_view.board.setup.map;
        let loss = self.departure(party.from, party.host) + self.mending(party, party.from);
        let cost = loss + FATIGUE * party.host.blocks;
        let goals = reach.areas().filter(|&(to, _)| !map[to].is_sea || party.host.troops() == 0);
        let gains = goals.map(|(to, distance)| (self.gain(party, to, distance), to, distance));
        let mut gains: Vec<_> = gains.filter(|&(gain, ..)| gain > cost.max(0)).collect();
        gains.sort_by_key(|&(gain, ..)| Reverse(gain));
        let schemes = gains.into_iter().take(TRIES).filter_map(|(gain, goal, distance)| {
            let (to, gain) = match distance <= party.range {
                true => (goal, gain),
                false => self.stage(party, reach, goal).map(|(to, more)| (to, gain + more))?,
            };
            let order =
                Move { way: party.way, group: party.group.clone(), ..Move::all(party.from, to) };
            let journey = self.side_view.journey_from(party.from, &order).ok()?;
            let scheme = RatedAction { action: Action::Move(order), worth: gain - cost };
            (journey.pieces.len() == party.pieces.len()).then_some(scheme)
        });
        schemes.max_by_key(|scheme| scheme.worth)
    }

    fn gain(&self, party: &Party, to: AreaId, distance: u8) -> Worth {
        let delay = i32::from((distance - 1) / party.range);
        if !party
            .pieces
            .iter()
            .all(|&it| self.side_view.board.may_halt(self.side_view.block(it), to))
        {
            return 0;
        }
        // What cannot be reached in time this year can be next year, after a winter's wait.
        let is_late = delay > 0 && delay >= self.turns() && self.years() > 1;
        let (waiting, delay) = if is_late { (delay + 1, self.turns() - 2) } else { (delay, delay) };
        let gain = self.arrival(to, party.host, party.way == Way::Sail, delay);
        (0..waiting).fold(gain + self.mending(party, to), |gain, _| percent_of(gain, PATIENCE))
    }

    /// Where to halt on the way to a distant goal, and what halting there is worth.
    fn stage(&self, party: &Party, reach: &Reach, goal: AreaId) -> Option<(AreaId, Worth)> {
        let (board, side) = (self.side_view.board, self.side_view.side);
        let worth = |to| (to, self.gain(party, to, 1));
        if party.way == Way::March {
            let to = *reach.path(goal)?.get(usize::from(party.range) - 1)?;
            return (self.turns() > 0 || board.is_base(side, to)).then(|| worth(to));
        }
        let onward = board.voyages(side, goal, party.range);
        let is_port_of_call = |&(to, distance): &(AreaId, u8)| {
            distance <= party.range
                && board.is_base(side, to)
                && party.pieces.iter().all(|&it| board.may_halt(self.side_view.block(it), to))
                && onward.distance(to).is_some()
        };
        reach.areas().filter(is_port_of_call).map(|(to, _)| worth(to)).max_by_key(|it| it.1)
    }

    /// The worth of being where the party's lost steps can be made good.
    fn mending(&self, party: &Party, area: AreaId) -> Worth {
        let side_view = self.side_view;
        let lost = |&it: &usize| match side_view
            .block(it)
            .steps
            .saturating_sub(side_view.secret.pieces[it].steps)
        {
            lost @ 1.. if side_view.board.is_yard(side_view.block(it), area) => i32::from(lost),
            _ => 0,
        };
        party.pieces.iter().map(lost).sum::<i32>() * STEP * 3 / 4
    }
}

/// The ways of dividing a stack that it considers.
fn groups(way: Way) -> Vec<Group> {
    let some = |count, arm| {
        let sort = Sort { arm, ..Sort::default() };
        Group::Picks(vec![Pick { count, weakest: count == Some(1), sort }])
    };
    let troops = [1, 2, 3].map(|count| some(Some(count), Arm::Troops));
    let fleets = [Some(1), Some(2), None].map(|count| some(count, Arm::Only(Kind::Fleet)));
    let fleets = fleets.into_iter().filter(|_| way == Way::Sail);
    [Group::AllBut(0), Group::AllBut(1)].into_iter().chain(troops).chain(fleets).collect()
}
