//! What people type, and what comes of it.

use super::setup;
use crate::engine::Seat;
use crate::engine::phrasebook::Phrasebook;
use crate::games::iliad::{Iliad, Player, Setup};
use crate::games::testing::opened;

fn named(names: [&str; 4]) -> Setup {
    let mut setup = setup("4");
    (0..).zip(names).for_each(|(seat, name)| setup.introduce(Player(seat), name));
    setup
}

fn with_phrasebook(test: impl Fn(Phrasebook<'_, Iliad>)) {
    let setup = named(["Argive player", "Spartan player", "Spartan king", "Pylos"]);
    test(Phrasebook(opened::<Iliad>(&setup).view(Seat(2))));
}

#[test]
fn typed_lines_mean_what_the_table_says() {
    let table = include_str!("../../../../tests/sentences/iliad.txt");
    with_phrasebook(|phrasebook| phrasebook.assert_table(table));
}

#[test]
fn the_grammar_keeps_its_laws() {
    with_phrasebook(|phrasebook| {
        phrasebook.assert_laws(&[
            ("seat", &["p1", "p2"]),
            ("name", &["Pylos"]),
            ("me", &["p3"]),
            ("value", &["1", "3", "4"]),
            ("values", &["4s"]),
            ("short", &["h2"]),
            ("phalanx", &["4", "4-3"]),
            ("multiple", &["x2"]),
        ])
    });
}

#[test]
fn no_name_changes_what_a_canonical_sentence_means() {
    let awkward = named(["p2", "The Leader", "Anyone", "I"]);
    Phrasebook(opened::<Iliad>(&awkward).view(Seat(0))).assert_table(
        "attack p2's archer with an archer\n\
         attack the leader with a chariot\n\
         stop if anyone has passed and I have a horse",
    );
    assert_eq!(awkward.name(Player(0)), "p1");
}

#[test]
fn namesakes_are_told_apart_by_seat() {
    let setup = named(["Argive", "Argive", " Cretan\nplayer ", "?"]);
    let names = Vec::from_iter(setup.players().map(|player| setup.name(player)));
    assert_eq!(names, ["Argive (p1)", "Argive (p2)", "Cretan player", "p4"]);
}
