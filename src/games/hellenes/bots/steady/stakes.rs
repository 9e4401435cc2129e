//! What it is worth to have a host in an area: battles, pillage, sieges, blockade and defence.

use super::strength::{Percent, Strength};
use super::survey::{Site, Survey};
use super::weights::{POINT, STEP, SideWeights, Worth, rolls};
use crate::engine::percent_of;
use crate::games::hellenes::rules::Board;
use crate::games::hellenes::{AreaId, Side, Theatre};

const TRIUMPH: Worth = 2 * POINT;
/// The least chance at which an assault is worth its losses.
pub const BOLD: Percent = 30;

impl Survey<'_> {
    /// What a `party` adds by coming to an area, after `delay` turns on the way.
    pub fn arrival(&self, area: AreaId, party: Strength, by_sea: bool, delay: i32) -> Worth {
        let (Site { own, foe, .. }, board) = (self[area], self.side_view.board);
        let (host, turns) = (own + party, self.turns() - delay);
        let slips_in = by_sea
            && !board.is_cut_off(self.side_view.side.enemy(), area)
            && party.blocks <= board.room(area).into();
        let relieves = board.holds(self.side_view.side, area) && foe.blocks > 0 && !slips_in;
        let after = match relieves {
            true => self.relief(area, host),
            false => self.holding(area, host, turns),
        };
        after - self.holding(area, own, turns)
    }

    /// What an area loses when a `party` leaves it.
    pub fn departure(&self, area: AreaId, party: Strength) -> Worth {
        let own = self[area].own;
        self.holding(area, own, self.turns()) - self.holding(area, own - party, self.turns())
    }

    /// The worth of an area with `host` in it and so many `turns` to come.
    pub fn holding(&self, area: AreaId, host: Strength, turns: i32) -> Worth {
        let (board, side) = (self.side_view.board, self.side_view.side);
        let prospects = if board.holds(side, area) && board.has_city(area) {
            self.defence(area, host)
        } else if host.blocks == 0 || board.has_truce(area) {
            0
        } else {
            self.campaign(area, host, turns)
        };
        prospects + self.expedition(area, host)
    }

    fn campaign(&self, area: AreaId, host: Strength, turns: i32) -> Worth {
        let (Site { foe, garrison, threat, .. }, board) = (self[area], self.side_view.board);
        let at_sea = board.setup.map[area].is_sea;
        let prize = |inside| match at_sea {
            true => self.blockade(area) + self.patrol(area, turns),
            false => self.pillage(area, host, turns) + self.siege(area, host, inside, turns),
        };
        let chance = host.beats(foe, at_sea);
        let has_walls =
            board.holds(self.side_view.side.enemy(), area) && foe.blocks <= board.room(area).into();
        let gain = if foe.blocks == 0 || has_walls && host.blocks > foe.blocks && chance > 50 {
            prize(garrison + foe)
        } else {
            battle(host, foe, chance) + percent_of(prize(garrison), chance * 3 / 4)
        };
        let defeat = threat.beats(host, at_sea);
        let attack = if defeat > 50 { likelihood(threat) } else { 0 };
        gain - percent_of(percent_of(gain.max(0) + loss(host), defeat), attack)
    }

    /// The action that it will take is set against it.
    fn pillage(&self, area: AreaId, host: Strength, turns: i32) -> Worth {
        let board @ Board { setup, position } = self.side_view.board;
        let is_ripe = board.holds(self.side_view.side.enemy(), area)
            && !position[area].pillaged
            && host.blocks >= setup.tables.pillagers.into()
            && turns > 0;
        if is_ripe { POINT * i32::from(board.plunder(area)) - 25 } else { 0 }
    }

    fn siege(&self, area: AreaId, host: Strength, inside: Strength, turns: i32) -> Worth {
        let (board, side) = (self.side_view.board, self.side_view.side);
        if !board.has_city(area) {
            return 0;
        }
        let is_laid = board.position[area].besieger == Some(side);
        let attempts = (turns + i32::from(is_laid)).clamp(0, 2);
        let storm = Some(host.storms(inside, board.setup.tables.assault_rounds));
        let storm = ever(storm.filter(|&chance| chance >= BOLD).unwrap_or(0), attempts);
        let hunger = match board.is_cut_off(side, area) {
            true => self.hunger(area, inside, attempts),
            // A fleet can be sent to close the port.
            false if host.fleets > 0 && !is_laid => self.hunger(area, inside, attempts) / 2,
            false => 0,
        };
        let by_storm = percent_of(self.city(area) + TRIUMPH + STEP * inside.blocks, storm);
        let worth = by_storm + percent_of(percent_of(self.city(area) + POINT, hunger), 100 - storm);
        percent_of(worth, if is_laid { 100 } else { 80 })
    }

    /// The chance that a city which is cut off falls within so many turns and a winter.
    fn hunger(&self, area: AreaId, inside: Strength, turns: i32) -> Percent {
        let Board { setup, .. } = self.side_view.board;
        let yields = rolls((setup.map[area].value() + setup.tables.capitulation).into());
        let starves = 100 - rolls(i32::from(setup.tables.attrition) + 1);
        ever(yields + percent_of(starves, 100 - yields), turns + 1) / (1 + 3 * inside.blocks)
    }

    /// What closing a sea adds to this side's sieges of its ports.
    fn blockade(&self, sea: AreaId) -> Worth {
        let (Board { setup, position }, side) = (self.side_view.board, self.side_view.side);
        let is_invested = |&&port: &&AreaId| {
            setup.map[port].port() == Some(sea)
                && position[port].holder != Some(side)
                && position[port].field[side] > 0
        };
        let gain = |&port: &AreaId| {
            let Site { own, foe, garrison, .. } = self[port];
            let storm = own.storms(foe + garrison, setup.tables.assault_rounds);
            let hunger = self.hunger(port, foe + garrison, self.turns().min(2));
            percent_of(percent_of(self.city(port) + POINT, hunger), 100 - storm)
        };
        setup.map[sea].provinces.iter().filter(is_invested).map(gain).sum()
    }

    /// Fleets on a sea stop whatever would sail from its ports.
    fn patrol(&self, sea: AreaId, turns: i32) -> Worth {
        let map = &self.side_view.board.setup.map;
        let ports = map[sea].provinces.iter().filter(|&&it| map[it].port() == Some(sea));
        let shut_in = ports.map(|&it| self[it].foe).filter(|foe| foe.fleets > 0);
        let blocks: i32 = shut_in.map(|foe| foe.blocks).sum();
        SideWeights::of(self.side_view.side).patrol * blocks.min(6) * turns.clamp(0, 3) / 3
    }

    /// A friendly city: less what may be lost there, and more for a force that is ready to strike.
    fn defence(&self, area: AreaId, host: Strength) -> Worth {
        let (Site { foe, threat, .. }, board) = (self[area], self.side_view.board);
        let rounds = board.setup.tables.assault_rounds;
        let fall = |enemy: Strength| ever(enemy.storms(host, rounds), 2);
        let danger = match (foe.blocks, threat.blocks) {
            (0, 0) => 0,
            (0, _) => percent_of(fall(threat), likelihood(threat) * 2 / 3),
            _ if board.is_cut_off(self.side_view.side.enemy(), area) => {
                fall(foe).max(self.hunger(area, host, 2))
            }
            _ => fall(foe),
        };
        let may_revolt = self.side_view.side == Side::Athens
            && board.setup.map[area].region.is_some()
            && host.blocks == 0
            && !board.has_truce(area);
        let unrest = if may_revolt { self.city(area) / 8 } else { 0 };
        let readiness = 2 * host.troops().min(5).pow(2) + 8 * host.troops().min(host.fleets).min(4);
        readiness - unrest - percent_of(self.city(area) + TRIUMPH + STEP * host.blocks, danger)
    }

    /// A battle with the besiegers of a friendly city.
    pub fn relief(&self, area: AreaId, host: Strength) -> Worth {
        let Site { own, foe, .. } = self[area];
        let chance = host.beats(foe, false);
        battle(host, foe, chance) + percent_of(self.holding(area, own, 0).min(0), 100 - chance)
    }

    /// Blocks in Sicily count toward the end of the public works.
    fn expedition(&self, area: AreaId, host: Strength) -> Worth {
        let board = self.side_view.board;
        let province = &board.setup.map[area];
        let counts = self.side_view.side == Side::Athens
            && board.has_public_works()
            && province.theatre == Theatre::Sicily
            && !province.is_sea;
        if counts { 40 * host.blocks.min(board.setup.tables.expedition.into()) } else { 0 }
    }
}

/// How likely the enemy is to carry out a threat. Fleets have many more to choose from.
fn likelihood(threat: Strength) -> Percent {
    match (threat.fleets, threat.troops()) {
        (0, _) => 65,
        (_, 0) => 40,
        _ => 20,
    }
}

fn battle(host: Strength, foe: Strength, chance: Percent) -> Worth {
    percent_of(loss(foe), chance) - percent_of(loss(host), 100 - chance) - STEP
}

/// What a defeat costs in prestige and steps.
fn loss(host: Strength) -> Worth {
    TRIUMPH * 3 / 4 + STEP * host.blocks
}

/// The chance of at least one success in so many attempts.
fn ever(chance: Percent, attempts: i32) -> Percent {
    100 - (0..attempts).fold(100, |failure, _| percent_of(failure, 100 - chance))
}
