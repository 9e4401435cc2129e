//! Setting aside the wordings that need a word which a line does not have.

use std::cell::{Cell, OnceCell};

use super::line::Line;
use super::rule::{Body, Grammar, Pattern, RuleId, Sense};

type Wording<'a> = (&'a Sense, &'a Pattern);

/// What is worth trying on one line. It lets through everything that could match, and looks at a
/// rule only when it is asked about it.
pub struct Sieve<'a> {
    grammar: &'a Grammar,
    /// By word of the grammar.
    is_present: Vec<bool>,
    /// By rule.
    is_possible: Vec<Cell<Option<bool>>>,
    wordings: Vec<OnceCell<Vec<Wording<'a>>>>,
}

impl<'a> Sieve<'a> {
    pub fn new(grammar: &'a Grammar, line: &Line<'_>) -> Self {
        let mut is_present = Vec::new();
        for id in line.ids().map(usize::from) {
            is_present.resize(is_present.len().max(id + 1), false);
            is_present[id] = true;
        }
        let count = grammar.rules.len();
        let (is_possible, wordings) = (vec![Cell::new(None); count], vec![OnceCell::new(); count]);
        Self { grammar, is_present, is_possible, wordings }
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
        let all = senses.iter().flat_map(|it| it.wordings.iter().map(move |way| (it, way)));
        all.filter(|(_, wording)| self.may_match(wording))
    }

    fn may_match(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Word { id, .. } => self.is_present.get(usize::from(*id)) == Some(&true),
            Pattern::Sequence(parts) | Pattern::AnyOrder(parts) => {
                parts.iter().all(|part| self.may_match(part))
            }
            Pattern::Choice(parts) => parts.iter().any(|part| self.may_match(part)),
            Pattern::Class(rule) | Pattern::Capture(_, rule) | Pattern::List(_, rule, _) => {
                self.lets(*rule)
            }
            _ => true,
        }
    }
}
