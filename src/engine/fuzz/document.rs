//! Mutating documents so that most still have the right shape, and get past the first checks.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::any;
use crate::dice::Quick;

/// The ends of every integer type that a document can hold.
const EDGES: [i64; 10] =
    [127, 255, 32_767, 65_535, (1 << 31) - 1, (1 << 32) - 1, 1 << 53, -128, -32_768, -(1 << 31)];
const TEXTS: [&str; 10] = ["", " ", "é", "a\nb: <c>", "../x", "p9", "A1", "Z60", "0", "00"];

/// The values that real documents have, by the key under which they stand.
#[derive(Default)]
pub struct Donors {
    by_key: BTreeMap<String, Vec<Value>>,
    seen: BTreeSet<String>,
    texts: Vec<Value>,
}

impl Donors {
    pub fn add(&mut self, document: &Value) {
        for (key, pointer) in places(document) {
            let value = document.pointer(&pointer).unwrap();
            if self.seen.insert(format!("{key} {value}")) {
                self.texts.extend(value.is_string().then(|| value.clone()));
                self.by_key.entry(key).or_default().push(value.clone());
            }
        }
    }

    /// Changes a few values. Each key is as likely as the next, however often it occurs.
    pub fn mutate(&self, luck: &mut Quick, document: &mut Value) {
        for _ in 0..*any(luck, &[1, 1, 1, 2, 3]) {
            let mut places = places(document);
            let keys = Vec::from_iter(BTreeSet::from_iter(places.iter().map(|it| it.0.clone())));
            let key = any(luck, &keys);
            places.retain(|(other, _)| other == key);
            let value = document.pointer_mut(&any(luck, &places).1).unwrap();
            let donor = self.by_key.get(key).map_or(&Value::Null, |values| any(luck, values));
            if luck.one_in(3) { value.clone_from(donor) } else { self.distort(luck, value, donor) }
        }
    }

    fn distort(&self, luck: &mut Quick, value: &mut Value, donor: &Value) {
        match value {
            Value::Null => value.clone_from(donor),
            _ if luck.one_in(20) => *value = Value::Null,
            Value::Bool(truth) => *truth = !*truth,
            Value::Number(_) if luck.one_in(2) => *value = json!(luck.below(14) as i64 - 1),
            Value::Number(_) => *value = json!(any(luck, &EDGES)),
            Value::String(_) if self.texts.is_empty() || luck.one_in(3) => {
                *value = json!(any(luck, &TEXTS));
            }
            Value::String(_) => value.clone_from(any(luck, &self.texts)),
            Value::Array(items) => match (luck.below(5), items.len()) {
                (0, _) | (_, 0) => items.extend(donor.as_array().into_iter().flatten().cloned()),
                (1, _) => items.clear(),
                (2, length) => drop(items.remove(luck.below(length))),
                (3, _) => items.reverse(),
                _ => items.extend(vec![any(luck, items).clone(); *any(luck, &[1, 1, 8, 300])]),
            },
            Value::Object(fields) => {
                let doomed = fields.keys().nth(luck.below(fields.len())).cloned();
                match doomed.filter(|_| luck.one_in(2)) {
                    Some(key) => drop(fields.shift_remove(&key)),
                    None => fields.extend(donor.as_object().cloned().unwrap_or_default()),
                }
            }
        }
    }
}

/// The key and the JSON pointer of every value. An item goes by its list's key and `[]`.
fn places(document: &Value) -> Vec<(String, String)> {
    let (mut places, mut pending) = (Vec::new(), vec![(String::new(), String::new(), document)]);
    while let Some((key, pointer, value)) = pending.pop() {
        let items = value.as_array().into_iter().flatten().enumerate();
        pending
            .extend(items.map(|(at, item)| (format!("{key}[]"), format!("{pointer}/{at}"), item)));
        pending.extend(value.as_object().into_iter().flatten().map(|(key, field)| {
            (key.clone(), format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), field)
        }));
        places.push((key, pointer));
    }
    places
}
