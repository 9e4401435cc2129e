//! Tests of the game as a whole.

mod bots;
mod cases;
mod conformance;
mod language;
mod scenario_files;

use serde_json::Value;

use super::Setup;
use crate::games::testing::built_in;

const SCENARIOS: [&str; 6] = ["2", "3", "4", "5", "6", "4-teams"];

/// A built-in scenario, by the part of its id after the slash.
pub fn scenario(name: &str) -> Value {
    built_in(&format!("iliad/{name}"))
}

pub fn setup(name: &str) -> Setup {
    Setup::read(&scenario(name)).unwrap()
}
