//! Tests of the game as a whole.

mod bots;
mod cases;
mod conformance;
mod files;
mod geometry;
mod language;
mod laws;
mod odds;
mod rote;
mod ways;

use serde_json::Value;

use super::Setup;
use crate::engine::Game;
use crate::games::gang_warfare::GangWarfare;
use crate::games::testing::built_in;

/// A built-in scenario, by the part of its id after the slash.
pub fn scenario(name: &str) -> Value {
    built_in(&format!("gang-warfare/{name}"))
}

/// A scenario with some of its lines changed, each written as in the file: `javelins: 3`.
pub fn variant<'a>(name: &str, lines: impl IntoIterator<Item = &'a str>) -> Value {
    let mut document = scenario(name);
    for line in lines {
        let (key, value) = line.split_once(':').expect("a line has a colon");
        document[key] = serde_yaml::from_str(value).unwrap();
    }
    document
}

pub fn setup(name: &str) -> Setup {
    GangWarfare::setup(&scenario(name)).unwrap()
}
