//! Undoing what editors and mail programs do to text.

use unicode_normalization::UnicodeNormalization;

/// `text` with `\n` line ends, ordinary spaces, and no invisible or control characters.
pub fn plain(text: &str) -> String {
    visible(text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` in NFC with single spaces and plain punctuation, which no mail program alters further.
pub fn tidy(text: &str) -> String {
    let plain: String = straighten(&visible(text)).replace('…', "...").nfc().collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` with typewriter quotes and dashes.
pub(super) fn straighten(text: &str) -> String {
    let straight = |letter| match letter {
        '‘' | '’' | '‚' | '‛' => '\'',
        '“' | '”' | '„' | '‟' | '«' | '»' => '"',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        _ => letter,
    };
    text.chars().map(straight).collect()
}

fn visible(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\n' | '\r' => Some(letter),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ if letter.is_control() => None,
        _ => Some(letter),
    };
    text.chars().filter_map(shown).collect()
}
