//! The god counters that are played in the side's own turn.

use super::threat::allowance;
use super::trial_turn::TrialTurn;
use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::orders::Command;
use crate::games::trojan_war::rules::Board;
use crate::games::trojan_war::{Blow, God, HeroId, State};

/// What each counter adds to a hero who is about to fight, as a percentage of his points.
const FIGHTS: i32 = 140;
const STRENGTH: i32 = 60;
/// What a counter must gain for each turn in which a better use might yet come, up to four.
const PATIENCE: Value = 60;

/// Lifts the mists that have done their work, and plays the free counters and the best of the hand.
pub fn open_turn(trial: &mut TrialTurn<'_>) {
    let army: Vec<HeroId> = trial.board().setup.roster.of(trial.side).collect();
    let boons = [God::Heal, God::Fights, God::Strength];
    let mut plays: Vec<(God, HeroId)> =
        boons.into_iter().flat_map(|god| army.iter().map(move |&hero| (god, hero))).collect();
    plays.retain(|&(god, hero)| trial.may_play(god, hero) && boon(trial, god, hero) > 0);
    let (gifts, held): (Vec<_>, Vec<_>) =
        plays.into_iter().partition(|&(god, hero)| trial.board().gifts_left(hero, god) > 0);

    // One counter may be played in a turn, so a boon must also beat the curse that could end it.
    let to_beat = curse(trial).map_or(0, |(value, _)| value).max(patience(trial));
    let best = held.into_iter().map(|(god, hero)| (boon(trial, god, hero), god, hero)).max();
    let best = best.filter(|&(value, ..)| value > to_beat).map(|(_, god, hero)| (god, hero));
    let mut plays: Vec<_> = best.into_iter().chain(gifts).collect();
    plays.sort_by_key(|&(god, _)| god != God::Heal);
    plays.into_iter().for_each(|(god, hero)| trial.play(god, hero));

    trial.begin_movement();
    for hero in army {
        let (board, piece) = (trial.board(), trial.board()[hero]);
        let holds_prize = |hex| trial.aim.prize_at(board, trial.side, hex) > 0;
        if piece.mist && piece.is_normal() && !piece.hex().is_some_and(holds_prize) {
            trial.lift_mist(hero);
        }
    }
}

/// Ends the combat phase with Render an Enemy Helpless, if it is worth playing.
pub fn close_turn(trial: &mut TrialTurn<'_>) {
    if let Some((value, enemy)) = curse(trial)
        && value > patience(trial)
        && trial.may_play(God::Helpless, enemy)
    {
        trial.write(Command::Play(God::Helpless, enemy));
    }
}

/// What playing this counter on a friend is worth.
fn boon(trial: &TrialTurn<'_>, god: God, hero: HeroId) -> Value {
    let (board, piece) = (trial.board(), trial.board()[hero]);
    let worth = board.worth(hero).halves() * POINT / 2;
    let champion = if trial.aim.quarry(hero).is_some() { 2 } else { 1 };
    match god {
        // The points for a wound stay scored, and a hero who is off the map is slow to return.
        God::Heal if piece.hex().is_none() => {
            percent_of(worth, 20 * (trial.aim.turns_left - 2).min(4)) * champion
        }
        God::Heal => trial.stakes.loss(hero, piece.state),
        _ if !piece.is_normal() || !is_in_the_fray(board, hero) => 0,
        God::Fights => percent_of(worth, FIGHTS) * champion,
        _ => percent_of(worth, STRENGTH) * champion,
    }
}

/// The best victim for Render an Enemy Helpless, if the side can play it in this turn.
fn curse(trial: &TrialTurn<'_>) -> Option<(Value, HeroId)> {
    let (board, side, stakes) = (trial.board(), trial.side, &trial.stakes);
    let rated = board.army(side.enemy()).filter_map(|(enemy, hex)| {
        board.provision(side, trial.hand(), God::Helpless, enemy).ok()?;
        let is_duellist = trial.aim.marked.iter().any(|&(h, by)| h == enemy && by.is_some());
        let was = board[enemy].state;
        let harm = stakes.loss(enemy, was.after(Blow::Panic)) - stakes.loss(enemy, was);
        // He cannot rally beside one of us, and far from the fray he would rally at leisure.
        let share = match was {
            _ if is_duellist => 0,
            State::Panicked => 100,
            _ if board.is_threatened(side.enemy(), hex) => 100,
            _ if is_in_the_fray(board, enemy) => 60,
            _ => 0,
        };
        Some((percent_of(harm, share), enemy))
    });
    rated.max()
}

/// The least for which a counter is spent. It falls as the turns run out on a full hand.
fn patience(trial: &TrialTurn<'_>) -> Value {
    let is_active =
        |god: &&God| matches!(god, God::Heal | God::Fights | God::Strength | God::Helpless);
    let waiting = trial.hand().0.iter().filter(is_active).count() as i32;
    PATIENCE * (trial.aim.turns_left + 1 - waiting).clamp(0, 4)
}

/// Whether the hero could come to blows in his next move.
fn is_in_the_fray(board: Board<'_>, hero: HeroId) -> bool {
    let reach = u16::from(allowance(board, hero)).saturating_sub(3) + board.range(hero);
    let mut enemies = board.army(board.side(hero).enemy());
    board[hero].standing().is_some_and(|hex| enemies.any(|(_, at)| at.distance(hex) <= reach))
}
