//! Matching a typed name to a piece. An exact name wins, a unique prefix serves, and an
//! ambiguous name is never guessed.

use super::fold;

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

impl<T: Copy + PartialEq> Names<T> {
    /// Takes each spelling with the thing it names. Things may share a spelling.
    pub fn new<'a>(spellings: impl IntoIterator<Item = (&'a str, T)>) -> Self {
        let spelling = |(name, thing)| Spelling { words: fold(name), thing };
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

    /// Every word of every spelling.
    pub fn words(&self) -> Vec<String> {
        self.spellings.iter().flat_map(|spelling| spelling.words.clone()).collect()
    }

    /// How many of the leading `words` are a whole spelling, at most.
    pub fn longest_exact(&self, words: &[String]) -> usize {
        let whole = self.spellings.iter().filter(|spelling| words.starts_with(&spelling.words));
        whole.map(|spelling| spelling.words.len()).max().unwrap_or(0)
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
