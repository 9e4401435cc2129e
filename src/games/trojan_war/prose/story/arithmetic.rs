//! The sums behind an attack, term by term.

use crate::games::trojan_war::prose::words::signed;
use crate::games::trojan_war::{Blow, Contest, God, State};

/// `Menelaus 6 against Pirus 3 (4, stunned -1): column +3`.
pub fn contest(striker: &str, target: &str, contest: Contest, by_bow: bool) -> String {
    let column = format!("column {}", signed(contest.column()));
    if contest.guided.is_some() {
        return format!("{striker} against {target}, with a guided arrow: {column}");
    }
    let attack = sum(
        contest.total_attack(),
        contest.attack,
        &[term(God::Strength, contest.strength.into())],
    );
    let hurt = match contest.state {
        State::Wounded => Some("halved by a wound".into()),
        state => term(state, state.defence(contest.defence).saturating_sub(contest.defence)),
    };
    let shields = [
        hurt,
        term(God::Strength, contest.courage.into()),
        term(God::Fights, 2 * i8::from(contest.god_shields)),
        term("wall", contest.wall),
    ];
    let defence = sum(contest.total_defence(), contest.defence, &shields);
    let bow = if by_bow { "'s bow" } else { "" };
    let is_past_the_edge =
        contest.total_attack() - contest.total_defence() != i16::from(contest.column());
    let edge = if is_past_the_edge { " (the table's edge)" } else { "" };
    format!("{striker}{bow} {attack} against {target} {defence}: {column}{edge}")
}

/// `roll 3 (A God Fights +2) counts as 5: wounded`.
pub fn roll(contest: Contest, roll: u8, result: Blow) -> String {
    let terms =
        [term(God::Fights, 2 * i8::from(contest.god_strikes)), term("morale", contest.morale)];
    let terms: Vec<String> = terms.into_iter().flatten().collect();
    match terms.is_empty() {
        true => format!("roll {roll}: {result}"),
        false => format!(
            "roll {roll} ({}) counts as {}: {result}",
            terms.join(", "),
            contest.modified(roll)
        ),
    }
}

fn term(cause: impl std::fmt::Display, amount: i8) -> Option<String> {
    (amount != 0).then(|| format!("{cause} {amount:+}"))
}

/// A total, and how it comes from the printed factor if anything has changed that.
fn sum(total: i16, printed: i8, terms: &[Option<String>]) -> String {
    let terms: Vec<&str> = terms.iter().flatten().map(String::as_str).collect();
    match terms.is_empty() {
        true => total.to_string(),
        false => format!("{total} ({printed}, {})", terms.join(", ")),
    }
}
