//! How sentences are read, and what they are called afterwards.

use proptest::prelude::*;

use super::setup;
use crate::games::iliad::orders::{read_order, read_standing, write_order, write_standing};
use crate::games::iliad::{Player, Setup};

fn named(names: [&str; 4]) -> Setup {
    let mut setup = setup("4");
    (0..).zip(names).for_each(|(seat, name)| setup.introduce(Player(seat), name));
    setup
}

fn table() -> Setup {
    named(["Argive player", "Spartan player", "Spartan king", "Pylos"])
}

#[test]
fn orders_come_to_one_wording() {
    let setup = table();
    for (typed, canonical) in [
        ("Play a 4.", "play hoplite 4"),
        ("put H3 behind the 4", "play hoplite 3 behind 4"),
        ("play 2 hoplite in phalanx 4-3", "play hoplite 2 behind 4-3"),
        (
            "play archer on my elephant or play archer",
            "play an archer on an elephant, or else play an archer",
        ),
        ("hide hoplite 1 in the Trojan horse 2", "play hoplite 1 in horse 2"),
        ("play wall unless I have a wall", "unless I have a harrow, play a harrow"),
        ("play best until I'm ahead by at least 8", "play my best card until I lead by 8"),
        ("attack best phalanx with archer", "attack anyone's best phalanx with an archer"),
        (
            "attack the leader with a chariot for 6 or more",
            "attack the leader with a chariot for at least 6",
        ),
        (
            "attack Argive player's 4-3 with my mounted archer",
            "attack p1's phalanx 4-3 with a mounted archer",
        ),
        (
            "attack Argive’s lone hoplite 3 with archer on foot",
            "attack p1's hoplite 3 with an archer from the table",
        ),
        ("attack Pylos' elephant 2 with ball", "attack p4's elephant 2 with a ballista"),
        ("attack the harrow of Spartan k with catapult", "attack p3's harrow with a catapult"),
        ("if I am attacked, stop", "stop if I am attacked"),
        ("ask me when Pylos has passed and I trail", "stop if p4 has passed and I trail"),
        ("pass if i lead by eight", "pass once I lead by 8"),
        ("discard wall and 1", "discard harrow, hoplite 1"),
        ("take helen", "take Helen"),
    ] {
        let order = read_order(&setup, typed).unwrap_or_else(|it| panic!("{typed}: {it:?}"));
        assert_eq!(write_order(&order), canonical);
        assert_eq!(read_order(&setup, canonical), Ok(order));
    }
}

#[test]
fn standing_orders_come_to_one_wording() {
    for (typed, canonical) in [
        ("prefer helen then city 3, then ships", "prefer Helen, city 3, triremes"),
        ("ask me which card to take", "ask me which victory card"),
        ("discard harrows and catapults", "discard harrow, catapult first"),
        ("never discard hoplite 4", "keep hoplite 4"),
        ("unload my horses alone", "unload singly"),
        ("stop if I am attacked", "always stop if I am attacked"),
    ] {
        assert_eq!(write_standing(&read_standing(&table(), typed).unwrap()), canonical);
    }
}

#[test]
fn a_mistake_gets_its_cause_and_a_way_out() {
    for (typed, cause, remedy) in [
        ("paly archer", "Expected an order", "Did you mean play?"),
        ("play hoplite", "the hoplite's value", "play hoplite 3"),
        ("play hoplite 5", "no hoplite 5", "1 to 4"),
        ("play 2 archers", "no number before archer", "Write it like this"),
        ("play catapolt", "Expected a card", "Did you mean catapult?"),
        ("attack p5 with archer", "called \"p5\"", "p4 (Pylos)"),
        ("attack Spartan with archer", "more than one player", "p2 or p3"),
        ("attack p2's archer", "\"with\" and the attacking card", "with an archer"),
        ("attack phalanx 2-3 with archer", "falling order", "4-3-2"),
        ("stop if it rains", "Expected a condition", "I lead by 8"),
        ("play archer if I lead, or else pass", "governs its whole line", "before or after"),
        ("if I lead, pass, otherwise play archer", "if the condition fails", "two lines"),
        (&["pass"; 13].join(" or "), "at most 12 choices", "several lines"),
        ("prefer cities", "Expected an order", "under standing:"),
    ] {
        let problem = read_order(&table(), typed).unwrap_err();
        let fits = problem.cause.contains(cause) && problem.remedy.contains(remedy);
        assert!(fits, "{typed}: {problem:?}");
    }
}

#[test]
fn a_standing_order_never_drops_a_condition() {
    let orders = [
        "prefer Helen",
        "ask me which victory card",
        "discard harrow first",
        "keep hoplite 4",
        "unload singly",
        "always stop if I am attacked",
    ];
    for order in orders {
        assert!(read_standing(&table(), order).is_ok(), "{order}");
        for exception in ["if I lead", "unless I lead", ", unless I lead"] {
            for sentence in [format!("{order} {exception}"), format!("{exception} {order}")] {
                assert!(read_standing(&table(), &sentence).is_err(), "{sentence}");
            }
        }
    }
}

#[test]
fn no_name_changes_what_a_canonical_sentence_means() {
    let awkward = named(["p2", "The Leader", "Anyone", "I"]);
    for sentence in [
        "attack p2's archer with an archer",
        "attack the leader with a chariot",
        "stop if anyone has passed and I have a horse",
    ] {
        assert_eq!(write_order(&read_order(&awkward, sentence).unwrap()), sentence);
    }
    assert_eq!(awkward.name(Player(0)), "p1");
}

#[test]
fn namesakes_are_told_apart_by_seat() {
    let setup = named(["Argive", "Argive", " Cretan\nplayer ", "?"]);
    let names = Vec::from_iter(setup.players().map(|player| setup.name(player)));
    assert_eq!(names, ["Argive (p1)", "Argive (p2)", "Cretan player", "p4"]);
}

proptest! {
    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        sentence in "(play|attack|stop|pass|if|discard) ((p2s|the|leader|Pylos|s|hoplite|archer|\
                     horse|elephant|0|1|4|999|with|on|in|behind|or|pass|stop|if|until|I lead|by|\
                     has|for|,|and|best) ){0,7}"
    ) {
        static SETUP: std::sync::LazyLock<Setup> = std::sync::LazyLock::new(table);
        if let Ok(order) = read_order(&SETUP, &sentence) {
            prop_assert_eq!(read_order(&SETUP, &write_order(&order)), Ok(order));
        }
    }
}
