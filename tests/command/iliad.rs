//! Iliad through the binary: the recorded game in `turn_files/iliad`, and what stays secret.

use crate::{Desk, ID, REPOSITORY};

/// A desk on which the recorded game has just begun, in `iliad`.
fn begun() -> Desk {
    let desk = Desk::new();
    desk.write("iliad/umpire.key", Desk::KEY);
    let players = "--player p1=Argos --player p2=Sparta --player p3=Pylos";
    desk.run(&format!("new iliad/3 iliad --id {ID} {players} --no-pictures")).succeeds();
    desk
}

#[test]
fn the_recorded_game_verifies_to_its_end() {
    Desk::new().verify_to_the_end(&format!("{REPOSITORY}/turn_files/iliad"));
}

#[test]
fn the_recorded_orders_lead_to_the_recorded_states() {
    begun().replay("iliad");
}

#[test]
fn the_deal_leaves_no_card_in_a_public_state() {
    let state = begun().yaml("iliad/0000/state.yaml");
    let public = format!("{} {} {}", state["events"], state["position"], state["dice"]);
    assert!(public.contains("\"held\":12"));
    for card in ["hoplite", "archer", "chariot", "elephant", "ballista", "catapult", "harrow"] {
        assert!(!public.contains(card), "{card} is in {public}");
    }
}

#[test]
fn only_check_gives_the_reason_for_a_refusal() {
    let desk = begun();
    let orders = "- play hoplite 4\n".repeat(7);
    desk.write("orders.yaml", format!("turn: 1\nplayer: p1\norders:\n{orders}"));
    desk.run("check iliad orders.yaml").exits(1).says("hold no hoplite 4");
    for options in ["", "--json"] {
        let run = desk.run(&format!("turn iliad orders.yaml {options}")).exits(1).says("withheld");
        assert!(!format!("{}{}", run.stdout, run.stderr).contains("hoplite"));
    }
}

#[test]
fn out_of_turn_an_empty_list_queues_a_pass() {
    let desk = begun();
    for seat in ["p1", "p2", "p3"] {
        desk.write(seat, format!("turn: 1\nplayer: {seat}\norders:\n- stop"));
    }
    desk.run("turn iliad p1 p2 p3 --no-pictures").succeeds();
    for seat in ["p1", "p2", "p3"] {
        desk.write(seat, format!("turn: 2\nplayer: {seat}\norders: []"));
    }
    desk.run("turn iliad p1 p2 p3 --no-pictures").succeeds();
    assert_eq!(desk.yaml("iliad/0002/state.yaml")["position"]["siege"], 2);
    desk.run("verify iliad").succeeds();
}
