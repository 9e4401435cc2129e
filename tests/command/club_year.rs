//! A year of a club, through real SMTP and IMAP. The clock starts on 4 January 2027, and the post
//! office runs once on each day, at noon UTC.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use chrono::{Days, NaiveDate};
use serde_json::Value;

use crate::post::Mail;
use crate::servers::{PASSWORD, Servers, UMPIRE, member};
use crate::{Desk, Run};

const KEEPER: &str = "keeper@example.org";
const SCENARIOS: [(&str, usize); 5] = [
    ("trojan-war/1", 2),
    ("iliad/3", 3),
    ("gang-warfare/raid --players 3", 3),
    ("hellenes/431", 2),
    ("open-table/standard --players 2", 2),
];
const GAMES: usize = 12;
const DAYS_BETWEEN_GAMES: usize = 20;
/// From this turn on, members offer a draw with each move.
const DRAWN_AT: u64 = 16;
const PLAYERS: usize = 6;
/// Members, by number.
const DROPOUT: usize = 2;
const STANDBY: usize = 6;
const WATCHER: usize = 7;

/// Days of the year.
const DROPS_OUT: usize = 24;
const HOLIDAYS: [(usize, usize); 2] = [(0, 106), (1, 145)];
const OUTAGE: std::ops::Range<usize> = 164..168;
const DISK_FAILS: usize = 205;

struct Club {
    desk: Desk,
    servers: Servers,
    day: usize,
    /// What each member has yet to answer.
    unread: BTreeMap<usize, Vec<Mail>>,
    /// The day on which each who is away comes home.
    away: BTreeMap<usize, usize>,
    written: usize,
    /// Each report that has arrived, by reader, game and turn.
    reports: BTreeSet<(usize, String, u64)>,
    notes: Vec<Mail>,
}

impl Club {
    fn date(&self) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, 4).unwrap() + Days::new(self.day as u64)
    }

    fn herald(&self, arguments: &str) -> Run {
        let mut herald = Command::new(env!("CARGO_BIN_EXE_herald"));
        herald.args(arguments.split(' ')).args(["--now", &format!("{}T12:00:00Z", self.date())]);
        self.desk.launch(herald.env("HERALD_MAIL_PASSWORD", PASSWORD))
    }

    /// In an outage, neither port answers.
    fn write_settings(&self) {
        let Servers { smtp, imap, .. } = &self.servers;
        let [out, inward] =
            if OUTAGE.contains(&self.day) { [smtp.down; 2] } else { [smtp.tls, imap.tls] };
        let settings = format!(
            "smtp: smtps://127.0.0.1:{out}\nimap: imaps://127.0.0.1:{inward}\nuser: {UMPIRE}\n\
             ca-file: {}\nfrom: {UMPIRE}\numpire: {KEEPER}\ndropouts: standby\n",
            self.servers.authority().display()
        );
        self.desk.write("games/mail.yaml", settings);
    }

    fn send(&mut self, who: usize, answered: Option<&Mail>, words: &str) {
        self.written += 1;
        let (from, date) = (member(who), self.date().format("%a, %d %b %Y 11:00:00 +0000"));
        let head =
            format!("From: {from}\nDate: {date}\nMessage-ID: <{}@example.org>\n", self.written);
        let mail = match answered {
            Some(Mail { subject, thread, id, text, .. }) => {
                let quoted = String::from_iter(text.lines().map(|line| format!("> {line}\n")));
                format!(
                    "{head}Subject: Re: {subject}\nReferences: <{thread}> <{id}>\n\
                     Content-Type: text/plain; charset=utf-8\n\n{words}\n\nHerald wrote:\n{quoted}"
                )
            }
            None => format!("{head}\n{words}\n"),
        };
        self.servers.submit(&from, UMPIRE, mail.replace('\n', "\r\n").as_bytes());
    }

    /// The dice are fixed: with others, a game may end under a reply, or before anyone drops out.
    fn open_a_game(&mut self, number: usize) {
        let (scenario, seats) = SCENARIOS[number % SCENARIOS.len()];
        let terms = format!("--open --deadline 3d --missed bot --no-pictures --id {number:032x}");
        self.herald(&format!("new {scenario} games/g{number} {terms}")).succeeds();
        let players =
            (number..).map(|it| it % PLAYERS).filter(|&it| it != DROPOUT || self.day < DROPS_OUT);
        for who in Vec::from_iter(players.take(seats)) {
            self.send(who, None, &format!("join g{number}"));
        }
    }

    fn collect(&mut self) {
        for who in 0..=WATCHER {
            for mail in self.servers.collect(&member(who)).iter().map(|raw| Mail::read(raw)) {
                assert!(!mail.subject.contains("NOT ACCEPTED"), "day {}: {}", self.day, mail.text);
                match report_of(&mail) {
                    Some((game, turn)) => drop(self.reports.insert((who, game, turn))),
                    None => self.notes.push(mail.clone()),
                }
                self.unread.entry(who).or_default().push(mail);
            }
        }
    }

    /// Members confirm what they are asked, and answer the newest report of each game.
    fn answer(&mut self, who: usize) {
        if who == DROPOUT && self.day >= DROPS_OUT
            || self.away.get(&who).is_some_and(|&home| self.day < home)
        {
            return;
        }
        let mut games = BTreeSet::new();
        for mail in self.unread.remove(&who).unwrap_or_default().iter().rev() {
            match report_of(mail) {
                Some((game, turn))
                    if games.insert(game.clone()) && mail.subject.contains("your move") =>
                {
                    let has_rules = mail.has("as suggested");
                    let orders = if has_rules { "anyway\nas suggested" } else { "roll 2d6" };
                    let offer = if turn < DRAWN_AT { "" } else { "offer draw\n\n" };
                    self.send(who, Some(mail), &format!("{offer}{orders}"));
                }
                None if mail.has("with the word confirm") => self.send(who, Some(mail), "confirm"),
                _ => {}
            }
        }
    }

    /// Only the key has been kept. The members hand in their mailboxes.
    fn lose_the_disk(&mut self) {
        let games = self.games();
        let key = self.desk.read("games/club.key");
        std::fs::remove_dir_all(self.desk.path("games")).unwrap();
        self.desk.write("games/club.key", key);
        self.write_settings();
        let boxes =
            (0..=STANDBY).map(|who| self.servers.maildir(&member(who)).display().to_string());
        let boxes = Vec::from_iter(boxes).join(" ");
        for game in &games {
            let restore = format!(
                "restore {} {boxes} --no-pictures --json",
                game["folder"].as_str().unwrap()
            );
            assert_eq!(self.herald(&restore).succeeds().json()["hash"], game["hash"]);
        }
    }

    fn games(&self) -> Vec<Value> {
        self.herald("status games --json").succeeds().json()["games"].as_array().unwrap().clone()
    }

    fn live_a_day(&mut self) {
        let day = self.day;
        self.write_settings();
        if day.is_multiple_of(DAYS_BETWEEN_GAMES) && day / DAYS_BETWEEN_GAMES < GAMES {
            self.open_a_game(day / DAYS_BETWEEN_GAMES);
        }
        match day {
            3 => self.send(STANDBY, None, "standby"),
            4 => self.send(WATCHER, None, "watch g0"),
            DISK_FAILS => self.lose_the_disk(),
            _ => {}
        }
        for (who, _) in HOLIDAYS.into_iter().filter(|&(_, start)| start == day + 2) {
            let [first, last] =
                [2, 15].map(|days| (self.date() + Days::new(days)).format("%-d %B"));
            self.send(who, None, &format!("away from {first} until {last}"));
        }
        self.away.extend(
            HOLIDAYS.into_iter().filter(|&(_, start)| start == day).map(|(who, _)| (who, day + 14)),
        );
        (0..=WATCHER).for_each(|who| self.answer(who));
        self.herald("mail run games --no-pictures").exits(if OUTAGE.contains(&day) {
            5
        } else {
            0
        });
        self.collect();
        for game in if day.is_multiple_of(7) { self.games() } else { Vec::new() } {
            assert!(game["needs"].as_array().is_none_or(Vec::is_empty), "day {day}: {game}");
        }
    }

    fn states(&self, game: &Value) -> Vec<Value> {
        let export = self.herald(&format!("export {} --json", game["folder"].as_str().unwrap()));
        export.json()["states"].as_array().unwrap().clone()
    }
}

fn report_of(mail: &Mail) -> Option<(String, u64)> {
    let (game, rest) = mail.subject.strip_prefix('[')?.split_once("] Turn ")?;
    Some((game.into(), rest.split([',', ':']).next()?.parse().ok()?))
}

#[test]
#[ignore = "needs Dovecot and aiosmtpd, which .ci/run installs"]
fn a_club_runs_for_a_year_and_its_umpire_acts_only_when_the_disk_is_lost() {
    let (desk, servers) = (Desk::new(), Servers::start());
    let (unread, away, reports, notes) = Default::default();
    let mut club = Club { desk, servers, day: 0, unread, away, written: 0, reports, notes };
    club.desk.write("games/club.key", Desk::KEY);
    while club.day < 365 {
        club.live_a_day();
        club.day += 1;
    }

    let (games, proofs) = (club.games(), club.herald("verify games --json").succeeds().json());
    assert_eq!(games.len(), GAMES);
    let (mut turns, mut forced, mut reasons) = (0, 0, Vec::new());
    for (game, proof) in games.iter().zip(proofs["games"].as_array().unwrap()) {
        let (name, last) = (game["game"].as_str().unwrap(), game["turn"].as_u64().unwrap());
        assert!(game["over"] == true && proof["replayed"] == last + 1, "{game}");
        turns += last;
        for state in club.states(game) {
            let turn = state["turn"].as_u64().unwrap();
            forced += u64::from(state["kind"] == "forced");
            reasons.extend(state["reason"].as_str().map(String::from));
            // Every person who was awaited had that turn's report.
            let awaited = state["awaiting"].as_array().unwrap().iter().filter_map(Value::as_str);
            let people = awaited.filter(|seat| state["seats"][seat]["bot"].is_null()).count();
            let readers =
                (0..=STANDBY).filter(|&who| club.reports.contains(&(who, name.into(), turn)));
            assert!(readers.count() >= people, "{name}, turn {turn}");
        }
    }
    let told = |words: &str| {
        BTreeSet::from_iter(club.notes.iter().filter(|it| it.has(words)).map(|it| it.to.clone()))
    };
    // Nobody but the dropout lost a turn: not on holiday, in the outage, or with the disk.
    assert_eq!(told("your seat has gone"), [member(DROPOUT)].into());
    let dropouts = reasons.iter().filter(|it| it.ends_with("kept missing turns")).count() as u64;
    assert!(dropouts > 0 && forced <= 2 * dropouts, "{forced} forced: {reasons:#?}");
    assert_eq!(told("You are away"), HOLIDAYS.map(|(who, _)| member(who)).into());
    assert!(club.reports.iter().any(|(who, ..)| *who == STANDBY));
    assert!(club.reports.iter().filter(|(who, ..)| *who == WATCHER).count() > 10);
    let alerts = club.servers.collect(KEEPER).len();
    println!("{turns} turns, {forced} forced; {} mails in; {alerts} to the umpire", club.written);
}
