//! The built-in players. Each sees only its own side's view.

mod random;
mod steady;

use super::Hellenes;
use super::rules::SideView;
use crate::dice::Quick;
use crate::engine::{Bot, Proposal};

pub fn suggest(side_view: SideView<'_>, bot: Bot, luck: &mut Quick) -> Proposal<Hellenes> {
    match bot {
        Bot::Steady => steady::suggest(side_view),
        Bot::Random => random::suggest(side_view, luck),
    }
}
