//! What stands in each area, and what the enemy could bring there, judged from counts alone.

use std::ops::Index;

use super::strength::Strength;
use super::weights::{POINT, SideWeights, Worth};
use crate::engine::percent_of;
use crate::games::hellenes::rules::{Board, SideView};
use crate::games::hellenes::{AreaId, Era, Season};

/// It is indexed by [`AreaId`].
pub struct Survey<'a> {
    pub side_view: SideView<'a>,
    sites: Vec<Site>,
    /// An average enemy land block.
    pub soldier: Strength,
}

#[derive(Clone, Copy, Default)]
pub struct Site {
    /// This side's blocks, within the walls or not.
    pub own: Strength,
    /// The enemy's in the field.
    pub foe: Strength,
    /// The enemy's within the walls.
    pub garrison: Strength,
    /// All the enemy armies that could come in one move, or the largest landing.
    pub threat: Strength,
}

impl<'a> Survey<'a> {
    pub fn new(side_view: SideView<'a>) -> Self {
        let (Board { setup, position }, enemy) = (side_view.board, side_view.side.enemy());
        let [soldier, ship] =
            [false, true].map(|is_fleet| Strength::typical(setup, enemy, is_fleet));
        let mut survey =
            Self { side_view, sites: vec![Site::default(); setup.map.ids().len()], soldier };
        for piece in &side_view.secret.pieces {
            let site = &mut survey.sites[piece.area.index()];
            site.own = site.own + Strength::of(setup, &setup[piece.block], piece.steps);
        }
        for area in setup.map.ids().filter(|&area| position[area].blocks(enemy) > 0) {
            let guess = |blocks: u8| {
                let fleets = match &setup.map[area] {
                    sea if sea.is_sea => blocks.into(),
                    land if land.port().is_none() && position[area].holder == Some(enemy) => 0,
                    land if land.seas.is_empty() => 0,
                    _ => {
                        percent_of(2 * i32::from(blocks) + 1, SideWeights::of(enemy).seafaring) / 2
                    }
                };
                (soldier.times(i32::from(blocks) - fleets), ship.times(fleets))
            };
            let (field, all) = (position[area].field[enemy], position[area].blocks(enemy));
            let ((troops, fleets), (within, moored)) = (guess(field), guess(all - field));
            let site = &mut survey.sites[area.index()];
            (site.foe, site.garrison) = (troops + fleets, within + moored);
            survey.project(area, troops, fleets + moored);
        }
        survey
    }

    /// Notes the threat of one enemy stack to every area that it can reach.
    fn project(&mut self, from: AreaId, troops: Strength, fleets: Strength) {
        let (board, enemy) = (self.side_view.board, self.side_view.side.enemy());
        let (map, moves) = (&board.setup.map, board.setup.tables.moves);
        let landing = fleets + self.soldier.times(troops.blocks.min(fleets.blocks * 2 / 3));
        let (roads, lanes) = (
            board.marches(enemy, from, if troops.blocks > 0 { moves.foot } else { 0 }),
            board.voyages(enemy, from, if fleets.blocks > 0 { moves.fleet } else { 0 }),
        );
        let by_land = roads.areas().map(|(area, _)| (area, troops));
        let by_sea =
            lanes.areas().map(|(it, _)| (it, if map[it].is_sea { fleets } else { landing }));
        for (area, host) in by_land.chain(by_sea).filter(|&(area, _)| !board.has_truce(area)) {
            let threat = &mut self.sites[area.index()].threat;
            if host.fleets == 0 && threat.fleets == 0 {
                *threat = *threat + host;
            } else if host.blocks + host.troops() > threat.blocks + threat.troops() {
                *threat = host;
            }
        }
    }

    /// The years that are left, this one included.
    pub fn years(&self) -> i32 {
        let Board { setup, position } = self.side_view.board;
        i32::from(position.year) - i32::from(setup.last_year) + 1
    }

    /// The turns after this one in which blocks may move, pillage and assault before a winter.
    pub fn turns(&self) -> i32 {
        let campaign = Season::Fall as i32;
        match self.side_view.board.position.season {
            Season::Winter if self.years() > 1 => campaign,
            season => (campaign - season as i32).max(0),
        }
    }

    /// What holding a city is worth: the tribute that it pays for as long as one may hope to, and
    /// the blocks that a great city raises and shelters.
    pub fn city(&self, area: AreaId) -> Worth {
        let Board { setup, position } = self.side_view.board;
        let pays = setup.allegiance(area).map_or(0, |_| i32::from(setup.tribute_rate));
        let yearly = if position.era == Era::Resumed { POINT / 2 } else { POINT };
        let (value, new_years) = (i32::from(setup.map[area].value()), self.years() - 1);
        value * (pays * yearly * new_years.min(2) + 8 * value * new_years.min(1))
    }
}

impl Index<AreaId> for Survey<'_> {
    type Output = Site;

    fn index(&self, area: AreaId) -> &Site {
        &self.sites[area.index()]
    }
}
