//! Runs the rule cases in `tests/cases/iliad`, whose README describes their format.

mod notation;
mod trial;

use self::trial::Trial;
use super::scenario;
use crate::engine::cases::{Case, Checked, assert_all};
use crate::games::iliad::Setup;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/iliad");

fn setup(case: &Case<'_>) -> Setup {
    let mut document = scenario(case.given("scenario").expect("a case names its scenario"));
    document["phalanx-may-skip"] = (case.given("option") == Some("phalanx-may-skip")).into();
    Setup::read(&document).unwrap()
}

fn run(case: &Case<'_>) -> Checked {
    case.asserts(&["expect", "refused", "warned"])?;
    let setup = setup(case);
    let mut trial = Trial::new(&setup);
    case.follow(|key, text| trial.enter(key, text))
}

#[test]
fn every_rule_case_holds() {
    assert_all(FOLDER, run);
}
