//! The one spelling of a document that is hashed.

use serde::Serialize;
use serde_json::Value;

use crate::dice::sha256;

/// The RFC 8785 JSON of a value.
pub fn canonical(value: &Value) -> String {
    serde_json_canonicalizer::to_string(value).expect("a JSON value has a canonical form")
}

/// The SHA-256 of a value's canonical JSON.
pub fn hash(value: &Value) -> String {
    sha256(canonical(value))
}

/// One of Herald's own types as a document.
pub fn to_value(item: &impl Serialize) -> Value {
    serde_json::to_value(item).expect("Herald's types use only strings as keys")
}
