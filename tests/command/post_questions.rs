//! What a player with only mail can ask, and `as suggested`.

use crate::post::{DEPLOY, GREEKS, Post};

#[test]
fn one_mail_answers_rules_pieces_and_odds() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, DEPLOY);
    let [greeks, _] = post.exchange();
    post.reply(
        &greeks,
        "help zone of control\nHelp with Ajax, please\nodds Ajax Hector\nhelp kites",
    );
    let [answer] = post.exchange();
    answer.is_for(GREEKS).says("leaving a hex in an enemy's zone costs 2 more");
    answer.says("Ajax 9 against Hector 8: column +1").says("No help on \"kites\"");
    let shown = post.herald("show games/troy --piece Ajax").succeeds().stdout;
    answer.says(shown.lines().rfind(|line| !line.is_empty()).unwrap());
}

#[test]
fn a_question_in_plain_words_gets_its_rule_and_a_failed_order_its_reason() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "What happens to a stack? And how far do arrows go?");
    let [answer] = post.exchange();
    answer.says("Friends may share a hex").says("Arrows fly two or three hexes");
    assert_eq!(post.turn("troy"), 0);
    post.reply(
        &report,
        "Right then, I shall now deploy the whole lot of them however seems cleverest",
    );
    let [refusal] = post.exchange();
    refusal.says("NOT ACCEPTED").says("is not understood");
}

#[test]
fn among_orders_help_for_a_hero_may_be_an_order() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "deploy default\nhelp Ajax");
    let [refusal] = post.exchange();
    refusal.says("NOT ACCEPTED").says("help Ajax");
    post.reply(&report, "deploy default\nhelp stacks");
    let [greeks, _, answer] = post.exchange();
    greeks.accepts();
    answer.says("Friends may share a hex");
}

#[test]
fn the_copy_to_share_has_no_code_and_no_secret() {
    let (post, report, _) = Post::with_game("");
    report.says("Do not forward this").says("Reply \"share\"").says("Your god counters");
    post.reply(&report, "share");
    let [copy] = post.exchange();
    copy.is_for(GREEKS).says("for spectators").says("safe to share");
    assert!(copy.code().is_none() && !copy.has("Your god counters") && !copy.has("suggested"));
}

#[test]
fn as_suggested_plays_the_turn_and_tells_nobody() {
    let (post, report, _) = Post::with_game("");
    report.says("A suggested turn").says("- deploy default");
    post.reply(&report, "As suggested, thanks!\nAjax to G3");
    let [greeks, trojans] = post.exchange();
    greeks.accepts().says("deploy Ajax at G3").says("deploy default");
    // The Trojans' own report suggests their turn, so only what is public is searched.
    trojans.says("The Greeks draw up");
    for file in ["state.yaml", "report.txt"] {
        assert!(!post.read(&format!("games/troy/0001/{file}")).contains("suggest"), "{file}");
    }
}
