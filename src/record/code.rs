//! A seat's code: 100 bits that prove who is writing and open that seat's sealed parts.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::SealingKey;
use super::derive::derive;

/// Crockford's base32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 20;

/// Written as five groups of four: `7KQ2-M9XD-44TB-ZP0A-HC3E`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

impl Code {
    /// Each byte gives one character, by its low five bits.
    pub(super) fn new(bytes: [u8; LENGTH]) -> Self {
        Self(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }

    pub fn sealing_key(&self) -> SealingKey {
        SealingKey::new(derive(self.to_string().as_bytes(), "sealing key"))
    }

    /// Opens the seat's board of the state with this `hash`. It tells nothing of the code.
    pub fn board_key(&self, hash: &str) -> [u8; 16] {
        derive(self.to_string().as_bytes(), &format!("board key {hash}"))
    }

    /// Whether `text` gives the code away.
    pub fn appears_in(&self, text: &str) -> bool {
        !self.places_in(text).is_empty()
    }

    /// Where `text` has the code, however it is spaced.
    pub fn places_in(&self, text: &str) -> Vec<Range<usize>> {
        let symbols: Vec<_> = symbols(text).collect();
        let is_code = |run: &&[(usize, char)]| run.iter().map(|it| it.1).eq(self.0.map(char::from));
        symbols.windows(LENGTH).filter(is_code).map(|run| run[0].0..run[LENGTH - 1].0 + 1).collect()
    }
}

/// The letters and digits of `text`, with their places, and with look-alikes put right.
fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    let corrected = |(place, symbol): (usize, char)| match symbol.to_ascii_uppercase() {
        'O' => (place, '0'),
        'I' | 'L' => (place, '1'),
        other => (place, other),
    };
    text.char_indices().filter(|(_, symbol)| symbol.is_alphanumeric()).map(corrected)
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        <[u8; LENGTH]>::try_from(String::from_iter(symbols(text).map(|it| it.1)).as_bytes())
            .ok()
            .filter(|symbols| symbols.iter().all(|symbol| ALPHABET.contains(symbol)))
            .map(Self)
            .ok_or("a code is five groups of four letters and digits")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_utf8_lossy).collect();
        formatter.write_str(&groups.join("-"))
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_grouping_and_look_alikes_are_forgiven() {
        let code: Code = "7kq2 m9xd–44tb zpOa hcIl".parse().unwrap();
        assert_eq!(code.to_string(), "7KQ2-M9XD-44TB-ZP0A-HC11");
        assert!(code.appears_in("Mine is 7KQ2M9XD44TBZP0AHC11, and yours?"));
    }

    #[test]
    fn a_code_has_twenty_symbols_of_the_alphabet() {
        for text in
            ["", "7KQ2-M9XD-44TB-ZP0A", "7KQ2-M9XD-44TB-ZP0A-HC3U", "7KQ2-M9XD-44TB-ZP0A-HCé"]
        {
            assert!(text.parse::<Code>().is_err(), "{text}");
        }
    }
}
