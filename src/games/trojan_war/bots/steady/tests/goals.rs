//! What each scenario asks for, in attack and in defence.

use super::*;
use crate::games::trojan_war::position::Death;

const TEN_GREEKS: &str = "Meges C1, Euryalus C2, Leonteus C3, Sthenelus C4, Thrasymedes C5, \
    Ascalaphus C6, Elephenor C7, Menestheus C8, Agapenor C9, Leitus C10";

#[test]
fn it_boards_a_ship_when_ships_win_and_stays_there() {
    let turn = Trial::new("8", Side::Trojans, "Aeneas C4, Nestor H15").play();
    assert!(turn.board().is_ship(turn.hex("Aeneas")));
    assert!(turn.says("Aeneas never retreats"));

    let turn = Trial::new("2", Side::Trojans, "Aeneas C4, Nestor H15").play();
    assert!(!turn.board().is_ship(turn.hex("Aeneas")));
}

#[test]
fn it_strikes_the_man_on_a_ship_before_a_richer_target() {
    let turn = Trial::new("8", Side::Greeks, "Agamemnon B8, Coon A6, Paris B10").play();
    assert!(turn.says("attack Coon with Agamemnon"));
}

#[test]
fn it_leaves_its_chariot_to_climb_a_wall_and_then_goes_in() {
    let turn = Trial::new("11", Side::Greeks, "Odysseus U8 chariot, Coon K1").play();
    assert_eq!(turn.board().wall(turn.hex("Odysseus")), Some(Side::Trojans));

    let turn = Trial::new("11", Side::Greeks, "Odysseus X8, Coon K1").play();
    assert_eq!(turn.board().intruders(Side::Greeks).count(), 1);
}

#[test]
fn it_mans_the_wall_that_it_must_hold() {
    let turn = Trial::new("11", Side::Trojans, "Coon Z6, Socus U8, Odysseus P8").play();
    for name in ["Coon", "Socus"] {
        assert_eq!(turn.board().wall(turn.hex(name)), Some(Side::Trojans));
    }
}

#[test]
fn it_keeps_ten_outside_its_wall_until_that_is_dearer_than_the_points() {
    let greeks =
        |trojans| Trial::new("7", Side::Greeks, &format!("{TEN_GREEKS}, {trojans}")).play();
    assert!(!greeks("Aeneas X8").board().is_timid(Side::Greeks));
    assert!(greeks("Aeneas H5, Agenor H8, Deiphobus H11").board().is_timid(Side::Greeks));
}

#[test]
fn it_goes_behind_the_wall_for_a_bounty() {
    let turn = Trial::new("9", Side::Trojans, "Coon C4, Diomedes T8").play();
    assert_eq!(turn.board().intruders(Side::Trojans).count(), 1);
}

#[test]
fn a_hero_who_must_attack_does_so_once_at_bad_odds() {
    let trial = || Trial::new("3", Side::Greeks, "Agamemnon C8, Hector G8");
    assert!(!trial().in_turn(2).play().says("attack Hector"));
    let turn = trial().under("Agamemnon's Recklessness").play();
    assert!(turn.sentences.orders.contains(&"attack Hector with Agamemnon".into()));
}

#[test]
fn the_champion_seeks_his_duel_and_nobody_spoils_it() {
    let turn = Trial::new("4", Side::Greeks, "Achilles K8, Hector P8, Paris K5 wounded").play();
    assert!(turn.says("attack Hector with Achilles"));

    let turn = Trial::new("4", Side::Greeks, "Achilles A8, Ajax O8, Hector P8 panicked").play();
    assert!(!turn.says("with Ajax") && !turn.says("with everyone"));
}

#[test]
fn the_guided_arrow_is_loosed() {
    let turn = Trial::new("6", Side::Trojans, "Paris R8, Achilles L8").under("Apollo's Aid").play();
    assert!(turn.says("invoke Apollo's Aid"));
}

#[test]
fn the_council_risks_a_lesser_thief_and_always_builds_the_horse() {
    let council = |battle| {
        let mut trial = Trial::new("campaign", Side::Greeks, "Odysseus K8");
        let hero = id(&trial.setup, "Achilles");
        trial.position.legacy.dead.push(Death { hero, battle: 6, by: None });
        (trial.position.battle, trial.position.step) = (battle, Step::Council);
        trial.suggest().0.orders
    };
    let raid = council(7);
    assert!(
        matches!(&raid[..], [order] if order.contains("Palladium") && !order.contains("Odysseus"))
    );
    assert_eq!(council(11), ["build the Horse"]);
}

#[test]
fn guards_go_back_to_meet_raiders_while_the_army_is_in_the_field() {
    let greeks = "Ajax M8, Diomedes M9, Menelaus M10, Thoas M11, Teucer M12, Meges H6, Leitus H9";
    let trojans = "Hector P8, Aeneas P9, Sarpedon P10, Agenor P11, Pirus E1 chariot";
    let turn = Trial::new("campaign", Side::Greeks, &format!("{greeks}, {trojans}")).play();
    for guard in ["Meges", "Leitus"] {
        assert!(turn.hex(guard).row.0 <= 4, "{guard} is at {}", turn.hex(guard));
    }
}

#[test]
fn the_builder_of_the_horse_stays_by_the_wall() {
    let pieces = "Odysseus G8, Ajax K8, Diomedes K9, Hector R8, Aeneas R9, Sarpedon R10";
    let turn = Trial::new("campaign", Side::Greeks, pieces).play();
    assert!(turn.hex("Odysseus").row.0 <= 3, "he is at {}", turn.hex("Odysseus"));
}
