//! Small mails of each kind, written to resemble those of real programs.

use base64::prelude::{BASE64_STANDARD, Engine};
use mail_parser::MessageParser;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Automatic::{List, Own, Reply, Suspected};
use super::{Automatic, Bounce, recognise};
use crate::report::mime::MAX_BYTES;

const GREEKS: &str = "greeks@example.org";
const PLAYER: &str = "From: greeks@example.org";
const SERVER: &str = "From: MAILER-DAEMON@example.org\nTo: herald@example.org";
const ORDERS: &str = "move Ajax to K12\n\n> code: 7KQ2-M9XD-44TB-ZP0A-HC3E\n";
const RETURNED: &str = "Received: by example.org\nFrom: herald@example.org\n\
    To: Greek player\n <Greeks@example.org>\nSubject: [troy] Turn 2\n\nWe will keep trying.\n";
const OWN_ID: &str = "Message-ID: <00112233445566778899aabbccddeeff@herald.invalid>";

fn of_raw(raw: &[u8]) -> Option<Automatic> {
    recognise(&MessageParser::default().parse_headers(raw)?, raw)
}

/// The same with either kind of line end.
#[track_caller]
fn kind(headers: &str, body: &str) -> Option<Automatic> {
    let raw = format!("{headers}\n\n{body}");
    let kind = of_raw(raw.as_bytes());
    assert_eq!(of_raw(raw.replace('\n', "\r\n").as_bytes()), kind, "{raw}");
    kind
}

/// Each part is its type, any more headers, a blank line and its body.
fn multipart(headers: &str, subtype: &str, parts: &[&str]) -> Option<Automatic> {
    let body: String = parts.iter().map(|part| format!("--b\nContent-Type: {part}\n")).collect();
    kind(&format!("{headers}\nContent-Type: multipart/{subtype}; boundary=b"), &(body + "--b--\n"))
}

fn dsn(fields: &str) -> Option<Automatic> {
    let status = format!("message/delivery-status\n\nReporting-MTA: dns; example.org\n\n{fields}");
    let parts = ["text/plain\n\nSee below.", &status, &format!("message/rfc822\n\n{RETURNED}")];
    multipart("From: robot@example.org", "report; report-type=delivery-status", &parts)
}

#[track_caller]
fn bounce(kind: Option<Automatic>) -> Bounce {
    match kind {
        Some(Automatic::Bounce(bounce)) => bounce,
        other => panic!("{other:?} is no bounce"),
    }
}

#[track_caller]
fn assert_each(expected: Option<Automatic>, headers: &[&str]) {
    for header in headers {
        assert_eq!(kind(&format!("{PLAYER}\n{header}"), ORDERS), expected, "{header}");
    }
}

#[test]
fn an_automatic_reply_is_known_by_a_header_or_its_subject() {
    assert_each(
        Some(Reply),
        &[
            "auto-submitted: Auto-Replied (vacation)",
            "Return-Path: <>\nAuto-Submitted: auto-replied\nSubject: Re: [troy] Turn 2",
            "X-Autoreply: yes",
            "X-Apple-Action: VACATION",
            "Precedence: auto_reply",
            "X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent",
            "Content-Type: multipart/report; report-type=disposition-notification",
            "Content-Type: multipart/report;\n report-type=\"feedback-report\"",
            "Subject: Auto reply: [troy] Turn 2",
            "Subject: AUTO-REPLY [troy] Turn 2",
            "Subject: Auto: [troy] Turn 2",
            "Subject: [EXTERNAL] Automatic reply: [troy] Turn 2",
            "Subject: [Autoresponse] Re: [troy] Turn 2",
            "Subject: Out-of-Office Re: [troy] Turn 2",
            "Subject: Out of office",
            "Subject: Read: [troy] Turn 2",
            "Subject: =?utf-8?Q?R=C3=A9ponse_automatique=C2=A0:?= [troy] Turn 2",
            "Subject: 自动回复：[troy] Turn 2",
        ],
    );
}

#[test]
fn a_sign_that_a_person_can_carry_is_only_suspected() {
    assert_each(
        Some(Suspected),
        &[
            "X-Auto-Response-Suppress: All",
            "Precedence: bulk",
            "Precedence: junk",
            "Precedence: list",
            "List-Unsubscribe: <mailto:leave@example.org>",
            "Auto-Submitted: auto-generated",
            "Return-Path: <>",
            "Subject: Out of office next week, so here are my orders",
            "X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent\nResent-From: u@example.org",
        ],
    );
    for from in ["postmaster", "no-reply", "NoReply"] {
        let from = format!("From: {from}@example.org");
        assert_eq!(kind(&from, ORDERS), Some(Suspected));
        let reply = format!("{from}\nSubject: Re: [troy] Turn 2");
        assert_eq!(kind(&reply, "My last mail was not delivered.\nhold"), Some(Suspected));
    }
}

#[test]
fn a_person_may_send_what_looks_alike() {
    assert_each(
        None,
        &[
            "Auto-Submitted: no (typed)",
            "X-Autoreply: no",
            "X-Auto-Response-Suppress: DR, OOF, AutoReply",
            "Precedence: first-class",
            "Disposition-Notification-To: greeks@example.org",
            "Subject: Re: Automatic reply: [troy] Turn 2",
            "Subject: [EXTERNAL] AW: Automatische Antwort: [troy] Turn 2",
            "Subject: Automedon's orders",
            "Subject: Read this first",
            "Subject: My orders were not delivered",
            "X-Herald: 1\nSubject: Re: [troy] Turn 2",
            OWN_ID,
        ],
    );
    assert_eq!(kind("From: Not the mailer-daemon <greeks@example.org>", ORDERS), None);
    let forward = format!("{PLAYER}\nSubject: Fwd: Undeliverable");
    let status =
        "message/delivery-status\n\nFinal-Recipient: rfc822; u@example.org\nAction: failed";
    assert_eq!(multipart(&forward, "mixed", &["text/plain\n\nhold", status]), None);
}

#[test]
fn lists_and_heralds_own_mail_are_known() {
    assert_each(
        Some(List),
        &["List-Id: <a.example.org>", "List-Post: <mailto:a@example.org>", "Mailing-List: a"],
    );
    let relayed = "X-Herald: 1\nMessage-ID: <new@example.org>";
    assert_each(Some(Own), &[relayed, &format!("{OWN_ID}\nAuto-Submitted: auto-generated")]);
    let alert = format!("{PLAYER}\n{relayed}\nAuto-Submitted: auto-generated");
    assert_eq!(kind(&alert, "A mail was not delivered: error 550."), Some(Own));
}

#[test]
fn a_reaction_needs_nobody_unless_something_is_typed_beside_it() {
    let gmail = "text/vnd.google.email-reaction+json\n\n{\"version\":1,\"emoji\":\"👍\"}";
    assert_eq!(
        multipart(PLAYER, "alternative", &["text/plain\n\n👍 by Gmail", gmail]),
        Some(Reply)
    );

    assert_eq!(kind(&format!("{PLAYER}\nContent-Disposition: reaction"), "👍"), Some(Reply));
    let part = "text/plain\nContent-Disposition: Reaction\n\n👍";
    assert_eq!(
        multipart(PLAYER, "mixed", &[part, "text/plain\n\nHerald wrote:\n> Turn 2"]),
        Some(Reply)
    );
    assert_eq!(multipart(PLAYER, "mixed", &[part, "text/plain\n\nhold"]), Some(Suspected));

    let rule = "_".repeat(32);
    let english = format!("[like]  Greek player reacted to your message:\n{rule}\n{RETURNED}");
    let german = format!("[heart]  Griechen hat reagiert:\n{rule}\nVon: Herald\n\nTurn 2");
    for text in [english, german] {
        assert_eq!(kind(PLAYER, &text), Some(Reply), "{text}");
        assert_eq!(kind(PLAYER, &format!("hold\n{text}")), None, "{text}");
    }
}

#[test]
fn a_notice_of_delay_or_success_is_no_bounce() {
    for action in ["delayed", "Relayed (to a gateway)", "delivered", "expanded"] {
        assert_eq!(
            dsn(&format!("Final-Recipient: rfc822; {GREEKS}\nAction: {action}")),
            Some(Reply)
        );
    }
    for words in [
        "It has not yet been\ndelivered to greeks@example.org (451 busy).",
        "Still undelivered after 4 hours. Will keep trying for 5 days.",
        "We will retry for 47 hours, and tell you if delivery fails permanently.",
        "Your mail was successfully delivered.",
    ] {
        for from in [SERVER, "From: postmaster@example.org"] {
            assert_eq!(kind(from, &format!("{words}\n\n{RETURNED}")), Some(Reply), "{words}");
        }
    }
}

#[test]
fn a_dsn_names_only_the_recipients_that_failed() {
    for gap in ["\n", ""] {
        let found = bounce(dsn(&format!(
            "Final-Recipient: rfc822; slow@example.org\nAction: delayed\n\
             Diagnostic-Code: smtp; 451 busy\n{gap}Final-Recipient: RFC822;\n <Box@example.org>\n\
             Original-Recipient: rfc822;alias@example.org\nAction: failed\n\
             Diagnostic-Code: smtp;552-5.2.2 full"
        )));
        assert_eq!(found.failed, ["box@example.org", "alias@example.org"]);
        assert_eq!(
            found.mentioned,
            [GREEKS, "slow@example.org", "herald@example.org", "robot@example.org"]
        );
        assert_eq!(found.status, Some(552));
    }
}

#[test]
fn a_rejection_in_the_form_of_a_read_receipt_is_a_bounce() {
    let receipt = |headers: &str| {
        let fields = "message/disposition-notification\n\nDisposition: automatic-action; deleted";
        let parts = ["text/plain\n\nNo room for <greeks@example.org>.", fields];
        multipart(headers, "report; report-type=disposition-notification", &parts)
    };
    for header in ["Auto-Submitted: auto-replied (rejected)", "Subject: Rejected: [troy] Turn 2"] {
        assert_eq!(bounce(receipt(header)).failed, [GREEKS]);
    }
    assert_eq!(receipt("Subject: Not read: [troy] Orders rejected"), Some(Reply));
}

#[test]
fn a_bounce_in_plain_words_names_its_recipient() {
    let listed = format!("From: robot@example.org\nX-Failed-Recipients: {GREEKS}");
    for (headers, words, status) in [
        (SERVER, "Nothing could be delivered to greeks@example.org.\n550 unknown", Some(550)),
        (SERVER, "<greeks@example.org>:\nIt is delayed no more: I have given up.", None),
        (SERVER, ">>> MAIL From:<relay@example.org>\n554 <GREEKS@example.org>... no", Some(554)),
        (SERVER, "宛先greeks@example.orgは不明です。Contact help@example.org, id 5501", None),
        ("From: System <>", "'greeks@example.org' is gone (421)", Some(421)),
        ("From: postmaster@example.org", "Unknown user: greeks@example.org", None),
        ("From: a@example.org\nReturn-Path: <>", "greeks@example.org: mailbox full", None),
        ("From: a@example.org\nSubject: Unzustellbar: [troy]", "greeks@example.org", None),
        (&listed, "Sorry.", None),
    ] {
        let found = bounce(kind(headers, &format!("{words}\n\n{RETURNED}")));
        assert_eq!((found.failed, found.status), (vec![GREEKS.into()], status), "{words}");
    }
}

#[test]
fn a_bounce_that_names_nobody_still_mentions_the_recipient_however_it_is_encoded() {
    let base64 =
        |text| format!("Content-Transfer-Encoding: base64\n\n{}", BASE64_STANDARD.encode(text));
    for part in [
        format!("text/plain\n\n{RETURNED}"),
        format!("message/rfc822\n{}", base64(RETURNED)),
        format!("message/rfc822\n\nSubject: Turn 2\n{}", base64(GREEKS)),
        "text/rfc822-headers\nContent-Transfer-Encoding: quoted-printable\n\nTo: gre=\neks=40example.org".into(),
        "text/html\n\n<p>From: Herald<br>To: &lt;greeks&#64;example.org&gt;</p>".into(),
    ] {
        let found = bounce(multipart(SERVER, "mixed", &["text/plain\n\nIt failed.", &part]));
        assert_eq!((found.failed.len(), found.mentioned[0].as_str()), (0, GREEKS), "{part}");
    }
}

#[test]
fn a_bounce_past_every_limit_or_cut_to_its_headers_is_still_read() {
    let many: String = (0..1000).map(|number| format!("p{number}@example.org\n")).collect();
    for tail in
        ["x".repeat(MAX_BYTES), "Content-Type: text/plain\n".repeat(300), "@".repeat(100_000)]
    {
        let raw = format!("{SERVER}\n\nNo such user: {GREEKS}\n\n{RETURNED}{many}{tail}");
        let found = bounce(of_raw(raw.as_bytes()));
        assert_eq!((found.failed, found.mentioned.len()), (vec![GREEKS.into()], 50));
    }
    assert_eq!(
        bounce(kind(&format!("{SERVER}\nX-Failed-Recipients: {GREEKS}"), "")).failed,
        [GREEKS]
    );
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_a_bounce_holds_each_address_is_listed_once(
        body in "(From:|To: |Final-Recipient:|a@B|é|İ|宛|[@.<>: \n-]|550|\n\n){0,60}",
    ) {
        let found = bounce(of_raw(format!("{SERVER}\n\n{body}").as_bytes()));
        let all = [found.failed, found.mentioned].concat();
        prop_assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), all.len());
        prop_assert!(all.iter().all(|it| it.matches('@').count() == 1 && *it == it.to_lowercase()));
    }
}
