//! The list of choices in the state of a game that makes them all in public.

use serde_json::Value;

/// No turn comes near this many choices.
const MOST_CHOICES: usize = 100_000;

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
