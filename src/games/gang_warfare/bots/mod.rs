//! The built-in players.

mod novice;
mod random;
mod steady;
mod suggestion;
mod words;

pub use suggestion::{amended, suggestion};

use super::GangWarfare;
use super::orders::{Interpreter, fault};
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    interpreter: Interpreter<'_>,
    _: &Plan<GangWarfare>,
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<GangWarfare> {
    let mut proposal = match bot {
        Bot::Steady => steady::propose(interpreter),
        Bot::Novice => novice::propose(interpreter, luck),
        Bot::Random => random::propose(interpreter, luck),
    };
    proposal.orders.retain(|order| fault(interpreter, order).is_none());
    proposal
}
