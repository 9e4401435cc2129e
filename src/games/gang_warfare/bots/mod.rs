//! The built-in players.

mod random;
mod steady;

use super::GangWarfare;
use super::orders::{Captain, fault};
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    captain: Captain<'_>,
    _: &Plan<GangWarfare>,
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<GangWarfare> {
    let mut proposal = match bot {
        Bot::Steady => steady::propose(captain),
        Bot::Random => random::propose(captain, luck),
    };
    proposal.orders.retain(|order| fault(captain, order).is_none());
    proposal
}
