//! Small pieces of English that every message needs.

use std::fmt::Display;

/// `a`, `a and b`, `a, b and c`, with the given conjunction.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// A list that names no more than `most`, and counts the rest: `Ajax, Teucer and five others`.
pub fn abridged(items: &[impl Display], most: usize) -> String {
    let shown = if items.len() > most { most.saturating_sub(1) } else { items.len() };
    let rest = (shown < items.len()).then(|| format!("{} others", spelt(items.len() - shown)));
    listed(items.iter().take(shown).map(ToString::to_string).chain(rest), "and")
}

/// `1 hero`, `2 heroes`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// `text` with a capital first letter, to open a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `text` with a capital and a full stop.
pub fn sentence(text: impl AsRef<str>) -> String {
    capitalised(text.as_ref()) + "."
}

/// The form of a word that agrees with `count` subjects.
pub fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// A small number as a story tells it.
pub fn spelt(number: usize) -> String {
    const UNITS: &str = "no one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: [&str; 4] = ["twenty", "thirty", "forty", "fifty"];
    let tens = (number / 10).checked_sub(2).and_then(|index| TENS.get(index));
    match (UNITS.split(' ').nth(number), tens, number % 10) {
        (Some(word), ..) | (_, Some(&word), 0) => word.into(),
        (_, Some(tens), units) => format!("{tens}-{}", spelt(units)),
        _ => number.to_string(),
    }
}

/// `once`, `twice`, `three times`.
pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", spelt(count)),
    }
}

/// `16.7%`. Only a certainty is shown as 0% or 100%.
pub fn percent(chance: f64) -> String {
    let (least, most) = if chance > 0.0 && chance < 1.0 { (0.1, 99.9) } else { (0.0, 100.0) };
    format!("{:.1}%", (chance * 100.0).clamp(least, most))
}
