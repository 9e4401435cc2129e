//! Only the player acts for the seat, though reports get forwarded and answered with Reply All.

use crate::post::{ADVANCE, DEPLOY, GREEKS, Post, TROJANS, UMPIRE};

const WORK: &str = "work@example.org";

#[test]
fn a_new_address_plays_nothing_until_it_is_confirmed_and_is_asked_about_once() {
    let (post, report, _) = Post::with_game("");
    post.reply_from(WORK, &report, DEPLOY);
    let [elsewhere, question] = post.exchange();
    question.is_for(GREEKS).says(WORK).says("deploy default");
    elsewhere.is_for(WORK).says("NOT ACCEPTED YET");
    assert!(elsewhere.code().is_none() && !elsewhere.has("deploy") && !elsewhere.has(GREEKS));

    // Whoever has only the report, or what the other address was sent, cannot say yes.
    post.reply_from(GREEKS, &elsewhere, "confirm");
    post.reply_from(GREEKS, &report, "confirm");
    assert!(post.exchange::<2>().iter().all(|it| it.is_for(GREEKS).has("NOT ACCEPTED")));
    assert_eq!(post.turn("troy"), 0);

    post.reply(&question, "confirm");
    let [greeks, trojans] = post.exchange();
    greeks.accepts();
    post.reply(&trojans, DEPLOY);
    let [greeks, _] = post.exchange();
    post.reply_from(WORK, &greeks, ADVANCE);
    let [greeks, _, elsewhere] = post.exchange();
    greeks.is_for(GREEKS).accepts();
    assert!(!elsewhere.is_for(WORK).accepts().has("forward"));
}

#[test]
fn an_unconfirmed_address_sends_no_press_and_is_not_played_at_the_deadline() {
    let (post, report, _) = Post::with_game("--deadline 3d");
    post.reply_from(WORK, &report, &format!("{DEPLOY}\npress trojans: We surrender."));
    post.at("2027-03-30T00:00:00Z").round().succeeds();
    assert!(post.sent().iter().all(|mail| mail.to != TROJANS));
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn a_reply_all_from_another_seat_never_plays() {
    let (post, report, _) = Post::with_umpire("");
    post.reply_from(TROJANS, &report, DEPLOY);
    let [refusal, alert, warning] = post.exchange();
    refusal.is_for(TROJANS).says("NOT ACCEPTED").says("meant for greeks alone");
    alert.is_for(UMPIRE).says("has this seat's code");
    post.reply(warning.is_for(GREEKS).says("held your code"), "confirm");
    post.exchange::<1>()[0].says("Nothing of yours is waiting");
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn resigning_needs_the_registered_address_to_answer_the_question() {
    let (post, _, report) = Post::with_game("");
    post.reply_from("friend@example.org", &report, "confirm resign");
    let [_, question] = post.exchange();
    question.is_for(TROJANS).says("Do you mean to resign?").says("friend@example.org");
    post.reply_from("friend@example.org", &question, "confirm resign");
    post.reply(&report, "confirm resign");
    let [_, _, question] = post.exchange();
    assert_eq!(post.turn("troy"), 0);

    // The subject is enough, with no quotation and no Message-ID.
    post.compose(TROJANS, &format!("Subject: Re: {}\n", question.subject), "confirm");
    let [greeks, trojans] = post.exchange();
    greeks.says("Victory goes to the Greeks");
    trojans.accepts();

    // Anyone can work out the codes of a finished game.
    post.reply_from("stranger@example.org", &report, "press greeks: Forged.");
    let [] = post.exchange();
}

#[test]
fn a_retired_code_does_nothing() {
    for successor in ["--player new@example.org", ""] {
        let (post, old, _) = Post::with_game("");
        let replace = "umpire replace games/troy greeks --reason leak --no-pictures";
        post.herald(&format!("{replace} {successor}")).succeeds();
        let [_, _] = post.exchange();
        for words in ["confirm resign", DEPLOY, "press trojans: We surrender."] {
            post.reply(&old, words);
            post.reply_from("friend@example.org", &old, words);
        }
        post.round().succeeds();
        for mail in post.sent() {
            mail.is_for(GREEKS).says("NOT ACCEPTED");
            assert!(successor.is_empty());
        }
        assert_eq!(post.turn("troy"), 1);
    }
}
