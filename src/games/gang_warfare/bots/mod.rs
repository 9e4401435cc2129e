//! The built-in players.

mod random;

use super::GangWarfare;
use super::orders::{Captain, fault};
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    captain: Captain<'_>,
    _: &Plan<GangWarfare>,
    _: Bot,
    luck: &mut Quick,
) -> Proposal<GangWarfare> {
    let mut proposal = random::propose(captain, luck);
    proposal.orders.retain(|order| fault(captain, order).is_none());
    proposal
}
