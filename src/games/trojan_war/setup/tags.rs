//! The three letters by which a hero goes on the text map, and in orders.

use crate::orders::fold;

/// In orders these stand for other people, so no tag may be one.
const WORDS: [&str; 9] = ["all", "any", "foe", "her", "him", "man", "men", "she", "the"];

/// A different tag for each name, in lower case.
pub fn tags<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut tags = Vec::new();
    for name in names {
        let is_free = |tag: &String| !tags.contains(tag) && !WORDS.contains(&tag.as_str());
        tags.push(abbreviations(name).find(is_free).unwrap_or_default());
    }
    tags
}

/// More tags than a roster has heroes, the most telling first.
fn abbreviations(name: &str) -> impl Iterator<Item = String> {
    let words = fold(name);
    let letters = |word: &String| word.chars().filter(char::is_ascii_lowercase).collect::<Vec<_>>();
    let mut spelling: Vec<char> = words.iter().flat_map(letters).chain('a'..='z').collect();
    // Namesakes differ in their last word, so its initial is the next best third letter.
    if let [_, .., last] = &words[..] {
        spelling.splice(3..3, letters(last).first().copied());
    }
    let count = spelling.len();
    let pairs =
        (1..count).flat_map(move |second| (second + 1..count).map(move |third| (second, third)));
    pairs.map(move |(second, third)| {
        String::from_iter([spelling[0], spelling[second], spelling[third]])
    })
}
