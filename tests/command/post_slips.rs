//! An umpire's ordinary slips do no harm.

use crate::post::{ADVANCE, DEPLOY, GREEKS, Mail, Post, TROJANS, UMPIRE};

#[test]
fn a_copy_beside_the_original_stops_that_game_until_it_is_moved() {
    let (post, report, _) = Post::with_umpire("--deadline 3d --missed bot");
    post.shell("cp -r games/troy games/old-troy").succeeds();
    post.reply(&report, DEPLOY);
    for _ in 0..2 {
        post.at("2027-04-01T00:00:00Z").round().exits(5).says("hold the same game");
    }
    post.collect::<1>()[0].is_for(UMPIRE).says("old-troy");
    assert_eq!((post.turn("troy"), post.turn("old-troy"), post.unmarked()), (0, 0, 1));

    post.remove("games/old-troy");
    post.exchange::<2>()[0].accepts();
}

/// A game that was backed up at turn 0, played on to turn 2 and restored, with the newest reports.
fn restored(keeps_mailbox: bool) -> (Post, [Mail; 2]) {
    let (post, report, _) = Post::with_umpire("--deadline 3d --missed bot");
    post.shell("cp -r games/troy backup").succeeds();
    post.reply(&report, DEPLOY);
    let [_, trojans] = post.exchange();
    post.reply(&trojans, DEPLOY);
    let reports = post.exchange();
    post.shell("mv games/troy newest && mv backup games/troy").succeeds();
    if !keeps_mailbox {
        post.shell("rm box/cur/*").succeeds();
    }
    (post, reports)
}

#[test]
fn a_reply_that_shows_a_later_turn_stops_a_restored_game() {
    let (post, [greeks, _]) = restored(false);
    post.reply(&greeks, ADVANCE);
    post.at("2027-04-01T00:00:00Z").round().exits(5).says("reached turn 2");
    let [note, alert] = post.collect();
    assert!(note.is_for(GREEKS).says("The game is stopped").code().is_none());
    alert.is_for(UMPIRE).says("backup");
    assert_eq!((post.turn("troy"), post.unmarked()), (0, 1));

    post.shell("rm -r games/troy && mv newest games/troy").succeeds();
    post.exchange::<2>()[0].accepts();
    assert_eq!(post.turn("troy"), 3);
}

#[test]
fn mail_that_was_played_before_the_restore_stops_it_too() {
    let (post, _) = restored(true);
    post.at("2027-04-01T00:00:00Z").round().exits(5).says("The game is stopped");
    post.collect::<1>()[0].is_for(UMPIRE);
    assert_eq!(post.turn("troy"), 0);
}

#[test]
fn a_mistyped_turn_stops_nothing_and_the_umpire_can_overrule_a_false_sign() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, &format!("turn: 9\n{DEPLOY}"));
    post.exchange::<1>()[0].says("has not come yet");

    post.reply(&Mail { text: report.text.replace("turn 0, for", "turn 5, for"), ..report }, DEPLOY);
    post.round().exits(5).says("herald umpire resend");
    post.herald("umpire resend games/troy trojans --no-pictures").succeeds();
    post.collect::<2>()[1].is_for(TROJANS);
    post.exchange::<2>()[0].accepts();
}

#[test]
fn a_stray_or_broken_folder_delays_no_other_games_mail() {
    let (post, report, _) = Post::with_game("");
    post.write("games/photos/2026/troy.jpg", "");
    post.compose(GREEKS, "", "status");
    let [_] = post.exchange();

    post.write("games/broken/0000/state.yaml", "half a sta");
    post.compose(GREEKS, "", "status");
    post.round().exits(5).says("broken");
    post.collect::<1>()[0].says("How the game stands");
    post.write("reply.eml", post.draft(GREEKS, &report, DEPLOY));
    post.herald("mail receive games reply.eml --no-pictures").succeeds().says("Turn 1 is played");
}
