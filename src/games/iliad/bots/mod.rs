//! The built-in players. Each sees only its own seat's view.

mod random;
mod steady;

use super::orders::{Captain, Order, mend};
use super::{Iliad, Step};
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    captain: Captain<'_>,
    plan: &Plan<Iliad>,
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<Iliad> {
    let mut standing = match bot {
        Bot::Steady => Vec::new(),
        Bot::Random => random::standing(captain, luck),
    };
    if standing.is_empty() {
        standing.clone_from(&plan.standing);
    }
    let position = captain.board.position;
    let orders = match bot {
        Bot::Steady if captain.is_fighting() => mend(captain, steady::queue(captain), &standing),
        Bot::Random if captain.is_fighting() => {
            mend(captain, random::queue(captain, luck), &standing)
        }
        _ if !captain.is_asked() || !matches!(position.step, Step::Spoils(_)) => Vec::new(),
        Bot::Steady => Vec::from_iter(captain.best_prize(|_| true).map(Order::Take)),
        Bot::Random => Vec::from_iter(luck.pick(&position.prizes).map(Order::Take)),
    };
    Proposal { orders, standing }
}
