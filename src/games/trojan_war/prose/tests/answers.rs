use serde_json::json;

use super::{TestTable, assert_mentions, text};
use crate::engine::Narrator;
use crate::games::trojan_war::{Side, State, TrojanWar};

/// On +2 the die gives miss, chariot, stun, panic, wound, kill; Pirus's reply on -2 panics on a 6.
/// A second attack follows 5 times in 6 unless Pirus is dead, and kills him on one face if he is
/// Normal (two ways) or stunned, on two if he is panicked, and on three if he is wounded.
#[test]
fn odds_match_the_table_worked_by_hand() {
    let answer =
        TrojanWar::odds(&TestTable::new("1", "").scene(), "Menelaus attacks Pirus").unwrap();
    let [one, two] = &answer.data["runs"].as_array().unwrap()[..] else {
        panic!("class II has two runs")
    };
    assert_eq!(
        one["defender_ends"],
        json!({"normal": 12, "stunned": 6, "panicked": 6, "wounded": 6, "killed": 6})
    );
    assert_eq!(
        one["attacker_ends"],
        json!({"normal": 30, "stunned": 0, "panicked": 6, "wounded": 0, "killed": 0})
    );
    // Killed: 1/6 + 5/6 * (2*1 + 1 + 2 + 3)/36 = 19/54.
    // Menelaus panics: 1/6 + 5/6 * 2/6 * 1/6 = 23/108.
    assert_eq!((&two["out_of"], &two["defender_ends"]["killed"]), (&json!(1296), &json!(456)));
    assert_mentions(
        &text(&answer.page.blocks),
        &["Killed | 16.7% (1/6) | 35.2% (19/54)", "Panicked | 16.7% (1/6) | 21.3% (23/108)"],
    );
}

/// With no advance a hurt Pirus retreats out of reach, so a second attack follows only a miss (two
/// faces) and a harmless reply: 1/6 + 2/6 * 5/6 * 1/6 = 23/108 for each of the four results.
#[test]
fn a_run_without_an_advance_ends_when_the_defender_retreats() {
    let answer = TrojanWar::odds(&TestTable::new("1", "").scene(), "Menelaus Pirus").unwrap();
    assert_eq!(
        answer.data["runs_without_advance"][1]["defender_ends"],
        json!({"normal": 192, "stunned": 276, "panicked": 276, "wounded": 276, "killed": 276})
    );
    assert_mentions(
        &text(&answer.page.blocks),
        &["If Menelaus does not advance", "Killed | 16.7% (1/6) | 21.3% (23/108)"],
    );
}

#[test]
fn odds_say_what_they_suppose() {
    let mut sketch = TestTable::new("1", "Menelaus K1, Pirus K6, Hector K6, Ajax M5, Coon M6");
    (sketch.piece("Pirus").state, sketch.piece("Ajax").state) = (State::Wounded, State::Stunned);
    let premise = |question| TrojanWar::odds(&sketch.scene(), question).unwrap().page.subtitle;
    assert_mentions(&premise("Menelaus Pirus"), &["Hector were not there", "Menelaus came to K5"]);
    assert_eq!(premise("Ajax Coon"), "As they stand at M5 and M6, as if Ajax were Normal");
}

#[test]
fn odds_use_the_position_when_both_are_on_the_map() {
    let mut sketch = TestTable::new("1", "Menelaus W5, Pirus X5, Paris X7");
    sketch.piece("Pirus").state = State::Stunned;
    let run = |question| TrojanWar::odds(&sketch.scene(), question).unwrap().data;
    let against_the_wall = &run("Menelaus Pirus")["runs"][0];
    assert_eq!(
        (&against_the_wall["column"], &against_the_wall["counterattack_column"]),
        (&json!(0), &json!(null))
    );
    assert_eq!(run("Paris Menelaus")["weapon"], "bow");
    assert_eq!(run("Paris Ajax")["weapon"], "spear");
    assert_eq!(run("Paris Ajax with his bow")["weapon"], "bow");
}

#[test]
fn a_question_that_has_no_answer_says_why() {
    let sketch = TestTable::new("1", "Menelaus K5");
    let odds = |question| TrojanWar::odds(&sketch.scene(), question).err().unwrap().cause;
    assert_mentions(&odds("Menelaus"), &["two heroes"]);
    assert_mentions(&odds(""), &["two heroes"]);
    assert_mentions(&odds("Menelaus Odysseus"), &["both fight for the Greeks"]);
    assert_mentions(&odds("Menelaus shoots Pirus"), &["no bow"]);
    let piece = |name| TrojanWar::piece(&sketch.scene(), name).err().unwrap().cause;
    assert_mentions(&piece("Achilles"), &["not in this battle"]);
    assert_mentions(&piece("Menelaus Pirus"), &["just one hero"]);
}

#[test]
fn reach_on_the_open_plain_is_a_hexagon() {
    let mut sketch = TestTable::new("1", "Nestor M8");
    sketch.chariot(Side::Greeks, "M8");
    let answer = TrojanWar::piece(&sketch.scene(), "Nestor").unwrap();
    let radius =
        usize::from(sketch.setup.roster[sketch.setup.roster.called("Nestor").unwrap()].movement);
    assert_eq!(answer.data["on_foot"].as_array().unwrap().len(), 3 * radius * (radius + 1));
    assert_mentions(&text(&answer.page.blocks), &["By chariot: "]);
}

#[test]
fn a_hero_who_waits_is_shown_as_if_it_were_his_turn() {
    let mut sketch = TestTable::new("1", "Menelaus K5, Pirus L5");
    (sketch.piece("Pirus").moved, sketch.piece("Pirus").attacks) = (true, 1);
    let data = TrojanWar::piece(&sketch.scene(), "Pirus").unwrap().data;
    assert_eq!(data["to_move"], false);
    assert_eq!(
        data["attacks"],
        json!([{"target": "Menelaus", "at": "K5", "weapon": "spear", "column": -2, "from": ["L5"]}])
    );
    // Each step around Menelaus costs 3, so he gets two hexes round either way.
    assert_eq!(data["attacks_after_moving"][0]["from"], json!(["J5", "K4", "K6", "L4"]));
}
