//! Taking a clan's action for the round from its queue.

use super::{
    Deed, DeedPart, Interpreter, Order, Standing, Task, Term, Why, explain, write_order,
    write_standing,
};
use crate::engine::{Log, Note, Plan};
use crate::games::gang_warfare::rules::Choice;
use crate::games::gang_warfare::{ClanId, GangWarfare};

/// What a task comes to in this round.
enum Fate {
    /// By the option with this index.
    Obeyed(usize, DeedPart),
    /// Its `until` has come true.
    Expired,
    Unmet,
    /// With the first option's reason.
    Failed(Why),
}

impl Task {
    /// Whether it keeps its place in a round in which it cannot be done.
    pub(super) fn repeats(&self) -> bool {
        matches!(self.term, Term::Always | Term::Until(_))
    }

    /// Records a round's work, and returns whether any is left.
    fn progress(&mut self, option: usize, effort: &mut DeedPart) -> bool {
        match (&mut self.term, effort.rest.take(), &mut self.options[option]) {
            (Term::Always | Term::Until(_), ..) => return true,
            (Term::Rounds(rounds @ 2..), ..) => *rounds -= 1,
            (Term::Once, Some(rest), Deed::By(_, action)) => *action = rest,
            _ => return false,
        }
        (self.guard, self.first) = (None, false);
        true
    }
}

impl Interpreter<'_> {
    fn fate(self, task: &Task) -> Fate {
        if matches!(&task.term, Term::Until(condition) if self.holds(condition)) {
            return Fate::Expired;
        }
        if task.guard.as_ref().is_some_and(|guard| !self.holds(guard)) {
            return Fate::Unmet;
        }
        let mut reason = None;
        for (option, deed) in task.options.iter().enumerate() {
            match self.attempt(deed) {
                Ok(effort) => return Fate::Obeyed(option, effort),
                Err(why) => reason = reason.or(Some(why)),
            }
        }
        Fate::Failed(reason.unwrap_or(Why::Done))
    }

    /// Whether the task that a clan would obey now asks to go first.
    pub(super) fn is_hasty(self, plan: &Plan<GangWarfare>, clan: ClanId) -> bool {
        let queued = plan.orders.iter().filter_map(Order::task);
        let mut tasks = queued
            .chain(plan.standing.iter().filter_map(Standing::task))
            .filter(|task| task.clan == clan);
        tasks.clone().any(|task| task.first)
            && tasks
                .find(|task| matches!(self.fate(task), Fate::Obeyed(..)))
                .is_some_and(|task| task.first)
    }

    /// Obeys the first task that can be obeyed, or else a habit, or else stands aloof.
    pub(super) fn take_action(
        self,
        plan: &mut Plan<GangWarfare>,
        clan: ClanId,
        log: &mut Log<GangWarfare>,
    ) -> Choice {
        let (mut index, mut thwarted) = (0, None);
        while let Some(order) = plan.orders.get_mut(index) {
            let keeps = match order {
                Order::Task(task) if task.clan == clan => match self.fate(task) {
                    Fate::Obeyed(option, mut effort) => {
                        if !task.progress(option, &mut effort) {
                            plan.orders.remove(index);
                        }
                        return effort.act.map_or(Choice::Pass, Choice::Act);
                    }
                    Fate::Expired => false,
                    Fate::Failed(Why::Done) => task.repeats(),
                    Fate::Failed(why) if task.repeats() => {
                        thwarted = thwarted.or(Some((index, why)));
                        true
                    }
                    Fate::Unmet if task.repeats() => true,
                    Fate::Unmet => self.skip(order, None, log),
                    Fate::Failed(why) => self.skip(order, Some(why), log),
                },
                _ => true,
            };
            match keeps {
                true => index += 1,
                false => drop(plan.orders.remove(index)),
            }
        }
        let habit = self.habit(&plan.standing, clan, log);
        if let Some((index, why)) = thwarted.filter(|_| habit.is_none()) {
            self.skip(&plan.orders[index], Some(why), log);
        }
        habit.and_then(|effort| effort.act).map_or(Choice::Pass, Choice::Act)
    }

    fn habit(
        self,
        standing: &[Standing],
        clan: ClanId,
        log: &mut Log<GangWarfare>,
    ) -> Option<DeedPart> {
        standing.iter().find_map(|order| {
            let Fate::Obeyed(_, effort) = self.fate(order.task().filter(|task| task.clan == clan)?)
            else {
                return None;
            };
            self.follow(order, log);
            Some(effort)
        })
    }

    pub(super) fn follow(self, order: &Standing, log: &mut Log<GangWarfare>) {
        log.note(self.player.seat(), || Note::Followed {
            order: write_standing(self.board.setup, order),
        });
    }

    /// Tells the player, and returns that the order is not kept.
    fn skip(self, order: &Order, why: Option<Why>, log: &mut Log<GangWarfare>) -> bool {
        log.note(self.player.seat(), || {
            let reason = why
                .map_or("Its condition did not hold.".into(), |why| explain(self.board, why).cause);
            let reason = format!("Round {}: {reason}", self.board.position.book.round);
            Note::Skipped { order: write_order(self.board.setup, order), reason }
        });
        false
    }
}
