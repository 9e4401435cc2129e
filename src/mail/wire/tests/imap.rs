use chrono::DateTime;

use super::{Account, Mock, PASSWORD, all, probed, time};
use crate::mail::settings::Incoming;
use crate::mail::wire::server::Security;
use crate::mail::wire::{Inbox, Mark, Stage};

const LISTING: &str = "\
    * 1 FETCH (UID 7 RFC822.SIZE 17 INTERNALDATE \"01-Mar-2027 14:00:00 +0100\")\r\n\
    * 2 FETCH (UID 8 RFC822.SIZE 900 INTERNALDATE \" 1-Mar-2027 12:00:00 +0000\")\r\n\
    * 3 FETCH (UID 9 RFC822.SIZE 17 INTERNALDATE \"28-Feb-2027 12:00:00 +0000\")\r\n";

/// A mailbox of three messages, whose reply to a command `twist` may change, or cut off.
fn server(mut twist: impl FnMut(&str, String) -> Option<String> + Send + 'static) -> Mock {
    Mock::start("* OK ready\r\n", move |line| {
        let (tag, command) = line.split_once(' ')?;
        let data = match command {
            "CAPABILITY" => "* CAPABILITY IMAP4rev1\r\n",
            "UID FETCH 7 BODY.PEEK[]" => {
                "* 1 FETCH (UID 7 BODY[] {17}\r\nSubject: a\r\n\r\nend)\r\n"
            }
            "UID FETCH 8 BODY.PEEK[HEADER]<0.100>" => {
                "* 2 FETCH (UID 8 BODY[HEADER]<0> {14}\r\nSubject: b\r\n\r\n)\r\n"
            }
            _ if command.ends_with("RFC822.SIZE)") => LISTING,
            _ if command.starts_with("UID SEARCH UNDELETED UN") => "* SEARCH 9 7 8\r\n",
            _ if command.starts_with("SELECT") => {
                "* OK [UIDVALIDITY 1] ok\r\n* OK [PERMANENTFLAGS (\\Seen \\*)] ok\r\n"
            }
            _ => "",
        };
        twist(command, format!("{data}{tag} OK done\r\n"))
    })
}

fn refusing(cue: &'static str) -> Mock {
    server(move |command, reply| match command.starts_with(cue) {
        true => Some(reply.replace("OK done", &format!("NO not with {PASSWORD}"))),
        false => Some(reply),
    })
}

fn account(server: &Mock, folder: &str) -> Account {
    Account::with_password(&format!("imap: imap://umpire@127.0.0.1:{}/{folder}", server.port))
}

fn inbox(account: &Account) -> Box<dyn Inbox> {
    account.settings().inbox().unwrap().unwrap()
}

#[test]
fn mail_comes_oldest_first_and_is_marked_only_when_done() {
    let server = server(|_, reply| Some(reply));
    let account = account(&server, "");
    let mut inbox = inbox(&account);
    let listed = inbox.list(Some(time("2027-03-01T12:00:00Z")), DateTime::UNIX_EPOCH).unwrap();
    let arrivals: Vec<_> = listed.iter().map(|message| message.arrived).collect();
    assert_eq!(arrivals, [time("2027-03-01T12:00:00Z"), time("2027-03-01T13:00:00Z")]);
    assert_eq!(server.times("UID SEARCH UNDELETED UNKEYWORD HeraldDone SINCE 28-Feb-2027"), 1);

    assert_eq!(inbox.fetch(&listed[0], 100).unwrap(), b"Subject: b\r\n\r\n");
    assert_eq!(inbox.fetch(&listed[1], 100).unwrap(), b"Subject: a\r\n\r\nend");
    assert_eq!(server.times("STORE"), 0);
    inbox.mark_done(&listed[1]).unwrap();
    assert_eq!(server.times("UID STORE 7 +FLAGS.SILENT (HeraldDone)"), 1);
    assert_eq!(server.times("SELECT \"INBOX\""), 1);
}

#[test]
fn a_server_without_keywords_is_marked_as_seen() {
    let server = server(|_, reply| Some(reply.replace(" \\*", "")));
    let account = account(&server, "");
    let mut inbox = inbox(&account);
    let listed = all(&mut inbox);
    inbox.mark_done(&listed[0]).unwrap();
    assert_eq!(server.times("UID SEARCH UNDELETED UNSEEN\r\n"), 1);
    assert_eq!(server.times("UID STORE 9 +FLAGS.SILENT (\\Seen)"), 1);
}

#[test]
fn after_a_drop_a_message_is_marked_unless_the_folder_was_renumbered() {
    for (validity, stores) in [("[UIDVALIDITY 1]", 2), ("[UIDVALIDITY 2]", 1)] {
        let mut dropped = false;
        let server = server(move |command, reply| {
            if dropped {
                return Some(reply.replace("[UIDVALIDITY 1]", validity));
            }
            dropped = command.contains("STORE");
            (!dropped).then_some(reply)
        });
        let account = account(&server, "");
        let mut inbox = inbox(&account);
        let listed = all(&mut inbox);
        inbox.mark_done(&listed[0]).unwrap();
        assert_eq!((server.times("LOGIN"), server.times("STORE")), (2, stores));
    }
}

#[test]
fn a_folder_is_named_as_in_the_example_of_rfc_3501() {
    let server = server(|_, reply| Some(reply));
    all(&mut inbox(&account(&server, "R&D/台北/日本語")));
    assert_eq!(server.times("SELECT \"R&-D/&U,BTFw-/&ZeVnLIqe-\""), 1);
}

#[test]
fn a_server_that_must_use_tls_and_offers_none_hears_no_password() {
    let server = server(|_, reply| Some(reply));
    let account = account(&server, "");
    let mut settings = account.settings();
    let Some(Incoming::Imap(remote)) = &mut settings.incoming else { panic!() };
    remote.security = Security::StartTls;
    assert_eq!(
        settings.inbox().unwrap().unwrap().list(None, DateTime::UNIX_EPOCH).unwrap_err().stage,
        Stage::Tls
    );
    assert_eq!(server.times(PASSWORD), 0);
}

#[test]
fn each_fault_is_named_at_its_stage() {
    account(&refusing("LOGIN"), "").fails_at(Stage::Login, "refused the login of umpire");
    let missing = server(|command, reply| match command.starts_with("SELECT") {
        true => Some(reply.replace("OK done", "NO no such folder")),
        false => Some(reply),
    });
    account(&missing, "Games").fails_at(Stage::Folder, "cannot open the folder Games");
    let shared = server(|_, reply| Some(reply.replace("OK done", "OK [READ-ONLY] done")));
    account(&shared, "").fails_at(Stage::Folder, "read-only");
    account(&Mock::start("220 SMTP\r\n", |_| None), "").fails_at(Stage::Connect, "no IMAP welcome");

    let port = shared.port;
    Account::with_password(&format!("imap: imaps://umpire@127.0.0.1:{port}"))
        .fails_at(Stage::Tls, "does not begin with TLS");
    Account::new(&format!("imap: imap://127.0.0.1:{port}")).fails_at(Stage::Settings, "No user");
}

/// A server that says `words` before its usual reply to each command that begins with `cue`.
fn remarking(cue: &'static str, words: String) -> Mock {
    server(move |it, reply| {
        Some(if it.starts_with(cue) { format!("{words}\r\n{reply}") } else { reply })
    })
}

#[test]
fn a_mark_is_heralds_own_only_where_keywords_are_kept_and_lists_only_recent_mail() {
    for (kept, query, mark) in
        [(" \\*", " KEYWORD HeraldDone", Mark::Own), ("", " SEEN", Mark::Shared)]
    {
        let server = server(move |command, reply| match command.contains(query) {
            true => Some(format!("* SEARCH 8 9\r\n{reply}")),
            false => Some(reply.replace(" \\*", kept).replace("9 7 8", "7")),
        });
        let listed = inbox(&account(&server, "")).list(None, time("2027-03-01T00:00:00Z")).unwrap();
        assert_eq!(listed.iter().map(|it| it.mark).collect::<Vec<_>>(), [mark, Mark::None]);
    }
}

#[test]
fn junk_is_the_folder_that_the_server_calls_so_or_else_one_with_a_usual_name() {
    for (folders, junk) in [
        ("* LIST () \"/\" Spam\r\n* LIST (\\HasNoChildren \\Junk) \"/\" Pourriel", "Pourriel"),
        ("* LIST () \".\" INBOX.spam\r\n* LIST (\\Noselect) \".\" Junk", "INBOX.spam"),
        ("* LIST () \"/\" \"[Gmail]/Spam\"\r\n* LIST () \"/\" Old/Junk", "[Gmail]/Spam"),
        ("* LIST (\\Junk) \"/\" \"Indésirables\"", "Indésirables"),
        ("* LIST () NIL {11}\r\nJunk E-mail", "Junk E-mail"),
    ] {
        let server = remarking("LIST", folders.into());
        let account = account(&server, "");
        let mut inbox = inbox(&account);
        let listed = inbox.list(None, time("2027-03-01T12:30:00Z")).unwrap();
        assert_eq!(
            listed.iter().map(|it| it.junk).collect::<Vec<_>>(),
            [false, false, false, true]
        );
        assert_ne!(listed[2].id, listed[3].id);
        inbox.fetch(&listed[2], 100).unwrap();
        inbox.mark_done(&listed[3]).unwrap();
        let transcript = server.transcript();
        let last: Vec<_> = transcript.lines().rev().take(2).collect();
        assert!(last[0].contains("STORE 7") && last[1].ends_with(&format!("SELECT \"{junk}\"")));
        assert!(probed(&mut inbox).ends_with(&format!("watched too, in {junk}.")));
    }
}

#[test]
fn a_junk_folder_that_will_not_open_is_a_fault() {
    let server = server(|command, reply| match command {
        "SELECT \"Junk\"" => Some(reply.replace("OK done", "NO locked")),
        _ => Some(format!("* LIST () \"/\" Junk\r\n{reply}")),
    });
    let account = account(&server, "");
    assert!(inbox(&account).list(None, DateTime::UNIX_EPOCH).is_err());
    account.fails_at(Stage::Folder, "cannot open the folder \"Junk\"");
}

#[test]
fn a_remark_during_any_command_does_no_harm() {
    let nested = format!("* 1 FETCH (BODYSTRUCTURE {})", "(".repeat(50_000));
    let threads = format!("* THREAD {}", "(".repeat(50_000));
    for remark in [
        "* NO [ALERT] Mailbox is at 95% of quota",
        "* BAD [PARSE] odd {5}",
        "* OK [UIDVALIDITY] [",
        "* 1 FETCH (UID 7 INTERNALDATE NIL)",
        "* METADATA \"\" (/shared/ NIL)",
        "* 99999999999999999999 EXISTS",
        "* LIST ) \"",
        "*",
        "* 1 FETCH (INTERNALDATE \"31-Feb-0000 25:61:61 -9999\")",
        "* NO Postfach fast überfüllt {5}",
        "* UNKNOWN {12}\r\n* BYE bait\r\n",
        &nested,
        &threads,
    ] {
        let server = remarking("", remark.into());
        let account = account(&server, "");
        let mut inbox = inbox(&account);
        let listed = all(&mut inbox);
        assert_eq!(listed[2].arrived, time("2027-03-01T13:00:00Z"));
        assert_eq!(inbox.fetch(&listed[2], 100).unwrap(), b"Subject: a\r\n\r\nend");
        inbox.mark_done(&listed[2]).unwrap();
    }
}

#[test]
fn a_server_that_is_loose_with_the_grammar_is_understood() {
    for (strict, loose) in [
        ("OK done", "OK"),
        ("OK done", "ok ausgeführt"),
        ("] ok", "]"),
        ("] ok", "] gültig"),
        ("9 7 8", "9 7 8 "),
        ("\r\n", "\n"),
    ] {
        let server = server(move |_, reply| Some(reply.replace(strict, loose)));
        let account = account(&server, "");
        let mut inbox = inbox(&account);
        let listed = all(&mut inbox);
        assert_eq!(listed.iter().map(|it| it.size).collect::<Vec<_>>(), [17, 900, 17], "{loose}");
        inbox.mark_done(&listed[2]).unwrap();
        assert_eq!(server.times("UID STORE 7 +FLAGS.SILENT (HeraldDone)"), 1, "{loose}");
    }
}

#[test]
fn a_refusal_is_quoted_in_the_servers_own_words() {
    let server = server(|command, reply| match command.starts_with("LOGIN") {
        true => Some(reply.replace("OK done", "NO [EXPIRED] Passwort ungültig")),
        false => Some(reply),
    });
    account(&server, "").fails_at(Stage::Login, "\"[EXPIRED] Passwort ungültig\"");
}

#[test]
fn a_mail_with_a_nul_is_still_fetched() {
    let server = server(|_, reply| Some(reply.replace("end)", "e\0d)")));
    let account = account(&server, "");
    let mut inbox = inbox(&account);
    let listed = all(&mut inbox);
    assert_eq!(inbox.fetch(&listed[2], 100).unwrap(), b"Subject: a\r\n\r\ne\x80d");
}

#[test]
fn a_garbled_list_of_messages_is_an_error() {
    let server = remarking("UID SEARCH", "* SEARCH 5 x".into());
    assert!(inbox(&account(&server, "")).list(None, DateTime::UNIX_EPOCH).is_err());
}

#[test]
fn a_farewell_or_nonsense_is_an_error() {
    let endless = format!("* 1 FETCH (BODY[] {{{}}}\r\n{}", u64::MAX, "x".repeat(33 << 20));
    let account_of = |cue, words: &str| account(&remarking(cue, words.into()), "");
    account_of("SELECT", &endless).fails_at(Stage::Folder, "more than 32 MiB");
    for cue in ["CAPABILITY", "LOGIN", "SELECT", "NOOP", "UID SEARCH", "LIST"] {
        for words in ["* BYE Shutting down", "+ more", "zz OK", "", "\u{0}é"] {
            let listed = inbox(&account_of(cue, words)).list(None, DateTime::UNIX_EPOCH);
            assert!(listed.is_err(), "{cue} {words}");
        }
    }
}

#[test]
fn a_message_that_cannot_be_fetched_fails_alone() {
    for spoil in [
        (|reply| Some(reply.replace("OK done", "NO unreadable"))) as fn(String) -> _,
        |reply| Some(reply.replace("OK done", "BAD what")),
        |reply| Some(reply.replace("{14}", "{3}")),
        |reply| Some(reply.replace("{14}\r\nSubject: b\r\n\r\n", "NIL")),
        |reply| Some(reply.replace("{14}\r\nSubject: b\r\n\r\n", "\"\"")),
        |reply| Some(reply.replace("UID 8", "UID 7")),
        |_| Some("* BYE Internal error\r\n".into()),
        |_| None,
    ] {
        let server =
            server(move |it, reply| if it.contains("HEADER") { spoil(reply) } else { Some(reply) });
        let account = account(&server, "");
        let mut inbox = inbox(&account);
        let listed = all(&mut inbox);
        assert!(inbox.fetch(&listed[1], 100).is_err());
        assert_eq!(inbox.fetch(&listed[2], 100).unwrap(), b"Subject: a\r\n\r\nend");
    }
}

#[test]
fn a_message_of_which_the_server_tells_little_is_still_listed() {
    for spoil in [
        (|reply| Some(reply.replace("RFC822.SIZE 900 ", ""))) as fn(String) -> _,
        |reply| Some(reply.replace("\" 1-Mar-2027 12:00:00 +0000\"", "NIL")),
        |reply| Some(reply.replace("(UID 8", "((")),
        |reply| Some(reply.replace("OK done", "NO one is damaged")),
        |_| None,
    ] {
        let server = server(move |command, reply| {
            let names_it =
                command.starts_with("UID FETCH") && command.replace("822", "").contains('8');
            if names_it { spoil(reply) } else { Some(reply) }
        });
        let listed = all(&mut inbox(&account(&server, "")));
        assert_eq!(listed.len(), 3);
        assert_eq!(listed.iter().filter(|message| message.size == 17).count(), 2);
    }
}
