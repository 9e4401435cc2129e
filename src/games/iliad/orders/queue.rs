//! Taking one turn from a queue. Play and `check` both come through here.

use std::collections::VecDeque;
use std::slice::from_ref;

use super::illegal::Illegal;
use super::{Action, Condition, Interpreter, Order, Response, Standing, When};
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
    /// A standing order took the turn.
    Followed(&'a Standing),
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
    let is_mark = |line: &T| matches!(line.as_ref(), Order::CarryOn);
    let is_fresh = queue.pop_front_if(|line| is_mark(line)).is_some();
    if queue.iter().any(is_mark) {
        queue.retain(|line| !is_mark(line));
    }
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
        None => seize(interpreter, queue, standing, &mut tell)
            .or_else(|| act(interpreter, queue, standing, tell)),
    };
    if choice.is_none() {
        queue.clear();
    }
    choice
}

/// The turn as it is taken by a line that was waiting for its condition, or by a habit.
fn seize<T: AsRef<Order>>(
    interpreter: Interpreter<'_>,
    queue: &mut VecDeque<T>,
    standing: &[Standing],
    tell: &mut impl FnMut(QueueStep<'_, T>),
) -> Option<Choice> {
    let attempt = |options: &[Action], condition| {
        interpreter.meets(condition).then(|| first_possible(interpreter, options).ok())??
    };
    for (at, line) in queue.iter().enumerate() {
        let Order::Act { options, when } = line.as_ref() else { continue };
        let Some(choice) = when.awaited().and_then(|it| attempt(options, it)) else { continue };
        tell(QueueStep::Line(line, Fate::Obeyed));
        if matches!(when, When::AsSoonAs(_)) {
            queue.remove(at);
        }
        return Some(choice);
    }
    standing.iter().find_map(|order| {
        let Standing::Habit(options, condition) = order else { return None };
        attempt(options, condition).inspect(|_| tell(QueueStep::Followed(order)))
    })
}

/// Spends lines until one takes the turn or stops the queue.
fn act<T: AsRef<Order>>(
    interpreter: Interpreter<'_>,
    queue: &mut VecDeque<T>,
    standing: &[Standing],
    mut tell: impl FnMut(QueueStep<'_, T>),
) -> Option<Choice> {
    let mut at = 0;
    while let Some(line) = queue.get(at) {
        let (options, when) = match line.as_ref() {
            Order::Act { options, when } if when.awaited().is_none() => (options, when),
            _ => {
                at += 1;
                continue;
            }
        };
        let options = match when {
            When::If(condition) if !interpreter.meets(condition) => {
                tell(QueueStep::Line(line, Fate::Unmet(condition)));
                None
            }
            When::Until(tests) if interpreter.meets_all(tests) => None,
            When::While(tests) if !interpreter.meets_all(tests) => None,
            When::Either(condition, other) if !interpreter.meets(condition) => {
                Some(from_ref(other))
            }
            _ => Some(&options[..]),
        };
        match options.map(|options| first_possible(interpreter, options)) {
            None => {}
            Some(Err(reasons)) => tell(QueueStep::Line(line, Fate::Failed(reasons))),
            Some(Ok(None)) => {
                tell(QueueStep::Line(line, Fate::Heeded(Response::Stop)));
                return None;
            }
            Some(Ok(choice)) => {
                tell(QueueStep::Line(line, Fate::Obeyed));
                if !matches!(when, When::Until(_) | When::While(_)) {
                    queue.remove(at);
                }
                return choice;
            }
        }
        queue.remove(at);
    }
    let idle = standing.iter().rev().find_map(|order| {
        let Standing::Idle(options) = order else { return None };
        Some((order, first_possible(interpreter, options).ok()??))
    });
    tell(idle.as_ref().map_or(QueueStep::Spent, |(order, _)| QueueStep::Followed(order)));
    idle.map(|(_, choice)| choice)
}

/// What the first of `options` that can be done comes to, or else why each cannot.
fn first_possible(
    interpreter: Interpreter<'_>,
    options: &[Action],
) -> Result<Option<Choice>, Vec<Illegal>> {
    let mut reasons = Vec::new();
    let mut attempts = options.iter().map(|action| interpreter.interpret(action));
    attempts.find_map(|attempt| attempt.map_err(|why| reasons.push(why)).ok()).ok_or(reasons)
}
