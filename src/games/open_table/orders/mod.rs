//! Reading and judging orders.

mod check;
mod text;
mod words;

pub use self::check::{Meanings, Rehearsal, check, narrow};
pub use self::words::{GRAMMAR, Words};
