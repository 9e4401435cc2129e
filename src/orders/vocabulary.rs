//! How like an order a line is, for those who must find orders among other text.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::fold;

/// Words that tell nothing either way.
const FILLER: &str =
    ", a all an and at by for i if in is it my of on or please the then to we with";
const CONDITIONS: &str = "if unless then also";
const GROUPS: &str = "everyone everybody rest others";
/// After a name, these make a remark about it.
const STATEMENTS: &str = "is was has will would must can cant wont";
/// A shorter word is one slip away from too many others.
const SHORTEST_SLIP: usize = 4;
/// One this long may have two.
const LONG_WORD: usize = 8;

/// One seat's language in one game.
pub struct Vocabulary {
    pub seats: Vec<String>,
    verbs: BTreeSet<String>,
    names: BTreeSet<String>,
    /// Every other word that its orders use.
    terms: BTreeSet<String>,
    reads: Box<dyn Fn(&str) -> bool>,
    /// What `reads` has said, since a mail repeats its lines in each of its parts.
    verdicts: RefCell<BTreeMap<String, bool>>,
}

/// From the least like an order to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// It has a name from the game, and nothing else of an order.
    Mention,
    /// It uses the game's words, as talk about the game may.
    Faint,
    /// It is built like an order.
    Weak,
    /// It can hardly be anything but an order with a slip in it.
    Strong,
    /// The game reads it, as an order or a standing order.
    Read,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Verb,
    /// A slip away from a verb, which many common words are.
    NearVerb,
    Name,
    /// The likes of `K12`.
    Place,
    Term,
    Other,
}

impl Vocabulary {
    /// `examples` are sentences of the language, and `reads` says whether any sentence is one.
    pub fn new<'a>(
        seats: Vec<String>,
        verbs: &[&str],
        names: impl IntoIterator<Item = String>,
        examples: impl IntoIterator<Item = &'a str>,
        reads: impl Fn(&str) -> bool + 'static,
    ) -> Self {
        let names = names.into_iter().chain(seats.iter().cloned()).flat_map(|name| fold(&name));
        Self {
            verbs: verbs.iter().map(|&verb| verb.into()).collect(),
            names: names.filter(|word| word.starts_with(char::is_alphabetic)).collect(),
            terms: examples.into_iter().flat_map(fold).collect(),
            reads: Box::new(reads),
            verdicts: RefCell::default(),
            seats,
        }
    }

    pub fn reads(&self, sentence: &str) -> bool {
        let verdict = || fold(sentence) == ["pass"] || (self.reads)(sentence);
        *self.verdicts.borrow_mut().entry(sentence.into()).or_insert_with(verdict)
    }

    pub fn likeness(&self, sentence: &str) -> Likeness {
        if self.reads(sentence) {
            return Likeness::Read;
        }
        let all = fold(sentence);
        let telling: Vec<&String> = all.iter().filter(|word| !is_among(word, FILLER)).collect();
        let words: Vec<Word> = telling.iter().map(|word| self.word(word)).collect();
        let has = |kind| words.contains(&kind);
        let (verb, name) = (has(Word::Verb) || has(Word::NearVerb), has(Word::Name));
        let (known, count) = (words.iter().filter(|&&it| it != Word::Other).count(), words.len());
        let is_half_known = known > 1 && 2 * known >= count;

        let is_condition = all.first().is_some_and(|word| is_among(word, CONDITIONS));
        let has_subject = match all.as_slice() {
            [first, second, ..] => self.word(first) == Word::Name && !is_among(second, STATEMENTS),
            _ => false,
        };
        let opens_like_one = match words.as_slice() {
            [Word::NearVerb] => !sentence.ends_with(','),
            [Word::NearVerb, ..] | [Word::Term, Word::Verb, ..] => known > 1,
            [Word::Verb, ..] => known > 1 || count <= 3,
            [Word::Name, _, ..] if !sentence.contains(", ") && !is_condition => {
                has_subject && count <= 5 || is_half_known && verb
            }
            [_, _, ..] if is_among(telling[0], GROUPS) => count <= 4,
            _ => is_condition && name,
        };
        let is_question = sentence.ends_with('?') && !opens_like_one;
        let is_talk = is_title(sentence)
            || is_question
            || sentence.contains("! ")
            || sentence.ends_with(':') && !is_condition;
        // As in `Ajax charges`, whose verb the game may not have.
        let is_terse = has_subject && count == all.len() && count <= 3;
        let is_mostly_known = (verb || has_subject) && count > 1 && 4 * known >= 3 * count;
        let has_object = has(Word::Place) && (verb || name) || verb && name && is_half_known;
        match () {
            () if has_object && !is_question => Likeness::Strong,
            () if (is_terse || is_mostly_known) && !is_talk => Likeness::Strong,
            () if is_talk && !name && !has(Word::Verb) => Likeness::None,
            () if is_talk => Likeness::Faint,
            () if opens_like_one || has(Word::Verb) && name || has(Word::Place) => Likeness::Weak,
            () if has(Word::Verb) || is_half_known => Likeness::Faint,
            () if name => Likeness::Mention,
            () => Likeness::None,
        }
    }

    fn word(&self, word: &str) -> Word {
        let slips = if word.len() < LONG_WORD { 1 } else { 2 };
        let is_slip = |it: &String| {
            it.len().abs_diff(word.len()) <= slips && strsim::osa_distance(word, it) <= slips
        };
        let is_near =
            |known: &BTreeSet<String>| word.len() >= SHORTEST_SLIP && known.iter().any(is_slip);
        let row = word.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let is_number = row.len() <= 2 && row.parse::<u8>().is_ok();
        if self.verbs.contains(word) {
            Word::Verb
        } else if self.names.contains(word) {
            Word::Name
        } else if is_number && word.len() == row.len() + 1 {
            Word::Place
        } else if self.terms.contains(word) || is_number && word == row {
            Word::Term
        } else if is_near(&self.verbs) {
            Word::NearVerb
        } else if is_near(&self.names) {
            Word::Name
        } else if word.len() > SHORTEST_SLIP + 1 && is_near(&self.terms) {
            Word::Term
        } else {
            Word::Other
        }
    }
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Whether several words each begin with a capital, as a person's name or title does.
fn is_title(text: &str) -> bool {
    let mut words = text.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    words.clone().count() > 1
        && text.contains(char::is_lowercase)
        && words.all(|word| word.starts_with(char::is_uppercase))
}
