//! The built-in data has the known figures, and a mistake in a file is named.

use serde_json::{Value, json};

use super::{SCENARIOS, scenario, setup};
use crate::games::hellenes::{Effect, Era, Kind, Pool, Position, Setup, Side};

/// The full strengths of the blocks of one people, kind and rating.
fn steps(setup: &Setup, side: Side, name: &str, rating: &str) -> Vec<u8> {
    let alike =
        |&block: &_| setup.block_name(block) == name && setup[block].rating.to_string() == rating;
    let blocks = setup.blocks(side).filter(alike).map(|block| setup[block]);
    blocks.flat_map(|block| vec![block.steps; block.copies.into()]).collect()
}

#[test]
fn the_blocks_are_as_known() {
    let setup = setup("431");
    let count = |side| setup.blocks(side).map(|block| setup[block].copies).sum::<u8>();
    assert_eq!(Side::BOTH.map(count), [50, 56]);
    let athens = |name, rating| steps(&setup, Side::Athens, name, rating);
    assert_eq!(athens("Athenian hoplites", "C2"), [4, 3, 3, 2, 2, 2]);
    assert_eq!(athens("Athenian infantry", "B1"), [4, 3, 2, 2, 2]);
    assert_eq!(athens("Athenian archers", "A1"), [2]);
    assert_eq!(athens("Athenian cavalry", "A1"), [2]);
    assert_eq!(athens("Athenian fleet", "E2"), [4, 4, 3, 3, 2, 2, 2, 2]);
    assert_eq!(athens("Athenian fleet", "F2"), [4, 3, 2, 2]);
    assert_eq!(steps(&setup, Side::Sparta, "Spartan hoplites", "B2"), [4, 3, 2, 2]);
    assert_eq!(steps(&setup, Side::Sparta, "Arcadian hoplites", "C2"), [3, 2, 2]);
}

#[test]
fn spartas_six_new_blocks_are_persians_and_e1_fleets() {
    let setup = setup("415");
    let blocks = setup.blocks(Side::Sparta).map(|block| setup[block]);
    let new: Vec<_> = blocks.filter(|block| block.pool == Pool::Persian).collect();
    assert_eq!(new.iter().map(|block| block.copies).sum::<u8>(), 6);
    for block in new {
        let is_improved = block.kind == Kind::Fleet && block.rating.to_string() == "E1";
        assert!(is_improved || &setup.map[block.home] == "Persian");
    }
}

#[test]
fn there_are_33_common_cards_and_11_for_each_period() {
    let (early, late) = (setup("431"), setup("413"));
    let common = early.deck().filter(|&card| late[card].is_used).count();
    assert_eq!((common, early.deck().count(), late.deck().count()), (33, 44, 44));
    let aid =
        |setup: &Setup| setup.deck().filter(|&it| setup[it].effect == Effect::PersianAid).count();
    assert_eq!((aid(&early), aid(&late)), (0, 3));
}

#[test]
fn the_scenarios_have_their_years_and_leaders() {
    let terms = SCENARIOS.map(setup).map(|it| (it.first_year, it.last_year, it.opening.era));
    let known = [
        (431, 422, Era::War),
        (413, 404, Era::Resumed),
        (415, 404, Era::Peace),
        (415, 413, Era::Peace),
    ];
    assert_eq!(terms, known);
    let setup = setup("431");
    let leaders =
        setup.opening.in_play.iter().map(|&card| (&*setup[card].name, setup[card].effect));
    assert!(leaders.eq([("Pericles", Effect::Leader(1)), ("Archidamos", Effect::Leader(0))]));
}

/// `document` with one value replaced.
fn with(mut document: Value, pointer: &str, value: Value) -> Value {
    *document.pointer_mut(pointer).unwrap() = value;
    document
}

#[test]
fn a_mistake_in_a_scenario_is_named() {
    for (pointer, value, words) in [
        ("/last-year", json!(440), "last-year: years count down"),
        ("/tables/hand", json!(5), "tables.hand: it must be from"),
        ("/blocks/athens/0/rating", json!("C4"), "`C4` is no rating"),
        ("/blocks/athens/0/steps", json!([5]), "1 to 4 steps"),
        ("/blocks/sparta/0/home", json!("Roman"), "no province is home to `Roman`"),
        ("/cards/0/event", json!({"revolt": "Gaul"}), "`Gaul` is no tributary region"),
        ("/cards/0/for", json!("athens"), "write `for: sparta`"),
        ("/cards/0/value", json!(4), "1, 2 or 3"),
        ("/in-play/0", json!("Plague"), "no `Plague`"),
        ("/forces/athens", json!({"Athens": ["7 Athenian hoplites"]}), "there are only 6"),
        ("/forces/athens", json!({"Athens": ["hoplites"]}), "a number, a people and a kind"),
        ("/forces/athens", json!({"Cyclades": ["1 Athenian archers"]}), "only fleets"),
        ("/forces/athens", json!({"Sparta": ["1 Athenian archers"]}), "both sides"),
        ("/staging", json!("Cyclades"), "is a sea"),
    ] {
        let flaw = Setup::read(&with(scenario("431"), pointer, value)).unwrap_err().to_string();
        assert!(flaw.contains(words), "{pointer}: {flaw}");
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let setup = setup("431");
    let saved = with(Position::new(&setup).save(&setup), "/season", json!("spring"));
    assert!(Position::load(&setup, &saved).is_ok());
    let turn = json!({"side": "athens", "actions": 1, "treks": [], "assaults": [200]});
    for (pointer, value) in [
        ("/year", json!(400)),
        ("/in-play", json!([0])),
        ("/played", json!([55])),
        ("/plays/athens", json!({"card": 99, "purpose": "actions"})),
        ("/consult", json!(["sparta", "sparta"])),
        ("/step", json!({"open": "athens"})),
        ("/step", json!({"fight": turn})),
        ("/areas", json!({"Atlantis": {}})),
        ("/areas", json!({"Cyclades": {"holder": "athens"}})),
        ("/areas", json!({"Messenia": {"holder": "sparta", "inside": 1}})),
        ("", json!([[]])),
    ] {
        let damaged = with(saved.clone(), pointer, value);
        assert!(Position::load(&setup, &damaged).is_err(), "{pointer}");
    }
}
