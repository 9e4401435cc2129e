//! Games played only by mail, through real servers, and those servers at their worst.

use std::process::Command;
use std::{fs, thread};

use chrono::{TimeDelta, Utc};
use mail_builder::MessageBuilder;
use mail_parser::{MessageParser, MimeHeaders};
use serde_json::Value;

use crate::servers::{PASSWORD, Servers, TOKEN, UMPIRE};
use crate::{Desk, ID, Run, files};

const SEATS: [&str; 2] = ["greeks", "trojans"];

/// An umpire's folder with a new game of scenario 1, and the servers that carry its mail.
struct Table {
    desk: Desk,
    servers: Servers,
    password: &'static str,
}

impl Table {
    fn new() -> Self {
        let table = Self { servers: Servers::start(), desk: Desk::new(), password: PASSWORD };
        let players = SEATS.map(|seat| format!("--player {seat}={}", address(seat))).join(" ");
        let new = format!("new trojan-war/1 troy --id {ID} --from {UMPIRE} {players}");
        table.desk.write("troy/umpire.key", Desk::KEY);
        table.desk.run(&format!("{new} --no-pictures")).succeeds();
        table.set(&table.settings());
        table
    }

    /// STARTTLS out, and TLS in.
    fn settings(&self) -> String {
        let (smtp, imap) = (self.servers.smtp.starttls, self.servers.imap.tls);
        self.account(&format!("smtp: smtp://127.0.0.1:{smtp}\nimap: imaps://127.0.0.1:{imap}"))
    }

    fn account(&self, ways: &str) -> String {
        format!("{ways}\nuser: {UMPIRE}\nca-file: {}\n", self.servers.authority().display())
    }

    fn set(&self, settings: &str) {
        self.desk.write("mail.yaml", settings);
    }

    /// Runs a command, which must not print the password.
    fn herald(&self, arguments: &str) -> Run {
        let mut herald = Command::new(env!("CARGO_BIN_EXE_herald"));
        herald.args(arguments.split(' ')).env("HERALD_MAIL_PASSWORD", self.password);
        let run = self.desk.launch(&mut herald);
        assert!(!run.stdout.contains(self.password) && !run.stderr.contains(self.password));
        run
    }

    fn run(&self) -> Run {
        self.herald("mail run troy --no-pictures")
    }

    /// A run by which any pause before a second try is over.
    fn run_later(&self) -> Run {
        let later = (Utc::now() + TimeDelta::hours(12)).format("%FT%TZ");
        self.herald(&format!("mail run troy --no-pictures --now {later}"))
    }

    fn send_by_msmtp(&self) {
        let (servers, authority) = (&self.servers, self.servers.authority());
        let script = format!(
            "#!/bin/sh\nexec /usr/bin/msmtp --host=127.0.0.1 --port={} --tls --tls-trust-file={} \
             --auth=plain --user={UMPIRE} --passwordeval='echo {PASSWORD}' \"$@\"\n",
            servers.smtp.starttls,
            authority.display(),
        );
        self.desk.write("msmtp.sh", script);
        // A program that this process wrote could still be open in a child of another test.
        self.desk.shell("cp msmtp.sh msmtp && chmod +x msmtp").succeeds();
        let imap = servers.imap.tls;
        self.set(&self.account(&format!("sendmail: ./msmtp\nimap: imaps://127.0.0.1:{imap}")));
    }

    fn status(&self) -> Value {
        self.desk.run("status troy --json").json()
    }

    /// The reports that have reached a seat since it last looked.
    fn reports(&self, seat: &'static str) -> Vec<Report> {
        let mails = self.servers.collect(&address(seat));
        mails.iter().filter_map(|raw| Report::open(seat, raw)).collect()
    }

    fn turns_received(&self, seat: &'static str) -> Vec<u64> {
        self.reports(seat).iter().map(Report::turn).collect()
    }

    fn answer(&self, report: &Report) {
        self.servers.submit(&address(report.seat), UMPIRE, &report.reply());
    }

    /// Sends the first reports, and leaves the Greeks' orders for turn 1 in the mailbox.
    fn post_first_orders(&self) {
        self.run().succeeds();
        assert_eq!(self.turns_received("trojans"), [0]);
        self.answer(&self.reports("greeks")[0]);
    }

    /// Once all is well again, turn 1 has been played once, and the Trojans get one report of it.
    #[track_caller]
    fn recovers(mut self) {
        self.password = PASSWORD;
        self.set(&self.settings());
        self.servers.mend();
        self.run().succeeds();
        self.run().succeeds();
        assert_eq!(self.status()["turn"], 1);
        assert_eq!(self.turns_received("trojans"), [1]);
        self.desk.run("verify troy").succeeds();
    }

    /// The stages at which `mail test` finds a fault.
    fn faults(&self) -> Vec<String> {
        let findings = self.herald("mail test troy --json").json()["findings"].take();
        let failed = findings.as_array().unwrap().iter().filter(|it| it["ok"] == false);
        failed.map(|it| format!("{} {}", it["way"], it["stage"]).replace('"', "")).collect()
    }
}

fn address(seat: &str) -> String {
    format!("{seat}@example.org")
}

/// A mail with a state attached, saved on a player's own desk, which has no key.
struct Report {
    seat: &'static str,
    desk: Desk,
    id: String,
    subject: String,
    text: String,
}

impl Report {
    fn open(seat: &'static str, raw: &[u8]) -> Option<Self> {
        let (mail, desk) = (MessageParser::default().parse(raw).unwrap(), Desk::new());
        for file in mail.attachments() {
            desk.write(file.attachment_name().unwrap(), file.contents());
        }
        desk.path("state.yaml").exists().then(|| Self {
            seat,
            desk,
            id: mail.message_id().unwrap().into(),
            subject: mail.subject().unwrap().into(),
            text: mail.body_text(0).unwrap().into(),
        })
    }

    fn turn(&self) -> u64 {
        self.desk.yaml("state.yaml")["turn"].as_u64().unwrap()
    }

    fn asks_for_orders(&self) -> bool {
        self.desk.yaml("state.yaml")["awaiting"].as_array().unwrap().contains(&self.seat.into())
    }

    /// A bot's orders as a player types them: bare sentences, above the quoted report.
    fn reply(&self) -> Vec<u8> {
        let form = self.desk.run("suggest state.yaml orders.yaml").succeeds().stdout;
        let form: Value = serde_yaml::from_str(&form).unwrap();
        let list = |name: &str| form[name].as_array().into_iter().flatten().flat_map(Value::as_str);
        let mut typed: Vec<_> = list("orders").collect();
        if list("standing").next().is_some() {
            typed.push("standing:");
            typed.extend(list("standing"));
        }
        let typed = typed.join("\n");
        let quoted: String = self.text.lines().map(|line| format!("> {line}\n")).collect();
        let mut raw = Vec::new();
        MessageBuilder::new()
            .from(address(self.seat))
            .to(UMPIRE)
            .subject(format!("Re: {}", self.subject))
            .message_id(format!("{}.{}", self.turn(), address(self.seat)))
            .in_reply_to(self.id.as_str())
            .text_body(format!("{typed}\n\nOn Friday, the umpire wrote:\n{quoted}"))
            .serialize(&mut raw);
        raw
    }
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn bots_play_a_whole_game_by_mail() {
    let table = Table::new();
    let mut last_reports = [None, None];
    loop {
        table.run().succeeds();
        let mut replies = 0;
        for (seat, last) in SEATS.into_iter().zip(&mut last_reports) {
            let Some(report) = table.reports(seat).pop() else { continue };
            if report.asks_for_orders() {
                table.answer(&report);
                replies += 1;
            }
            *last = Some(report);
        }
        if replies == 0 {
            break;
        }
    }

    // Two deployments, and eight game-turns of two player-turns each.
    let status = table.status();
    let turns = status["turn"].as_u64().unwrap();
    assert!(status["over"] == true && turns >= 18, "{status}");
    assert_eq!(table.desk.run("verify troy --json").succeeds().json()["replayed"], turns + 1);
    for report in last_reports.map(Option::unwrap) {
        let original = table.desk.read(&format!("troy/{turns:04}/state.yaml"));
        assert_eq!(report.desk.read("state.yaml"), original);
    }
    for file in files(&table.desk.path("")) {
        assert!(!String::from_utf8_lossy(&fs::read(file).unwrap()).contains(PASSWORD));
    }
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn the_other_ways_in_and_out_carry_a_turn_each() {
    let table = Table::new();
    let (smtp, imap) = (table.servers.smtp.tls, table.servers.imap.starttls);
    let maildir = table.servers.maildir(UMPIRE);
    table.post_first_orders();

    table.set(
        &table.account(&format!(
            "smtp: smtps://127.0.0.1:{smtp}\nimap: imap://127.0.0.1:{imap}/INBOX"
        )),
    );
    table.herald("mail test troy").succeeds().says("fetching, tls: The connection is encrypted");
    table.run().succeeds();
    table.answer(&table.reports("trojans")[0]);

    table
        .herald(&format!("mail run troy --no-pictures --maildir {}", maildir.display()))
        .succeeds();
    assert_eq!(table.turns_received("greeks").last(), Some(&2));
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn orders_that_the_umpire_has_opened_are_still_played() {
    let table = Table::new();
    table.post_first_orders();
    assert_eq!(table.servers.collect(UMPIRE).len(), 1);
    table.run().succeeds();
    assert_eq!(table.status()["turn"], 1);

    // Dovecot keeps a folder's first keyword as the flag `a`.
    let stored = files(&table.servers.maildir(UMPIRE).join("cur"));
    assert!(matches!(&stored[..], [file] if file.to_str().unwrap().ends_with(":2,Sa")));
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn orders_in_the_junk_folder_are_played() {
    let table = Table::new();
    table.post_first_orders();
    table.servers.file_as_junk();
    table.herald("mail test troy").succeeds().says("Junk is watched too, in Unwanted.");
    table.run().succeeds();
    assert_eq!(table.status()["turn"], 1);
    let stored = files(&table.servers.maildir(UMPIRE).join(".Unwanted/cur"));
    assert!(matches!(&stored[..], [file] if file.to_str().unwrap().ends_with(":2,a")));
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_sending_quota_loses_nothing() {
    let table = Table::new();
    table.post_first_orders();
    table.servers.refuse(&address("trojans"), "550 Hourly limit reached");
    table.run().exits(5).says("Hourly limit reached");
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn through_msmtp_only_a_refusal_of_the_address_gives_a_report_up() {
    for (reply, kept) in [
        ("550 Hourly limit reached", true),
        ("452 4.2.2 Over quota", true),
        ("554 5.7.1 Relay access denied", true),
        ("550 No", true),
        ("550 5.1.1 No such user", false),
    ] {
        let table = Table::new();
        table.post_first_orders();
        table.send_by_msmtp();
        table.servers.refuse(&address("trojans"), reply);
        table.run().says(reply);
        table.servers.mend();
        table.run_later().succeeds();
        assert_eq!(table.turns_received("trojans") == [1], kept, "{reply}");
    }
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn two_runs_at_once_play_a_turn_once() {
    let table = Table::new();
    table.post_first_orders();
    thread::scope(|scope| {
        scope.spawn(|| table.run().succeeds());
        table.run().succeeds();
    });
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_server_that_is_down_loses_nothing() {
    let table = Table::new();
    let down = |port: u16| {
        table.settings().replace(&format!(":{port}\n"), &format!(":{}\n", table.servers.smtp.down))
    };
    table.post_first_orders();

    table.set(&down(table.servers.imap.tls));
    table.run().exits(5).says("Nothing is listening");
    assert_eq!(table.faults(), ["fetching connect"]);
    assert_eq!(table.status()["turn"], 0);

    table.set(&down(table.servers.smtp.starttls));
    table.run().exits(5).says("Nothing is listening");
    assert_eq!(table.faults(), ["sending connect"]);
    assert_eq!(table.status()["turn"], 1);
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_connection_dropped_in_mid_message_loses_nothing() {
    let table = Table::new();
    table.post_first_orders();
    table.servers.drop_in_mid_message();
    table.run().exits(5).says("broke before the message");
    table
        .herald(&format!("mail test troy --to {UMPIRE}"))
        .exits(5)
        .says("broke before the message");
    assert_eq!(table.servers.collect(&address("trojans")).len(), 0);
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_recipient_who_is_put_off_is_served_later() {
    let table = Table::new();
    table.post_first_orders();
    table.servers.refuse(&address("trojans"), "451 4.7.1 Greylisted");
    table.run().exits(5).says("Greylisted");
    assert_eq!(table.turns_received("greeks"), [1]);
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_refused_recipient_holds_up_nobody_and_can_be_sent_the_report_again() {
    let table = Table::new();
    let greeks = address("greeks");
    table.servers.refuse(&greeks, "550 5.1.1 No such user");
    table.run().says("No such user");
    assert_eq!(table.turns_received("trojans"), [0]);
    table.herald(&format!("mail test troy --to {greeks}")).exits(5).says("No such user");

    table.servers.mend();
    table.herald("umpire resend troy greeks").succeeds();
    assert_eq!(table.turns_received("greeks"), [0]);
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_wrong_password_loses_nothing() {
    let mut table = Table::new();
    table.post_first_orders();
    table.password = "achilles-heel";
    table.run().exits(5).says("refused the login");
    table.herald("mail test troy").exits(5).says("app password");
    assert_eq!(table.faults(), ["sending login", "fetching login"]);
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_certificate_that_cannot_be_trusted_loses_nothing() {
    let table = Table::new();
    table.post_first_orders();
    let unknown = table.settings().replace("ca-file", "# ca-file");
    let misnamed = table.settings().replace("127.0.0.1", "localhost");
    for (settings, words) in [(unknown, "is not trusted"), (misnamed, "is for another name")] {
        table.set(&settings);
        table.run().exits(5).says(words);
        assert_eq!(table.faults(), ["sending certificate", "fetching certificate"]);
    }
    table.recovers();
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_test_of_the_settings_names_a_wrong_port_or_folder_and_sends_a_message() {
    let table = Table::new();
    table.herald("mail test troy --to greeks@example.org").succeeds();
    assert_eq!(table.servers.collect(&address("greeks")).len(), 1);

    table.set(&table.settings().replace("\nuser", "/Games\nuser").replace("smtp:/", "smtps:/"));
    table.herald("mail test troy").exits(5).says("The port does not suit the scheme");
    assert_eq!(table.faults(), ["sending tls", "fetching folder"]);
}

#[test]
#[ignore = "needs real mail servers, which .ci/run installs"]
fn a_mail_past_a_limit_is_refused_and_the_next_is_played() {
    let table = Table::new();
    table.run().succeeds();
    assert_eq!(table.turns_received("trojans"), [0]);
    let (report, greeks) = (table.reports("greeks").remove(0), address("greeks"));
    for (rest, words) in [
        (format!("\r\n{}", format!("{:x>900}\r\n", "").repeat(12_000)), "larger than 10 MiB"),
        ("Content-Type: message/rfc822\r\n\r\n".repeat(5000), "more than 200 parts"),
    ] {
        table.servers.submit(&greeks, UMPIRE, format!("From: {greeks}\r\n{rest}").as_bytes());
        table.run().succeeds();
        let refusal = table.servers.collect(&greeks).remove(0);
        let refusal = MessageParser::default().parse(&refusal).unwrap();
        assert!(crate::unwrapped(&refusal.body_text(0).unwrap()).contains(words), "{words}");
    }
    table.answer(&report);
    table.recovers();
}

#[test]
#[ignore = "needs Dovecot and aiosmtpd, which .ci/run installs"]
fn an_account_that_needs_oauth_can_host() {
    let table = Table::new();
    table.set(&format!("{}token-command: cat token\n", table.settings()));
    // The password is no token.
    table.desk.write("token", PASSWORD);
    let refused =
        table.herald("mail test troy").exits(5).says("an access token that has not expired");
    assert_eq!(refused.stdout.matches("refused the login").count(), 2, "{}", refused.stdout);

    table.desk.write("token", format!("{TOKEN}\n"));
    assert!(!table.herald("mail test troy").succeeds().stdout.contains(TOKEN));
    table.post_first_orders();
    table.run().succeeds();
    assert_eq!(table.turns_received("trojans"), [1]);
}
