use serde_json::{Value, json};

use super::*;
use crate::engine::{Flaw, decode};
use crate::record::yaml;

fn file() -> Value {
    let text = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/hellenes/map.yaml"));
    yaml::read(text).unwrap()["map"].take()
}

fn read(file: &Value) -> Result<Map, Flaw> {
    Map::read(decode(file)?)
}

/// The fewest moves between two provinces, passing only through seas or only through provinces.
fn moves(from: &str, to: &str, by_sea: bool) -> Option<usize> {
    let map = read(&file()).unwrap();
    let (mut reached, to) = (vec![map.find(from).unwrap()], map.find(to).unwrap());
    (1..20).find(|_| {
        reached = reached.iter().flat_map(|&area| map[area].neighbours()).collect();
        let arrived = reached.contains(&to);
        reached.sort();
        reached.dedup();
        reached.retain(|&area| map[area].is_sea == by_sea);
        arrived
    })
}

#[test]
fn the_published_facts_hold() {
    let map = read(&file()).unwrap();
    assert_eq!(map[map.find("Thebes").unwrap()].value() * 3, 12, "rule 12.1.2");
    let persia = map.provinces().filter(|&area| map[area].theatre == Theatre::Persia);
    assert_eq!(persia.map(|area| map.name(area)).collect::<Vec<_>>(), ["Lydia", "Phrygia"]);
}

#[test]
fn sparta_marches_to_attica_in_two_seasons_and_to_thrace_in_a_year() {
    assert_eq!(moves("Sparta", "Attica", false), Some(4));
    assert_eq!(moves("Sparta", "Amphipolis", false), Some(9));
    assert_eq!(moves("Sparta", "Euboea", false), None);
}

#[test]
fn a_fleet_from_athens_makes_corcyra_or_the_hellespont_in_one_season_and_sicily_in_two() {
    assert_eq!(moves("Athens", "Corcyra", true), Some(5));
    assert_eq!(moves("Athens", "Sestos", true), Some(5));
    assert_eq!(moves("Athens", "Syracuse", true), Some(7));
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_place() {
    for (field, value, cause) in [
        ("borders", json!(["Tegia"]), "`Tegia` is not on the map; did you mean Tegea?"),
        ("borders", json!(["Athens"]), "`Athens` must list Sparta among its own borders too"),
        ("borders", json!(["Laconia"]), "`Laconia` cannot border on itself"),
        ("port", json!("Propontis"), "a port opens on one of the seas in `borders`"),
        ("city", json!(0), "a city is worth 1 to 9"),
        ("name", json!("Laconia"), "`Laconia` is used twice"),
        ("name", json!(""), "a name must begin with a letter, and `` does not"),
    ] {
        let mut file = file();
        file["provinces"][0][field] = value;
        assert_eq!(read(&file).unwrap_err(), Flaw::at(format!("map.provinces[0].{field}"), cause));
    }
}
