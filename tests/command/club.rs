//! Players who seat themselves, and strangers who cannot use the club to flood anyone.

use serde_json::json;

use crate::files;
use crate::post::{DEPLOY, GREEKS, Mail, Post, TROJANS, UMPIRE};

pub const NEWCOMER: &str = "newcomer@example.org";

impl Post {
    pub fn open(&self, scenario: &str, game: &str, options: &str) {
        let flags = "--open --from herald@example.org --no-pictures";
        self.herald(&format!("new {scenario} games/{game} {flags} {options}")).succeeds();
    }

    pub fn set(&self, setting: &str) {
        self.write("games/mail.yaml", self.read("games/mail.yaml") + setting + "\n");
    }

    /// Asks in a fresh mail, and gives the one answer.
    #[track_caller]
    pub fn ask(&self, from: &str, words: &str) -> Mail {
        self.compose(from, "", words);
        let [answer] = self.exchange();
        answer.is_for(from);
        answer
    }

    /// Asks, confirms, and gives what follows.
    #[track_caller]
    pub fn ask_and_confirm<const N: usize>(&self, from: &str, words: &str) -> [Mail; N] {
        self.reply(self.ask(from, words).says("with the word confirm"), "confirm");
        self.exchange()
    }

    fn seats(&self, game: &str) -> serde_json::Value {
        self.yaml(&format!("games/{game}/{:04}/state.yaml", self.turn(game)))["seats"].clone()
    }
}

#[test]
fn an_open_game_starts_when_its_players_have_joined_and_confirmed() {
    let post = Post::new();
    post.open("trojan-war/1", "troy", "--deadline 3d");
    let list = post.ask(TROJANS, "Hello,\n\nlist\n\nThanks");
    list.says("troy:").says("3 days for each turn").says("Free: greeks and trojans.");

    post.reply(&list, "I'd like to join troy as Trojans, name <b>Red Lion");
    let [question] = post.exchange();
    question.says("You take the seat trojans in troy, under the public name \"<b>Red Lion\".");
    assert!(!question.html.contains("<b>Red"));
    let vacant = || post.run("status games/troy --json").succeeds().json()["vacant"].clone();
    assert_eq!(vacant(), json!(["greeks", "trojans"]));
    post.reply(&question, "Confirm.");
    let [receipt] = post.exchange();
    receipt.says("You have the seat trojans in troy. It starts when it is full");
    assert_eq!(vacant(), json!(["greeks"]));
    post.ask(TROJANS, "join troy").says("You have the seat trojans in troy already.");

    post.compose(GREEKS, "Subject: join troy\n", "");
    let [question] = post.exchange();
    post.reply(&question, "yes");
    let [receipt, greeks, trojans] = post.exchange();
    receipt.says("Your first report is on its way.");
    trojans.is_for(TROJANS);
    assert_eq!(post.seats("troy")["trojans"]["name"], "<b>Red Lion");
    post.reply(greeks.is_for(GREEKS), DEPLOY);
    let [_, _] = post.exchange();
    post.run("verify games/troy").succeeds();
    post.ask(NEWCOMER, "join troy").says("No seat is free in troy.");

    for file in
        files(&post.path("games")).iter().filter(|it| !it.to_string_lossy().contains("/private/"))
    {
        let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        assert!(!text.contains(GREEKS) && !text.contains(TROJANS), "{}", file.display());
    }
}

#[test]
fn of_two_who_want_one_seat_the_first_to_confirm_has_it_and_may_leave() {
    let post = Post::new();
    post.open("iliad/3", "siege", "--bot p3");
    let [first, second] = [GREEKS, TROJANS].map(|it| post.ask(it, "join siege p1"));
    post.reply(&second, "confirm");
    post.reply(&first, "confirm");
    let [winner, loser] = post.exchange();
    winner.is_for(TROJANS).says("You have the seat p1");
    loser.is_for(GREEKS).says("That seat in siege is taken. Ask for p2.");
    post.ask(GREEKS, "join siege as p7").says("There is no such seat.");

    let [left] = post.ask_and_confirm(TROJANS, "leave siege");
    left.says("You have left siege.");
    post.herald("new iliad/3 games/siege").exits(2).says("add --open");
    post.open("iliad/3", "siege", &format!("--player p1={GREEKS} --bot p2"));
    let [report] = post.exchange();
    report.is_for(GREEKS);
}

#[test]
fn an_address_gets_one_mail_until_it_answers_and_nobody_can_answer_for_it() {
    let post = Post::new();
    post.open("trojan-war/1", "troy", "");
    post.set(&format!("umpire: {UMPIRE}"));
    let question = post.ask(NEWCOMER, "join troy");
    for words in ["join troy", "list", "watch troy", "standby", "confirm", "help"] {
        post.compose(NEWCOMER, "", words);
    }
    post.reply_from("forger@example.org", &question, "confirm");
    post.at("2027-03-30T12:00:00Z").round().succeeds();
    let sent = post.sent();
    assert_eq!(Vec::from_iter(sent.iter().map(|it| &*it.to)), ["forger@example.org", UMPIRE]);
    sent[0].says("Nothing of yours is waiting");
    assert_eq!(post.run("status games/troy --json").json()["vacant"], json!(["greeks", "trojans"]));

    // A program that answers for the address confirms nothing.
    let draft = post.draft(NEWCOMER, &question, "confirm");
    post.deliver(&format!("Auto-Submitted: auto-replied\n{draft}"));
    let [] = post.exchange();
    post.reply(&question, "confirm");
    let [receipt] = post.exchange();
    receipt.says("You have the seat greeks");
}

#[test]
fn answers_to_strangers_are_capped() {
    let post = Post::new();
    post.open("trojan-war/1", "troy", "");
    (0..60)
        .for_each(|number| drop(post.compose(&format!("victim{number}@example.org"), "", "list")));
    let [..]: [Mail; 50] = post.exchange();
    assert_eq!(files(&post.path("games/private/set-aside")).len(), 10 + 1);
    post.at("2027-03-27T12:00:00Z").ask("victim59@example.org", "list");
}

#[test]
fn a_closed_club_answers_only_its_members() {
    let (post, greeks, _) = Post::with_game("");
    post.open("iliad/2", "duel", "");
    post.set(&format!("members:\n  - Member <{NEWCOMER}>\n  - other@example.org"));
    post.compose("stranger@example.org", "", "join duel");
    let [] = post.exchange();
    post.ask(GREEKS, "join duel").says("for its members only");
    post.ask(NEWCOMER, "list").says("duel:");
    let [receipt] = post.ask_and_confirm(NEWCOMER, "join duel");
    receipt.says("You have the seat p1");
    post.reply(&greeks, DEPLOY);
    let [_, _] = post.exchange();
}

#[test]
fn a_watcher_gets_the_spectators_reports_until_unwatch() {
    let (post, greeks, _) = Post::with_game("");
    let [_, first] = post.ask_and_confirm(NEWCOMER, "watch troy");
    assert!(first.is_for(NEWCOMER).says("unwatch troy").code().is_none());

    post.reply(&greeks, &format!("{DEPLOY}\nstanding:\n- Ajax never retreats"));
    let [_, trojans, second] = post.exchange();
    assert!(second.subject.contains("Turn 1") && !second.has("Ajax never retreats"));
    post.reply(&second, "unwatch");
    let [receipt] = post.exchange();
    receipt.says("You no longer watch troy.");
    post.reply(&trojans, DEPLOY);
    let [_, _] = post.exchange();
}

#[test]
fn an_open_game_can_be_watched_from_its_start() {
    let post = Post::new();
    post.open("trojan-war/1", "troy", "--bot trojans");
    let [_] = post.ask_and_confirm(NEWCOMER, "watch troy");
    let [_, _, report] = post.ask_and_confirm(GREEKS, "join troy");
    assert!(report.is_for(NEWCOMER).subject.contains("Turn 0"));
}

#[test]
fn a_latecomer_takes_a_vacant_seat_of_a_saga() {
    let post = Post::new();
    let players = ["p1", "p2", "p3"].map(|it| format!("--player {it}={it}@example.org")).join(" ");
    let new = "new gang-warfare/saga games/saga --from herald@example.org --no-pictures";
    post.herald(&format!("{new} {players}")).succeeds();
    let [_, _, _] = post.exchange();
    post.ask("p1@example.org", "list").says("Free seats in games under way").says("p4");
    let [receipt, ..]: [Mail; 5] =
        post.ask_and_confirm(NEWCOMER, "join saga as p4, called Latecomer");
    receipt.says("You have the seat p4 in saga.");
    assert_eq!(post.seats("saga")["p4"]["name"], "Latecomer");
    post.run("verify games").succeeds();
}

#[test]
fn the_umpire_announces_once_to_each_player() {
    let (post, ..) = Post::with_game("");
    post.start("trojan-war/2", "other", "");
    post.open("iliad/2", "duel", &format!("--player p1={NEWCOMER}"));
    let [_, _] = post.exchange();
    post.run_with(&["umpire", "announce", "games", "Closed over <Easter>.\n\nBack soon."])
        .succeeds();
    let mails: [Mail; 3] = post.collect();
    assert_eq!(mails.each_ref().map(|it| &*it.to), [GREEKS, NEWCOMER, TROJANS]);
    assert!(
        mails.iter().all(|it| it.has("Closed over <Easter>. Back soon.") && it.code().is_none())
    );
    post.run_with(&["umpire", "announce", "games", " "]).exits(2);
}

#[test]
fn a_lost_club_key_holds_up_no_game() {
    let (post, greeks, _) = Post::with_game("");
    let question = post.ask(NEWCOMER, "watch troy");
    assert!(post.read("games/.gitignore").lines().any(|line| line == "club.key"));
    let key = post.read("games/club.key");
    post.remove("games/club.key");
    post.reply(&greeks, DEPLOY);
    post.reply(&question, "confirm");
    post.round().exits(5).says("No key at hand opens");
    let [_, _] = post.collect();
    post.write("games/club.key", key);
    let [receipt, _] = post.exchange();
    receipt.says("You will get the spectators' report");
}
