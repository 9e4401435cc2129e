//! Tests of the game as a whole.

mod scenario_files;

use serde_json::Value;

use super::Setup;
use crate::host::scenarios;

pub const SCENARIOS: [&str; 4] = ["431", "413", "415", "sicily"];

/// A built-in scenario, by the part of its id after the slash.
pub fn scenario(name: &str) -> Value {
    scenarios::load(&format!("hellenes/{name}")).unwrap().document
}

pub fn setup(name: &str) -> Setup {
    Setup::read(&scenario(name)).unwrap()
}
