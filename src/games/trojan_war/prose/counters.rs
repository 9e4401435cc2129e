//! The god counters that a side holds, and what each is good for.

use crate::games::trojan_war::orders::Interpreter;
use crate::games::trojan_war::position::Place;
use crate::games::trojan_war::{Event, God, HeroId, State};
use crate::page::{Block, counted};

pub fn counters(
    Interpreter { board, side, hand }: Interpreter<'_>,
    confided: &[Event],
) -> Vec<Block> {
    let mut held = hand.0.clone();
    held.sort();
    let mut lines: Vec<String> =
        held.chunk_by(God::eq).map(|alike| line(alike[0], alike.len(), "")).collect();
    let takes_part =
        |&hero: &HeroId| board[hero].place != Place::Out && board[hero].state != State::Killed;
    for hero in board.setup.roster.of(side).filter(takes_part) {
        let gifts = God::ALL
            .into_iter()
            .map(|god| (god, board.gifts_left(hero, god)))
            .filter(|&(_, left)| left > 0);
        lines.extend(gifts.map(|(god, left)| {
            line(god, left, &format!(", free and outside the limit, for {} only", board.name(hero)))
        }));
    }
    if lines.is_empty() {
        return Vec::new();
    }
    let is_fresh = confided
        .iter()
        .any(|event| matches!(event, Event::Drew { counters } if *counters == hand.0));
    let count = counted(held.len(), "counter", "counters");
    let mut summary = match held.len() {
        0 => "Your hand is empty, but free counters remain.".into(),
        _ if is_fresh => format!("You have drawn {count}, which only you can see."),
        _ => format!("You hold {count}, which only you can see."),
    };
    if !held.is_empty() {
        summary += match board.position.gods[side].spent {
            true => " You have played your one counter of this game-turn.",
            false => {
                " You may play one in each game-turn, in your half or the enemy's, at any time \
                 between attacks unless it says otherwise."
            }
        };
    }
    summary += " None is played unless you order it.";
    if hand.holds(God::Deflect) {
        summary += " To have Deflect Weapon save a life, put \"deflect if anyone would be killed\" \
                    under standing:, or name the hero.";
    }
    vec![Block::Heading("Your god counters".into()), Block::Paragraph(summary), Block::List(lines)]
}

fn line(god: God, count: usize, terms: &str) -> String {
    let count = if count > 1 { format!(" ({count})") } else { String::new() };
    format!("{god}{count}{terms}: {}", purpose(god))
}

/// What the counter does, and when it may be played.
pub fn purpose(god: God) -> &'static str {
    match god {
        God::Fights => "+2 to a hero's defence and dice, until a rally-phase roll of 1 or 2.",
        God::Strength => {
            "+1 to a hero's attack and defence, until panic, a wound or a rally-phase roll of 1."
        }
        God::Helpless => {
            "panics any enemy, or wounds one who is panicked. Play it as your last order of the \
             turn."
        }
        God::Deflect => {
            "softens by one step a result just rolled against your hero, by standing order or when \
             you are asked."
        }
        God::StopWeapon => {
            "nobody may attack your hero in the enemy's combat phase of this game-turn."
        }
        God::Mist => {
            "your hero can neither attack nor be attacked, until moving or until you lift it."
        }
        God::Rescue => "lifts a living hero off the map, to return like a replacement.",
        God::RescueSlain => "lifts a body off the map before it is captured.",
        God::Heal => {
            "cures a stun, a panic or a wound. Play it in your rally phase, before you move."
        }
    }
}
