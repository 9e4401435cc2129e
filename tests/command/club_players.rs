//! What players do for themselves: holidays, addresses, zones and draws. And those who drop out.

use serde_json::{Value, json};

use crate::club::NEWCOMER;
use crate::post::{DEPLOY, GREEKS, Mail, Post, TROJANS, UMPIRE};

fn status(post: &Post, game: &str) -> Value {
    post.herald(&format!("status games/{game} --json")).json()
}

/// Runs the post office at noon on a day of 2027, and gives all that it sent.
fn on(post: &Post, day: &str) -> Vec<Mail> {
    post.at(&format!("2027-{day}T12:00:00Z")).round().succeeds();
    post.sent()
}

#[test]
fn a_players_deadlines_wait_in_every_game_within_the_allowance() {
    let (post, greeks, _) =
        Post::with_game("--deadline 2d --missed bot --zone greeks=Europe/Athens");
    post.start("trojan-war/1", "other", "--deadline 4d --missed bot");
    let [_, _] = post.exchange();
    post.reply(&greeks, "Away until 11 April");
    let sent = on(&post, "03-26");
    sent[0]
        .is_for(GREEKS)
        .says("You are away until Sunday 11 April.")
        .says("11 days of absence left");
    assert_eq!(
        sent.iter().filter(|it| it.to == TROJANS && it.has("Any deadline of theirs")).count(),
        2
    );
    // The 11th ends at 21:00 UTC in Athens, and half a turn's time follows.
    assert_eq!(status(&post, "troy")["deadline"], "2027-04-12T21:00:00Z");
    assert_eq!(status(&post, "other")["deadline"], "2027-04-13T21:00:00Z");
    assert!(on(&post, "04-11").is_empty());

    post.reply(&greeks, "away until 30 April");
    let [refusal] = post.exchange();
    refusal.says("That would make 36 days away in one year, and the club allows 28.");
    on(&post, "04-13");
    assert_eq!([post.turn("troy"), post.turn("other")], [1, 0]);
    post.run("verify games").succeeds();
}

#[test]
fn an_absence_that_nothing_proves_is_asked_about_and_may_be_booked_ahead() {
    let (post, greeks, _) = Post::with_game("--deadline 2d");
    let question = post.ask(TROJANS, "away from 1 April to 3 April");
    post.reply(&question, "confirm");
    let [_, told] = post.exchange();
    told.is_for(GREEKS).says("away from Thursday 1 April until Saturday 3 April");
    post.at("2027-03-31T12:00:00Z").reply(&greeks, DEPLOY);
    on(&post, "03-31");
    assert_eq!(status(&post, "troy")["deadline"], "2027-04-05T00:00:00Z");
    post.ask(NEWCOMER, "away until Monday").says("This address has no seat");
}

#[test]
fn a_new_address_needs_both_to_confirm_and_costs_no_orders() {
    let (post, greeks, trojans) = Post::with_game("");
    post.reply(&trojans, "standing:\n- Hector never retreats");
    post.reply_from(NEWCOMER, &trojans, &format!("address {NEWCOMER}"));
    let sent = on(&post, "03-26");
    assert!(sent.iter().all(|mail| mail.to == TROJANS));
    post.reply(sent[0].says("Your games move to newcomer@example.org"), "confirm");
    let [question, _] = post.exchange();
    assert!(question.is_for(NEWCOMER).code().is_none());
    post.reply(&question, "confirm");
    let [_, report] = post.exchange();
    assert_eq!(report.is_for(NEWCOMER).code(), trojans.code());
    assert_eq!(
        json!([post.turn("troy"), status(&post, "troy")["received"]]),
        json!([0, ["trojans"]])
    );

    post.reply(&greeks, DEPLOY);
    let [_, report] = post.exchange();
    report.is_for(NEWCOMER).says("Hector never retreats");
    // The turn has recorded it, so it outlasts the journal.
    post.remove("games/troy/mail");
    let [_, report] = post.exchange();
    report.is_for(NEWCOMER);
}

#[test]
fn a_player_changes_zone() {
    let (post, greeks, _) = Post::with_game("--deadline 2d");
    post.ask(TROJANS, "zone Atlantis").says("That time zone is not known.");
    let [receipt] = post.ask_and_confirm(TROJANS, "time zone: new york");
    receipt.says("America/New_York");
    post.reply(&greeks, DEPLOY);
    let [_, trojans] = post.exchange();
    trojans.says("Sunday 28 March 2027, 08:00 EDT");
}

#[test]
fn a_game_ends_when_all_agree_to_a_draw_and_a_move_declines_it() {
    let (post, greeks, trojans) = Post::with_game("");
    post.reply(&greeks, "accept draw");
    let [refusal] = post.exchange();
    refusal.says("No draw is on offer.");
    post.ask(TROJANS, "offer draw").says("nothing proves that it is yours");

    post.reply(&trojans, "I offer a draw.");
    let [offer, _] = post.exchange();
    post.reply(offer.is_for(GREEKS).says("accept draw"), DEPLOY);
    let [greeks, trojans] = post.exchange();
    post.reply(&greeks, "accept draw");
    let [refusal] = post.exchange();
    refusal.says("No draw is on offer.");

    post.reply(&trojans, &format!("{DEPLOY}\noffer draw"));
    let [_, _, greeks, _] = post.exchange();
    assert_eq!(status(&post, "troy")["over"], false);
    post.reply(&greeks, "accept the draw");
    let [last, _] = post.exchange();
    last.says("every player agreed to a draw");
    let end = status(&post, "troy");
    assert_eq!(json!([end["over"], end["winners"]]), json!([true, []]));
    post.run("verify games/troy").succeeds();
}

#[test]
fn a_mail_that_crosses_the_end_of_the_game_gets_one_answer() {
    let (post, greeks, trojans) = Post::with_game("");
    post.reply(&trojans, "offer draw");
    post.reply(&greeks, "offer draw");
    let [..]: [Mail; 4] = post.exchange();
    for words in [&format!("offer draw\n\n{DEPLOY}"), "accept draw", "resign"] {
        post.reply(&greeks, words);
        let [refusal] = post.exchange();
        refusal.is_for(GREEKS).says("The game ended with turn 1");
    }
}

#[test]
fn a_draw_among_four_needs_all_four() {
    let (post, reports) = Post::with_four();
    for (number, report) in reports.iter().enumerate() {
        assert_eq!(status(&post, "iliad")["over"], false);
        post.reply(report, if number == 0 { "offer draw" } else { "accept draw" });
        let [..]: [Mail; 4] = post.exchange();
    }
    assert_eq!(status(&post, "iliad")["over"], true);
}

#[test]
fn a_dropout_is_warned_and_the_seat_goes_down_the_list_of_standbys() {
    let (post, greeks, _) = Post::with_umpire("--deadline 2d --grace 0 --remind 0");
    post.set("dropouts: standby");
    let [_] = post.ask_and_confirm("first@example.org", "standby");
    let [_] = post.ask_and_confirm(NEWCOMER, "standby");
    let has =
        |mails: &[Mail], to: &str, words: &str| mails.iter().any(|it| it.to == to && it.has(words));

    assert!(!has(&on(&post, "03-28"), GREEKS, "in a row"));
    assert!(has(&on(&post, "03-30"), GREEKS, "If you miss one more, your seat goes"));
    assert_eq!(post.turn("troy"), 0);
    let sent = on(&post, "04-01");
    assert!(has(&sent, GREEKS, "your seat has gone") && has(&sent, UMPIRE, "a bot has the seat"));
    assert!(has(&sent, "first@example.org", "The seat greeks is free in troy"));
    assert!(sent.iter().all(|mail| mail.to != NEWCOMER));

    let offer = on(&post, "04-04").into_iter().find(|mail| mail.to == NEWCOMER).unwrap();
    post.reply(&offer, "confirm");
    let sent = on(&post, "04-04");
    let report = sent.iter().find(|mail| mail.to == NEWCOMER && mail.code().is_some()).unwrap();
    assert_ne!(report.code(), greeks.code());
    assert!(!post.ask(NEWCOMER, "list").has("Free:"));
    post.run("verify games/troy").succeeds();
}

#[test]
fn by_default_a_dropout_keeps_the_seat_and_the_umpire_is_told() {
    let (post, ..) = Post::with_umpire("--deadline 2d --grace 0 --remind 0");
    let sent = ["03-28", "03-30", "04-01", "04-03", "04-05"].map(|day| on(&post, day)).concat();
    assert_eq!(sent.iter().filter(|it| it.to == GREEKS && it.has("in a row")).count(), 1);
    assert_eq!(sent.iter().filter(|it| it.to == UMPIRE && it.has("3 turns in a row")).count(), 1);
    assert_eq!(post.turn("troy"), 0);
    post.herald("status games").says("8 days late").says("NEEDS YOU").says("missed 5 turns");
}

#[test]
fn a_standby_whose_game_ends_first_is_told_so() {
    let (post, ..) = Post::with_umpire("--deadline 2d --grace 0 --remind 0");
    post.set("dropouts: standby");
    let [_] = post.ask_and_confirm(NEWCOMER, "standby");
    let mut sent = ["03-28", "03-30", "04-01"].into_iter().flat_map(|day| on(&post, day));
    let offer = sent.find(|mail| mail.to == NEWCOMER).unwrap();
    post.run("umpire end games/troy --draw --reason abandoned").succeeds();
    on(&post, "04-02");

    post.reply(&offer, "confirm");
    let [answer] = post.exchange();
    answer.is_for(NEWCOMER).says(&format!("The game ended with turn {}.", post.turn("troy")));
    post.ask(NEWCOMER, "join sparta").says("No game has that name.").says("list");
}

#[test]
fn orders_wipe_the_slate() {
    let (post, greeks, _) = Post::with_game("--deadline 2d --grace 0 --remind 0");
    post.set("dropouts: bot\ndropout-after: 2");
    assert!(on(&post, "03-28").iter().any(|mail| mail.has("If you miss one more")));
    post.reply(&greeks, DEPLOY);
    let [_, trojans] = post.exchange();
    post.reply(&trojans, DEPLOY);
    let [_, _] = post.exchange();
    assert!(on(&post, "03-30").iter().any(|mail| mail.has("If you miss one more")));
    assert_eq!(post.turn("troy"), 2);
}
