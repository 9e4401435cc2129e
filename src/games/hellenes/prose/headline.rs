//! The most important thing that just happened.

use super::words::{at, lead, place, result};
use crate::engine::News;
use crate::games::hellenes::Deed::{Pillage, Triumph, Trophy};
use crate::games::hellenes::{Event, Fall, Position, Setup, Step};
use crate::page::capitalised;

/// A siege weighs so much, and is remembered.
const MEMORABLE: u8 = 3;

/// `chief` is the turn's weightiest news.
pub fn headline(position: &Position, chief: Option<String>) -> String {
    if let Step::Over(ending) = position.step {
        return result(ending);
    }
    chief.unwrap_or_else(|| {
        format!("{} {}: {}", position.season, position.year, lead(position.prestige))
    })
}

pub fn news(setup: &Setup, event: &Event) -> Option<News> {
    let ((kind, size), line) = weighed(setup, event)?;
    let weight = 100 * u32::from(kind) + u32::from(size.min(99));
    Some(News { weight, line: capitalised(&line), is_memorable: kind >= MEMORABLE })
}

fn weighed(setup: &Setup, event: &Event) -> Option<((u8, u8), String)> {
    let name = |area| setup.map.name(area);
    Some(match *event {
        Event::WarResumed { side } => ((7, 0), format!("{side} breaks the Peace")),
        Event::PeaceOffered { side, accepted: true, .. } => {
            ((8, 0), format!("{side} offers peace, and it is sworn"))
        }
        Event::PeaceOffered { side, .. } => ((6, 0), format!("{} refuses peace", side.enemy())),
        Event::CityTaken { side, area, by } => {
            let line = match by {
                Fall::Revolt => format!("{} revolts from {}", name(area), side.enemy()),
                Fall::CivilWar | Fall::Alliance => format!("{} goes over to {side}", name(area)),
                Fall::Assault => format!("{side} storms {}", name(area)),
                Fall::Attrition | Fall::Capitulation => format!("{} falls to {side}", name(area)),
            };
            ((5, setup.map[area].value()), line)
        }
        Event::Prestige { side, deed: Triumph(area), .. } => {
            ((4, 1), format!("{side} triumphs {}", at(setup, area)))
        }
        Event::Prestige { side, deed: Trophy(area), .. } => {
            ((4, 0), format!("{side} wins the day {}", at(setup, area)))
        }
        Event::BattleEnded { area, winner: None } => {
            ((3, 9), format!("{} beats off an assault", name(area)))
        }
        Event::ExpeditionLanded => ((3, 8), "The expedition is in Sicily".into()),
        Event::SiegeLaid { side, area } => {
            ((3, setup.map[area].value()), format!("{side} lays siege to {}", name(area)))
        }
        Event::Prestige { side, deed: Pillage(area), .. } => {
            ((2, 2), format!("{side} lays waste the land of {}", name(area)))
        }
        Event::Plague { area, .. } => ((2, 1), format!("Plague {}", at(setup, area))),
        Event::Storm { side, die, limit, .. } if die <= limit => {
            ((2, 0), format!("A storm strikes the {} fleet", side.adjective()))
        }
        Event::Moved { side, ref trek } => {
            let verb = if trek.by_sea { "sails" } else { "marches" };
            ((1, trek.blocks), format!("{side} {verb} to {}", place(setup, trek.to)))
        }
        _ => return None,
    })
}
