//! The built-in players. Each sees only its own side's view.

mod novice;
mod random;
mod steady;
mod suggestion;

pub use suggestion::{amended, suggestion};

use super::TrojanWar;
use super::orders::Interpreter;
use crate::dice::Quick;
use crate::engine::{Bot, Plan, Proposal};

pub fn suggest(
    interpreter: Interpreter<'_>,
    plan: &Plan<TrojanWar>,
    bot: Bot,
    luck: &mut Quick,
) -> Proposal<TrojanWar> {
    match bot {
        Bot::Steady => steady::suggest(interpreter, plan, luck),
        Bot::Novice => novice::suggest(interpreter, luck),
        Bot::Random => random::suggest(interpreter, luck),
    }
}
