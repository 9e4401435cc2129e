//! Mistakes in data: a scenario file, or a position that no game could have reached.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;

/// What is wrong with a document, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}: {cause}")]
pub struct Flaw {
    /// Keys joined by dots, with list indexes in brackets: `special[2].effect`.
    pub path: String,
    pub cause: String,
}

impl Flaw {
    pub fn at(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }
}

/// Finds a flaw at `path` unless something `holds`.
pub fn require(holds: bool, path: &str, cause: impl Into<String>) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw::at(path, cause)) }
}

/// Finds a flaw at `path` unless its `value` is in `range`.
pub fn within<T: PartialOrd + Display>(
    path: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Flaw> {
    in_range("it", value, range).map_err(|cause| Flaw::at(path, cause))
}

/// The cause of such a flaw, for a value that is called `what`.
pub fn in_range<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} must be from {} to {}, not {value}", range.start(), range.end()))
}

/// Reads a typed value out of a document, naming the field that does not fit.
pub fn decode<'a, T: Deserialize<'a>>(document: &'a Value) -> Result<T, Flaw> {
    serde_path_to_error::deserialize(document)
        .map_err(|error| Flaw::at(error.path().to_string(), plainly(&error.inner().to_string())))
}

/// Puts serde's complaint into the words of someone who is editing YAML.
fn plainly(complaint: &str) -> String {
    const WORDS: [(&str, &str); 14] = [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected i16", "expected a whole number from -32768 to 32767"),
        ("expected u32", "expected a whole number"),
        ("expected usize", "expected a whole number"),
        ("expected a sequence", "expected a list, in [brackets]"),
        ("expected a boolean", "expected true or false"),
        ("expected a string", "expected text"),
        ("invalid type: null", "found nothing"),
        ("invalid type:", "found"),
        ("invalid value:", "found"),
        ("unknown variant", "unknown word"),
        ("unknown field", "unknown key"),
    ];
    WORDS.iter().fold(complaint.into(), |text, (jargon, plain)| text.replace(jargon, plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_includes_both_ends() {
        assert_eq!([1, 6].map(|roll| within("roll", roll, 1..=6)), [Ok(()), Ok(())]);
        let flaw = Flaw::at("roll", "it must be from 1 to 6, not 7");
        assert_eq!(within("roll", 7, 1..=6), Err(flaw));
    }

    #[test]
    fn a_complaint_names_no_type_of_rust() {
        let text = Value::from("4");
        let flaws =
            [decode::<i16>(&text).err(), decode::<u32>(&text).err(), decode::<usize>(&text).err()];
        for flaw in flaws {
            assert!(flaw.unwrap().cause.contains("expected a whole number"));
        }
    }
}
