//! A sentence as a row of plain words, and a cursor for grammars to walk along it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Problem;

/// Splits `text` into lower-case words without accents or punctuation.
///
/// A comma or semicolon becomes the word `,`, an ampersand becomes `and`, and an apostrophe
/// vanishes, so that `Zeus'` and `don't` are one word each.
pub fn fold(text: &str) -> Vec<String> {
    let mut plain = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|&letter| !is_combining_mark(letter)) {
        match letter {
            ',' | ';' => plain.push_str(" , "),
            '&' => plain.push_str(" and "),
            '\'' | '’' | '‘' => {}
            _ if letter.is_alphanumeric() => plain.extend(letter.to_lowercase()),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().map(String::from).collect()
}

/// The unread rest of a sentence. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a>(&'a [String]);

impl<'a> Words<'a> {
    /// Starts on the output of [`fold`].
    pub fn new(words: &'a [String]) -> Self {
        Self(words)
    }

    pub fn rest(self) -> &'a [String] {
        self.0
    }

    pub fn peek(self) -> Option<&'a str> {
        self.0.first().map(String::as_str)
    }

    pub fn skip(&mut self, count: usize) {
        self.0 = self.0.get(count..).unwrap_or_default();
    }

    /// Takes `phrase`, which is folded words with single spaces between, if it comes next.
    pub fn take(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        for word in phrase.split(' ') {
            if ahead.peek() != Some(word) {
                return false;
            }
            ahead.skip(1);
        }
        *self = ahead;
        true
    }

    /// Takes the first of `phrases` that comes next, so list the longer ones first.
    pub fn take_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.take(phrase))
    }

    /// Takes the first phrase of `table` that comes next, and gives its meaning.
    pub fn take_from<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(phrase, _)| self.take(phrase)).map(|&(_, meaning)| meaning)
    }

    /// Takes the next word if `read` makes sense of it.
    pub fn take_with<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let meaning = read(self.peek()?)?;
        self.skip(1);
        Some(meaning)
    }

    /// Takes a noun of `table`, by its name, its plural, or its first three letters or more.
    pub fn take_noun<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        self.take_with(|word| {
            let fits = |name: &str| {
                word.len() >= 3 && name.starts_with(word) || word.strip_suffix('s') == Some(name)
            };
            table.iter().find(|(name, _)| fits(name)).map(|&(_, meaning)| meaning)
        })
    }

    pub fn skip_commas(&mut self) {
        while self.take(",") {}
    }

    /// Takes a number up to 255 in digits, or up to twelve in letters.
    pub fn number(&mut self) -> Option<u8> {
        const SPELT: [&str; 12] = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
            "eleven", "twelve",
        ];
        self.take_with(|word| {
            let spelt = (1..).zip(SPELT).find(|&(_, name)| name == word);
            spelt.map(|(number, _)| number).or_else(|| word.parse().ok())
        })
    }

    /// The problem of finding something other than `wanted` here.
    pub fn expected(self, wanted: &str, example: &str) -> Problem {
        let cause = match self.0 {
            [] => format!("The sentence stops where {wanted} should come."),
            _ => format!("Expected {wanted}, but found \"{}\".", self.quoted()),
        };
        Problem::new(cause, format!("Write it like this: {example}"))
    }

    /// Checks that nothing but commas is left.
    pub fn finish(mut self, example: &str) -> Result<(), Problem> {
        self.skip_commas();
        match self.0 {
            [] => Ok(()),
            _ => Err(Problem::new(
                format!("The words \"{}\" do not belong in this sentence.", self.quoted()),
                format!("Put one order on each line, like this: {example}"),
            )),
        }
    }

    /// The next few words, for a message.
    pub fn quoted(self) -> String {
        let words: Vec<&str> = self.0.iter().take(6).map(String::as_str).collect();
        words.join(" ").replace(" ,", ",").chars().take(60).collect()
    }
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

    #[test]
    fn a_phrase_is_taken_whole_or_not_at_all() {
        let sentence = fold("on foot");
        let mut words = Words::new(&sentence);
        assert!(!words.take("on horse"));
        assert!(words.take("on foot"));
        assert_eq!(words.peek(), None);
    }
}
