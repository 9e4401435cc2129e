//! Runs the rule cases in `tests/cases/trojan-war`, whose README describes their format.

mod events;
pub mod facts;
mod trial;

use std::collections::BTreeMap;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use self::trial::Trial;
use super::scenario;
use crate::engine::cases::{Case, Checked, Entry, assert_all, read};
use crate::games::trojan_war::Setup;
use crate::record::yaml;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/trojan-war");

/// A shipped scenario, with the tests' own copy of the map, heroes and tables, which is never tuned.
pub fn frozen(name: &str) -> Setup {
    let mut document = scenario(name);
    for part in ["map", "heroes", "tables"] {
        let bytes = fs::read(Path::new(FOLDER).join(format!("data/{part}.yaml"))).unwrap();
        document[part] = yaml::read(&bytes).unwrap()[part].take();
    }
    Setup::read(&document).unwrap()
}

fn run(case: &Case<'_>, setups: &mut BTreeMap<String, Setup>) -> Checked {
    let name = case.given("scenario").ok_or("it names no scenario")?;
    // The scripted dice panic on a roll that the case did not foresee.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        Trial::run(setups.entry(name.into()).or_insert_with(|| frozen(name)), &case.entries)
    }));
    outcome.unwrap_or_else(|cause| Err(cause.downcast_ref().cloned().unwrap_or("it panics".into())))
}

#[test]
fn every_rule_case_holds() {
    let mut setups = BTreeMap::new();
    assert_all(FOLDER, |case| run(case, &mut setups));
}

#[test]
fn a_faulty_case_fails() {
    let opening = "case: faulty\nscenario: 1\ngiven: Menelaus K5; Pirus K6\n";
    let attack = "greeks: attack Pirus with Menelaus; stop";
    let mut setups = BTreeMap::new();
    for (rest, cause) in [
        ("greeks: pass".into(), "expects nothing"),
        ("expects: Menelaus K5".into(), "no such line"),
        ("expect: Menelaus sulking".into(), "no such fact"),
        ("expect: not Menelaus sulking".into(), "no such fact"),
        ("expect: Menelaus K4".into(), "does not hold"),
        ("expect: not Menelaus K5".into(), "does not hold"),
        ("no event: atack".into(), "no kind of event"),
        ("greeks: move Menelaus to K6\nexpect: Menelaus K5".into(), "unexpected refusal"),
        ("greeks: move Menelaus to K4\nrefused: zone".into(), "no refusal"),
        (format!("{attack}\ndice: 1 1 1\nexpect: Pirus normal"), "not rolled"),
        (format!("{attack}\ndice: 1\nexpect: Pirus normal"), "no roll is scripted"),
        (format!("{attack}\ndice: 1 1\nevent: counterattack; attack"), "no event"),
    ] {
        let failure = run(&read(&format!("{opening}{rest}"))[0], &mut setups).unwrap_err();
        assert!(failure.contains(cause), "{rest}: {failure}");
    }
}
