//! The two walls, and the ships behind the sea wall.

use super::{Board, BoardMut};
use crate::games::trojan_war::setup::{Effect, Region, Terrain};
use crate::games::trojan_war::{Deed, Event, HeroId, Hex, Points, Side};

/// So many living Trojans on or behind the sea wall bring it down.
const ENOUGH_TO_BREACH: usize = 4;

impl<'a> Board<'a> {
    /// Whose wall stands in `hex`. The fallen sea wall is open ground.
    pub fn wall(self, hex: Hex) -> Option<Side> {
        match self.map().terrain(hex) {
            Terrain::Wall(Side::Greeks) if self.position.sea_wall_fallen => None,
            Terrain::Wall(side) => Some(side),
            _ => None,
        }
    }

    /// Every hex in which a wall stands.
    pub(super) fn walls(self) -> Region {
        let walls = &self.map().walls;
        let sea_wall = if self.position.sea_wall_fallen { &Region::EMPTY } else { &walls.greeks };
        walls.trojans.clone() | sea_wall
    }

    /// What a defender of `side` in hex `at` gains against a blow struck from `from`.
    pub fn wall_bonus(self, side: Side, at: Hex, from: Hex) -> i8 {
        if self.wall(at) != Some(side) || self.wall(from).is_some() {
            return 0;
        }
        let altered = self.effects().find_map(|effect| match *effect {
            Effect::WallBonus { side: owner, bonus } if owner == side => Some(bonus),
            _ => None,
        });
        altered.unwrap_or(match side {
            Side::Greeks => 2,
            Side::Trojans => 3,
        })
    }

    /// The side's Normal heroes who are behind the enemy's wall.
    pub fn intruders(self, side: Side) -> impl Iterator<Item = HeroId> + 'a {
        self.army(side)
            .filter(move |&(hero, at)| {
                self[hero].is_normal() && self.map().is_behind(side.enemy(), at)
            })
            .map(|(hero, _)| hero)
    }

    pub fn is_ship(self, hex: Hex) -> bool {
        self.map().terrain(hex) == Terrain::Ship && !self.position.burnt.contains(&hex)
    }

    /// Whether he is a Normal Trojan, and `hex` is a ship or next to one.
    pub(super) fn threatens_ship(self, hero: HeroId, hex: Hex) -> bool {
        self.side(hero) == Side::Trojans
            && self[hero].is_normal()
            && self.map().neighbours(hex).chain([hex]).any(|near| self.is_ship(near))
    }
}

impl BoardMut<'_> {
    pub(super) fn test_sea_wall(&mut self) {
        let board = self.board();
        let over =
            board.army(Side::Trojans).filter(|&(_, at)| board.map().is_within(Side::Greeks, at));
        if !self.position.sea_wall_fallen && over.count() >= ENOUGH_TO_BREACH {
            self.position.sea_wall_fallen = true;
            self.tell(|_| Event::SeaWallFell);
        }
    }

    /// Burns each ship on which a Normal Trojan stands as the Trojan movement phase begins.
    pub(super) fn burn_ships(&mut self) {
        if self.position.mover != Side::Trojans {
            return;
        }
        for hero in self.setup.roster.of(Side::Trojans) {
            let piece = self.position[hero];
            if let Some(at) =
                piece.hex().filter(|&at| piece.is_normal() && self.board().is_ship(at))
            {
                let before = self.ship_bounty();
                self.position.burnt.push(at);
                self.tell(|name| Event::ShipBurnt { hero: name(hero), at });
                self.score(Side::Trojans, self.ship_bounty() - before, Deed::Ship, Some(hero));
            }
        }
    }

    /// What the ships burnt in this battle are worth in all.
    fn ship_bounty(&self) -> Points {
        let earlier = self.position.legacy.chronicle.last().map_or(0, |battle| battle.ships);
        let burnt = self.position.burnt.len().saturating_sub(earlier);
        let total = self.board().effects().find_map(|effect| match effect {
            Effect::ShipBounty(totals) => totals.iter().take(burnt).next_back().copied(),
            _ => None,
        });
        Points::whole(total.unwrap_or(0))
    }
}
