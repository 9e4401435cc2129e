//! The built-in players. Each sees only its own side's view.

mod random;
mod steady;

use super::Hellenes;
use super::rules::Camp;
use crate::dice::Quick;
use crate::engine::{Bot, Proposal};

pub fn suggest(camp: Camp<'_>, bot: Bot, luck: &mut Quick) -> Proposal<Hellenes> {
    match bot {
        Bot::Steady => steady::suggest(camp),
        Bot::Random => random::suggest(camp, luck),
    }
}
