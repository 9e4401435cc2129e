//! One clan's queue and standing orders.

use std::cmp::Reverse;

use super::hero::{Hero, Pursuit};
use crate::games::gang_warfare::bots::words::{ANY_HERO, JOKER, RETIRE, is, is_not, moves, shoots};
use crate::games::gang_warfare::orders::{
    Action, Condition, Goal, JokerPurpose, Stage, State, Target, Task, Term,
};
use crate::games::gang_warfare::rules::Spend;
use crate::games::gang_warfare::{StandId, Standing};

/// How many pursuits a plan lists for the Hero, and as many for his comrades, in case the best
/// cannot be followed.
const PURSUITS: usize = 3;

/// The best few, with the best first.
fn best(pursuits: impl Iterator<Item = Pursuit>, count: usize) -> Vec<Pursuit> {
    let mut pursuits = Vec::from_iter(pursuits.filter(|pursuit| pursuit.worth > 0));
    pursuits.sort_by_key(|pursuit| Reverse(pursuit.worth));
    pursuits.truncate(count);
    pursuits
}

/// A line for every round, as a standing order has it.
fn habit(task: Task) -> Task {
    Task { term: Term::Once, ..task }
}

impl Hero<'_> {
    pub fn plan(self) -> Vec<Task> {
        let own = best(self.attacks().chain(self.spoils()), PURSUITS);
        let all = own.into_iter().chain(best(self.support(), PURSUITS));
        let pursuits = best(all, 2 * PURSUITS).into_iter().flat_map(|pursuit| pursuit.tasks);

        let dying = is(self.who(self.stand), State::NearDeath);
        let flight =
            self.is_worth_saving().then(|| self.bids(&[dying], self.stand, moves([RETIRE])));
        let mut plan = Vec::new();
        for task in
            flight.into_iter().chain(self.unloading()).chain(self.windfall()).chain(pursuits)
        {
            if !plan.contains(&task) {
                plan.push(task);
            }
        }
        plan
    }

    pub fn standing(self) -> Vec<Standing> {
        let hero = Some(self.me());
        let accepts = self.foes().filter(|&foe| self.is_rival(foe)).filter_map(|foe| {
            let when = Some(Condition(vec![self.has_at_most(self.duels_with_up_to(foe)?)]));
            Some(Standing::Answer { hero, accept: true, from: Some(self.who(foe)), when })
        });
        let spare = self.lives().saturating_sub(2).max(1);
        let spending = if self.lives() > 2 || !self.is_worth_saving() {
            Spend::Follow
        } else {
            Spend::Push(None)
        };
        let others = [
            Standing::BreakOff { hero, wounds: self.is_worth_saving().then_some(spare) },
            Standing::Impact { victor: hero, spending: vec![spending, Spend::Rally] },
            Standing::Habit(habit(self.pastime())),
        ];
        let urgent = self.prayer().into_iter().map(|task| Standing::Urgent(habit(task)));
        urgent.chain(self.jokers()).chain(accepts).chain(others).collect()
    }

    /// A joker takes a dying Hero off the field with his honour, and is not wasted on a Hero who
    /// has none.
    fn jokers(self) -> Vec<Standing> {
        if !self.is_worth_saving() {
            return vec![Standing::KeepJokers];
        }
        let name = self.who(self.stand);
        let quit = self.bids(&[is(name, State::NearDeath), JOKER], self.stand, Action::Quit);
        vec![Standing::Urgent(habit(quit)), Standing::Joker(JokerPurpose::Life, Some(name))]
    }

    /// The gods give more than they take, so he asks while he can still spare a wound.
    fn prayer(self) -> Option<Task> {
        let may_ask = self.board.invoke(self.stand, false).is_ok() && self.lives() > 2;
        let is_sound = is_not(self.who(self.stand), State::NearDeath);
        may_ask.then(|| self.bids(&[is_sound], self.stand, Action::Invoke { joker: false }))
    }

    /// Whether a fighter is a Hero with whom he could exchange challenges.
    fn is_rival(self, foe: StandId) -> bool {
        self.board.is_hero(foe) && self.board.are_in_earshot(self.clan, foe.clan)
    }

    /// With nothing better to do he shoots or closes, and while he is in melee his bowmen shoot.
    fn pastime(self) -> Task {
        let closes = (!self.is_spent()).then(|| moves([Stage::Go(Goal::To(ANY_HERO), None)]));
        let mut task =
            self.does(&[], [shoots(ANY_HERO), shoots(Target::NEAREST)].into_iter().chain(closes));
        let bowmen = self.comrades().find(|&stand| self.board.is_skirmisher(stand));
        task.options.extend(
            bowmen.into_iter().flat_map(|it| self.bids(&[], it, shoots(Target::NEAREST)).options),
        );
        task
    }
}
