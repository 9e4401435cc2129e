//! Whether a condition holds, by what its author can see.

use super::{Condition, Foe, Interpreter, Test, Who};
use crate::games::iliad::Card;
use crate::games::iliad::position::PlayerArea;
use crate::games::iliad::rules::best_unloading;

impl Interpreter<'_> {
    pub(super) fn meets(self, condition: &Condition) -> bool {
        self.meets_all(&condition.tests) != condition.negated
    }

    pub(super) fn meets_all(self, tests: &[Test]) -> bool {
        tests.iter().all(|&test| self.passes(test))
    }

    fn passes(self, test: Test) -> bool {
        let rival = || self.board.rival_strength(self.board.setup.team(self.player));
        let strength = |player| self.board.strength(self.board.setup.team(player));
        let strengths = |foe| self.foes(foe).into_iter().map(strength);
        match test {
            Test::Attacked => self.board.position[self.player].attacked,
            Test::Lead(margin) => self.worth() >= rival() + u32::from(margin),
            Test::Trail(margin) => rival() >= self.worth() + u32::from(margin),
            Test::Worth(strength) => self.worth() >= strength.into(),
            Test::Hold(card) => self.holds(card),
            Test::DownTo(count) => self.secret.hand.len() <= count.into(),
            Test::Passed(who) => self.is_true_of(who, |area| area.passed),
            Test::Has(who, card) => self.is_true_of(who, |area| area.army.has(card)),
            Test::Passes(count) => {
                self.board.setup.players().filter(|&it| self.board.position[it].passed).count()
                    >= count.into()
            }
            Test::Rival(foe, least) => strengths(foe).any(|strength| strength >= least.into()),
            Test::Behind(foe) => strengths(foe).any(|strength| strength > self.worth()),
            Test::Last => strengths(Foe::Anyone).all(|strength| strength >= self.worth()),
            Test::HoldHoplite => {
                self.secret.hand.iter().any(|card| matches!(card, Card::Hoplite(_)))
            }
            Test::Free(strength) => self.board.free_heroes().any(|hero| hero.0 == strength),
            Test::Gorgon(is_gorgon) => self.board.position.is_gorgon() == is_gorgon,
            Test::SiegeEnds => false,
        }
    }

    /// The team's strength, with the player's own horses unloaded as well as they can be.
    pub fn worth(self) -> u32 {
        let (setup, hidden) = (self.board.setup, self.secret.horses.concat());
        let visible = self.board.strength(setup.team(self.player));
        if hidden.is_empty() {
            return visible;
        }
        let unloaded = best_unloading(self.army(), &hidden, setup.phalanx_may_skip);
        visible + unloaded.army.strength() - self.army().strength()
    }

    fn is_true_of(self, who: Who, fact: impl Fn(&PlayerArea) -> bool) -> bool {
        let holds = |player| fact(&self.board.position[player]);
        match who {
            Who::Me => holds(self.player),
            Who::Some(foe) => self.foes(foe).into_iter().any(holds),
            Who::Nobody => !self.foes(Foe::Anyone).into_iter().any(holds),
            Who::Everyone => self.foes(Foe::Anyone).into_iter().all(holds),
        }
    }
}
