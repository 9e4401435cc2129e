//! From bytes to a value that has one canonical JSON form.

use serde_json::{Map, Value};
use serde_yaml::Value as Yaml;

use super::{Content, Node, YamlError, outline};

const MAX_MEBIBYTES: usize = 8;
/// Canonical JSON rounds anything larger.
const MAX_INTEGER: u64 = 1 << 53;

/// Reads one document, keeping the order of its keys.
pub fn read(bytes: &[u8]) -> Result<Value, YamlError> {
    if bytes.len() > MAX_MEBIBYTES << 20 {
        return Err(YamlError::at(None, format!("the file is larger than {MAX_MEBIBYTES} MiB")));
    }
    let text = utf8(bytes)?.trim_start_matches('\u{feff}');
    convert(outline(text)?)
}

fn utf8(bytes: &[u8]) -> Result<&str, YamlError> {
    std::str::from_utf8(bytes).map_err(|error| {
        let breaks = bytes.iter().take(error.valid_up_to()).filter(|&&byte| byte == b'\n');
        YamlError::at(breaks.count() + 1, "this is not UTF-8 text; save the file as UTF-8")
    })
}

fn convert(node: Node) -> Result<Value, YamlError> {
    match node.content {
        Content::Null => Ok(Value::Null),
        Content::Text(text) => match node.is_bare.then(|| meaning(&text)).flatten() {
            Some(meaning) => meaning.map_err(|cause| YamlError::at(node.line, cause)),
            None => Ok(text.into()),
        },
        Content::List(items) => items.into_iter().map(convert).collect(),
        Content::Map(entries) => {
            let mut map = Map::with_capacity(entries.len());
            for (key, value) in entries {
                if value.has_bare_key && meaning(&key).is_some() {
                    return Err(YamlError::at(value.line, "a key must be text; put it in quotes"));
                }
                map.insert(key, convert(value)?);
            }
            Ok(map.into())
        }
    }
}

/// What a scalar without quotes stands for, unless it is text. A state has thousands of words and
/// small numbers, so only the doubtful ones cost a run of serde_yaml.
fn meaning(text: &str) -> Option<Result<Value, &'static str>> {
    let is_numeral = |byte: u8| byte.is_ascii_alphanumeric() || b"+-._".contains(&byte);
    match (text.as_bytes(), text.parse::<i32>()) {
        ([b'0'] | [b'1'..=b'9', ..], Ok(small)) => Some(Ok(small.into())),
        (b"true" | b"True" | b"TRUE", _) => Some(Ok(true.into())),
        (b"false" | b"False" | b"FALSE", _) => Some(Ok(false.into())),
        ([b'0'..=b'9' | b'+' | b'-' | b'.', ..], _) if text.bytes().all(is_numeral) => number(text),
        _ => None,
    }
}

fn number(text: &str) -> Option<Result<Value, &'static str>> {
    const TOO_LARGE: &str = "this number is beyond 2^53; if it is text, put it in quotes";
    match serde_yaml::from_str(text) {
        Ok(Yaml::Number(number)) => Some(match number.as_i64() {
            Some(integer) if integer.unsigned_abs() <= MAX_INTEGER => Ok(integer.into()),
            _ if number.is_f64() => Err("numbers must be whole; if this is text, put it in quotes"),
            _ => Err(TOO_LARGE),
        }),
        Ok(_) => None,
        // One word of these characters fails only by having more than 64 bits.
        Err(_) => Some(Err(TOO_LARGE)),
    }
}
