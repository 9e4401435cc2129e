//! What people type, and the canonical sentence or the complaint that comes of it.

use proptest::prelude::*;

use super::setup;
use crate::engine::fuzz::sized;
use crate::games::trojan_war::orders::{read_order, read_standing, write_order, write_standing};
use crate::games::trojan_war::{Setup, Side};
use crate::orders::Problem;

type Reader = fn(&Setup, Side, &str) -> Result<String, Problem>;

const ORDER: Reader = |setup, side, text| Ok(write_order(setup, &read_order(setup, side, text)?));
const STANDING: Reader =
    |setup, side, text| Ok(write_standing(setup, &read_standing(setup, side, text)?));

/// Each row is a canonical sentence, then other ways to type it.
fn assert_understood(read: Reader, side: Side, rows: &[&[&str]]) {
    let setup = setup("campaign");
    for row in rows {
        for typed in *row {
            assert_eq!(read(&setup, side, typed).as_deref(), Ok(row[0]), "typed: {typed}");
            let shouted = format!("{}.", typed.to_uppercase());
            assert_eq!(read(&setup, side, &shouted).as_deref(), Ok(row[0]), "typed: {shouted}");
        }
    }
}

/// Each row is a Greek's sentence, then words of the cause and of the remedy.
fn assert_refused(read: Reader, rows: &[[&str; 3]]) {
    let setup = setup("1");
    for [typed, cause, remedy] in rows {
        let problem = read(&setup, Side::Greeks, typed).expect_err(typed);
        assert!(
            problem.cause.contains(cause) && problem.remedy.contains(remedy),
            "{typed}: {problem:?}"
        );
    }
}

#[test]
fn moves_can_be_typed_in_many_ways() {
    assert_understood(
        ORDER,
        Side::Greeks,
        &[
            &["move Ajax to K12", "Aias moves to k-12", "ajax to K12", "move Aïas to hex K12"],
            &["move Ajax the Lesser to K12", "move little ajax to K12", "move Ajax the L to K12"],
            &["move Diomedes to M14 by chariot", "move dioM by chariot to M14"],
            &["move Ajax to K12 via K11, L11", "move Ajax via K11 and L11 to K12"],
            &[
                "move Ajax, Teucer, Menelaus toward M14",
                "move Ajax, Teucer and Menelaus towards M14",
            ],
            &["move Ajax toward Hector", "move Ajax next to Hektor", "move Ajax to Hector"],
            &["move everyone forward 5", "everybody forward five rows", "move the rest forward 5"],
            &["move the wounded home", "move the wounded toward the ships"],
            &["move the unengaged toward the enemy", "the unengaged move toward the nearest enemy"],
            &["move Nestor back 2"],
            &["move Nestor toward row D on foot"],
            &["move Ajax home with Pirus", "move Ajax home carrying Pirus"],
            &[
                "move Ajax to K12 with Teucer, dropping him at J9",
                "move Ajax to K12 dropping Teucer at J9",
            ],
            &["move Ajax to K12, chariot on to G9"],
            &["move chariot from K12 to G9", "move the chariot at K12 to G9"],
            &["hold Nestor", "Nestor holds"],
            &["deploy Ajax at G8 with a chariot", "place Ajax in G8, by chariot"],
        ],
    );
}

#[test]
fn attacks_and_counters_can_be_typed_in_many_ways() {
    assert_understood(
        ORDER,
        Side::Greeks,
        &[
            &[
                "attack Pirus with Menelaus",
                "Menelaus attacks Pirus",
                "attack Pirus with Menelaos once",
            ],
            &[
                "attack Pirus with Menelaus until wounded, advance",
                "attack Pirus with Menelaus and advance until he is wounded",
            ],
            &["attack Hector with Ajax, Diomedes twice", "Ajax and Diomedes attack Hector 2 times"],
            &["attack anyone with everyone", "everyone attacks", "attack with all until killed"],
            &["attack Paris with Teucer", "shoot at Paris with Teukros", "Teucer shoots Paris"],
            &[
                "if Pirus is killed, attack Acamas with Menelaus",
                "if Pirus is dead then attack Acamas with Menelaus",
                "attack Acamas with Menelaus if Pirus is slain",
                "unless Pirus is still alive attack Acamas with Menelaus",
            ],
            &["if Hector is at K9 and Ajax is not stunned, stop"],
            &[
                "play Strength and Courage on Diomedes",
                "play strength & courage on Diomedes",
                "use strength on diom",
            ],
            &["play Rescue a Slain Hero on Ajax", "play rescue slain on Ajax"],
            &["play Heal on Ajax", "heal Ajax"],
            &["do not counterattack", "don’t counterattack"],
            &["send Odysseus for the Palladium", "send Ulysses to steal the Palladium"],
        ],
    );
}

#[test]
fn standing_orders_can_be_typed_in_many_ways() {
    assert_understood(
        STANDING,
        Side::Greeks,
        &[
            &["Ajax never retreats"],
            &["Ajax, Diomedes never retreat", "Ajax and Diomedes never retreats"],
            &["nobody retreats", "everyone never retreats"],
            &["Nestor retreats if stunned", "Nestor retreats when hurt"],
            &["everyone retreats toward G8"],
            &["deflect if Diomedes would be wounded", "deflect when Diomedes is wounded or worse"],
            &[
                "deflect if Ajax or Diomedes would be killed",
                "deflect if Ajax, Diomedes would be slain",
            ],
            &["ask me if Agamemnon would be killed"],
            &["ask me if anyone is attacked"],
            &[
                "play Heal on Ajax if wounded",
                "heal Ajax if Ajax is wounded",
                "heal Ajax when he is wounded",
            ],
            &["play Stop Weapon on anyone if threatened"],
            &["call up Automedon, Medon first"],
        ],
    );
    assert_understood(
        STANDING,
        Side::Trojans,
        &[
            &["invoke Zeus's Thunderbolt against 3 or more", "invoke Zeus’ thunder against three"],
            &["never invoke Zeus's Decree"],
        ],
    );
}

#[test]
fn the_sentence_says_which_eurypylus_is_meant() {
    let attack = "attack Eurypylus with Eurypylus";
    assert_understood(
        ORDER,
        Side::Greeks,
        &[&["attack Eurypylus of Mysia with Eurypylus of Thessaly", attack]],
    );
    assert_understood(
        ORDER,
        Side::Trojans,
        &[&["attack Eurypylus of Thessaly with Eurypylus of Mysia", attack]],
    );
}

#[test]
fn a_mistake_gets_its_cause_and_a_way_out() {
    assert_refused(
        ORDER,
        &[
            ["move Me to K12", "could be Menelaus, Meriones", "more of the name"],
            [
                "if Eurypylus is killed, stop",
                "Eurypylus of Thessaly or Eurypylus of Mysia",
                "more of the name",
            ],
            ["move Diomeds to K12", "No hero is called \"diomeds\"", "Diomedes"],
            ["move Ajax the Leser to K12", "ajax the leser", "Ajax the Lesser"],
            ["mvoe Ajax to K12", "not an order", "\"move\""],
            ["atack Hector with Ajax", "not an order", "\"attack\""],
            ["move Hector to K12", "fights for the Trojans", "move Ajax"],
            ["attack Ajax with Hector", "fights for the Greeks", "attack Pirus with Menelaus"],
            ["move Ajax to K99", "off the map", "A1 to Z15"],
            ["move Ajax to", "a hex", "move Ajax to K12"],
            ["move Ajax to K12 and attack Hector", "do not belong", "one order on each line"],
            ["attack Hector", "\"with\"", "attack Pirus with Menelaus"],
            ["attack Hector with Ajax 4 times", "one to three", "twice"],
            ["play Thunder on Ajax", "a god counter", "Deflect Weapon"],
            ["Ajax never retreats", "standing order", "standing:"],
            ["deflect if Ajax would be killed", "standing order", "standing:"],
            ["invoke Zeus", "your powers", "gives you none"],
        ],
    );
    assert_refused(
        STANDING,
        &[
            ["move Ajax to K12", "not a standing order", "orders:"],
            ["Ajax fights on", "never", "Ajax never retreats"],
            ["play Mist on Ajax if killed", "cannot help the dead", "Rescue a Slain Hero"],
            ["play Helpless on Hector if threatened", "end of your own combat phase", "orders:"],
        ],
    );
}

/// Words of both grammars, so that a random string of them gets deep into the parser.
const VOCABULARY: &str = "move attack with to toward via on foot by chariot from , and if unless \
                          is not at Ajax the Lesser Hector Teucer Penthesilea everyone anyone \
                          wounded killed normal K12 A1 Z15 row M forward back 3 until twice \
                          advance dropping him home play Mist heal never always retreats deflect \
                          would be ask me invoke Zeus";

#[test]
fn whatever_is_understood_reads_back_the_same() {
    let setup = setup("campaign");
    let word = prop::sample::select(VOCABULARY.split_whitespace().collect::<Vec<_>>());
    let opening = prop::sample::select(vec![
        "",
        "move Ajax",
        "move Ajax to K12",
        "attack Hector with",
        "Ajax",
        "if Ajax is",
    ]);
    let config = ProptestConfig {
        cases: sized(500, 4000),
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let words = prop::collection::vec(word, 0..5);
    proptest!(config, |(opening in opening, words in words, noise in "\\PC{0,12}")| {
        let typed = format!("{opening} {}", words.join(" "));
        assert_reads_back(&setup, &typed);
        assert_reads_back(&setup, &format!("{typed} {noise}"));
    });
}

fn assert_reads_back(setup: &Setup, typed: &str) {
    let side = Side::Greeks;
    if let Ok(order) = read_order(setup, side, typed) {
        assert_eq!(read_order(setup, side, &write_order(setup, &order)), Ok(order));
    }
    if let Ok(order) = read_standing(setup, side, typed) {
        assert_eq!(read_standing(setup, side, &write_standing(setup, &order)), Ok(order));
    }
}
