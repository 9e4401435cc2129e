//! The built-in players. Each sees only its own side's view.

mod novice;
mod random;
mod steady;
mod suggestion;
#[cfg(test)]
mod tests;

pub use suggestion::{amended, suggestion};

use super::rules::SideView;
use super::{Hellenes, Standing};
use crate::dice::Quick;
use crate::engine::{Bot, Proposal};

/// `standing` is what the seat has in force.
pub fn suggest(
    side_view: SideView<'_>,
    standing: &[Standing],
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<Hellenes> {
    match bot {
        Bot::Steady => steady::suggest(side_view, standing),
        Bot::Novice => novice::suggest(side_view, luck),
        Bot::Random => random::suggest(side_view, luck),
    }
}
