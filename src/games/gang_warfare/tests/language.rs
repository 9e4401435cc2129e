//! What people type, and what comes of it.

use super::setup;
use crate::engine::phrasebook::Phrasebook;
use crate::engine::{Seat, Sentences, restore};
use crate::games::gang_warfare::GangWarfare;
use crate::games::testing::opened;

fn with_phrasebook(test: impl Fn(Phrasebook<'_, GangWarfare>)) {
    let setup = setup("raid");
    test(Phrasebook(opened::<GangWarfare>(&setup).view(Seat(0))));
}

#[test]
fn typed_lines_mean_what_the_table_says() {
    let table = include_str!("../../../../tests/sentences/gang-warfare.txt");
    with_phrasebook(|phrasebook| phrasebook.assert_table(table));
}

#[test]
fn the_grammar_keeps_its_laws() {
    with_phrasebook(|phrasebook| {
        phrasebook.assert_laws(&[
            ("man", &["Hector", "Hector", "Paris", "Ajax"]),
            ("clan", &["Trojan", "Trojan", "Argive"]),
            ("clan-name", &["Trojans"]),
            ("namesake", &["Trojan"]),
            ("distinct", &["Argive"]),
            ("side", &["Greek"]),
            ("side-clan", &["Trojan"]),
            ("own-clan", &[""]),
            ("own-clans", &[""]),
            ("round", &["R2"]),
        ])
    });
}

#[test]
fn a_word_for_both_a_clan_and_a_side_shows_both_meanings() {
    let setup = setup("raid");
    Phrasebook(opened::<GangWarfare>(&setup).view(Seat(1))).assert_table(
        "Ajax charges the nearest Trojan hero => ! \"Ajax charges the nearest hero\" ... the nearest hero of the Trojan clan\n\
         Ajax charges the nearest hero of the Trojan clan\n\
         Ajax charges the Trojan hero",
    );
}

#[test]
fn such_a_word_in_a_stored_plan_is_the_clan() {
    let (setup, orders) = (setup("raid"), vec!["Ajax charges the nearest Trojan hero".to_owned()]);
    let stored = Sentences { orders, standing: Vec::new() };
    let plan = restore::<GangWarfare>(&setup, Seat(1), &stored).unwrap();
    assert_eq!(Sentences::write::<GangWarfare>(&setup, &plan.orders, []), stored);
}
