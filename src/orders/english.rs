//! What English does to single words: contractions, verb forms and numbers.

use super::fold;

const CONTRACTIONS: [(&str, &str); 21] = [
    ("arent", "are not"),
    ("cannot", "can not"),
    ("cant", "can not"),
    ("doesnt", "does not"),
    ("dont", "do not"),
    ("hasnt", "has not"),
    ("havent", "have not"),
    ("hes", "he is"),
    ("id", "i would"),
    ("ill", "i will"),
    ("im", "i am"),
    ("isnt", "is not"),
    ("ive", "i have"),
    ("shes", "she is"),
    ("shouldnt", "should not"),
    ("thats", "that is"),
    ("theres", "there is"),
    ("theyre", "they are"),
    ("theyve", "they have"),
    ("whos", "who is"),
    ("wont", "will not"),
];

/// Signs that say something, and that [`fold`] would drop.
const SIGNS: [(&str, &str); 13] = [
    (" + ", " and "),
    ("it's ", "it is "),
    ("->", " to "),
    ("=>", " to "),
    ("→", " to "),
    (">=", " at least "),
    ("≥", " at least "),
    ("<=", " at most "),
    ("≤", " at most "),
    (">", " more than "),
    ("<", " less than "),
    ("w/o ", "without "),
    ("w/", "with "),
];

/// A line as folded words. A pause is the word `,` and a stop the word `;`.
pub fn words(text: &str) -> Vec<String> {
    let signed = |piece: &str| match piece.strip_prefix('-') {
        Some(number) if number.starts_with(char::is_numeric) => format!("minus {number} "),
        _ => format!("{piece} "),
    };
    let text = unnumbered(text).to_lowercase().replace('’', "'");
    let mut text = text.split(' ').map(signed).collect::<String>().trim_end().replace(": ", ", ");
    if !text.chars().all(|it| it.is_alphanumeric() || matches!(it, ' ' | ',')) {
        text = SIGNS.iter().fold(text, |text, (sign, words)| text.replace(sign, words));
    }
    let mut words = Vec::new();
    for sentence in text.split(';').flat_map(|part| part.split(". ")) {
        words.extend((!words.is_empty()).then(|| ";".into()));
        for word in fold(sentence) {
            match CONTRACTIONS.iter().find(|(short, _)| *short == word) {
                Some((_, long)) => words.extend(long.split(' ').map(String::from)),
                None => words.push(word),
            }
        }
    }
    words
}

/// The `2.` of a list is no count of anything.
fn unnumbered(text: &str) -> &str {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") ")).unwrap_or(text)
}

/// A verb in each of its present forms, or a noun and its plural.
pub fn forms(stem: &str) -> Vec<String> {
    let last = &stem[stem.len() - 1..];
    let mut forms =
        vec![stem.into(), singular(stem), format!("{stem}ing"), format!("{stem}{last}ing")];
    forms.extend(stem.strip_suffix('e').map(|root| format!("{root}ing")));
    if stem == "are" {
        forms.extend(["am", "be", "been", "being"].map(String::from));
    }
    forms
}

/// The form of a verb that follows `he`.
pub fn singular(verb: &str) -> String {
    let is_after_consonant = |root: &&str| !root.ends_with(['a', 'e', 'o', 'u']);
    match (verb, verb.strip_suffix('y').filter(is_after_consonant)) {
        ("are", _) => "is".into(),
        ("have", _) => "has".into(),
        (_, Some(root)) => format!("{root}ies"),
        _ if ["s", "sh", "ch", "x", "o"].iter().any(|end| verb.ends_with(end)) => {
            format!("{verb}es")
        }
        _ => format!("{verb}s"),
    }
}

/// The number with which `words` begin, and how many of them it takes.
pub fn number(words: &[String]) -> Option<(i64, usize)> {
    #[rustfmt::skip]
    const UNITS: &[&str] = &[
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
        "nineteen",
    ];
    const TENS: &[&str] =
        &["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let place = |list: &[&str], at: usize| {
        let word = words.get(at)?;
        list.iter().zip(0..).find(|(name, _)| *name == word).map(|(_, place)| place)
    };
    let first = words.first()?;
    if first.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some((first.parse().unwrap_or(i64::MAX), 1));
    }
    match (place(TENS, 0), place(UNITS, 1)) {
        (Some(tens), Some(units @ 1..=9)) => Some((20 + 10 * tens + units, 2)),
        (Some(tens), _) => Some((20 + 10 * tens, 1)),
        _ => place(UNITS, 0).map(|units| (units, 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_and_contractions_are_spelt_out() {
        assert_eq!(words("Ajax -> K12; don’t stop.").join(" "), "ajax to k12 ; do not stop");
        assert_eq!(words("Ajax: at -1 - or >= 2").join(" "), "ajax , at minus 1 or at least 2");
    }

    #[test]
    fn a_number_may_be_two_words() {
        assert_eq!(number(&words("forty-five degrees")), Some((45, 2)));
        assert_eq!(number(&words("twenty strides")), Some((20, 1)));
        assert_eq!(number(&words("strides")), None);
    }
}
