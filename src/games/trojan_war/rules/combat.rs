//! Who may attack whom, and at what odds.

use super::{Board, Illegal};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::{Contest, HeroId, Hex};

/// A legal attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub attacker: HeroId,
    pub defender: HeroId,
    pub weapon: Weapon,
}

impl Board<'_> {
    /// Checks an attack with spear or bow, whichever the distance calls for.
    pub fn attack(self, attacker: HeroId, defender: HeroId) -> Result<Attack, Illegal> {
        let from = self.ready_to_attack(attacker)?;
        let at = self.open_to_attack(defender, attacker)?;
        let weapon = self.weapon(attacker, from, defender, at)?;
        Ok(Attack { attacker, defender, weapon })
    }

    /// Every attack that the hero could make now.
    pub fn attacks(self, attacker: HeroId) -> Vec<Attack> {
        self.ready_to_attack(attacker)
            .map(|from| self.attacks_from(attacker, from))
            .unwrap_or_default()
    }

    /// The attacks that the hero could make if he stood alone and unburdened in `from`.
    pub fn attacks_from(self, attacker: HeroId, from: Hex) -> Vec<Attack> {
        let range = self.range(attacker);
        let near =
            self.army(self.side(attacker).enemy()).filter(|(_, at)| at.distance(from) <= range);
        near.filter_map(|(defender, at)| {
            self.open_to_attack(defender, attacker).ok()?;
            Some(Attack {
                attacker,
                defender,
                weapon: self.weapon(attacker, from, defender, at).ok()?,
            })
        })
        .collect()
    }

    /// The hex of a hero who is able to attack.
    pub fn ready_to_attack(self, hero: HeroId) -> Result<Hex, Illegal> {
        let (hex, piece, side) = (self.locate(hero)?, self[hero], self.side(hero));
        if !piece.is_normal() {
            Err(Illegal::NotNormal(hero))
        } else if piece.mist {
            Err(Illegal::InMist(hero))
        } else if piece.attacks >= self.class(hero) {
            Err(Illegal::NoAttacksLeft(hero))
        } else if let Some(with) = self.stack(side, hex).find(|&other| other != hero) {
            Err(Illegal::Stacked { hero, with })
        } else if let Some(body) = piece.carrying.filter(|_| !self.has_chariot(side, hex)) {
            Err(Illegal::CarriesBody { hero, body })
        } else {
            Ok(hex)
        }
    }

    /// The hex of a hero whom this attacker may strike, if he is in range.
    pub fn open_to_attack(self, defender: HeroId, attacker: HeroId) -> Result<Hex, Illegal> {
        let (hex, piece) = (self.locate(defender)?, self[defender]);
        match piece.struck_by {
            _ if piece.mist => Err(Illegal::InMist(defender)),
            _ if piece.stop_weapon => Err(Illegal::WeaponsStopped(defender)),
            Some(by) if by != attacker => Err(Illegal::AlreadyStruck { defender, by }),
            _ => Ok(hex),
        }
    }

    /// How far the hero can strike.
    pub fn range(self, hero: HeroId) -> u16 {
        if self.hero(hero).bow.is_some() { 3 } else { 1 }
    }

    fn weapon(
        self,
        attacker: HeroId,
        from: Hex,
        defender: HeroId,
        at: Hex,
    ) -> Result<Weapon, Illegal> {
        match from.distance(at) {
            1 => Ok(Weapon::Spear),
            distance if distance > self.range(attacker) => {
                Err(Illegal::OutOfRange { attacker, defender })
            }
            _ => match self.obstruction(attacker, from, at) {
                Some((hex, by)) => Err(Illegal::NoLineOfFire { attacker, defender, hex, by }),
                None => Ok(Weapon::Bow),
            },
        }
    }

    /// The Normal hero and the hurt one, if the defender is one of just such a pair and both may be
    /// attacked. Their owner then says who defends.
    pub fn pair(self, attacker: HeroId, defender: HeroId) -> Option<(HeroId, HeroId)> {
        let mut stack = self.stack(self.side(defender), self[defender].standing()?);
        let (Some(one), Some(other), None) = (stack.next(), stack.next(), stack.next()) else {
            return None;
        };
        self.open_to_attack(one, attacker).and(self.open_to_attack(other, attacker)).ok()?;
        match (self[one].is_normal(), self[other].is_normal()) {
            (true, false) => Some((one, other)),
            (false, true) => Some((other, one)),
            _ => None,
        }
    }

    /// The arithmetic of a blow struck from hex `from` at a hero in hex `at`.
    pub fn contest(self, attack: Attack, from: Hex, at: Hex) -> Contest {
        let Attack { attacker, defender, weapon } = attack;
        let (hero, side) = (self.hero(attacker), self.side(attacker));
        Contest {
            attack: hero.bow.filter(|_| weapon != Weapon::Spear).unwrap_or(hero.attack),
            defence: self.hero(defender).defence,
            strength: self[attacker].strength && weapon == Weapon::Spear,
            state: self[defender].state,
            courage: self[defender].strength,
            god_shields: self[defender].god_fights,
            wall: self.wall_bonus(side.enemy(), at, from),
            guided: if let Weapon::Guided(column) = weapon { Some(column) } else { None },
            god_strikes: self[attacker].god_fights,
            morale: self.morale(side),
        }
    }

    /// The arithmetic of the counterattack, if the defender may make one: he must be Normal when
    /// attacked, and arrows are never answered.
    pub fn riposte(self, attack: Attack, from: Hex, at: Hex) -> Option<Contest> {
        let answer = Attack { attacker: attack.defender, defender: attack.attacker, ..attack };
        let allowed = attack.weapon == Weapon::Spear && self[attack.defender].is_normal();
        allowed.then(|| self.contest(answer, at, from))
    }
}
