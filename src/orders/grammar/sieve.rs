//! Setting aside the wordings that need a word which a line does not have.

use super::line::Line;
use super::rule::{Body, Grammar, Pattern, RuleId, Sense};

/// What is worth trying on one line. It lets through everything that could match.
pub struct Sieve<'a> {
    /// By rule.
    is_possible: Vec<Option<bool>>,
    wordings: Vec<Vec<(&'a Sense, &'a Pattern)>>,
}

impl<'a> Sieve<'a> {
    pub fn new(grammar: &'a Grammar, line: &Line<'_>) -> Self {
        let mut is_present = Vec::new();
        for id in line.ids().map(usize::from) {
            is_present.resize(is_present.len().max(id + 1), false);
            is_present[id] = true;
        }
        let has = &|word| is_present.get(word) == Some(&true);
        let count = grammar.rules.len();
        let mut sieve = Self { is_possible: vec![None; count], wordings: vec![Vec::new(); count] };
        for id in 0..count {
            sieve.sift(grammar, id, has);
        }
        sieve
    }

    pub fn lets(&self, rule: RuleId) -> bool {
        self.is_possible[rule] != Some(false)
    }

    pub fn wordings(&self, rule: RuleId) -> &[(&'a Sense, &'a Pattern)] {
        &self.wordings[rule]
    }

    fn sift(&mut self, grammar: &'a Grammar, id: RuleId, has: &impl Fn(usize) -> bool) -> bool {
        if let Some(is_possible) = self.is_possible[id] {
            return is_possible;
        }
        // A rule that is met within itself has the benefit of the doubt.
        self.is_possible[id] = Some(true);
        let is_possible = match &grammar.rules[id].body {
            Body::Class(pattern) => self.may_match(grammar, pattern, has),
            Body::Senses(senses) => {
                let all = senses.iter().flat_map(|it| it.wordings.iter().map(move |way| (it, way)));
                let kept = all.filter(|(_, wording)| self.may_match(grammar, wording, has));
                self.wordings[id] = kept.collect();
                !self.wordings[id].is_empty()
            }
            Body::Slot | Body::Number(_) => true,
        };
        *self.is_possible[id].insert(is_possible)
    }

    fn may_match(
        &mut self,
        grammar: &'a Grammar,
        pattern: &Pattern,
        has: &impl Fn(usize) -> bool,
    ) -> bool {
        match pattern {
            Pattern::Word { id, .. } => has(usize::from(*id)),
            Pattern::Sequence(parts) | Pattern::AnyOrder(parts) => {
                parts.iter().all(|part| self.may_match(grammar, part, has))
            }
            Pattern::Choice(parts) => parts.iter().any(|part| self.may_match(grammar, part, has)),
            Pattern::Class(rule) | Pattern::Capture(_, rule) | Pattern::List(_, rule, _) => {
                self.sift(grammar, *rule, has)
            }
            _ => true,
        }
    }
}
