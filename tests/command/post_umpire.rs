//! Whatever needs a person reaches one.

use crate::files;
use crate::post::{DEPLOY, GREEKS, Post, UMPIRE};

const FLOOD: &str = "My house is flooded, could the game wait?";

#[test]
fn words_that_mean_nothing_to_herald_reach_the_umpire() {
    for words in [FLOOD, "Hold the game please, I am in hospital", "Can Ajax attack twice?"] {
        let (post, report, _) = Post::with_umpire("");
        post.reply(&report, words);
        let [alert, answer] = post.exchange();
        assert!(alert.is_for(UMPIRE).says("greeks").says(words).code().is_none());
        answer.is_for(GREEKS).says("Passed on to the umpire");
    }
}

#[test]
fn so_do_a_question_beside_orders_and_press_to_the_umpire_but_no_greeting() {
    let (post, report, trojans) = Post::with_umpire("");
    post.reply(&trojans, "press umpire: I am away in May.");
    let [alert, receipt] = post.exchange();
    alert.is_for(UMPIRE).says("I am away in May.");
    receipt.accepts().says("Passed on to the umpire");

    post.reply(&report, &format!("{DEPLOY}\n\n{FLOOD}"));
    let [alert, _, trojans] = post.exchange();
    alert.is_for(UMPIRE).says(FLOOD);
    post.reply(&trojans, &format!("Hello,\n{DEPLOY}\nThanks"));
    let [_, _] = post.exchange();
}

#[test]
fn with_no_address_for_the_umpire_such_mail_is_set_aside() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, FLOOD);
    assert!(!post.round().succeeds().says("meant for a person").stdout.contains("flooded"));
    post.collect::<1>()[0].says("Kept for the umpire");
    assert_eq!(files(&post.path("games/private/set-aside")).len(), 2, "and a .gitignore");
}

#[test]
fn strangers_are_listed_once_a_day() {
    let (post, _, _) = Post::with_umpire("");
    post.compose("first@example.org", "Subject: Who runs this?\n", "Hello");
    post.exchange::<1>()[0].is_for(UMPIRE).says("first@example.org").says("Who runs this?");
    post.compose("second@example.org", "", "Hello");
    post.compose("third@example.org", "", "Hello");
    let [] = post.at("2027-03-27T11:00:00Z").exchange();
    let [digest] = post.at("2027-03-27T12:00:00Z").exchange();
    assert!(!digest.says("second@").says("third@").has("first@"));
    let [] = post.at("2027-03-29T12:00:00Z").exchange();
}

#[test]
fn programs_and_emoji_get_no_answer() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "👍");
    let [] = post.exchange();
    for header in ["X-Apple-Action: VACATION", "X-Auto-Response-Suppress: All"] {
        post.deliver(&format!("{header}\n{}", post.draft(GREEKS, &report, "Back in a week.")));
        let [] = post.exchange();
    }
    post.compose(
        "MAILER-DAEMON@example.org",
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n",
        &format!(
            "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n\
             Final-Recipient: rfc822; {GREEKS}\nAction: delayed\nStatus: 4.4.1\n--b--"
        ),
    );
    assert!(!post.round().succeeds().stdout.contains("bounce"));
    let [] = post.collect();
}

#[test]
fn orders_that_came_through_a_list_are_not_lost_in_silence() {
    let (post, report, _) = Post::with_umpire("");
    post.deliver(&format!("List-Id: <games.example.org>\n{}", post.draft(GREEKS, &report, DEPLOY)));
    post.exchange::<1>()[0].is_for(UMPIRE).says("was not played");
}

#[test]
fn a_game_that_cannot_be_opened_is_reported_once_a_day() {
    let (post, _, _) = Post::with_umpire("");
    post.start("trojan-war/1", "ilion", "");
    post.remove("games/ilion/umpire.key");
    for _ in 0..2 {
        post.round().exits(5);
    }
    post.collect::<1>()[0].is_for(UMPIRE).says("ilion: This needs the key");
}
