//! Commands on a whole folder of games: one line, and one JSON object, for each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::output::{Output, error_json};
use crate::host::{self, Error, Found, KeySource, Ledger, Lobby, Result, Status};
use crate::mail;
use crate::page::listed;
use crate::referee::{how_long, when};

/// What a command has to say of one game.
pub struct Row {
    pub json: Value,
    pub text: String,
    pub exit_code: u8,
}

impl Row {
    pub fn new(json: Value, text: impl Into<String>) -> Self {
        Self { json, text: text.into(), exit_code: 0 }
    }

    /// For a game that the command does not apply to.
    pub fn skipped(why: impl Into<String>) -> Self {
        let why = why.into();
        Self::new(json!({ "skipped": why }), why)
    }

    fn failed(error: &Error) -> Self {
        let text = Vec::from_iter(error.to_string().split_whitespace()).join(" ");
        Self { json: error_json(error), text, exit_code: error.exit_code() }
    }
}

/// Does `job` in each game that has begun, with that game's own key. One that fails stops no other.
pub fn each(
    found: &Found,
    key: &KeySource,
    job: &(dyn Fn(&Ledger, KeySource) -> Result<Row> + Sync),
) -> Vec<(PathBuf, Row)> {
    let begun = Vec::from_iter(found.games.iter().chain(&found.unreadable));
    let begun = begun.into_par_iter().map(|path| {
        let row = Ledger::open(path).and_then(|ledger| job(&ledger, ledger.key_among(key)?.into()));
        (path, row)
    });
    let open = found.lobbies.iter().map(|path| (path, Lobby::read(path).map(|it| lobby_row(&it))));
    let rows = begun.collect::<Vec<_>>().into_iter().chain(open);
    let rows = rows.map(|(path, row)| (path.clone(), row.unwrap_or_else(|it| Row::failed(&it))));
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|(one, _), (other, _)| one.cmp(other));
    rows
}

/// The exit code is the gravest of any game's.
pub fn output(rows: Vec<(PathBuf, Row)>) -> Output {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let width = rows.iter().map(|(path, _)| name(path).chars().count()).max().unwrap_or(0);
    let lines = Vec::from_iter(
        rows.iter().map(|(path, row)| format!("{:width$}  {}", name(path), row.text)),
    );
    let worst = rows.iter().map(|(_, row)| row.exit_code).filter(|&code| code > 0).min();
    let games = Vec::from_iter(rows.into_iter().map(|(path, Row { mut json, .. })| {
        json["folder"] = json!(path.to_string_lossy());
        json
    }));
    Output::lines(json!({ "games": games }), lines).exiting(worst.unwrap_or(0), worst.is_some())
}

pub fn lobby_row(lobby: &Lobby) -> Row {
    let Lobby { game, rules, seats, vacant, key, .. } = lobby;
    let json = json!({
        "game": game, "rules": rules, "open": true, "seats": seats, "vacant": vacant, "fingerprint": key.fingerprint(),
    });
    Row::new(json, format!("open: waiting for players to take {}", listed(vacant, "and")))
}

pub fn status(found: &Found, key: &KeySource, now: DateTime<Utc>) -> Output {
    let mut rows = each(found, key, &|ledger, key| {
        let status = host::status(ledger)?;
        let mut json = status_json(&status, now);
        (json["id"], json["needs"]) =
            (json!(ledger.state.id), json!(mail::needs(ledger, &status, &key, now)));
        Ok(Row::new(json, format!("turn {}, {}", status.turn, at_a_glance(&status, now))))
    });
    let mut copies = BTreeMap::<String, usize>::new();
    rows.iter().for_each(|(_, row)| *copies.entry(row.json["id"].to_string()).or_default() += 1);
    for (_, Row { json, text, .. }) in &mut rows {
        let is_twin = copies[&json["id"].to_string()] > 1;
        let Some(needs) = json.get_mut("needs").and_then(Value::as_array_mut) else { continue };
        needs.extend(is_twin.then(|| {
            json!("It is stopped, because another folder holds it too: move the copy out.")
        }));
        let needs = Vec::from_iter(needs.iter().filter_map(Value::as_str)).join(" ");
        text.extend((!needs.is_empty()).then(|| format!(". NEEDS YOU: {needs}")));
    }
    output(rows)
}

pub fn status_json(status: &Status, now: DateTime<Utc>) -> Value {
    let late = status.deadline.filter(|&deadline| deadline < now).map(|deadline| now - deadline);
    let mut json = json!(status);
    (json["overdue"], json["seconds_late"]) =
        (json!(late.is_some()), json!(late.map(|it| it.num_seconds())));
    json
}

fn at_a_glance(status: &Status, now: DateTime<Utc>) -> String {
    let clock = match status.deadline {
        Some(deadline) if deadline < now => format!(", {} late", how_long(now - deadline)),
        Some(deadline) => format!(", by {}", when(deadline)),
        None if status.paused => ", paused".into(),
        None => String::new(),
    };
    match (status.over, &status.winners[..]) {
        (true, []) => "over: a draw".into(),
        (true, winners) => format!("over: won by {}", listed(winners, "and")),
        (false, _) => format!("waiting for {}{clock}", listed(&status.awaiting, "and")),
    }
}
