//! Who holds the wall while the rest of the army is in the field.

use super::aim::Stance;
use super::trial_turn::TrialTurn;
use crate::engine::percent_of;
use crate::games::trojan_war::setup::Grid;
use crate::games::trojan_war::{HeroId, State};

/// So many heroes always stay, for each closes three hexes of wall to a climber.
const SENTRIES: i32 = 5;
/// How many more go back for every hundred raiders.
const PURSUERS: i32 = 150;
/// An enemy is a raider when he is so many hexes nearer the wall than the middle of the army...
const PAST: i32 = 2;
/// ...or within so many of it, wherever the army is.
const AT_THE_GATES: i32 = 2;

/// The heroes who are to hold the wall. `to_shelter` says how far each hex is from it.
///
/// Where the enemy can gain by storming it, those are the sentries, and enough more to meet any
/// raiders. The nearest go, and of those the least. The builder of the Horse always stays.
pub fn guards(trial: &TrialTurn<'_>, to_shelter: &Grid<i32>) -> Vec<HeroId> {
    let (board, side) = (trial.board(), trial.side);
    let mut army: Vec<_> = board.army(side).collect();
    if trial.aim.stance != Stance::Hold {
        army.retain(|&(hero, _)| {
            board[hero].is_normal() && trial.aim.prizes[side.enemy()].is_some()
        });
        army.sort_by_key(|&(hero, hex)| (to_shelter[hex], board.worth(hero)));
        let middle = army.get(army.len() / 2).map_or(0, |&(_, hex)| to_shelter[hex]);
        let raiders = board.army(side.enemy()).filter(|&(enemy, hex)| {
            board[enemy].state <= State::Stunned
                && to_shelter[hex] <= (middle - PAST).max(AT_THE_GATES)
        });
        army.truncate((SENTRIES + percent_of(raiders.count() as i32, PURSUERS)) as usize);
    }
    army.into_iter().map(|(hero, _)| hero).chain(trial.aim.builder).collect()
}
