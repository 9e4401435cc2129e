//! A player who has read the first report, and is eager to fight.
//!
//! It does one plain thing with each Hero, against whoever is nearest, and withdraws once both
//! are near death, whatever the score. It weighs no odds, takes no spoils and guards no chariot.

use super::words::{ANY_HERO, RETIRE, charges, every_round, is, is_not, moves, shoots};
use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::orders::{
    Action, Condition, Deed, Goal, Interpreter, Stage, State, Target, Task, Who,
};
use crate::games::gang_warfare::{ClanId, GangWarfare, Order, Standing};

pub fn propose(interpreter: Interpreter<'_>, luck: &mut Quick) -> Proposal<GangWarfare> {
    let mut proposal = Proposal { orders: Vec::new(), standing: Vec::new() };
    if interpreter.is_signing_up() {
        proposal.orders.push(Order::SignUp(Reply::Join));
    }
    for clan in interpreter.player.clans() {
        if interpreter.is_in_council() && interpreter.board.is_led(clan) {
            proposal.orders.extend(queue(interpreter, clan, luck).into_iter().map(Order::Task));
        }
        let hero = Who::Hero(clan);
        let when = Some(Condition(vec![is_not(hero, State::Wounded(2))]));
        proposal.standing.push(Standing::Answer {
            hero: Some(hero),
            accept: true,
            from: None,
            when,
        });
    }
    let both_hurt = interpreter.player.clans().map(|clan| is(Who::Hero(clan), State::NearDeath));
    proposal.standing.push(Standing::WithdrawIf(Condition(both_hurt.into())));
    proposal
}

/// The Hero's lines, and then shots by the rest of the clan for any rounds that are left.
fn queue(interpreter: Interpreter<'_>, clan: ClanId, luck: &mut Quick) -> Vec<Task> {
    let board = interpreter.board;
    let by_hero = |action| Deed::By(Who::Hero(clan), action);
    let mut queue = Vec::new();
    if board.lives(board.position[clan].hero) == 1 {
        queue.push(Task::once(clan, by_hero(moves([RETIRE]))));
    } else {
        let whims = [Action::Invoke { joker: false }, Action::Challenge(ANY_HERO)];
        let whims = whims.into_iter().filter(|_| luck.one_in(2)).map(by_hero);
        let possible = whims.filter(|deed| interpreter.attempt(deed).is_ok());
        queue.extend(possible.map(|deed| Task::once(clan, deed)));
        queue.push(every_round(clan, &[], attack(luck).into_iter().map(by_hero)));
    }
    let shooters = clan.stands().filter(|&it| !board.is_hero(it) && board.may_shoot(it).is_ok());
    let shooter = luck.pick(&Vec::from_iter(shooters));
    let volley = shooter.map(|stand| Deed::By(interpreter.who(stand), shoots(Target::NEAREST)));
    queue.extend(volley.map(|deed| every_round(clan, &[], [deed])));
    queue
}

/// The Hero does the first of these that he can.
fn attack(luck: &mut Quick) -> Vec<Action> {
    let approach = Stage::Go(Goal::To(ANY_HERO), None);
    match luck.below(4) {
        0 => vec![charges(Target::NEAREST)],
        1 => vec![charges(ANY_HERO)],
        2 => vec![shoots(ANY_HERO), shoots(Target::NEAREST)],
        _ => vec![moves([approach, Stage::Throw(ANY_HERO)]), shoots(ANY_HERO)],
    }
}
