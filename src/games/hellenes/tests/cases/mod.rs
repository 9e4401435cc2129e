//! Runs the rule cases in `tests/cases/hellenes`, whose README describes their format.

mod facts;
mod notation;
mod trial;

use self::trial::Trial;
use super::{SCENARIOS, setup};
use crate::engine::cases::{Case, Checked, Entry, assert_all};
use crate::games::hellenes::Setup;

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

#[test]
fn every_rule_case_holds() {
    let setups = SCENARIOS.map(setup);
    assert_all(FOLDER, |case| run(&setups, case));
}
