//! Orders that the reader's clans could carry out now.

use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::orders::{
    Action, Clause, Condition, Deed, Goal, Interpreter, Order, Stage, State, Target, Task, Term,
    Test, write_order,
};
use crate::games::gang_warfare::rules::WHOLE_MOVE;
use crate::games::gang_warfare::rules::reach::{fighters, foes, prizes};
use crate::games::gang_warfare::{ClanId, StandId};

pub fn examples(interpreter: Interpreter<'_>) -> Vec<String> {
    let orders: Vec<Order> = match interpreter.is_signing_up() {
        true => [Reply::Join, Reply::SitOut, Reply::Leave].map(Order::SignUp).into(),
        false => {
            let clans = interpreter.player.clans().into_iter();
            let tasks = clans.flat_map(|clan| queue(interpreter, clan)).map(Order::Task);
            tasks.chain(watch(interpreter)).collect()
        }
    };
    orders.iter().map(|order| write_order(interpreter.board.setup, order)).collect()
}

/// For the men and the clan of the reference, the reader's own and their nearest foe.
pub fn stand_ins(interpreter: Interpreter<'_>) -> Vec<(&'static str, String)> {
    let (board, [_, clan]) = (interpreter.board, interpreter.player.clans());
    let (roll, men) = (board.setup.roll(clan), fighters(board, clan));
    let foes = men.iter().take(1).flat_map(|&leader| foes(board, leader)).map(|(foe, _)| foe);
    let own = ["Hector", "Paris"].into_iter().zip(men.iter().copied().filter(|it| it.is_man()));
    let named = own.chain(["Ajax"].into_iter().zip(foes.filter(|it| it.is_man())));
    let clan = [("Trojan", roll.adjective.clone()), ("Trojans", roll.name.clone())];
    named.map(|(printed, man)| (printed, board.title(man))).chain(clan).collect()
}

/// Something for the leader to do, then a charge, and then a way to fill the rounds that are left.
fn queue(interpreter: Interpreter<'_>, clan: ClanId) -> Vec<Task> {
    let (board, stands) = (interpreter.board, fighters(interpreter.board, clan));
    let Some(&leader) = stands.first() else { return Vec::new() };
    let task = |stand: StandId, action: Action| {
        let deed = Deed::By(interpreter.who(stand), action);
        interpreter.attempt(&deed).is_ok().then(|| Task::once(clan, deed))
    };
    let named = |stand| Target::One(interpreter.who(stand));
    let go = |goal| Action::Move { stages: vec![Stage::Go(goal, None)], joker: false };

    let near = prizes(board, leader).into_iter().filter(|&(_, far)| far <= WHOLE_MOVE);
    let loot = near.map(|(prize, _)| Action::Loot(named(prize)));
    let rivals = foes(board, leader).into_iter().filter(|&(foe, _)| board.is_hero(foe));
    let challenges = rivals.map(|(foe, _)| Action::Challenge(named(foe)));
    let deed = loot
        .chain([Action::Invoke { joker: false }])
        .chain(challenges)
        .find_map(|it| task(leader, it));
    let charge = stands
        .iter()
        .find_map(|&stand| task(stand, go(Goal::Charge(named(foes(board, stand).first()?.0)))));
    let shoot = Action::Shoot { target: Target::NEAREST, joker: false };
    let shot = stands.iter().rev().find_map(|&stand| task(stand, shoot.clone()));
    let shot = shot.map(|task| Task { term: Term::Always, ..task });
    [deed, charge, shot].into_iter().flatten().collect()
}

fn watch(interpreter: Interpreter<'_>) -> Option<Order> {
    let clans = interpreter.player.clans().into_iter();
    let leader = clans.flat_map(|clan| fighters(interpreter.board, clan)).next()?;
    let state = if interpreter.board.lives(leader) > 1 { State::NearDeath } else { State::Killed };
    let test = Test::Is(Target::One(interpreter.who(leader)), state);
    Some(Order::StopIf(Condition(vec![Clause { negated: false, test }])))
}
