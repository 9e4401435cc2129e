use super::{Account, Mock, PASSWORD, address};
use crate::mail::diagnosis::diagnose;
use crate::mail::settings::Outgoing;
use crate::mail::wire::server::Security;
use crate::mail::wire::{Stage, Transport, Undelivered};

const HANG_UP: &str = "";

/// A willing server, but for its first reply to a line that begins with `cue`.
fn server(cue: &'static str, reply: &'static str) -> Mock {
    let (mut in_message, mut due) = (false, true);
    Mock::start("220 ready\r\n", move |line| {
        let usual = match line {
            "." => "250 taken\r\n",
            _ if in_message => "",
            "DATA" => "354 go on\r\n",
            _ if line.starts_with("EHLO") => "250-mock\r\n250 AUTH PLAIN\r\n",
            _ if line.starts_with("AUTH") => "235 welcome\r\n",
            _ => "250 ok\r\n",
        };
        if due && line.starts_with(cue) {
            (due, in_message) = (false, false);
            return (reply != HANG_UP).then(|| format!("{reply}\r\n"));
        }
        in_message = line == "DATA" || in_message && line != ".";
        Some(usual.into())
    })
}

fn willing() -> Mock {
    server("NOOP", "250 ok")
}

fn account(server: &Mock, more: &str) -> Account {
    let url = format!("smtp://umpire@example.org@127.0.0.1:{}", server.port);
    Account::with_password(&format!("smtp: {url}\n{more}"))
}

fn send(transport: &mut Box<dyn Transport>, to: &str) -> Result<(), Undelivered> {
    transport.send(&address("umpire"), &address(to), b"Subject: Troy\n\n.\r\nend")
}

/// What becomes of a first message, once it is clear that a second gets through.
fn first_outcome(server: &Mock) -> Result<(), Undelivered> {
    let account = account(server, "");
    let mut transport = account.settings().transport().unwrap();
    let outcome = send(&mut transport, "greeks");
    assert_eq!(send(&mut transport, "trojans"), Ok(()));
    outcome
}

#[test]
fn messages_share_a_connection_and_go_as_the_protocol_spells_them() {
    let server = willing();
    assert_eq!(first_outcome(&server), Ok(()));
    let message = "MAIL FROM:<umpire@example.org>\r\nRCPT TO:<greeks@example.org>\r\nDATA\r\n\
                   Subject: Troy\r\n\r\n..\r\nend\r\n.\r\n";
    assert_eq!(server.times(message), 1, "{}", server.transcript());
    assert_eq!((server.times("AUTH PLAIN"), server.times("DATA")), (1, 2));
}

#[test]
fn only_a_lasting_refusal_of_the_recipient_is_final() {
    let (refused, deferred, down) = ("Refused", "Deferred", "Down");
    for (cue, reply, expected) in [
        ("RCPT", "550 5.1.1 No such user", refused),
        (".", "552 5.3.4 Too big", deferred),
        (".", "550 5.1.1 No such user", refused),
        (".", "554 5.7.1 Message looks like spam", deferred),
        ("MAIL", "550 Hourly limit reached", deferred),
        ("RCPT", "550 Hourly limit reached", deferred),
        ("DATA", "550 Hourly limit reached", deferred),
        (".", "550 Hourly limit reached", deferred),
        ("MAIL", "550 5.1.1 No such user", deferred),
        ("RCPT", "550 No", deferred),
        ("RCPT", "450 4.2.0 Greylisted", deferred),
        ("RCPT", "552 Mailbox full", deferred),
        ("RCPT", "554 5.7.1 Relay access denied", deferred),
        ("DATA", "550 5.4.5 Daily limit exceeded", deferred),
        ("MAIL", "553 5.7.1 Not your address", deferred),
        ("MAIL", "530 5.7.0 Authentication required", down),
        ("RCPT", "421 Closing", down),
        ("AUTH", "535 5.7.8 Bad credentials", down),
    ] {
        let outcome = format!("{:?}", first_outcome(&server(cue, reply)).unwrap_err());
        assert!(outcome.starts_with(expected) && outcome.contains(reply), "{outcome}");
    }
}

#[test]
fn a_drop_in_mid_message_defers_it_and_a_drop_between_messages_goes_unnoticed() {
    assert!(matches!(first_outcome(&server("Subject", HANG_UP)), Err(Undelivered::Deferred(_))));
    let idle = server("RSET", HANG_UP);
    assert_eq!(first_outcome(&idle), Ok(()));
    assert_eq!(idle.times("EHLO"), 2);
}

#[test]
fn a_server_that_must_use_tls_and_offers_none_hears_no_password() {
    let server = willing();
    let account = account(&server, "");
    let mut settings = account.settings();
    let Some(Outgoing::Smtp(remote)) = &mut settings.outgoing else { panic!() };
    remote.security = Security::StartTls;
    let outcome = send(&mut settings.transport().unwrap(), "greeks");
    assert!(matches!(outcome, Err(Undelivered::Down(why)) if why.contains("not offer STARTTLS")));
    assert_eq!((server.times("AUTH"), server.times("MAIL")), (0, 0));
}

#[test]
fn starttls_on_loopback_is_taken_up_unless_it_is_waived() {
    for (more, upgrades) in [("", 1), ("plain-loopback: true", 0)] {
        let server = server("EHLO", "250-mock\r\n250-STARTTLS\r\n250 AUTH PLAIN");
        let account = account(&server, &format!("timeout: 1\n{more}"));
        let sent = send(&mut account.settings().transport().unwrap(), "greeks").is_ok();
        assert_eq!((server.times("STARTTLS"), sent), (upgrades, upgrades == 0));
        assert_eq!(server.times("AUTH"), 1 - upgrades);
    }
}

#[test]
fn each_fault_is_named_at_its_stage() {
    let repeating = server("AUTH", "535 wooden-horse is wrong");
    account(&repeating, "").fails_at(Stage::Login, "app password");
    account(&server("EHLO", "250-mock\r\n250 AUTH XOAUTH2"), "").fails_at(Stage::Login, "OAuth");
    account(&willing(), "ca-file: mail.yaml").fails_at(Stage::Settings, "holds no certificate");

    let silent = Mock::start("", |_| Some(String::new()));
    account(&silent, "timeout: 1").fails_at(Stage::Connect, "did not answer in time");
    Account::new(&format!("smtp: smtps://127.0.0.1:{}", willing().port))
        .fails_at(Stage::Tls, "Port 465 usually takes smtps://");

    let url = format!("smtp: smtp://umpire@127.0.0.1:{}", willing().port);
    Account::new(&format!("{url}\npassword-env: HERALD_UNSET"))
        .fails_at(Stage::Password, "HERALD_UNSET");
    Account::new(&format!("{url}\npassword-command: echo {PASSWORD} && exit 3"))
        .fails_at(Stage::Password, "failed");
}

#[test]
fn a_diagnosis_sends_only_when_asked() {
    use Stage::{Connect, Login, Lookup, Message, Password, Settings, Tls};
    let server = willing();
    let account = account(&server, "");
    assert!(diagnose(&account.settings(), None).iter().all(|finding| finding.ok));
    assert_eq!(server.times("MAIL"), 0);

    let findings = diagnose(&account.settings(), Some(address("greeks")));
    let passed: Vec<_> = findings.iter().filter(|it| it.ok).map(|it| it.stage).collect();
    assert_eq!(passed, [Settings, Password, Lookup, Connect, Tls, Login, Message, Settings]);
    assert_eq!(server.times("FROM:<umpire@example.org>\r\nRCPT TO:<greeks@example.org>"), 1);
}
