//! Nothing reaches another player unless it is certainly press, and no log says who wrote to whom.

use crate::post::{DEPLOY, GREEKS, Post, TROJANS};

#[test]
fn what_is_typed_below_press_is_not_sent_with_it() {
    let (post, report, _) = Post::with_game("");
    for (below, secret) in [
        ("\ndepoly Nestor at E8\nend", "Nestor"),
        ("depoly Nestor at E8", "Nestor"),
        ("Standing\nAjax never retreats\nend", "retreats"),
        ("press umpire is this allowed\nend", "allowed"),
        ("A. Player\n020 7946 0100", "7946"),
        ("\nA. Player\nMobile: 020 7946 0100\nend", "7946"),
    ] {
        post.reply(&report, &format!("press trojans: Give back Helen.\n{below}"));
        post.round().succeeds();
        let (own, others): (Vec<_>, Vec<_>) =
            post.sent().into_iter().partition(|it| it.to == GREEKS);
        own[0].says(secret);
        assert!(others.iter().all(|mail| !mail.has(secret)), "{below}");
    }
}

#[test]
fn press_in_a_refused_mail_goes_once_when_the_mail_is_mended() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "depoly default\npress trojans: Give back Helen.");
    let [refusal] = post.exchange();
    refusal.is_for(GREEKS).says("None of your press was sent");
    post.compose(GREEKS, "", &refusal.button().replace("depoly", "deploy"));
    let [greeks, trojans] = post.exchange();
    greeks.accepts().says("to the Trojans: \"Give back Helen.\"");
    assert_eq!(trojans.is_for(TROJANS).text.matches("Give back Helen").count(), 1);
}

#[test]
fn press_that_is_left_out_of_the_mended_mail_is_not_sent_and_the_player_is_told() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "depoly default\npress trojans: Give back Helen.");
    post.reply(&report, DEPLOY);
    let [_, greeks, trojans] = post.exchange();
    greeks.says("The press of your refused mail is not in this one");
    assert!(!trojans.has("Give back Helen"));
}

#[test]
fn a_receipt_quotes_private_press_and_no_log_names_either_end() {
    let (post, [p1, _, p3, _]) = Post::with_four();
    let log = || post.herald("mail run games --no-pictures --json").stdout;
    post.reply(&p1, "press p3: Shall we?");
    let sent = log();
    let [press, receipt] = post.collect();
    press.is_for("p3@example.org").says("Shall we?");
    receipt.is_for("p1@example.org").says("From p1 to p3: \"Shall we?\"");

    post.reply(&p1, "press all: Hail.\npress p3 shall we");
    let refused = log();
    post.collect::<1>()[0].says("NOT ACCEPTED");
    post.write("fail-p1@example.org", "75");
    post.reply(&p3, "press p1: We shall.");
    for log in [sent, refused, log()] {
        assert!(log.contains("\"kind\"") && !log.contains("p1") && !log.contains("p3"), "{log}");
    }
}

#[test]
fn private_press_beside_held_orders_leaves_no_trace_in_the_log() {
    let logs = ["", "\npress greeks: Shall we?"].map(|press| {
        let (post, _, report) = Post::with_game("");
        post.reply(&report, &format!("standing:\nHector never retreats{press}"));
        (post.round().succeeds().stdout, post.sent().len())
    });
    assert_eq!((&logs[0].0, logs[0].1 + 1), (&logs[1].0, logs[1].1));
}

#[test]
fn press_that_is_quoted_without_marks_is_never_the_readers_own() {
    let (post, report, trojans) = Post::with_game("");
    let padding = "x".repeat(80);
    post.reply(
        &trojans,
        &format!("press greeks: {padding} deploy default {padding} resign {padding}"),
    );
    let [press, _] = post.exchange();
    let form = report.form("");
    post.compose(GREEKS, "", &format!("press trojans: No.\n\n{}\n{form}", press.text));
    let [answer, _] = post.exchange();
    answer.is_for(TROJANS).says("\"No.\"");
    assert_eq!(post.turn("troy"), 0);
}
