//! A refusal that shows the list as Herald would mend it, and the `confirm` that plays it.

use crate::post::{GREEKS, Post};
use crate::post_orders::behind_the_wall;

const SLIP: &str = "deplyo Ajax at G8\ndeploy default";

#[test]
fn a_mended_list_is_shown_whole_and_played_on_confirm() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, SLIP);
    let [refusal] = post.exchange();
    refusal.is_for(GREEKS).says("NOT ACCEPTED").says("The word \"deplyo\" is not understood");
    refusal.says("CHANGED: deploy Ajax at G8 (you wrote: deplyo Ajax at G8)");
    refusal.says("deploy default").says("reply with the word confirm");
    assert_eq!(post.turn("troy"), 0);

    post.reply(&refusal, "confirm");
    let [greeks, _] = post.exchange();
    greeks.accepts().says("deploy Ajax at G8");
    assert_eq!(post.turn("troy"), 1);
}

#[test]
fn confirm_plays_only_the_list_that_it_answers() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, SLIP);
    let [first] = post.exchange();
    post.reply(&report, "deplyo Ajax at G9\ndeploy default");
    let [second] = post.exchange();

    post.reply(&first, "confirm");
    let [_] = post.exchange();
    assert_eq!(post.turn("troy"), 0);
    post.reply(&second, "confirm");
    let [greeks, _] = post.exchange();
    greeks.accepts().says("deploy Ajax at G9");
}

#[test]
fn a_deadline_never_plays_a_mended_list() {
    let (post, report, _) = Post::with_game("--deadline 3d --missed bot");
    post.reply(&report, SLIP);
    let [_] = post.exchange();
    for now in ["2027-03-28T18:00:00Z", "2027-03-29T12:00:00Z", "2027-03-30T00:00:00Z"] {
        post.at(now).round().succeeds();
    }
    assert_eq!(post.yaml("games/troy/0001/state.yaml")["kind"], "forced");
}

#[test]
fn a_list_that_cannot_be_wholly_mended_offers_nothing_to_confirm() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, &format!("{SLIP}\ndeploy Nestor at Z99"));
    let [refusal] = post.exchange();
    assert!(!refusal.says("NOT ACCEPTED").has("as mended"));
    post.reply(&refusal, "confirm");
    let [answer] = post.exchange();
    answer.says("Nothing of yours is waiting");
}

#[test]
fn a_standing_order_alone_does_not_pass_the_turn() {
    let (post, report) = behind_the_wall("");
    post.reply(&report, "Ajax never retreats");
    let [_] = post.exchange();
    assert_eq!(post.turn("troy"), 2);
}
