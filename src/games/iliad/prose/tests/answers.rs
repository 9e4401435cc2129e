//! Questions about a player or a card.

use serde_json::json;

use super::*;

#[test]
fn a_chance_counts_the_cards_that_the_reader_cannot_see() {
    let setup = named("2");
    let sketch = TestTable::new(&setup, None, &["chariot chariot 1", "1 2"]);
    let assert_chance = |reader, question, expected: f64| {
        let data = Iliad::odds(&sketch.scene(reader), question).unwrap().data;
        let chance = data["chances"][0]["chance"].as_f64().unwrap();
        assert!((chance - expected).abs() < 1e-12, "{question}: {chance}");
    };
    // Two cards from 75, of which 7 are chariots; or from 72, of which 5 are.
    assert_chance(None, "Sparta chariot", 1.0 - (68.0 * 67.0) / (75.0 * 74.0));
    assert_chance(Some(0), "p2 has a chariot", 1.0 - (67.0 * 66.0) / (72.0 * 71.0));
    assert_chance(None, "spa hoplite", 1.0 - (39.0 * 38.0) / (75.0 * 74.0));
    assert_chance(None, "Sparta hoplite 4", 1.0 - (69.0 * 68.0) / (75.0 * 74.0));
    assert_chance(Some(0), "Argos chariot", 1.0);
    assert_chance(Some(0), "Argos archer", 0.0);
}

#[test]
fn a_question_about_nothing_known_gets_a_way_out() {
    let setup = named("2");
    let sketch = TestTable::new(&setup, None, &[]);
    let remedy = |question| Iliad::odds(&sketch.scene(None), question).err().unwrap().remedy;
    assert_mentions(&remedy("Sparta charoit"), &["Did you mean chariot?"]);
    assert_mentions(&remedy("p5"), &["p2 chariot"]);
    assert_mentions(&remedy(""), &["Argos (p1) or Sparta (p2)", "harrow"]);
    assert_mentions(
        &Iliad::piece(&sketch.scene(None), "ar").err().unwrap().cause,
        &["archer", "Argos"],
    );
}

#[test]
fn a_piece_lists_the_attacks_that_its_reader_knows_of() {
    let setup = named("2");
    let sketch = TestTable::new(&setup, None, &["4 3 harrow 1", "archer 1 chariot 2"])
        .play(&["play 4; play 3", "play archer; play 1"]);
    let ask =
        |sketch: &TestTable, reader, name| Iliad::piece(&sketch.scene(reader), name).unwrap().data;
    let blow = |weapon| {
        json!({
            "player": "p2", "weapon": weapon, "victim": "p1", "card": "hoplite 3", "loss": 10,
        })
    };
    assert_eq!(ask(&sketch, None, "Argos")["threats"], json!([blow("archer")]));
    assert_eq!(ask(&sketch, None, "Argos")["attacks"], json!([]));
    assert_eq!(ask(&sketch, Some(0), "chariot")["attacks"], json!([]));
    assert_eq!(ask(&sketch, Some(1), "chariot")["attacks"], json!([blow("chariot")]));
    assert_eq!(ask(&sketch.play(&["play harrow"]), Some(1), "chariot")["attacks"], json!([]));
}
