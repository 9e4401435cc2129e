//! Sentences with blanks, which the board offers and the reference lists.

use serde::Serialize;

use super::rule::{Body, Grammar, Pattern, Rule, RuleId, Sense};
use super::term::Name;

/// What the name of a class of templates begins with.
pub(super) const OFFERED: &str = "offered-";

/// For each part of a sentence, the phrases that may stand there. A blank has several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Template(pub Vec<Vec<String>>);

/// The names that may fill a slot of this name and label.
pub type Fillings<'a> = &'a dyn Fn(Name, Option<Name>) -> Vec<String>;

impl Grammar {
    /// A template for each line of a class, unless it has a blank that nothing fills.
    pub fn templates(&self, class: &str, fillings: Fillings<'_>) -> Vec<Template> {
        let lines = match self.id(class).map(|id| &self.rules[id].body) {
            Some(Body::Class(Pattern::Choice(lines))) => &lines[..],
            Some(Body::Class(line)) => std::slice::from_ref(line),
            _ => &[],
        };
        let template = |line: &Pattern| {
            let parts = match line {
                Pattern::Sequence(parts) => &parts[..],
                part => std::slice::from_ref(part),
            };
            let parts = Vec::from_iter(parts.iter().map(|part| self.expanded(part, fillings)));
            parts.iter().all(|phrases| !phrases.is_empty()).then_some(Template(parts))
        };
        lines.iter().filter_map(template).collect()
    }

    /// The label and the name of each class of templates that has a label.
    pub fn offered(&self) -> impl Iterator<Item = (Name, Name)> {
        let classes = self.rules.iter().filter(|rule| rule.name.starts_with(OFFERED));
        classes.filter_map(|rule| Some((rule.label?, rule.name)))
    }

    fn expanded(&self, pattern: &Pattern, fillings: Fillings<'_>) -> Vec<String> {
        let expanded = |part| self.expanded(part, fillings);
        match pattern {
            Pattern::Word { text, .. } | Pattern::Silent(text) => vec![(*text).into()],
            Pattern::Numeral(number) => vec![number.to_string()],
            Pattern::Comma => vec![",".into()],
            Pattern::Choice(parts) => parts.iter().flat_map(expanded).collect(),
            Pattern::Optional(part) => [vec![String::new()], expanded(part)].concat(),
            Pattern::Sequence(parts) => Template(parts.iter().map(expanded).collect()).sentences(),
            Pattern::Class(id) | Pattern::Capture(_, id) => self.canonical(*id, fillings),
            _ => vec![String::new()],
        }
    }

    fn canonical(&self, id: RuleId, fillings: Fillings<'_>) -> Vec<String> {
        let Rule { name, label, body } = &self.rules[id];
        match body {
            Body::Class(pattern) => self.expanded(pattern, fillings),
            Body::Senses(senses) => {
                let first =
                    |sense: &Sense| self.expanded(&sense.wordings[0], fillings).into_iter().next();
                senses.iter().filter_map(first).collect()
            }
            Body::Slot | Body::Number(_) => fillings(name, *label),
        }
    }
}

impl Template {
    /// All that it can say.
    pub fn sentences(&self) -> Vec<String> {
        self.0.iter().fold(vec![String::new()], |starts, phrases| {
            let longer = |start| phrases.iter().map(move |phrase| joined([start, phrase]));
            starts.iter().flat_map(longer).collect()
        })
    }

    /// With each blank in brackets: `(always | never) retreat [in a place]`.
    pub fn pattern(&self) -> String {
        let part = |phrases: &Vec<String>| match &phrases[..] {
            [only] => only.clone(),
            [none, others @ ..] if none.is_empty() => format!("[{}]", others.join(" | ")),
            all => format!("({})", all.join(" | ")),
        };
        joined(self.0.iter().map(part))
    }
}

/// Phrases as one, with no space before a comma.
pub fn joined(phrases: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for phrase in phrases {
        let phrase = phrase.as_ref();
        if !(text.is_empty() || phrase.is_empty() || phrase.starts_with(',')) {
            text.push(' ');
        }
        text.push_str(phrase);
    }
    text
}
