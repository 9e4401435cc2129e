//! Games whose every choice is made in public. Anyone can replay one without its secrets, so two
//! players need no umpire.

use serde_json::Value;

use super::{Game, Plan, Seat, View};
use crate::dice::Dice;

/// No turn comes near this many choices.
const MOST_CHOICES: usize = 100_000;

type Setup<G> = <G as Game>::Setup;
type Public<G> = <G as Game>::Public;
type Secret<G> = <G as Game>::Secret;
type Deal<G> = fn(&Setup<G>, &Public<G>, Seat, &mut dyn Dice) -> Secret<G>;
type Reading<G> = Result<<G as Game>::Choice, String>;

/// What such a game must supply. It asks one seat at a time, rolls nothing in the open before the
/// first choice, and stops for orders after each deal.
pub struct Openness<G: Game> {
    /// A choice as the record shows it. Doing nothing is null.
    pub write: fn(&Setup<G>, &G::Choice) -> Value,
    /// The inverse, for legal choices only. It trusts that the seat holds what it plays.
    pub read: fn(&Setup<G>, &Public<G>, Seat, &Value) -> Reading<G>,
    /// A number that changes with each deal.
    pub deals: fn(&Public<G>) -> u32,
    /// What the seat has left of the latest deal, when it draws from a pool of its own.
    pub deal: Deal<G>,
    /// All that the seat might hold, for all that the public knows.
    pub possible: fn(&Setup<G>, &Public<G>, Seat) -> Secret<G>,
    /// The part of its secret that a seat must show for an opponent to carry out this plan.
    pub shown: fn(View<'_, G>, &Plan<G>) -> Secret<G>,
    /// Whether the first secret includes the second.
    pub holds: fn(&Secret<G>, &Secret<G>) -> bool,
    /// Whether a standing order would stop the opponent's turn to ask a question.
    pub asks: fn(&G::Standing) -> bool,
}

/// Choices as a state lists them, where a number stands for so many choices to do nothing.
pub fn abridge(choices: &[Value]) -> Vec<Value> {
    let runs = choices.chunk_by(|left, right| left.is_null() && right.is_null());
    runs.map(|run| if run[0].is_null() { run.len().into() } else { run[0].clone() }).collect()
}

/// The inverse of [`abridge`].
pub fn unabridge(listed: &[Value]) -> Vec<&Value> {
    let each = listed.iter().flat_map(|entry| match entry.as_u64() {
        Some(run) => std::iter::repeat_n(&Value::Null, run.try_into().unwrap_or(MOST_CHOICES)),
        None => std::iter::repeat_n(entry, 1),
    });
    each.take(MOST_CHOICES).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn runs_of_doing_nothing_are_counted() {
        let choices = [json!(null), json!(null), json!("a"), json!("a"), json!(null)];
        let listed = abridge(&choices);
        assert_eq!(listed, [json!(2), json!("a"), json!("a"), json!(1)]);
        assert!(unabridge(&listed).into_iter().eq(&choices));
        assert_eq!(unabridge(&[json!(1_u64 << 53)]).len(), MOST_CHOICES);
    }
}
