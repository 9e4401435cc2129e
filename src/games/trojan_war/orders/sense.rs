//! Sentences that the grammar reads and that still make no sense, in any position or in this one.

use super::{Command, Fact, Group, Limit, Occasion, Order, Phase, Premise, Standing, Test};
use crate::engine::Said;
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{Board, Journey, Mount};
use crate::games::trojan_war::{God, Setup, State};
use crate::orders::{Problem, Readings};
use crate::page::counted;

const LONGEST_VIA: usize = 30;
const MOST_FALLBACKS: usize = 8;

type Sense = Result<(), Problem>;

fn refuse(is_senseless: bool, cause: impl Into<String>, remedy: impl Into<String>) -> Sense {
    if is_senseless { Err(Problem::new(cause, remedy)) } else { Ok(()) }
}

pub fn vet_order(order: &Order) -> Sense {
    let (command, has_choices) = (order.command.plain(), order.commands().count() > 1);
    let is_unconditional = |command: &Command| {
        matches!(command.phase(), Some(Phase::SetUp | Phase::Question | Phase::Council))
            || matches!(command, Command::Hold(_) | Command::Rest(_) | Command::EndTurn)
    };
    refuse(
        (has_choices || !order.condition.is_empty())
            && order.commands().any(|it| is_unconditional(it.plain())),
        "Only moves, attacks, counters and stop can depend on an \"if\", or have a fallback.",
        "Leave it out. What should happen when you are attacked goes under standing:.",
    )?;
    refuse(
        has_choices
            && order
                .commands()
                .any(|it| it.plain().phase() != command.phase() || *it.plain() == Command::Stop),
        "All moves are made before any attack, so a line's choices must be of one kind.",
        "Give the move and the attack a line each.",
    )?;
    refuse(
        order.fallbacks.len() > MOST_FALLBACKS
            || order.otherwise.is_some() && order.condition.is_empty(),
        format!("A line has at most {MOST_FALLBACKS} fallbacks, each after \"or else\"."),
        "Use several lines.",
    )?;
    order.commands().try_for_each(|command| vet_command(command.plain()))
}

fn vet_command(command: &Command) -> Sense {
    match command {
        Command::Move(group, journey) => {
            let is_shared = journey.with.is_some() || journey.drop_at.is_some();
            refuse(
                group.only().is_none() && (is_shared || journey.chariot_on.is_some()),
                "Only one hero at a time can take someone along or send his chariot on.",
                "Give that hero an order of his own.",
            )?;
            vet_group(group).and(vet_journey(journey))
        }
        Command::DeployBy(hero, _, other, _) => {
            refuse(hero == other, "A hero cannot stand by himself.", "Name the other hero.")
        }
        Command::Drive(_, journey) => refuse(
            journey.mount.is_some() || journey.chariot_on.is_some(),
            "A chariot with no hero named just drives.",
            "Write it like this: move chariot from K12 to G9",
        )
        .and(vet_journey(journey)),
        Command::Attack(assault) => refuse(
            matches!(assault.limit, Limit::Times(4..)),
            "A hero attacks one to three times, by his class.",
            "Write once, twice or three times.",
        )
        .and(vet_group(&assault.attackers)),
        _ => Ok(()),
    }
}

fn vet_group(group: &Group) -> Sense {
    let Group::Named(heroes) = group else { return Ok(()) };
    let is_repeated = (1..heroes.len()).any(|index| heroes[..index].contains(&heroes[index]));
    refuse(is_repeated, "The line names one hero twice.", "Name each once, in full.")
}

fn vet_journey(journey: &Journey) -> Sense {
    let is_contrary = journey.mount == Some(Mount::Foot) && journey.chariot_on.is_some();
    refuse(
        journey.via.len() > LONGEST_VIA || is_contrary,
        "No move can do all that this one asks.",
        "Say where he goes, and at most a few hexes on the way.",
    )
}

pub fn vet_standing(setup: &Setup, standing: &Standing) -> Sense {
    match *standing {
        Standing::Play(god, _, occasion) => vet_play(god, occasion),
        Standing::InvokeIfWinning(rule) => refuse(
            !setup.special[rule].is_decree() || setup.campaign.is_some(),
            "\"If winning\" is only for a roll that would end the whole game.",
            format!("Write: invoke {} against 3 or more", setup.special[rule].name),
        ),
        Standing::Routine(ref order) => vet_order(order).and(refuse(
            order.commands().any(|it| {
                !matches!(
                    it,
                    Command::Move(..) | Command::Hold(_) | Command::Attack(_) | Command::Rest(_)
                )
            }),
            "Only a move or an attack can be given for every turn.",
            "Put it under orders: instead.",
        )),
        _ => Ok(()),
    }
}

fn vet_play(god: God, occasion: Occasion) -> Sense {
    let is_for_the_slain = matches!(occasion, Occasion::Taken | Occasion::Is(State::Killed));
    match god {
        God::Deflect => refuse(
            true,
            format!("{god} has a sentence of its own."),
            "Write: deflect if anyone would be wounded",
        ),
        God::Heal if occasion == Occasion::Threatened => refuse(
            true,
            "Heal is played in your own rally phase, when nobody is threatened.",
            "End the sentence with \"if wounded\".",
        ),
        God::RescueSlain => refuse(
            !is_for_the_slain,
            format!("{god} is only for the dead."),
            "End the sentence with \"if killed\" or \"if taken\".",
        ),
        _ => refuse(
            is_for_the_slain,
            format!("{god} cannot help the dead."),
            "End the sentence with \"if wounded\", or play Rescue a Slain Hero.",
        ),
    }
}

/// `Ajax to G8` is a move or a posting, and `Ajax retreats` a move or an answer, by the moment.
pub fn narrow(
    board: Board<'_>,
    readings: Readings<Said<Order, Standing>>,
) -> Result<Readings<Said<Order, Standing>>, Problem> {
    let is_timely = |said: &Said<Order, Standing>| {
        let Said::Order(order) = said else {
            return !matches!(board.position.step, Step::Clash(_));
        };
        let phase = order.command.plain().phase();
        match board.position.step {
            Step::Deploy(_) => phase == Some(Phase::SetUp),
            Step::Clash(_) if matches!(order.command.plain(), Command::Hold(_)) => false,
            Step::Clash(_) => !matches!(phase, Some(Phase::SetUp | Phase::Movement)),
            _ => !matches!(phase, Some(Phase::SetUp | Phase::Question)),
        }
    };
    let (timely, mut others): (Vec<_>, Vec<_>) =
        readings.into_iter().partition(|reading| reading.iter().all(is_timely));
    others.truncate(1);
    let mut readings = if timely.is_empty() { others } else { timely };
    for reading in &mut readings {
        let mut orders = Vec::from_iter(reading.iter_mut().filter_map(Said::order_mut));
        for order in &mut orders {
            order.commands_mut().try_for_each(|command| discharge(board, command))?;
        }
        for (index, first) in orders.iter().enumerate() {
            orders[index + 1..].iter().try_for_each(|second| vet_sequence(first, second))?;
        }
    }
    Ok(readings)
}

/// Refuses two orders of one line that would not be played as they read.
fn vet_sequence(first: &Order, second: &Order) -> Sense {
    match (&first.command, &second.command) {
        (Command::Attack(assault), Command::Move(group, _)) => refuse(
            assault.attackers == *group,
            "All moves are made before any attack, so nobody attacks and then moves.",
            "Write the move first. To follow an enemy who retreats, end the attack with \"advance\".",
        ),
        (Command::Move(Group::Named(moved), _), _) => {
            let is_changed = |test: &Test| match test.fact {
                Fact::State(_) => false,
                Fact::At(_) => moved.contains(&test.hero),
                Fact::Within(_, other) => moved.contains(&test.hero) || moved.contains(&other),
            };
            refuse(
                first.condition == second.condition && first.condition.iter().any(is_changed),
                "The condition is tested again for each order, and the move would change the answer.",
                "Give each order a line, with a condition of its own.",
            )
        }
        _ => Ok(()),
    }
}

/// Tests what the wording took for granted, and then drops it.
fn discharge(board: Board<'_>, command: &mut Command) -> Sense {
    let Command::Assuming(premise, plain) = command.clone() else { return Ok(()) };
    *command = *plain;
    match (premise, &board.position.step) {
        (Premise::At(hero, hex), _) => refuse(
            board[hero].hex() != Some(hex),
            format!("{} is not at {hex}.", board.name(hero)),
            "Check the name, or leave out where he starts.",
        ),
        (Premise::Asked(hero), Step::Clash(clash)) => refuse(
            clash.subject() != hero,
            format!("The question is about {}.", board.name(clash.subject())),
            "Answer for him, or leave the name out.",
        ),
        (Premise::Asked(_), _) => Ok(()),
        (Premise::Held(hex), _) => {
            let holders = Vec::from_iter(board.stack(board.position.mover.enemy(), hex));
            if let Command::Attack(assault) = command {
                assault.target = holders.first().copied();
            }
            let cause = format!("{hex} holds {}.", counted(holders.len(), "enemy", "enemies"));
            refuse(holders.len() != 1, cause, "Name the hero who is to be attacked.")
        }
    }
}
