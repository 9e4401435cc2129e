//! Likely slips in orders that are legal.

use super::interpreter::Interpreter;
use super::{Command, Order, Standing};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{BOLD_ENOUGH, Board, TIMIDITY};
use crate::games::trojan_war::setup::{Horse, Penalty};
use crate::games::trojan_war::{God, HeroId, Hex};
use crate::orders::{Line, Warning};
use crate::page::listed;

/// For the position in which the mover's orders leave the movement phase.
pub fn of_moves(board: Board<'_>) -> Vec<Warning> {
    let side = board.position.mover;
    let mut warnings = Vec::new();
    if board.is_timid(side) {
        let (count, enemy) = (board.in_the_field(side), side.enemy());
        let text = format!(
            "You will have {count} of the {BOLD_ENOUGH} heroes needed outside your wall, so the \
             {enemy} will score {TIMIDITY} points."
        );
        warnings.push(Warning { grave: board.points_matter(), ..Warning::mild(None, text) });
    }
    let is_hampered = |&(hero, at): &(HeroId, Hex)| {
        let came_to_fight = board[hero].moved && board[hero].is_normal() && board.is_engaged(hero);
        came_to_fight && board.stack(side, at).count() > 1
    };
    let hampered = board.army(side).filter(is_hampered);
    let hampered = listed(hampered.map(|(hero, at)| format!("{} ({at})", board.name(hero))), "and");
    if !hampered.is_empty() {
        let text = format!("Heroes who share a hex cannot attack: {hampered}.");
        warnings.push(Warning::mild(None, text));
    }
    warnings
}

/// For the mover's heroes who are not among those `ordered` to attack.
pub fn of_idlers(board: Board<'_>, ordered: &[HeroId]) -> Vec<Warning> {
    let is_idle = |hero: HeroId| !ordered.contains(&hero) && board[hero].attacks == 0;
    let shirkers = board.shirkers().into_iter().filter(|&(hero, ..)| is_idle(hero));
    let mut warnings: Vec<Warning> =
        shirkers.map(|(hero, rule, penalty)| of_shirker(board, hero, rule, penalty)).collect();

    let has_a_good_attack =
        |hero| board.best_attack(hero, |_| true).is_some_and(|(_, promise)| promise > 0);
    let idlers = board
        .army(board.position.mover)
        .filter(|&(hero, _)| is_idle(hero) && has_a_good_attack(hero));
    let idlers = listed(idlers.map(|(hero, _)| board.name(hero)), "and");
    if !idlers.is_empty() {
        warnings.push(Warning::mild(
            None,
            format!("{idlers} could attack at favourable odds but will not."),
        ));
    }
    warnings
}

fn of_shirker(board: Board<'_>, hero: HeroId, rule: usize, penalty: Penalty) -> Warning {
    let (name, rule) = (board.name(hero), &board.setup.special[rule].name);
    let price = match penalty {
        Penalty::Wound if !board.attacks(hero).is_empty() => "he will pick a target himself".into(),
        Penalty::Wound => "he will be wounded".into(),
        Penalty::Lose(points) => format!("you will lose {points} points"),
        Penalty::Concede(points) => format!("the enemy will score {points} points"),
    };
    let text = format!("{name} must attack ({rule}) and has no such order, so {price}.");
    Warning { grave: penalty.compels() || board.points_matter(), ..Warning::mild(None, text) }
}

/// For Deflect Weapon played on a blow that will do the same harm regardless.
pub fn of_deflection(board: Board<'_>, line: usize) -> Option<Warning> {
    let Step::Clash(clash) = &board.position.step else { return None };
    let (hero, was) = (clash.subject(), board[clash.subject()].state);
    let now = was.after(clash.blow);
    let text =
        format!("{} will be {now} even so, and the counter will be spent.", board.name(hero));
    (now != was && now == was.after(clash.blow.deflected())).then(|| Warning::grave(line, text))
}

/// For an order that could lose the war before the Horse is tried.
pub fn of_counsel(board: Board<'_>, horse: &Horse, line: &Line<Order>) -> Option<Warning> {
    let text = match line.item.command {
        Command::SailHome => "Sailing home gives the Trojans a marginal victory.".into(),
        Command::Steal(hero) if hero == horse.builder.id => {
            format!("On a 1 {} dies, there is no Horse, and the war is lost.", board.name(hero))
        }
        _ => return None,
    };
    Some(Warning::grave(line.number, text))
}

/// For a standing order about a counter that the side does not hold and will not draw, or about a
/// power that only an order can use.
pub fn of_standing(
    Interpreter { board, side, hand }: Interpreter<'_>,
    line: &Line<Standing>,
) -> Option<Warning> {
    let god = match line.item {
        Standing::Play(god, ..) => god,
        Standing::Deflect(..) => God::Deflect,
        Standing::Invoke(rule, Some(_)) if !board.setup.special[rule].is_offered() => {
            let name = &board.setup.special[rule].name;
            let text = format!(
                "{name} is an attack, so this standing order will do nothing. Write \"invoke \
                 {name}\" under orders: when the shot is there."
            );
            return Some(Warning::mild(line.number, text));
        }
        _ => return None,
    };
    let has_gift = board.setup.roster.of(side).any(|hero| board.gifts_left(hero, god) > 0);
    let text = format!("You hold no {god}, so this standing order will do nothing.");
    let is_idle = !hand.holds(god) && !has_gift && board.setup.campaign.is_none();
    is_idle.then(|| Warning::mild(line.number, text))
}
