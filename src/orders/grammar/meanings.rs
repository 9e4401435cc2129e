//! From a match to plain values: pronouns get their nouns, and lists are dealt out into orders.

use serde_json::Value;

use super::lexicon::Lexicon;
use super::matched::{Match, Mention};
use super::term::{Name, Recall, Term, opposite};
use crate::orders::Problem;

/// The most orders that one line may come to.
const MOST_ORDERS: usize = 100;
/// The most ways in which its pronouns are tried.
const MOST_TRIES: usize = 200;

/// All that a match may mean. Each meaning is a list of things said.
pub fn meanings(found: &Match, lexicon: &dyn Lexicon) -> Vec<Result<Vec<Value>, Problem>> {
    if let Some(problem) = &found.refusal {
        return vec![Err(Problem::clone(problem))];
    }
    let (mut open, mut meanings) = (vec![found.term.clone()], Vec::new());
    for _ in 0..MOST_TRIES {
        let Some(term) = open.pop() else { return meanings };
        match term.find(&|part| matches!(part, Term::Recall(..))) {
            Some(hole @ &Term::Recall(recall, at)) => {
                let nouns = referents(found.mentions.all(), recall, at, hole);
                open.extend(nouns.iter().rev().map(|noun| term.with(hole, noun)));
            }
            _ => meanings.push(dealt(term, lexicon)),
        }
    }
    vec![Err(Problem::new("The line's pronouns could mean too many things.", "Write the names."))]
}

/// A subject that is left out is the last one. A pronoun is any of its kind that came before it,
/// or if there is none, any that comes after.
fn referents<'a>(mentions: &'a [Mention], recall: Recall, at: usize, hole: &Term) -> Vec<&'a Term> {
    let is_plain = |it: &Mention| match recall {
        Recall::Ditto(_) => it.term.find(&|part| part == hole).is_none(),
        Recall::Pronoun(_) => it.term.find(&|part| matches!(part, Term::Recall(..))).is_none(),
    };
    let fitting = mentions.iter().filter(|it| it.recall == recall && is_plain(it));
    let (before, after): (Vec<_>, Vec<_>) = fitting.partition(|it| it.at < at);
    let mut candidates = if before.is_empty() { after } else { before };
    match recall {
        Recall::Ditto(_) => {
            candidates.retain(|it| it.at < at);
            Vec::from_iter(candidates.into_iter().max_by_key(|it| it.at).map(|it| &it.term))
        }
        Recall::Pronoun(_) => candidates.into_iter().fold(Vec::new(), |mut nouns, it| {
            nouns.extend((!nouns.contains(&&it.term)).then_some(&it.term));
            nouns
        }),
    }
}

/// Says the whole of `term` once for each item of each `@each` and `@times` in it.
fn dealt(term: Term, lexicon: &dyn Lexicon) -> Result<Vec<Value>, Problem> {
    let (mut open, mut values) = (vec![term], Vec::new());
    while let Some(term) = open.pop() {
        match term.find(&|part| matches!(part, Term::Call("each" | "times", _))) {
            Some(list) => {
                let items = items(list, lexicon)?;
                open.extend(items.iter().rev().map(|item| term.with(list, item)));
            }
            None => values.push(value(&term, lexicon)?),
        }
        if open.len() + values.len() > MOST_ORDERS {
            let cause = format!("A line may come to {MOST_ORDERS} orders at most.");
            return Err(Problem::new(cause, "Use several lines."));
        }
    }
    Ok(values)
}

fn items(list: &Term, lexicon: &dyn Lexicon) -> Result<Vec<Term>, Problem> {
    Ok(match list {
        Term::List(items) => items.to_vec(),
        Term::Call("each" | "joined", lists) => {
            lists.iter().map(|list| items(list, lexicon)).collect::<Result<Vec<_>, _>>()?.concat()
        }
        Term::Call("times", parts) => (0..value(&parts[0], lexicon)?.as_u64().unwrap_or(1))
            .map(|_| parts[1].clone())
            .collect(),
        _ => match value(list, lexicon)? {
            Value::Array(items) => items.into_iter().map(|it| Term::Found(it.into())).collect(),
            _ => vec![list.clone()],
        },
    })
}

fn value(term: &Term, lexicon: &dyn Lexicon) -> Result<Value, Problem> {
    term.value(&|name, arguments| call(lexicon, name, arguments))
}

fn call(lexicon: &dyn Lexicon, name: Name, arguments: &[Value]) -> Result<Value, Problem> {
    match (name, arguments) {
        ("opposite", [value]) => Ok(opposite(value)),
        ("implied", [value, ..]) => Ok(value.clone()),
        ("sum", _) => match u8::try_from(arguments.iter().filter_map(Value::as_i64).sum::<i64>()) {
            Ok(sum) => Ok(sum.into()),
            Err(_) => Err(Problem::new("No such number can ever be reached.", "Change it.")),
        },
        ("joined", _) => {
            Ok(arguments.iter().filter_map(Value::as_array).flatten().cloned().collect())
        }
        ("with", [record, Value::Object(fields)]) => {
            let mut record = record.clone();
            for (name, new) in fields.iter().filter(|(_, new)| !new.is_null()) {
                let old = std::mem::replace(&mut record[name], new.clone());
                if !old.is_null() && old != *new {
                    return Err(Problem::new(
                        "The line contradicts itself.",
                        "Say each thing once.",
                    ));
                }
            }
            Ok(record)
        }
        _ => lexicon.call(name, arguments),
    }
}
