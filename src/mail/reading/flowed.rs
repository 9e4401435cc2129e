//! Text sent as `format=flowed`, which mail-parser leaves as it came.

use mail_parser::{MessagePart, MimeHeaders};

use super::line::NARROWEST_WRAP;

/// The `text` of `part`, unflowed if the part says that it is flowed.
pub fn restored(text: String, part: &MessagePart<'_>) -> String {
    let says = |name, value: &str| {
        let given = part.content_type().and_then(|kind| kind.attribute(name));
        given.is_some_and(|given| given.eq_ignore_ascii_case(value))
    };
    if says("format", "flowed") { unflowed(&text, says("delsp", "yes")) } else { text }
}

/// Undoes what RFC 3676 adds, and mends the words that it broke. A break between words stays, as
/// in any wrapped text: the space that marks it may just as well have been typed.
fn unflowed(text: &str, delete_space: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut above: Option<(&str, &str)> = None;
    for line in text.lines() {
        let (marks, rest) = line.split_at(line.len() - line.trim_start_matches('>').len());
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        match above {
            Some((same, start)) if delete_space && same == marks && ends_inside_a_word(start) => {
                joined.pop();
            }
            _ => joined.extend(["\n", marks, if marks.is_empty() { "" } else { " " }]),
        }
        joined.push_str(rest);
        above = Some((marks, rest));
    }
    joined
}

/// Only a word that fills half a line is ever broken.
fn ends_inside_a_word(line: &str) -> bool {
    let word = line.strip_suffix(' ').and_then(|line| line.rsplit(' ').next());
    word.is_some_and(|word| word.len() >= NARROWEST_WRAP / 2)
}
