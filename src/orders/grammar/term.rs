//! Meanings. A term has the shape in which serde stores a game's orders, with holes.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

pub type Name = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Null,
    Flag(bool),
    Number(i64),
    Word(Name),
    /// What a game's lexicon found.
    Found(Arc<Value>),
    List(Arc<[Term]>),
    Record(Arc<[(Name, Term)]>),
    /// With what it stands for when the sentence leaves it out.
    Variable(Name, Arc<Term>),
    Call(Name, Arc<[Term]>),
    /// Something said elsewhere in the line, as it is referred to from this word.
    Recall(Recall, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// The last thing to fill the variable of this name: a subject that is not repeated.
    Ditto(Name),
    /// Anything that the rule or slot of this name has read: a pronoun.
    Pronoun(Name),
}

/// A variable's value, in a sentence that is being written.
#[derive(Clone)]
pub struct Binding<'v> {
    pub name: Name,
    pub value: Cow<'v, Value>,
    /// Whether the sentence has yet to say it. A default goes without saying.
    pub is_owed: bool,
}

impl Term {
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::List(parts) | Self::Call(_, parts) => parts.iter().collect(),
            Self::Record(fields) => fields.iter().map(|(_, part)| part).collect(),
            _ => Vec::new(),
        }
    }

    /// The outermost part that `is_it`, and of those the first.
    pub fn find(&self, is_it: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if is_it(self) {
            return Some(self);
        }
        self.parts().into_iter().find_map(|part| part.find(is_it))
    }

    /// This term, with `change` made to every part to which it applies.
    pub fn replaced(&self, change: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let all = |parts: &[Self]| parts.iter().map(|part| part.replaced(change)).collect();
        change(self).unwrap_or_else(|| match self {
            Self::List(parts) => Self::List(all(parts)),
            Self::Call(name, parts) => Self::Call(name, all(parts)),
            Self::Record(fields) => Self::Record(
                fields.iter().map(|(name, part)| (*name, part.replaced(change))).collect(),
            ),
            leaf => leaf.clone(),
        })
    }

    /// This term, with `new` wherever it has `old`.
    pub fn with(&self, old: &Self, new: &Self) -> Self {
        self.replaced(&|part| (part == old).then(|| new.clone()))
    }

    /// The value of a term that has no holes. `call` evaluates a function.
    pub fn value<E>(&self, call: &impl Fn(Name, &[Value]) -> Result<Value, E>) -> Result<Value, E> {
        let all = |parts: &[Self]| -> Result<Vec<Value>, E> {
            parts.iter().map(|part| part.value(call)).collect()
        };
        Ok(match self {
            Self::Null | Self::Variable(..) | Self::Recall(..) => Value::Null,
            Self::Flag(flag) => (*flag).into(),
            Self::Number(number) => (*number).into(),
            Self::Word(word) => (*word).into(),
            Self::Found(value) => Value::clone(value),
            Self::List(parts) => all(parts)?.into(),
            Self::Call(name, parts) => call(name, &all(parts)?)?,
            Self::Record(fields) => {
                let mut record = serde_json::Map::new();
                for (name, part) in fields.iter() {
                    record.insert((*name).into(), part.value(call)?);
                }
                record.into()
            }
        })
    }

    /// Whether some values of the variables make this term `value`. It adds them to `bindings`.
    pub fn fits<'v>(&self, value: &'v Value, bindings: &mut Vec<Binding<'v>>) -> bool {
        match (self, value) {
            (Self::Null, Value::Null) => true,
            (Self::Flag(flag), _) => value == flag,
            (Self::Number(number), _) => value == number,
            (Self::Word(word), _) => value == word,
            (Self::List(parts), Value::Array(items)) => {
                parts.len() == items.len()
                    && parts.iter().zip(items).all(|(part, item)| part.fits(item, bindings))
            }
            (Self::Record(fields), Value::Object(record)) => {
                let is_named = |key: &str| fields.iter().any(|(name, _)| *name == key);
                record.iter().all(|(key, item)| is_named(key) || item.is_null())
                    && fields.iter().all(|(name, part)| {
                        record.get(*name).is_some_and(|item| part.fits(item, bindings))
                    })
            }
            (Self::Variable(name, default), _) => {
                if let Some(earlier) = bindings.iter().find(|binding| binding.name == *name) {
                    return *earlier.value == *value;
                }
                let is_owed = !default.fits(value, &mut Vec::new());
                bindings.push(Binding { name, value: Cow::Borrowed(value), is_owed });
                true
            }
            (Self::Call("opposite", parts), _) => {
                parts.iter().all(|part| part.fits_new(&opposite(value), bindings))
            }
            (Self::Call("joined", parts), Value::Array(items)) => {
                let [head @ Self::List(first), tail] = &parts[..] else { return false };
                items.split_at_checked(first.len()).is_some_and(|(first, rest)| {
                    head.fits_new(&first.into(), bindings) && tail.fits_new(&rest.into(), bindings)
                })
            }
            (Self::Call("implied", parts), _) => parts.len() == 1,
            _ => false,
        }
    }

    /// [`Term::fits`], for a value that does not outlast the call.
    fn fits_new(&self, value: &Value, bindings: &mut Vec<Binding<'_>>) -> bool {
        let mut all = bindings.clone();
        let fits = self.fits(value, &mut all);
        let owned = |it: Binding<'_>| Binding {
            name: it.name,
            value: Cow::Owned(it.value.into_owned()),
            is_owed: it.is_owed,
        };
        bindings.extend(all.into_iter().skip(bindings.len()).map(owned));
        fits
    }
}

/// The other truth value, the negative of a number, or a record with `negated` the other way.
pub fn opposite(value: &Value) -> Value {
    match value {
        Value::Bool(flag) => (!flag).into(),
        Value::Object(record) if record.contains_key("negated") => {
            let mut record = record.clone();
            record["negated"] = opposite(&record["negated"]);
            record.into()
        }
        _ => value.as_i64().map(|number| -number).into(),
    }
}
