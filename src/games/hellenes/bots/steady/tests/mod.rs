//! What the steady bot orders in positions that have one good answer.

mod balance;

use super::GENERAL;
use crate::engine::Lists;
use crate::engine::review;
use crate::games::hellenes::orders::write_order;
use crate::games::hellenes::tests::cases::Trial;
use crate::games::hellenes::tests::setup;
use crate::games::hellenes::{Side, Standing};
use crate::orders::Line;

/// Sets up a position in the notation of the rule cases, and gives the side's orders, which
/// `check` must accept.
fn orders(scenario: &str, side: Side, position: &[&str]) -> String {
    orders_under(&GENERAL, scenario, side, position)
}

fn orders_under(standing: &[Standing], scenario: &str, side: Side, position: &[&str]) -> String {
    let setup = setup(scenario);
    let mut trial = Trial::new(&setup);
    for line in position {
        let (key, text) = line.split_once(": ").unwrap();
        trial.enter(key, text).unwrap();
    }
    let view = trial.game.view(side.seat());
    let proposal = super::suggest(view.into(), standing);
    let orders: Vec<String> = proposal.orders.iter().map(|it| write_order(&setup, it)).collect();
    let plan = &trial.game.plans[side.seat().0];
    let faults =
        review(view, plan, Lists::typed(&Line::numbered(orders.clone()), None)).verdict.faults;
    assert!(faults.is_empty(), "{faults:?}");
    orders.join("\n")
}

#[track_caller]
fn assert_orders(scenario: &str, side: Side, position: &[&str], wanted: &str) {
    let orders = orders(scenario, side, position);
    assert!(orders.contains(wanted), "no `{wanted}` in:\n{orders}");
}

#[test]
fn it_pillages_attica() {
    let position =
        ["sparta turn: 1", "sparta in Athens: Spartan hoplites 4, 2 x Spartan hoplites 2"];
    assert_orders("431", Side::Sparta, &position, "pillage Athens");
}

#[test]
fn it_storms_an_empty_city_and_not_a_full_one() {
    let siege = [
        "sparta turn: 0",
        "sparta in Plataea: Spartan hoplites 4, Spartan hoplites 3",
        "sparta besieges: Plataea",
        "athens inside Plataea: 2 x Athenian hoplites 3",
    ];
    assert_orders("431", Side::Sparta, &siege[..3], "assault Plataea");
    assert!(!orders("431", Side::Sparta, &siege).contains("assault"));
}

#[test]
fn it_sends_an_army_to_put_down_a_revolt() {
    let position = [
        "athens turn: 1",
        "sparta holds: Lesbos, Chios, Samos",
        "sparta in Sparta: Spartan hoplites 4, Spartan hoplites 3",
        "sparta in Corinth: 2 x Corinthian hoplites 3",
        "sparta in Thebes: 2 x Boeotian hoplites 3",
        "athens in Naxos: 2 x Athenian hoplites 3, 2 x Athenian fleet E2 4",
        "athens in Athens: Athenian infantry 4, Athenian infantry 3, Athenian infantry 2",
    ];
    let orders = orders("431", Side::Athens, &position);
    assert!(
        ["Lesbos", "Chios", "Samos"].iter().any(|it| orders.contains(&format!("to {it}"))),
        "{orders}"
    );
}

#[test]
fn it_closes_the_port_of_a_city_that_it_besieges() {
    let position = [
        "athens turn: 1",
        "sparta holds: Lesbos",
        "athens besieges: Lesbos",
        "athens in Lesbos: Athenian infantry 2",
        "athens in Lemnos: Athenian fleet F2 2",
    ];
    assert_orders("431", Side::Athens, &position, "to Aegean Sea");
}

#[test]
fn it_raises_a_revolt_and_takes_persian_gold() {
    assert_orders(
        "431",
        Side::Sparta,
        &["season: new-year", "sparta hand: Revolt, Earthquake"],
        "as event",
    );
    assert_orders(
        "413",
        Side::Sparta,
        &["season: new-year", "sparta hand: Persian Aid"],
        "as event",
    );
}

#[test]
fn sparta_resumes_the_war_when_that_is_cheap_and_athens_not_while_it_is_dear() {
    assert_orders("415", Side::Sparta, &["year: 412", "sparta hand: Earthquake"], "resume the war");
    assert!(!orders("415", Side::Athens, &["athens hand: Earthquake"]).contains("resume"));
}

#[test]
fn a_stand_in_binds_the_absent_player_to_nothing() {
    let choices: [(_, _, &[&str], _); 4] = [
        ("415", Side::Sparta, &["year: 412", "sparta hand: Earthquake"], "resume the war"),
        ("413", Side::Sparta, &["season: new-year", "sparta hand: Persian Aid"], "as event"),
        ("431", Side::Athens, &["season: new-year", "athens hand: 7"], "as event"),
        ("431", Side::Athens, &["prestige: athens 8", "athens hand: 12"], "as event"),
    ];
    for (scenario, side, position, binding) in choices {
        assert_orders(scenario, side, position, binding);
        let orders = orders_under(&[Standing::OfferPeace(Some(0))], scenario, side, position);
        assert!(!orders.contains(binding), "{orders}");
    }
}
