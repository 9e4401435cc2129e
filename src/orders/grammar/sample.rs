//! Random sentences of a grammar, for the tests of its laws.

use super::rule::{Body, GUESS, Grammar, Pattern, RuleId};

/// A sentence this deep takes no more optional words, so that it ends.
const DEEP: usize = 7;

impl Grammar {
    /// Words for the rule of this name. `slots` has some for each slot that takes any, and `below`
    /// picks a number under the one that it is given. `None` if the choices lead to no sentence.
    pub fn sample(
        &self,
        rule: &str,
        slots: &[(&str, &[&str])],
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<String> {
        let mut sampler = Sampler { grammar: self, slots, below, words: Vec::new() };
        sampler.rule(self.rule(rule), 0)?;
        Some(sampler.words.join(" "))
    }
}

struct Sampler<'a> {
    grammar: &'a Grammar,
    slots: &'a [(&'a str, &'a [&'a str])],
    below: &'a mut dyn FnMut(usize) -> usize,
    words: Vec<String>,
}

impl<'a> Sampler<'a> {
    fn any<T>(&mut self, items: &'a [T]) -> &'a T {
        &items[(self.below)(items.len())]
    }

    fn rule(&mut self, id: RuleId, depth: usize) -> Option<()> {
        let rule = &self.grammar.rules[id];
        let word = match &rule.body {
            _ if depth > 3 * DEEP => return None,
            Body::Class(pattern) => return self.pattern(pattern, depth),
            Body::Senses(senses) => {
                let sense = self.any(senses);
                let wording = self.any(&sense.wordings);
                return self.pattern(wording, depth + 1);
            }
            Body::Number(_) => (1 + (self.below)(3)).to_string(),
            Body::Slot => {
                let (_, names) = self.slots.iter().find(|(slot, _)| *slot == rule.name)?;
                self.any(names).to_string()
            }
        };
        self.words.push(word);
        Some(())
    }

    fn pattern(&mut self, pattern: &'a Pattern, depth: usize) -> Option<()> {
        match pattern {
            Pattern::Word { text, .. } => self.words.push((*text).into()),
            Pattern::Numeral(number) => self.words.push(number.to_string()),
            Pattern::Costs(GUESS) | Pattern::Recorded => return None,
            Pattern::Sequence(parts) | Pattern::AnyOrder(parts) => {
                parts.iter().try_for_each(|part| self.pattern(part, depth))?;
            }
            Pattern::Choice(parts) => {
                let part = self.any(parts);
                self.pattern(part, depth)?;
            }
            Pattern::Optional(part) if depth < DEEP && (self.below)(3) == 0 => {
                self.pattern(part, depth)?
            }
            Pattern::Class(rule) | Pattern::Capture(_, rule) => self.rule(*rule, depth)?,
            Pattern::List(_, rule, link) => {
                self.rule(*rule, depth)?;
                if (self.below)(4) == 0 {
                    self.rule(*link, depth)?;
                    self.rule(*rule, depth)?;
                }
            }
            _ => {}
        }
        Some(())
    }
}
