//! Which attack promises most.

use std::cmp::Reverse;

use super::{Attack, Board, Mount};
use crate::games::trojan_war::{Contest, HeroId, Hex, Side, State};

impl Board<'_> {
    /// What one attack gains on average less what it risks, in no particular unit. It ranks
    /// targets.
    pub fn promise(self, attack: Attack, from: Hex) -> i32 {
        let Some(at) = self[attack.defender].hex() else { return 0 };
        let expected = |contest: Contest, victim: HeroId| -> i32 {
            let harm = |roll| {
                severity(contest.state.after(contest.blow(&self.setup.tables, roll)))
                    - severity(contest.state)
            };
            (1..=6).map(harm).sum::<i32>() * self.worth(victim).halves()
        };
        let risk =
            self.riposte(attack, from, at).map_or(0, |riposte| expected(riposte, attack.attacker));
        expected(self.contest(attack, from, at), attack.defender) - risk
    }

    /// The most promising of the hero's attacks that are `wanted`, with its [`Board::promise`].
    pub fn best_attack(
        self,
        attacker: HeroId,
        wanted: impl Fn(&Attack) -> bool,
    ) -> Option<(Attack, i32)> {
        let from = self[attacker].standing()?;
        // The enemy puts the Normal hero of a pair forward, unless he has ordered otherwise.
        let as_met = |attack: Attack| match self.pair(attacker, attack.defender) {
            Some((normal, _)) => Attack { defender: normal, ..attack },
            None => attack,
        };
        let rated = self
            .attacks(attacker)
            .into_iter()
            .filter(wanted)
            .map(|attack| (attack, self.promise(as_met(attack), from)));
        rated.min_by_key(|&(_, promise)| -promise)
    }

    /// His most promising attack after a move, the hex to make it from, and its promise.
    pub fn best_charge(self, hero: HeroId, at: Hex) -> Option<(Attack, Hex, i32)> {
        let hexes = self.open_hexes(hero, at).filter(|_| !self[hero].mist);
        let attacks = hexes.flat_map(|(hex, cost)| {
            // A friend who moves later might block an arrow, but not a spear.
            let is_near =
                move |it: &Attack| self[it.defender].hex().is_some_and(|at| at.distance(hex) == 1);
            let near = self.attacks_from(hero, hex).into_iter().filter(is_near);
            near.map(move |attack| ((attack, hex, self.promise(attack, hex)), cost))
        });
        attacks.min_by_key(|&((.., promise), cost)| (Reverse(promise), cost)).map(|(best, _)| best)
    }

    /// Where the hero could end a move by himself, riding if he can, and at what cost.
    pub fn open_hexes(self, hero: HeroId, at: Hex) -> impl Iterator<Item = (Hex, u16)> {
        let mount = if self.has_fresh_chariot(at) { Mount::Chariot } else { Mount::Foot };
        let is_open =
            move |&(hex, _): &(Hex, u16)| self.stack(self.side(hero), hex).all(|it| it == hero);
        self.reach(hero, mount).into_iter().filter(is_open)
    }

    /// The side's greatest heroes who are free to seek a fight: Normal, unladen and unmoved, with
    /// no enemy beside them.
    pub fn champions(self, side: Side) -> Vec<(HeroId, Hex)> {
        const MOST: usize = 6;
        let mut free = Vec::from_iter(self.army(side).filter(|&(hero, _)| {
            let piece = &self[hero];
            piece.is_normal() && !piece.moved && piece.carrying.is_none() && !self.is_engaged(hero)
        }));
        free.sort_by_key(|&(hero, _)| Reverse(self.worth(hero)));
        free.truncate(MOST);
        free
    }
}

/// How much of a hero is lost in each state, in tenths.
fn severity(state: State) -> i32 {
    [0, 1, 2, 6, 10][state as usize]
}
