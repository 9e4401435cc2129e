//! Sentences that the grammar reads and that still make no sense, in any position or in this one.

use super::check::fault;
use super::explain::NO_ENEMY;
use super::{
    Action, Clause, Deed, Deployment, Goal, Interpreter, Order, Stage, Standing, State, Target,
    Task, Term, Test, Who,
};
use crate::engine::Said;
use crate::games::gang_warfare::{ClanId, Player, Setup};
use crate::orders::{Problem, Readings};

type Sense = Result<(), Problem>;

fn refuse(is_senseless: bool, cause: &str, remedy: &str) -> Sense {
    if is_senseless { Err(Problem::new(cause, remedy)) } else { Ok(()) }
}

pub fn vet(setup: &Setup, player: Player, said: &Said<Order, Standing>) -> Sense {
    let clans: Vec<ClanId> = match said {
        Said::Order(Order::Task(task))
        | Said::Standing(Standing::Habit(task) | Standing::Urgent(task)) => {
            vet_task(task)?;
            task.deeds().map(Deed::clan).collect()
        }
        Said::Order(Order::Deploy(deployment)) => {
            vet_deployment(deployment)?;
            [deployment.clan].into_iter().chain(deployment.named().map(Who::clan)).collect()
        }
        Said::Standing(
            Standing::Answer { hero: who, .. }
            | Standing::BreakOff { hero: who, .. }
            | Standing::Impact { victor: who, .. }
            | Standing::Joker(_, who),
        ) => Vec::from_iter(who.map(Who::clan)),
        Said::Standing(Standing::Heir(name)) => vec![name.clan],
        _ => Vec::new(),
    };
    let [first, second] = player.clans().map(|clan| &setup.roll(clan).name);
    if let Some(&other) = clans.iter().find(|clan| clan.player != player) {
        let cause = format!("The {} are {}'s to command.", setup.roll(other).name, other.player);
        return Err(Problem::new(cause, format!("You have the {first} and the {second}.")));
    }
    refuse(
        clans.iter().any(|&clan| clan != clans[0]),
        &format!("The line mixes the {first} and the {second}."),
        "Give each clan lines of its own.",
    )
}

fn vet_task(task: &Task) -> Sense {
    refuse(
        task.guard.is_none() && !task.otherwise.is_empty(),
        "Only a line with a condition has an \"otherwise\".",
        "Write \"or else\".",
    )?;
    task.deeds().try_for_each(|deed| {
        let Deed::By(_, Action::Move { stages, .. }) = deed else { return Ok(()) };
        let throws = stages.iter().filter(|stage| matches!(stage, Stage::Throw(_))).count();
        refuse(
            throws > 1 || throws == stages.len(),
            "A clan takes one action a round, and a move has one throw at most.",
            "Put the second action on a line of its own.",
        )?;
        refuse(
            stages.iter().any(|stage| matches!(stage, Stage::Wheel(turn) if turn.abs() > 180)),
            "A wheel is of 180 degrees at most.",
            "Wheel the other way.",
        )
    })
}

/// A line with no subject must not take for one the man whom it names for another reason.
pub fn doubt(said: &Said<Order, Standing>) -> Sense {
    let (Said::Order(Order::Task(task))
    | Said::Standing(Standing::Habit(task) | Standing::Urgent(task))) = said
    else {
        return Ok(());
    };
    let is_dead = |who: Who| {
        let dead = Clause { negated: false, test: Test::Is(Target::One(who), State::Killed) };
        task.guard.as_ref().is_some_and(|guard| guard.0.contains(&dead))
    };
    refuse(
        task.options.iter().any(|deed| matches!(*deed, Deed::By(who, _) if is_dead(who))),
        "Nobody acts when he is dead.",
        "Name who is to act. To leave the fight, write: withdraw from the book",
    )?;
    let is_own_goal = |deed: &Deed| {
        let Deed::By(who, Action::Move { stages, .. }) = deed else { return false };
        stages.iter().any(|stage| {
            matches!(*stage, Stage::Go(Goal::To(it) | Goal::Away(it), _) if it == Target::One(*who))
        })
    };
    refuse(
        task.deeds().any(is_own_goal),
        "The line does not say who is to move.",
        "Name the stand.",
    )
}

fn vet_deployment(deployment: &Deployment) -> Sense {
    let is_misplaced = deployment.files.iter().flatten().any(|placing| {
        placing.rider.is_some_and(|rider| {
            placing.who != Who::Stand(deployment.clan.chariot())
                || !matches!(rider, Who::Man(_) | Who::Hero(_))
        })
    });
    refuse(
        is_misplaced,
        "Only a Hero or a companion rides, and only in the chariot.",
        "Write it like this: deploy chariot with the hero",
    )
}

/// A line that names no clan is for the one that could obey it.
pub fn narrow(
    interpreter: Interpreter<'_>,
    mut readings: Readings<Said<Order, Standing>>,
) -> Result<Readings<Said<Order, Standing>>, Problem> {
    for reading in &mut readings {
        *reading = reading.drain(..).flat_map(|said| interpreter.in_rounds(said)).collect();
        // A bare `pass` is for whichever clans are still on the table.
        let is_there = |said: &Said<Order, Standing>| match said {
            Said::Order(Order::Task(task)) if matches!(task.options[..], [Deed::Aloof(_)]) => {
                interpreter.board.is_led(task.clan)
            }
            _ => true,
        };
        if reading.iter().any(is_there) {
            reading.retain(is_there);
        }
    }
    if readings.len() == 1 {
        return Ok(readings);
    }
    let obstacle = |said: &Said<Order, Standing>| match said {
        Said::Order(order) => fault(interpreter, order),
        Said::Standing(order) => interpreter.habit_fault(order.task()?),
    };
    let mut problems = Vec::new();
    readings
        .retain(|reading| reading.iter().find_map(obstacle).map(|it| problems.push(it)).is_none());
    // One clan is always on the target's own side, which is the less telling of two reasons.
    match problems.into_iter().min_by_key(|it| it.cause.contains(NO_ENEMY)) {
        Some(problem) if readings.is_empty() => Err(problem),
        _ => Ok(readings),
    }
}

impl Interpreter<'_> {
    /// Only a rider throws as he moves. For anyone else, the move and the shot take a round each.
    fn in_rounds(self, said: Said<Order, Standing>) -> Vec<Said<Order, Standing>> {
        let Said::Order(Order::Task(task)) = &said else { return vec![said] };
        let [Deed::By(who, Action::Move { stages, joker: false })] = &task.options[..] else {
            return vec![said];
        };
        let is_throw = |stage: &Stage| matches!(stage, Stage::Throw(_));
        let may_ride = stages.iter().any(|stage| matches!(stage, Stage::Mount(_)))
            || self.find(*who).is_ok_and(|it| {
                it.is_chariot() || self.board.is_mounted(it) || self.board.is_hero(it)
            });
        if may_ride || task.term != Term::Once || !task.otherwise.is_empty() || task.first {
            return vec![said];
        }
        let action = |stages: &[Stage]| match *stages {
            [Stage::Throw(target)] => Action::Shoot { target, joker: false },
            _ => Action::Move { stages: stages.to_vec(), joker: false },
        };
        let order = |stages| Task { options: vec![Deed::By(*who, action(stages))], ..task.clone() };
        let parts = stages.chunk_by(|one, next| !is_throw(one) && !is_throw(next));
        parts.map(|stages| Said::Order(Order::Task(order(stages)))).collect()
    }
}
