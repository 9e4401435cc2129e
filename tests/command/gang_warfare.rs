//! Gang Warfare through the binary: its numbers of players, a raid, the record, and the saga.

use serde_json::json;

use crate::{Desk, ID, REPOSITORY};

/// A desk with a game just begun, under fixed dice.
fn begun(scenario: &str, folder: &str, options: &str) -> Desk {
    let desk = Desk::new();
    start(&desk, scenario, folder, options);
    desk
}

fn start(desk: &Desk, scenario: &str, folder: &str, options: &str) {
    desk.write(&format!("{folder}/umpire.key"), Desk::KEY);
    desk.run(&format!("new {scenario} {folder} --id {ID} --no-pictures {options}")).succeeds();
}

#[test]
fn the_number_of_players_is_given_or_implied() {
    for (scenario, options, count) in [
        ("raid", "", 4),
        ("raid", "--players 3", 3),
        ("raid", "--player p1=Argos --player P2=Sparta --player p3=Pylos", 3),
        ("raid", "--player p1=Argos --player p2=Sparta --player p4=Pylos", 4),
        ("battle", "--players 8", 8),
        ("saga", "--players 3 --invite", 3),
    ] {
        let desk = begun(&format!("gang-warfare/{scenario}"), "game", options);
        let seats: Vec<String> = (1..=count).map(|seat| format!("p{seat}")).collect();
        assert_eq!(desk.run("status game --json").json()["awaiting"], json!(seats), "{options}");
        let has_report = |seat| desk.path(&format!("game/0000/private/p{seat}")).exists();
        assert!((1..=count).all(has_report) && !has_report(count + 1));
    }
    let desk = Desk::new();
    desk.run("new gang-warfare/raid game --players 5").exits(2).says("3 or 4 players, not 5");
    desk.run("new gang-warfare/saga game --players 3 --bot p4").exits(2).says("no seat \"p4\"");
    desk.run("simulate iliad/3 --players 4").exits(2).says("seats are fixed: p1, p2 and p3");
    assert!(!desk.path("game").exists());
    let figures = desk.run("simulate gang-warfare/raid --players 3 --games 1 --json").json();
    assert_eq!(figures["wins"].as_object().unwrap().len(), 3);
}

#[test]
fn three_people_play_a_raid_with_typed_orders() {
    let desk = begun("gang-warfare/raid", "raid", "--players 3");
    let send = |turn: u32, seat: &str, orders: &str| {
        let form = desk.read(&format!("raid/{:04}/private/{seat}/orders.yaml", turn - 1));
        let orders: String = orders.split("; ").map(|order| format!("\n  - {order}")).collect();
        desk.write("orders.yaml", form.replace("orders:\n  -", &format!("orders:{orders}")));
        desk.run("turn raid orders.yaml --no-pictures")
    };
    for (order, why) in [
        ("Hector chrages Ajax", "Did you mean \"Hector charges Ajax\"?"),
        ("Hector charges Antilochus", "other clan"),
    ] {
        send(1, "p1", order).exits(1);
        desk.run("check raid orders.yaml").exits(1).says(why);
    }
    send(1, "p1", "hektor advances 9; pylian slingers shoot the nearest every round").exits(4);
    send(1, "p2", "move Teucer forward 6").exits(4);
    send(1, "p3", "Orestes invokes the gods").succeeds();
    desk.run("show raid --piece Orestes").succeeds().says("Record sheet");

    // The Trojans' line is 900 mm from the Mycenaeans' edge, and the Mycenaeans' is 300.
    let clans = &desk.yaml("raid/0001/state.yaml")["position"]["clans"];
    let front = |clan: usize, stand: usize| clans[clan]["stands"][stand]["place"]["at"][1].clone();
    assert_eq!([front(1, 3), front(2, 1)], [900 - 9 * 30, 300 + 6 * 30]);
    let report = crate::unwrapped(&desk.read("raid/0001/private/p1/report.txt"));
    for words in ["rounds 5 to 8", "Hector drives forward 9 strides", "Standings", "Luck so far"] {
        assert!(report.contains(words), "no {words} in {report}");
    }

    send(2, "p1", "offer a truce").exits(4);
    send(2, "p2", "truce").exits(4);
    send(2, "p3", "offer a truce").succeeds().says("The game is over");
    desk.verify_to_the_end("raid");
}

#[test]
fn ten_long_plans_leave_a_light_mail_with_its_pictures() {
    let desk = begun("gang-warfare/saga", "saga", "--players 10");
    desk.run("autoplay saga --turns 2 --no-pictures").succeeds();
    desk.run("autoplay saga --turns 1").succeeds();
    for seat in 1..=10 {
        let read = |file| desk.read(&format!("saga/0003/private/p{seat}/{file}"));
        let (mail, html) = (read("report.eml"), read("report.html"));
        assert!(mail.len() < 400_000 && html.len() < 100_000, "{} and {}", mail.len(), html.len());
        assert!(mail.contains("map.png"));
    }
    let mail = |seat| desk.read(&format!("saga/0003/private/p{seat}/report.eml"));
    assert!((1..=10).any(|seat| mail(seat).contains("close-up-a.png")));
}

#[test]
fn the_recorded_raid_verifies_to_its_end() {
    Desk::new().verify_to_the_end(&format!("{REPOSITORY}/turn_files/raid"));
}

#[test]
fn the_recorded_orders_lead_to_the_recorded_raid() {
    let players = "--player p1=Argos --player p2=Sparta --player p3=Pylos";
    begun("gang-warfare/raid", "raid", players).replay("raid");
}

#[test]
fn bots_play_a_saga_until_a_hero_is_homeric() {
    let desk = Desk::new();
    desk.run("scenarios gang-warfare/saga --export mine").succeeds();
    let edit = |file, old, new| desk.write(file, desk.read(file).replace(old, new));
    edit("mine/charts.yaml", "[100, 201, 301, 401]", "[380, 390, 395, 401]");
    edit("mine/saga.yaml", "rounds: 48", "rounds: 8");
    start(&desk, "mine/saga.yaml", "saga", "--players 3");
    let end = desk.run("autoplay saga --no-pictures --json").succeeds().json();
    let last = desk.yaml(&format!("saga/{:04}/state.yaml", end["turn"].as_u64().unwrap()));
    let position = &last["position"];
    let clan = position["verdict"]["reason"]["homeric"].as_str().unwrap();
    assert_eq!(end["winners"], json!([clan.trim_end_matches(['m', 't'])]));
    let mut clans = position["clans"].as_array().unwrap().iter();
    assert!(clans.any(|clan| clan["honour"].as_u64() > Some(400)));
    assert!(position["annals"].as_array().unwrap().len() > 1);
    desk.verify_to_the_end("saga");
}

/// The game has no deadline of its own, and begins on 26 March at noon. Its sign-up lasts three
/// days, with a reminder 18 hours early and a grace of 12.
#[cfg(unix)]
#[test]
fn a_sign_up_by_mail_fines_the_silent_seats_a_latecomer_and_lets_a_player_leave() {
    let post = crate::post::Post::new();
    let players: String = (1..=5).map(|it| format!(" --player p{it}=p{it}@example.org")).collect();
    let new = "new gang-warfare/saga games/saga --from herald@example.org --no-pictures";
    post.herald(&format!("{new}{players}")).succeeds();
    let calls: [_; 5] = post.exchange();
    calls[0].says("sign-up for book 1").says("Monday 29 March").says("counted absent");

    let late = "umpire replace games/saga p6 --player late@example.org --no-pictures";
    post.herald(&format!("{late} --reason latecomer")).succeeds();
    let [p1, p2, p3, _, p5, p6] = post.exchange();
    p6.is_for("late@example.org").says("send the order join");
    for (mail, answer) in [(p1, "join"), (p2, "Join"), (p3, "join"), (p5, "leave"), (p6, "join")] {
        post.reply(&mail, &format!("{answer}\nend"));
        post.exchange::<1>()[0].accepts();
    }

    let [reminder] = post.at("2027-03-28T18:00:00Z").exchange();
    reminder.is_for("p4@example.org").says("counted absent");
    let [_overdue] = post.at("2027-03-29T12:00:00Z").exchange();
    post.at("2027-03-30T00:00:00Z").round().succeeds();
    let [p1, _, _, p4, p5, p6] = post.exchange();
    p1.says("Book 1 is a raid").says("eight clans drawn up").says("p6");
    p4.says("Telemachus -5 for absence, making 95").says("You need do nothing");
    p5.says("no more reports");
    p6.says("You must give orders for rounds 1 to 4");

    // An ordinary turn of this game waits for ever.
    let [] = post.at("2028-01-01T00:00:00Z").exchange();
    post.herald("autoplay games/saga --turns 1 --no-pictures").succeeds();
    let reports: [_; 5] = post.exchange();
    assert!(reports.iter().all(|mail| mail.to != "p5@example.org"));
    assert!(!post.path("games/saga/0003/private/p5").exists());
    post.run("verify games/saga").succeeds();
}
