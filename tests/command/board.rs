//! The board's three commands, as far as they can be tried without a browser.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::post::{DEPLOY, GREEKS, Post, TROJANS};
use crate::{Desk, files};

/// `herald play`, which is stopped when this is dropped.
struct Served {
    child: Child,
    host: String,
    token: String,
}

impl Served {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_herald"));
        command.arg("play").args(arguments.split(' ')).arg("--no-browser");
        command.current_dir(desk.path("")).env_remove("HERALD_KEY").stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let url = lines.find_map(|line| Some(line.split_once("http://")?.1.to_owned())).unwrap();
        let (host, token) = url.split_once("/?token=").unwrap();
        Self { child, host: host.into(), token: token.into() }
    }

    /// The status and the body of the answer to a request with these `headers`.
    fn ask(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!("{request} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n");
        stream.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn post(&self, path: &str, body: &str) -> (u16, String) {
        let headers = format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host);
        self.ask(&format!("POST {path}?token={}", self.token), &headers, body)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn turn(desk: &Desk, game: &str) -> Value {
    desk.run(&format!("status {game} --json")).json()["turn"].clone()
}

#[test]
fn play_answers_only_its_own_page_with_its_token() {
    let desk = Desk::new();
    let served = Served::start(&desk, "trojan-war/1 --dir troy");
    let Served { host, token, .. } = &served;
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32);
    let form = format!("code: {}\norders:\n- {DEPLOY}", desk.code(0, "greeks"));
    let own = format!("Host: {host}\r\n");

    for (query, headers) in [
        ("", own.clone()),
        ("?token=", own.clone()),
        (&format!("?token={}", "0".repeat(32)), own.clone()),
        (&format!("?token={token}"), "Host: example.org\r\n".into()),
        (&format!("?token={token}"), format!("{own}Origin: https://example.org\r\n")),
        (&format!("?token={token}"), format!("{own}Origin: null\r\n")),
    ] {
        assert_eq!(served.ask(&format!("GET /{query}"), &headers, "").0, 403, "{query} {headers}");
        assert_eq!(served.ask(&format!("POST /turn{query}"), &headers, "").0, 403);
    }
    assert_eq!(served.ask(&format!("GET /umpire.key?token={token}"), &own, "").0, 404);
    assert_eq!(served.ask(&format!("GET /?token={token}"), &own, "").0, 200);
    assert_eq!(served.post("/check", &form).0, 200);
    assert_eq!(turn(&desk, "troy"), 0);

    assert_eq!(served.post("/turn", &form).0, 200);
    assert_eq!(turn(&desk, "troy"), 2);
    assert_eq!(desk.run("verify troy --json").succeeds().json()["replayed"], 3);
}

#[test]
fn play_shows_one_seat_and_takes_no_orders_for_another() {
    let desk = Desk::with_battle(&[]);
    desk.run("play troy --no-browser").exits(2).says("--as SEAT");
    desk.run("play troy --as greeks --bot steady").exits(2).says("for a new game");
    let served = Served::start(&desk, "troy --as trojans");
    let (status, cause) = served.post("/turn", "turn: 3\nplayer: greeks\norders: []");
    assert_eq!((status, cause.as_str()), (409, "This board gives orders for trojans only."));
    assert_eq!(turn(&desk, "troy"), 2);
}

#[test]
fn a_player_needs_only_a_state_and_a_code_for_a_board() {
    let (desk, home) = (Desk::with_battle(&[]), Desk::new());
    home.write("state.yaml", desk.read("troy/0002/state.yaml"));
    let board = |code: &str| home.run(&format!("board state.yaml --code {code} --out own.html"));
    assert_ne!(board(&desk.code(0, "trojans").replace(char::is_alphanumeric, "A")).code, 0);
    assert!(!home.path("own.html").exists());
    board(&desk.code(2, "greeks")).succeeds().says("Do not share it");
    home.run("board state.yaml --out public.html").succeeds();
    assert!(home.read("own.html").len() > home.read("public.html").len());
}

#[test]
fn a_site_gives_nothing_away_and_is_rewritten_only_where_it_changed() {
    let (post, greeks, trojans) = Post::with_game("");
    post.start("trojan-war/2", "other", "");
    let [_, _] = post.exchange();
    let site = || {
        let written = post.run("site games site --json").succeeds().json()["written"].clone();
        Vec::from_iter(written.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()))
    };
    // The list; and for each game its story, turn 0, its record, two boards and its stamp.
    assert_eq!(site().len(), 1 + 2 * 6);
    assert_eq!(site(), [""; 0]);

    post.reply(&greeks, &format!("{DEPLOY}\nstanding:\n- Ajax never retreats"));
    let [report, _] = post.exchange();
    let written = site();
    assert!(written.iter().all(|path| path == "site/index.html" || path.contains("/troy-")));
    assert!(written.iter().any(|path| path.ends_with("turn-1.html")));
    assert!(post.read("site/index.html").contains("Waiting for trojans"));

    let pages = files(&post.path("site"));
    let public = String::from_iter(pages.iter().map(|page| fs::read_to_string(page).unwrap()));
    let key = post.read("games/troy/umpire.key");
    let codes = [&greeks, &trojans, &report].map(|mail| mail.code().unwrap());
    for secret in codes.into_iter().chain([key.trim(), GREEKS, TROJANS, "Ajax never retreats"]) {
        assert!(!public.contains(secret), "{secret}");
    }
    let record = written.iter().find(|path| path.ends_with("record.yaml")).unwrap();
    assert_eq!(post.run_with(&["verify", record, "--json"]).succeeds().json()["turn"], 1);

    post.run("site games .").exits(2).says("must never be published");
}

#[test]
fn one_damaged_game_leaves_the_rest_of_a_site() {
    let post = Post::new();
    post.start("trojan-war/1", "troy", "");
    post.start("trojan-war/2", "other", "");
    post.write("games/other/0000/state.yaml", "format: [");
    let site = post.run("site games site --json").exits(5).json();
    assert_eq!(json!([site["failed"][0][0], site["games"][1]]), json!(["games/other", null]));
    assert!(post.read("site/index.html").contains("Follow troy"));
}

#[test]
fn a_report_links_to_its_readers_board_and_still_verifies() {
    let post = Post::new();
    let settings = post.read("games/mail.yaml");
    post.start("trojan-war/1", "troy", "");
    post.write("games/mail.yaml", format!("{settings}site: http://example.org/games\n"));
    post.round().exits(5).says("https://");

    post.write("games/mail.yaml", format!("{settings}site: https://example.org/games/\n"));
    let [greeks, trojans] = post.exchange();
    post.run("site games site").succeeds();
    let keys = [(&greeks, "greeks"), (&trojans, "trojans")].map(|(mail, seat)| {
        let mut words = mail.text.split_whitespace();
        let link = words.find_map(|it| it.strip_prefix("https://example.org/games/")).unwrap();
        let (page, key) = link.split_once("#0.").unwrap();
        assert!(page.ends_with(&format!("/seat-{seat}.html")) && mail.html.contains(link));
        assert!(!post.read(&format!("site/{page}")).contains(key));
        key
    });
    assert_ne!(keys[0], keys[1]);

    let sent = files(&post.path("sent"));
    post.write("report.eml", fs::read(&sent[0]).unwrap());
    assert_eq!(post.run("verify report.eml --json").succeeds().json()["reports"], 1);
    post.reply(&greeks, DEPLOY);
    let [report, _] = post.exchange();
    report.accepts().says("seat-greeks.html#1.");
}
