//! The movement phase: who moves when.

use std::cmp::Reverse;

use super::aid;
use super::posts::Survey;
use super::threat::{Threats, menace};
use super::trial_turn::TrialTurn;
use crate::dice::Quick;
use crate::games::trojan_war::HeroId;

/// The threats are worked out afresh each time that so many heroes have moved.
const WAVE: usize = 5;

/// Errands come first, then the fighters from the greatest down, and last the hurt, who can then
/// see where their leaders and their shelter are.
pub fn move_army(trial: &mut TrialTurn<'_>, luck: &mut Quick) {
    let side = trial.side;
    let mut survey = Survey::new(trial);
    aid::run_errands(trial, &survey);

    let board = trial.board();
    let mut army: Vec<HeroId> = board.army(side).map(|(hero, _)| hero).collect();
    army.retain(|&hero| !board[hero].moved);
    army.sort_by_cached_key(|&hero| Reverse((board.class(hero), menace(board, hero))));
    let (fit, hurt): (Vec<_>, Vec<_>) = army.into_iter().partition(|&h| board[h].is_normal());

    for wave in fit.chunks(WAVE) {
        for &hero in wave {
            let hex = survey.post_for(trial, hero, luck);
            survey.send(trial, hero, hex);
        }
        survey.threats = Threats::new(trial.board(), side);
    }
    for hero in hurt {
        let hex = survey.refuge_for(trial, hero).map(|(hex, _)| hex);
        survey.send(trial, hero, hex);
    }
    aid::bring_up_chariots(trial);
}
