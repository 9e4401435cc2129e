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

    /// Evaluates one of the game's own functions in a meaning.
    fn call(&self, function: &str, _arguments: &[Value]) -> Result<Value, Problem> {
        unreachable!("the grammar calls {function}, which its lexicon lacks")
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
