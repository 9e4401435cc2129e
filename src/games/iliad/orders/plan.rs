//! A player's plan: taking new orders into it, and answering each step from it.

use super::explain::reasons;
use super::queue::{Fate, QueueStep, take_turn};
use super::words::write_tests;
use super::{Action, Interpreter, Order, Response, Standing, When, write_order, write_standing};
use crate::engine::{Log, Note, Plan};
use crate::games::iliad::event::Pause;
use crate::games::iliad::rules::Choice;
use crate::games::iliad::{Event, Iliad, Step};

impl Interpreter<'_> {
    pub fn is_asked(self) -> bool {
        self.board.asked().contains(&self.player)
    }

    /// Whether the player has turns to come in this siege, and so can have a queue.
    pub fn is_fighting(self) -> bool {
        matches!(self.board.position.step, Step::Council(_) | Step::Turn(_))
            && !self.board.is_out(self.player)
    }

    pub fn is_on_turn(self) -> bool {
        self.board.position.step == Step::Turn(self.player)
    }
}

/// New orders replace the queue. No orders at all are a pass.
pub fn adopt(interpreter: Interpreter<'_>, plan: &mut Plan<Iliad>, orders: Vec<Order>) {
    if !interpreter.is_asked() && !interpreter.is_fighting() {
        return;
    }
    plan.orders = orders.into();
    if plan.orders.is_empty() {
        plan.orders.push_back(Action::Pass.into());
    }
    if interpreter.is_on_turn() {
        plan.orders.push_front(Order::CarryOn);
    }
}

/// Answers the pending step from the plan, or returns `None` if the player must be asked.
pub fn choose(
    interpreter: Interpreter<'_>,
    plan: &mut Plan<Iliad>,
    log: &mut Log<Iliad>,
) -> Option<Choice> {
    let seat = interpreter.player.seat();
    let (choice, followed) = match interpreter.board.position.step {
        Step::Council(_) => {
            plan.orders.front()?;
            let (discards, followed) = interpreter.discards(plan.orders.iter(), &plan.standing);
            let is_told = plan.orders.iter().any(|order| matches!(order, Order::Discard(_)));
            if !is_told && followed.is_empty() && !discards.is_empty() {
                let what = "discarded the least useful cards";
                log.note(seat, || Note::defaulted("you", what, "discard hoplite 1 first"));
            }
            plan.orders.retain(|order| !matches!(order, Order::Discard(_)));
            (Choice::Ready(discards), followed)
        }
        Step::Turn(_) if interpreter.board.must_pass(interpreter.player) => {
            (Choice::Pass, Vec::new())
        }
        Step::Turn(_) => {
            let tell = |tidings: QueueStep<'_, Order>| report(interpreter, tidings, log);
            return take_turn(interpreter, &mut plan.orders, &plan.standing, tell);
        }
        Step::Reveal(_) => {
            let unmade = plan.orders.drain(..).filter(is_single_play).count();
            if unmade > 0 {
                log.confide(seat, || Event::Queue(Pause::Outlasted(unmade)));
            }
            let (places, followed) = interpreter.unloading(&plan.standing);
            if followed.is_empty() && !places.is_empty() {
                let what = "unloaded your horse for the highest score";
                log.note(seat, || Note::defaulted("you", what, "unload singly"));
            }
            (Choice::Unload(places), followed)
        }
        Step::Spoils(_) => {
            let answer = Vec::from_iter(plan.orders.drain(..));
            let (prize, followed) = interpreter.prize(&answer, &plan.standing)?;
            let has_choice = interpreter.board.position.prizes.iter().any(|&other| other != prize);
            if has_choice && followed.is_empty() && !answer.contains(&Order::Take(prize)) {
                let what = "took the victory card that did most for your score";
                log.note(seat, || Note::defaulted("you", what, "ask me which victory card"));
            }
            (Choice::Take(prize), followed)
        }
        Step::Deal | Step::Over(_) => return None,
    };
    followed.into_iter().for_each(|order| follow(interpreter, order, log));
    Some(choice)
}

fn is_single_play(order: &Order) -> bool {
    !repeats(order) && !matches!(order.options(), [] | [Action::Pass | Action::Stop])
}

fn repeats(order: &Order) -> bool {
    matches!(order, Order::Act { when: When::Until(_) | When::While(_) | When::Whenever(_), .. })
}

fn follow(interpreter: Interpreter<'_>, order: &Standing, log: &mut Log<Iliad>) {
    log.note(interpreter.player.seat(), || Note::Followed { order: write_standing(order) });
}

/// Tells the player why the queue did not simply go on.
fn report(interpreter: Interpreter<'_>, tidings: QueueStep<'_, Order>, log: &mut Log<Iliad>) {
    let seat = interpreter.player.seat();
    let heeded = |response, sentence| match response {
        Response::Stop => Event::Queue(Pause::Stopped(sentence)),
        Response::Pass => Event::Queue(Pause::Passed(sentence)),
    };
    match tidings {
        QueueStep::Spent => log.confide(seat, || Event::Queue(Pause::Spent)),
        QueueStep::Standing(order, response) => {
            log.confide(seat, || heeded(response, write_standing(order)));
        }
        QueueStep::Followed(order) => follow(interpreter, order, log),
        QueueStep::Line(_, Fate::Obeyed) => {}
        QueueStep::Line(order, Fate::Heeded(response)) => {
            log.confide(seat, || heeded(response, write_order(order)));
        }
        QueueStep::Line(order, Fate::Failed(_)) if repeats(order) => {
            log.confide(seat, || Event::Queue(Pause::Lapsed(write_order(order))));
        }
        QueueStep::Line(order, Fate::Failed(why)) => log.note(seat, || Note::Skipped {
            order: write_order(order),
            reason: reasons(interpreter, &why).cause,
        }),
        QueueStep::Line(order, Fate::Unmet(condition)) => log.note(seat, || Note::Skipped {
            order: write_order(order),
            reason: format!(
                "It was {} that {}.",
                if condition.negated { "true" } else { "not true" },
                write_tests(&condition.tests)
            ),
        }),
    }
}
