//! Revolts of Athens's tributaries, and how Persian Aid damps them (13.3).

use std::cmp::Reverse;

use super::{Board, BoardMut};
use crate::games::hellenes::{AreaId, Block, Effect, Event, Fall, RegionId, Side, Uprising};

impl Board<'_> {
    /// Whether a city is a tributary that Athens holds with no block.
    pub fn is_restive(self, area: AreaId) -> bool {
        self.setup.map[area].region.is_some()
            && self.holds(Side::Athens, area)
            && self.position[area].blocks(Side::Athens) == 0
    }

    /// Whether the right card could raise this kind of revolt in a city, once there is war.
    pub fn may_rise(self, kind: Uprising, area: AreaId) -> bool {
        let (map, aid) = (&self.setup.map, self.in_play(Effect::PersianAid));
        let is_example =
            |it: AreaId| map[it].region == map[area].region && self.holds(Side::Sparta, it);
        self.is_restive(area)
            && match kind {
                Uprising::Regional => aid < 2,
                Uprising::Spreading => aid < 1 && map.cities().any(is_example),
                Uprising::Tax => self.tax_revolts() > 0,
            }
    }

    /// The revolt that a card for `region` can raise in a city by its own force.
    pub(super) fn uprising(self, region: RegionId, area: AreaId) -> Option<Uprising> {
        let is_within = self.setup.map[area].region == Some(region);
        let kind = if is_within { Uprising::Regional } else { Uprising::Spreading };
        self.may_rise(kind, area).then_some(kind)
    }

    /// The revolts that any Revolt card raises besides: one for each Athens Raises Taxes.
    pub fn tax_revolts(self) -> u8 {
        if self.in_play(Effect::PersianAid) < 3 { self.in_play(Effect::Taxes) } else { 0 }
    }

    pub(super) fn may_revolt(self, region: RegionId, area: AreaId) -> bool {
        self.uprising(region, area).is_some() || self.may_rise(Uprising::Tax, area)
    }

    /// The revolts that a card would raise: in the `named` cities where it can, and otherwise in
    /// the greatest.
    pub fn revolts(self, region: RegionId, named: &[AreaId]) -> Vec<(AreaId, Uprising)> {
        let map = &self.setup.map;
        let mut cities: Vec<AreaId> = map.cities().filter(|&area| self.is_restive(area)).collect();
        cities.sort_by_key(|area| {
            let place = named.iter().position(|it| it == area).unwrap_or(usize::MAX);
            (place, Reverse(map[*area].value()), map[*area].region != Some(region))
        });
        let own = cities.iter().find_map(|&area| Some((area, self.uprising(region, area)?)));
        cities.retain(|&area| own.is_none_or(|(taken, _)| taken != area));
        let taxed = cities.into_iter().take(self.tax_revolts().into());
        own.into_iter().chain(taxed.map(|area| (area, Uprising::Tax))).collect()
    }

    /// The least die on which a revolt succeeds.
    pub fn revolt_needs(self, kind: Uprising) -> u8 {
        let revolts = self.setup.tables.revolts;
        match kind {
            Uprising::Regional => revolts.regional,
            Uprising::Spreading => revolts.spreading,
            Uprising::Tax => revolts.tax,
        }
    }
}

impl BoardMut<'_> {
    pub(super) fn revolt(&mut self, region: RegionId, named: &[AreaId]) {
        let map = &self.setup.map;
        for (area, kind) in self.board().revolts(region, named) {
            let needs = self.board().revolt_needs(kind);
            let die = self.die(format_args!("the revolt of {}", map.name(area)));
            self.log.tell(|| Event::Revolt { area, kind, die, needs });
            if die >= needs {
                self.take_city(Side::Sparta, area, Fall::Revolt);
                self.raise(Side::Sparta, area, 1, |block: &Block| {
                    Some(block.home) == map[area].home
                });
            }
        }
    }
}
