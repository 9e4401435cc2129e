//! Nothing secret reaches a public file, the other seat, or the umpire's log.

use std::fs;

use crate::{Desk, files, unwrapped};

const PLAYERS: [&str; 6] = [
    "--from",
    "umpire@example.org",
    "--player",
    "greeks=Greek player <achaea@example.org>",
    "--player",
    "trojans=Trojan player <ilium@example.org>",
];
const STANDING: &str = "Nestor retreats toward B13";
const WHISPER: &str = "Meet me at the fig tree";
const COUNTERS: [&str; 8] = [
    "a-god-fights",
    "helpless",
    "deflect-weapon",
    "stop-weapon",
    "rescue-a",
    "Deflect Weapon",
    "Stop Weapon",
    "Rescue a",
];

fn assert_kept(desk: &Desk, is_exposed: impl Fn(&str) -> bool, secrets: &[String]) {
    let exposed: Vec<_> = files(&desk.path("troy"))
        .into_iter()
        .filter(|path| is_exposed(path.to_str().unwrap()))
        .collect();
    assert!(exposed.len() > 5);
    for path in exposed {
        let mut text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        // The scenario lists the whole pool of counters, which is no secret.
        if let Ok(serde_json::Value::Object(mut state)) = serde_yaml::from_str(&text) {
            state.remove("scenario");
            text = serde_json::Value::Object(state).to_string();
        }
        let text = unwrapped(&text);
        assert_eq!(
            secrets.iter().find(|secret| text.contains(*secret)),
            None,
            "{}",
            path.display()
        );
    }
}

fn is_public(path: &str) -> bool {
    !path.contains("private") && !path.ends_with(".key")
}

#[test]
fn no_public_file_holds_a_code_an_address_a_hand_or_a_standing_order() {
    let desk = Desk::with_battle(&PLAYERS);
    let orders = format!(
        "turn: 3\nplayer: greeks\norders: []\nstanding:\n- {STANDING}\npress:\n  trojans: {WHISPER}"
    );
    let log = desk.play(orders).succeeds().stdout + &desk.run("verify troy").succeeds().stdout;

    let own_report = unwrapped(&desk.read("troy/0003/private/greeks/report.txt"));
    assert!(
        own_report.contains(STANDING)
            && COUNTERS.iter().any(|counter| own_report.contains(counter))
    );
    let greek: Vec<String> =
        (0..=3).map(|turn| desk.code(turn, "greeks")).chain([STANDING.into()]).collect();
    let mut all: Vec<String> =
        (0..=3).map(|turn| desk.code(turn, "trojans")).chain(greek.clone()).collect();
    all.extend(COUNTERS.iter().chain(&["@example.org", WHISPER]).map(ToString::to_string));

    assert_kept(&desk, is_public, &all);
    assert_kept(&desk, |path| path.contains("trojans"), &greek);
    assert_eq!(all.iter().find(|secret| log.contains(*secret)), None);
}

#[test]
fn no_address_can_be_read_after_the_game_ends() {
    let desk = Desk::with_battle(&PLAYERS);
    desk.play(format!("turn: 3\nplayer: greeks\norders: []\npress:\n  trojans: {WHISPER}"))
        .succeeds();
    let code = desk.code(3, "trojans");
    desk.run("autoplay troy --bot random --no-pictures").succeeds();
    let secrets = ["@example.org".to_string(), WHISPER.into()];
    assert_kept(&desk, is_public, &secrets);

    // A stranger now knows the game secret, and so every code, yet sees neither of these.
    let stranger = Desk::new();
    stranger.write("troy.yaml", desk.run("export troy").succeeds().stdout);
    stranger.write("state.yaml", desk.read("troy/0003/state.yaml"));
    let proof = stranger.run("verify troy.yaml --json").succeeds().json();
    assert_eq!(proof["replayed"], proof["turn"].as_u64().unwrap() + 1);
    let view = stranger.run(&format!("show state.yaml --code {code} --json")).succeeds().stdout;
    assert_eq!(secrets.iter().find(|secret| view.contains(*secret)), None);
}

#[test]
fn a_refusal_by_turn_tells_nothing_of_a_hand() {
    let desk = Desk::with_battle(&[]);
    let orders = "- play Mist on Ajax\n".repeat(5);
    desk.write("orders.yaml", format!("turn: 3\nplayer: greeks\norders:\n{orders}"));
    desk.run("check troy orders.yaml").exits(1).says("Mist");
    for options in ["", "--json"] {
        let run = desk.run(&format!("turn troy orders.yaml {options}")).exits(1).says("withheld");
        assert!(!format!("{}{}", run.stdout, run.stderr).contains("Mist"));
    }
}
