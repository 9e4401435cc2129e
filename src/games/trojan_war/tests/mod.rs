//! Tests of the game as a whole.

mod cases;
mod conformance;
mod language;
mod odds;
mod printed;
mod scenario_files;

use serde_json::Value;

pub use self::cases::frozen;
use super::Setup;
use crate::games::testing::built_in;

/// A built-in scenario, by the part of its id after the slash.
pub fn scenario(name: &str) -> Value {
    built_in(&format!("trojan-war/{name}"))
}

pub fn setup(name: &str) -> Setup {
    Setup::read(&scenario(name)).unwrap()
}
