//! Two players with a desk each, who share nothing but what they mail.

use serde_json::Value;

use crate::Desk;

/// Carries a file from one desk to the other.
fn post(from: &Desk, name: &str, to: &Desk, saved_as: &str) {
    to.write(saved_as, std::fs::read(from.path(name)).unwrap());
}

fn status(desk: &Desk) -> Value {
    desk.run("status troy --json").succeeds().json()
}

/// Writes the bot's orders into `orders.yaml`.
fn write_orders(desk: &Desk, seat: &str) {
    let turn = status(desk)["turn"].as_u64().unwrap();
    let form = format!("troy/{turn:04}/private/{seat}/orders.yaml");
    desk.write("orders.yaml", desk.run(&format!("suggest troy {form}")).succeeds().stdout);
}

#[test]
fn a_whole_game_takes_one_mail_a_turn_and_anyone_can_then_replay_it() {
    let desks = [("greeks", Desk::new()), ("trojans", Desk::new())];
    desks[0].1.run("new trojan-war/2 troy --as greeks").succeeds().says("Send troy/send.eml");
    assert!(desks[0].1.read("troy/send.eml").lines().any(|line| line == "X-Unsent: 1"));
    post(&desks[0].1, "troy/send.eml", &desks[1].1, "mail.eml");
    desks[1].1.run("join mail.eml troy --no-pictures").succeeds();

    let mut mails = 0;
    for (sender, reader) in [(&desks[1], &desks[0]), (&desks[0], &desks[1])].into_iter().cycle() {
        let ((seat, sender), (_, reader)) = (sender, reader);
        if status(sender)["awaiting"][0] == *seat {
            write_orders(sender, seat);
            sender.run("sign troy orders.yaml").succeeds().says("Send troy/send.eml");
        }
        if !sender.path("troy/send.eml").exists() {
            break;
        }
        post(sender, "troy/send.eml", reader, "mail.eml");
        let shown = reader.run("accept troy mail.eml --no-pictures").succeeds().says("State hash");
        assert!(!shown.stdout.contains("code:"), "a log was shown a secret");
        mails += 1;
    }

    let (desk, end) = (&desks[0].1, status(&desks[0].1));
    assert_eq!((&end["over"], &end["hash"]), (&true.into(), &status(&desks[1].1)["hash"]));
    assert!(mails <= end["turn"].as_u64().unwrap() + 1);
    let arbiter = Desk::new();
    arbiter.write("troy.yaml", desk.run("export troy").succeeds().stdout);
    let proof = arbiter.run("verify troy.yaml --json").succeeds().json();
    assert_eq!(proof["replayed"], end["turn"].as_u64().unwrap() + 1);
}

#[test]
fn the_steps_can_be_taken_one_at_a_time_with_bare_files() {
    let (greeks, trojans) = (Desk::new(), Desk::new());
    trojans.run("new trojan-war/1 troy --as trojans").succeeds();
    post(&trojans, "troy/offer.yaml", &greeks, "offer.yaml");
    greeks.run("join offer.yaml troy --no-pictures").succeeds().says("It is your move");
    write_orders(&greeks, "greeks");
    let signed = greeks.run("sign troy orders.yaml").succeeds().stdout;
    trojans.write("signed.yaml", signed.replace('\n', "\r\n"));

    trojans.run("turn troy signed.yaml").exits(5).says("no answer yet");
    post(&greeks, "troy/0000/state.yaml", &trojans, "state.yaml");
    trojans.run("accept troy state.yaml --no-pictures").succeeds();
    trojans.write("edited.yaml", signed.replace("deploy default", "deploy Ajax at A1"));
    trojans.run("turn troy edited.yaml").exits(1).says("changed after they were signed");
    trojans.run("turn troy signed.yaml --no-pictures").succeeds().says("It is your move");
    post(&trojans, "troy/0001/state.yaml", &greeks, "state.yaml");
    greeks.run("accept troy state.yaml --no-pictures").succeeds();
    assert_eq!(status(&greeks)["hash"], status(&trojans)["hash"]);

    post(&greeks, "orders.yaml", &trojans, "unsigned.yaml");
    trojans.run("turn troy unsigned.yaml").exits(1).says("Your own orders go to herald sign");
    for command in ["autoplay troy", "umpire pause troy"] {
        trojans.run(command).exits(2).says("needs an umpire");
    }
}

#[test]
fn a_cheat_is_named_in_the_json_and_a_closed_secret_leaves_the_game_unproved() {
    let (greeks, trojans) = (Desk::new(), Desk::new());
    greeks.run("new trojan-war/1 troy --as greeks").succeeds();
    post(&greeks, "troy/send.eml", &trojans, "mail.eml");
    trojans.run("join mail.eml troy --no-pictures").succeeds();
    post(&trojans, "troy/send.eml", &greeks, "mail.eml");
    greeks.run("accept troy mail.eml --no-pictures").succeeds();
    for (salt, mail) in [("one", "first.eml"), ("two", "second.eml")] {
        greeks.write(
            "orders.yaml",
            format!("turn: 1\nplayer: greeks\nsalt: {salt}\norders: [deploy default]"),
        );
        greeks.run("sign troy orders.yaml --unsent").succeeds();
        post(&greeks, "troy/send.eml", &trojans, mail);
    }
    trojans.run("accept troy first.eml --no-pictures").succeeds();
    for command in ["accept troy second.eml --json", "verify troy second.eml --json"] {
        let failure = trojans.run(command).exits(3).json();
        assert_eq!((&failure["turn"], &failure["blame"][0]), (&1.into(), &"greeks".into()));
    }
    trojans.run("resign troy --no-pictures").succeeds().says("Waiting for greeks to open");
    trojans.run("verify troy").exits(6).says("The fault lies with greeks");
}

#[test]
fn a_silent_opponent_can_be_claimed_against_once_the_deadline_has_passed() {
    let (greeks, trojans, arbiter) = (Desk::new(), Desk::new(), Desk::new());
    let start = "--now 2027-03-01T12:00:00Z";
    greeks.run(&format!("new trojan-war/1 troy --as greeks --deadline 3d {start}")).succeeds();
    post(&greeks, "troy/send.eml", &trojans, "mail.eml");
    trojans.run(&format!("join mail.eml troy --no-pictures {start}")).succeeds();
    post(&trojans, "troy/send.eml", &greeks, "mail.eml");
    greeks.run(&format!("accept troy mail.eml --no-pictures {start}")).succeeds();
    greeks.run("claim troy --now 2027-04-01T12:00:00Z").exits(2).says("It is your move");
    write_orders(&greeks, "greeks");
    greeks.run(&format!("sign troy orders.yaml {start}")).succeeds();

    greeks.run("claim troy --now 2027-03-03T12:00:00Z").exits(2).says("Claim after that");
    let claimed = greeks.run("claim troy --json --now 2027-04-01T12:00:00Z").succeeds().json();
    assert_eq!(claimed["against"], "trojans");
    post(&greeks, claimed["claim"].as_str().unwrap(), &arbiter, "claim.yaml");
    let verified = arbiter.run("verify claim.yaml").succeeds();
    verified.says("not proved yet: the claim that trojans has forfeited").says("Not proved:");
}

#[test]
fn other_games_need_an_umpire() {
    let desk = Desk::new();
    desk.run("new iliad/2 troy --as p1").exits(2).says("Iliad needs an umpire");
    desk.run("new trojan-war/1 troy --as romans").exits(2).says("greeks");
    assert!(!desk.path("troy").exists());
}
