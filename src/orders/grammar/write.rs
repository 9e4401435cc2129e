//! Canonical sentences: the first wording of the first sense that fits.

use serde::Serialize;
use serde_json::Value;

use super::lexicon::Lexicon;
use super::rule::{Body, GUESS, Grammar, Pattern, RuleId};
use super::template::OFFERED;
use super::term::{Binding, Name};
use crate::orders::english::singular;
use crate::record::to_value;

/// The variables with which a verb agrees.
const SUBJECTS: [Name; 2] = ["who", "subject"];

impl Grammar {
    /// The canonical words for `meaning`, as the rule of this name.
    pub fn write(&self, rule: &str, meaning: &impl Serialize, lexicon: &dyn Lexicon) -> String {
        let value = to_value(meaning);
        // Such words read as nothing, so no plan is ever stored with them.
        self.write_as(rule, &value, lexicon).unwrap_or_else(|| value.to_string())
    }

    /// Each class that has a label, with its phrases in their shortest forms.
    pub fn synonyms(&self) -> Vec<(Name, Vec<String>)> {
        let classes = self.rules.iter().filter_map(|rule| match &rule.body {
            Body::Class(_) if rule.name.starts_with(OFFERED) => None,
            Body::Class(pattern) => Some((rule.label?, self.phrases(pattern))),
            _ => None,
        });
        classes.collect()
    }

    fn phrases(&self, pattern: &Pattern) -> Vec<String> {
        match pattern {
            Pattern::Word { text, .. } | Pattern::Silent(text) => vec![(*text).into()],
            Pattern::Numeral(number) => vec![number.to_string()],
            Pattern::Choice(parts) => parts.iter().flat_map(|part| self.phrases(part)).collect(),
            Pattern::Sequence(parts) => {
                let first = |part| {
                    self.phrases(part).into_iter().find(|it| it.len() > 1 || it == "I" || it == "a")
                };
                vec![Vec::from_iter(parts.iter().filter_map(first)).join(" ")]
            }
            &Pattern::Class(id) => match &self.rules[id].body {
                Body::Class(pattern) => self.phrases(pattern),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    pub(super) fn write_as(
        &self,
        rule: &str,
        value: &Value,
        lexicon: &dyn Lexicon,
    ) -> Option<String> {
        Writer { grammar: self, lexicon }.rule(self.id(rule)?, value, true)
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    grammar: &'a Grammar,
    lexicon: &'a dyn Lexicon,
}

/// A wording that is partly written.
#[derive(Clone)]
struct Draft<'a> {
    text: String,
    bindings: &'a [Binding<'a>],
    /// A bit for each binding that the text has yet to say.
    owed: u32,
    is_plural: bool,
}

impl Writer<'_> {
    fn rule(self, id: RuleId, value: &Value, is_plural: bool) -> Option<String> {
        let rule = &self.grammar.rules[id];
        let senses = match &rule.body {
            Body::Senses(senses) => senses,
            Body::Number(least) => {
                return value.as_i64().filter(|it| it >= least).map(|it| it.to_string());
            }
            _ => return self.lexicon.write(rule.name, value),
        };
        senses.iter().find_map(|sense| {
            let mut bindings = Vec::new();
            sense.meaning.as_ref().ok()?.fits(value, &mut bindings).then_some(())?;
            let owed = bindings.iter().rev().fold(0, |bits, it| bits << 1 | u32::from(it.is_owed));
            let draft = Draft { text: String::new(), bindings: &bindings, owed, is_plural };
            self.pattern(&sense.wordings[0], draft).filter(|it| it.owed == 0).map(|it| it.text)
        })
    }

    fn pattern<'d>(self, pattern: &Pattern, mut draft: Draft<'d>) -> Option<Draft<'d>> {
        match pattern {
            Pattern::Word { text, inflects: true, .. } if !draft.is_plural => {
                draft.add(&singular(text))
            }
            Pattern::Word { text, .. } | Pattern::Silent(text) => draft.add(text),
            Pattern::Numeral(number) => draft.add(&number.to_string()),
            Pattern::Comma => draft.add(","),
            Pattern::Costs(GUESS) | Pattern::Recall(..) => return None,
            Pattern::Costs(_) | Pattern::Recorded => {}
            Pattern::Sequence(parts) | Pattern::AnyOrder(parts) => {
                return parts.iter().try_fold(draft, |draft, part| self.pattern(part, draft));
            }
            Pattern::Choice(parts) => {
                return parts.iter().find_map(|part| self.pattern(part, draft.clone()));
            }
            Pattern::Optional(_) if draft.owed == 0 => {}
            Pattern::Optional(part) => {
                let longer = self.pattern(part, draft.clone());
                return longer.filter(|longer| longer.owed != draft.owed).or(Some(draft));
            }
            Pattern::Class(id) => return self.class(*id, draft),
            Pattern::Constant(name, term) => {
                term.fits(draft.say(name)?, &mut Vec::new()).then_some(())?
            }
            Pattern::Capture(name, rule) => {
                let words = self.rule(*rule, draft.say(name)?, draft.is_plural)?;
                if SUBJECTS.contains(name) {
                    let last = words.rsplit(' ').next().unwrap_or_default();
                    draft.is_plural =
                        words.contains(", ") || self.grammar.words_of("plural").contains(&last);
                }
                draft.add(&words);
            }
            Pattern::List(name, rule, link) => {
                let items = draft.say(name)?.as_array().filter(|items| !items.is_empty())?;
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        draft = self.class(*link, draft)?;
                    }
                    draft.add(&self.rule(*rule, item, draft.is_plural)?);
                }
            }
        }
        Some(draft)
    }

    fn class<'d>(self, id: RuleId, draft: Draft<'d>) -> Option<Draft<'d>> {
        let Body::Class(pattern) = &self.grammar.rules[id].body else { return None };
        self.pattern(pattern, draft)
    }
}

impl<'d> Draft<'d> {
    fn add(&mut self, words: &str) {
        let is_attached = words.is_empty() || words.starts_with([',', ';', ':']) || words == "'s";
        if !is_attached && !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(words);
    }

    /// The value of a variable, which is then no longer owed.
    fn say(&mut self, name: Name) -> Option<&'d Value> {
        let index = self.bindings.iter().position(|binding| binding.name == name)?;
        self.owed &= !(1 << index);
        Some(&self.bindings[index].value)
    }
}
