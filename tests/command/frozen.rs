//! The games in `tests/frozen`, which every later version must open, verify and continue.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{Desk, REPOSITORY, files};

/// Each game, its number of turns, and the hash of its newest state. If one of these has to change,
/// a promise is broken.
const FROZEN: [(&str, usize, &str); 5] = [
    ("trojan-war", 7, "e3f3fad694d9844b1abba24b578a3f839b7ccda5daccdc8161e15f8171ef9d1d"),
    ("iliad", 4, "2df5cd7a807db7eb203a5818ef9bec06e1e847d465fe24e1f091f28eca39379e"),
    ("gang-warfare", 3, "0ec2c4e68e2813b5f497e26b51aa4b475f975ae177ff078c690527d6299cf053"),
    ("hellenes", 4, "fe8fe3903093a5c2825718d6950d82717f954eec57b9cff28cbfdabe9b6520b2"),
    ("no-umpire", 5, "57e4aa612205982257a3f851fed6cc37e84bce738ab061cc5da924994198617f"),
];

/// The same for those in the folder `herald-2`.
const SECOND: [(&str, usize, &str); 6] = [
    ("trojan-war", 5, "538722834a2b7da93d1bf921eddbb37e34b457cda7f0a5b78b9616dafc8d3b55"),
    ("iliad", 4, "7a37aaca97755bb4649d92784d807f0a260df343c34a23070bb659181431ef1d"),
    ("gang-warfare", 3, "96d7adc62b2facf37210ea786a17fdf7254d2bf060714cb9a6049376346ba775"),
    ("hellenes", 3, "8e7ae0ccade23e09cd599c4b82c13d54a4fe52c9ea2550f4f809dfe5854ab435"),
    ("open-table", 2, "bde0d7537021d7f71ed02c138fcf31ee122f5cd145ad912ad4274b284134cd2c"),
    ("no-umpire", 5, "c2b88d5850d34f5e45b1d8d0cf66526a9f9b10acfea07162336ada030039cde7"),
];

/// The turns that later rules touch. In turn 3 the Trojans play a counter, which now leaves them
/// none for the rest of the game-turn. In turn 5 the Thunderbolt is spent with no order.
const TOUCHED: [(&str, u64); 2] = [("trojan-war", 3), ("trojan-war", 5)];

/// A desk with a copy of the game in `game`.
fn thaw(name: &str) -> Desk {
    let (desk, folder) = (Desk::new(), Path::new(REPOSITORY).join("tests/frozen").join(name));
    for path in files(&folder) {
        let copy = Path::new("game").join(path.strip_prefix(&folder).unwrap());
        desk.write(copy.to_str().unwrap(), fs::read(path).unwrap());
    }
    desk
}

fn status(desk: &Desk) -> Value {
    desk.run("status game --json").succeeds().json()
}

/// How many states the game's folder holds, from turn 0 on.
fn stored_turns(desk: &Desk) -> usize {
    files(&desk.path("game")).iter().filter(|path| path.ends_with("state.yaml")).count()
}

/// Every other stored turn must be made again: from its orders if every keeper's secret is at hand,
/// and otherwise from its public choices. An umpire's key opens all, and so does the end of a game.
fn verify(desk: &Desk, name: &str) -> Value {
    let touched = Vec::from_iter(TOUCHED.iter().filter(|it| it.0 == name).map(|it| it.1));
    let proof = desk.run("verify game --json").exits(if touched.is_empty() { 0 } else { 6 }).json();
    let has_secrets = desk.path("game/umpire.key").exists() || status(desk)["over"] == true;
    let untouched = stored_turns(desk) - touched.len();
    let (replayed, retraced) = if has_secrets { (untouched, 0) } else { (0, untouched) };
    let unproved = proof["unproved"].as_array().unwrap().iter().flat_map(|it| it["turn"].as_u64());
    assert_eq!(Vec::from_iter(unproved), touched, "{proof}");
    assert_eq!(proof["replayed"], replayed, "{proof}");
    assert_eq!(proof["retraced"], retraced, "{proof}");
    proof
}

#[test]
fn each_opens_and_verifies_as_it_was_stored() {
    let second = SECOND.map(|(name, turns, hash)| (format!("herald-2/{name}"), turns, hash));
    for (name, turns, hash) in FROZEN.map(|it| (it.0.into(), it.1, it.2)).into_iter().chain(second)
    {
        let (desk, name) = (thaw(&name), name.as_str());
        assert_eq!(stored_turns(&desk), turns, "{name}");
        assert_eq!(
            (&status(&desk)["hash"], &verify(&desk, name)["hash"]),
            (&hash.into(), &hash.into())
        );
        desk.run("show game").succeeds().says(hash);
    }
}

#[test]
fn each_umpired_game_moves_to_the_newest_format_and_goes_on_with_what_it_held() {
    for (name, turns, _) in &FROZEN[..4] {
        let desk = thaw(name);
        let held = status(&desk)["received"].as_array().unwrap().clone();
        assert_eq!(held.len(), usize::from(desk.path("game/held").exists()), "{name}");
        if *name == "trojan-war" {
            // The awaited seat has a key, with which no bot can sign.
            desk.run("umpire force game --reason late --no-pictures").succeeds();
        } else {
            desk.run("autoplay game --turns 1 --no-pictures").succeeds();
        }

        let [old, announced, played] = [turns - 1, *turns, turns + 1]
            .map(|turn| desk.yaml(&format!("game/{turn:04}/state.yaml")));
        assert_eq!([&old["format"], &announced["format"]], ["herald/1", "herald/2"], "{name}");
        assert_eq!(announced["departures"], Value::Null, "{name}: its scenario was built in");
        assert_eq!(announced["kind"], "revision", "{name}");
        assert_eq!(announced["position"], old["position"], "{name}");
        assert_eq!(announced["dice"]["next"], old["dice"]["next"], "{name}: no seed is spent");
        for seat in announced["awaiting"].as_array().unwrap().iter().flat_map(Value::as_str) {
            let form = desk.yaml(&format!("game/{turns:04}/private/{seat}/orders.yaml"));
            let (state, code) =
                (format!("game/{:04}/state.yaml", turns - 1), form["code"].as_str());
            desk.run_with(&["show", &state, "--code", code.unwrap()]).succeeds();
        }
        for seat in held {
            let receipt = &played["orders"][seat.as_str().unwrap()];
            assert_eq!(receipt["answers"]["turn"], old["turn"], "{name}: the held orders");
        }
        assert_eq!(verify(&desk, name)["first_turn"], 0, "{name}");
    }
}

#[test]
fn each_umpired_game_of_the_second_format_goes_on_with_what_it_held() {
    for (name, turns, _) in &SECOND[..5] {
        let name = format!("herald-2/{name}");
        let desk = thaw(&name);
        let held = status(&desk)["received"].as_array().unwrap().clone();
        assert_eq!(held.len(), usize::from(desk.path("game/held").exists()), "{name}");
        desk.run("umpire force game --reason late --no-pictures").succeeds();
        let played = desk.yaml(&format!("game/{turns:04}/state.yaml"));
        for seat in held {
            let receipt = &played["orders"][seat.as_str().unwrap()];
            assert!(receipt["digest"].is_string() && receipt["stand_in"].is_null(), "{name}");
        }
        verify(&desk, &name);
    }
    let desk = thaw("herald-2/open-table");
    desk.run("umpire force game --reason late --no-pictures").succeeds();
    let report = desk.read("game/0002/report.txt");
    assert!(report.contains("reserves at the ford") && report.contains("Morale: -2"), "{report}");
}

#[cfg(unix)]
#[test]
fn the_mail_journal_and_the_notice_are_remembered() {
    for (name, now, deadline) in [
        ("trojan-war", "2026-12-25T13:00:00Z", "2026-12-30T12:00:00Z"),
        ("herald-2/trojan-war", "2026-12-31T13:00:00Z", "2027-01-05T12:00:00Z"),
    ] {
        let desk = thaw(name);
        assert_eq!(status(&desk)["deadline"], deadline, "three days, and two more");
        desk.write("mail.yaml", "sendmail: /bin/true\n");
        let sent = desk.run(&format!("mail send game --json --now {now}")).succeeds().json();
        assert_eq!(sent["events"], Value::Array(Vec::new()), "everything had been sent");
    }
}

#[cfg(unix)]
#[test]
fn the_club_remembers_who_has_joined_and_whom_it_asked() {
    let (desk, now) = (thaw("herald-2/club"), "--no-pictures --now 2027-01-01T12:00:00Z");
    let question = crate::post::Mail::read(desk.read("game/question.eml").as_bytes());
    let (from, subject) = (question.to, question.subject);
    desk.write("game/mail.yaml", "sendmail: /bin/true\nfrom: herald@example.org\n");
    desk.write("reply", format!("From: {from}\nSubject: Re: {subject}\n\nconfirm\n"));
    desk.run(&format!("mail receive game reply {now}")).succeeds();
    assert_eq!(desk.yaml("game/duel/0000/state.yaml")["seats"]["p1"]["name"], "Argos");
}

#[test]
fn a_game_with_no_umpire_goes_on_to_the_opening_of_both_secrets() {
    for name in ["no-umpire", "herald-2/no-umpire"] {
        let [greeks, trojans] = ["greeks", "trojans"].map(|seat| {
            let desk = thaw(name);
            desk.write("game/player.key", desk.read(&format!("game/{seat}.key")));
            desk
        });
        let send = |from: &Desk, name: &str, to: &Desk| {
            to.write("mail", from.read(&format!("game/{name}")));
            to.run("accept game mail --no-pictures").succeeds();
        };
        fs::remove_file(trojans.path("game/0004/signed-orders.yaml")).unwrap();
        send(&greeks, "0004/signed-orders.yaml", &trojans);
        trojans.run("resign game --no-pictures").succeeds();
        send(&trojans, "send.eml", &greeks);
        assert_eq!(
            (&verify(&greeks, name)["over"], &status(&greeks)["winners"][0]),
            (&true.into(), &"greeks".into())
        );
    }
}
