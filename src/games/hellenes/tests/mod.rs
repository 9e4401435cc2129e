//! Tests of the game as a whole.

pub mod cases;
mod conformance;
mod language;
mod scenario_files;
mod secrecy;

use serde_json::Value;

pub use self::cases::played;
use super::Setup;
use crate::games::testing::built_in;

pub const SCENARIOS: [&str; 4] = ["431", "413", "415", "sicily"];

/// A built-in scenario, by the part of its id after the slash.
pub fn scenario(name: &str) -> Value {
    built_in(&format!("hellenes/{name}"))
}

pub fn setup(name: &str) -> Setup {
    Setup::read(&scenario(name)).unwrap()
}
