//! Reading and judging orders.

mod check;
mod text;
mod words;

pub use self::check::{check, narrow, rehearsal};
pub use self::text::doubt;
pub use self::words::{GRAMMAR, Words};
