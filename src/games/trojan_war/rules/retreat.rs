//! Retreating and advancing.

use super::{Board, BoardMut};
use crate::games::trojan_war::position::{Clash, Weapon};
use crate::games::trojan_war::{Event, HeroId, Hex, State};

/// A legal retreat: the hero's hex, then the one or two that he enters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Withdrawal(Vec<Hex>);

impl Withdrawal {
    pub fn end(&self) -> Hex {
        self.0[self.0.len() - 1]
    }

    pub fn path(&self) -> &[Hex] {
        &self.0
    }

    /// The hexes that he leaves behind him, in order.
    pub fn vacated(&self) -> Vec<Hex> {
        self.0[..self.0.len() - 1].to_vec()
    }
}

impl Board<'_> {
    /// Whether this clash has panicked or wounded the hero who is now to retreat.
    pub fn must_retreat(self, clash: &Clash) -> bool {
        let hurt = if clash.subject() == clash.defender {
            clash.defender_hurt
        } else {
            clash.attacker_hurt
        };
        hurt.is_some_and(State::needs_escort)
    }

    /// Every retreat open to the clash's subject: one hex on foot, up to two by chariot.
    pub fn withdrawals(self, clash: &Clash) -> Vec<Withdrawal> {
        let (hero, map) = (clash.subject(), self.map());
        let Some(start) = self[hero].standing() else { return Vec::new() };
        let side = self.side(hero);
        let archer = self[clash.attacker].hex().filter(|_| clash.weapon != Weapon::Spear);
        let may_enter = move |from: Hex, to: Hex| {
            self.wall(to) != Some(side.enemy())
                && archer.is_none_or(|archer| to.distance(archer) > from.distance(archer))
                && !self.shelters(hero, to)
                && self.stack(side.enemy(), to).next().is_none()
                && !self.is_threatened(side, to)
        };
        let mut withdrawals = Vec::new();
        for first in map.neighbours(start).filter(|&hex| may_enter(start, hex)) {
            withdrawals.push(Withdrawal(vec![start, first]));
            if self.has_chariot(side, start) {
                let onward =
                    map.neighbours(first).filter(|&hex| hex != start && may_enter(first, hex));
                withdrawals.extend(onward.map(|second| Withdrawal(vec![start, first, second])));
            }
        }
        withdrawals.sort_by_key(|withdrawal| withdrawal.0.len());
        withdrawals
    }

    /// The hexes into which the attacker may advance, in order: none unless the defender has left
    /// his hex empty and the attacker is unhurt and has stood his ground.
    pub fn advance_path(self, clash: &Clash) -> Vec<Hex> {
        let side = self.side(clash.attacker);
        let Some(start) = self[clash.attacker].standing() else { return Vec::new() };
        if clash.weapon != Weapon::Spear || clash.attacker_hurt.is_some() {
            return Vec::new();
        }
        let hexes = if self.has_chariot(side, start) { 2 } else { 1 };
        let mut path = Vec::new();
        for &hex in clash.vacated.iter().take(hexes) {
            let from = path.last().copied().unwrap_or(start);
            let is_wall = self.wall(hex) == Some(side.enemy());
            // A chariot cannot take him onto the wall, so he climbs it on foot or not at all.
            if self.shelters(clash.attacker, hex)
                || (is_wall && from != start)
                || self.stack(side.enemy(), hex).next().is_some()
            {
                break;
            }
            path.push(hex);
            if is_wall {
                break;
            }
        }
        path
    }
}

impl BoardMut<'_> {
    pub(super) fn retreat(&mut self, hero: HeroId, withdrawal: &Withdrawal) {
        self.tell(|name| Event::Retreated { hero: name(hero), path: withdrawal.0.clone() });
        self.shift(hero, &withdrawal.0);
    }

    pub(super) fn advance(&mut self, hero: HeroId, hexes: &[Hex]) {
        let path: Vec<Hex> =
            self.position[hero].hex().into_iter().chain(hexes.iter().copied()).collect();
        self.tell(|name| Event::Advanced { hero: name(hero), path: path.clone() });
        self.shift(hero, &path);
    }

    /// Moves a hero after combat, with his chariot if it can go where he does.
    fn shift(&mut self, hero: HeroId, path: &[Hex]) {
        let side = self.setup.roster.side(hero);
        if let [start, .., end] = *path
            && self.board().wall(end) != Some(side.enemy())
        {
            self.drive(side, start, end);
        }
        self.relocate(hero, path);
        self.test_sea_wall();
    }
}
