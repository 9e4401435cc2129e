//! Events as a case writes them: the kind, then the particulars.

use serde_json::{Value, json};

use super::Checked;
use crate::engine::decode;
use crate::games::trojan_war::{Blow, Contest, Event};

pub fn describe(event: &Event) -> String {
    let mut fields = json!(event);
    let kind = fields["event"].take().as_str().unwrap().replace('_', "-");
    let particulars = match event {
        Event::Attack { attacker, defender, contest, roll, result, .. }
        | Event::Counterattack { attacker, defender, contest, roll, result, .. } => {
            arithmetic(attacker, defender, *contest, *roll, *result)
        }
        Event::Scored { side, points, deed, hero, .. } => {
            particulars("", &json!([format!("{} {points}", side.key()), deed, hero]))
        }
        _ => particulars("", &fields),
    };
    format!("{kind} {particulars}").trim_end().into()
}

fn arithmetic(striker: &str, target: &str, contest: Contest, roll: u8, result: Blow) -> String {
    let (attack, defence) = (contest.total_attack(), contest.total_defence());
    let (column, row) = (contest.column(), contest.modified(roll));
    let modified = if i16::from(row) == i16::from(roll) { "" } else { &format!(" as {row}") };
    format!(
        "{striker} {attack} against {target} {defence}, column {column:+}, \
         roll {roll}{modified}, {result}"
    )
}

/// Names and hexes stand alone; a number or a truth goes with the name of its field.
fn particulars(field: &str, value: &Value) -> String {
    let joined = |parts: Vec<String>| {
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    };
    match value {
        Value::Null => String::new(),
        Value::Bool(true) => field.into(),
        Value::Bool(false) => format!("not {field}"),
        Value::Number(number) => format!("{field} {number}"),
        Value::String(text) => text.clone(),
        Value::Array(items) => joined(items.iter().map(|item| particulars(field, item)).collect()),
        Value::Object(fields) => {
            joined(fields.iter().map(|(field, value)| particulars(field, value)).collect())
        }
    }
}

/// The first event that begins with the words of `wanted`.
pub fn find(events: &[String], wanted: &str) -> Checked<Option<usize>> {
    let kind = wanted.split(' ').next().unwrap_or_default();
    let bare = decode::<Event>(&json!({ "event": kind.replace('-', "_") }));
    if bare.is_err_and(|flaw| flaw.cause.starts_with("unknown word")) {
        return Err(format!("no kind of event is called `{kind}`"));
    }
    let ends_a_word = |rest: &str| rest.is_empty() || rest.starts_with([' ', ',']);
    Ok(events.iter().position(|event| event.strip_prefix(wanted).is_some_and(ends_a_word)))
}
