//! Orders that are legal in this very position, to show how they are written.

use std::cmp::Reverse;

use super::task;
use crate::games::trojan_war::orders::{Interpreter, write_order};
use crate::games::trojan_war::rules::Attack;
use crate::games::trojan_war::{Board, God, HeroId, Hex, Side, State, Step};

/// A turn's examples may all be sent together. Those for a question or a council are alternatives.
pub fn examples(interpreter: Interpreter<'_>) -> Vec<String> {
    let Interpreter { board, side, hand } = interpreter;
    let lines = match &board.position.step {
        Step::Deploy(_) => deployment(board, side),
        Step::AfterRally | Step::Movement => {
            [vec![counter(interpreter)], movement(board, side)].concat()
        }
        Step::Combat => vec![
            best_attack(board, side).map(|attack| assault(board, attack)),
            Some("end turn".into()),
        ],
        Step::Lull { .. } => vec![counter(interpreter), Some("carry on".into())],
        Step::Clash(clash) => {
            let may_deflect = board.intervention(side, hand, God::Deflect, clash.subject()).is_ok();
            task::answers(board, clash, may_deflect)
                .into_iter()
                .map(|answer| Some(write_order(board.setup, &answer)))
                .collect()
        }
        Step::Council => council(board),
        _ => Vec::new(),
    };
    lines.into_iter().flatten().collect()
}

/// For the heroes of the reference, the greatest on the map.
pub fn stand_ins(Interpreter { board, side, .. }: Interpreter<'_>) -> Vec<(&'static str, String)> {
    let friends = ["Ajax", "Menelaus", "Diomedes", "Teucer", "Nestor", "Agamemnon", "Machaon"];
    let cast = |side, parts: &[&'static str]| {
        let mut army = Vec::from_iter(board.army(side).map(|(hero, _)| hero));
        army.sort_by_key(|&hero| Reverse(board.worth(hero)));
        let heroes = army.into_iter().chain(board.setup.roster.of(side));
        Vec::from_iter(parts.iter().copied().zip(heroes.map(|hero| board.name(hero).into())))
    };
    [cast(side, &friends), cast(side.enemy(), &["Hector", "Pirus", "Acamas"])].concat()
}

fn deployment(board: Board<'_>, side: Side) -> Vec<Option<String>> {
    let has_chariots = board.battle().army(side).chariots > 0;
    let mounts = [if has_chariots { " with a chariot" } else { "" }, " on foot"];
    let army = board.mustered(side).into_iter().filter(|&hero| !board.is_stubborn(hero));
    let places = army.zip(board.ranks(side)).zip(mounts);
    let postings = places
        .map(|((hero, hex), mount)| Some(format!("deploy {} at {hex}{mount}", board.name(hero))));
    [Some("deploy default".into())].into_iter().chain(postings).collect()
}

fn council(board: Board<'_>) -> Vec<Option<String>> {
    let master = board.pending_palladium().map(|palladium| palladium.master.id);
    let thief = board.thieves().into_iter().min_by_key(|&hero| Some(hero) != master);
    let theft = thief.map(|hero| format!("send {} for the Palladium", board.name(hero)));
    match board.pending_horse() {
        Some(_) => vec![theft, Some("build the Horse".into()), Some("sail home".into())],
        None => vec![theft, Some("pass".into())],
    }
}

/// A counter that could be played now, on the greatest hero whom it would help.
fn counter(Interpreter { board, side, hand }: Interpreter<'_>) -> Option<String> {
    let gods = if board.position.mover == side {
        [God::Heal, God::Strength, God::Fights]
    } else {
        [God::StopWeapon, God::Fights, God::Strength]
    };
    gods.into_iter().find_map(|god| {
        let helped =
            board.army(side).filter(|&(hero, _)| board.intervention(side, hand, god, hero).is_ok());
        let (hero, _) = helped.min_by_key(|&(hero, _)| Reverse(board.worth(hero)))?;
        Some(format!("play {god} on {}", board.name(hero)))
    })
}

fn movement(board: Board<'_>, side: Side) -> Vec<Option<String>> {
    let mut free: Vec<(HeroId, Hex)> =
        board.army(side).filter(|&(hero, _)| !board[hero].moved).collect();
    let is_any_wounded = free.iter().any(|&(hero, _)| board[hero].state == State::Wounded);
    free.retain(|&(hero, _)| board[hero].is_normal() && board[hero].carrying.is_none());
    free.sort_by_key(|&(hero, _)| Reverse(board.worth(hero)));

    let charge = free
        .iter()
        .find_map(|&(hero, at)| board.best_charge(hero, at))
        .map(|(attack, hex, _)| (attack, hex));
    let stride = || free.first().and_then(|&(hero, at)| Some((hero, stride(board, hero, at)?)));
    let lead = charge.map(|(attack, hex)| (attack.attacker, hex)).or_else(stride);
    let first = lead.map(|(hero, hex)| match board[hero].hex() == Some(hex) {
        true => format!("hold {}", board.name(hero)),
        false => format!("move {} to {hex}", board.name(hero)),
    });
    vec![
        first,
        is_any_wounded.then(|| "move the wounded home".into()),
        Some("move the unengaged toward the enemy".into()),
        charge.map(|(attack, _)| assault(board, attack)),
        charge.map(|_| "everyone attacks".into()),
    ]
}

/// The hex in his reach that is nearest to an enemy.
fn stride(board: Board<'_>, hero: HeroId, at: Hex) -> Option<Hex> {
    let enemies = board.army(board.side(hero).enemy());
    let gap = |hex: Hex| enemies.clone().map(|(_, enemy)| enemy.distance(hex)).min();
    board
        .open_hexes(hero, at)
        .map(|(hex, _)| hex)
        .min_by_key(|&hex| (gap(hex), hex.crow_flight(at)))
}

fn best_attack(board: Board<'_>, side: Side) -> Option<Attack> {
    let attacks = board.army(side).filter_map(|(hero, _)| board.best_attack(hero, |_| true));
    attacks.min_by_key(|&(_, promise)| Reverse(promise)).map(|(attack, _)| attack)
}

fn assault(board: Board<'_>, Attack { attacker, defender, .. }: Attack) -> String {
    let run = if board.class(attacker) > 1 { " until killed" } else { "" };
    format!("attack {} with {}{run}", board.name(defender), board.name(attacker))
}
