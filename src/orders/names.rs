//! Matching a typed name to a piece. An exact name wins, a prefix or a small slip serves, and an
//! ambiguous name is never guessed.

use std::iter::zip;

use super::english;

/// The names and other spellings of a set of things.
#[derive(Clone, Debug)]
pub struct Names<T> {
    spellings: Vec<Spelling<T>>,
}

#[derive(Clone, Debug)]
struct Spelling<T> {
    words: Vec<String>,
    thing: T,
}

/// What a typed name turned out to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup<T> {
    Found(T),
    Ambiguous(Vec<T>),
    /// With the nearest spelling, if one is near enough to suggest.
    Unknown(Option<T>),
}

/// The words of a line from some place on.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub words: &'a [String],
    /// Which of them are words of the grammar. Those are never taken for part of another word.
    pub is_term: &'a [bool],
    /// Whether a [`Fit::Guess`] is wanted.
    pub is_lenient: bool,
}

/// How well words fit a name, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// Its first letters or words, or all of it with one letter wrong, missing, added or moved.
    Loose,
    /// Near enough to suggest.
    Guess,
}

impl<T: Copy + PartialEq> Names<T> {
    /// Takes each spelling with the thing it names. Things may share a spelling.
    pub fn new<'a>(spellings: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let spelling = |(name, thing)| Spelling { words: english::words(name), thing };
        Self { spellings: spellings.into_iter().map(spelling).collect() }
    }

    /// Looks up folded words. Where several things fit, those that `likely` accepts come first,
    /// but a likely prefix never beats an exact name.
    pub fn find(&self, typed: &[String], likely: impl Fn(T) -> bool) -> Lookup<T> {
        let exact = self.matching(|words| words == typed);
        let fitting =
            if exact.is_empty() { self.matching(|words| begins(words, typed)) } else { exact };
        let preferred: Vec<T> = fitting.iter().copied().filter(|&thing| likely(thing)).collect();
        let candidates = if preferred.is_empty() { fitting } else { preferred };
        match candidates[..] {
            [] => {
                let spellings = self.spellings.iter().map(|s| (s.words.join(" "), s.thing));
                Lookup::Unknown(closest(&typed.join(" "), spellings))
            }
            [only] => Lookup::Found(only),
            _ => Lookup::Ambiguous(candidates),
        }
    }

    /// The things with which `phrase` may begin, each with the number of words that it takes. A
    /// name may end in `'s`. One that fits better, and takes as many words, hides another.
    pub fn starting(&self, phrase: Phrase<'_>) -> Vec<(usize, Fit, T)> {
        let mut found = Vec::new();
        for Spelling { words, thing } in
            self.spellings.iter().filter(|it| phrase.may_fit(&it.words))
        {
            found.extend(phrase.fit(words).map(|(length, fit)| (length, fit, *thing)));
        }
        let all = found.clone();
        found.retain(|&(length, fit, _)| all.iter().all(|it| it.0 < length || it.1 >= fit));
        found
    }

    /// The same things, each by the last word of its name.
    pub fn last_words(&self) -> Self {
        let last = |Spelling { words, thing }: &Spelling<T>| Spelling {
            words: Vec::from_iter(words.last().cloned()),
            thing: *thing,
        };
        Self { spellings: self.spellings.iter().map(last).collect() }
    }

    /// Every word of every spelling.
    pub fn words(&self) -> Vec<String> {
        self.spellings.iter().flat_map(|spelling| spelling.words.clone()).collect()
    }

    fn matching(&self, fits: impl Fn(&[String]) -> bool) -> Vec<T> {
        let mut things = Vec::new();
        for spelling in &self.spellings {
            if fits(&spelling.words) && !things.contains(&spelling.thing) {
                things.push(spelling.thing);
            }
        }
        things
    }
}

impl Phrase<'_> {
    /// Short of a guess, a first word keeps its first letter or its last.
    fn may_fit(self, name: &[String]) -> bool {
        self.words.first().zip(name.first()).is_some_and(|(typed, word)| {
            let (typed, word) = (typed.as_bytes(), word.as_bytes());
            self.is_lenient || typed.first() == word.first() || typed.last() == word.last()
        })
    }

    /// How many of these words fit the name, and how well.
    fn fit(self, name: &[String]) -> Option<(usize, Fit)> {
        let (mut length, mut worst, mut is_telling) = (0, Fit::Exact, false);
        for ((typed, &is_term), word) in self.words.iter().zip(self.is_term).zip(name) {
            let fit = match typed.strip_prefix(word.as_str()) {
                Some("" | "s") => Fit::Exact,
                _ if is_term => break,
                _ if word.starts_with(typed) && (typed.len() > 1 || length > 0) => Fit::Loose,
                _ if is_slip(typed, word) => Fit::Loose,
                _ if self.is_lenient && is_near(typed, word) => Fit::Guess,
                _ => break,
            };
            (length, worst, is_telling) = (length + 1, worst.max(fit), is_telling || !is_term);
        }
        match length {
            0 => None,
            _ if length == name.len() => Some((length, worst)),
            // Words of the grammar neither end a part of a name, nor make up all of one.
            _ if self.is_term[length - 1] && length > 1 && is_telling => {
                Self { words: &self.words[..length - 1], ..self }.fit(name)
            }
            _ => (is_telling || length > 1).then_some((length, worst.max(Fit::Loose))),
        }
    }
}

/// A short word is one slip away from too many others.
fn is_slip(typed: &str, word: &str) -> bool {
    let is_alike = |(one, other): &(char, char)| one == other;
    // A slip disturbs two letters at most, which is quicker to see than the distance.
    let is_close = || {
        let start = zip(typed.chars(), word.chars()).take_while(is_alike).count();
        let end = zip(typed.chars().rev(), word.chars().rev()).take_while(is_alike).count();
        start + end + 2 >= typed.chars().count()
    };
    typed.len() >= 5
        && typed.len().abs_diff(word.len()) <= 1
        && is_close()
        && strsim::osa_distance(typed, word) == 1
}

/// Whether the difference looks like a mistake in typing.
pub fn is_near(typed: &str, word: &str) -> bool {
    closest(typed, [(word, ())]).is_some()
}

fn begins(name: &[String], typed: &[String]) -> bool {
    !typed.is_empty()
        && typed.len() <= name.len()
        && name.iter().zip(typed).all(|(word, start)| word.starts_with(start.as_str()))
}

/// The meaning of the spelling nearest to `typed`, if the difference looks like a slip.
pub fn closest<T>(
    typed: &str,
    spellings: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) -> Option<T> {
    let allowed = if typed.len() < 6 { 1 } else { 2 };
    spellings
        .into_iter()
        .filter(|(spelling, _)| spelling.as_ref().len().abs_diff(typed.len()) <= allowed)
        .map(|(spelling, meaning)| (strsim::osa_distance(typed, spelling.as_ref()), meaning))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, meaning)| meaning)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::orders::fold;

    fn find(typed: &str) -> Lookup<u8> {
        let names =
            [("Ajax", 1), ("Aias", 1), ("Ajax the Lesser", 2), ("Hector", 3), ("Helenus", 4)];
        Names::new(names).find(&fold(typed), |_| true)
    }

    #[test]
    fn an_exact_name_beats_a_longer_one() {
        assert_eq!(find("AJAX"), Lookup::Found(1));
        assert_eq!(find("Aïas"), Lookup::Found(1));
    }

    #[test]
    fn a_unique_prefix_names_a_piece() {
        assert_eq!(find("hec"), Lookup::Found(3));
        assert_eq!(find("ajax the l"), Lookup::Found(2));
    }

    #[test]
    fn an_ambiguous_prefix_lists_the_candidates() {
        assert_eq!(find("he"), Lookup::Ambiguous(vec![3, 4]));
    }

    #[test]
    fn a_slip_is_suggested_but_not_taken() {
        assert_eq!(find("Hectro"), Lookup::Unknown(Some(3)));
        assert_eq!(find("Napoleon"), Lookup::Unknown(None));
    }
}
