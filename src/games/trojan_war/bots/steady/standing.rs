//! Standing orders for the enemy's turn, written for the position that the side's own will leave.

use std::cmp::Reverse;

use super::threat::{Danger, Threats};
use super::trial_turn::TrialTurn;
use super::{Value, powers};
use crate::games::trojan_war::orders::{HeroPolicy, Occasion, Standing, Whom};
use crate::games::trojan_war::position::Place;
use crate::games::trojan_war::{God, HeroId, State};

/// The danger from which Stop Weapon or Mist is worth playing to save a hero.
const SHELTER: Value = 800;
/// How many heroes one standing order names at most.
const FEW: usize = 4;

pub fn orders(trial: &TrialTurn<'_>) -> Vec<Standing> {
    let (board, stakes) = (trial.board(), &trial.stakes);
    let mut great: Vec<HeroId> = board.setup.roster.of(trial.side).collect();
    great.retain(|&hero| matches!(board[hero].place, Place::At(_) | Place::Due));
    great.sort_by_key(|&hero| Reverse(stakes.life(hero)));
    let is_alive = |hero: HeroId| board[hero].state != State::Killed;
    let greatest = |wanted: &dyn Fn(HeroId) -> bool| {
        // In the last turns there is no better use to wait for.
        let few = if trial.aim.turns_left > 1 { FEW } else { 2 * FEW };
        named(great.iter().copied().filter(|&hero| wanted(hero)).take(few))
    };
    let play = |god, whom: Option<Whom>, occasion| {
        whom.filter(|_| trial.hand().holds(god)).map(|whom| Standing::Play(god, whom, occasion))
    };
    let endangered = endangered(trial);
    let can_hide = |&hero: &HeroId| !board[hero].is_normal() || is_on_prize(trial, hero);
    let hidden = named(endangered.iter().copied().filter(can_hide));
    let deflected = greatest(&is_alive).filter(|_| trial.hand().holds(God::Deflect));
    let bodies = greatest(&|hero| trial.aim.points_count && board.class(hero) > 1);
    [
        play(God::Mist, hidden, Occasion::Threatened),
        play(God::StopWeapon, named(endangered.into_iter()), Occasion::Threatened),
        deflected.map(|whom| Standing::Deflect(whom, State::Wounded)),
        play(God::Rescue, greatest(&is_alive), Occasion::Is(State::Wounded)),
        play(God::RescueSlain, bodies, Occasion::Taken),
        // Giving ground after a miss may cost the attacker the rest of his blows.
        Some(Standing::Habit(Whom::Anyone, HeroPolicy::Retreats(Some(State::Normal)))),
        steadfast(trial).map(|whom| Standing::Habit(whom, HeroPolicy::Retreats(None))),
    ]
    .into_iter()
    .flatten()
    .chain(powers::orders(board, trial.side))
    .collect()
}

/// The heroes worth a counter to keep from attack, the most endangered first.
fn endangered(trial: &TrialTurn<'_>) -> Vec<HeroId> {
    let board = trial.board();
    if !trial.hand().holds(God::StopWeapon) && !trial.hand().holds(God::Mist) {
        return Vec::new();
    }
    let threats = Threats::new(board, trial.side);
    let least = if trial.aim.turns_left > 1 { SHELTER } else { SHELTER / 3 };
    let mut rated: Vec<(Value, HeroId)> = board
        .army(trial.side)
        .map(|(hero, hex)| {
            let prize = trial.aim.prize_at(board, trial.side, hex);
            (Danger::new(trial, &threats, hero).at(hex) + prize / 2, hero)
        })
        .filter(|&(danger, _)| danger > least)
        .collect();
    rated.sort_by_key(|&rating| Reverse(rating));
    rated.into_iter().take(FEW).map(|(_, hero)| hero).collect()
}

/// Those whose hex matters more than a stun: the men on a prize, and on a wall that is being held.
fn steadfast(trial: &TrialTurn<'_>) -> Option<Whom> {
    let (board, side) = (trial.board(), trial.side);
    let army = board
        .army(side)
        .filter(|&(hero, hex)| trial.aim.is_post(board, side, hex) || is_on_prize(trial, hero));
    named(army.map(|(hero, _)| hero))
}

fn is_on_prize(trial: &TrialTurn<'_>, hero: HeroId) -> bool {
    let board = trial.board();
    board[hero].hex().is_some_and(|hex| trial.aim.prize_at(board, trial.side, hex) > 0)
}

fn named(heroes: impl Iterator<Item = HeroId>) -> Option<Whom> {
    let heroes: Vec<HeroId> = heroes.collect();
    (!heroes.is_empty()).then_some(Whom::Named(heroes))
}
