//! Commands, press, codes, and what the headers tell.

use super::*;
use crate::orders::Press;

#[test]
fn a_command_is_a_word_on_a_line_of_its_own_or_the_subject() {
    use Command::{Confirm, Help, Resend, Resign, Status};
    let asks =
        |raw: &[u8]| Some(request(raw)).filter(|it| it.problems.is_empty()).unwrap().commands;
    for (words, expected) in [
        ("status", &[Status][..]),
        ("RESEND.", &[Resend]),
        ("Help please", &[Help]),
        ("Confirm", &[Confirm]),
        ("confirm resign", &[Resign, Confirm]),
    ] {
        let body = above(&format!("Hello,\n{words}\n\nSent from my phone"));
        assert!(asks(&plain(&body)).iter().eq(expected));
        assert!(
            asks(format!("Subject: Re: {words}\n\n{}", above("")).as_bytes()).iter().eq(expected)
        );
    }
    assert_eq!(asks(b"Subject: resign\n\nstatus"), [Status].into());
}

#[test]
fn a_word_in_a_sentence_or_a_quotation_is_no_command() {
    let wrapped = "The Trojans are so far ahead by now that I sometimes think I should\nresign";
    for text in ["I shall never resign", wrapped] {
        assert_refused(&plain(&above(text)), "No orders, press or command");
    }
    assert_refused(&plain("> resign"), "blank");
    assert_refused(b"Subject: Re: [troy] Turn 2: Resign\n\n", "blank");
}

#[test]
fn commands_that_make_no_sense_together_are_refused() {
    assert_refused(&plain(&above(&format!("resign\n{}", bare()))), "also says resign");
    assert_refused(&plain(&above("check")), "has no orders");
}

#[test]
fn check_and_anyway_are_noted_and_leave_the_orders_alone() {
    let inside = filled_in(&above("Check"), "> ", "> ");
    for (text, flags) in [
        (above(&format!("check\n{}", bare())), (false, true)),
        (inside, (false, true)),
        (above(&(bare() + "\nSent from my phone\ncheck\nanyway")), (true, true)),
        (above(&bare().replace("Standing:", "Anyway\nStanding:")), (true, false)),
        (filled().replace("orders:\n", "orders:\n  - anyway\n"), (true, false)),
        (filled().replace("orders:\n", "anyway: yes\norders:\n"), (true, false)),
    ] {
        let request = request(&plain(&text));
        let said = meaning(&request.orders.as_ref().unwrap().file(&request.press));
        let noted = (request.has(Command::Anyway), request.has(Command::Check));
        assert_eq!((said, noted, request.problems), (meaning(&clean()), flags, vec![]), "{text}");
    }
}

fn press(to: &str, text: &str) -> Press {
    Press { to: to.into(), text: text.into() }
}

#[track_caller]
fn only_press(text: &str) -> Vec<Press> {
    let request = request(&plain(text));
    assert!(request.orders.is_none() && request.problems.is_empty(), "{request:#?}");
    request.press
}

#[test]
fn press_may_come_alone() {
    let expected = [press("trojans", "Go: now."), press("all", "Hail")];
    for text in [
        above("Hi,\nPress to the Trojans: Go: now.\npress all: Hail\n\nA Greek"),
        above("press:\n  trojans: Go: now.\n  all: Hail\nend"),
        above("").replace("> press:\n", "> press:\ntrojans: Go: now.\nall: Hail\n"),
    ] {
        assert_eq!(only_press(&text), expected);
    }
}

#[test]
fn press_above_a_filled_form_joins_it() {
    let (said, _) = orders(&plain(&filled_in(&above("press all: Hail"), "> ", "> ")));
    assert_eq!(said.press, [("all".into(), "Hail".into()), ("trojans".into(), PRESS.into())]);
}

#[test]
fn a_code_is_never_passed_on() {
    let code = &REPORT.code;
    let broken = format!("{}\n{}", &code[..12], &code[12..]);
    for typed in [code.clone(), code.to_lowercase().replace('-', " "), broken] {
        let line = format!("press all: \"Mine is {typed}, you know\"");
        let text = "Mine is (code removed), you know";
        assert_eq!(only_press(&above(&line)), [press("all", text)]);
        let (said, _) = orders(&plain(&above(&format!("pass\n{line}\nend"))));
        assert_eq!(said, meaning(&format!("{}orders: []\npress:\n  all: {text}", header())));
    }
}

#[test]
fn codes_are_found_unquoted_first_and_nothing_else_is_one() {
    let new = "7KQ2-M9XD-44TB-ZP0A-HC3E";
    for typed in [new, "code: 7kq2 m9xd 44tb zpoa hc3e", "7KQ2–M9XD–\n44TB–ZP0A–HC3E"] {
        let text = format!("{}\nmove Ajax from here home\n{typed}", above(""));
        let found = read(&plain(&text)).codes;
        assert_eq!(Vec::from_iter(found.iter().map(ToString::to_string)), [new, &REPORT.code]);
    }
}

#[test]
fn a_typed_code_takes_no_header_from_another_turns_form() {
    let code = "7KQ2-M9XD-44TB-ZP0A-HC3E";
    let (said, _) = orders(&plain(&above(&format!("{code}\nhold Ajax\nend"))));
    assert_eq!(said, meaning(&format!("code: {code}\norders: hold Ajax")));
}

#[test]
fn a_report_clipped_above_its_form_still_has_the_code_in_its_button() {
    let clipped = REPORT.html.split_once("<h2").unwrap().0;
    let raw = mail(format!("Content-Type: text/html\n\npass<br>end<blockquote>{clipped}"));
    assert_eq!(orders(&raw).0, meaning(&format!("code: {}\norders: []", REPORT.code)));
}

#[test]
fn the_game_and_turn_come_from_the_quotation_then_the_subject_then_the_form() {
    for (text, game, turn) in [
        ("Subject: Re: [troy] Turn 2\n\n> ilium, turn 4, for the Greeks (noon)", "ilium", 4),
        ("Subject: Re: [troy] Turn 2\n\ngame: ilium\nturn: 9", "troy", 2),
        ("Subject: Orders\n\ngame: ilium\nturn: 9", "ilium", 8),
    ] {
        let incoming = read(text.as_bytes());
        assert_eq!((incoming.game.as_deref(), incoming.turn), (Some(game), Some(turn)));
    }
}

#[test]
fn the_same_mail_has_the_same_id_by_any_route() {
    let once = String::from_utf8(plain("status\n")).unwrap();
    let again = format!("From greeks@example.org Fri Dec 25\nReceived: by example.org\n{once}\n");
    assert_eq!(read(again.replace('\n', "\r\n").as_bytes()).id, read(once.as_bytes()).id);
    for other in [once.replace("status", "resend"), once.replace("<1@", "<2@")] {
        assert_ne!(read(other.as_bytes()).id, read(once.as_bytes()).id);
    }
}
