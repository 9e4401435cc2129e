use std::fs;
use std::process::Command;

use super::{Account, address};
use crate::mail::wire::{Stage, Undelivered};

/// Sends one message through a shell script.
fn send(script: &str) -> (Account, Result<(), Undelivered>) {
    let account = Account::new("sendmail: ./mailer\ntimeout: 2");
    // A file that this process wrote could still be open in another test's fork, and so not run.
    let install = "printf '#!/bin/sh\\n%s\\n' \"$0\" > mailer && chmod +x mailer";
    Command::new("sh").args(["-c", install, script]).current_dir(&account.0).status().unwrap();
    let mut transport = account.settings().transport().unwrap();
    let outcome =
        transport.send(&address("umpire"), &address("-greeks"), b"Subject: a\r\n\r\n.\r\n");
    (account, outcome)
}

#[test]
fn the_program_gets_the_envelope_and_local_line_endings() {
    let (account, outcome) = send(r#"{ echo "$@"; cat; } > "$0.log""#);
    assert_eq!(outcome, Ok(()));
    assert_eq!(
        fs::read_to_string(account.0.path().join("mailer.log")).unwrap(),
        "-i -f umpire@example.org -- -greeks@example.org\nSubject: a\n\n.\n"
    );
}

#[test]
fn its_status_says_whether_to_try_again() {
    let unknown = send("echo no such user >&2; exit 67").1;
    assert!(matches!(unknown, Err(Undelivered::Refused(why)) if why.contains("no such user")));
    for (status, complaint, is_final) in [
        (67, "", true),
        (68, "", true),
        (65, "550 5.1.1 Gone", true),
        (65, "", false),
        (65, "550 Hourly limit reached", false),
        (67, "550 Relaying denied", false),
        (67, "Over quota", false),
        (68, "msmtp: cannot locate host mail.example.org: Name or service not known", false),
        (75, "No such user", false),
        (1, "", false),
    ] {
        let outcome = send(&format!("echo '{complaint}' >&2; exit {status}")).1;
        match outcome {
            Err(Undelivered::Refused(_)) if is_final => {}
            Err(Undelivered::Deferred(_)) if !is_final => {}
            _ => panic!("{status} {complaint}: {outcome:?}"),
        }
    }
    assert!(matches!(send("exec sleep 60").1, Err(Undelivered::Down(_))));
    Account::new("sendmail: ./absent").fails_at(Stage::Lookup, "cannot be found");
}
