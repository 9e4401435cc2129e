//! What a report says first, what it suggests, and what it remembers.

use serde_json::Value;

use crate::{Desk, unwrapped};

const ID: &str = "--id 00112233445566778899aabbccddeeff --no-pictures";

/// A game after so many turns between novices, and the folder of the first seat that it awaits.
fn after(scenario: &str, turns: u32) -> (Desk, String) {
    let desk = Desk::new();
    desk.write("game/umpire.key", Desk::KEY);
    desk.run(&format!("new {scenario} game {ID}")).succeeds();
    let status = desk.run(&format!(
        "autoplay game --turns {turns} --bot novice --no-pictures --keep-reports all --json"
    ));
    let status = status.succeeds().json();
    let seat = status["awaiting"][0].as_str().unwrap();
    (desk, format!("game/{:04}/private/{seat}", status["turn"].as_u64().unwrap()))
}

fn verdict(desk: &Desk, folder: &str, orders: &[&str]) -> Value {
    let lines = String::from_iter(orders.iter().map(|order| format!("  - {order}\n")));
    desk.write("orders.yaml", desk.read(&format!("{folder}/orders.yaml")).replace("  -\n", &lines));
    desk.run("check game orders.yaml --json").succeeds().json()
}

fn checked(desk: &Desk, folder: &str, orders: &[&str]) -> Vec<String> {
    serde_json::from_value(verdict(desk, folder, orders)["orders"].take()).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, marks: &[&str]) {
    let (text, mut from) = (unwrapped(text), 0);
    for mark in marks {
        from +=
            text[from..].find(mark).unwrap_or_else(|| panic!("no {mark} in its place:\n{text}"));
    }
}

#[test]
fn every_game_tells_a_newcomer_the_same_things_in_the_same_order() {
    for (scenario, seat, default) in [
        ("trojan-war/1", "greeks", "a hurt hero retreats"),
        ("iliad/4", "p1", "when they run out you are mailed"),
        ("gang-warfare/raid", "p1", "Your Heroes decline challenges"),
        ("hellenes/431", "athens", "You never offer peace"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("new {scenario} game {ID}")).succeeds();
        let marks = [
            "Score",
            "You must",
            "Do not forward this",
            "help",
            "in brief",
            "Your move",
            "A suggested turn",
            default,
            "The rules that decide this move",
            "The position",
            "begin Herald orders",
            "To look up",
            "State hash",
        ];
        for file in ["report.txt", "report.html"] {
            assert_in_order(&desk.read(&format!("game/0000/private/{seat}/{file}")), &marks);
        }
        assert_in_order(&desk.read("game/0000/report.txt"), &["safe to share", "help", "in brief"]);
    }
}

#[test]
fn a_rule_comes_again_when_it_first_matters_and_then_no_more() {
    let (desk, _) = after("trojan-war/1", 8);
    let card = |turn: &u32| {
        unwrapped(&desk.read(&format!("game/{turn:04}/private/greeks/report.txt")))
            .contains("Stacks. Friends")
    };
    let turns = Vec::from_iter((0..=8).filter(card));
    assert!(matches!(turns[..], [0, _]), "{turns:?}");
}

#[test]
fn a_trojan_line_replaces_the_suggestion_for_its_hero() {
    let (desk, folder) = after("trojan-war/1", 6);
    let suggested = checked(&desk, &folder, &["as suggested"]);
    let words = suggested.iter().map(|order| Vec::from_iter(order.split(' ')));
    let hero =
        words.filter(|it| matches!(it[..], ["move", _, "to", _])).map(|it| it[1]).next().unwrap();
    let hold = format!("hold {hero}");
    let mut expected =
        Vec::from_iter(suggested.iter().filter(|it| !it.contains(hero)).chain([&hold]));
    for typed in [vec!["as suggested", &hold], vec![&format!("as suggested, but {hero} stays put")]]
    {
        let mut amended = checked(&desk, &folder, &typed);
        amended.sort();
        expected.sort();
        assert_eq!(Vec::from_iter(&amended), expected);
    }
}

#[test]
fn an_iliad_line_replaces_the_suggestion_for_its_card() {
    let (desk, folder) = after("iliad/4", 2);
    let mut expected = checked(&desk, &folder, &["as suggested"]);
    let play = expected.iter_mut().find(|order| order.starts_with("play hoplite")).unwrap();
    *play += " alone";
    let typed = play.clone();
    expected.insert(expected.len() - 1, "play my best card".into());
    assert_eq!(checked(&desk, &folder, &["as suggested", &typed, "play my best card"]), expected);
}

#[test]
fn a_gang_line_replaces_the_suggestion_for_its_stand() {
    let (desk, folder) = after("gang-warfare/raid", 1);
    let suggested = checked(&desk, &folder, &["as suggested"]);
    let is_his = |order: &&String| order.starts_with("Antilochus");
    assert!(suggested.iter().any(|order| is_his(&order)), "{suggested:?}");
    let amended = checked(&desk, &folder, &["as suggested", "Antilochus retires"]);
    assert_eq!(amended[0], "Antilochus retires");
    assert!(amended[1..].iter().eq(suggested.iter().filter(|it| !is_his(it))), "{amended:?}");
}

#[test]
fn a_hellenes_card_or_action_replaces_a_suggested_one() {
    let (desk, folder) = after("hellenes/431", 1);
    let suggested = checked(&desk, &folder, &["as suggested"]);
    let amended = checked(&desk, &folder, &["as suggested", "recruit fleets"]);
    assert_eq!(amended[..2], [&suggested[0], "recruit fleets"]);
    assert_eq!(amended[2..], suggested[1..]);
    assert_eq!(amended.last().unwrap(), "with any actions left, build");
    let event = "play Eclipse";
    assert_eq!(checked(&desk, &folder, &["as suggested", event]), [event]);
}

#[test]
fn standing_orders_can_be_cancelled_in_words() {
    let (desk, folder) = after("hellenes/431", 1);
    let standing = |line| verdict(&desk, &folder, &["as suggested", line])["standing"].take();
    assert_eq!(
        standing("never retreat"),
        serde_json::json!(["offer peace at 10", "never retreat"])
    );
    assert_eq!(standing("offer peace at 12"), serde_json::json!(["offer peace at 12"]));
    assert_eq!(standing("cancel all my standing orders"), serde_json::json!([]));
}

#[test]
fn defaults_are_told_afterwards_and_the_last_report_tells_the_whole_war() {
    let desk = Desk::new();
    desk.run(&format!("new trojan-war/2 game {ID}")).succeeds();
    let end = desk
        .run("autoplay game --bot novice --no-pictures --keep-reports all --json")
        .succeeds()
        .json();
    let last = end["turn"].as_u64().unwrap();
    let report = |turn| unwrapped(&desk.read(&format!("game/{turn:04}/private/greeks/report.txt")));
    assert!((1..=last).any(|turn| report(turn).contains("struck back. To change that, write:")));

    let whole = report(last);
    let whole = whole.split_once("The whole war").unwrap().1;
    let deaths = (1..=last).flat_map(|turn| {
        let events = desk.yaml(&format!("game/{turn:04}/state.yaml"))["events"].take();
        let events: Vec<Value> = serde_json::from_value(events).unwrap();
        events.into_iter().filter(|it| it["event"] == "suffered" && it["now"] == "killed")
    });
    let deaths = Vec::from_iter(
        deaths.map(|it| format!("{} kills {}.", it["by"], it["hero"]).replace('"', "")),
    );
    let told = whole.split_once("The position").unwrap().0;
    assert!(!deaths.is_empty());
    assert_eq!(
        deaths.iter().filter(|death| told.contains(*death)).count(),
        told.matches(" kills ").count()
    );
    assert!(told.contains(" kills "), "{told}");
}
