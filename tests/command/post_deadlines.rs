//! Deadlines. Games start on 26 March 2027 at 12:00 UTC, two days before London's clocks go
//! forward. With three days for a turn, the reminder is due 18 hours early and the grace is 12.

use crate::post::{DEPLOY, GREEKS, Post, TROJANS, UMPIRE};
use crate::post_orders::behind_the_wall;

const REMINDER: &str = "2027-03-28T18:00:00Z";
const DEADLINE: &str = "2027-03-29T12:00:00Z";
const END_OF_GRACE: &str = "2027-03-30T00:00:00Z";
const NEXT_YEAR: &str = "2028-03-30T00:00:00Z";

fn kind(post: &Post, turn: u32) -> String {
    post.yaml(&format!("games/troy/{turn:04}/state.yaml"))["kind"].as_str().unwrap().into()
}

#[test]
fn a_reminder_grace_and_the_policy_each_come_once_in_the_players_zone() {
    let (post, report, _) =
        Post::with_game("--deadline 3d --missed bot --zone greeks=Europe/London");
    report.says("Monday 29 March 2027, 13:00");
    let [] = post.at("2027-03-28T17:59:59Z").exchange();

    let [reminder] = post.at(REMINDER).exchange();
    reminder.is_for(GREEKS).says("reminder").says("Monday 29 March 2027, 13:00");
    let [] = post.at("2027-03-29T11:59:59Z").exchange();

    let [overdue] = post.at(DEADLINE).exchange();
    overdue.says("overdue").says("Tuesday 30 March 2027, 01:00").says("a bot will play");
    let [] = post.at("2027-03-29T23:59:59Z").exchange();

    let [_, _] = post.at(END_OF_GRACE).exchange();
    let [] = post.exchange();
    assert_eq!((post.turn("troy"), kind(&post, 1)), (1, "forced".into()));
    post.run("verify games/troy").succeeds();
}

#[test]
fn by_default_the_game_waits_and_says_so_once() {
    let (post, _, _) = Post::with_game("--deadline 3d");
    post.at(END_OF_GRACE).round().succeeds().says("herald umpire force");
    let [note] = post.collect();
    let [] = post.at(NEXT_YEAR).exchange();
    post.reply(&note, DEPLOY);
    let [greeks, _] = post.exchange();
    greeks.accepts();
}

#[test]
fn after_downtime_mail_is_read_first_and_lateness_goes_by_arrival() {
    for (arrival, late) in [(REMINDER, false), (END_OF_GRACE, true)] {
        let (post, report, _) = Post::with_game("--deadline 3d --missed pass");
        post.at(arrival).reply(&report, DEPLOY);
        let [greeks, _] = post.at(NEXT_YEAR).exchange();
        assert_eq!(greeks.accepts().has("after the deadline"), late);
        assert_eq!((post.turn("troy"), kind(&post, 1)), (1, "play".into()));
    }
}

#[test]
fn a_run_forces_one_turn_however_long_it_was_down() {
    let (post, report, _) = Post::with_game("--deadline 3d --missed pass");
    let [_, _] = post.at("2027-06-01T00:00:00Z").exchange();
    let [] = post.exchange();
    post.reply(&report, "deploy default\ndeploy Nestor at E8 on foot\nend");
    let [refusal] = post.exchange();
    refusal.says("NOT ACCEPTED").says("forced");
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn nothing_is_enforced_while_the_mailbox_cannot_be_read() {
    let (post, _, _) = Post::with_game("--deadline 3d --missed bot");
    post.remove("box");
    post.at(NEXT_YEAR).round().exits(5);
    let [] = post.collect();
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn a_report_that_left_late_still_gives_half_the_time() {
    let post = Post::new();
    post.start("trojan-war/1", "troy", "--deadline 3d --missed bot");
    post.write(&format!("fail-{GREEKS}"), "75");
    post.round().exits(5);
    post.at(END_OF_GRACE).round().exits(5);
    post.remove(&format!("fail-{GREEKS}"));
    post.round().succeeds();
    post.at("2027-03-31T11:59:59Z").round().succeeds();
    assert_eq!(post.turn("troy"), 0);
    post.at("2027-03-31T12:00:00Z").round().succeeds();
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn unconfirmed_orders_are_played_at_the_deadline() {
    let (post, report) = behind_the_wall("--deadline 3d --missed bot");
    post.reply(&report, "pass\nend");
    let [_] = post.exchange();
    let [greeks, _] = post.at(DEADLINE).exchange();
    greeks.accepts().says("You had not confirmed them");
    assert_eq!((post.turn("troy"), kind(&post, 3)), (3, "play".into()));
}

#[test]
fn notices_are_mailed_once_and_move_the_deadline() {
    let (post, _, _) = Post::with_game("--deadline 3d --missed bot --zone trojans=Asia/Tokyo");
    post.herald("umpire extend games/troy --by 2d").succeeds();
    let [greeks, trojans] = post.exchange();
    greeks.says("Wednesday 31 March 2027, 12:00");
    trojans.is_for(TROJANS).says("Wednesday 31 March 2027, 21:00");
    let [] = post.at(END_OF_GRACE).exchange();

    post.herald("umpire pause games/troy --reason holidays").succeeds();
    post.exchange::<2>()[0].says("paused").says("holidays");
    let [] = post.at(NEXT_YEAR).exchange();
    post.herald("umpire resume games/troy").succeeds();
    post.exchange::<2>()[0].says("goes on");
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn one_run_with_a_wild_clock_forces_no_turn_and_leaves_no_deadline() {
    for wild in ["2099-01-01T00:00:00Z", "2001-01-01T00:00:00Z"] {
        let (post, report, _) = Post::with_umpire("--deadline 3d --missed pass");
        post.at(wild).round().succeeds().says("The clock says");
        post.collect::<1>()[0].is_for(UMPIRE).says("enforces no deadline");
        assert_eq!(post.turn("troy"), 0);

        post.at("2027-03-27T09:00:00Z").reply(&report, DEPLOY);
        let [_, trojans] = post.at(wild).exchange();
        trojans.says("Tuesday 30 March 2027, 09:00");
        let [] = post.at("2027-03-27T10:00:00Z").exchange();
        assert_eq!(post.turn("troy"), 1);
    }
}

#[test]
fn a_clock_that_has_jumped_is_believed_after_a_day_and_the_player_is_given_time() {
    let (post, _, _) = Post::with_game("--deadline 3d --missed pass");
    let [] = post.at(NEXT_YEAR).exchange();
    let [overdue] = post.at("2028-03-31T00:00:00Z").exchange();
    overdue.says("overdue");
    let [_, _] = post.at("2028-03-31T12:00:00Z").exchange();
    assert_eq!(kind(&post, 1), "forced");
}

#[test]
fn the_umpire_is_mailed_each_forced_turn() {
    let (post, _, _) = Post::with_umpire("--deadline 3d --missed bot");
    let [alert, _, _] = post.at(END_OF_GRACE).exchange();
    alert.is_for(UMPIRE).says("turn 1 was forced").says("No orders came from greeks");
}

#[test]
fn orders_in_the_junk_folder_are_found_and_other_junk_is_left_alone() {
    let (post, report, _) = Post::with_umpire("--deadline 3d --missed bot");
    post.deliver_as(".Junk/new/@", "From: seller@example.org\nSubject: Bronze\n\nBuy now");
    post.deliver_as(".Junk/new/@", &post.draft(GREEKS, &report, DEPLOY));
    let [greeks, _] = post.at(END_OF_GRACE).exchange();
    greeks.accepts();
    assert_eq!(kind(&post, 1), "play");
    assert_eq!(crate::files(&post.path("box/.Junk/new")).len(), 1);
}

#[test]
fn only_a_bounce_with_the_code_stops_the_clock() {
    for (has_code, turn) in [(true, 0), (false, 1)] {
        let (post, report, _) = Post::with_game("--deadline 3d --missed bot");
        let returned = if has_code { &report.text } else { "" };
        let text =
            format!("Nothing could be delivered to {GREEKS}\n550 unknown user\n\n{returned}");
        post.compose("MAILER-DAEMON@example.org", "Subject: Undelivered\n", &text);
        post.at(END_OF_GRACE).round().succeeds().says("greeks: A mail bounced");
        assert_eq!(post.turn("troy"), turn);
    }
}
