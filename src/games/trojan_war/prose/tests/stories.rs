use super::{TestTable, assert_mentions, text};
use crate::engine::Narrator;
use crate::games::trojan_war::position::{Ending, RuleState, Triumph};
use crate::games::trojan_war::{Event, God, Side, State, TrojanWar};
use crate::page::Block;

fn story(sketch: &TestTable) -> String {
    text(&TrojanWar::story(&sketch.scene()))
}

#[test]
fn the_rulebooks_duel_is_one_passage_with_every_roll() {
    let mut sketch = TestTable::new("1", "Menelaus K5, Pirus L5");
    sketch.play(&["attack Pirus with Menelaus twice"], &["Pirus never retreats"], &[3, 2, 4]);
    let blocks = TrojanWar::story(&sketch.scene());
    let Some(Block::Passage { workings, .. }) = blocks.last() else { panic!("{blocks:?}") };
    assert_eq!(
        workings[..],
        [
            "Menelaus 6 against Pirus 4: column +2, roll 3: stunned",
            "In reply, Pirus 5 against Menelaus 7: column -2, roll 2: miss",
            "Menelaus 6 against Pirus 3 (4, stunned -1): column +3, roll 4: wounded",
            "Wounding Pirus: 2½ points to the Greeks",
        ]
    );
    assert_eq!(TrojanWar::headline(&sketch.scene()), "Menelaus wounds Pirus");
    assert_mentions(
        &story(&sketch),
        &["Game-turn 2: the Greek turn", "Aggressiveness: 4 points to the Trojans"],
    );
}

#[test]
fn every_modifier_is_shown() {
    let mut sketch = TestTable::new("7", "Menelaus W5, Pirus X5");
    sketch.position.special.fill(RuleState::InForce(0));
    (sketch.piece("Menelaus").strength, sketch.piece("Menelaus").god_fights) = (true, true);
    sketch.piece("Pirus").state = State::Wounded;
    sketch.play(&["attack Pirus with Menelaus", "stop"], &[], &[1]);
    let expected = "Menelaus 7 (6, Strength and Courage +1) against Pirus 5 (4, halved by a \
        wound, wall +3): column +2, roll 1 (A God Fights +2, morale -1) counts as 2: chariot hit \
        (no chariot)";
    assert_mentions(&story(&sketch), &[expected]);
}

#[test]
fn a_deflected_blow_is_told_as_rolled_and_as_suffered() {
    let mut sketch = TestTable::new("1", "Menelaus K5, Pirus L5");
    sketch.deal(Side::Trojans, God::Deflect);
    sketch.play(&["attack Pirus with Menelaus"], &["deflect if Pirus would be killed"], &[6, 1]);
    assert_mentions(
        &story(&sketch),
        &["would have killed him", "only wounded", "roll 6: killed, deflected to wounded"],
    );
}

#[test]
fn a_turn_can_stop_in_the_middle_of_a_blow() {
    let mut sketch = TestTable::new("1", "Menelaus K5, Pirus L5");
    sketch.deal(Side::Trojans, God::Mist);
    sketch.play(&["attack Pirus with Menelaus"], &["ask me if Pirus would be wounded"], &[5]);
    assert_mentions(&story(&sketch), &["wait for Pirus's answer", "roll 5: wounded"]);
    // The task is public, so it offers a deflection to whoever holds any counter at all.
    let task = TrojanWar::task(&sketch.setup, &sketch.position, Side::Trojans.seat());
    assert_mentions(
        &task,
        &["Pirus", "about to leave wounded", "\"deflect\"", "\"counterattack\"", "\"retreat\""],
    );
    assert!(!task.contains("stand"), "a wound forces a retreat: {task}");
}

#[test]
fn a_woman_is_she() {
    let mut sketch = TestTable::new("5", "Menelaus K5, Penthesilea L5");
    sketch.piece("Penthesilea").state = State::Wounded;
    sketch.piece("Menelaus").god_fights = true;
    sketch.play(&["attack Penthesilea with Menelaus"], &[], &[6]);
    let story = story(&sketch);
    let words: Vec<&str> = story.split(|letter: char| !letter.is_alphabetic()).collect();
    assert!(words.contains(&"her") && !words.contains(&"him"), "{story}");
}

#[test]
fn routine_moves_are_folded_and_notable_ones_told() {
    let mut sketch = TestTable::new(
        "1",
        "Ajax G1, Thoas G3, Meges G5, Nireus G7, Menelaus K9, Nestor G12, Teucer H12, Odysseus \
         V8, Pirus O9",
    );
    sketch.piece("Teucer").state = State::Wounded;
    let orders = [
        "move Ajax, Thoas, Meges, Nireus forward 2",
        "move Menelaus to N9",
        "move Nestor to F12 with Teucer",
        "move Odysseus to X8",
    ];
    sketch.play(&orders, &[], &[]);
    let story = story(&sketch);
    assert_mentions(
        &story,
        &[
            "Five Greeks",
            "face to face with Pirus",
            "Nestor leads the wounded Teucer from H12 to F12",
            "Odysseus (X8) climbs the wall of Troy",
        ],
    );
    assert!(!story.contains("Thoas"), "{story}");
}

#[test]
fn a_rally_shows_its_helper() {
    let mut sketch = TestTable::new("1", "Menelaus G5, Pirus T5, Hector T6");
    sketch.piece("Pirus").state = State::Panicked;
    sketch.play(&["pass"], &[], &[3]);
    assert_mentions(&story(&sketch), &["Pirus, panicked, needs 5: roll 3 + 2 for Hector: rallies"]);
}

#[test]
fn the_rarer_events_are_told() {
    let name = String::from;
    let at = "A5".parse().unwrap();
    let marginal = Ending::Won { side: Side::Trojans, by: Triumph::Marginal };
    let cases: [(Event, &[&str]); 14] = [
        (Event::ShipBurnt { hero: name("Hector"), at }, &["Hector", "ship at A5"]),
        (Event::SeaWallFell, &["sea wall"]),
        (Event::Captured { hero: name("Patroclus") }, &["body of Patroclus", "Troy"]),
        (Event::Relieved { hero: name("Medon"), by: name("Ajax") }, &["Medon", "Ajax is back"]),
        (Event::ChariotCaptured { hero: name("Ajax"), at }, &["Ajax", "chariot at A5"]),
        (Event::Dropped { hero: name("Ajax"), body: name("Pirus"), at }, &["body of Pirus at A5"]),
        (Event::RuleBegan { rule: name("Zeus's Thunderbolt") }, &["Greeks cannot rally"]),
        (
            Event::RuleEnded { rule: name("Lateness of Ajax and Achilles") },
            &["Ajax and Achilles may take the field"],
        ),
        (
            Event::RuleRoll { rule: name("Zeus's Decree"), roll: 4, needs: 5 },
            &["5 or more: roll 4"],
        ),
        (
            Event::Quarrel { roll: 4, dead: vec![name("Ajax"), name("Odysseus")] },
            &["arms of Achilles", "Ajax and Odysseus die"],
        ),
        (
            Event::Palladium {
                hero: name("Odysseus"),
                roll: 1,
                needs: 5,
                stolen: false,
                killed: true,
            },
            &["Odysseus", "killed", "roll 1"],
        ),
        (Event::Horse { roll: 4, inside: false }, &["not deceived", "roll 4"]),
        (Event::SailedHome { by_choice: true }, &["for home"]),
        (Event::Ended { ending: marginal }, &["Trojans win a marginal victory"]),
    ];
    let mut sketch = TestTable::new("campaign", "");
    for (event, facts) in cases {
        sketch.events = vec![event];
        assert_mentions(&story(&sketch), facts);
    }
}

#[test]
fn a_turn_can_begin_in_the_middle_of_a_blow() {
    let mut sketch = TestTable::new("1", "Menelaus K5, Pirus L5");
    sketch.play(&["attack Pirus with Menelaus"], &[], &[5, 6]);
    let blow = sketch.events.iter().position(|event| matches!(event, Event::Suffered { .. }));
    sketch.events.drain(..blow.unwrap());
    assert_mentions(
        &story(&sketch),
        &[
            "Pirus is wounded by Menelaus's blow",
            "In reply, Pirus 5 against Menelaus 7: column -2, roll 6: panicked",
        ],
    );
}
