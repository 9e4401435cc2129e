//! A grammar as it is held in memory. `docs/grammar.md` describes its notation.

use foldhash::HashMap;

use super::term::{Name, Recall, Term};
use crate::orders::Problem;

/// What it costs to read a sentence in some way. Only the cheapest readings count.
pub type Cost = u32;

/// Of each order after the first in a line, and of a name that is not typed whole.
pub const SLIGHT: Cost = 1;
/// Of a comma that the reading has no use for.
pub const IDLE_COMMA: Cost = 2;
/// Of `~`.
pub const LAST_RESORT: Cost = 8;
/// Of `?`, and of a mended word. A reading that costs this much is only ever suggested.
pub const GUESS: Cost = 1000;

/// The sentences of one game.
#[derive(Default)]
pub struct Grammar {
    pub(super) rules: Vec<Rule>,
    /// For each form of each word, the words of the patterns that it matches.
    pub(super) forms: HashMap<String, Vec<WordId>>,
    /// What pronouns and left-out subjects refer to.
    pub(super) recalled: Vec<Recall>,
}

pub type WordId = u16;
pub type RuleId = usize;

pub struct Rule {
    pub name: Name,
    /// What a message calls it: `a hex`.
    pub label: Option<Name>,
    pub body: Body,
}

pub enum Body {
    /// Words that mean nothing by themselves, and bind their user's variables.
    Class(Pattern),
    Senses(Vec<Sense>),
    /// The game's lexicon reads it.
    Slot,
    /// A number, from this one up.
    Number(i64),
}

/// One meaning, and the ways to say it. The first is canonical.
pub struct Sense {
    pub wordings: Vec<Pattern>,
    pub meaning: Result<Term, Problem>,
}

pub enum Pattern {
    Word {
        id: WordId,
        text: Name,
        inflects: bool,
    },
    /// In digits or in words.
    Numeral(i64),
    /// Written, and never needed: filler, and `'s`.
    Silent(Name),
    /// Written, and read if it is there.
    Comma,
    Sequence(Vec<Pattern>),
    Choice(Vec<Pattern>),
    Optional(Box<Pattern>),
    AnyOrder(Vec<Pattern>),
    Class(RuleId),
    Capture(Name, RuleId),
    /// One or more, with words of the second rule between.
    List(Name, RuleId, RuleId),
    Constant(Name, Term),
    Recall(Name, Recall),
    Costs(Cost),
    /// The wording is read only in the record, because a person might mean something else by it.
    Recorded,
}

impl Pattern {
    /// The word with which it plainly begins.
    pub fn opening(&self) -> Option<WordId> {
        let first = if let Self::Sequence(parts) = self { parts.first()? } else { self };
        if let Self::Word { id, .. } = first { Some(*id) } else { None }
    }
}

impl Grammar {
    pub(super) fn id(&self, name: &str) -> Option<RuleId> {
        self.rules.iter().position(|rule| rule.name == name)
    }

    /// The words with which the phrases of a class begin.
    pub fn words_of(&self, class: &str) -> Vec<&'static str> {
        match self.id(class).map(|id| &self.rules[id].body) {
            Some(Body::Class(pattern)) => self.openings(pattern),
            _ => Vec::new(),
        }
    }

    fn openings(&self, pattern: &Pattern) -> Vec<Name> {
        match pattern {
            Pattern::Word { text, .. } | Pattern::Silent(text) => vec![text],
            Pattern::Sequence(parts) => {
                parts.iter().take(1).flat_map(|it| self.openings(it)).collect()
            }
            Pattern::Choice(parts) => parts.iter().flat_map(|it| self.openings(it)).collect(),
            Pattern::Class(id) => self.words_of(self.rules[*id].name),
            _ => Vec::new(),
        }
    }
}
