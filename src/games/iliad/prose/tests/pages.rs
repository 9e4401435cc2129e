//! The reference and the manual show only sentences that can be read.

use super::*;
use crate::engine::phrasebook::{read_order, read_standing};
use crate::games::iliad::prose::reference::{ORDERS, STANDING};
use crate::games::testing::{section, shown};

#[test]
fn every_order_shown_is_understood() {
    let setup = setup("4");
    for sentence in shown(ORDERS, section(MANUAL, "## Orders", "### Standing orders")) {
        let order = read_order::<Iliad>(&setup, Seat(0), sentence);
        assert!(order.is_ok(), "{sentence}: {order:?}");
    }
}

#[test]
fn every_standing_order_shown_is_understood() {
    let setup = setup("4");
    for sentence in shown(STANDING, section(MANUAL, "### Standing orders", "## A worked siege")) {
        let order = read_standing::<Iliad>(&setup, Seat(0), sentence);
        assert!(order.is_ok(), "{sentence}: {order:?}");
    }
}

#[test]
fn a_briefing_gives_its_own_scenarios_terms() {
    let briefing = |scenario| prose(Iliad::briefing(&named(scenario)).blocks);
    assert_mentions(&briefing("2"), &["15 points", "Two passes in a row"]);
    assert_mentions(&briefing("3"), &["12 points", "of Odysseus 3, Menelaus 2 and Patroclus 1"]);
    assert_mentions(&briefing("6"), &["ten cards", "Nestor 6", "Team A is Argos and p4"]);
}
