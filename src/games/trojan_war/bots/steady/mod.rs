//! The steady bot, which plays to win.
//!
//! It looks one exchange ahead. Each hero in turn goes to the hex where what he can strike, less
//! what can strike him, plus the pull of the scenario's goal, is greatest.

mod aid;
mod aim;
mod assault;
mod gods;
mod guard;
mod lure;
mod manoeuvre;
mod posts;
mod powers;
mod stakes;
mod standing;
#[cfg(test)]
mod tests;
mod threat;
mod trial_turn;

pub use self::aim::Stance;
pub use self::trial_turn::TrialTurn;
use crate::dice::Quick;
use crate::engine::{Plan, Proposal};
use crate::games::trojan_war::TrojanWar;
use crate::games::trojan_war::orders::{Answer, Command, Interpreter};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::Board;

/// Hundredths of a victory point, in which the bot weighs everything.
type Value = i32;

const POINT: Value = 100;

/// The seat's orders, and standing orders that replace whatever it had.
pub fn suggest(
    interpreter: Interpreter<'_>,
    _: &Plan<TrojanWar>,
    luck: &mut Quick,
) -> Proposal<TrojanWar> {
    let mut trial = TrialTurn::new(interpreter);
    match interpreter.board.position.step {
        _ if interpreter.board.asked() != Some(interpreter.side) => {}
        Step::Deploy(_) => trial.write(Command::DeployDefault),
        Step::AfterRally | Step::Movement | Step::Combat => take_turn(&mut trial, luck),
        Step::Council => counsel(interpreter.board).for_each(|command| trial.write(command)),
        _ => trial.write(Command::Answer(Answer::CarryOn)),
    }
    Proposal { standing: standing::orders(&trial), orders: trial.orders }
}

/// Plans what is left of the player-turn.
fn take_turn(trial: &mut TrialTurn<'_>, luck: &mut Quick) {
    gods::open_turn(trial);
    if trial.begin_movement() {
        manoeuvre::move_army(trial, luck);
    }
    if trial.begin_combat() {
        assault::attack(trial);
        gods::close_turn(trial);
    }
    if trial.orders.is_empty() {
        trial.write(Command::EndTurn);
    }
}

/// The Horse is always worth trying, so its builder is never risked for the Palladium. The least
/// of the other thieves goes, if the army can spare him and has battles left to profit by it.
fn counsel(board: Board<'_>) -> impl Iterator<Item = Command> {
    let horse = board.setup.campaign.as_ref().and_then(|campaign| campaign.horse.as_ref());
    let thieves = board.thieves();
    let is_worth_it = thieves.len() > 2 && board.pending_horse().is_none();
    let thief = thieves
        .into_iter()
        .filter(|&hero| is_worth_it && horse.is_none_or(|horse| horse.builder.id != hero))
        .min_by_key(|&hero| board.worth(hero));
    thief.map(Command::Steal).into_iter().chain(board.pending_horse().map(|_| Command::BuildHorse))
}
