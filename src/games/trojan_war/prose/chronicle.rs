//! The war so far, battle by battle.

use super::words::{abridged, sentence};
use crate::games::trojan_war::position::BattleResult;
use crate::games::trojan_war::{Board, HeroId, Setup, Side};
use crate::page::{Block, capitalised, counted};

/// No more of one army's dead than this are named for one battle.
const MOURNED: usize = 5;

/// `battle 2: The Short Battle`.
pub fn battle_title(setup: &Setup, number: u8) -> String {
    let battle = usize::from(number).checked_sub(1).and_then(|index| setup.battles.get(index));
    match battle.and_then(|battle| battle.title.as_ref()) {
        Some(title) => format!("battle {number}: {title}"),
        None => format!("battle {number}"),
    }
}

pub fn chronicle(board: Board<'_>) -> Vec<Block> {
    let legacy = &board.position.legacy;
    if legacy.chronicle.is_empty() {
        return Vec::new();
    }
    let burnt_before = [0].into_iter().chain(legacy.chronicle.iter().map(|battle| battle.ships));
    let battles = (1..=u8::MAX).zip(&legacy.chronicle).zip(burnt_before);
    let mut lines: Vec<String> =
        battles.map(|((number, battle), burnt)| entry(board, number, battle, burnt)).collect();
    lines.extend(legacy.palladium_stolen.then(|| "The Palladium has been stolen.".into()));
    lines.extend(legacy.horse_inside.map(|inside| {
        sentence(if inside { "the Horse was taken into Troy" } else { "the Horse deceived nobody" })
    }));
    vec![Block::Heading("The war so far".into()), Block::List(lines)]
}

fn entry(board: Board<'_>, number: u8, battle: &BattleResult, burnt_before: usize) -> String {
    let BattleResult { turns, points, ships, sea_wall_fell } = *battle;
    let turns = counted(turns.into(), "game-turn", "game-turns");
    let mut parts = vec![
        capitalised(&battle_title(board.setup, number)),
        format!("Greeks {}, Trojans {}, in {turns}", points.greeks, points.trojans),
    ];
    parts.extend(sea_wall_fell.then(|| "The sea wall fell".into()));
    let burnt = ships.saturating_sub(burnt_before);
    parts
        .extend((burnt > 0).then(|| format!("{} burnt", counted(burnt, "ship was", "ships were"))));
    for side in Side::BOTH {
        let deaths = board
            .position
            .legacy
            .dead
            .iter()
            .filter(|death| death.battle == number && board.side(death.hero) == side);
        let mut dead: Vec<(HeroId, Option<HeroId>)> =
            deaths.map(|death| (death.hero, death.by)).collect();
        dead.sort_by_key(|&(hero, _)| std::cmp::Reverse(board.worth(hero)));
        let epitaph = |&(hero, by): &(HeroId, Option<HeroId>)| match by
            .filter(|_| board.hero(hero).class == 3)
        {
            Some(by) => format!("{} (slain by {})", board.name(hero), board.name(by)),
            None => board.name(hero).into(),
        };
        let dead: Vec<String> = dead.iter().map(epitaph).collect();
        parts.extend(
            (!dead.is_empty()).then(|| format!("The {side} lost {}", abridged(&dead, MOURNED))),
        );
    }
    parts.join(". ") + "."
}
