//! Whole games of the toy, mostly, from folder to folder.

mod audit;
mod dice;
mod hostile;
mod keys;
mod levers;
mod mails;
mod notices;
mod rulings;
mod trojan_war;
mod turns;
mod two_keepers;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;
use tempfile::TempDir;

use super::*;
use crate::engine::Sentences;
use crate::host;
use crate::record::{Code, Key, Signed, State};
use crate::referee::{LeverKind, Moment, Proof, Reader, Resignation};
use crate::store::Folder;

/// The toy's four turns. South is awaited in the first and the third.
const GAME: [&[&str]; 4] = [&["north", "south"], &["north"], &["north", "south"], &["north"]];

struct Fixture {
    dir: TempDir,
    folder: Folder,
}

fn key(number: u8) -> Key {
    Key::new([number; 32])
}

fn umpire() -> KeySource {
    KeySource { file: None, text: Some(key(0).text()) }
}

fn settings() -> Settings {
    Settings { kept_reports: u32::MAX, ..Settings::new(umpire(), false, DateTime::UNIX_EPOCH) }
}

fn hour(hours: i64) -> DateTime<Utc> {
    DateTime::UNIX_EPOCH + TimeDelta::hours(hours)
}

/// Hour 0, in a turn that has no notices.
fn moment(state: &Signed) -> Moment {
    Moment::new(hour(0), state, &crate::record::Notices::default())
}

fn resignation(seat: &str) -> Ruling {
    Ruling::Resign(Resignation { seat: seat.into(), signature: None })
}

/// What an audit says of the levers of one kind.
fn levers(proof: &Proof, kind: LeverKind) -> Vec<&str> {
    proof.levers.iter().filter(|lever| lever.kind == kind).map(|lever| &*lever.text).collect()
}

fn file(text: &str) -> OrdersFile {
    OrdersFile::new("orders.yaml", text.as_bytes())
}

/// Orders with no code, as the key's holder may pass them.
fn bid(seat: &str, turn: u32, bid: u32) -> String {
    format!("turn: {turn}\nplayer: {seat}\norders:\n  - bid {bid}\n")
}

/// The causes for which orders were refused.
fn refusal<T>(outcome: Result<T>) -> String {
    match outcome {
        Err(error @ Error::Refused(_)) => error.to_string(),
        Err(other) => panic!("not a refusal: {other}"),
        Ok(_) => panic!("accepted"),
    }
}

impl Fixture {
    fn new() -> Self {
        Self::with(Terms::default())
    }

    fn with(terms: Terms) -> Self {
        Self::of("toy", terms)
    }

    /// `name` is a built-in scenario, or rules that need none.
    fn of(name: &str, terms: Terms) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let (bare, folder) = (dir.path().join("toy.yaml"), dir.path().join("duel"));
        fs::write(&bare, format!("rules: {name}\n")).unwrap();
        let scenario = if name.contains('/') { name } else { bare.to_str().unwrap() };
        let terms = Terms { folder: folder.clone(), id: Some([7; 16]), ..terms };
        start(scenario, &terms, &settings()).unwrap();
        Self { dir, folder: Folder::new(folder) }
    }

    /// A game after `turns` turns in which everybody bid 1.
    fn after(turns: usize) -> Self {
        let game = Self::new();
        for (turn, seats) in (1..).zip(&GAME[..turns]) {
            for seat in *seats {
                game.turn(&bid(seat, turn, 1)).unwrap();
            }
        }
        game
    }

    fn ledger(&self) -> Ledger {
        Ledger::open(self.folder.path()).unwrap()
    }

    fn state(&self, turn: u32) -> Signed {
        self.ledger().at(turn).unwrap().unwrap()
    }

    fn turn(&self, orders: &str) -> Result<Progress> {
        let ledger = self.ledger();
        host::turn(&ledger, &[file(orders)], &settings())
    }

    fn rule(&self, ruling: &Ruling) -> Result<Progress> {
        self.rule_at(0, ruling)
    }

    fn rule_at(&self, now: i64, ruling: &Ruling) -> Result<Progress> {
        let ledger = self.ledger();
        host::umpire(&ledger, ruling, &Settings { now: hour(now), ..settings() })
    }

    /// Asserts that a ruling is wrong usage, gives this `advice` and writes nothing.
    fn refuses(&self, ruling: &Ruling, advice: &str) {
        let files = self.files();
        let error = self.rule(ruling).unwrap_err();
        assert!(error.exit_code() == 2 && error.to_string().contains(advice), "{error}");
        assert_eq!(self.files(), files);
    }

    /// As a player checks: with no key.
    fn check(&self, orders: &str) -> Checked {
        let ledger = self.ledger();
        host::check(&ledger, &file(orders), &KeySource::default()).unwrap()
    }

    fn private(&self, turn: u32, seat: &str, name: &str) -> String {
        fs::read_to_string(self.folder.private(turn, seat).join(name)).unwrap()
    }

    /// A seat's report on one line, without the margin of its notices.
    fn report(&self, turn: u32, seat: &str) -> String {
        let text = self.private(turn, seat, "report.txt").replace("**", "");
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// A seat's secret and plan.
    fn hand(&self, turn: u32, seat: &str) -> (Value, Sentences) {
        let ledger = Ledger { state: self.state(turn), folder: self.folder.clone() };
        let shown = host::show(&ledger, Some(self.code(turn, seat)), None);
        let view = &shown.unwrap().0.data["view"];
        (view["secret"].clone(), serde_json::from_value(view["plan"].clone()).unwrap())
    }

    fn code(&self, turn: u32, seat: &str) -> Code {
        let form = file(&self.private(turn, seat, "orders.yaml"));
        form.submission.sheet.code.unwrap().item.parse().unwrap()
    }

    /// Orders for the next turn, with the seat's code.
    fn coded(&self, seat: &str, rest: &str) -> String {
        let turn = self.ledger().state.turn;
        format!("turn: {}\nplayer: {seat}\ncode: {}\n{rest}\n", turn + 1, self.code(turn, seat))
    }

    /// Changes a filed state, and signs it again with `key`.
    fn forge(&self, turn: u32, key: &Key, change: impl FnOnce(&mut State)) {
        let mut state = State::clone(&self.state(turn));
        change(&mut state);
        let forged = Signed::sign(&state, "umpire", key).unwrap();
        fs::write(self.folder.state_file(turn), forged.file()).unwrap();
    }

    fn inquiry(&self) -> Inquiry {
        Inquiry { paths: vec![self.folder.path().into()], ..Inquiry::default() }
    }

    fn replay(&self) -> Result<Proof> {
        verify(Inquiry { key: umpire(), ..self.inquiry() })
    }

    /// Every file of the game.
    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files_under(self.dir.path())
    }
}

fn files_under(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => [(path.into(), fs::read(path).unwrap())].into(),
    }
}

/// The turn and field that a failed audit names.
fn failure(outcome: Result<Proof>) -> (Option<u32>, String) {
    match outcome {
        Err(Error::Unverified(failure)) => (failure.turn, failure.field),
        other => panic!("not a failed verification: {other:?}"),
    }
}

fn at(turn: u32, field: &str) -> (Option<u32>, String) {
    (Some(turn), field.into())
}
