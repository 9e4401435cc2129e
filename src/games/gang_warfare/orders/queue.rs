//! Taking a clan's action for the round from its queue.

use super::{
    Action, Deed, DeedPart, Interpreter, Order, Standing, Task, Term, Why, explain, write_order,
    write_standing,
};
use crate::engine::{Log, Note, Plan};
use crate::games::gang_warfare::rules::{Act, Choice};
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
        matches!(self.term, Term::Always | Term::Until(_) | Term::During(..))
    }

    /// Records a round's work, and returns whether any is left. An `if` has then served its
    /// purpose, but an `unless` is still watched.
    fn progress(&mut self, option: usize, effort: &mut DeedPart) -> bool {
        if self.term == Term::Awaiting {
            (self.term, self.guard) = (Term::Once, None);
        }
        let deed = self.options.iter_mut().chain(&mut self.otherwise).nth(option);
        match (&mut self.term, effort.rest.take(), deed) {
            (Term::Always | Term::Until(_) | Term::During(..), ..) => return true,
            (Term::Rounds(rounds @ 2..), ..) => *rounds -= 1,
            (Term::Once, Some(rest), Some(Deed::By(_, action))) => *action = rest,
            _ => return false,
        }
        self.first = false;
        self.guard.take_if(|guard| !guard.is_exception() && self.otherwise.is_empty());
        true
    }

    /// Whether it says when a joker is to take a stand out of a melee or off the field.
    fn is_way_out(&self) -> bool {
        let leaves = |deed: &Deed| matches!(deed, Deed::By(_, Action::Escape | Action::Quit));
        self.guard.is_some() && self.options.iter().any(leaves)
    }
}

/// The habits that come before the queue, or those that come after it.
fn habits(standing: &[Standing], urgent: bool) -> impl Iterator<Item = (&Standing, &Task)> + Clone {
    let chosen = standing.iter().filter(move |it| matches!(it, Standing::Urgent(_)) == urgent);
    chosen.filter_map(|order| Some((order, order.task()?)))
}

impl Interpreter<'_> {
    fn fate(self, task: &Task) -> Fate {
        let round = self.board.position.book.round;
        match task.term {
            Term::Until(ref condition) if self.holds(condition) => return Fate::Expired,
            Term::During(_, last) if round > last.into() => return Fate::Expired,
            Term::During(first, _) if round < first.into() => return Fate::Unmet,
            _ => {}
        }
        let (skipped, deeds) = match task.guard.as_ref().is_none_or(|guard| self.holds(guard)) {
            true => (0, &task.options),
            false => (task.options.len(), &task.otherwise),
        };
        let mut reason = None;
        for (option, deed) in deeds.iter().enumerate() {
            match self.attempt(deed) {
                Ok(effort) => return Fate::Obeyed(skipped + option, effort),
                Err(why) => reason = reason.or(Some(why)),
            }
        }
        reason.map_or(Fate::Unmet, Fate::Failed)
    }

    /// Whether the task that a clan would obey now asks to go first.
    pub(super) fn is_hasty(self, plan: &Plan<GangWarfare>, clan: ClanId) -> bool {
        let standing = |urgent| habits(&plan.standing, urgent).map(|(_, task)| task);
        let queued = plan.orders.iter().filter_map(Order::task);
        let mut tasks =
            standing(true).chain(queued).chain(standing(false)).filter(|task| task.clan == clan);
        tasks.clone().any(|task| task.first)
            && tasks
                .find(|task| matches!(self.fate(task), Fate::Obeyed(..)))
                .is_some_and(|task| task.first)
    }

    /// A joker may be played at any time (11.1), so a way out does not wait for its clan's turn.
    pub(super) fn slip(self, plan: &mut Plan<GangWarfare>, log: &mut Log<GangWarfare>) -> Choice {
        let way_out = |task: &Task| match task.is_way_out().then(|| self.fate(task))? {
            Fate::Obeyed(_, effort) => {
                effort.act.filter(|act| matches!(act, Act::Escape(..) | Act::Quit(_)))
            }
            _ => None,
        };
        let mut queued = plan.orders.iter().enumerate();
        if let Some((index, act)) = queued.find_map(|(at, it)| Some((at, way_out(it.task()?)?))) {
            if !plan.orders[index].task().is_some_and(Task::repeats) {
                plan.orders.remove(index);
            }
            return Choice::Act(act);
        }
        let standing = plan.standing.iter().find_map(|it| Some((it, way_out(it.task()?)?)));
        standing.map_or(Choice::Pass, |(order, act)| {
            self.follow(order, log);
            Choice::Act(act)
        })
    }

    /// Obeys an urgent habit, or else the first task that it can, or else another habit.
    pub(super) fn take_action(
        self,
        plan: &mut Plan<GangWarfare>,
        clan: ClanId,
        log: &mut Log<GangWarfare>,
    ) -> Choice {
        if let Some(effort) = self.habit(habits(&plan.standing, true), clan, log) {
            return effort.act.map_or(Choice::Pass, Choice::Act);
        }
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
                    Fate::Unmet if task.repeats() || task.term == Term::Awaiting => true,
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
        let habit = self.habit(habits(&plan.standing, false), clan, log);
        if let Some((index, why)) = thwarted.filter(|_| habit.is_none()) {
            self.skip(&plan.orders[index], Some(why), log);
        }
        habit.and_then(|effort| effort.act).map_or(Choice::Pass, Choice::Act)
    }

    fn habit<'s>(
        self,
        habits: impl Iterator<Item = (&'s Standing, &'s Task)>,
        clan: ClanId,
        log: &mut Log<GangWarfare>,
    ) -> Option<DeedPart> {
        habits.filter(|(_, task)| task.clan == clan).find_map(|(order, task)| {
            let Fate::Obeyed(_, effort) = self.fate(task) else { return None };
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
