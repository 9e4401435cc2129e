//! The manual's recipe, under real procmail.

use std::fs;

use crate::post::{DEPLOY, Post};
use crate::{REPOSITORY, Run, files};

/// Gives procmail the one message that has arrived. Its usual mailbox is the file `usual`.
fn deliver(post: &Post) -> Run {
    let manual = fs::read_to_string(format!("{REPOSITORY}/docs/mail.md")).unwrap();
    let mut blocks = manual.split("```").filter_map(|block| block.strip_prefix("text\n"));
    let recipe = blocks.find(|block| block.contains(":0")).unwrap();
    let recipe = recipe
        .replace("/home/umpire/.cargo/bin/herald", env!("CARGO_BIN_EXE_herald"))
        .replace("/home/umpire/games", post.path("games").to_str().unwrap());
    post.write("procmailrc", recipe);
    post.write("games/mail.yaml", "sendmail: ../sendmail\n");
    // The account of a service has no shell, and its mail is kept away from its games.
    post.shell(
        r#"mkdir Mail && chmod 600 procmailrc && /usr/bin/procmail -f greeks@example.org \
           SHELL=/usr/sbin/nologin MAILDIR="$PWD/Mail" DEFAULT="$PWD/usual" ORGMAIL="$PWD/usual" \
           "$PWD/procmailrc" < box/new/0000"#,
    )
}

/// A game begun today, since the recipe goes by the clock, in which the Greeks have replied.
fn replied() -> Post {
    let post = Post::new();
    post.at(&chrono::Utc::now().format("%FT%TZ").to_string());
    post.start("trojan-war/1", "troy", "");
    let [greeks, _] = post.exchange();
    post.reply(&greeks, DEPLOY);
    post
}

#[test]
#[ignore = "needs procmail, which .ci/run installs"]
fn a_reply_is_played_and_answered() {
    let post = replied();
    deliver(&post).succeeds();
    assert_eq!(post.turn("troy"), 1);
    let [greeks, _] = post.collect();
    greeks.accepts();
    assert!(!post.path("usual").exists());
}

#[test]
#[ignore = "needs procmail, which .ci/run installs"]
fn a_reply_whose_answer_cannot_leave_yet_is_not_filed_as_well() {
    let post = replied();
    post.write("fail-greeks@example.org", "75");
    deliver(&post).succeeds();
    assert_eq!(post.turn("troy"), 1);
    assert!(!post.path("usual").exists());
}

#[test]
#[ignore = "needs procmail, which .ci/run installs"]
fn a_mail_that_herald_cannot_take_is_filed_as_usual() {
    let post = replied();
    post.remove("games/troy/umpire.key");
    deliver(&post).succeeds();
    let filed = post.read("usual");
    assert!(filed.starts_with("From greeks@example.org") && filed.contains(DEPLOY), "{filed}");
    assert_eq!((post.turn("troy"), files(&post.path("sent")).len()), (0, 2));
}
