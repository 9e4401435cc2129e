//! Each kind of god counter.

use super::*;

fn greeks(pieces: &str, god: God) -> Turn {
    Trial::new("2", Side::Greeks, pieces).holding(god).play()
}

#[test]
fn a_boon_goes_to_the_greatest_hero_in_the_fray() {
    for god in [God::Fights, God::Strength] {
        assert!(greeks("Ajax K8, Meges K9, Hector M8", god).piece("Ajax").bears(god));
        assert!(!greeks("Ajax D8, Meges D9, Hector W8", god).says("play"));
    }
}

#[test]
fn a_free_counter_is_played_as_well_as_one_from_the_hand() {
    let trial = Trial::new("1", Side::Greeks, "Diomedes K8, Ajax H8 wounded, Hector M8");
    let turn = trial.holding(God::Heal).play();
    assert!(turn.piece("Diomedes").strength && turn.piece("Ajax").is_normal());
}

#[test]
fn heal_is_kept_for_a_hero_who_matters() {
    let turn = greeks("Ajax K8 wounded, Meges K9 wounded, Hector T8", God::Heal);
    assert!(turn.says("play Heal on Ajax"));
    assert!(!greeks("Ajax K8, Meges K9 stunned, Hector T8", God::Heal).says("Heal"));
}

#[test]
fn a_panicked_champion_is_rendered_helpless() {
    let turn = greeks("Ajax D8, Pirus T8, Hector W8 panicked", God::Helpless);
    assert!(turn.says("play Render an Enemy Helpless on Hector"));
}

#[test]
fn a_hero_with_no_way_out_is_rescued() {
    let turn = greeks("Ajax M8 wounded, Hector L8, Socus M7, Pirus N8", God::Rescue);
    assert_eq!(turn.piece("Ajax").place, Place::Due);
}

#[test]
fn standing_orders_spend_the_other_counters_in_the_enemys_turn() {
    for (god, sentence) in [
        (God::Mist, "play Mist on Ajax if threatened"),
        (God::StopWeapon, "play Stop Weapon on Ajax if threatened"),
        (God::Deflect, "deflect if Ajax would be wounded"),
        (God::RescueSlain, "play Rescue a Slain Hero on Ajax if taken"),
    ] {
        assert!(greeks("Ajax M8 panicked, Hector L8, Socus M7, Pirus N8", god).says(sentence));
    }
}

#[test]
fn a_hero_who_has_rallied_comes_out_of_his_mist_to_fight() {
    let mut trial = Trial::new("2", Side::Greeks, "Ajax K8, Pirus L8");
    trial.position[id(&trial.setup, "Ajax")].mist = true;
    assert!(trial.play().says("attack Pirus with Ajax"));
}

#[test]
fn zeus_is_called_on_by_standing_order() {
    for (scenario, turn, power, when) in [
        ("2", 2, "Zeus's Thunderbolt", "against 3"),
        ("2", 7, "Zeus's Thunderbolt", "against 1"),
        ("campaign", 9, "Zeus's Thunderbolt", "against 3"),
        ("campaign", 2, "Zeus's Decree", "against 4"),
        ("9", 2, "Zeus's Decree", "if winning"),
    ] {
        let mut trial = Trial::new(scenario, Side::Trojans, "Ajax D8, Pirus T8").in_turn(turn);
        let rule = trial.setup.special.iter().position(|rule| rule.name == power).unwrap();
        let is_decree = trial.setup.special[rule].is_decree();
        trial.position.special[rule] =
            if is_decree { RuleState::InForce(0) } else { RuleState::Waiting };
        assert!(trial.play().says(&format!("invoke {power} {when}")));
    }
}
