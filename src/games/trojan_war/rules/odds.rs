//! Exact chances for a run of attacks by one hero on another, counterattacks included.
//!
//! The run assumes that the defender counterattacks whenever he may, that the attacker keeps in
//! reach of him on like ground, and that no further god counter is played.

use super::{Attack, Board};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::setup::Tables;
use crate::games::trojan_war::{Contest, HeroId, Hex, State};

/// How a run ends, in ways out of [`Odds::ways`] that are all equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The first attack's arithmetic, and its counterattack's.
    pub contest: Contest,
    pub riposte: Option<Contest>,
    pub ways: u64,
    /// For each [`State`], in order, the ways in which the defender ends in it.
    pub defender: [u64; 5],
    pub attacker: [u64; 5],
}

impl Board<'_> {
    /// The odds of up to `attacks` attacks from hex `from` on a defender in hex `at`. The run stops
    /// early once he is in state `until` or worse.
    pub fn odds(self, attack: Attack, from: Hex, at: Hex, attacks: u8, until: State) -> Odds {
        let attacks = if let Weapon::Guided(_) = attack.weapon { 1 } else { attacks.clamp(1, 3) };
        let (contest, riposte) = (self.contest(attack, from, at), self.riposte(attack, from, at));
        let ways = 36_u64.pow(attacks.into());
        let mut odds = Odds { contest, riposte, ways, defender: [0; 5], attacker: [0; 5] };
        odds.tally(&self.setup.tables, contest, ways, until);
        odds
    }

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

impl Odds {
    /// Shares out `ways` among the outcomes of one attack, and of those that may follow it.
    fn tally(&mut self, tables: &Tables, contest: Contest, ways: u64, until: State) {
        let riposte = self.riposte.filter(|_| contest.state == State::Normal);
        for roll in 1..=6 {
            let defender = contest.state.after(contest.blow(tables, roll));
            let mut unhurt = 0;
            for answer in 1..=6 {
                match riposte
                    .map_or(State::Normal, |riposte| riposte.blow(tables, answer).inflicts())
                {
                    State::Normal => unhurt += 1,
                    attacker => self.count(defender, attacker, ways / 36),
                }
            }
            if ways == 36 || defender >= until {
                self.count(defender, State::Normal, unhurt * ways / 36);
            } else {
                let loses_courage = defender != contest.state && defender.needs_escort();
                let next = Contest {
                    state: defender,
                    courage: contest.courage && !loses_courage,
                    ..contest
                };
                (0..unhurt).for_each(|_| self.tally(tables, next, ways / 36, until));
            }
        }
    }

    fn count(&mut self, defender: State, attacker: State, ways: u64) {
        self.defender[defender as usize] += ways;
        self.attacker[attacker as usize] += ways;
    }
}
