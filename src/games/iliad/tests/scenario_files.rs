//! The shipped scenarios against the rulebook, and mistakes in edited files.

use serde_json::{Value, json};

use super::{SCENARIOS, scenario, setup};
use crate::games::iliad::{Oracle, Position, Prize, Setup, Tile};

#[test]
fn the_box_holds_110_cards() {
    let Setup { army_deck, victory_deck, oracle_deck, heroes, tiles, .. } = setup("4");
    assert_eq!([army_deck.len(), victory_deck.len(), heroes.len()], [75, 21, 6]);
    let oracles = [1, 1, 2, 2, 3, 3].map(Oracle::Thanatos).into_iter().chain([Oracle::Gorgon; 2]);
    assert_eq!(oracle_deck, Vec::from_iter(oracles));
    let kinds = [None, Some(Tile::Athena), Some(Tile::Poseidon)];
    let count = |tile| victory_deck.iter().filter(|&&prize| Prize::tile(prize) == tile).count();
    assert_eq!(kinds.map(count), [1, 10, 10]);
    assert_eq!(Tile::ALL.map(|tile| tiles[tile]), [1, 2, 2]);
}

#[test]
fn each_scenario_has_the_figures_of_its_number_of_players() {
    let figures = SCENARIOS.map(|name| {
        let it = setup(name);
        assert_eq!((it.draw, it.hand_limit), (3, 12));
        (it.player_count, it.team_count, it.deal, it.victory_cards, it.target)
    });
    let printed = [
        (2, 2, 12, 2, 15),
        (3, 3, 12, 1, 12),
        (4, 4, 12, 2, 12),
        (5, 5, 12, 3, 12),
        (6, 3, 10, 3, 15),
        (4, 2, 10, 2, 15),
    ];
    assert_eq!(figures, printed);
}

fn edited(mut document: Value, pointer: &str, value: Value) -> Value {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    document.pointer_mut(parent).unwrap()[key] = value;
    document
}

#[test]
fn a_mistake_in_a_scenario_is_named_with_its_path() {
    for (pointer, value, path, cause) in [
        ("/players", json!(7), "players", "from 2 to 6"),
        ("/teams", json!(0), "teams", "a team is two players"),
        ("/teams", json!(3), "teams", "a team is two players"),
        ("/deal", json!(13), "deal", "from 1 to 12"),
        ("/hand-limit", json!(99), "hand-limit", "from 1 to 16"),
        ("/victory-cards", json!(5), "victory-cards", "from 1 to 4"),
        ("/target", json!(0), "target", "at least 1"),
        ("/colour", json!("red"), "colour", "unknown key"),
        ("/cards/army/hoplite 5", json!(1), "cards.army", "`hoplite 5` is not an army card"),
        ("/cards/army", json!({"archer": 47}), "cards.army", "at least 48"),
        ("/cards/victory", json!({}), "cards.victory", "a victory card"),
        ("/cards/oracles/gorgon", json!(0), "cards.oracles", "must be a gorgon"),
        ("/cards/heroes", json!(["Ajax"]), "cards.heroes", "length"),
    ] {
        let flaw = Setup::read(&edited(scenario("4"), pointer, value)).unwrap_err();
        assert!(flaw.path.starts_with(path) && flaw.cause.contains(cause), "{pointer}: {flaw}");
    }
}

#[test]
fn a_position_that_play_could_not_go_on_from_is_refused() {
    let setup = setup("3");
    for (pointer, value, path) in [
        ("/camps", json!([]), "camps"),
        ("/step", json!({"turn": "p4"}), "step"),
        ("/step", json!({"council": []}), "step"),
        ("/prizes", json!(["Helen", "city 1"]), "prizes"),
        ("/spent-gorgons", json!(9), "spent-gorgons"),
        ("/camps/1/army", json!({"phalanxes": [[]]}), "camps[1]"),
        ("/camps/1/army", json!({"phalanxes": [[2, 3]]}), "camps[1]"),
        ("/camps/1/army", json!({"phalanxes": [[3, 2]], "fallen": [3]}), "camps[1]"),
        ("/camps/1/army", json!({"elephants": [["harrow"]]}), "camps[1]"),
        ("/camps/1/army", json!({"singles": ["horse"]}), "camps[1]"),
        ("/camps/2/held", json!(u64::MAX), "camps[2]"),
    ] {
        let saved = edited(json!(Position::new(&setup)), pointer, value);
        assert_eq!(Position::load(&setup, &saved).unwrap_err().path, path);
    }
}
