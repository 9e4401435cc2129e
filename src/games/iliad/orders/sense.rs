//! Sentences that the grammar reads and that still make no sense, in any position or in this one.

use super::{Action, Interpreter, Order, Standing, When};
use crate::engine::Said;
use crate::orders::{Problem, Readings};

/// How many parts one line may join.
const MOST_PARTS: usize = 12;

pub fn vet(said: &Said<Order, Standing>) -> Result<(), Problem> {
    let (options, tests, is_watched): (&[Action], _, _) = match said {
        Said::Order(Order::Act { options, when }) => {
            let is_watched = matches!(when, When::If(_) | When::AsSoonAs(_) | When::Whenever(_));
            (options, when.tests(), is_watched)
        }
        Said::Standing(Standing::Habit(options, condition)) => {
            (options, &condition.tests[..], true)
        }
        Said::Standing(Standing::Idle(options)) => (options, &[], false),
        Said::Order(Order::Watch(_, condition)) | Said::Standing(Standing::Watch(_, condition)) => {
            (&[], &condition.tests[..], false)
        }
        _ => return Ok(()),
    };
    if is_watched && matches!(options, [Action::Pass | Action::Stop]) {
        let cause = "A pass or a stop with a condition is watched for before every turn.";
        return Err(Problem::new(cause, "Give it a line of its own."));
    }
    if options.len().max(tests.len()) > MOST_PARTS {
        let cause = format!("A line holds at most {MOST_PARTS} choices, and as many conditions.");
        return Err(Problem::new(cause, "Use several lines."));
    }
    Ok(())
}

/// Leaves out the readings that no turn could obey, as when an attack names no weapon.
pub fn narrow(
    interpreter: Interpreter<'_>,
    readings: Readings<Said<Order, Standing>>,
) -> Readings<Said<Order, Standing>> {
    let is_possible = |said: &Said<Order, Standing>| {
        let actions = match said {
            Said::Order(order) => order.options(),
            Said::Standing(Standing::Habit(options, _) | Standing::Idle(options)) => options,
            Said::Standing(_) => &[],
        };
        let is_attack = |action: &&Action| matches!(action, Action::Attack(_));
        actions.iter().filter(is_attack).all(|action| interpreter.allow_ever(action).is_ok())
    };
    let (possible, others): (Vec<_>, Vec<_>) =
        readings.into_iter().partition(|reading| reading.iter().all(is_possible));
    if possible.is_empty() { others } else { possible }
}
