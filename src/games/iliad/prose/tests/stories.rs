//! What the story, the position and the reader's own section say.

use super::*;
use crate::games::testing::section;

const THANATOS: Option<Oracle> = Some(Oracle::Thanatos(2));

#[test]
fn a_phalanx_is_told_once_and_counted_as_the_rulebook_counts_it() {
    let setup = named("2");
    let sketch = TestTable::new(&setup, None, &["4 3 2 1 harrow", "harrow"])
        .play(&["play 4; play 3; play 2; play 1", "pass until the siege ends"]);
    assert_eq!(sketch.story().matches("phalanx").count(), 1, "{}", sketch.story());
    assert_eq!(sketch.story().matches("Sparta").count(), 1, "{}", sketch.story());
    assert_mentions(&sketch.story(), &["4-3-2-1 phalanx", "strength 40"]);
    assert_mentions(&prose(Iliad::position(&sketch.scene(None))), &["(4+3+2+1) x 4 = 40"]);
    assert_eq!(Iliad::headline(&sketch.scene(None)), "Argos leads, 40 to 0");
    assert_mentions(&sketch.secrets(0), &["queue had run out", "1 card: a harrow"]);
}

#[test]
fn riders_count_double_until_they_fall() {
    let setup = named("2");
    let sketch = TestTable::new(&setup, None, &["elephant 4 archer 1", "ballista harrow 1 1"])
        .play(&[
            "play elephant; play 4 on an elephant; play archer on an elephant",
            "play ballista; play harrow",
        ]);
    assert_mentions(&prose(Iliad::position(&sketch.scene(None))), &["(4+1) x 2 = 10"]);
    let sketch = sketch.play(&["stop", "attack Argos with a ballista"]);
    assert_mentions(&sketch.story(), &["Argos's elephant", "hoplite 4 and an archer", "(10 to 5)"]);
    let table = prose(Iliad::position(&sketch.scene(None)));
    assert_mentions(&table, &["fallen hoplite 4, in no phalanx"]);
    let pictures = Iliad::pictures(&sketch.scene(None));
    assert!(pictures.iter().any(|picture| picture.diagram.contains("[fallen hoplite 4]")));
}

#[test]
fn only_its_owner_learns_what_a_horse_hides() {
    let setup = named("4-teams");
    let sketch = TestTable::new(&setup, THANATOS, &["horse 4 3 harrow", "1", "1", "1"]).play(&[
        "play horse; play 4 in a horse; play 3 in a horse",
        "pass",
        "pass",
        "pass",
    ]);
    assert_mentions(&sketch.story(), &["two cards into a horse"]);
    assert_mentions(&sketch.secrets(0), &["hides hoplite 4 and hoplite 3", "worth 14"]);
    let partners = sketch.story() + &prose(Iliad::position(&sketch.scene(Some(2))));
    assert!(!(partners + &sketch.secrets(2)).contains("hoplite 4"));
    assert_mentions(
        &sketch.play(&["pass"]).story(),
        &["hoplite 4 and hoplite 3", "(4+3) x 2 = 14"],
    );
}

#[test]
fn a_tie_says_how_it_was_broken() {
    let setup = named("3");
    let sketch = TestTable::new(&setup, THANATOS, &["1 1", "1", "1"]).play(&[
        "play 1; pass",
        "pass",
        "pass",
    ]);
    assert_mentions(&sketch.story(), &["The tie at 2 goes to Pylos", "Thanatos comes for Argos"]);
}

#[test]
fn the_gorgon_has_one_winner() {
    let setup = named("3");
    let sketch = TestTable::new(&setup, Some(Oracle::Gorgon), &["4", "2", "1"])
        .play(&["play 4", "play 2", "pass"]);
    assert_mentions(&sketch.story(), &["Argos, who wins under the Gorgon with 4"]);
    assert_eq!(Iliad::headline(&sketch.scene(None)), "Argos wins siege 1");
}

#[test]
fn the_manuals_worked_siege_plays_as_printed() {
    let siege = section(MANUAL, "## A worked siege", "## Asking");
    let queue = |block: &str| {
        block.lines().filter_map(|line| line.strip_prefix("  - ")).collect::<Vec<_>>().join(";")
    };
    let queues: Vec<String> = siege.split("```").skip(1).step_by(2).map(queue).collect();
    let setup = named("3");
    let sketch = TestTable::new(&setup, THANATOS, &["4 3 2 2 1", "elephant 4 chariot 1", "1"])
        .play(&[&queues[0], &queues[1], &queues[2]]);
    assert_mentions(&sketch.story(), &["Odysseus", "4-3-2 phalanx", "(27 to 14)"]);
    assert_mentions(&sketch.secrets(0), &["stopped at \"stop if I am attacked\""]);

    let sketch = sketch.play(&[&queues[3]]);
    assert_mentions(
        &sketch.story(),
        &["Argos carries the day with 28", "Sparta (10) and Pylos (3)"],
    );
    assert_mentions(&sketch.story(), &["Argos 6, Sparta 0, Pylos -2"]);
    let score = prose(Iliad::position(&sketch.scene(None)));
    assert_mentions(&score, &["city 3, Agamemnon 1, Athena 2", "Thanatos -2"]);
}
