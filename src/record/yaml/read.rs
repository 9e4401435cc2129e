//! From bytes to a value that has one canonical JSON form.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::outline::{KEY_IS_TEXT, guard};
use super::{MAX_BYTES, MAX_INTEGER, YamlError};
use crate::record::text::file_text;

const TOO_LARGE: &str = "this number is beyond 2^53; if it is text, put it in quotes";
const NOT_WHOLE: &str = "numbers must be whole; if this is text, put it in quotes";

/// Reads one document, keeping the order of its keys.
pub fn read(bytes: &[u8]) -> Result<Value, YamlError> {
    if bytes.len() > MAX_BYTES {
        let cause = format!("the file is larger than {} MiB", MAX_BYTES >> 20);
        return Err(YamlError::at(None, cause));
    }
    let text = file_text(bytes)?;
    let text = text.trim_start_matches('\u{feff}');
    guard(text)?;
    Place::Content.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(explain)
}

/// serde_yaml wraps a cause in a path and a position.
fn explain(error: serde_yaml::Error) -> YamlError {
    let message = error.to_string();
    let own = [TOO_LARGE, NOT_WHOLE, KEY_IS_TEXT].into_iter().find(|it| message.contains(it));
    let cause = own.map_or_else(|| format!("this is not YAML: {message}"), String::from);
    YamlError::at(error.location().map(|it| it.line()), cause)
}

/// Where something stands in a document, which decides what it may be.
#[derive(Clone, Copy)]
enum Place {
    Key,
    Content,
}

impl Place {
    /// Admits a scalar that is not text.
    fn admit<E: de::Error>(self, scalar: Result<Value, &str>) -> Result<Value, E> {
        match self {
            Self::Key => Err(E::custom(KEY_IS_TEXT)),
            Self::Content => scalar.map_err(E::custom),
        }
    }

    fn integer<E: de::Error>(self, number: impl TryInto<i64>) -> Result<Value, E> {
        let number = number.try_into().ok().filter(|it| it.unsigned_abs() <= MAX_INTEGER);
        self.admit(number.map(Value::from).ok_or(TOO_LARGE))
    }
}

impl<'de> DeserializeSeed<'de> for Place {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Place {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a value that JSON can hold")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        self.visit_unit()
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        self.admit(Ok(Value::Null))
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Value, E> {
        self.admit(Ok(truth.into()))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.integer(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        self.integer(number)
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Value, E> {
        self.integer(number)
    }

    fn visit_u128<E: de::Error>(self, number: u128) -> Result<Value, E> {
        self.integer(number)
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<Value, E> {
        self.admit(Err(NOT_WHOLE))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(Place::Content).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some((key, value)) = entries.next_entry_seed(Place::Key, Place::Content)? {
            let Value::String(key) = key else { return Err(de::Error::custom(KEY_IS_TEXT)) };
            map.insert(key, value);
        }
        Ok(map.into())
    }
}
