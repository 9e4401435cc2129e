//! Runs the rule cases in `tests/cases/gang-warfare`, whose README describes their format.

mod dealer;
mod facts;
mod trial;

use self::trial::Trial;
use super::variant;
use crate::engine::Game;
use crate::engine::cases::{Case, Checked, assert_all};
use crate::games::gang_warfare::GangWarfare;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/gang-warfare");

fn run(case: &Case<'_>) -> Checked {
    case.asserts(&["expect", "refused", "warned", "odds", "reads"])?;
    let options = case.entries.iter().filter(|entry| entry.key == "option").map(|entry| entry.text);
    let options = ["rounds-per-turn: 1", "lanes: by-seat"].into_iter().chain(options);
    let document = variant(case.given("scenario").unwrap_or("raid"), options);
    let setup = GangWarfare::setup(&document).map_err(|flaw| flaw.to_string())?;
    let mut trial = Trial::new(&setup);
    case.follow(|key, text| trial.enter(key, text))
}

#[test]
fn every_rule_case_holds() {
    assert_all(FOLDER, run);
}
