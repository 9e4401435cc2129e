//! How matters stand: the score, the state of the field, the armies and the luck.

use super::words::{heroes, points, ranges, signed, times};
use super::{armies, chronicle, goals, special};
use crate::games::trojan_war::position::{DiceTally, RuleState, Weapon};
use crate::games::trojan_war::rules::{BOLD_ENOUGH, TIMIDITY};
use crate::games::trojan_war::setup::{Effect, Special};
use crate::games::trojan_war::{Board, God, HeroId, Hex, Points, Side, Step};
use crate::page::{Block, counted, listed, section, titled_list};

pub fn position(board: Board<'_>, reader: Option<Side>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let to_move = matches!(
        board.position.step,
        Step::AfterRally | Step::Movement | Step::Combat | Step::Lull { .. }
    );
    if let Some(side) = reader.filter(|&side| to_move && board.asked() == Some(side)) {
        let key = (board.position.mover == side).then(|| "Each attack has its column.".into());
        let contacts = Some(contacts(board, side)).filter(|lines| !lines.is_empty());
        let both =
            contacts.map(|lines| [Block::List(lines)].into_iter().chain(key.map(Block::Aside)));
        blocks.extend(section("In contact", both.into_iter().flatten().collect()));
    }
    blocks.extend([Block::Heading("The score".into()), Block::Paragraph(score(board))]);
    let is_over = matches!(board.position.step, Step::Over(_));
    blocks.extend(
        (!is_over).then(|| Block::Paragraph(goals::conditions(board.setup, Some(board)).join(" "))),
    );
    blocks.push(tally(board));
    blocks.extend(remarks(board).map(Block::Paragraph));
    if !is_over && board.position.step != Step::Council {
        blocks.extend(titled_list("Special rules", rules(board)));
    }
    let first = reader.unwrap_or(Side::Greeks);
    blocks.extend([first, first.enemy()].into_iter().flat_map(|side| armies::army(board, side)));
    blocks.extend((board.position.step != Step::Muster).then(|| Block::Aside(armies::KEY.into())));
    blocks.extend(chronicle::chronicle(board));
    blocks
}

fn score(board: Board<'_>) -> String {
    let score = board.position.points;
    let lead = match Side::BOTH.into_iter().find(|&side| board.lead(side) > Points::NONE) {
        Some(side) => format!(": the {side} are ahead by {}", points(board.lead(side))),
        None => String::new(),
    };
    format!("Greeks {}, Trojans {}{lead}.", score.greeks, score.trojans)
}

/// The rules in force, and those that wait only for a player's word.
fn rules(board: Board<'_>) -> Vec<String> {
    let setup = board.setup;
    // The armies and the hand already show what these have done.
    let is_told = |rule: &Special| {
        rule.effects.iter().all(|effect| matches!(effect, Effect::Joins(_) | Effect::Gift { .. }))
    };
    let line = |(rule, state): (&Special, &RuleState)| match *state {
        RuleState::InForce(_) if is_told(rule) || board.is_moot(rule) => None,
        RuleState::InForce(since) => {
            let last = rule.lasts.map(|turns| since / 2 + u16::from(turns));
            Some(
                special::in_force(setup, rule)
                    + &last
                        .map(|turn| format!(" This lasts into game-turn {turn}."))
                        .unwrap_or_default(),
            )
        }
        RuleState::Waiting => rule.declared_by().map(|_| special::rule(setup, rule)),
        RuleState::Over => None,
    };
    setup.special.iter().zip(&board.position.special).filter_map(line).collect()
}

/// The two sides' figures, side by side.
fn tally(board: Board<'_>) -> Block {
    let position = board.position;
    let has_begun = position.game_turn > 0;
    let row = |name: &str, figure: &dyn Fn(Side) -> String| {
        vec![name.into(), figure(Side::Greeks), figure(Side::Trojans)]
    };
    let rows = [
        (has_begun && !position.sea_wall_fallen).then(|| {
            row(&format!("Outside the wall (needs {BOLD_ENOUGH})"), &|side| {
                board.in_the_field(side).to_string()
            })
        }),
        Some(row("God counters held", &|side| position.gods[side].held.to_string())),
        has_begun.then(|| {
            row("Chariots", &|side| {
                position.chariots.iter().filter(|it| it.side == side).count().to_string()
            })
        }),
        has_begun.then(|| row("Replacements owed", &|side| position.owed[side].len().to_string())),
        Side::BOTH
            .iter()
            .any(|&side| position.luck[side].rolls > 0)
            .then(|| row("Luck (a die averages 3.5)", &|side| luck(position.luck[side]))),
    ];
    Block::table(&["", "Greeks", "Trojans"], rows.into_iter().flatten())
}

/// `3.8 in 12 rolls`.
fn luck(DiceTally { rolls, pips }: DiceTally) -> String {
    let (rolls, pips) = (u64::from(rolls), u64::from(pips));
    match (20 * pips + rolls).checked_div(2 * rolls) {
        Some(tenths) => format!(
            "{}.{} in {rolls} {}",
            tenths / 10,
            tenths % 10,
            if rolls == 1 { "roll" } else { "rolls" }
        ),
        None => "no rolls".into(),
    }
}

/// Whatever is out of the ordinary: a timid army, the wall, the ships, the counters played.
fn remarks(board: Board<'_>) -> Option<String> {
    let position = board.position;
    let is_fighting =
        position.game_turn > 0 && !matches!(position.step, Step::Over(_) | Step::Council);
    let timid =
        Side::BOTH.into_iter().filter(|&side| is_fighting && board.is_timid(side)).map(|side| {
            let more = heroes(BOLD_ENOUGH.saturating_sub(board.in_the_field(side)));
            format!(
                "Unless the {side} bring out another {more}, their next move costs them \
                 {TIMIDITY} points."
            )
        });
    let mut remarks: Vec<String> = timid.collect();
    remarks.extend(
        position
            .sea_wall_fallen
            .then(|| "The sea wall is down, and nobody need keep heroes in the open.".into()),
    );
    if !position.burnt.is_empty() {
        let ships = counted(position.burnt.len(), "ship is", "ships are");
        remarks.push(format!("{ships} burnt ({}).", ranges(position.burnt.iter().copied())));
    }
    for side in Side::BOTH {
        let favour = &position.gods[side];
        let from_hand =
            |god: God| match favour.played.iter().filter(|&&played| played == god).count() {
                0 => None,
                1 => Some(god.to_string()),
                count => Some(format!("{god} {}", times(count))),
            };
        let gifts = favour.gifts_used.chunk_by(|one, next| one == next).map(|alike| {
            let (hero, god) = alike[0];
            let often =
                if alike.len() > 1 { format!(" {}", times(alike.len())) } else { String::new() };
            format!("a free {god} on {}{often}", board.name(hero))
        });
        let played = listed(God::ALL.into_iter().filter_map(from_hand).chain(gifts), "and");
        remarks.extend((!played.is_empty()).then(|| format!("The {side} have played {played}.")));
    }
    (!remarks.is_empty()).then(|| remarks.join(" "))
}

/// The side's heroes who have an enemy beside them or in bowshot, with each attack's column.
fn contacts(board: Board<'_>, side: Side) -> Vec<String> {
    let line = |(hero, at): (HeroId, Hex)| {
        let attacks = if board.position.mover == side { board.attacks(hero) } else { Vec::new() };
        let foes = board.army(side.enemy()).filter_map(|(enemy, there)| {
            let name = board.name(enemy);
            match attacks.iter().find(|attack| attack.defender == enemy) {
                Some(&attack) => {
                    let bow = if attack.weapon == Weapon::Spear { "" } else { "bow " };
                    Some(format!(
                        "{name} ({bow}{})",
                        signed(board.contest(attack, at, there).column())
                    ))
                }
                None => (at.distance(there) == 1).then(|| name.into()),
            }
        });
        let foes: Vec<String> = foes.collect();
        let hindrance = match board[hero] {
            piece if !piece.is_normal() => format!(", {}", piece.state),
            _ if board.stack(side, at).count() > 1 => ", stacked".into(),
            _ => String::new(),
        };
        (!foes.is_empty())
            .then(|| format!("{} ({at}{hindrance}): {}", board.name(hero), foes.join(", ")))
    };
    board.army(side).filter_map(line).collect()
}
