//! Games played from the set-up to the end. These are the longest tests, so their name sorts early.

use serde_json::json;

use crate::Desk;

#[test]
fn two_people_play_scenario_1_with_their_forms_alone() {
    let desk = Desk::with_battle(&[]);
    let attack = "  - move the wounded home\n  - move the unengaged toward the enemy\n  - attack \
                  anyone with everyone";
    // Eight game-turns, at one mail for each player-turn.
    for turn in 2..18 {
        let seat = ["greeks", "trojans"][turn % 2];
        assert_eq!(desk.run("status troy --json").json()["awaiting"], json!([seat]));
        let form = desk.read(&format!("troy/{turn:04}/private/{seat}/orders.yaml"));
        desk.play(form.replace("orders:\n  -", &format!("orders:\n{attack}"))).succeeds();
    }

    let (status, last) = (desk.run("status troy --json").json(), desk.state(18));
    let points = |seat: &str| last["position"]["half_points"][seat].as_i64().unwrap();
    let leaders = ["greeks", "trojans"]
        .into_iter()
        .filter(|seat| 2 * points(seat) > points("greeks") + points("trojans"));
    assert!(status["over"] == true && points("greeks") > 0 && points("trojans") > 0);
    assert_eq!(status["winners"], json!(leaders.collect::<Vec<_>>()));
    desk.run("show troy").succeeds().says("The game is over");
    desk.run("verify troy").succeeds().says("19 turns replay");
    desk.play("turn: 19\nplayer: greeks\norders: []").exits(1).says("The game ended");
}

#[test]
fn a_question_stops_the_turn_and_the_attacker_need_not_write_again() {
    let desk = Desk::with_battle(&[]);
    desk.play(
        "turn: 3\nplayer: greeks\norders:\n- move Ajax forward 7\nstanding:\n- ask me if Ajax is \
         attacked",
    )
    .succeeds();
    desk.play(
        "turn: 4\nplayer: trojans\norders:\n- move Hector toward Ajax\n- attack Ajax with Hector, \
         advance",
    )
    .succeeds();
    assert_eq!(desk.state(4)["dice"]["rolls"].as_array().unwrap().len(), 1);

    // The attacker's amendment must leave the rest of his turn as it was.
    desk.play("turn: 5\nplayer: trojans\nstanding:\n- Hector never retreats").exits(4);
    desk.play("turn: 5\nplayer: greeks\norders:\n- counterattack").succeeds();
    let state = desk.state(5);
    assert_eq!(state["dice"]["rolls"][0]["for"], "Ajax counterattacks Hector");
    assert_eq!(json!([state["awaiting"], state["position"]["game_turn"]]), json!([["greeks"], 2]));
    desk.run("verify troy").succeeds();
}

#[test]
fn one_person_plays_against_the_bot() {
    let desk = Desk::new();
    desk.run("new trojan-war/1 troy --bot trojans --no-pictures").succeeds();
    desk.play("turn: 1\nplayer: greeks\norders:\n- deploy default").succeeds();
    desk.play("turn: 3\nplayer: greeks\norders:\n- move everyone forward 4").succeeds();
    let status = desk.run("status troy --json").json();
    assert_eq!(json!([status["turn"], status["awaiting"]]), json!([4, ["greeks"]]));
}

#[test]
fn a_whole_campaign_played_by_bots_verifies() {
    let desk = Desk::new();
    desk.write("troy/umpire.key", Desk::KEY);
    desk.run(&format!("new trojan-war/campaign troy --no-pictures --id {}", crate::ID)).succeeds();
    let end = desk.run("autoplay troy --no-pictures --json").succeeds().json();
    let turns = end["turn"].as_u64().unwrap();
    assert!(end["over"] == true && desk.state(turns)["position"]["battle"].as_u64() > Some(1));
    assert_eq!(desk.run("verify troy --json").succeeds().json()["replayed"], turns + 1);
}
