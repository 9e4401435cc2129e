//! The novice, who knows the rules and what wins the battle, but has not yet learnt to fight it.
//!
//! It marches straight at its goal and overlooks some heroes in every turn, so that its army
//! arrives piecemeal. It never follows a foe who retreats, and never asks what the enemy can do.

use super::steady::{Stance, TrialTurn};
use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::trojan_war::orders::{Answer, Assault, Command, Interpreter, Limit};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{Bearing, Destination, Journey, Mover};
use crate::games::trojan_war::{God, HeroId, Hex, State, TrojanWar};

/// One time in so many, a hero is given no move.
const OVERLOOKED: usize = 5;
/// The worst column on which it attacks.
const WORST_COLUMN: i8 = -1;
const MOST_BLOWS: u8 = 2;

pub fn suggest(interpreter: Interpreter<'_>, luck: &mut Quick) -> Proposal<TrojanWar> {
    let (board, mut trial) = (interpreter.board, TrialTurn::new(interpreter));
    match board.position.step {
        _ if board.asked() != Some(interpreter.side) => {}
        Step::Deploy(_) => trial.write(Command::DeployDefault),
        Step::AfterRally | Step::Movement | Step::Combat => take_turn(&mut trial, luck),
        Step::Council if board.pending_horse().is_some() => trial.write(Command::BuildHorse),
        Step::Council => {}
        _ => trial.write(Command::Answer(Answer::CarryOn)),
    }
    Proposal { orders: trial.orders, standing: Vec::new() }
}

fn take_turn(trial: &mut TrialTurn<'_>, luck: &mut Quick) {
    let army: Vec<HeroId> = trial.board().army(trial.side).map(|(hero, _)| hero).collect();
    pray(trial, &army);
    if trial.begin_movement() {
        for &hero in &army {
            if let Some(bearing) = bearing(trial, hero).filter(|_| !luck.one_in(OVERLOOKED)) {
                trial.travel(Mover::Hero(hero), Journey::new(Destination::Toward(bearing)));
            }
        }
    }
    if trial.begin_combat() {
        attack(trial, &army, luck);
    }
    if trial.orders.is_empty() {
        trial.write(Command::EndTurn);
    }
}

/// Plays a counter whose use is plain: Heal on a wounded leader, or a boon on one who is fighting.
pub(super) fn pray(trial: &mut TrialTurn<'_>, army: &[HeroId]) {
    let board = trial.board();
    let leaders = army.iter().copied().filter(|&hero| board.class(hero) > 1);
    let mut plays = leaders.flat_map(|hero| {
        let gods: &[God] = match board[hero].state {
            State::Wounded => &[God::Heal],
            State::Normal if board.is_engaged(hero) => &[God::Fights, God::Strength],
            _ => &[],
        };
        gods.iter().map(move |&god| (god, hero))
    });
    if let Some((god, hero)) = plays.find(|&(god, hero)| trial.may_play(god, hero)) {
        trial.play(god, hero);
    }
}

/// Where the hero is to go, unless he is well enough where he is.
pub(super) fn bearing(trial: &TrialTurn<'_>, hero: HeroId) -> Option<Bearing> {
    let (board, side, aim) = (trial.board(), trial.side, &trial.aim);
    let at = board[hero].standing()?;
    let nearest = |wanted: &dyn Fn(Hex) -> bool| {
        let is_free = |hex| board.stack(side, hex).all(|friend| friend == hero);
        let hexes = board.map().hexes().filter(|&hex| wanted(hex) && is_free(hex));
        hexes.min_by_key(|hex| hex.distance(at)).map(Bearing::Hex)
    };
    match (board[hero].state, aim.stance) {
        (State::Wounded, _) => Some(Bearing::Home),
        (State::Panicked, _) if board.is_engaged(hero) => Some(Bearing::Forward(-2)),
        (State::Stunned | State::Panicked, _) => None,
        _ if board.is_engaged(hero) || aim.prize_at(board, side, at) > 0 => None,
        (_, Stance::Field) => Some(aim.quarry(hero).map_or(Bearing::Enemy, Bearing::Hero)),
        (_, Stance::Storm) => nearest(&|hex| aim.prize_at(board, side, hex) > 0),
        (_, Stance::Hold) => nearest(&|hex| aim.is_post(board, side, hex)),
    }
}

/// Each hero strikes at any enemy in reach who does not plainly outmatch him.
fn attack(trial: &mut TrialTurn<'_>, army: &[HeroId], luck: &mut Quick) {
    let mut taken = Vec::new();
    for &hero in army {
        let board = trial.board();
        let mut attacks = board.attacks(hero);
        attacks.retain(|&attack| {
            let hexes = board[hero].hex().zip(board[attack.defender].hex());
            !taken.contains(&attack.defender)
                && hexes.is_some_and(|(from, at)| {
                    board.contest(attack, from, at).column() >= WORST_COLUMN
                })
        });
        let Some(attack) = luck.pick(&attacks) else { continue };
        taken.push(attack.defender);
        let times = MOST_BLOWS.min(board.class(hero));
        trial.write(Command::Attack(Assault::new(
            hero.into(),
            Some(attack.defender),
            Limit::Times(times),
        )));
    }
}
