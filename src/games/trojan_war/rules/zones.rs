//! Zones of control, and the ground as one side's movers find it.

use std::iter::once;

use super::Board;
use crate::games::trojan_war::setup::Region;
use crate::games::trojan_war::{HeroId, Hex, Side, State};

/// What a side's pieces meet on the map.
pub struct Ground {
    pub side: Side,
    /// Where living friends stand.
    pub friends: Region,
    /// Where living enemies stand.
    pub enemies: Region,
    /// The enemies' primary zones.
    pub primary: Region,
    /// The primary zones of those who stand on a wall.
    pub overlooked: Region,
    /// Their primary and secondary zones.
    controlled: Region,
}

impl Ground {
    /// What leaving a hex costs on top of entering the next: 2 in either zone of control.
    pub fn toll(&self, hex: Hex) -> u16 {
        2 * u16::from(self.controlled.contains(hex))
    }
}

impl Board<'_> {
    /// The ground for `side`, with `movers` lifted off it so that they block no zone themselves.
    pub fn ground(self, side: Side, movers: &[HeroId]) -> Ground {
        let friends = self.army(side).filter(|(hero, _)| !movers.contains(hero));
        self.ground_among(side, friends.map(|(_, hex)| hex).collect(), self.army(side.enemy()))
    }

    fn ground_among(
        self,
        side: Side,
        friends: Region,
        foes: impl Iterator<Item = (HeroId, Hex)>,
    ) -> Ground {
        let [mut enemies, mut primary, mut overlooked] = [Region::EMPTY; _];
        // The primary zones that lead on to secondary ones, of enemies on a wall and off it.
        let [mut high, mut low] = [Region::EMPTY; _];
        for (enemy, hex) in foes {
            enemies.insert(hex);
            let (reach, on_wall) = (self.zone_reach(enemy), self.wall(hex).is_some());
            if reach > 0 {
                primary.surround(hex);
            }
            if reach > 0 && on_wall {
                overlooked.surround(hex);
            }
            if reach > 1 {
                if on_wall { high.surround(hex) } else { low.surround(hex) }
            }
        }
        // A zone extends into an opposing hero or a wall, but not through.
        let unstopped = ((low - &self.walls()) | &high) - &friends - &self.map().fringe;
        let controlled = unstopped.surroundings() | &primary;
        Ground { side, friends, enemies, primary, overlooked, controlled }
    }

    /// An enemy in whose zone `hex` is: one who stands next to it, if any does.
    pub(super) fn controller(self, ground: &Ground, hex: Hex) -> Option<HeroId> {
        let alone = |foe| self.ground_among(ground.side, ground.friends.clone(), once(foe));
        let mut near = self.army(ground.side.enemy()).filter(|(_, at)| at.distance(hex) <= 2);
        let beside = near.clone().filter(|&foe| alone(foe).primary.contains(hex)).last();
        beside.or_else(|| near.find(|&foe| alone(foe).toll(hex) > 0)).map(|(enemy, _)| enemy)
    }

    /// How far a hero's zones of control extend: 2 for both, 1 for the primary alone, or 0.
    pub fn zone_reach(self, hero: HeroId) -> u8 {
        match self[hero].state {
            _ if self[hero].mist => 0,
            State::Normal => 2,
            State::Stunned | State::Panicked => 1,
            State::Wounded | State::Killed => 0,
        }
    }

    /// Whether `hex` is in the primary zone of an enemy of `side`.
    pub fn is_threatened(self, side: Side, hex: Hex) -> bool {
        self.army(side.enemy())
            .any(|(enemy, at)| at.distance(hex) == 1 && self.zone_reach(enemy) > 0)
    }
}
