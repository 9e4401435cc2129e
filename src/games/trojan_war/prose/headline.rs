//! The most important thing that happened, in a few words.

use super::chronicle::battle_title;
use super::words::agreeing;
use crate::engine::News;
use crate::games::trojan_war::position::{Ending, Triumph};
use crate::games::trojan_war::{Board, Event, God, Side, State, Step};
use crate::page::{capitalised, listed};

/// From least to most.
#[derive(Clone, Copy)]
enum Weight {
    Muster,
    Move,
    Skirmish,
    /// With the hero's worth in half points, times the gravity of what befell him.
    Harm(i32),
    /// A wall or a ship.
    Disaster,
    /// The death of a hero of class III.
    Tragedy(i32),
    Battle,
    Campaign,
    End,
}

/// A rout of a hero of class III weighs more, and is remembered.
const MEMORABLE: u32 = 80;

/// `chief` is the turn's weightiest news.
pub fn headline(board: Board<'_>, chief: Option<String>) -> String {
    capitalised(&match &board.position.step {
        Step::Over(ending) => victory(*ending),
        Step::Clash(clash) => {
            format!("{} strikes at {}", board.name(clash.opponent()), board.name(clash.subject()))
        }
        _ => chief.unwrap_or_else(|| board.setup.title.clone()),
    })
}

pub fn news(board: Board<'_>, event: &Event) -> Option<News> {
    let (weight, line) = weighed(board, event)?;
    let weight = match weight {
        Weight::Muster => 1,
        Weight::Move => 2,
        Weight::Skirmish => 3,
        Weight::Harm(harm) => 4 + harm.unsigned_abs().min(1900),
        Weight::Disaster => 2000,
        Weight::Tragedy(harm) => 2001 + harm.unsigned_abs().min(3000) / 4,
        Weight::Battle => 3000,
        Weight::Campaign => 3100,
        Weight::End => 3200,
    };
    Some(News { weight, line: capitalised(&line), is_memorable: weight >= MEMORABLE })
}

fn weighed(board: Board<'_>, event: &Event) -> Option<(Weight, String)> {
    let setup = board.setup;
    let worth = |name: &str| setup.roster.called(name).map_or(0, |hero| board.worth(hero).halves());
    let is_great =
        |name: &str| setup.roster.called(name).is_some_and(|hero| board.class(hero) == 3);
    Some(match event {
        Event::Ended { ending } => (Weight::End, victory(*ending)),
        Event::Horse { inside: true, .. } => (Weight::Campaign, "the Horse is inside Troy".into()),
        Event::Horse { .. } => (Weight::Campaign, "Troy sees through the Horse".into()),
        Event::Palladium { hero, stolen: true, .. } => {
            (Weight::Campaign, format!("{hero} steals the Palladium"))
        }
        Event::Palladium { hero, killed: true, .. } => {
            (Weight::Campaign, format!("{hero} dies seeking the Palladium"))
        }
        Event::Quarrel { dead, .. } if !dead.is_empty() => (
            Weight::Campaign,
            format!("{} {} in a quarrel", listed(dead, "and"), agreeing(dead.len(), "dies", "die")),
        ),
        Event::BattleEnded { battle, .. } => {
            (Weight::Battle, format!("night ends battle {battle}"))
        }
        Event::SeaWallFell => (Weight::Disaster, "the sea wall falls".into()),
        Event::ShipBurnt { hero, .. } => (Weight::Disaster, format!("{hero} burns a ship")),
        Event::Suffered { hero, was, now, by, .. } if was != now => {
            let (gravity, verb) = match now {
                State::Normal | State::Stunned => (1, "stuns"),
                State::Panicked => (2, "routs"),
                State::Wounded => (12, "wounds"),
                State::Killed => (30, "kills"),
            };
            let harm = gravity * worth(hero);
            let weight = if *now == State::Killed && is_great(hero) {
                Weight::Tragedy(harm)
            } else {
                Weight::Harm(harm)
            };
            (
                weight,
                by.as_ref().map_or(format!("{hero} is {now}"), |by| format!("{by} {verb} {hero}")),
            )
        }
        Event::Captured { hero } => {
            (Weight::Harm(20 * worth(hero)), format!("the body of {hero} is taken"))
        }
        Event::Entered { hero, .. } if is_great(hero) => {
            (Weight::Harm(8 * worth(hero)), format!("{hero} takes the field"))
        }
        Event::Intervened { god, hero, .. } if *god != God::Helpless => {
            (Weight::Harm(0), format!("a god comes to the aid of {hero}"))
        }
        Event::RuleBegan { rule } => (Weight::Harm(0), format!("{rule} takes effect")),
        Event::Attack { .. } => (Weight::Skirmish, "spears fly, and nobody is hurt".into()),
        Event::Moved { side, .. } => (Weight::Move, format!("the {side} are on the move")),
        Event::Deployed { side, .. } => (Weight::Move, format!("the {side} draw up for battle")),
        Event::BattleBegins { battle, .. } if *battle > 1 => {
            (Weight::Muster, battle_title(setup, *battle))
        }
        Event::BattleBegins { .. } => (Weight::Muster, "the armies gather before Troy".into()),
        Event::TurnBegins { side, game_turn }
            if *game_turn > 1 || *side != board.position.first =>
        {
            (Weight::Muster, format!("the {} hold their ground", side.enemy()))
        }
        _ => return None,
    })
}

fn victory(ending: Ending) -> String {
    match ending {
        Ending::Won { side: Side::Trojans, by: Triumph::Marginal } => {
            "Troy outlasts the siege".into()
        }
        Ending::Won { side, .. } => format!("the {side} are victorious"),
        Ending::Drawn { .. } => "neither side has the victory".into(),
    }
}
