//! A folder of games: commands on all at once, idle games, old reports, and a lost disk.

use std::fs::{self, File};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::post::{DEPLOY, GREEKS, Mail, Post};
use crate::{Desk, files};

/// `games/troy` and `games/other`, with the Greeks' first report of each.
fn two_games(options: &str) -> (Post, [Mail; 2]) {
    let (post, troy, _) = Post::with_game(options);
    post.start("trojan-war/1", "other", options);
    let [other, _] = post.exchange();
    (post, [troy, other])
}

fn column(json: &Value, field: &str) -> Value {
    json["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn status_and_verify_give_a_line_for_each_game() {
    let (post, [troy, _]) = two_games("--deadline 2d");
    post.open("iliad/2", "duel", "");
    post.at("2027-03-28T00:00:00Z").reply(&troy, DEPLOY);
    post.round().succeeds();
    let status = post.at("2027-03-29T12:00:00Z").herald("status games").succeeds();
    assert_eq!(status.stdout.lines().count(), 3);
    status
        .says("other turn 0, waiting for greeks, 1 day late. NEEDS YOU")
        .says("troy turn 1, waiting for trojans, by");
    let status = post.herald("status games --json").json();
    assert_eq!(column(&status, "game"), json!(["duel", "other", "troy"]));
    assert_eq!(column(&status, "seconds_late"), json!([null, 86400, null]));
    assert_eq!(
        column(&post.run("verify games --json").succeeds().json(), "replayed"),
        json!([null, 1, 2])
    );

    let state = post.read("games/other/0000/state.yaml");
    post.write(
        "games/other/0000/state.yaml",
        state.replace("\nturn: 0", "\nturn: 0\nreason: mine"),
    );
    let proofs = post.run("verify games --json").exits(3).json();
    assert_eq!(column(&proofs, "exit_code"), json!([null, 3, null]));
    post.herald("status games").exits(3).says("troy turn 1");
}

#[test]
fn the_clock_is_ruled_for_a_whole_folder() {
    let (post, _) = two_games("--deadline 2d");
    post.start("trojan-war/3", "untimed", "");
    let deadlines = || column(&post.herald("status games --json").json(), "deadline");
    post.herald("umpire pause games").succeeds().says("untimed This turn has no deadline");
    assert_eq!(deadlines(), json!([null, null, null]));
    post.herald("umpire pause games").exits(2);
    post.at("2027-04-01T12:00:00Z").herald("umpire resume games").succeeds();
    post.herald("umpire extend games --by 1d").succeeds();
    assert_eq!(deadlines(), json!(["2027-04-04T12:00:00Z", "2027-04-04T12:00:00Z", null]));
}

/// Runs the post office while this test holds the mail of `game`, which it therefore must not open.
fn run_without(post: &Post, game: &str) {
    let lock = File::open(post.path(&format!("games/{game}/mail"))).unwrap();
    lock.lock().unwrap();
    let (mut run, began) = (post.command().spawn().unwrap(), Instant::now());
    while run.try_wait().unwrap().is_none() && began.elapsed() < Duration::from_secs(60) {
        std::thread::sleep(Duration::from_millis(20));
    }
    let had_ended = run.try_wait().unwrap().is_some();
    drop(lock);
    assert!(run.wait().unwrap().success() && had_ended, "the run waited for {game}");
}

#[test]
fn a_mail_opens_only_its_own_game_and_an_idle_run_opens_none() {
    let (post, [troy, other]) = two_games("--deadline 2d");
    run_without(&post, "troy");
    post.reply(&troy, DEPLOY);
    run_without(&post, "other");
    let [_, _] = post.collect();
    post.reply(&other, "status");
    run_without(&post, "troy");
    let [_] = post.collect();
    run_without(&post, "other");
}

#[test]
fn the_index_misses_nothing_and_may_be_lost() {
    let (post, _) = two_games("--deadline 2d");
    post.write("orders.yaml", format!("turn: 1\nplayer: greeks\norders:\n- {DEPLOY}"));
    post.herald("turn games/troy orders.yaml --no-pictures").succeeds();
    let [_, _] = post.exchange();
    post.herald("umpire extend games/other --by 1d").succeeds();
    let [_, _] = post.exchange();
    for index in ["", "{\"games\": 7", "null"] {
        post.write("games/.club/index.json", index);
        let [] = post.exchange();
    }
    post.remove("games/.club");
    let [] = post.exchange();
    let [reminder] = post.at("2027-03-28T00:00:00Z").exchange();
    assert!(reminder.subject.contains("[troy] A reminder"));
}

#[test]
fn more_games_than_can_be_open_at_once_all_get_their_mail() {
    let post = Post::new();
    for number in 0..40 {
        let new =
            format!("new iliad/2 games/g{number} --from herald@example.org --player p1={GREEKS}");
        post.herald(&format!("{new} --no-pictures")).succeeds();
    }
    let [..]: [Mail; 40] = post.exchange();
    post.remove("games/.club");
    let [] = post.exchange();
}

#[test]
fn old_private_reports_go_unless_changed_and_can_be_written_again() {
    let desk = Desk::with_battle(&[]);
    let private = |turn: u32, name: &str| format!("troy/{turn:04}/private/greeks/{name}");
    let originals =
        ["report.eml", "report.html", "report.txt"].map(|it| desk.read(&private(0, it)));
    desk.write(&private(1, "report.txt"), "my own notes");
    desk.write(&private(1, "notes.txt"), "more of them");
    desk.run("autoplay troy --turns 3 --no-pictures").succeeds();

    let is_kept = |turn| desk.path(&private(turn, "report.eml")).exists();
    assert_eq!([0, 1, 2, 3, 4, 5].map(is_kept), [false, false, false, true, true, true]);
    let left = ["notes.txt", "orders.yaml", "report.txt"].map(|it| desk.path(&private(1, it)));
    assert_eq!(files(&desk.path("troy/0001/private/greeks")), left);
    assert!(desk.path("troy/0000/report.txt").exists());

    desk.run("report troy --turn 0 --no-pictures").succeeds().says("Wrote 6 files");
    assert_eq!(
        ["report.eml", "report.html", "report.txt"].map(|it| desk.read(&private(0, it))),
        originals
    );
    desk.run("report troy --turn 9").exits(2).says("has no turn 9");
    desk.run("autoplay troy --turns 2 --no-pictures --keep-reports all").succeeds();
    assert!(is_kept(3));
}

/// Two games, of which `troy` has reached turn 2 and had a notice. Its key is in `saved.key`.
fn doomed() -> (Post, Mail, Mail) {
    let (post, [greeks, _]) = two_games("--deadline 2d");
    post.herald("umpire extend games/troy --by 1d").succeeds();
    post.shell("cp -r games/troy backup; cp games/troy/umpire.key saved.key").succeeds();
    post.reply(&greeks, DEPLOY);
    post.round().succeeds();
    post.reply(post.sent().last().unwrap(), DEPLOY);
    let [greeks, trojans] = post.exchange();
    (post, greeks, trojans)
}

#[test]
fn a_lost_game_is_restored_from_the_mails_with_its_held_orders() {
    let (post, greeks, trojans) = doomed();
    post.reply(&trojans, "standing:\n- Hector never retreats");
    let [_] = post.exchange();
    let export = post.run("export games/troy").stdout;
    post.remove("games/troy");

    post.herald("restore games/troy sent").exits(2).says("Name the game's key");
    let restore = "restore games/troy sent --key saved.key --no-pictures";
    post.herald(restore).succeeds().says("filed 3 states and 1 notice").says("Not recovered");
    assert_eq!(post.run("export games/troy").stdout, export);
    assert_eq!(post.herald(&format!("{restore} --json")).succeeds().json()["filed"], json!([]));

    post.write("games/troy/umpire.key", post.read("saved.key"));
    let [first, second] = post.exchange();
    first.says("The umpire has restored the game").says("send your orders again");
    second.says("Your orders for the next turn are safe.");
    post.reply(&greeks, "as suggested");
    let [_, trojans] = post.exchange();
    trojans.says("Hector never retreats");
    post.run("verify games").succeeds();
}

#[test]
fn a_stale_folder_is_brought_up_to_date() {
    let (post, greeks, _) = doomed();
    post.shell("rm -r games/troy; cp -r backup games/troy").succeeds();
    post.round().exits(5).says("herald restore");
    post.write("games/troy/0000/state.yaml", "format: [");
    let restored = post.herald("restore games/troy sent --no-pictures --json").succeeds().json();
    assert_eq!(restored["filed"], json!([0, 1, 2]));
    assert_eq!(post.read("games/troy/0000/state.damaged"), "format: [");
    let [_, _] = post.exchange();
    post.reply(&greeks, "as suggested");
    let [_, _] = post.exchange();
}

#[test]
fn a_restore_says_what_is_missing_and_never_plays_a_turn_twice() {
    let (post, ..) = doomed();
    let report = |turn: &str| {
        let mut mails =
            files(&post.path("sent")).into_iter().map(|path| fs::read_to_string(path).unwrap());
        mails.find(|mail| mail.contains(&format!("Subject: [troy] Turn {turn}"))).unwrap()
    };
    post.write("some/one.eml", report("1"));
    post.write("some/forged.eml", report("2").replace("kind: play", "kind: end"));
    post.shell("rm -r games/troy; mkdir games/troy; cp saved.key games/troy/umpire.key").succeeds();
    let restored = post.herald("restore games/troy some --no-pictures --json").exits(6).json();
    assert_eq!(
        json!([restored["filed"], restored["missing"], restored["damaged"]]),
        json!([[1], [0], 1])
    );

    // The mailbox still has the orders that made turn 2.
    post.round().exits(5).says("may have reached turn 2");
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn a_fork_is_not_restored() {
    let desk = Desk::with_battle(&[]);
    desk.shell("cp -r troy fork").succeeds();
    desk.run("autoplay troy --turns 1 --seed 1 --no-pictures").succeeds();
    desk.run("autoplay fork --turns 2 --seed 2 --no-pictures").succeeds();
    let before = files(&desk.path("troy"));
    desk.run("restore troy fork").exits(3);
    assert_eq!(files(&desk.path("troy")), before);
}

#[test]
fn a_clubs_key_serves_every_new_game_and_is_kept_out_of_git() {
    let post = Post::new();
    post.run("keygen games/club.key").succeeds();
    post.herald("new iliad/2 games/duel --no-pictures")
        .succeeds()
        .says("Back up games/club.key now");
    assert!(!post.path("games/duel/umpire.key").exists());
    assert!(post.read("games/.gitignore").lines().any(|line| line == "club.key"));
    post.run("autoplay games/duel --turns 1 --no-pictures").succeeds();
}
