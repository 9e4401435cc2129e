//! Which attack promises most.

use super::{Attack, Board};
use crate::games::trojan_war::{Contest, HeroId, Hex, State};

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
}

/// How much of a hero is lost in each state, in tenths.
fn severity(state: State) -> i32 {
    [0, 1, 2, 6, 10][state as usize]
}
