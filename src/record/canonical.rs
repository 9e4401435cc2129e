//! The one spelling of a document that is hashed.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::dice::sha256;

/// The RFC 8785 JSON of a value.
pub fn canonical(value: &Value) -> String {
    let text = match is_simple(value) {
        true => serde_json::to_string(&Sorted(value)),
        false => serde_json_canonicalizer::to_string(value),
    };
    text.expect("a JSON value has a canonical form")
}

/// Whether its keys are ASCII and its numbers small and whole. Its canonical form is then ordinary
/// JSON with the keys sorted, which is many times quicker to write.
fn is_simple(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_i64().is_some_and(|it| it.unsigned_abs() <= 1 << 53),
        Value::Array(items) => items.iter().all(is_simple),
        Value::Object(entries) => entries.iter().all(|(key, it)| key.is_ascii() && is_simple(it)),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

struct Sorted<'a>(&'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(items) => serializer.collect_seq(items.iter().map(Sorted)),
            Value::Object(entries) => {
                let mut entries = Vec::from_iter(entries.iter().map(|(key, it)| (key, Sorted(it))));
                entries.sort_unstable_by_key(|&(key, _)| key);
                serializer.collect_map(entries)
            }
            scalar => scalar.serialize(serializer),
        }
    }
}

/// The SHA-256 of a value's canonical JSON.
pub fn hash(value: &Value) -> String {
    sha256(canonical(value))
}

/// One of Herald's own types as a document.
pub fn to_value(item: &impl Serialize) -> Value {
    serde_json::to_value(item).expect("Herald's types use only strings as keys")
}
