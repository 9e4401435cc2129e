//! The odds of an attack, in a sentence and as data.

use serde_json::{Map, Value, json};

use super::Odds;
use crate::engine::rounded_percent;
use crate::games::trojan_war::State;
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::Board;

/// Each chance is that of ending in just that state.
pub fn forecast(board: Board<'_>, odds: &Odds) -> (String, Value) {
    let Odds { attack, attacks, advances, .. } = *odds;
    let (attacker, defender) = (board.name(attack.attacker), board.name(attack.defender));
    let harms = |ways: &[u64; 5], from: State| {
        let worse = State::ALL
            .into_iter()
            .zip(ways)
            .rev()
            .filter(|&(state, &ways)| state > from && ways > 0);
        let harms: Vec<_> = worse
            .map(|(state, &ways)| format!("{state} {}", chance_in_words(ways, odds.ways())))
            .collect();
        if harms.is_empty() { "cannot be hurt".into() } else { harms.join(", ") }
    };
    let run = match (attacks, attack.weapon, advances) {
        (..=1, ..) => String::new(),
        (_, Weapon::Spear, true) => format!(", up to {attacks} attacks with advance"),
        (_, Weapon::Spear, false) => format!(", up to {attacks} attacks with no advance"),
        _ => format!(", up to {attacks} attacks"),
    };
    let mut text = format!(
        "{attacker} against {defender}, column {:+}{run}: {defender} {}.",
        odds.contest.column(),
        harms(&odds.defender, odds.contest.state)
    );
    if let Some(riposte) = odds.riposte {
        let harms = harms(&odds.attacker, State::Normal);
        text += &format!(" Counterattack, column {:+}: {attacker} {harms}.", riposte.column());
    }
    let by_state = |ways: &[u64; 5]| {
        State::ALL
            .iter()
            .zip(ways)
            .map(|(state, ways)| (state.to_string(), json!(ways)))
            .collect::<Map<_, _>>()
    };
    let chances = json!({
        "attacker": attacker,
        "defender": defender,
        "attacks": attacks,
        "advance": advances,
        "column": odds.contest.column(),
        "counterattack_column": odds.riposte.map(|riposte| riposte.column()),
        "out_of": odds.ways(),
        "defender_ends": by_state(&odds.defender),
        "attacker_ends": by_state(&odds.attacker),
    });
    (text, chances)
}

fn chance_in_words(ways: u64, out_of: u64) -> String {
    match rounded_percent(ways, out_of) {
        0 => "under 1%".into(),
        rounded => format!("{rounded}%"),
    }
}
