//! The built-in players. Each sees only its own seat's view.

mod lines;
mod novice;
mod random;
mod steady;
mod suggestion;

pub use suggestion::{amended, best_phalanx, suggestion};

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
        Bot::Steady | Bot::Novice => Vec::new(),
        Bot::Random => random::standing(interpreter, luck),
    };
    if standing.is_empty() {
        standing.clone_from(&plan.standing);
    }
    let position = interpreter.board.position;
    let orders = if interpreter.is_fighting() {
        let queue = match bot {
            Bot::Steady => steady::queue(interpreter),
            Bot::Novice => novice::queue(interpreter, luck),
            Bot::Random => random::queue(interpreter, luck),
        };
        mend(interpreter, queue, &standing)
    } else if interpreter.is_asked() && matches!(position.step, Step::Spoils(_)) {
        let prize = match bot {
            Bot::Steady | Bot::Novice => interpreter.best_prize(|_| true),
            Bot::Random => luck.pick(&position.prizes),
        };
        Vec::from_iter(prize.map(Order::Take))
    } else {
        Vec::new()
    };
    Proposal { orders, standing }
}
