//! The ways to attack a foe: by missile, in melee, or in a duel.

use super::hero::{Hero, Pursuit};
use super::worth::{SHORT_FROM_CHARIOT, SHORT_ON_FOOT, after, expected};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::bots::words::{charges, is, is_not, moves, shoots};
use crate::games::gang_warfare::geometry::{Mm, STRIDE};
use crate::games::gang_warfare::orders::{Action, Goal, Stage, State, Task};
use crate::games::gang_warfare::rules::Shot;

impl<'a> Hero<'a> {
    /// The best attack on each Hero and lone driver, and on any other foe who is near.
    pub fn attacks(self) -> impl Iterator<Item = Pursuit> + use<'a> {
        let is_in_view = move |&foe: &StandId| {
            self.board.is_hero(foe) || foe.is_chariot() || self.rounds_to(foe, 6 * STRIDE) <= 1
        };
        self.foes().filter(is_in_view).flat_map(move |foe| {
            let attacks =
                [self.shoot(foe), self.close_and_shoot(foe), self.charge(foe), self.challenge(foe)];
            let best = attacks.into_iter().flatten().max_by_key(|attack| attack.worth);
            best.map(|Pursuit { worth, tasks }| Pursuit {
                worth,
                tasks: [self.sequel(foe), tasks].concat(),
            })
        })
    }

    /// From where he stands.
    fn shoot(self, foe: StandId) -> Option<Pursuit> {
        let odds = self.board.shot_odds(self.board.shot(self.stand, foe).ok()?);
        let tasks = vec![self.does(&[], [shoots(self.target(foe))])];
        Some(Pursuit { worth: expected(self.hit_worth(foe), odds), tasks })
    }

    /// At short range. A rider throws as he comes, and one who has no driver gets down to do it.
    fn close_and_shoot(self, foe: StandId) -> Option<Pursuit> {
        if self.board.is_engaged(foe) || self.board.is_engaged(self.stand) || self.is_spent() {
            return None;
        }
        let (target, name) = (self.target(foe), self.who(foe));
        let is_driven = self.is_mounted() && self.board.is_active(self.board.element(self.stand));
        let range = if is_driven { SHORT_FROM_CHARIOT } else { SHORT_ON_FOOT };
        let (near, approach) =
            (is(name, State::Within(range, self.me())), Stage::Go(Goal::To(target), None));
        let rounds = self.rounds_to(foe, Mm::from(range) * STRIDE);
        let alive = is_not(name, State::Killed);
        let (rounds, tasks): (i32, Vec<Task>) = match (is_driven, self.is_mounted()) {
            (true, _) => {
                let closing = [moves([approach, Stage::Throw(target)]), moves([approach])];
                (
                    (rounds - 1).max(0),
                    vec![self.does(&[near], [shoots(target)]), self.does(&[alive], closing)],
                )
            }
            (false, is_mounted) => {
                let alight = is_mounted.then(|| moves([Stage::Dismount]));
                let firing = self.does(&[alive, near], [shoots(target)].into_iter().chain(alight));
                (
                    rounds + i32::from(is_mounted),
                    vec![firing, self.does(&[alive], [moves([approach])])],
                )
            }
        };
        let shot = Shot { shooter: self.stand, chariot: None, target: foe, range: 0 };
        let worth = expected(self.hit_worth(foe), self.board.shot_odds(shot));
        Some(Pursuit { worth: after(rounds, worth), tasks })
    }

    /// A chariot would only run skirmishers over, which earns nothing (8.8).
    fn charge(self, foe: StandId) -> Option<Pursuit> {
        if self.is_spent() || self.is_mounted() && self.board.is_skirmisher(foe) {
            return None;
        }
        let charge = charges(self.target(foe));
        let guard = [is_not(self.who(foe), State::Killed)];
        let worth = after((self.rounds_to(foe, 0) - 1).max(0), self.bout_worth(foe));
        Some(Pursuit { worth, tasks: vec![self.does(&guard, [charge])] })
    }

    /// One action buys either a whole duel or the price of a refusal (10.2).
    fn challenge(self, foe: StandId) -> Option<Pursuit> {
        self.board.challenge(self.stand, foe).ok()?;
        let wounds = self
            .duels_with_up_to(foe)
            .filter(|&most| self.board.position[self.stand].wounds <= most)?;
        let refusal = self.board.setup.charts.honour.challenge_refused
            [self.board.class(foe.clan).number() - 1];
        let fine = if self.board.is_daunting(self.stand) { 0 } else { -self.points(refusal) };
        let charts = &self.board.setup.charts;
        let fined = self.board.position[foe.clan].honour.saturating_sub((fine / 100) as u16);
        let demotion =
            if charts.class(fined) < self.board.class(foe.clan) { self.harm(foe) } else { 0 };
        let worth = if self.lives() > self.board.lives(foe) {
            fine + demotion
        } else {
            self.wound_worth(foe)
        };
        let challenge = Action::Challenge(self.target(foe));
        Some(Pursuit { worth, tasks: vec![self.does(&[self.has_at_most(wounds)], [challenge])] })
    }
}
