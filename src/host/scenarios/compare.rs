//! Saying how one scenario differs from another.

use std::collections::BTreeMap;

use serde_json::Value;

/// Of a value that is quoted, in characters.
const LONGEST: usize = 60;

/// Each difference as a clause, such as `deck.chariot is 30, not 8`.
pub fn differences(built_in: &Value, given: &Value) -> Vec<String> {
    let mut found = Vec::new();
    compare("", built_in, given, &mut found);
    found
}

fn compare(path: &str, built_in: &Value, given: &Value, found: &mut Vec<String>) {
    if built_in == given {
        return;
    }
    let count = found.len();
    if let Some((ours, theirs)) = parts(built_in).zip(parts(given)) {
        let below = |name: &str| match path {
            "" => shortened(name),
            _ => format!("{path}.{}", shortened(name)),
        };
        for (name, own) in &ours {
            match theirs.get(name) {
                Some(other) => compare(&below(name), own, other, found),
                None => found.push(format!("{} is left out", below(name))),
            }
        }
        let added = theirs.iter().filter(|(name, _)| !ours.contains_key(*name));
        found.extend(added.map(|(name, it)| format!("{} is added: {}", below(name), quoted(it))));
        if found.len() == count {
            found.push(format!("{path} is in another order"));
        }
    } else {
        found.push(format!("{path} is {}, not {}", quoted(given), quoted(built_in)));
    }
}

/// A map's entries, or a list's by their names if each has its own, and otherwise by their places.
/// A short list of plain values is better quoted whole.
fn parts(value: &Value) -> Option<BTreeMap<String, &Value>> {
    match value {
        Value::Object(entries) => Some(entries.iter().map(|(key, it)| (key.clone(), it)).collect()),
        Value::Array(items)
            if items.iter().any(Value::is_object) || text(value).len() > LONGEST =>
        {
            let name = |item: &Value| Some(item.as_str().or(item["name"].as_str())?.to_owned());
            let named = BTreeMap::from_iter(items.iter().filter_map(|it| Some((name(it)?, it))));
            let placed = || (1..).zip(items).map(|(place, it)| (format!("{place}"), it)).collect();
            Some(if named.len() == items.len() { named } else { placed() })
        }
        _ => None,
    }
}

fn text(value: &Value) -> String {
    value.to_string()
}

fn quoted(value: &Value) -> String {
    shortened(&text(value))
}

fn shortened(text: &str) -> String {
    match text.chars().count() > LONGEST {
        true => format!("{text:.LONGEST$}..."),
        false => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_change_is_named_by_its_path() {
        let hero = |name: &str, might: u32| json!({"name": name, "might": might});
        let built_in = json!({
            "deck": {"chariot": 8, "harrow": 4},
            "heroes": [hero("Ajax", 7), hero("Paris", 4)],
            "turns": [1, 2],
        });
        let given = json!({
            "deck": {"chariot": 30, "tank": 1},
            "heroes": [hero("Paris", 9), hero("Ajax", 7)],
            "turns": [1, 3],
        });
        let expected = [
            "deck.chariot is 30, not 8",
            "deck.harrow is left out",
            "deck.tank is added: 1",
            "heroes.Paris.might is 9, not 4",
            "turns is [1,3], not [1,2]",
        ];
        assert_eq!(differences(&built_in, &given), expected);
        assert!(differences(&given, &given).is_empty());
    }

    #[test]
    fn a_list_that_is_only_shuffled_still_differs() {
        let list = |names: [&str; 2]| json!({"heroes": names.map(|name| json!({"name": name}))});
        let found = differences(&list(["Ajax", "Paris"]), &list(["Paris", "Ajax"]));
        assert_eq!(found, ["heroes is in another order"]);
    }
}
