//! The most important thing that just happened.

use std::cmp::Reverse;

use super::words::{by_side, names, side};
use crate::engine::News;
use crate::games::iliad::event::Assault;
use crate::games::iliad::{Board, Event, Oracle, Prize, Setup, Step};
use crate::page::agreeing;

/// `chief` is the turn's weightiest news.
pub fn headline(board: Board, chief: Option<String>) -> String {
    let Board { setup, position } = board;
    if let Step::Over(ending) = &position.step {
        let wins = agreeing(ending.winners.len(), "wins", "win");
        return format!("{} {wins} the war", names(setup, ending.winners.iter().copied()));
    }
    chief.unwrap_or_else(|| standing(board))
}

pub fn news(setup: &Setup, event: &Event) -> Option<News> {
    let ((kind, size), line) = weighed(setup, event)?;
    let is_memorable = !matches!(event, Event::SiegeBegan { .. });
    Some(News { weight: 100 * u32::from(kind) + size.min(99), line, is_memorable })
}

fn weighed(setup: &Setup, event: &Event) -> Option<((u8, u32), String)> {
    Some(match event {
        Event::Took { player, prize: Prize::Helen } => {
            ((4, 0), format!("{} carries off Helen", setup.name(*player)))
        }
        Event::Judged { siege, ranking, .. } => {
            let (victors, wins) = (side(setup, *ranking.first()?), by_side(setup, "wins", "win"));
            ((3, 0), format!("{victors} {wins} siege {siege}"))
        }
        Event::SiegeBegan { siege, oracle, .. } => {
            let omen = match oracle {
                Some(Oracle::Thanatos(_)) => " under Thanatos",
                Some(Oracle::Gorgon) => " under the Gorgon",
                None => "",
            };
            ((2, 0), format!("Siege {siege} begins{omen}"))
        }
        Event::Attacked(Assault {
            player, weapon, victim, lost, phalanx, before, after, ..
        }) => {
            let (attacker, victim) = (setup.name(*player), setup.name(*victim));
            let blow = match phalanx {
                Some(_) => format!("breaks {victim}'s phalanx"),
                None => format!("destroys {victim}'s {}", lost.kind()),
            };
            ((1, before.abs_diff(*after)), format!("{attacker}'s {weapon} {blow}"))
        }
        _ => return None,
    })
}

pub fn standing(board: Board) -> String {
    let setup = board.setup;
    let strongest =
        setup.players().min_by_key(|&player| Reverse(board.strength(setup.team(player))));
    let lead = strongest.map(|player| {
        (player, board.strength(setup.team(player)), board.rival_strength(setup.team(player)))
    });
    match lead {
        Some((player, own, next)) if own > next => {
            format!("{} {}, {own} to {next}", side(setup, player), by_side(setup, "leads", "lead"))
        }
        Some((_, level @ 1.., _)) => format!("The lead is shared at {level}"),
        _ => "The armies gather before Troy".into(),
    }
}
