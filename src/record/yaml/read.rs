//! From bytes to a value that has one canonical JSON form.

use serde_json::{Map, Value};

use super::{Content, Node, YamlError, outline};

const MAX_MEBIBYTES: usize = 8;
/// Canonical JSON rounds anything larger.
const MAX_INTEGER: i64 = 1 << 53;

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

/// What a scalar without quotes stands for, unless it is text.
fn meaning(text: &str) -> Option<Result<Value, &'static str>> {
    match text {
        "true" | "True" | "TRUE" => Some(Ok(true.into())),
        "false" | "False" | "FALSE" => Some(Ok(false.into())),
        _ => number(text),
    }
}

/// Digits that begin with 0 are text, since the versions of YAML differ over them.
fn number(text: &str) -> Option<Result<Value, &'static str>> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x', ..] => (16, &unsigned[2..]),
        [b'0', b'o', ..] => (8, &unsigned[2..]),
        [b'0', b'b', ..] => (2, &unsigned[2..]),
        [b'0'..=b'9' | b'.', ..] => (10, unsigned),
        _ => return None,
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        let is_fraction = matches!(unsigned, ".inf" | ".Inf" | ".INF")
            || matches!(text, ".nan" | ".NaN" | ".NAN")
            || unsigned.parse().is_ok_and(f64::is_finite);
        let cause = "numbers must be whole; if this is text, put it in quotes";
        return is_fraction.then_some(Err(cause));
    }
    if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    let size = i64::from_str_radix(digits, radix).ok().filter(|&size| size <= MAX_INTEGER);
    let integer = size.map(|size| if text.starts_with('-') { -size } else { size });
    Some(
        integer
            .map(Value::from)
            .ok_or("this number is beyond 2^53; if it is text, put it in quotes"),
    )
}
