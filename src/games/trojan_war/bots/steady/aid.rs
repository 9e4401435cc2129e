//! Errands that take a hero out of the fight: escorting the hurt and carrying the slain.

use std::cmp::Reverse;

use super::assault::duty;
use super::posts::Survey;
use super::threat::{Danger, allowance};
use super::trial_turn::TrialTurn;
use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::rules::{Bearing, Destination, Journey, March, Mover};
use crate::games::trojan_war::{God, HeroId, Hex, State};

/// What a turn of a hero's time is worth, as a percentage of his points.
const WAGE: i32 = 22;
/// The percentage of a body's ransom that is counted on when it is taken up: an enemy's...
const CAPTURE: i32 = 75;
/// ...and a friend's, which the enemy might never have carried off.
const RECOVERY: i32 = 25;
/// The percentage of the danger from which an escort saves a hero that is counted as gained.
const ESCORTING: i32 = 100;
/// A hero in less danger than this is left to fend for himself...
const SLIGHT: Value = 200;
/// ...and a god is asked to snatch him from a danger greater than this.
const DIRE: Value = 500;
/// How many heroes are considered for each errand.
const CANDIDATES: usize = 3;

pub fn run_errands(trial: &mut TrialTurn<'_>, survey: &Survey) {
    let board = trial.board();
    let mut fallen: Vec<HeroId> = board.setup.roster.all().collect();
    fallen.retain(|&hero| board[hero].hex().is_some() && board[hero].state >= State::Panicked);
    fallen.sort_by_key(|&hero| Reverse(board.ransom(hero)));
    for hero in fallen {
        let (board, piece) = (trial.board(), trial.board()[hero]);
        match (piece.state, board.bearer(hero)) {
            _ if piece.moved => {}
            (State::Killed, Ok(bearer)) => drop(trial.travel(Mover::Hero(bearer), home(None))),
            (State::Killed, Err(_)) => fetch(trial, survey, hero),
            _ if board.side(hero) == trial.side => save(trial, survey, hero),
            _ => {}
        }
    }
}

/// Drives each empty chariot to the greatest hero on foot whom it can reach.
pub fn bring_up_chariots(trial: &mut TrialTurn<'_>) {
    let (board, side) = (trial.board(), trial.side);
    let spare = board.position.chariots.iter().filter(|chariot| {
        chariot.side == side && !chariot.moved && board.stack(side, chariot.at).next().is_none()
    });
    for from in spare.map(|chariot| chariot.at).collect::<Vec<_>>() {
        let board = trial.board();
        let is_in_reach = |hex| from.distance(hex) <= board.setup.tables.chariot_move.into();
        let mut walkers: Vec<_> = board.army(side).collect();
        walkers.retain(|&(_, hex)| {
            is_in_reach(hex)
                && !board.map().is_within(side.enemy(), hex)
                && !board.has_chariot(side, hex)
                && !board.is_threatened(side, hex)
        });
        walkers.sort_by_key(|&(hero, _)| Reverse((board[hero].carrying, board.worth(hero))));
        walkers
            .into_iter()
            .take(CANDIDATES)
            .any(|(_, hex)| trial.travel(Mover::Chariot(from), Journey::new(Destination::To(hex))));
    }
}

/// Gets a hero who cannot reach safety by himself an escort, or else a god.
fn save(trial: &mut TrialTurn<'_>, survey: &Survey, hero: HeroId) {
    let Some((_, peril)) = survey.refuge_for(trial, hero) else { return };
    if peril < SLIGHT {
        return;
    }
    let mut danger = Danger::new(trial, &survey.threats, hero);
    // He ends in his escort's hex, and is shielded there.
    let errand = best_errand(trial, hero, |escort, march| {
        percent_of(peril - danger.at(march.end()) / 3, ESCORTING) - 2 * wage(trial, escort)
    });
    match errand {
        Some((escort, march)) => trial.commit(Mover::Hero(escort), home(Some(hero)), march),
        None if peril > DIRE => trial.play(God::Rescue, hero),
        None => {}
    }
}

/// Has a body carried home, if its ransom repays the bearer's time.
fn fetch(trial: &mut TrialTurn<'_>, survey: &Survey, body: HeroId) {
    let (board, aim) = (trial.board(), &trial.aim);
    if !aim.points_count {
        return;
    }
    let is_ours = board.side(body) == trial.side;
    let ransom = board.ransom(body).halves().min(400) * POINT / 2;
    let errand = best_errand(trial, body, |bearer, march| {
        let pace = i32::from(board.hero(bearer).movement);
        let more_turns = (survey.lures.home[march.end()] + pace - 1) / pace;
        let share = match is_ours {
            true if aim.turns_left > 0 => RECOVERY,
            false if more_turns <= aim.turns_left => CAPTURE,
            _ => 0,
        };
        let turns_away = (2 * more_turns + 2).min(aim.turns_left + 1);
        percent_of(ransom, share) - turns_away * wage(trial, bearer)
    });
    if let Some((bearer, march)) = errand {
        trial.commit(Mover::Hero(bearer), home(Some(body)), march);
    }
}

/// The hero who would gain most by taking `charge` homeward, if any would gain at all.
fn best_errand(
    trial: &TrialTurn<'_>,
    charge: HeroId,
    mut gain: impl FnMut(HeroId, &March) -> Value,
) -> Option<(HeroId, March)> {
    let board = trial.board();
    let at = board[charge].hex()?;
    let is_free = |&(hero, hex): &(HeroId, Hex)| {
        let piece = board[hero];
        piece.is_normal()
            && !piece.moved
            && piece.carrying.is_none()
            && 2 * hex.distance(at) <= allowance(board, hero).into()
            && trial.aim.prize_at(board, trial.side, hex) == 0
            && !board.is_stubborn(hero)
            && duty(trial, hero) == 0
    };
    let mut helpers: Vec<_> = board.army(trial.side).filter(is_free).collect();
    helpers.sort_by_key(|&(hero, hex)| (board.class(hero), hex.distance(at)));
    let errands = helpers.into_iter().take(CANDIDATES).filter_map(|(hero, _)| {
        let march = board.march(Mover::Hero(hero), &home(Some(charge))).ok()?;
        Some((gain(hero, &march), hero, march))
    });
    let best = errands.filter(|&(gain, ..)| gain > 0).max_by_key(|&(gain, ..)| gain);
    best.map(|(_, hero, march)| (hero, march))
}

fn wage(trial: &TrialTurn<'_>, hero: HeroId) -> Value {
    let is_champion = trial.aim.quarry(hero).is_some();
    let wage = percent_of(trial.board().worth(hero).halves() * POINT / 2, WAGE);
    if is_champion { 10 * wage } else { wage }
}

fn home(with: Option<HeroId>) -> Journey {
    Journey { with, ..Journey::new(Destination::Toward(Bearing::Home)) }
}
