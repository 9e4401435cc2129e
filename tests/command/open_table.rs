//! The open table through the binary: a recorded game, its secrets, and its mail.

use std::fs;

use mail_parser::MessageParser;
use serde_json::Value;

use crate::post::Post;
use crate::{Desk, ID, REPOSITORY, files, unwrapped};

const NOTE: &str = "Reserves wait at Kelly's Ford";
const PURPOSE: &str = "the spy in Richmond";

fn begun() -> Desk {
    let desk = Desk::new();
    desk.write("table/umpire.key", Desk::KEY);
    let players = "--players 3 --player p1=Union --player p2=Rebels --player p3=Kentucky";
    desk.run(&format!("new open-table/standard table {players} --id {ID}")).succeeds();
    desk
}

fn play(desk: &Desk, turn: u64, seat: &str, orders: &[&str]) {
    let orders = orders.join("\n- ");
    desk.write("orders.yaml", format!("turn: {turn}\nplayer: {seat}\norders:\n- {orders}\n"));
    desk.run("turn table orders.yaml").succeeds();
}

fn recorded(turn: u64) -> Value {
    Desk::new().yaml(&format!("{REPOSITORY}/turn_files/table/{turn:04}/state.yaml"))
}

#[test]
fn the_recorded_orders_lead_to_the_recorded_game_which_verifies() {
    begun().replay("table");
    Desk::new().verify_to_the_end(&format!("{REPOSITORY}/turn_files/table"));
}

#[test]
fn the_recorded_game_uses_every_order() {
    let orders = files(format!("{REPOSITORY}/turn_files/table/orders").as_ref());
    let orders = String::from_iter(orders.iter().map(|path| fs::read_to_string(path).unwrap()));
    let verbs = "roll draw play discard remove give show take reshuffle refill return note reveal \
        say: add subtract set ask declare pass";
    let phrases = ["secretly for", "hitting on", "d100", "+1", "a chit", "face up", "everyone"];
    for verb in verbs.split_whitespace() {
        assert!(orders.contains(&format!("- {verb}")), "{verb}");
    }
    phrases.iter().for_each(|phrase| assert!(orders.contains(phrase), "{phrase}"));
}

/// By the manual's own recipe, with its four lines filled in from the state.
#[test]
fn sha256sum_gives_a_recorded_roll_and_a_revealed_notes_seal() {
    let manual = fs::read_to_string(format!("{REPOSITORY}/docs/protocol.md")).unwrap();
    let recipe = manual.split_once("index=3 sides=6\n").unwrap().1.split("```").next().unwrap();
    let dice = &recorded(1)["dice"];
    let [seed, after, words] = [&dice["seeds"]["umpire"], &dice["after"], &dice["words"]["p1"]]
        .map(|it| it.as_str().unwrap());
    let given = format!("seed={seed} after={after} words='p1={words}' index=1 sides=6");
    let printed = Desk::new().shell(&format!("{given}\n{recipe}")).succeeds().stdout;
    let commitment = recorded(0)["dice"]["next"]["umpire"].as_str().unwrap().to_owned();
    assert_eq!(printed, format!("{commitment}  -\n{}\n", dice["rolls"][1]["value"]));
    assert_eq!(dice["rolls"][1]["for"], "p1: 2d6 for the assault on the mill");

    let first = |kind: &str| {
        let mut events =
            (1..).flat_map(|turn| recorded(turn)["events"].as_array().unwrap().clone());
        events.find(|event| event["event"] == kind && event["kind"] == "note").unwrap()
    };
    let (sealed, revealed) = (first("seal"), first("reveal"));
    let [salt, text] = ["salt", "text"].map(|field| revealed[field].as_str().unwrap());
    let printed = Desk::new().shell(&format!("printf %s '{salt} {text}' | sha256sum")).stdout;
    assert_eq!(sealed["seal"], printed[..64]);
}

/// All that a seat, or else a spectator, can get: states, reports, the board and `show`.
fn seen_by(desk: &Desk, turn: u64, seat: Option<&str>) -> String {
    let form = |seat| desk.yaml(&format!("table/{turn:04}/private/{seat}/orders.yaml"));
    let code = seat.map(|seat| format!("--code {}", form(seat)["code"].as_str().unwrap()));
    let code = code.unwrap_or_default();
    desk.run(&format!("board table {code} --out table/board.html")).succeeds();
    let own = format!("/private/{}/", seat.unwrap_or_default());
    let mut seen = desk.run(&format!("show table {code} --json")).succeeds().stdout;
    for path in files(&desk.path("table")) {
        let (name, bytes) = (path.to_str().unwrap(), fs::read(&path).unwrap());
        seen += &match name.rsplit('.').next().unwrap() {
            _ if name.contains("/private/") && !name.contains(&own) => String::new(),
            // The scenario lists every card, as does the briefing in the first report.
            _ if name.contains("/0000/") => String::new(),
            "eml" => MessageParser::default().parse(&bytes).unwrap().body_html(0).unwrap().into(),
            "yaml" => {
                let mut state = desk.yaml(name);
                state.as_object_mut().unwrap().remove("scenario");
                state.to_string()
            }
            _ => String::from_utf8_lossy(&bytes).into(),
        };
    }
    unwrapped(&seen).replace("&#39;", "'").replace("&#x27;", "'")
}

#[test]
fn no_secret_note_roll_or_card_is_seen_by_another_until_it_is_revealed() {
    let desk = begun();
    let secrets = [format!("note secretly: {NOTE}"), format!("roll 3d1000 secretly for {PURPOSE}")];
    play(&desk, 1, "p1", &["draw 3 cards", &secrets[0], &secrets[1], "ask me"]);
    let report = unwrapped(&desk.read("table/0001/private/p1/report.txt"));
    let after = |words: &str| report.split_once(words).unwrap().1.split('.').next().unwrap();
    let cards = Vec::from_iter(after("Your hand: ").split(", "));
    let faces = after(&format!("{PURPOSE}\": ")).split(", which").next().unwrap();
    let all = [NOTE, PURPOSE, faces, cards[0], cards[1], cards[2]];
    let known = |turn, seat| {
        let seen = seen_by(&desk, turn, seat);
        all.map(|secret| seen.contains(secret))
    };
    assert_eq!(known(1, Some("p1")), [true; 6]);
    for seat in [None, Some("p2"), Some("p3")] {
        assert_eq!(known(1, seat), [false; 6], "{seat:?}");
    }

    let orders = [format!("give the {} to p2", cards[0]), format!("show {} to p3", cards[1])];
    let discard = format!("discard the {} face down", cards[2]);
    play(&desk, 2, "p1", &[&orders[0], &orders[1], &discard, "reveal my note"]);
    assert_eq!(known(2, None), [true, false, false, false, false, false]);
    assert_eq!(known(2, Some("p2")), [true, false, false, true, false, false]);
    assert_eq!(known(2, Some("p3")), [true, false, false, false, true, false]);

    desk.run("umpire end table --draw --reason agreed").succeeds();
    assert_eq!(known(3, None), [true; 6]);
}

#[test]
fn it_is_played_by_mail_and_free_text_arrives_whole() {
    let post = Post::new();
    let players = "--player p1=p1@example.org --player p2=p2@example.org --from herald@example.org";
    let terms = "--deadline 2d --missed bot --no-pictures";
    post.herald(&format!("new open-table/standard games/mill {players} {terms}")).succeeds();
    let [first, _] = post.exchange();
    let words = "Hello,\n\nsay: 3rd Corps <b>marches</b> from hex #1203 by the long road, and THEN\n\
        digs in on the ridge; thanks!\nRoll 2d6 for the assault on the Mill\nask everyone\n\nCheers";
    post.reply(&first, words);
    let [first, second] = post.exchange();
    second.says("3rd Corps <b>marches</b> from hex #1203 by the long road, and THEN digs in on");
    second.says("rolls 2d6 for \"the assault on the Mill\"");
    assert!(!second.html.contains("<b>marches"));

    post.reply(&first, "say: I attack at dawn");
    let [receipt] = post.exchange();
    receipt.is_for("p1@example.org").accepts();
    post.at("2027-03-30T12:00:00Z").round().succeeds();
    post.sent().last().unwrap().says("I attack at dawn").says("p2 passes.");
    post.run("verify games").succeeds();
    post.herald("site games site").succeeds();
    let pages = files(&post.path("site")).into_iter().flat_map(fs::read_to_string);
    let pages = String::from_iter(pages);
    assert!(pages.contains("I attack at dawn") && !pages.contains("p1@example.org"));
}
