//! What a player can prove from the mails of a game, and from the replies in the sent folder.

use crate::post::{ADVANCE, DEPLOY, GREEKS, Post, TROJANS};
use crate::{Run, files};

/// Puts every mail that went to `address` into the folder `inbox`.
fn save_mail(post: &Post, address: &str) {
    for (number, path) in files(&post.path("sent")).iter().enumerate() {
        let raw = std::fs::read_to_string(path).unwrap();
        if raw.lines().any(|line| line.starts_with("To:") && line.contains(address)) {
            post.write(&format!("inbox/{number}.eml"), raw);
        }
    }
}

#[track_caller]
fn opens_with(run: Run, words: &str) -> Run {
    let said = format!("{}{}", run.stdout, run.stderr);
    assert!(said.starts_with(words), "{said}");
    run
}

/// Both have set up, after a refusal and some press. It gives the Greeks' reply as it was sent.
fn two_turns() -> (Post, String) {
    let (post, greeks, _) = Post::with_game("--deadline 3d");
    post.reply(&greeks, "deploy Nobody at A1");
    let [_refusal] = post.exchange();
    let sent = post.at("2027-03-26T18:05:00Z").reply(&greeks, DEPLOY);
    let [_, trojans] = post.exchange();
    post.reply(&trojans, "press greeks: Go home.");
    post.round().succeeds();
    post.reply(&trojans, &format!("salt: Tamer of Horses!\n{DEPLOY}"));
    post.round().succeeds();
    (post, sent)
}

#[test]
fn a_reply_with_no_salt_gives_the_minute_in_its_date() {
    let (post, _) = two_turns();
    let words = |turn| post.yaml(&format!("games/troy/{turn}/state.yaml"))["dice"]["words"].clone();
    assert_eq!(words("0001")["greeks"], "sent 26 mar 1805");
    assert_eq!(words("0002")["trojans"], "tamer of horses");
    let mails = post.sent();
    mails.iter().rfind(|mail| mail.to == TROJANS).unwrap().says("tamer of horses");
}

#[test]
fn all_of_a_players_mail_verifies_with_the_reply_that_was_sent() {
    let (post, sent) = two_turns();
    save_mail(&post, GREEKS);
    post.write("reply.eml", &sent);
    opens_with(post.run("verify inbox").succeeds(), "NOTHING FALSE FOUND (troy, turns 0 to 2)");
    let proof = post.run("verify inbox --orders reply.eml --json").succeeds().json();
    assert_eq!(proof["reports"], 3);
    assert!(proof["proved"].to_string().contains("1 digest is of the very orders"), "{proof}");

    // The umpire played other orders, or the same with other words for the dice.
    for (was, now) in [(DEPLOY, "deploy default\ndeploy Ajax at G8"), ("18:05:00", "18:06:00")] {
        post.write("reply.eml", sent.replacen(was, now, 1));
        let run = post.run("verify inbox --orders reply.eml").exits(3);
        opens_with(run, "Verification failed").says("turn 1");
    }
}

#[test]
fn a_notice_travels_with_its_mail_and_is_missed_without_it() {
    let (post, greeks, _) = Post::with_game("--deadline 3d");
    post.herald("umpire extend games/troy --by 2d").succeeds();
    let [_, _] = post.exchange();
    post.reply(&greeks, DEPLOY);
    let [greeks, _] = post.exchange();
    greeks.says("The umpire has given more time");
    save_mail(&post, GREEKS);
    let proof = post.run("verify inbox --json").succeeds().json();
    assert_eq!(proof["notices"].as_array().unwrap().len(), 1);

    let bare = post.run("verify games/troy/0000/state.yaml games/troy/0001/state.yaml");
    opens_with(bare.exits(6), "NOTHING FALSE FOUND").says("a missing notice of turn 0");
}

#[test]
fn a_seat_with_a_key_resigns_only_with_its_signature() {
    let (post, greeks, _) = Post::with_game("");
    post.run("keygen player.key").succeeds();
    post.write("orders.yaml", greeks.form(DEPLOY));
    let signed = post.run("sign games/troy/0000/state.yaml orders.yaml --key player.key");
    post.reply(&greeks, &signed.succeeds().stdout);
    let [greeks, _] = post.exchange();
    greeks.accepts();

    post.reply(&greeks, "resign");
    let [question] = post.exchange();
    post.reply(question.says("herald resign"), "confirm");
    post.exchange::<1>()[0].says("NOT ACCEPTED");
    assert_eq!(post.turn("troy"), 1);

    post.reply(&greeks, "resign");
    let [question] = post.exchange();
    let answer = post.run("resign games/troy/0001/state.yaml --key player.key").succeeds().stdout;
    post.reply(&question, &answer);
    post.exchange::<2>()[1].says("Victory goes to the Trojans");
    opens_with(post.run("verify games/troy").succeeds(), "VERIFIED");
}

#[test]
fn a_solo_players_mail_holds_every_turn() {
    let post = Post::new();
    let new = "new trojan-war/1 games/troy --from herald@example.org --bot trojans --no-pictures";
    post.herald(&format!("{new} --player greeks={GREEKS}")).succeeds();
    let [mut report] = post.exchange();
    for orders in [DEPLOY, ADVANCE] {
        post.reply(&report, orders);
        [report] = post.exchange();
    }
    save_mail(&post, GREEKS);
    let proof = post.run("verify inbox --json").succeeds().json();
    assert_eq!((&proof["first_turn"], &proof["turn"]), (&0.into(), &4.into()));
}
