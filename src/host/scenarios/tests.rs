use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::*;

const MAIN: &str = "rules: chess\nid: mine\ninclude: [men.yaml]\n";
const MEN: &str = "# The men.\nmen:\n  - name: Kingfisher\n    moves:\n      - King\n";

fn load_files(main: &str, men: &str) -> Result<ScenarioFiles, ScenarioError> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.yaml"), main).unwrap();
    fs::write(folder.path().join("men.yaml"), men).unwrap();
    load(folder.path().join("mine.yaml").to_str().unwrap())
}

#[test]
fn includes_are_merged_in() {
    let scenario = load_files(MAIN, "men: 16\n").unwrap();
    assert_eq!(scenario.rules, "chess");
    assert_eq!(scenario.document, json!({"rules": "chess", "id": "mine", "men": 16}));
}

#[test]
fn a_flaw_is_traced_to_its_file_and_line() {
    let scenario = load_files(MAIN, MEN).unwrap();
    for (path, cause, told) in [
        ("men[0].name", "too long", "men.yaml, line 3: men[0].name: too long"),
        ("men[0]", "unknown word `King`", "men.yaml, line 5: "),
        ("men[0]", "missing field `colour`", "men.yaml, line 3: "),
        ("id", "taken", "mine.yaml, line 2: "),
        (".", "missing field `board`", "mine.yaml: missing field `board`"),
    ] {
        let error = scenario.explain(&Flaw::at(path, cause)).to_string();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    for (main, men, told) in [
        (MAIN, "men: 1\nid: other\n", "men.yaml, line 2: `id` is also given in"),
        (MAIN, "men: 1.5\n", "men.yaml, line 1: numbers must be whole"),
        (MAIN, "include: [mine.yaml]\n", "men.yaml, line 1: an included file cannot"),
        (MAIN, "- pawn\n", "men.yaml: the file must be made of"),
        ("id: mine\n", MEN, "mine.yaml: a scenario must name its game"),
        ("rules: chess\ninclude: [../men.yaml]\n", MEN, "line 2: `include` must list"),
        ("rules: chess\ninclude:\n  - man.yaml\n", MEN, "line 3: `man.yaml` cannot be read"),
    ] {
        let error = load_files(main, men).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
}

#[test]
fn numbers_come_in_order_and_before_names() {
    let mut ids = ["b/campaign", "b/11", "b/4-teams", "b/2", "b/4", "a/raid"];
    ids.sort_by_key(|id| natural_order(id));
    assert_eq!(ids, ["a/raid", "b/2", "b/4", "b/4-teams", "b/11", "b/campaign"]);
}

#[test]
fn an_unknown_id_suggests_a_near_one() {
    for slip in ["trojan-war", "Trojan_war/1", "trojan/1"] {
        let error = load(slip).unwrap_err().to_string();
        assert!(error.contains("did you mean trojan-war/1?"), "{error}");
    }
    assert!(!load("chess").unwrap_err().to_string().contains("did you mean"));
}

#[test]
fn every_exported_scenario_loads_as_the_built_in_one() {
    let folder = TempDir::new().unwrap();
    export(None, folder.path()).unwrap();
    assert!(ids().contains(&"trojan-war/1") && !ids().contains(&"trojan-war/map"));
    for id in ids() {
        let exported = load(folder.path().join(format!("{id}.yaml")).to_str().unwrap()).unwrap();
        assert_eq!(exported.document, load(id).unwrap().document);
    }
}

#[test]
fn an_export_never_overwrites_an_edit() {
    let folder = TempDir::new().unwrap();
    let again = || export(Some("trojan-war/1"), folder.path());
    let files = again().unwrap();
    assert_eq!(again().unwrap(), files);

    fs::remove_file(&files[0]).unwrap();
    fs::write(&files[1], "edited").unwrap();
    assert!(matches!(again(), Err(ScenarioError::Occupied(path)) if path == files[1]));
    assert_eq!(fs::read_to_string(&files[1]).unwrap(), "edited");
    assert!(!files[0].exists());
}
