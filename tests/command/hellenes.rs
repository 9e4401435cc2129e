//! Hellenes through the binary: a year of typed orders, what stays secret, and the recorded game.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Desk, ID, REPOSITORY, Run, files, unwrapped};

const SEATS: [&str; 2] = ["athens", "sparta"];
const SACRIFICE: &str = "sacrifice my lowest card to Demeter";
const CARD: &str = "play my highest card for actions";

/// A desk on which a scenario has just begun, in `war`.
fn begun(scenario: &str, options: &str) -> Desk {
    let desk = Desk::new();
    desk.write("war/umpire.key", Desk::KEY);
    desk.run(&format!("new hellenes/{scenario} war --id {ID} {options}")).succeeds();
    desk
}

/// Plays a turn with each seat's orders.
fn play(desk: &Desk, turn: u64, orders: [&[&str]; 2], options: &str) -> Run {
    for (seat, orders) in SEATS.into_iter().zip(orders) {
        let orders: String = orders.iter().map(|order| format!("- {order}\n")).collect();
        desk.write(seat, format!("turn: {turn}\nplayer: {seat}\norders:\n{orders}"));
    }
    desk.run(&format!("turn war athens sparta {options}"))
}

/// The text of every file under `folder` that `wanted` accepts.
fn texts(desk: &Desk, folder: &str, wanted: impl Fn(&Path) -> bool) -> String {
    let paths = files(&desk.path(folder)).into_iter().filter(|path| wanted(path));
    unwrapped(&paths.map(|path| text(&path)).collect::<String>())
}

/// Of a mail, every part but the state, whose scenario lists the blocks of both sides.
fn text(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    if path.extension().is_none_or(|it| it != "eml") {
        return text;
    }
    let mail = mail_parser::MessageParser::new().parse(&text).unwrap();
    let parts = mail.parts.iter().map(|part| String::from_utf8_lossy(part.contents()));
    parts.filter(|part| !part.contains("\nscenario:")).collect()
}

/// The names of the cards that a seat's report lists.
fn hand(desk: &Desk, seat: &str) -> Vec<String> {
    let report = unwrapped(&desk.read(&format!("war/0000/private/{seat}/report.txt")));
    let cards = report.split_once("To look up").unwrap().0.split("* Card ").skip(1);
    cards.map(|card| card.split(", ").nth(1).unwrap().into()).collect()
}

#[test]
fn a_year_takes_one_mail_from_each_side_for_each_card() {
    let desk = begun("431", "--no-pictures");
    let year: [[&[&str]; 2]; 6] = [
        [&[SACRIFICE], &["Sacrifice my lowest card to ZEUS"]],
        [&[CARD, "sail 1 fleet from Attica to Naxos"], &[CARD, "move all from Thebes to Malis"]],
        [&[CARD], &[CARD, "march 2 hoplites from Malis to Aetolia"]],
        [&[CARD, "recruit"], &[CARD, "move all from Aetolia to Ambracia"]],
        [&[CARD], &[CARD, "if I go second, recruit"]],
        [&[CARD, "build"], &[CARD]],
    ];
    for (turn, orders) in (1..).zip(year) {
        play(&desk, turn, orders, "--no-pictures").succeeds();
    }
    let position = &desk.yaml("war/0006/state.yaml")["position"];
    assert_eq!((&position["year"], &position["season"]), (&json!(430), &json!("new-year")));
    assert_eq!(position["areas"]["Naxos"]["field"]["athens"], 1);
    let report = unwrapped(&desk.read("war/0006/report.txt"));
    assert!(report.contains("Sparta appealed to Zeus. Sparta was dealt eight cards."), "{report}");
    desk.run("verify war").succeeds();
}

#[test]
fn no_file_or_output_shows_what_a_seat_hides() {
    let desk = begun("431", "--no-pictures");
    let hands = SEATS.map(|seat| hand(&desk, seat));
    assert!(hands.iter().all(|hand| hand.len() == 6));
    let marches: [&[&str]; 2] = [
        &[SACRIFICE, CARD, "sail 1 fleet from Athens to Naxos", "recruit"],
        &[SACRIFICE, CARD, "move 2 hoplites from Sparta to Corinth", "recruit"],
    ];
    let run = play(&desk, 1, marches, "--no-pictures --json").succeeds();

    // A state holds the whole scenario, so only its other fields could betray anything.
    let mut state = desk.yaml("war/0001/state.yaml");
    let told: String =
        ["events", "position", "dice"].map(|it| state[it].take().to_string()).concat();
    assert!(!told.contains("steps") && !told.contains("\"block\""), "{told}");
    let is_public = |path: &Path| {
        path.parent() == Some(&desk.path("war/0001")) && !path.ends_with("state.yaml")
    };
    let public = texts(&desk, "war/0001", is_public) + &run.stdout + &run.stderr;
    for word in ["hoplites", "infantry", "cavalry", "Card 1,", "worth"] {
        assert!(!public.contains(word), "{word} is public");
    }
    let peoples = [["Athenian", "Acarnanian"], ["Spartan", "Corinthian"]];
    for (own, enemy) in [(0, 1), (1, 0)] {
        let seen = texts(&desk, &format!("war/0001/private/{}", SEATS[own]), |_| true);
        let shows = |people: &str| seen.contains(&format!("{people} hoplites"));
        assert!(peoples[own].into_iter().all(shows) && !peoples[enemy].into_iter().any(shows));
        let is_hidden = |card: &&String| !hands[own].contains(card) && !public.contains(*card);
        let hidden: Vec<_> = hands[enemy].iter().filter(is_hidden).collect();
        assert!(hidden.len() >= 2, "{hidden:?}");
        for card in hidden {
            assert!(!seen.contains(&format!(", {card}, worth")), "{} sees {card}", SEATS[own]);
        }
    }
}

#[test]
fn only_check_gives_the_reason_for_a_refusal() {
    let desk = begun("431", "--no-pictures");
    let wrong: &[&str] = &[SACRIFICE, CARD, "move cavalry from Tegea to Corinth"];
    let run = play(&desk, 1, [&[SACRIFICE], wrong], "--no-pictures").exits(1).says("withheld");
    assert!(!format!("{}{}", run.stdout, run.stderr).contains("cavalry"));
    desk.run("check war sparta").exits(1).says("no cavalry in Tegea");
}

#[test]
fn a_misspelt_card_is_the_only_fault_of_its_plan() {
    let desk = begun("431", "--no-pictures");
    desk.write(
        "athens",
        format!("turn: 1\nplayer: athens\norders:\n- sacrafice 5 to Ares\n- {CARD}"),
    );
    desk.run("check war athens")
        .exits(1)
        .says("has 1 fault")
        .says("Did you mean \"sacrifice 5 to Ares\"?");
}

#[test]
fn each_seat_is_mailed_its_own_picture_in_under_400_kb() {
    let desk = begun("415", "");
    let picture = |seat| {
        let mail = desk.read(&format!("war/0000/private/{seat}/report.eml"));
        assert!(mail.len() < 400_000, "the mail of {seat} has {} bytes", mail.len());
        let mail = mail_parser::MessageParser::new().parse(&mail).unwrap();
        let mut parts = mail.parts.iter().map(|part| part.contents());
        parts.find(|bytes| bytes.starts_with(b"\x89PNG")).unwrap().to_vec()
    };
    let ([athens, sparta], public) = (SEATS.map(picture), fs::read(desk.path("war/0000/map.png")));
    let public = public.unwrap();
    assert!(athens != sparta && athens != public && sparta != public);
}

fn recorded() -> String {
    format!("{REPOSITORY}/turn_files/hellenes")
}

/// Verifying with the key replays every turn from its sealed orders.
#[test]
fn the_recorded_game_replays_to_its_end() {
    let (desk, key) = (Desk::new(), format!("{REPOSITORY}/turn_files/example/example.key"));
    let status: Value = desk.run_with(&["status", &recorded(), "--json"]).succeeds().json();
    assert_eq!(status["over"], true);
    let proof = desk.run_with(&["verify", &recorded(), "--key", &key, "--json"]).succeeds().json();
    assert_eq!(proof["replayed"], status["turn"].as_u64().unwrap() + 1);
}
