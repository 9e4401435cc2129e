//! What a grammar cannot hold, because it depends on the scenario: names.

use serde::Serialize;
use serde_json::Value;

use crate::orders::Problem;
use crate::orders::names::{Fit, Names, Phrase};
use crate::record::to_value;

/// One seat's names for things. It fills the slots of a grammar.
pub trait Lexicon {
    /// All that the start of `phrase` may mean in this slot.
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found>;

    /// The canonical words for `value`, if it belongs in the slot.
    fn write(&self, slot: &str, value: &Value) -> Option<String>;

    /// For a game whose lines have free text, or signs that folding would lose.
    fn prepare(&self, _line: &str) -> Option<Prepared> {
        None
    }

    /// Evaluates one of the game's own functions in a meaning.
    fn call(&self, function: &str, _arguments: &[Value]) -> Result<Value, Problem> {
        unreachable!("the grammar calls {function}, which its lexicon lacks")
    }
}

/// A line that is ready to be folded into words.
pub struct Prepared {
    /// With [`Prepared::MARK`] where the text stood.
    pub line: String,
    /// It fills any slot whose name ends in `text`, just as it is.
    pub text: Option<String>,
    /// Why the text may be more than text. A line that reads well is then still refused.
    pub doubt: Option<Problem>,
}

impl Prepared {
    pub const MARK: &str = "freetext";
}

/// A lexicon that also knows one line's free text.
pub(super) struct WithText<'a>(pub &'a dyn Lexicon, pub &'a str);

impl Lexicon for WithText<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        match phrase.words.first() {
            Some(word) if word == Prepared::MARK && slot.ends_with("text") => {
                vec![Found::exact(1, Ok(self.1))]
            }
            _ => self.0.read(slot, phrase),
        }
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        self.0.write(slot, value)
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Problem> {
        self.0.call(function, arguments)
    }
}

/// Words that fill a slot, or that would but for a [`Problem`].
pub struct Found {
    pub length: usize,
    pub fit: Fit,
    pub meaning: Result<Value, Problem>,
}

impl Found {
    pub fn exact(length: usize, meaning: Result<impl Serialize, Problem>) -> Self {
        Self { length, fit: Fit::Exact, meaning: meaning.map(|it| to_value(&it)) }
    }

    /// The things of `names` with which `phrase` may begin, each as `meaning` takes it.
    pub fn among<T: Copy + PartialEq, U: Serialize>(
        names: &Names<T>,
        phrase: Phrase<'_>,
        meaning: impl Fn(T) -> Result<U, Problem>,
    ) -> Vec<Self> {
        let found = names.starting(phrase).into_iter();
        found
            .map(|(length, fit, thing)| Self { fit, ..Self::exact(length, meaning(thing)) })
            .collect()
    }
}
