//! What becomes of orders that come by mail.

use crate::post::{ADVANCE, DEPLOY, GREEKS, Mail, Post, TROJANS};

#[test]
fn the_report_is_the_receipt() {
    let (post, first, other) = Post::with_game("");
    post.reply(&first, DEPLOY);
    let [greeks, trojans] = post.exchange();
    greeks.is_for(GREEKS).accepts().says("the text above the quotation").says("deploy default");
    assert!(!trojans.is_for(TROJANS).has("ACCEPTED"));
    assert_eq!((&greeks.thread, &trojans.thread), (&first.thread, &other.thread));
    assert_ne!(greeks.thread, trojans.thread);
    assert_eq!((post.turn("troy"), post.unmarked()), (1, 0));

    assert_eq!(post.round().succeeds().stdout, "");
    let [] = post.collect();
}

#[test]
fn a_refusal_names_the_order_and_can_be_answered() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "deploy default\ndeploy <b>Nobody at E8\nend");
    let [refusal] = post.exchange();
    refusal.is_for(GREEKS).says("NOT ACCEPTED").says("\"deploy <b>Nobody at E8\"");
    assert!(!refusal.html.contains("<b>"));
    assert!(refusal.html.contains("Nobody%20at%20E8"), "the button opens with what was written");

    post.reply(&refusal, DEPLOY);
    let [greeks, _] = post.exchange();
    greeks.accepts();
}

#[test]
fn an_order_that_looks_like_small_talk_is_never_dropped() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "deploy default\nend\n\nreplacements wait");
    let [refusal] = post.exchange();
    refusal.says("NOT ACCEPTED").says("replacements wait");

    post.reply(&report, "Hello,\n\nreplacements wait,\n\ndeploy default\nend\n\nBest wishes");
    let [greeks, _] = post.exchange();
    greeks.accepts().says("- replacements wait");
}

#[test]
fn two_sets_of_orders_and_half_a_form_are_refused() {
    let (post, report, _) = Post::with_game("");
    let form = report.form("deploy default");
    post.compose(GREEKS, "", &format!("{form}\n{}", report.form("deploy Nestor at E8")));
    post.compose(GREEKS, "", form.split("standing:").next().unwrap());
    let [two, half] = post.exchange();
    two.says("NOT ACCEPTED").says("two different sets");
    half.says("NOT ACCEPTED").says("cut short");
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn last_turns_orders_get_the_current_form_at_the_registered_address() {
    let (post, old, _) = Post::with_game("");
    post.reply(&old, DEPLOY);
    let [current, _] = post.exchange();
    post.reply_from("thief@example.org", &old, ADVANCE);
    post.reply(&old, DEPLOY);
    for refusal in post.exchange::<2>() {
        refusal.is_for(GREEKS).says("NOT ACCEPTED").says("already been played");
        assert_eq!(refusal.code(), current.code());
    }
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn another_games_orders_a_wrong_code_and_no_code_are_each_named() {
    let (post, report, _) = Post::with_game("");
    let (form, code) = (report.form("deploy default"), report.code().unwrap());
    let wrong = form.replace(code, "7KQ2-M9XD-44TB-ZP0A-HC3E");
    post.compose(GREEKS, "", &wrong.replace("game: troy", "game: thebes"));
    post.compose(GREEKS, "", &wrong);
    post.compose(GREEKS, "", &form.replace(code, "").replace("\"\"", ""));
    let causes = ["for the game \"thebes\"", "not the current code", "no code"];
    for (refusal, cause) in post.exchange::<3>().iter().zip(causes) {
        assert_eq!(refusal.is_for(GREEKS).says("NOT ACCEPTED").says(cause).code(), Some(code));
    }
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn the_same_mail_twice_has_one_effect_and_one_receipt() {
    let (post, report, _) = Post::with_game("");
    let raw = post.reply(&report, DEPLOY);
    post.deliver(&format!("Received: by another relay\n{raw}"));
    let [_, _] = post.exchange();
    post.deliver(&raw);
    let [] = post.exchange();
    assert_eq!((post.turn("troy"), post.unmarked()), (1, 0));
}

#[test]
fn corrected_orders_replace_held_ones() {
    let (post, greeks, trojans) = Post::with_game("--invite");
    let salted = |mail: &Mail, salt: &str| mail.form("").replace("salt:", &format!("salt: {salt}"));
    post.compose(GREEKS, "", &salted(&greeks, "first thoughts"));
    let [receipt] = post.exchange();
    assert!(!receipt.accepts().says("waiting for trojans").has("replace"));

    post.write("second.yaml", salted(&greeks, "second thoughts"));
    let digest = post.run("check games/troy second.yaml --json").json()["digest"].clone();
    post.compose(GREEKS, "", &post.read("second.yaml"));
    let [receipt] = post.exchange();
    receipt.accepts().says("replace");

    post.compose(TROJANS, "", &salted(&trojans, "horses"));
    let [_, _] = post.exchange();
    assert_eq!(post.yaml("games/troy/0001/state.yaml")["orders"]["greeks"]["digest"], digest);
}

#[test]
fn an_amendment_waits_for_the_turn_and_press_leaves_it_alone() {
    let (post, greeks, trojans) = Post::with_game("");
    let amendment = "standing:\n- Hector never retreats\npress:\n  greeks: We are ready.\nend";
    post.reply(&trojans, amendment);
    let [receipt, press] = post.exchange();
    receipt.is_for(TROJANS).accepts().says("your amendment").says("Hector never retreats");
    press.is_for(GREEKS).says("We are ready.");

    post.compose(TROJANS, "", &trojans.form("").replace("press:", "press:\n  all: Hurry up."));
    let [press, _] = post.exchange();
    press.is_for(GREEKS).says("Hurry up.");

    post.reply(&greeks, DEPLOY);
    let [greeks, trojans] = post.exchange();
    trojans.says("Hector never retreats");
    assert!(!greeks.has("We are ready.") && !greeks.has("Hector never retreats"));
}

#[test]
fn automatic_mail_is_never_answered_and_never_orders() {
    let (post, report, _) = Post::with_game("");
    let form = report.form("deploy default");
    post.compose(GREEKS, "Auto-Submitted: auto-replied\n", &form);
    post.compose(GREEKS, "List-Id: <games.example.org>\nPrecedence: list\n", &form);
    post.deliver(&post.read("games/troy/0000/private/greeks/report.eml"));
    let [] = post.exchange();
    assert_eq!((post.turn("troy"), post.unmarked()), (0, 0));
}

#[test]
fn a_saved_report_opens_as_a_draft_and_no_mail_that_is_sent_does() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "status");
    let [_] = post.exchange();
    let headers =
        |mail: &str| ["X-Herald: 1", "X-Unsent: 1"].map(|it| mail.lines().any(|line| line == it));
    assert_eq!(headers(&post.read("games/troy/0000/private/greeks/report.eml")), [true, true]);
    let sent = crate::files(&post.path("sent"));
    let sent = sent.iter().map(|file| headers(&std::fs::read_to_string(file).unwrap()));
    assert_eq!(sent.collect::<Vec<_>>(), [[true, false]; 3]);
}

#[test]
fn a_bounce_is_shown_to_the_umpire() {
    let (post, _, _) = Post::with_game("");
    post.write("games/mail.yaml", post.read("games/mail.yaml") + "umpire: umpire@example.org\n");
    post.compose(
        "MAILER-DAEMON@example.org",
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n",
        &format!(
            "--b\n\nIt could not be delivered.\n--b\nContent-Type: message/delivery-status\n\n\
             Reporting-MTA: dns; example.org\n\nFinal-Recipient: rfc822; {TROJANS}\n\
             Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 no {TROJANS}\n--b--"
        ),
    );
    let log = post.round().succeeds().says("troy, trojans: A mail bounced with error 550.");
    assert!(!log.stdout.contains('@'));
    let [alert] = post.collect();
    alert.is_for("umpire@example.org").says("bounced");
    post.herald("mail test games").succeeds().says("trojans: A mail bounced");
}

#[test]
fn strangers_and_rubbish_are_set_aside_and_stop_nothing() {
    let (post, report, _) = Post::with_game("");
    let raw = post.compose("stranger@example.org", "", "status");
    post.deliver("\u{0}\u{1}not a mail");
    post.reply(&report, DEPLOY);
    post.round().succeeds().says("set aside");
    let [_, _] = post.collect();
    let kept = crate::files(&post.path("games/private/set-aside"));
    assert!(kept.iter().any(|path| std::fs::read(path).unwrap() == raw.as_bytes()));
    assert_eq!((post.turn("troy"), post.unmarked()), (1, 0));
}

#[test]
fn an_oversize_mail_is_refused_unread() {
    let (post, report, _) = Post::with_game("");
    let raw = post.compose(GREEKS, "", &(report.form("deploy default") + &"x\n".repeat(6 << 20)));
    post.write("large.eml", raw.replace("<0@", "<again@"));
    post.herald("mail receive games large.eml").succeeds();
    for refusal in post.exchange::<2>() {
        refusal.says("NOT ACCEPTED").says("larger than 10 MiB");
    }
    assert_eq!(post.turn("troy"), 0);
}

/// In scenario 4 the Greeks move first, and give away points if they stay behind their wall.
pub fn behind_the_wall(options: &str) -> (Post, Mail) {
    let post = Post::new();
    post.start("trojan-war/4", "troy", options);
    post.herald("autoplay games/troy --turns 2 --no-pictures").succeeds();
    let [greeks, _] = post.exchange();
    (post, greeks)
}

#[test]
fn a_grave_warning_waits_for_confirm() {
    let (post, report) = behind_the_wall("");
    post.reply(&report, "pass\nend");
    let [question] = post.exchange();
    question.says("NOT ACCEPTED YET").says("the Trojans will score");
    post.compose(GREEKS, "", "confirm");
    let [refusal] = post.exchange();
    refusal.says("no current code");
    assert_eq!(post.turn("troy"), 2);

    post.reply(&question, "confirm");
    let [greeks, _] = post.exchange();
    greeks.accepts();
    assert_eq!(post.turn("troy"), 3);
}

#[test]
fn check_plays_nothing_and_anyway_asks_nothing() {
    let (post, report) = behind_the_wall("");
    post.reply(&report, "check\npass\nend");
    let [verdict] = post.exchange();
    verdict.says("CHECKED").says("the Trojans will score");
    post.reply(&verdict, "confirm");
    let [refusal] = post.exchange();
    refusal.says("Nothing of yours is waiting");

    post.reply(&report, "anyway\npass\nend");
    let [_, _] = post.exchange();
    assert_eq!(post.turn("troy"), 3);
}
