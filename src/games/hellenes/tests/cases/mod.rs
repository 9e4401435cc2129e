//! Runs the rule cases in `tests/cases/hellenes`, whose README describes their format.

mod facts;
mod notation;
mod trial;

pub use self::trial::Trial;
use super::{SCENARIOS, setup};
use crate::engine::cases::{Case, Checked, assert_all};
use crate::engine::{Log, Match};
use crate::games::hellenes::{Hellenes, Setup};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/hellenes");

fn run(setups: &[Setup], case: &Case<'_>) -> Checked {
    case.asserts(&["expect", "refused", "warned", "odds"])?;
    let named = SCENARIOS.iter().position(|&name| case.given("scenario") == Some(name));
    let mut trial = Trial::new(&setups[named.ok_or("it names no scenario")?]);
    case.follow(|key, text| trial.enter(key, text))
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
