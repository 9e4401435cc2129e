//! What the awaited side should weigh, and what it will do with no order.

use std::cmp::Reverse;

use super::task;
use super::words::{heroes, signed};
use crate::games::trojan_war::orders::{HeroPolicy, Interpreter, Standing, Whom};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{Attack, BOLD_ENOUGH, TIMIDITY};
use crate::games::trojan_war::{Board, Contest, God, HeroId, Hex, Side, State, Step};
use crate::page::listed;

/// Of each kind of thing that is named.
const NAMED: usize = 2;
/// A hurt hero is in danger with a Normal enemy so near.
const NEAR: u16 = 4;

pub fn matters(interpreter @ Interpreter { board, side, .. }: Interpreter<'_>) -> Vec<String> {
    match &board.position.step {
        Step::Deploy(_) => vec![
            "Your army sets up in the tinted hexes. The default is a sound line, with chariots for \
             the greatest heroes."
                .into(),
            "To place one hero yourself, name him and a hex. The rest fall in around him.".into(),
        ],
        Step::Council => task::stakes(board),
        Step::Clash(_) => Vec::from_iter(counters(interpreter)),
        Step::Lull { .. } => {
            dangers(board, side).into_iter().chain(counters(interpreter)).collect()
        }
        _ => {
            let rest = [timidity(board, side), counters(interpreter)].into_iter().flatten();
            [duties(board), dangers(board, side), attacks(board, side), rest.collect()].concat()
        }
    }
}

fn duties(board: Board<'_>) -> Vec<String> {
    let duty = |(hero, rule, _): (HeroId, usize, _)| {
        let rule = &board.setup.special[rule].name;
        format!("{} must attack in this turn, by the special rule {rule}.", board.name(hero))
    };
    board.shirkers().into_iter().take(NAMED).map(duty).collect()
}

/// The greatest heroes whom a Normal enemy nearby would wound or kill on two faces or more.
fn dangers(board: Board<'_>, side: Side) -> Vec<String> {
    let danger = |(hero, at): (HeroId, Hex)| {
        let reach = if board[hero].is_normal() { 1 } else { NEAR };
        let foes = board.army(side.enemy());
        let foes =
            foes.filter(|&(foe, there)| board[foe].is_normal() && there.distance(at) <= reach);
        let blows = foes.map(|(attacker, there)| {
            let attack = Attack { attacker, defender: hero, weapon: Weapon::Spear };
            (faces(board, board.contest(attack, there, at), State::Wounded), attacker, there)
        });
        let (grave, foe, there) =
            blows.max_by_key(|&(grave, _, it)| (grave, Reverse(it.distance(at))))?;
        let (state, place) = (board[hero].state, there.distance(at));
        let state = if state == State::Normal { String::new() } else { format!(", {state}") };
        let place = if place == 1 { "next to".into() } else { format!("{place} hexes from") };
        let harm = if board[hero].state == State::Wounded { "kill" } else { "wound or kill" };
        let text = format!(
            "In danger: {} ({at}{state}) is {place} {}, whose spear would {harm} on {grave} in 6.",
            board.name(hero),
            board.name(foe),
        );
        (grave >= 2).then_some((board.worth(hero).halves() * grave as i32, text))
    };
    let mut dangers = Vec::from_iter(board.army(side).filter_map(danger));
    dangers.sort_by_key(|&(stake, _)| Reverse(stake));
    dangers.into_iter().take(NAMED).map(|(_, text)| text).collect()
}

/// The best attacks from where the heroes stand, and after a champion's move.
fn attacks(board: Board<'_>, side: Side) -> Vec<String> {
    let standing = board.army(side).filter_map(|(hero, at)| {
        board.best_attack(hero, |_| true).map(|(attack, promise)| (attack, at, promise))
    });
    let movers = board.champions(side).into_iter().filter(|_| board.position.step != Step::Combat);
    let mut best =
        Vec::from_iter(standing.chain(movers.filter_map(|(it, at)| board.best_charge(it, at))));
    best.sort_by_key(|&(.., promise)| Reverse(promise));
    let mut foes = Vec::new();
    best.retain(|(attack, ..)| {
        foes.push(attack.defender);
        !foes[..foes.len() - 1].contains(&attack.defender)
    });
    let offers =
        Vec::from_iter(best.into_iter().filter_map(|(attack, from, _)| offer(board, attack, from)));
    match offers.is_empty() {
        true => vec!["None of your great heroes can reach an enemy in this turn.".into()],
        false => offers.into_iter().take(NAMED + 1).collect(),
    }
}

fn offer(board: Board<'_>, attack: Attack, from: Hex) -> Option<String> {
    let step = match board[attack.attacker].hex() == Some(from) {
        true => String::new(),
        false => format!("move to {from} and "),
    };
    Some(format!(
        "{} can {step}{} {} {}",
        board.name(attack.attacker),
        if attack.weapon == Weapon::Spear { "attack" } else { "shoot" },
        board.name(attack.defender),
        prospect(board, attack, from, board[attack.defender].hex()?),
    ))
}

/// The odds of one blow and of its answer: `at +2, which hurts on 4 in 6. There is no reply.`
pub fn prospect(board: Board<'_>, attack: Attack, from: Hex, at: Hex) -> String {
    let contest = board.contest(attack, from, at);
    let harm = match [State::Stunned, State::Wounded].map(|least| faces(board, contest, least)) {
        [any, 0] => format!("hurts on {any} in 6"),
        [any, grave] if any == grave => format!("wounds or kills on {any} in 6"),
        [any, grave] => format!("hurts on {any} in 6, and wounds or kills on {grave}"),
    };
    let reply = match board.riposte(attack, from, at).map(|it| faces(board, it, State::Stunned)) {
        Some(0) => "The reply cannot hurt.".into(),
        Some(faces) => format!("The reply hurts on {faces} in 6."),
        None => "There is no reply.".into(),
    };
    format!("at {}, which {harm}. {reply}", signed(contest.column()))
}

/// On how many faces the blow harms its target, and leaves him in this state or a worse one.
pub fn faces(board: Board<'_>, contest: Contest, least: State) -> usize {
    let after = (1..=6).map(|roll| contest.state.after(contest.blow(&board.setup.tables, roll)));
    after.filter(|&state| state > contest.state && state >= least).count()
}

fn timidity(board: Board<'_>, side: Side) -> Option<String> {
    board.is_timid(side).then(|| {
        let more = heroes(BOLD_ENOUGH.saturating_sub(board.in_the_field(side)));
        format!("Bring another {more} outside your wall, or the enemy scores {TIMIDITY} points.")
    })
}

fn counters(Interpreter { board, side, hand }: Interpreter<'_>) -> Option<String> {
    let held = God::ALL.into_iter().filter(|&god| hand.holds(god));
    let held = Some(listed(held, "or")).filter(|held| !held.is_empty())?;
    Some(match board.position.gods[side].spent {
        true => "You have played your one god counter of this game-turn.".into(),
        false => format!("You may play one god counter in this game-turn: {held}."),
    })
}

pub fn defaults(
    Interpreter { board, hand, .. }: Interpreter<'_>,
    standing: &[Standing],
) -> Vec<String> {
    let has_habit = |is_it: fn(&HeroPolicy) -> bool| {
        standing.iter().any(|it| matches!(it, Standing::Habit(Whom::Anyone, habit) if is_it(habit)))
    };
    let has_deflect =
        standing.iter().any(|it| matches!(it, Standing::Deflect(..) | Standing::NeverDeflect));
    let is_mover = matches!(board.position.step, Step::AfterRally | Step::Movement | Step::Combat);
    let defaults = [
        (is_mover, "A hero with no order stays where he is, and attacks nobody."),
        (
            !has_habit(|it| matches!(it, HeroPolicy::Retreats(_))),
            "Under attack, a hurt hero retreats and an unhurt one stands. Or write: everyone always \
             retreats",
        ),
        (
            !has_habit(|it| matches!(it, HeroPolicy::Counterattacks(_))),
            "Everyone strikes back. Or write: nobody counterattacks",
        ),
        (
            hand.holds(God::Deflect) && !has_deflect,
            "Your Deflect Weapon is not played, even to save a life. Or write: deflect if anyone \
             would be killed",
        ),
    ];
    defaults.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect()
}
