//! Ways across the map. They depend only on what anyone can see.

use super::Board;
use crate::games::hellenes::{AreaId, Map, Side};

/// What an area does to a group that comes to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    Open,
    Stops,
    Barred,
}

/// The areas that can be reached from one, nearest first, beginning with itself.
pub struct Reach(Vec<Stage>);

#[derive(Clone, Copy)]
struct Stage {
    area: AreaId,
    distance: u8,
    /// The place in the list of the area before.
    after: usize,
    is_open: bool,
}

impl Reach {
    /// `passage` judges each step from one area to the next.
    pub fn new(
        map: &Map,
        from: AreaId,
        range: u8,
        passage: impl Fn(AreaId, AreaId) -> Passage,
    ) -> Self {
        let mut stages = Vec::with_capacity(map.ids().len());
        stages.push(Stage { area: from, distance: 0, after: 0, is_open: true });
        // A map has at most 128 areas.
        let mut seen = 1_u128 << from.index();
        let mut after = 0;
        while let Some(&stage) = stages.get(after).filter(|stage| stage.distance < range) {
            for area in map[stage.area].neighbours().filter(|_| stage.is_open) {
                let bit = 1 << area.index();
                let way = if seen & bit == 0 { passage(stage.area, area) } else { Passage::Barred };
                if way != Passage::Barred {
                    seen |= bit;
                    let (distance, is_open) = (stage.distance + 1, way == Passage::Open);
                    stages.push(Stage { area, distance, after, is_open });
                }
            }
            after += 1;
        }
        Self(stages)
    }

    /// Every area but the first, with its distance.
    pub fn areas(&self) -> impl Iterator<Item = (AreaId, u8)> + Clone {
        self.0.iter().skip(1).map(|stage| (stage.area, stage.distance))
    }

    pub fn distance(&self, to: AreaId) -> Option<u8> {
        self.stage(to).map(|stage| stage.distance)
    }

    /// Whether a group may go on from there.
    pub fn is_open(&self, area: AreaId) -> bool {
        self.stage(area).is_some_and(|stage| stage.is_open)
    }

    /// The areas entered on a shortest way, `to` last.
    pub fn path(&self, to: AreaId) -> Option<Vec<AreaId>> {
        let back = std::iter::successors(Some(self.stage(to)?), |stage| self.0.get(stage.after));
        let entered = back.take_while(|stage| stage.distance > 0);
        let mut path: Vec<AreaId> = entered.map(|stage| stage.area).collect();
        path.reverse();
        Some(path)
    }

    fn stage(&self, area: AreaId) -> Option<&Stage> {
        self.0.iter().find(|stage| stage.area == area)
    }
}

impl Board<'_> {
    /// Where a side may march. Enemy blocks in the field stop it, and the truce keeps it at home.
    pub fn marches(self, side: Side, from: AreaId, range: u8) -> Reach {
        let map = &self.setup.map;
        let is_home = |area: AreaId| {
            map[area].home == map[from].home && self.holds(side, area) && self.is_free(side, area)
        };
        Reach::new(map, from, range, |last, area| match self.overland(last, area) {
            Passage::Open if self.has_truce(area) && !is_home(area) => Passage::Barred,
            Passage::Open if !self.is_free(side, area) => Passage::Stops,
            passage => passage,
        })
    }

    /// Where a side may sail. Enemy fleets stop it, except on the open sea of the Peace, and the
    /// besieged can leave only by their port.
    pub fn voyages(self, side: Side, from: AreaId, range: u8) -> Reach {
        let map = &self.setup.map;
        let is_besieged = self.holds(side, from) && self.position[from].inside > 0;
        Reach::new(map, from, range, |last, area| match self.by_sea(last, area) {
            _ if last == from && is_besieged && map[from].port() != Some(area) => Passage::Barred,
            Passage::Open if !self.is_free(side, area) && !self.has_truce(area) => Passage::Stops,
            passage => passage,
        })
    }

    /// A step by land, were there no blocks in the way.
    pub fn overland(self, from: AreaId, to: AreaId) -> Passage {
        let map = &self.setup.map;
        let is_barred = map[from].is_sea || map[to].is_sea || self.is_shut(to);
        if is_barred { Passage::Barred } else { Passage::Open }
    }

    /// A step by sea, were there no blocks in the way. A fleet stops on entering a province.
    pub fn by_sea(self, from: AreaId, to: AreaId) -> Passage {
        match (self.setup.map[from].is_sea, self.setup.map[to].is_sea) {
            _ if self.is_shut(to) => Passage::Barred,
            (_, true) => Passage::Open,
            (true, false) => Passage::Stops,
            (false, false) => Passage::Barred,
        }
    }
}
