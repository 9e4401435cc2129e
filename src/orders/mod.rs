//! Reading what people type: the orders file, its sentences, names, and what is wrong with them.

mod english;
mod entries;
mod explain;
mod fault;
mod field;
mod form;
mod grammar;
pub mod limits;
mod mended;
mod names;
mod plain;
mod press;
mod rows;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

pub use english::number;
pub use explain::explain;
pub use fault::{Fault, FaultKind, Problem, Warning};
pub use field::Field;
pub use form::{Form, Hint};
#[cfg(test)]
pub use grammar::joined;
pub use grammar::{Directive, Found, Grammar, Lexicon, Miss, Mode, Prepared, Readings, Template};
pub use mended::{Mend, Mended};
pub use names::{Fit, Lookup, Names, Phrase, closest};
pub use plain::{plain, tidy};
pub use press::Press;
pub use shape::{Shape, sentence};
pub use sheet::Sheet;
pub use vocabulary::{Likeness, Vocabulary, is_among};
pub use words::fold;

/// Something read from an orders file, with the number of the line it began on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<T = String> {
    /// Counted from 1.
    pub number: usize,
    pub item: T,
}

impl<T> Line<T> {
    /// Numbers items that come from no file, such as a bot's or the record's.
    pub fn numbered(items: impl IntoIterator<Item = T>) -> Vec<Self> {
        (1..).zip(items).map(|(number, item)| Self { number, item }).collect()
    }
}
