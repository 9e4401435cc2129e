//! A post office on a desk: games that share a Maildir, a `sendmail` that files what it is given,
//! and players who only press Reply.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::ops::Deref;
use std::process::Command;

use chrono::DateTime;
use mail_parser::MessageParser;

use crate::{Desk, Run, files, unwrapped};

pub const START: &str = "2027-03-26T12:00:00Z";
pub const GREEKS: &str = "greeks@example.org";
pub const TROJANS: &str = "trojans@example.org";
pub const UMPIRE: &str = "umpire@example.org";
pub const DEPLOY: &str = "deploy default";
pub const ADVANCE: &str = "move everyone forward 2";

/// A file named `fail-ADDRESS` holds the status with which to refuse that address, and then the
/// words. Each refusal adds a line to `refusals`. `die-before` and
/// `die-after` kill Herald, once, on either side of the moment when a message is taken.
const SENDMAIL: &str = r#"#!/bin/sh
cd "$(dirname "$0")"
for to; do :; done
if [ -e "fail-$to" ]; then
    read -r status words < "fail-$to"
    echo "$to" >> refusals
    echo "no way to $to $words" >&2
    exit "$status"
fi
if [ -e die-before ]; then rm die-before; kill -9 $PPID; exit; fi
cat > "draft-$$"
mv "draft-$$" "sent/$(printf %04d "$(ls sent | wc -l)")-$$"
if [ -e die-after ]; then rm die-after; kill -9 $PPID; fi
"#;

pub(crate) struct Post {
    desk: Desk,
    now: RefCell<String>,
    written: Cell<u32>,
    collected: Cell<usize>,
}

/// A mail that Herald sent.
#[derive(Clone, Debug)]
pub struct Mail {
    pub to: String,
    pub subject: String,
    pub id: String,
    pub thread: String,
    pub text: String,
    pub html: String,
}

impl Deref for Post {
    type Target = Desk;

    fn deref(&self) -> &Desk {
        &self.desk
    }
}

impl Post {
    pub fn new() -> Self {
        let desk = Desk::new();
        desk.write("games/mail.yaml", "sendmail: ../sendmail\nmaildir: ../box\n");
        desk.write("sendmail.sh", SENDMAIL);
        // A program that this process wrote could still be open in a child of another test.
        let prepare = "mkdir -p sent box/new box/cur; cp sendmail.sh sendmail; chmod +x sendmail";
        desk.launch(Command::new("sh").args(["-ec", prepare])).succeeds();
        Self { desk, now: RefCell::new(START.into()), written: 0.into(), collected: 0.into() }
    }

    /// `games/troy`, and the first reports of the Greeks, who are awaited, and the Trojans.
    pub fn with_game(options: &str) -> (Self, Mail, Mail) {
        let post = Self::new();
        post.start("trojan-war/1", "troy", options);
        let [greeks, trojans] = post.exchange();
        (post, greeks, trojans)
    }

    /// [`Post::with_game`], with an address for the umpire.
    pub fn with_umpire(options: &str) -> (Self, Mail, Mail) {
        let (post, greeks, trojans) = Self::with_game(options);
        post.write(
            "games/mail.yaml",
            post.read("games/mail.yaml") + &format!("umpire: {UMPIRE}\n"),
        );
        (post, greeks, trojans)
    }

    /// `games/iliad` for four, and each seat's first report.
    pub fn with_four() -> (Self, [Mail; 4]) {
        let post = Self::new();
        let players = ["p1", "p2", "p3", "p4"].map(|it| format!("--player {it}={it}@example.org"));
        let new = "new iliad/4 games/iliad --from herald@example.org --no-pictures";
        post.herald(&format!("{new} {}", players.join(" "))).succeeds();
        let reports = post.exchange();
        (post, reports)
    }

    pub fn start(&self, scenario: &str, game: &str, options: &str) {
        self.herald(&format!(
            "new {scenario} games/{game} --from herald@example.org --player greeks={GREEKS} \
             --player trojans={TROJANS} --no-pictures {options}"
        ))
        .succeeds();
    }

    pub fn at(&self, now: &str) -> &Self {
        self.now.replace(now.into());
        self
    }

    pub fn herald(&self, arguments: &str) -> Run {
        self.run(&format!("{arguments} --now {}", self.now.borrow()))
    }

    pub fn round(&self) -> Run {
        self.herald("mail run games --no-pictures")
    }

    /// [`Post::round`], not yet started.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_herald"));
        command.args(["mail", "run", "games", "--no-pictures", "--now", &self.now.borrow()]);
        command.current_dir(self.path("")).env_remove("HERALD_KEY");
        command.stdout(std::process::Stdio::null());
        command
    }

    /// Runs the post office, which must send exactly `N` mails.
    #[track_caller]
    pub fn exchange<const N: usize>(&self) -> [Mail; N] {
        self.round().succeeds();
        self.collect()
    }

    #[track_caller]
    pub fn collect<const N: usize>(&self) -> [Mail; N] {
        let mails = self.sent();
        let subjects: Vec<_> = mails.iter().map(|it| format!("{} {}", it.to, it.subject)).collect();
        assert_eq!(mails.len(), N, "{subjects:#?}");
        mails.try_into().unwrap()
    }

    /// What has been sent since the last look.
    pub fn sent(&self) -> Vec<Mail> {
        let all = files(&self.path("sent"));
        let fresh = all.iter().skip(self.collected.replace(all.len()));
        fresh.map(|path| Mail::read(&fs::read(path).unwrap())).collect()
    }

    /// Puts a message in the mailbox, now.
    pub fn deliver(&self, raw: &str) {
        self.deliver_as("new/@", raw);
    }

    /// `place` is a path in the mailbox, with `@` for the message's name.
    pub fn deliver_as(&self, place: &str, raw: &str) {
        let number = format!("{:04}", self.written.replace(self.written.get() + 1));
        let name = format!("box/{}", place.replace('@', &number));
        self.write(&name, raw);
        let now = DateTime::parse_from_rfc3339(&self.now.borrow()).unwrap();
        File::open(self.path(&name)).unwrap().set_modified(now.into()).unwrap();
    }

    /// Delivers a new mail, and gives it back. `headers` end with a line break.
    pub fn compose(&self, from: &str, headers: &str, body: &str) -> String {
        let id = self.written.get();
        let raw = format!("From: {from}\nMessage-ID: <{id}@example.org>\n{headers}\n{body}\n");
        self.deliver(&raw);
        raw
    }

    pub fn reply(&self, mail: &Mail, words: &str) -> String {
        self.reply_from(&mail.to, mail, words)
    }

    pub fn reply_from(&self, from: &str, mail: &Mail, words: &str) -> String {
        let raw = self.draft(from, mail, words);
        self.deliver(&raw);
        raw
    }

    /// A reply that is not yet delivered. A relay has replaced the Message-ID that it answers.
    pub fn draft(&self, from: &str, mail: &Mail, words: &str) -> String {
        let Mail { subject, thread, .. } = mail;
        let id = self.written.get();
        let date = DateTime::parse_from_rfc3339(&self.now.borrow()).unwrap().to_rfc2822();
        let quoted: String = mail.text.lines().map(|line| format!("> {line}\n")).collect();
        format!(
            "From: {from}\nMessage-ID: <{id}@example.org>\nDate: {date}\nSubject: Re: {subject}\n\
             In-Reply-To: <relayed-{id}@example.org>\nReferences: <{thread}>\n\
             Content-Type: text/plain; charset=utf-8\n\n\
             {words}\n\nOn Friday, Herald wrote:\n{quoted}"
        )
    }

    pub fn turn(&self, game: &str) -> u64 {
        self.run(&format!("status games/{game} --json")).json()["turn"].as_u64().unwrap()
    }

    pub fn unmarked(&self) -> usize {
        files(&self.path("box/new")).len()
    }

    pub fn remove(&self, name: &str) {
        let path = self.path(name);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }
}

impl Mail {
    pub fn read(raw: &[u8]) -> Self {
        let message = MessageParser::default().parse(raw).unwrap();
        Self {
            to: message.to().unwrap().first().unwrap().address().unwrap().into(),
            subject: message.subject().unwrap().into(),
            id: message.message_id().unwrap().into(),
            thread: message.references().as_text().unwrap().into(),
            text: message.body_text(0).unwrap().into(),
            html: message.body_html(0).unwrap().into(),
        }
    }

    #[track_caller]
    pub fn is_for(&self, address: &str) -> &Self {
        assert_eq!(self.to, address, "{}", self.subject);
        self
    }

    pub fn has(&self, words: &str) -> bool {
        unwrapped(&self.text.replace("**", "")).contains(words)
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.has(words), "{words:?} is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn accepts(&self) -> &Self {
        assert!(!self.has("NOT ACCEPTED"), "{}", self.text);
        self.says("ACCEPTED")
    }

    pub fn code(&self) -> Option<&str> {
        let code = self.text.lines().find_map(|line| line.strip_prefix("code: "));
        code.map(|code| code.trim_matches('"'))
    }

    /// The link of its reply button.
    pub fn link(&self) -> String {
        self.html.split('"').find(|it| it.starts_with("mailto:")).unwrap().replace("&amp;", "&")
    }

    /// What its reply button opens with.
    pub fn button(&self) -> String {
        let body = self.link().split_once("&body=").unwrap().1.to_owned();
        percent_encoding::percent_decode_str(&body).decode_utf8().unwrap().replace('\r', "")
    }

    /// Its form, with `order` written on it.
    pub fn form(&self, order: &str) -> String {
        let lines = self.text.lines().skip_while(|line| !line.contains("begin Herald orders"));
        let lines = lines.take_while(|line| !line.contains("end Herald orders"));
        let form: String = lines.map(|line| format!("{line}\n")).collect();
        form.replace("  -\n", &format!("  - {order}\n")) + "# --- end Herald orders ---\n"
    }
}
