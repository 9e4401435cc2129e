//! How much an orders file may hold. Within these limits, nothing in one is slow to judge.

use super::{Press, Problem};

/// A larger file is refused unread.
const MAX_BYTES: usize = 256 << 10;
const MAX_LINES: usize = 10_000;
/// In each list.
pub const MAX_SENTENCES: usize = 1000;
/// In a sentence, or in the value of any other field but press.
const MAX_WORDS: usize = 200;
pub const MAX_LETTERS: usize = 2000;
/// In all the press of a file or a mail.
pub const MAX_PRESS_LETTERS: usize = 20_000;

pub(super) fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    unread(bytes.len() > MAX_BYTES, format!("is larger than {} KiB", MAX_BYTES >> 10))
}

pub(super) fn check_lines(text: &str) -> Result<(), Problem> {
    unread(text.lines().count() > MAX_LINES, format!("has more than {MAX_LINES} lines"))
}

fn unread(is_past: bool, excess: String) -> Result<(), Problem> {
    let cause = format!("The file {excess}, so it was not read.");
    refuse(is_past, cause, "Send only the orders form, as plain text.")
}

/// `list` is what to call it.
pub fn check_count(list: impl std::fmt::Display, count: usize) -> Result<(), Problem> {
    let cause = format!("\"{list}:\" has {count} lines, and the limit is {MAX_SENTENCES}.");
    refuse(count > MAX_SENTENCES, cause, "Send fewer.")
}

pub fn check_sentence(text: &str) -> Result<(), Problem> {
    let is_long = text.chars().count() > MAX_LETTERS || super::fold(text).len() > MAX_WORDS;
    let cause = format!("A line may have {MAX_WORDS} words and {MAX_LETTERS} characters at most.");
    refuse(is_long, cause, "Shorten this one.")
}

pub fn check_press<'a>(press: impl IntoIterator<Item = &'a Press>) -> Result<(), Problem> {
    let texts = press.into_iter().flat_map(|press| [&press.to, &press.text]);
    let count: usize = texts.map(|text| text.chars().count()).sum();
    let cause = format!("The press has {count} characters, and the limit is {MAX_PRESS_LETTERS}.");
    refuse(count > MAX_PRESS_LETTERS, cause, "Shorten it.")
}

fn refuse(is_past: bool, cause: String, remedy: &str) -> Result<(), Problem> {
    if is_past { Err(Problem::new(cause, remedy)) } else { Ok(()) }
}
