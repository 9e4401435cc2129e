//! Whatever fails, and whenever, no orders are lost and no turn is played twice.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::post::{DEPLOY, GREEKS, Post, TROJANS, UMPIRE};

const JOURNAL: &str = "games/troy/mail/journal.sealed";

/// Runs to the end, after the Greeks have sent their set-up. A mail may go twice, as the same mail.
#[track_caller]
fn recovers(post: &Post) {
    post.round().succeeds();
    let sent = post.sent();
    let distinct: BTreeSet<_> = sent.iter().map(|mail| (&mail.to, &mail.id, &mail.text)).collect();
    assert_eq!(Vec::from_iter(distinct.iter().map(|mail| mail.0)), [GREEKS, TROJANS]);
    sent.iter().find(|mail| mail.to == GREEKS).unwrap().accepts();
    assert_eq!((post.turn("troy"), post.unmarked()), (1, 0));
    post.run("verify games/troy").succeeds();
}

#[test]
fn a_deferred_mail_keeps_its_place_and_holds_up_nobody_else() {
    let (post, report, _) = Post::with_game("");
    post.write(&format!("fail-{GREEKS}"), "75");
    post.reply(&report, "status");
    post.reply(&report, DEPLOY);
    assert!(!post.round().exits(5).stdout.contains('@'));
    post.collect::<1>()[0].is_for(TROJANS);

    post.remove(&format!("fail-{GREEKS}"));
    let [status, report] = post.exchange();
    status.says("How the game stands");
    report.accepts();
}

#[test]
fn a_refusal_for_good_is_recorded_and_not_tried_again() {
    let (post, report, _) = Post::with_game("");
    post.write(&format!("fail-{GREEKS}"), "67");
    post.reply(&report, DEPLOY);
    let log = post.round().succeeds().says("greeks: The server refused the report of turn 1");
    assert!(!log.stdout.contains('@'));
    post.collect::<1>()[0].is_for(TROJANS);

    post.remove(&format!("fail-{GREEKS}"));
    let [] = post.exchange();
    post.herald("mail test games").says("greeks: The server refused");
}

#[test]
fn a_run_killed_while_sending_sends_the_same_mail_again() {
    for moment in ["die-before", "die-after"] {
        let (post, report, _) = Post::with_game("");
        post.reply(&report, DEPLOY);
        post.write(moment, "");
        assert_eq!(post.command().status().unwrap().code(), None);
        recovers(&post);
    }
}

#[test]
fn a_run_that_dies_before_the_journal_or_the_mark_is_taken_up() {
    for journal_was_saved in [false, true] {
        let (post, report, _) = Post::with_game("");
        let journal = post.read(JOURNAL);
        post.reply(&report, DEPLOY);
        post.herald("mail run games --no-send --no-pictures").succeeds();
        assert_eq!((post.turn("troy"), post.unmarked()), (1, 1));
        if !journal_was_saved {
            post.write(JOURNAL, journal);
            post.write("games/troy/mail/.draft/file", "half a journ");
        }
        recovers(&post);
    }
}

#[test]
fn a_run_that_dies_before_the_bots_turn_is_taken_up() {
    let post = Post::new();
    post.start("trojan-war/1", "troy", "--bot trojans");
    let [report] = post.exchange();
    let journal = post.read(JOURNAL);
    post.reply(&report, DEPLOY);
    post.herald("mail run games --no-send --no-pictures").succeeds();
    let state = post.read("games/troy/0002/state.yaml");
    post.remove("games/troy/0002");
    post.write("games/troy/.draft/state.yaml", "half a sta");
    post.write(JOURNAL, journal);

    let [report] = post.exchange();
    report.accepts();
    assert_eq!(post.read("games/troy/0002/state.yaml"), state);
}

#[test]
fn runs_killed_later_and_later_get_there_in_the_end() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, DEPLOY);
    for step in 1.. {
        let mut run = post.command().spawn().unwrap();
        std::thread::sleep(Duration::from_millis(step * step));
        run.kill().unwrap();
        if run.wait().unwrap().code().is_some() {
            break;
        }
    }
    recovers(&post);
}

#[test]
fn runs_at_once_play_once_and_send_once() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, DEPLOY);
    let runs = [(); 3].map(|()| post.command().spawn().unwrap());
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    let [greeks, _] = post.collect();
    greeks.accepts();
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn a_damaged_journal_loses_no_mail() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, DEPLOY);
    post.write(JOURNAL, "<<<<<<< a merge conflict");
    post.round().exits(5).says("journal.sealed is damaged");
    post.remove(JOURNAL);
    recovers(&post);
}

#[test]
fn a_quota_loses_nothing_is_tried_less_and_less_and_is_reported_after_a_day() {
    for refusal in ["65 550 Hourly limit reached", "75 452 Over quota"] {
        let (post, report, _) = Post::with_umpire("--deadline 12h --missed bot");
        post.write(&format!("fail-{TROJANS}"), refusal);
        post.reply(&report, DEPLOY);
        for minute in 0..6 {
            post.at(&format!("2027-03-26T12:0{minute}:00Z")).round().exits(5);
        }
        assert_eq!((post.read("refusals").lines().count(), post.sent().len()), (3, 1));

        for _ in 0..2 {
            post.at("2027-03-27T12:00:00Z").round().exits(5);
        }
        post.collect::<1>()[0].is_for(UMPIRE).says("For a day").says(&refusal[3..]);
        post.remove(&format!("fail-{TROJANS}"));
        post.at("2027-03-27T13:00:00Z").exchange::<1>()[0].is_for(TROJANS).says("You must");
        assert_eq!(post.turn("troy"), 1, "no clock ran against the Trojans");
    }
}

#[test]
fn a_full_disk_sends_nothing_that_it_cannot_note() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, DEPLOY);
    post.herald("mail run games --no-send --no-pictures").succeeds();
    // Nothing can be built where a file stands in the way.
    post.write("games/troy/mail/.draft", "");
    for _ in 0..2 {
        post.round().exits(5);
    }
    let [] = post.collect();
    post.remove("games/troy/mail/.draft");
    let [_, _] = post.exchange();
}

#[test]
fn a_mail_that_the_umpire_has_forwarded_or_opened_is_played_once() {
    for flags in ["P", "S", "PS"] {
        let (post, report, _) = Post::with_game("");
        post.deliver_as(&format!("cur/@:2,{flags}"), &post.draft(GREEKS, &report, DEPLOY));
        post.exchange::<2>()[0].accepts();
        assert_eq!(post.round().succeeds().stdout, "");
    }
}

/// The kernel calls a process's memory a file, and refuses to read it from its start.
#[cfg(target_os = "linux")]
#[test]
fn a_mail_that_cannot_be_fetched_holds_up_only_the_deadlines() {
    let (post, _, report) = Post::with_umpire("--deadline 3d --missed bot");
    std::os::unix::fs::symlink("/proc/self/mem", post.path("box/new/unreadable")).unwrap();
    post.reply(&report, "status");
    post.at("2027-04-01T00:00:00Z").round().exits(5).says("cannot be fetched");
    let [status, alert] = post.collect();
    status.is_for(TROJANS).says("How the game stands");
    alert.is_for(UMPIRE).says("no deadline is enforced");
    assert_eq!(post.turn("troy"), 0);
}
