//! The refusals whose words depend on where things stand, or on the moment.

use crate::games::trojan_war::position::{Place, Step};
use crate::games::trojan_war::rules::{Barrier, Board};
use crate::games::trojan_war::{God, HeroId, Hex, Side, State};
use crate::page::listed;

/// Why a hero is not standing on the map, to follow his name.
pub fn whereabouts(board: Board<'_>, hero: HeroId) -> &'static str {
    match board[hero].place {
        _ if board[hero].state == State::Killed || !board.position.legacy.lives(hero) => "is dead",
        Place::Out => "takes no part in this battle",
        Place::Pool => "is a replacement who has not been called up",
        Place::Away | Place::Due => "has yet to enter the map",
        Place::Evacuated | Place::Captured | Place::Removed => "has left the field",
        Place::At(_) => "is on the map already",
    }
}

pub fn barred(
    board: Board<'_>,
    hero: Option<HeroId>,
    hex: Hex,
    barrier: Barrier,
) -> (String, String) {
    let name = hero.map_or("An empty chariot", |hero| board.name(hero));
    match barrier {
        Barrier::Enemy => {
            let holders = Side::BOTH.into_iter().flat_map(|side| board.stack(side, hex));
            let holders = listed(holders.map(|holder| board.name(holder)), "and");
            (
                format!("{hex} is held by {holders}, and nobody may enter a living enemy's hex."),
                format!("Name a hex beside it, or write \"toward {hex}\"."),
            )
        }
        Barrier::Zone => (
            format!(
                "{hex} is next to an enemy, and the panicked, the wounded and chariots may go \
                 there only with a Normal hero."
            ),
            format!(
                "{name} can stop short of it, or be taken along: \"move Ajax to {hex} with \
                 Teucer\"."
            ),
        ),
        Barrier::Wall => (
            format!("A chariot cannot go onto or over the enemy's wall to {hex}."),
            "Go on foot.".into(),
        ),
        Barrier::WallHeld => (
            format!(
                "{name} cannot climb the wall at {hex} while a defender stands on the wall beside \
                 it."
            ),
            "Climb where the wall is clear, or drive a defender off it and advance.".into(),
        ),
        Barrier::Stubbornness => (
            format!("A special rule forbids {name} to go on or behind his own wall."),
            "Keep him on the plain.".into(),
        ),
    }
}

pub fn out_of_range(board: Board<'_>, attacker: HeroId, defender: HeroId) -> (String, String) {
    let place = |hero: HeroId| format!("{} ({})", board.name(hero), listed(board[hero].hex(), ""));
    let apart =
        board[attacker].hex().zip(board[defender].hex()).map_or(0, |(from, at)| from.distance(at));
    let rule = if board.range(attacker) > 1 {
        "a bow reaches three"
    } else {
        "must be next to him to attack"
    };
    (
        format!("{} is {apart} hexes from {}, and {rule}.", place(attacker), place(defender)),
        other_targets(board, attacker),
    )
}

pub fn other_targets(board: Board<'_>, attacker: HeroId) -> String {
    let targets =
        listed(board.attacks(attacker).iter().map(|attack| board.name(attack.defender)), "or");
    let name = board.name(attacker);
    if targets.is_empty() {
        format!("Move {name} into reach first.")
    } else {
        format!("From there {name} can attack {targets}.")
    }
}

pub fn wrong_moment(board: Board<'_>, god: God) -> (String, String) {
    let (when, remedy) = match god {
        God::Heal => {
            ("in your own rally phase, before anyone moves", "Keep it for your next turn.")
        }
        God::Helpless => {
            ("at the end of your own combat phase", "Put it in the orders for your own turn.")
        }
        God::Deflect => (
            "on a hero whom a blow has just hit",
            "Put \"deflect if Ajax would be wounded\" under standing:.",
        ),
        God::StopWeapon if !matches!(board.position.step, Step::Clash(_)) => (
            "before the enemy's combat phase of the same game-turn is over",
            "Put \"play Stop Weapon on Ajax if threatened\" under standing:.",
        ),
        _ => ("between attacks", "Play it before an attack or after one."),
    };
    (format!("{god} can be played only {when}."), remedy.into())
}

pub fn out_of_sequence(board: Board<'_>) -> (String, String) {
    let (cause, remedy) = match board.position.step {
        Step::Deploy(_) => (
            "The armies are still being set up.",
            "Write \"deploy default\" or \"deploy Ajax at G8\". Moves come in a later mail.",
        ),
        Step::Council => (
            "This is the pause between two battles.",
            "Only the Palladium and the Horse are decided now. The set-up comes in a later mail.",
        ),
        Step::Combat => (
            "The set-up and this turn's movement are over.",
            "Order attacks or counters, or write \"orders: []\" to end your turn.",
        ),
        Step::Clash(_) | Step::Lull { .. } => (
            "This is the enemy's combat phase.",
            "Answer the question in your report, or write \"carry on\".",
        ),
        _ => (
            "This order belongs to the set-up or to the pause between battles.",
            "Use \"move\" and \"attack\" now.",
        ),
    };
    (cause.into(), remedy.into())
}
