//! `piece` and `odds`, against figures worked out by hand.

use serde_json::json;

use super::*;
use crate::games::hellenes::Side;

fn odds(question: &str) -> Vec<Block> {
    Hellenes::odds(&scene(&opened::<Hellenes>(&setup("431")), None), question).unwrap().page.blocks
}

#[test]
fn two_steps_of_c2_and_one_of_b1_miss_ten_times_in_27() {
    // 2/3 x 2/3 x 5/6 for no hit, and 1/3 x 1/3 x 1/6 for three.
    assert_tells(odds("2 c2 and 1 B1"), &["average 0.8", "0 37.0% 100.0%", "3 1.9% 1.9%"]);
}

#[test]
fn a_peace_needs_less_than_the_reduced_lead() {
    // 21 of 36 throws are under 8, and 35 are under 12.
    assert_tells(odds("peace"), &["10 8 58.3%", "14 12 97.2%"]);
}

#[test]
fn an_empty_city_may_starve_or_yield() {
    // It holds with 5/6 x 3/6, or in Winter 3/6 x 3/6.
    assert_tells(odds("Thasos"), &["cut off 58.3%", "Winter 75.0%", "regional revolt"]);
}

#[test]
fn only_a_revolt_that_can_happen_is_quoted() {
    // No tax is in play as 431 opens, and the Peace bars every revolt (12.0).
    for (scenario, impossible) in [("431", "tax revolt"), ("415", "revolt")] {
        let setup = setup(scenario);
        let answer = Hellenes::odds(&scene(&opened::<Hellenes>(&setup), None), "Thasos").unwrap();
        assert!(!format!("{:?}", answer.page.blocks).contains(impossible), "{scenario}");
    }
}

#[test]
fn a_bad_question_gets_a_way_out() {
    let setup = setup("431");
    let game = opened::<Hellenes>(&setup);
    for question in ["", "3", "3 Z9", "0 C2", "255 C2", "Aegean Sea", "Corint Athens", "Rome"] {
        let problem = Hellenes::odds(&scene(&game, None), question).err().unwrap();
        assert!(problem.remedy.contains("7 C2"), "{question}: {problem:?}");
    }
    assert_eq!(Hellenes::piece(&scene(&game, None), "Korinht").unwrap().page.title, "Corinth");
}

#[test]
fn only_the_owner_learns_which_arms_are_in_an_area() {
    let setup = setup("431");
    let game = opened::<Hellenes>(&setup);
    let arms = |reader: Option<Side>| {
        let answer = Hellenes::piece(&scene(&game, reader.map(Side::seat)), "Tegea").unwrap();
        Vec::from_iter(answer.data["moves"].as_array().unwrap().iter().map(|it| it["arm"].clone()))
    };
    assert_eq!(arms(Some(Side::Sparta)), [json!("foot")]);
    assert_eq!(arms(Some(Side::Athens)), [json!("foot"), json!("cavalry")]);
    assert_eq!(arms(None), arms(Some(Side::Athens)));
}

#[test]
fn foot_from_sparta_reach_corinth_and_megara_only_in_haste() {
    let setup = setup("431");
    let answer = Hellenes::piece(&scene(&opened::<Hellenes>(&setup), None), "Laconia").unwrap();
    let has =
        |key: &str, name| answer.data["moves"][0][key].as_array().unwrap().contains(&json!(name));
    assert!(has("to", "Corinth") && has("forced", "Megara") && !has("to", "Megara"));
}
