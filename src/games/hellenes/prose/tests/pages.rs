//! The reference and the manual show only sentences that can be read, and the position its facts.

use super::*;
use crate::engine::Adviser;
use crate::engine::phrasebook::{read_order, read_standing};
use crate::games::hellenes::prose::reference::{ORDERS, STANDING};
use crate::games::hellenes::tests::played;
use crate::games::hellenes::{Deed, Side};
use crate::games::testing::{assert_mentions, prose, section, shown};

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/hellenes.md"));

#[test]
fn every_order_shown_is_understood() {
    let setup = setup("415");
    for sentence in shown(ORDERS, section(MANUAL, "## Orders", "### Standing orders")) {
        let order = read_order::<Hellenes>(&setup, Seat(0), sentence);
        assert!(order.is_ok(), "{sentence}: {order:?}");
    }
}

#[test]
fn every_standing_order_shown_is_understood() {
    let setup = setup("415");
    for sentence in shown(STANDING, section(MANUAL, "### Standing orders", "## Reading a report")) {
        let order = read_standing::<Hellenes>(&setup, Seat(0), sentence);
        assert!(order.is_ok(), "{sentence}: {order:?}");
    }
}

#[test]
fn a_briefing_gives_its_own_scenarios_terms() {
    let briefing = |scenario| Hellenes::briefing(&setup(scenario)).blocks;
    assert_tells(briefing("431"), &["431 to the end of 422", "an adaptation"]);
    assert_tells(briefing("sicily"), &["costs Athens 10 prestige or Sparta 5", "Corcyra"]);
    assert!(!text(briefing("413")).contains("Nicias"));
}

/// 14.2.2: Megara pays 2, an offer costs 2, and two dice are less than 10 in 30 throws of 36.
#[test]
fn a_side_is_told_when_it_may_offer_peace_and_what_to_write() {
    let setup = setup("431");
    let told = |position: &str, side: Side| {
        let (game, _) = played(&setup, position);
        let scene = scene(&game, Some(side.seat()));
        prose(Hellenes::position(&scene)) + &Hellenes::matters(game.view(side.seat())).join(" ")
    };
    let ahead = "prestige: athens 10\nathens holds: Megara";
    let facts = ["lead by 12", "83.3%", "Athens wins a major victory", "\"offer peace at 12\""];
    assert_mentions(&told(ahead, Side::Athens), &facts);
    let faction = "prestige: sparta 5\nin play: Peace Faction Ascendant";
    assert_mentions(&told(faction, Side::Sparta), &["costs 1", "8.3%", "would be a draw"]);
    for position in [ahead, "prestige: sparta 9", "prestige: sparta 15"] {
        let told = told(position, Side::Sparta);
        assert!(
            told.contains("\"offer peace at 10\"") && !told.contains("and may offer peace"),
            "{told}"
        );
    }
    assert!(!told("year: 422\nprestige: athens 12", Side::Athens).contains("offer peace"));
}

#[test]
fn the_position_says_where_prestige_came_from_and_what_is_due() {
    let setup = setup("413");
    let mut game = opened::<Hellenes>(&setup);
    let (position, thebes) = (&mut game.table.public, setup.decelea);
    position.prestige = -6;
    position[thebes].holder = Some(Side::Athens);
    position.annals.sparta.credit(Deed::Pillage(thebes), 7);
    position.annals.sparta.credit(Deed::PersianGold, -1);
    position.annals.sparta.count_fire(3, 16);
    let facts = [
        "Sparta leads by 6",
        "Sparta wins a minor victory",
        "pillage 0 7",
        "prices paid 0 -1",
        "Thebes 4, halved",
        "Sparta 3 (average 2.7)",
    ];
    assert_tells(Hellenes::position(&scene(&game, None)), &facts);
}
