//! Seeded mutations of real samples, for the tests that no input causes a panic.
//!
//! `HERALD_FUZZ=100` runs a hundred times the cases, and `HERALD_FUZZ_CASE=N` only case N. With
//! `HERALD_FUZZ` set at all, the tests that play whole games also run at their [full size](sized).

mod document;
mod text;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use document::Donors;
pub use text::{garble, reword};

use crate::dice::Quick;

/// A run stops after this many cases have failed.
const MOST_FAILURES: usize = 200;

/// `quick` in an ordinary run, and `full` if `HERALD_FUZZ` is set.
pub fn sized<T>(quick: T, full: T) -> T {
    if std::env::var_os("HERALD_FUZZ").is_some() { full } else { quick }
}

/// Runs `case` with as many generators as there are `cases`, and names those that panicked.
pub fn run(cases: u64, mut case: impl FnMut(&mut Quick)) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let numbers = match setting("HERALD_FUZZ_CASE") {
        Some(number) => number..number + 1,
        None => 0..cases * setting("HERALD_FUZZ").unwrap_or(1),
    };
    let fails = |&number: &u64| {
        let failed = catch_unwind(AssertUnwindSafe(|| case(&mut Quick::stream(1, number))));
        failed.inspect_err(|_| println!("That was case {number}.")).is_err()
    };
    let failed: Vec<u64> = numbers.clone().filter(fails).take(MOST_FAILURES).collect();
    assert!(failed.is_empty(), "these cases panicked: {failed:?}");
    println!("{} cases passed", numbers.count());
}

/// One of `items`, which must not be empty.
pub fn any<'a, T>(luck: &mut Quick, items: &'a [T]) -> &'a T {
    &items[luck.below(items.len())]
}
