//! Replies to a real report, as mail programs write them.

mod accounts;
mod clients;
mod hostile;
mod laws;
mod replies;
mod requests;
mod samples;

use std::sync::LazyLock;

use chrono::DateTime;
use mail_parser::MessageParser;

use super::{Command, Incoming, Request};
use crate::host::{self, KeySource, Ledger, OrdersFile, Settings, Terms};
use crate::orders::{Line, Sheet, Vocabulary};
use crate::report::mime::attachments;
use crate::store::Folder;

/// The Greeks' report of turn 2. It tells their last orders and gives examples, and its form holds
/// a standing order.
struct Report {
    text: String,
    html: String,
    form: String,
    state: String,
    code: String,
    eml: Vec<u8>,
}

static REPORT: LazyLock<Report> = LazyLock::new(|| {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("troy");
    let now = DateTime::UNIX_EPOCH;
    let settings = Settings::new(KeySource::default(), false, now);
    let from = Some("Herald <umpire@example.org>".parse().unwrap());
    let terms = Terms { folder: folder.clone(), from, ..Terms::default() };
    host::start("trojan-war/1", &terms, &settings).unwrap();
    for orders in [
        "turn: 1\nplayer: greeks\norders: deploy default\nstanding: Ajax never retreats",
        "turn: 2\nplayer: trojans\norders: deploy default\npress:\n  all: Go home.",
    ] {
        let ledger = Ledger::open(&folder).unwrap();
        let file = OrdersFile::new("orders", orders.as_bytes());
        host::turn(&ledger, &[file], &settings).unwrap();
    }
    let eml = std::fs::read(Folder::new(&folder).private(2, "greeks").join("report.eml")).unwrap();
    let message = MessageParser::default().parse(&eml).unwrap();
    let attached = |name: &str| {
        let (_, bytes) = attachments(&eml).unwrap().into_iter().find(|(it, _)| it == name).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    let form = attached("orders.yaml");
    Report {
        text: message.body_text(0).unwrap().replace('\r', ""),
        html: message.body_html(0).unwrap().replace('\r', ""),
        code: Sheet::read(form.as_bytes()).0.code.unwrap().item,
        state: attached("state.yaml"),
        form,
        eml: eml.clone(),
    }
});

const ORDERS: [&str; 3] = [
    "move Aïas to K12",
    "if Pirus is killed and Diomedes is normal, attack Acamas with Menelaus until wounded, advance",
    "attack Pirus with Teucer",
];
const SALT: &str = "Zeus' café = open";
const PRESS: &str = "Our terms: give back Helen, and the treasure that came with her, or we shall \
                     need no help";

/// What an orders file says, without its line numbers.
#[derive(Debug, PartialEq)]
struct Meaning {
    header: [Option<String>; 4],
    salt: String,
    orders: Option<Vec<String>>,
    standing: Option<Vec<String>>,
    press: Vec<(String, String)>,
}

fn meaning(file: &str) -> Meaning {
    let (sheet, faults) = Sheet::read(file.as_bytes());
    assert_eq!(faults, [], "{file}");
    let item = |line: Line| line.item;
    let items = |lines: Vec<Line>| lines.into_iter().map(item).collect();
    let turn = sheet.turn.map(|line| line.item.to_string());
    Meaning {
        header: [sheet.game.map(item), turn, sheet.player.map(item), sheet.code.map(item)],
        salt: sheet.salt,
        orders: sheet.orders.map(items),
        standing: sheet.standing.map(items),
        press: sheet.press.into_iter().map(|line| (line.item.to, line.item.text)).collect(),
    }
}

fn header() -> String {
    format!("game: troy\nturn: 3\nplayer: greeks\ncode: {}\n", REPORT.code)
}

fn clean() -> String {
    let orders = ORDERS.map(|order| format!("  - {order}\n")).concat();
    format!(
        "{}salt: {SALT}\norders:\n{orders}standing:\n  - Ajax never retreats\npress:\n  \
         trojans: {PRESS}\n",
        header()
    )
}

/// The same orders as they are typed on a phone.
fn bare() -> String {
    let orders = ORDERS.join("\n");
    format!("{orders}\nStanding:\nAjax never retreats\nSalt: {SALT}\nPress trojans: {PRESS}\nEnd\n")
}

/// `text` with the same orders written into its form, whose lines begin with `marks`. The new lines
/// begin with `typed`.
fn filled_in(text: &str, marks: &str, typed: &str) -> String {
    let fill = |line: &str| match line.strip_prefix(marks) {
        Some("salt:") => format!("{line} {SALT}\n"),
        Some("  -") => ORDERS.map(|order| format!("{typed}  - {order}\n")).concat(),
        Some("press:") => format!("{line}\n{typed}  trojans: {PRESS}\n"),
        _ => format!("{line}\n"),
    };
    text.lines().map(fill).collect()
}

fn filled() -> String {
    filled_in(&REPORT.form, "", "")
}

fn marked(text: &str) -> String {
    text.lines().map(|line| format!("> {line}").trim_end().to_owned() + "\n").collect()
}

const ATTRIBUTION: &str = "On Fri, 25 Dec 2026 at 09:00, Herald <umpire@example.org> wrote:";

/// `text` above the quoted report.
fn above(text: &str) -> String {
    format!("{text}\n\n{ATTRIBUTION}\n{}", marked(&REPORT.text))
}

const HEADERS: &str = "From: Greek player <greeks@example.org>\nTo: umpire@example.org\n\
                       Message-ID: <1@example.org>\nSubject: Re: [troy] Turn 2, your move: Troy\n";

/// A mail whose one part has these headers and this body.
fn mail(part: impl AsRef<[u8]>) -> Vec<u8> {
    [HEADERS.as_bytes(), part.as_ref()].concat()
}

fn plain(text: &str) -> Vec<u8> {
    mail(format!("\n{text}"))
}

fn multipart(kind: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    let mut all = format!("Content-Type: multipart/{kind}; boundary={kind}\n\n").into_bytes();
    for part in parts {
        all.extend([format!("--{kind}\n").as_bytes(), part, b"\n"].concat());
    }
    [all, format!("--{kind}--\n").into_bytes()].concat()
}

const ABOVE: &str = "the text above the quotation";
const BELOW: &str = "the text below the quotation";
const INSIDE: &str = "the form inside the quotation";
const TEXT: &str = "the text of the mail";

fn vocabulary(scenario: &str, seat: &str) -> Vocabulary {
    let scratch = tempfile::tempdir().unwrap();
    let now = DateTime::UNIX_EPOCH;
    let settings = Settings::new(KeySource::default(), false, now);
    let terms = Terms { folder: scratch.path().join("game"), ..Terms::default() };
    host::start(scenario, &terms, &settings).unwrap();
    let ledger = Ledger::open(&terms.folder).unwrap();
    host::vocabulary(&ledger.state, seat).unwrap()
}

thread_local! {
    static GREEK: Vocabulary = vocabulary("trojan-war/1", "greeks");
}

fn read(raw: &[u8]) -> Incoming {
    Incoming::read(raw, raw.len() as u64)
}

/// What a mail from the Greeks asks for.
fn request(raw: &[u8]) -> Request {
    let incoming = read(raw);
    GREEK.with(|vocabulary| incoming.request(vocabulary, incoming.codes.first().copied()))
}

/// What a mail's orders mean, and where they were.
#[track_caller]
fn orders(raw: &[u8]) -> (Meaning, &'static str) {
    let request = request(raw);
    let places = [ABOVE, BELOW, INSIDE, TEXT, "the attachment Mine.txt"];
    match (&request.orders, places.into_iter().find(|&place| place == request.source)) {
        (Some(orders), Some(place))
            if request.problems.is_empty() && request.commands.is_empty() =>
        {
            (meaning(&orders.file(&request.press)), place)
        }
        _ => panic!("{request:#?}"),
    }
}

#[track_caller]
fn assert_refused(raw: &[u8], words: &str) {
    let request = request(raw);
    let is_refused = request.problems.iter().any(|problem| problem.contains(words));
    assert!(is_refused, "not refused for \"{words}\": {request:#?}");
}
