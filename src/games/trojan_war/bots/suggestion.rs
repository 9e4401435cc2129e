//! The turn that a report suggests: the novice's aims, in few lines. A few great heroes are named,
//! and the rest go as a group.

use std::cmp::Reverse;

use super::novice;
use super::steady::{Stance, TrialTurn};
use crate::dice::Quick;
use crate::games::trojan_war::orders::{Assault, Command, Group, Interpreter, Limit, Order};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{Attack, Bearing, Destination, Journey, Mover};
use crate::games::trojan_war::{Board, HeroId, State, Step};
use crate::orders::Line;

/// Of the attacks that are named. The rest are left to `everyone attacks`.
const MOST_ATTACKS: usize = 4;
/// No hero moves and strikes further than this.
const STRIKING_DISTANCE: u16 = 13;

pub fn suggestion(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Order> {
    let Interpreter { board, side, .. } = interpreter;
    if !matches!(board.position.step, Step::AfterRally | Step::Movement | Step::Combat) {
        return novice::suggest(interpreter, luck).orders;
    }
    let mut trial = TrialTurn::new(interpreter);
    let army = Vec::from_iter(board.army(side).map(|(hero, _)| hero));
    novice::pray(&mut trial, &army);
    if trial.begin_movement() {
        charge(&mut trial, 2 + luck.below(2));
        advance(&mut trial, &army);
    }
    if trial.begin_combat() {
        attack(&mut trial, &army);
    }
    if trial.orders.is_empty() {
        trial.write(Command::EndTurn);
    }
    trial.orders
}

/// Sends up to `most` champions, each against a foe of his own whom he outmatches.
fn charge(trial: &mut TrialTurn<'_>, most: usize) {
    let mut foes = Vec::new();
    for (hero, at) in trial.board().champions(trial.side) {
        let best =
            trial.board().best_charge(hero, at).filter(|_| trial.aim.stance == Stance::Field);
        if let Some((attack, hex, 1..)) = best
            && foes.len() < most
            && !foes.contains(&attack.defender)
            && trial.travel(Mover::Hero(hero), Journey::new(Destination::To(hex)))
        {
            foes.push(attack.defender);
        }
    }
}

/// One order for all who have the same bearing.
fn advance(trial: &mut TrialTurn<'_>, army: &[HeroId]) {
    let board = trial.board();
    let unmoved = || army.iter().copied().filter(|&hero| !board[hero].moved);
    let mut groups: Vec<(Bearing, Vec<HeroId>)> = Vec::new();
    for hero in unmoved() {
        let bearing = match novice::bearing(trial, hero) {
            Some(Bearing::Hex(hex)) if Some(hex.row) == board[hero].hex().map(|at| at.row) => {
                continue;
            }
            Some(Bearing::Hex(hex)) => Bearing::Row(hex.row),
            Some(bearing) => bearing,
            None => continue,
        };
        match groups.iter_mut().find(|(known, _)| *known == bearing) {
            Some((_, heroes)) => heroes.push(hero),
            None => groups.push((bearing, vec![hero])),
        }
    }
    groups.sort_by_key(|(_, heroes)| heroes.len());
    let mut left = Vec::from_iter(unmoved());
    let moves = Vec::from_iter(groups.into_iter().map(|(bearing, heroes)| {
        let is_just = |group: &Group| {
            heroes.len() > 1 && left.iter().filter(|&&it| group.admits(board, it)).eq(&heroes)
        };
        let group = [Group::In(State::Wounded), Group::Unengaged].into_iter().find(is_just);
        left.retain(|hero| !heroes.contains(hero));
        let journey = Journey::new(Destination::Toward(bearing));
        Command::Move(group.unwrap_or(Group::Named(heroes)), journey)
    }));
    moves.into_iter().for_each(|command| trial.write(command));
}

fn attack(trial: &mut TrialTurn<'_>, army: &[HeroId]) {
    let board = trial.board();
    // A friend who moves might block an arrow.
    let by_spear = |attack: &Attack| attack.weapon == Weapon::Spear;
    let mut best =
        Vec::from_iter(army.iter().filter_map(|&hero| board.best_attack(hero, by_spear)));
    best.sort_by_key(|&(_, promise)| Reverse(promise));
    let (mut foes, mut assaults) = (Vec::new(), Vec::new());
    for (attack, promise) in best {
        if promise > 0 && foes.len() < MOST_ATTACKS && !foes.contains(&attack.defender) {
            foes.push(attack.defender);
            let has_more = board.class(attack.attacker) > 1;
            let limit = if has_more { Limit::Until(State::Killed) } else { Limit::Times(1) };
            assaults.push(Assault::new(attack.attacker.into(), Some(attack.defender), limit));
        }
    }
    let is_near = board.army(trial.side).any(|(_, at)| {
        board.army(trial.side.enemy()).any(|(_, there)| at.distance(there) <= STRIKING_DISTANCE)
    });
    assaults
        .extend(is_near.then(|| Assault::new(Group::Everyone, None, Limit::Until(State::Killed))));
    assaults.into_iter().for_each(|assault| trial.write(Command::Attack(assault)));
}

/// A typed move replaces a hero's suggested move and attack, and a typed attack only his attack. A
/// typed counter replaces the suggested one, and any answer to a question the whole suggestion.
pub fn amended(
    board: Board<'_>,
    mut suggested: Vec<Line<Order>>,
    mut typed: Vec<Line<Order>>,
) -> Vec<Line<Order>> {
    if matches!(board.position.step, Step::Clash(_) | Step::Council) && !typed.is_empty() {
        return typed;
    }
    let commands = || typed.iter().flat_map(|line| line.item.commands());
    let moves = |hero: HeroId| {
        commands().any(|command| match command {
            Command::Move(group, _) => group.admits(board, hero),
            Command::Hold(heroes) => heroes.contains(&hero),
            _ => false,
        })
    };
    let fights = |hero: HeroId| {
        commands().any(|command| match command {
            Command::Attack(assault) => assault.attackers.admits(board, hero),
            Command::Rest(heroes) => heroes.contains(&hero),
            _ => false,
        })
    };
    let is_taken = |hex| {
        commands()
            .any(|it| matches!(it, Command::Move(_, to) if to.destination == Destination::To(hex)))
    };
    suggested.retain_mut(|line| match &mut line.item.command {
        Command::Move(_, Journey { destination: Destination::To(hex), .. }) if is_taken(*hex) => {
            false
        }
        Command::Move(Group::Named(heroes), _) => {
            heroes.retain(|&hero| !moves(hero));
            !heroes.is_empty()
        }
        Command::Attack(assault) => {
            assault.attackers.only().is_none_or(|hero| !moves(hero) && !fights(hero))
        }
        Command::Play(..) => !commands().any(|command| matches!(command, Command::Play(..))),
        Command::EndTurn => typed.is_empty(),
        _ => true,
    });
    let closes =
        |line: &mut Line<Order>| matches!(line.item.command, Command::Stop | Command::EndTurn);
    let closing = Vec::from_iter(typed.extract_if(.., closes));
    // A counter is played before the moves and attacks that it is for.
    let counter =
        suggested.iter().take_while(|it| matches!(it.item.command, Command::Play(..))).count();
    suggested.splice(counter..counter, typed);
    [suggested, closing].concat()
}
