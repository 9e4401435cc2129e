//! Setting aside the wordings that need a word which a line does not have.

use std::cell::{Cell, OnceCell};

use super::line::{Line, Mode};
use super::rule::{Body, Grammar, Pattern, RuleId, Sense};

type Wording<'a> = (&'a Sense, &'a Pattern);

/// What is worth trying on one line. It lets through everything that could match, and looks at a
/// rule only when it is asked about it.
pub struct Sieve<'a> {
    grammar: &'a Grammar,
    line: &'a Line<'a>,
    /// By rule.
    is_possible: Vec<Cell<Option<bool>>>,
    wordings: Vec<OnceCell<Vec<Wording<'a>>>>,
}

impl<'a> Sieve<'a> {
    pub fn new(grammar: &'a Grammar, line: &'a Line<'a>) -> Self {
        let count = grammar.rules.len();
        let (is_possible, wordings) = (vec![Cell::new(None); count], vec![OnceCell::new(); count]);
        Self { grammar, line, is_possible, wordings }
    }

    pub fn lets(&self, rule: RuleId) -> bool {
        let known = &self.is_possible[rule];
        known.get().unwrap_or_else(|| {
            // A rule that is met within itself has the benefit of the doubt.
            known.set(Some(true));
            let is_possible = match &self.grammar.rules[rule].body {
                Body::Class(pattern) => self.may_match(pattern),
                Body::Senses(senses) => self.sifted(senses).next().is_some(),
                Body::Slot | Body::Number(_) => true,
            };
            known.set(Some(is_possible));
            is_possible
        })
    }

    /// Those of the rule's `senses` that may match.
    pub fn wordings(&self, rule: RuleId, senses: &'a [Sense]) -> &[Wording<'a>] {
        self.wordings[rule].get_or_init(|| self.sifted(senses).collect())
    }

    fn sifted(&self, senses: &'a [Sense]) -> impl Iterator<Item = Wording<'a>> {
        let most = if self.line.mode == Mode::Canonical { 1 } else { usize::MAX };
        let all = senses
            .iter()
            .flat_map(move |it| it.wordings.iter().take(most).map(move |way| (it, way)));
        all.filter(|(_, wording)| self.may_match(wording))
    }

    /// Most wordings fall at their first word, which costs no call.
    fn may_match(&self, pattern: &Pattern) -> bool {
        self.line.may_open(pattern) && self.parts_may_match(pattern)
    }

    fn parts_may_match(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Sequence(parts) | Pattern::AnyOrder(parts) => {
                parts.iter().all(|part| self.line.may_open(part))
                    && parts.iter().all(|part| self.parts_may_match(part))
            }
            Pattern::Choice(parts) => parts.iter().any(|part| self.may_match(part)),
            Pattern::Class(rule) | Pattern::Capture(_, rule) | Pattern::List(_, rule, _) => {
                self.lets(*rule)
            }
            _ => true,
        }
    }
}
