//! From a file's bytes to its text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

/// A file that is neither UTF-8, nor UTF-16 with a byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", Self::CAUSE)]
pub struct NotText {
    /// The first that shows it, counted from 1.
    pub line: usize,
}

impl NotText {
    pub(super) const CAUSE: &str = "this is not UTF-8 text; save the file as UTF-8";
}

/// The text of a file, without its byte order mark. No text holds a NUL.
pub fn file_text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if !is_malformed && !text.contains('\0') {
        return Ok(text);
    }
    let sound = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
    Err(NotText { line: sound.split('\n').count() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_utf_8_or_else_utf_16_with_its_mark() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
            Vec::from_iter(text.encode_utf16().flat_map(order))
        };
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(file_text(&utf16("\u{feff}a\né", order)), Ok("a\né".into()));
            assert_eq!(file_text(&utf16("a\nb", order)), Err(NotText { line: 1 }));
        }
        assert_eq!(file_text("\u{feff}é \u{fffd}".as_bytes()), Ok("é \u{fffd}".into()));
        assert_eq!(file_text(b"a\r\nb\r\n\xe9\r\n"), Err(NotText { line: 3 }));
    }
}
