//! Taking one turn from a queue. Play and `check` both come through here.

use std::collections::VecDeque;

use super::illegal::Illegal;
use super::{Condition, Interpreter, Order, Response, Standing, When};
use crate::games::iliad::rules::Choice;
use crate::orders::Line;

/// What became of a line of the queue in one turn.
pub enum Fate<'a> {
    /// It took the turn.
    Obeyed,
    /// It was a watch that fired, or it chose to stop.
    Heeded(Response),
    Unmet(&'a Condition),
    /// Why each of its options cannot be done.
    Failed(Vec<Illegal>),
}

/// What has anything to do with a turn.
pub enum QueueStep<'a, T> {
    Line(&'a T, Fate<'a>),
    /// A standing watch fired.
    Standing(&'a Standing, Response),
    Spent,
}

impl AsRef<Order> for Order {
    fn as_ref(&self) -> &Order {
        self
    }
}

impl AsRef<Order> for Line<Order> {
    fn as_ref(&self) -> &Order {
        &self.item
    }
}

/// The turn's choice, or `None`, with the queue emptied, if the player must be asked.
pub fn take_turn<T: AsRef<Order>>(
    interpreter: Interpreter<'_>,
    queue: &mut VecDeque<T>,
    standing: &[Standing],
    mut tell: impl FnMut(QueueStep<'_, T>),
) -> Option<Choice> {
    let is_fresh = queue.front().is_some_and(|line| *line.as_ref() == Order::CarryOn);
    queue.retain(|line| *line.as_ref() != Order::CarryOn);
    let fires = |response: Response, condition: &Condition| {
        !(is_fresh && response == Response::Stop) && interpreter.meets(condition)
    };
    let queued = queue.iter().find_map(|line| match *line.as_ref() {
        Order::Watch(response, ref condition) if fires(response, condition) => {
            Some((response, QueueStep::Line(line, Fate::Heeded(response))))
        }
        _ => None,
    });
    let watch = queued.or_else(|| {
        standing.iter().find_map(|order| match *order {
            Standing::Watch(response, ref condition) if fires(response, condition) => {
                Some((response, QueueStep::Standing(order, response)))
            }
            _ => None,
        })
    });
    let choice = match watch {
        Some((response, tidings)) => {
            tell(tidings);
            (response == Response::Pass).then_some(Choice::Pass)
        }
        None => act(interpreter, queue, tell),
    };
    if choice.is_none() {
        queue.clear();
    }
    choice
}

/// Spends lines until one takes the turn or stops the queue.
fn act<T: AsRef<Order>>(
    interpreter: Interpreter<'_>,
    queue: &mut VecDeque<T>,
    mut tell: impl FnMut(QueueStep<'_, T>),
) -> Option<Choice> {
    let mut at = 0;
    while let Some(line) = queue.get(at) {
        let Order::Act { options, when } = line.as_ref() else {
            at += 1;
            continue;
        };
        match when {
            When::If(condition) if !interpreter.meets(condition) => {
                tell(QueueStep::Line(line, Fate::Unmet(condition)));
            }
            When::Until(tests) if interpreter.meets_all(tests) => {}
            _ => {
                let mut reasons = Vec::new();
                let mut attempts = options.iter().map(|action| interpreter.interpret(action));
                match attempts.find_map(|attempt| attempt.map_err(|why| reasons.push(why)).ok()) {
                    None => tell(QueueStep::Line(line, Fate::Failed(reasons))),
                    Some(None) => {
                        tell(QueueStep::Line(line, Fate::Heeded(Response::Stop)));
                        return None;
                    }
                    Some(choice) => {
                        tell(QueueStep::Line(line, Fate::Obeyed));
                        if !matches!(when, When::Until(_)) {
                            queue.remove(at);
                        }
                        return choice;
                    }
                }
            }
        }
        queue.remove(at);
    }
    tell(QueueStep::Spent);
    None
}
