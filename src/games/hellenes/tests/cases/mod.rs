//! Runs the rule cases in `tests/cases/hellenes`, whose README describes their format.

mod facts;
mod notation;
mod trial;

pub use self::trial::Trial;
use super::{SCENARIOS, setup};
use crate::engine::cases::{Case, Checked, Entry, assert_all};
use crate::engine::{Log, Match};
use crate::games::hellenes::{Hellenes, Setup};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/hellenes");

fn run(setups: &[Setup], case: &Case<'_>) -> Checked {
    let asserts = |entry: &Entry<'_>| {
        ["expect", "refused", "warned", "odds"].iter().any(|word| entry.key.contains(word))
    };
    if !case.entries.iter().any(asserts) {
        return Err("it asserts nothing".into());
    }
    let named = SCENARIOS.iter().position(|&name| case.given("scenario") == Some(name));
    let mut trial = Trial::new(&setups[named.ok_or("it names no scenario")?]);
    case.entries.iter().try_for_each(|&Entry { line, key, text }| {
        trial.enter(key, text).map_err(|why| format!("line {line}: {why}"))
    })
}

/// The game after a case's lines, and what happened in its last `play`.
pub fn played<'a>(setup: &'a Setup, lines: &str) -> (Match<'a, Hellenes>, Log<Hellenes>) {
    let mut trial = Trial::new(setup);
    for line in lines.lines().map(str::trim) {
        let (key, text) = line.split_once(':').unwrap_or((line, ""));
        trial.enter(key, text.trim()).unwrap_or_else(|why| panic!("{line}: {why}"));
    }
    (trial.game, trial.log)
}

#[test]
fn every_rule_case_holds() {
    let setups = SCENARIOS.map(setup);
    assert_all(FOLDER, |case| run(&setups, case));
}
