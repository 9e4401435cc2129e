//! The orders that a report suggests: one thing for each Hero, and a volley for the other rounds.

use super::words::{RETIRE, every_round, is, moves, shoots};
use crate::dice::Quick;
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::orders::{
    Action, Condition, Deed, Goal, Interpreter, Order, Stage, State, Target, Task, Term,
};
use crate::games::gang_warfare::rules::WHOLE_MOVE;
use crate::games::gang_warfare::rules::reach::{fighters, foes, prizes};
use crate::games::gang_warfare::{ClanId, StandId};
use crate::orders::Line;

pub fn suggestion(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Order> {
    if interpreter.is_signing_up() {
        return vec![Order::SignUp(Reply::Join)];
    }
    let (board, mut orders, mut watches) = (interpreter.board, Vec::new(), Vec::new());
    for clan in interpreter.player.clans().into_iter().filter(|&clan| board.is_led(clan)) {
        let stands = fighters(board, clan);
        let Some((&leader, others)) = stands.split_first() else { continue };
        let tasks = [lead(interpreter, leader, luck), volley(interpreter, clan, others)];
        let tasks = Vec::from_iter(tasks.into_iter().flatten());
        let idle = || Task { term: Term::Always, ..Task::once(clan, Deed::Aloof(clan)) };
        orders.extend(tasks.is_empty().then(idle).into_iter().chain(tasks).map(Order::Task));
        let is_near_death = Condition(vec![is(interpreter.who(leader), State::NearDeath)]);
        watches.extend((board.lives(leader) > 1).then_some(Order::StopIf(is_near_death)));
    }
    [orders, watches].concat()
}

/// He goes home if he is laden or near death. Otherwise he takes spoils that are near, or else
/// throws at the nearest Hero.
fn lead(interpreter: Interpreter<'_>, leader: StandId, luck: &mut Quick) -> Option<Task> {
    let (board, named) = (interpreter.board, |stand| Target::One(interpreter.who(stand)));
    let mut options = Vec::new();
    if board.lives(leader) == 1 || board.loads(board.element(leader)).next().is_some() {
        options.push((moves([RETIRE]), Term::Always));
    } else {
        let near = prizes(board, leader).into_iter().filter(|&(_, far)| far <= WHOLE_MOVE);
        options.extend(near.map(|(prize, _)| match prize.is_chariot() {
            true => (moves([Stage::Mount(Some(named(prize)))]), Term::Once),
            false => (Action::Loot(named(prize)), Term::Once),
        }));
        let rival = foes(board, leader).into_iter().find(|&(foe, _)| board.is_hero(foe));
        if let Some(foe) = rival.map(|(foe, _)| named(foe)) {
            let term = Term::Rounds(2 + u8::from(luck.one_in(2)));
            options
                .push((moves([Stage::Go(Goal::To(foe), None), Stage::Throw(foe)]), term.clone()));
            options.push((shoots(foe), term));
        }
    }
    options.into_iter().find_map(|(action, term)| {
        let deed = Deed::By(interpreter.who(leader), action);
        interpreter.attempt(&deed).is_ok().then(|| Task { term, ..Task::once(leader.clan, deed) })
    })
}

/// By whichever of these stands has the nearest target.
fn volley(interpreter: Interpreter<'_>, clan: ClanId, stands: &[StandId]) -> Option<Task> {
    let board = interpreter.board;
    let range = |stand: StandId| {
        let shot =
            foes(board, stand).into_iter().find_map(|(foe, _)| board.shot(stand, foe).ok())?;
        Some((shot.range, stand))
    };
    let (_, stand) = stands.iter().copied().filter_map(range).min()?;
    Some(every_round(clan, &[], [Deed::By(interpreter.who(stand), shoots(Target::NEAREST))]))
}

/// Typed lines come first in their clan's queue, and replace the suggested ones for their stands.
pub fn amended(
    interpreter: Interpreter<'_>,
    mut suggested: Vec<Line<Order>>,
    typed: Vec<Line<Order>>,
) -> Vec<Line<Order>> {
    let replaces = |new: &Deed, old: &Deed| match (new, old) {
        (Deed::By(new, _), Deed::By(old, _)) => {
            interpreter.find(*new).ok() == interpreter.find(*old).ok()
        }
        _ => new.clan() == old.clan(),
    };
    suggested.retain(|old| {
        !typed.iter().any(|new| match (&new.item, &old.item) {
            (Order::Task(new), Order::Task(old)) => {
                new.deeds().any(|new| old.deeds().any(|old| replaces(new, old)))
            }
            (Order::SignUp(_), Order::SignUp(_)) => true,
            (new, old) => new == old,
        })
    });
    [typed, suggested].concat()
}
