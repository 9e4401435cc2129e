//! The built-in players. Each sees only its own seat's view.

mod random;
mod steady;

use super::orders::{Interpreter, Order, mend};
use super::{Iliad, Step};
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    interpreter: Interpreter<'_>,
    plan: &Plan<Iliad>,
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<Iliad> {
    let mut standing = match bot {
        Bot::Steady => Vec::new(),
        Bot::Random => random::standing(interpreter, luck),
    };
    if standing.is_empty() {
        standing.clone_from(&plan.standing);
    }
    let position = interpreter.board.position;
    let orders = match bot {
        Bot::Steady if interpreter.is_fighting() => {
            mend(interpreter, steady::queue(interpreter), &standing)
        }
        Bot::Random if interpreter.is_fighting() => {
            mend(interpreter, random::queue(interpreter, luck), &standing)
        }
        _ if !interpreter.is_asked() || !matches!(position.step, Step::Spoils(_)) => Vec::new(),
        Bot::Steady => Vec::from_iter(interpreter.best_prize(|_| true).map(Order::Take)),
        Bot::Random => Vec::from_iter(luck.pick(&position.prizes).map(Order::Take)),
    };
    Proposal { orders, standing }
}
