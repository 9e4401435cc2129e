//! A typed line, with all that can be known of each word before any rule is tried.

use super::rule::{Cost, GUESS, Grammar, IDLE_COMMA, LAST_RESORT, Pattern, WordId};
use crate::orders::english::number;
use crate::orders::names::{Phrase, is_near};

/// To leave words out is a bolder guess than to respell one.
const DROPPED: Cost = GUESS + GUESS / 2;

/// How a line is to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Typed,
    /// It is as Herald writes it today, so only first wordings are tried.
    Canonical,
    /// It is a canonical sentence, perhaps an earlier release's.
    Recorded,
    /// It has no reading as it is typed, and is to be mended.
    Guessing,
}

impl Mode {
    pub fn is_stored(self) -> bool {
        matches!(self, Self::Canonical | Self::Recorded)
    }
}

pub struct Line<'a> {
    pub words: &'a [String],
    /// The words of the grammar that each word is, and those that it might have been meant for.
    ids: Vec<&'a [WordId]>,
    mends: Vec<Vec<WordId>>,
    /// By word of the grammar.
    is_present: Vec<bool>,
    is_term: Vec<bool>,
    numbers: Vec<Option<(i64, usize)>>,
    /// From each place, where the next word that counts may stand, and at what cost.
    starts: Vec<Vec<(usize, Cost)>>,
    pub mode: Mode,
}

impl<'a> Line<'a> {
    /// In this line every word counts.
    pub fn new(grammar: &'a Grammar, words: &'a [String], mode: Mode) -> Self {
        let forms = |word| grammar.forms.get(word).map_or(&[][..], Vec::as_slice);
        let ids: Vec<_> = words.iter().map(forms).collect();
        let numbers: Vec<_> = (0..=words.len()).map(|at| number(&words[at..])).collect();
        let is_term = ids.iter().zip(&numbers).map(|(ids, n)| !ids.is_empty() || n.is_some());
        Self {
            words,
            is_present: presence(ids.iter().copied().flatten()),
            is_term: is_term.collect(),
            ids,
            mends: Vec::new(),
            numbers,
            starts: (0..=words.len()).map(|at| vec![(at, 0)]).collect(),
            mode,
        }
    }

    /// Lets a reading pass over punctuation and filler, and at a price over the `unknown` words
    /// and the `asides`, which run from these places to the end.
    /// `filler` has, for each place, the ends of the filler that begins there.
    pub fn skip(&mut self, filler: &[Vec<usize>], unknown: &[usize], asides: &[usize]) {
        for (at, word) in self.words.iter().enumerate().rev() {
            let cost = match word.as_str() {
                "," => Some(IDLE_COMMA),
                ";" => Some(LAST_RESORT),
                _ => unknown.contains(&at).then_some(DROPPED),
            };
            let skips = filler[at].iter().map(|&end| (end, 0)).chain(cost.map(|it| (at + 1, it)));
            // Of two asides, the shorter is the likelier.
            let aside = (self.words.len(), DROPPED + (self.words.len() - at) as Cost * LAST_RESORT);
            let skips = skips.chain(asides.contains(&at).then_some(aside));
            let mut starts = vec![(at, 0)];
            for (end, cost) in skips {
                for &(start, more) in &self.starts[end] {
                    match starts.iter_mut().find(|(known, _)| *known == start) {
                        Some((_, known)) => *known = (cost + more).min(*known),
                        None => starts.push((start, cost + more)),
                    }
                }
            }
            self.starts[at] = starts;
        }
    }

    /// Lets each `unknown` word stand for any that it resembles, and a past tense for the present.
    pub fn mend(&mut self, grammar: &Grammar, unknown: &[usize]) {
        let mends = |(at, word): (usize, &String)| {
            let is_present = |form: &str| matches!(word.strip_prefix(form), Some("ed" | "d"));
            let is_meant = |form: &str| {
                is_present(form)
                    || unknown.contains(&at)
                        && (is_near(word, form) || word.len() > 2 && form.starts_with(word))
            };
            let forms = grammar.forms.iter().filter(|(form, _)| form.len() > 1 && is_meant(form));
            forms.flat_map(|(_, ids)| ids).copied().collect()
        };
        self.mends = self.words.iter().enumerate().map(mends).collect();
        self.is_present =
            presence(self.ids.iter().copied().flatten().chain(self.mends.iter().flatten()));
    }

    /// False if the pattern begins with a word that is nowhere in the line.
    pub fn may_open(&self, pattern: &Pattern) -> bool {
        pattern.opening().is_none_or(|id| self.is_present.get(usize::from(id)) == Some(&true))
    }

    pub fn starts(&self, at: usize) -> &[(usize, Cost)] {
        &self.starts[at]
    }

    pub fn cost_to_end(&self, at: usize) -> Option<Cost> {
        self.starts[at].iter().find(|&&(start, _)| start == self.words.len()).map(|it| it.1)
    }

    pub fn cost_as(&self, at: usize, id: WordId) -> Option<Cost> {
        match self.ids.get(at)?.contains(&id) {
            true => Some(0),
            false => self.mends.get(at)?.contains(&id).then_some(GUESS),
        }
    }

    pub fn number(&self, at: usize) -> Option<(i64, usize)> {
        self.numbers[at]
    }

    pub fn is_term(&self, at: usize) -> bool {
        self.is_term[at]
    }

    pub fn past_comma(&self, at: usize) -> usize {
        at + usize::from(self.words.get(at).is_some_and(|word| word == ","))
    }

    pub fn phrase(&self, at: usize) -> Phrase<'_> {
        let (words, is_term) = (&self.words[at..], &self.is_term[at..]);
        Phrase { words, is_term, is_lenient: self.mode == Mode::Guessing }
    }
}

fn presence<'a>(ids: impl Iterator<Item = &'a WordId> + Clone) -> Vec<bool> {
    let ids = ids.map(|&id| usize::from(id));
    let mut is_present = vec![false; ids.clone().max().map_or(0, |last| last + 1)];
    ids.for_each(|id| is_present[id] = true);
    is_present
}
