//! Judging orders. The first thing that play does is to deal cards, so only what could never be
//! done is refused, and what cannot be done just now is a warning.

use super::forecast::forecast;
use super::{Action, Deed, Deployment, Interpreter, Order, Standing, Task, Term, Why, explain};
use crate::engine::{Draft, Plan, Verdict};
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::rules::Act;
use crate::games::gang_warfare::{ClanId, GangWarfare};
use crate::orders::{Line, Problem, Warning};
use crate::page::counted;

pub fn check(
    interpreter: Interpreter<'_>,
    plan: &Plan<GangWarfare>,
    draft: &mut Draft<GangWarfare>,
) -> Verdict {
    let faults = draft
        .orders
        .iter()
        .filter_map(|line| Some(fault(interpreter, &line.item)?.illegal(line.number)));
    let mut verdict = Verdict { faults: faults.collect(), ..Verdict::default() };
    contradictions(&draft.orders, &mut verdict);
    let rounds = |line: &Line<Order>| match line.item.task()?.term {
        Term::During(first, last) => Some((first, last)),
        _ => None,
    };
    let played = interpreter.board.position.book.round;
    for line in draft.orders.iter().filter(|_| draft.is_fresh) {
        if rounds(line).is_some_and(|(first, last)| u16::from(first) <= played || last < first) {
            let cause =
                format!("Rounds are counted through the book, and the next is {}.", played + 1);
            verdict
                .faults
                .push(Problem::new(cause, "Name rounds that are to come.").illegal(line.number));
        }
    }
    // A line for certain rounds is passed over in all others, so it loses nothing by going first.
    draft.orders.sort_by_key(|line| rounds(line).is_none());
    if verdict.faults.is_empty() && draft.unreadable.is_empty() {
        interpreter.advise(plan, draft, &mut verdict);
    }
    verdict
}

fn contradictions(orders: &[Line<Order>], verdict: &mut Verdict) {
    for (index, line) in orders.iter().enumerate() {
        let repeats = |earlier: &Line<Order>| match (&earlier.item, &line.item) {
            (Order::SignUp(first), Order::SignUp(second)) => first != second,
            (Order::Deploy(first), Order::Deploy(second)) => first.clan == second.clan,
            _ => false,
        };
        if let Some(earlier) = orders[..index].iter().find(|earlier| repeats(earlier)) {
            let cause = format!("Line {} has settled this already.", earlier.number);
            verdict
                .faults
                .push(Problem::new(cause, "Say it all in one line.").illegal(line.number));
        }
    }
}

/// Why an order is refused, whatever else is sent with it.
pub fn fault(interpreter: Interpreter<'_>, order: &Order) -> Option<Problem> {
    let is_saga = interpreter.board.setup.saga.is_some();
    let (cause, remedy) = match order {
        Order::SignUp(_) if is_saga => return None,
        Order::SignUp(_) => {
            ("Only a saga has sign-ups.", "To leave this book, write: withdraw from the book")
        }
        _ if interpreter.is_signing_up() => (
            "The Herald is asking who will come to the next book.",
            "Write join, sit out or leave. The next report asks for orders.",
        ),
        _ if !interpreter.is_in_council() && is_saga => (
            "You have no clan on the table.",
            "You can send standing orders, and join, sit out or leave for the next book.",
        ),
        _ if !interpreter.is_in_council() => {
            ("You have no clan on the table.", "You can still send press.")
        }
        Order::Task(task) => return interpreter.task_fault(task),
        Order::Deploy(deployment) if interpreter.may_deploy() => {
            return interpreter.huddle_fault(deployment);
        }
        Order::Deploy(_) => {
            ("Clans deploy only before the first round.", "Move the stands instead.")
        }
        _ => return None,
    };
    Some(Problem::new(cause, remedy))
}

impl Interpreter<'_> {
    fn lasting(self, deed: &Deed) -> Option<Why> {
        self.attempt(deed).err().filter(|why| why.is_lasting())
    }

    fn task_fault(self, task: &Task) -> Option<Problem> {
        if !self.board.is_led(task.clan) {
            let cause =
                format!("The {} have left the table.", self.board.setup.roll(task.clan).name);
            return Some(Problem::new(cause, "Give orders to your other clan."));
        }
        let reasons: Vec<Why> =
            task.deeds().map(|deed| self.lasting(deed)).collect::<Option<_>>()?;
        reasons.first().map(|&why| explain(self.board, why))
    }

    /// A habit outlasts the book, so it is refused only to tell which clan is meant.
    pub(super) fn habit_fault(self, task: &Task) -> Option<Problem> {
        let reasons = task.deeds().map(|deed| match deed {
            Deed::By(who, action) => self.vet(*who, action).err(),
            _ => None,
        });
        reasons.collect::<Option<Vec<Why>>>()?.first().map(|&why| explain(self.board, why))
    }

    fn huddle_fault(self, deployment: &Deployment) -> Option<Problem> {
        if let Err(why) = self.huddle(deployment) {
            return Some(explain(self.board, why));
        }
        let stands = Vec::from_iter(deployment.named().filter_map(|who| self.find(who).ok()));
        let twice = (1..stands.len()).find(|&index| stands[..index].contains(&stands[index]))?;
        let cause = format!("The huddle has two places for {}.", self.board.title(stands[twice]));
        Some(Problem::new(cause, "Name each stand once at most."))
    }

    fn advise(self, plan: &Plan<GangWarfare>, draft: &Draft<GangWarfare>, verdict: &mut Verdict) {
        for Line { number, item } in &draft.orders {
            let text = match item {
                Order::SignUp(Reply::SitOut | Reply::Absent) => {
                    "Both your Heroes will be fined for sulking."
                }
                Order::Withdraw => {
                    "Both your clans will leave the table when this turn's rounds are over."
                }
                _ => continue,
            };
            verdict.warnings.push(Warning::mild(*number, text));
        }
        let standing = || draft.standing.iter().map(|line| &line.item);
        if self.is_signing_up()
            && draft.orders.is_empty()
            && !standing().any(|it| *it == Standing::AlwaysJoin)
        {
            let text =
                "No answer is an absence, and both your Heroes will be fined. To play, write: join";
            verdict.warnings.push(Warning::grave(None, text));
        }
        for clan in self
            .player
            .clans()
            .into_iter()
            .filter(|&it| self.is_in_council() && self.board.is_led(it))
        {
            let lines =
                draft.orders.iter().filter_map(|line| Some((line.number, line.item.task()?)));
            let lines = Vec::from_iter(lines.filter(|(_, task)| task.clan == clan));
            let is_redeployed = draft
                .orders
                .iter()
                .any(|it| matches!(&it.item, Order::Deploy(it) if it.clan == clan));
            for (index, &(number, task)) in lines.iter().enumerate() {
                verdict.warnings.extend(self.cautions(number, task, index == 0 && !is_redeployed));
                verdict.odds.extend(task.deeds().filter_map(|deed| forecast(self, number, deed)));
            }
            if !standing().any(|it| matches!(it, Standing::Habit(task) if task.clan == clan)) {
                let kept = plan
                    .orders
                    .iter()
                    .filter_map(Order::task)
                    .filter(|task| task.clan == clan && lines.is_empty());
                verdict
                    .warnings
                    .extend(self.idleness(clan, lines.iter().map(|&(_, task)| task).chain(kept)));
            }
        }
    }

    /// Only a clan's first line is likely to meet the table as it is now.
    fn cautions(self, number: usize, task: &Task, is_first: bool) -> Vec<Warning> {
        let never = task.deeds().filter_map(|deed| self.lasting(deed));
        let mut warnings =
            Vec::from_iter(never.map(|why| Warning::mild(number, explain(self.board, why).cause)));
        if !is_first || task.guard.is_some() || matches!(task.term, Term::During(..)) {
            return warnings;
        }
        let mut attempts = task.options.iter().map(|deed| self.attempt(deed));
        match attempts.clone().find_map(Result::ok).map(|effort| effort.act) {
            Some(Some(Act::Move(march))) => {
                let is_friend = |stand: &_| !task.clan.is_foe_of(self.board.keeper(*stand));
                warnings.extend(march.crushed().filter(is_friend).map(|stand| {
                    Warning::grave(
                        number,
                        format!("The chariot would run over {}.", self.board.title(stand)),
                    )
                }));
            }
            Some(_) => {}
            None => warnings.extend(
                attempts.find_map(Result::err).filter(|why| !why.is_lasting()).map(|why| {
                    let Problem { cause, remedy } = explain(self.board, why);
                    Warning::mild(
                        number,
                        format!("As things stand this will be skipped. {cause} {remedy}"),
                    )
                }),
            ),
        }
        warnings
    }

    /// Warns of a queue that is sure to run out before the next council.
    fn idleness<'t>(self, clan: ClanId, tasks: impl Iterator<Item = &'t Task>) -> Option<Warning> {
        let is_brief = |deed: &Deed| match deed {
            Deed::By(
                _,
                Action::Move { .. } | Action::Loot(_) | Action::Recover(_) | Action::Hand(_),
            ) => self.attempt(deed).is_ok_and(|effort| effort.rest.is_none()),
            _ => true,
        };
        let rounds = tasks.map(|task| match task.term {
            Term::Rounds(rounds) => Some(usize::from(rounds)),
            Term::During(first, last) => Some(usize::from(last.saturating_sub(first)) + 1),
            Term::Once | Term::Awaiting => task.deeds().all(is_brief).then_some(1),
            Term::Until(_) | Term::Always => None,
        });
        let (setup, round) = (self.board.setup, self.board.position.book.round);
        let turn = usize::from(setup.rounds_per_turn.min(setup.rounds.saturating_sub(round)));
        let covered = rounds.sum::<Option<usize>>().filter(|&covered| covered < turn)?;
        let (name, idle) = (&setup.roll(clan).name, counted(turn - covered, "round", "rounds"));
        Some(Warning::mild(
            None,
            format!("The {name} have no orders for {idle} of {turn}, and will stand aloof."),
        ))
    }
}
