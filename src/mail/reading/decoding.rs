//! From the bytes of one MIME part to its text. mail-parser would trust the declared charset and
//! leave flowed lines stuffed.

use encoding_rs::{Encoding, ISO_2022_JP, WINDOWS_1252};
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::{MessagePart, MimeHeaders};

use super::line::NARROWEST_WRAP;
use crate::orders::decode;

/// The text as [`decode`] leaves it.
pub fn text(bytes: &[u8], part: &MessagePart<'_>) -> String {
    let attribute = |name| part.content_type()?.attribute(name).map(str::to_ascii_lowercase);
    let text = match declared(bytes, attribute("charset").as_deref()) {
        Some(text) => decode(text.as_bytes()),
        None => decode(bytes),
    };
    match attribute("format").as_deref() {
        Some("flowed") => unflowed(&text, attribute("delsp").as_deref() == Some("yes")),
        _ => text,
    }
}

/// Unicode shows in the bytes, whatever the label says. The label is believed only where they do
/// not speak for themselves, and fit it.
fn declared(bytes: &[u8], label: Option<&str>) -> Option<String> {
    if label == Some("utf-7") {
        return charset_decoder(b"utf-7").map(|decoder| decoder(bytes));
    }
    let encoding = if bytes.windows(3).any(|escape| escape == b"\x1b$B") {
        ISO_2022_JP
    } else if bytes.contains(&0) || str::from_utf8(bytes).is_ok() {
        return None;
    } else {
        Encoding::for_label(label?.as_bytes())
            .filter(|&encoding| encoding.is_ascii_compatible() && encoding != WINDOWS_1252)?
    };
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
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
