//! Verifying what a player really has, and the text of the reports in it.

use base64::prelude::{BASE64_STANDARD, Engine};
use mail_builder::MessageBuilder;
use mail_parser::MessageParser;

use super::*;
use crate::engine::{Bot, fuzz};
use crate::referee::Zone;
use crate::report::mime::attachments;

const RECEIPT: &str =
    "From: herald@example.org\nSubject: [duel] ACCEPTED\n\nFrom now on, all is well.\n";

impl Fixture {
    fn mail(&self, turn: u32, seat: &str) -> String {
        self.private(turn, seat, "report.eml")
    }

    fn mails(&self, seat: &str) -> Vec<String> {
        let turns = self.ledger().news_since(0).unwrap();
        turns.into_iter().map(|turn| self.mail(turn, seat)).collect()
    }
}

/// Verifies a folder that holds these files, or just the one that is `named`.
fn verify_files(files: &[(String, String)], named: &str, game: Option<&str>) -> Result<Proof> {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(dir.path().join(name).parent().unwrap()).unwrap();
        fs::write(dir.path().join(name), text).unwrap();
    }
    let (paths, game) = (vec![dir.path().join(named)], game.map(String::from));
    verify(Inquiry { paths, game, ..Inquiry::default() })
}

fn verify_mails(mails: &[String]) -> Result<Proof> {
    let files =
        mails.iter().enumerate().map(|(number, mail)| (format!("{number}.eml"), mail.clone()));
    verify_files(&Vec::from_iter(files), "", None)
}

fn mbox(mails: &[String]) -> [(String, String); 1] {
    let each = mails.iter().map(|mail| {
        let mail = mail.replace("\r\n", "\n").replace("\nFrom ", "\n>From ");
        format!("From herald@example.org Thu Jan  1 00:00:00 1970\n{mail}\n")
    });
    [("Inbox".into(), each.collect())]
}

fn forwarded(mails: &[String], is_encoded: bool) -> String {
    let parts = mails.iter().map(|mail| match is_encoded {
        true => format!(
            "--next\nContent-Type: application/octet-stream; name=\"Turn.eml\"\n\
             Content-Transfer-Encoding: base64\n\n{}\n",
            BASE64_STANDARD.encode(mail)
        ),
        false => format!("--next\nContent-Type: message/rfc822\n\n{mail}\n"),
    });
    format!(
        "From: north@example.org\nContent-Type: multipart/mixed; boundary=next\n\n--next\n\
         Content-Type: text/plain\n\nIs this right?\n{}--next--\n",
        parts.collect::<String>()
    )
}

/// The mail with its plain text and its HTML passed through `edit`.
fn edited(mail: &str, edit: impl Fn(&str, bool) -> String) -> String {
    let message = MessageParser::default().parse(mail).unwrap();
    let mut builder = MessageBuilder::new()
        .header("X-Herald", mail_builder::headers::raw::Raw::new("1"))
        .text_body(edit(&message.body_text(0).unwrap(), false))
        .html_body(edit(&message.body_html(0).unwrap(), true));
    for (name, file) in attachments(mail.as_bytes()).unwrap() {
        builder = builder.attachment("application/yaml", name, file);
    }
    builder.write_to_string().unwrap()
}

#[test]
fn every_way_of_keeping_mail_proves_the_same() {
    let game = Fixture::after(4);
    let mut mails = game.mails("south");
    mails.insert(2, RECEIPT.into());
    mails.push(mails[0].clone());
    let maildir = (0..).zip(&mails).map(|(number, mail)| {
        (format!("{}/{number}.host:2,S", ["cur", "new"][number % 2]), mail.clone())
    });
    let proofs = [
        verify_mails(&mails),
        verify_files(&mbox(&mails), "Inbox", None),
        verify_files(&Vec::from_iter(maildir), "", None),
        verify_mails(&[forwarded(&mails, false)]),
        verify_mails(&[forwarded(&[forwarded(&mails, true)], true)]),
    ];
    for (number, proof) in proofs.into_iter().map(Result::unwrap).enumerate() {
        assert!(proof.is_complete(), "{number}: {proof:?}");
        assert_eq!((proof.replayed, proof.reports), (5, 6), "{number}");
    }
    assert_eq!(verify_mails(&[RECEIPT.into()]).unwrap_err().exit_code(), 2);
}

#[test]
fn a_lost_mail_is_a_gap_and_accuses_nobody() {
    let mut mails = Fixture::after(4).mails("south");
    mails.remove(2);
    let proof = verify_mails(&mails).unwrap();
    assert!(
        proof.summary().starts_with("NOTHING FALSE FOUND") && proof.unproved[0].turn == Some(2)
    );
    assert!(proof.unproved.iter().all(|gap| gap.blame.is_empty() && gap.signer.is_none()));
}

#[test]
fn a_mailbox_of_two_games_needs_a_name() {
    let named = Terms { name: Some("other".into()), ..Terms::default() };
    let mails =
        mbox(&[Fixture::after(1).mails("north"), Fixture::with(named).mails("north")].concat());
    let error = verify_files(&mails, "Inbox", None).unwrap_err().to_string();
    assert!(error.contains("duel and other") && error.contains("--game"), "{error}");
    assert_eq!(verify_files(&mails, "Inbox", Some("Duel")).unwrap().reports, 2);
    assert_eq!(verify_files(&mails, "Inbox", Some("third")).unwrap_err().exit_code(), 2);
}

#[test]
fn a_solo_players_mails_hold_every_turn_and_every_notice() {
    let bots = vec![("north".into(), Bot::Steady)];
    let game = Fixture::with(Terms { bots, pace_hours: Some(72), ..Terms::default() });
    for _ in 0..2 {
        game.rule(&Ruling::Extend { extension: Extension::By(TimeDelta::hours(1)), reason: None })
            .unwrap();
        game.turn(&game.coded("south", "orders: [bid 1]")).unwrap();
    }
    let (mails, last) = (game.mails("south"), game.mail(4, "south"));
    let proof = verify_mails(&mails).unwrap();
    assert!(proof.is_complete(), "{proof:?}");
    assert_eq!((mails.len(), proof.reports, proof.replayed, proof.notices.len()), (3, 3, 5, 2));
    assert!(verify_mails(&[last]).unwrap().unproved.is_empty());
}

#[test]
fn a_story_that_the_state_does_not_give_is_false_in_either_version_of_the_mail() {
    let game = Fixture::after(2);
    let mail = game.mail(2, "north");
    let lies = [
        ("Seat 0 scores", "Seat 1 scores"),
        ("Seat 0 scores", "South is dead. Seat 0 scores"),
        ("Your card is ", "Your card is 1"),
        ("You gave no words", "You gave some words"),
        ("passed orders", ""),
    ];
    for (truth, lie) in lies {
        for in_html in [true, false] {
            let tell = |text: &str, is_html| {
                assert!(text.contains(truth), "{truth:?} is not in {text}");
                text.replace(truth, if is_html == in_html { lie } else { truth })
            };
            assert_eq!(failure(verify_mails(&[edited(&mail, tell)])), at(2, "report"), "{lie}");
        }
    }
}

#[test]
fn banners_private_press_and_a_time_zone_do_not_make_a_report_false() {
    let zones = vec![("north".into(), Zone::named("Asia/Tokyo").unwrap())];
    let game = Fixture::with(Terms { zones, pace_hours: Some(72), ..Terms::default() });
    let press = "orders: [bid 1]\npress:\n  north: Psst\n  all: See https://example.org/a";
    game.turn(&game.coded("south", press)).unwrap();
    game.turn(&bid("north", 1, 1)).unwrap();
    let relayed = edited(&game.mail(1, "north"), |text, _| {
        let text = text.replace("https://example.org/a", "https://example.org/scan?link=a");
        format!("CAUTION: from outside.\n{text}\nScanned for viruses.")
    });
    assert_eq!(verify_mails(&[relayed]).unwrap().reports, 1);
}

#[test]
fn a_text_that_was_not_checked_is_never_called_proved() {
    let game = Fixture::after(4);
    let unchecked = |mail: String, reason: &str| {
        let proof = verify_mails(&[mail]).unwrap();
        assert!(proof.reports == 0 && proof.summary().contains("the report's text for turn 1"));
        assert!(proof.not_proved.iter().any(|it| it.detail.contains(reason)), "{proof:?}");
    };
    let mail = game.mail(1, "north");
    unchecked(mail.replace("X-Herald", "X-Other"), "not as Herald sent it");
    unchecked(
        edited(&mail, |text, _| text.replace("by: Herald ", "by: Herald 9")),
        "another version",
    );
    unchecked(mail.replace("orders.yaml", "other.txt"), "no code at hand");

    let states = verify(game.inquiry()).unwrap();
    assert!(states.summary().contains("every state is proved"));
    assert!(states.limits.iter().any(|limit| limit.contains("only states were checked")));
}

#[test]
fn no_garbled_mailbox_causes_a_panic() {
    let mails = Fixture::after(1).mails("north");
    let [(name, sample)] = mbox(&[mails[0].clone(), forwarded(&mails[1..], false)]);
    fuzz::run(60, |luck| {
        let garbled =
            String::from_utf8_lossy(&fuzz::garble(luck, sample.as_bytes(), mails[0].as_bytes()))
                .into();
        let exit_code =
            verify_files(&[(name.clone(), garbled)], "Inbox", None).err().map(|it| it.exit_code());
        assert!(matches!(exit_code, None | Some(1..=5)));
    });
}
