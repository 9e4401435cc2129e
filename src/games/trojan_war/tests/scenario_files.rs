//! One's own scenarios: the exported files play as they are, and a mistake gets its line and cause.

use std::fs;

use crate::engine::Game;
use crate::games::trojan_war::TrojanWar;
use crate::host::scenarios;

/// Exports scenario 3, replaces `old` with `new` in one of its files, and checks the complaint.
fn assert_flaw(file: &str, old: &str, new: &str, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    scenarios::export(Some("trojan-war/3"), folder.path()).unwrap();
    let text = fs::read_to_string(folder.path().join(file)).unwrap();
    let line = 1 + text
        .lines()
        .position(|line| !line.trim().starts_with('#') && line.contains(old))
        .unwrap();
    let edit = |(index, text): (usize, &str)| {
        if index + 1 == line { text.replacen(old, new, 1) } else { text.into() }
    };
    fs::write(
        folder.path().join(file),
        text.lines().enumerate().map(edit).collect::<Vec<_>>().join("\n"),
    )
    .unwrap();

    let scenario = scenarios::load(folder.path().join("3.yaml").to_str().unwrap()).unwrap();
    let complaint =
        scenario.explain(&TrojanWar::setup(&scenario.document).unwrap_err()).to_string();
    for expected in [file, &format!("line {line}"), cause] {
        assert!(complaint.contains(expected), "{complaint:?} lacks {expected:?}");
    }
}

#[test]
fn a_mistake_in_the_scenario_gets_its_line_and_cause() {
    assert_flaw("3.yaml", "[Patroclus]", "[Patroclos]", "did you mean Patroclus?");
    assert_flaw("3.yaml", "[Patroclus]", "[Memnon]", "does not fight for the Greeks");
    assert_flaw("3.yaml", "turns: 12", "turns: 0", "from 1 to 99");
    assert_flaw("3.yaml", "turns: 12", "turns: twelve", "expected a whole number");
    assert_flaw("3.yaml", "no-rally", "no-raly", "no-rally");
    assert_flaw("3.yaml", "wounded: Agamemnon", "wounded: Agamemmnon", "did you mean Agamemnon?");
    assert_flaw("3.yaml", "counters: 10", "counters: 99", "the pool holds");
    assert_flaw("3.yaml", "lasts", "last", "lasts");
    let spellings = format!("also: [{}", "Pelides, ".repeat(20));
    assert_flaw("heroes.yaml", "also: [", &spellings, "at most 20 other spellings");
}

#[test]
fn a_mistake_in_the_counters_map_or_table_gets_its_line_and_cause() {
    assert_flaw("heroes.yaml", "Pirus, class: 1", "Pirus, class: 4", "the classes are 1, 2 and 3");
    assert_flaw("heroes.yaml", "attack: 5", "attack: 500", "500");
    assert_flaw("heroes.yaml", "name: Nireus", "name: Nestor", "two heroes are called Nestor");
    assert_flaw("heroes.yaml", "name: Nireus", "name: Everyone", "reads like words of an order");
    assert_flaw("map.yaml", "= = =", "= x =", "'x' is no terrain");
    assert_flaw("map.yaml", "= = =", "= =", "14 hexes, but the first has 15");
    assert_flaw("tables.yaml", "C  S", "C", "12 results");
}
