//! The mail commands, the umpire's and the players'.

use std::fs::File;
use std::process::Command;
use std::time::Duration;

use crate::post::{ADVANCE, DEPLOY, GREEKS, Post, TROJANS};

#[test]
fn status_help_and_resend_need_only_the_address() {
    let (post, report, _) = Post::with_game("");
    for word in ["status", "help", "resend"] {
        post.compose(GREEKS, "", word);
    }
    let [status, help, again] = post.exchange();
    status.is_for(GREEKS).says("You must set up");
    help.says("resign").says("deploy");
    assert_eq!(again.text, report.text);
    assert_ne!(again.id, report.id);

    post.reply(&help, DEPLOY);
    let [greeks, _] = post.exchange();
    greeks.accepts();
}

#[test]
fn the_umpire_resends_to_one_seat() {
    let (post, _, report) = Post::with_game("");
    post.herald("umpire resend games/troy Trojans --no-pictures").succeeds();
    let [again] = post.collect();
    assert_eq!((&again.to, &again.text), (&report.to, &report.text));
    assert_ne!(again.id, report.id);
    post.herald("umpire resend games/troy amazons").exits(2).says("greeks or trojans");
}

#[test]
fn press_goes_at_once_as_text_and_can_be_answered() {
    let (post, _, report) = Post::with_game("");
    let code = report.code().unwrap();
    post.reply(&report, &format!("press greeks: <i>Go home</i> {code}"));
    let [press, receipt] = post.exchange();
    press.is_for(GREEKS).says("<i>Go home</i>");
    assert!(!press.html.contains("<i>") && !press.has(code) && press.code().is_none());
    receipt.is_for(TROJANS).accepts();

    post.reply(&press, "press to trojans: Never.");
    let [answer, _] = post.exchange();
    answer.is_for(TROJANS).says("Never.");
}

#[test]
fn an_address_alone_cannot_speak_for_a_seat() {
    let (post, _, _) = Post::with_game("");
    post.compose(GREEKS, "", "press trojans: We surrender.");
    post.compose(GREEKS, "", "confirm resign");
    for refusal in post.exchange::<2>() {
        refusal.is_for(GREEKS).says("NOT ACCEPTED");
    }
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn a_loop_is_cut_off_for_the_day_and_orders_still_count() {
    let (post, report, _) = Post::with_game("");
    for _ in 0..25 {
        post.compose(GREEKS, "", "Thank you for your mail.");
    }
    post.exchange::<20>()[19].says("No more answers today");
    post.reply(&report, "deploy Nobody at E8");
    post.exchange::<1>()[0].says("NOT ACCEPTED").says("Nobody");
    post.reply(&report, DEPLOY);
    let [_, _] = post.exchange();
    post.at("2027-03-27T00:00:00Z").compose(GREEKS, "", "status");
    let [_] = post.exchange();
}

#[test]
fn a_game_in_progress_sends_only_its_newest_reports_even_with_no_private_files() {
    let post = Post::new();
    post.start("trojan-war/1", "troy", "");
    post.herald("autoplay games/troy --turns 3 --no-pictures").succeeds();
    let filed = post.read("games/troy/0003/private/trojans/report.txt");
    post.remove("games/troy/0003/private");
    post.herald("mail send games/troy").succeeds();
    let [_, trojans] = post.collect();
    assert_eq!(trojans.text.replace('\r', ""), filed);
    assert!(trojans.html.contains("cid:"));
}

#[test]
fn someone_who_faces_a_bot_gets_one_report_for_each_move() {
    let post = Post::new();
    post.start("trojan-war/1", "troy", "--bot trojans");
    let [report] = post.exchange();
    post.reply(&report, DEPLOY);
    let [report] = post.exchange();
    report.is_for(GREEKS).accepts().says("The Trojans draw up");
    post.reply(&report, ADVANCE);
    let [report] = post.exchange();
    report.accepts().says("You must");
}

#[test]
fn receive_takes_standard_input_queues_and_never_fails_on_bad_mail() {
    let (post, report, _) = Post::with_game("");
    let receive = |raw: &str| {
        post.write("message", raw);
        let mut command = Command::new(env!("CARGO_BIN_EXE_herald"));
        command.args(["mail", "receive", "games", "--json", "--no-pictures"]);
        post.launch(command.stdin(File::open(post.path("message")).unwrap())).succeeds().json()
    };
    assert_eq!(receive("")["events"][0]["kind"], "set-aside");
    assert_eq!(receive(&post.reply(&report, "dance\nend"))["events"][0]["kind"], "refused");
    let raw = format!("From {GREEKS} Fri Mar 26 12:00:00 2027\n{}", post.reply(&report, DEPLOY));
    assert_eq!(receive(&raw)["events"][1]["kind"], "played");
    let [] = post.collect();

    post.herald("mail send games --no-pictures").succeeds();
    let [refusal, greeks, _] = post.collect();
    refusal.says("NOT ACCEPTED");
    greeks.accepts();
}

#[test]
fn watch_goes_on_running() {
    let (post, report, _) = Post::with_game("");
    let mut watcher = post.command().arg("--watch=1").spawn().unwrap();
    let arrive = |count| {
        (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            crate::files(&post.path("sent")).len() == count
        })
    };
    post.reply(&report, "status");
    let answered = arrive(3);
    post.reply(&report, DEPLOY);
    let played = arrive(5);
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(answered && played);
}

#[test]
fn test_says_what_is_wrong() {
    let (post, _, _) = Post::with_game("");
    assert_eq!(post.herald("mail test games --json").succeeds().json()["ok"], true);
    post.herald("mail test games").says("There is no `umpire:` address");
    post.herald("mail test games --maildir nowhere").exits(5).says("FAILED");
    post.remove("games/mail.yaml");
    post.round().exits(2).says("No way to send mail is set");
}

#[test]
fn two_games_share_a_mailbox_and_a_broken_one_stops_only_itself() {
    let post = Post::new();
    post.start("trojan-war/1", "ilion", "");
    post.start("trojan-war/1", "troy", "");
    let [ilion, _, troy, _] = post.exchange();
    post.reply(&ilion, DEPLOY);
    post.reply(&troy, DEPLOY);

    let key = post.read("games/ilion/umpire.key");
    post.remove("games/ilion/umpire.key");
    post.round().exits(5).says("ilion: This needs the key");
    let [report, _] = post.collect();
    assert!(report.accepts().subject.starts_with("[troy]"));
    assert_eq!((post.turn("ilion"), post.turn("troy"), post.unmarked()), (0, 1, 1));

    post.write("games/ilion/umpire.key", key);
    let [report, _] = post.exchange();
    assert!(report.accepts().subject.starts_with("[ilion]"));
    assert_eq!((post.turn("ilion"), post.turn("troy"), post.unmarked()), (1, 1, 0));
}
