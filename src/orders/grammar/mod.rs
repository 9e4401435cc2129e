//! One engine for every game's sentences. A game gives it a grammar, which is data, and a
//! [`Lexicon`] of names. From the same grammar it reads lines, guesses at those that it cannot
//! read, and writes canonical sentences. `docs/grammar.md` describes the notation.

mod chart;
mod lexicon;
mod line;
mod matched;
mod meanings;
mod notation;
mod read;
mod rule;
#[cfg(test)]
mod sample;
mod sieve;
mod template;
mod term;
mod write;

pub use lexicon::{Found, Lexicon, Prepared};
pub use line::Mode;
pub use read::{Directive, Miss, Readings};
pub use rule::Grammar;
pub use template::Template;
#[cfg(test)]
pub use template::joined;
