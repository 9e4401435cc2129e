//! A sentence as a row of plain words.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Splits `text` into lower-case words without accents or punctuation.
///
/// A comma or semicolon becomes the word `,`, an ampersand becomes `and`, and an apostrophe
/// vanishes, so that `Zeus'` and `don't` are one word each.
pub fn fold(text: &str) -> Vec<String> {
    let mut plain = String::with_capacity(text.len());
    let add = |letter: char| match letter {
        ',' | ';' => plain.push_str(" , "),
        '&' => plain.push_str(" and "),
        '\'' | '’' | '‘' => {}
        _ if letter.is_alphanumeric() => plain.extend(letter.to_lowercase()),
        _ => plain.push(' '),
    };
    match text.is_ascii() {
        true => text.chars().for_each(add),
        false => text.nfkd().filter(|&letter| !is_combining_mark(letter)).for_each(add),
    }
    plain.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_punctuation_fold_away() {
        assert_eq!(
            fold("  Move AÏAS, Zeus’ son & Teucer to K-12."),
            fold("move aias,zeus son and teucer to k 12")
        );
    }
}
