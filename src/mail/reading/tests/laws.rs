//! Laws that hold of every reply, whatever is typed, in whatever order, in whatever program.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::clients::{CLIENTS, CODINGS, languages};
use super::*;
use crate::orders::{fold, tidy};

const GOOD: &[&str] = &[
    "move Ajax to K8",
    "Nestor to K14",
    "I will attack Pirus with Teucer",
    "if Pirus is killed and Diomedes is normal, attack Acamas with Menelaus until wounded, advance",
];
const SLIPS: &[&str] = &[
    "mvoe Odysseus to K9",
    "atack Hector wth Idomeneus",
    "Meriones tp J7",
    "Antilochus outflanks Paris",
];
const PRESS_LINES: &[(&str, &str)] = &[
    ("press trojans: ", "Give back Helen."),
    ("Press to all: ", "no hard feelings"),
    (
        "press all: ",
        "The gods are with us, as you will soon find out to your cost, and so is the wind",
    ),
];
const BROKEN_PRESS: &[&str] =
    &["press trojans shall we split it", "prss trojans: a truce for us two"];
const TALK: &[&str] = &[
    "Hej",
    "Dear umpire,",
    "NOTICE: sent from outside the organisation.",
    "A. Player\nPlay Therapist\n+44 20 7946 0100",
    "-- \nA. Player\nplayer@example.org",
    "Sent from my phone",
];

#[derive(Clone, Debug)]
enum Piece {
    Order(&'static str),
    Slip(&'static str),
    Press(&'static str, &'static str),
    BrokenPress(&'static str),
    Talk(&'static str),
    End,
}

impl Piece {
    fn text(&self) -> String {
        match self {
            Self::Order(text) | Self::Slip(text) | Self::BrokenPress(text) | Self::Talk(text) => {
                (*text).into()
            }
            Self::Press(opening, text) => format!("{opening}{text}"),
            Self::End => "end".into(),
        }
    }
}

/// With whether a blank line follows it.
fn piece() -> impl Strategy<Value = (Piece, bool)> {
    let piece = prop_oneof![
        5 => select(GOOD).prop_map(Piece::Order),
        1 => select(SLIPS).prop_map(Piece::Slip),
        3 => select(PRESS_LINES).prop_map(|(opening, text)| Piece::Press(opening, text)),
        1 => select(BROKEN_PRESS).prop_map(Piece::BrokenPress),
        3 => select(TALK).prop_map(Piece::Talk),
        1 => Just(Piece::End),
    ];
    (piece, any::<bool>())
}

fn words(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    texts.into_iter().flat_map(|text| fold(text.as_ref())).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_vanishes_nothing_leaks_and_the_turn_is_the_clean_one_or_none(
        pieces in prop::collection::vec(piece(), 1..7),
        client in select(&CLIENTS[..]),
        coding in select(&CODINGS[..]),
        language in 0..languages().len(),
        is_above: bool,
    ) {
        let line = |(piece, gap): &(Piece, bool)| piece.text() + if *gap { "\n\n" } else { "\n" };
        let (letter, language) = (pieces.iter().map(line).collect::<String>(), &languages()[language]);
        let (top, bottom) = if is_above { (&*letter, "") } else { ("", &*letter) };
        let text = format!("{top}\n{}\n{bottom}", client.quote(language, &REPORT.text));
        let html = [client.type_html(top), client.quote_html(language, &REPORT.html), client.type_html(bottom)];
        let request = request(&mail(coding.part(language, &text, &html.concat())));
        let pieces: Vec<Piece> = pieces.into_iter().map(|(piece, _)| piece).collect();

        prop_assert_eq!(words(&request.typed), words([&letter]), "{:#?}", request);
        let given: Vec<&String> = request.orders.iter().flat_map(|orders| orders.sentences()).collect();
        let is_read = |order: &&String| GREEK.with(|vocabulary| vocabulary.reads(order));
        if !request.problems.is_empty() || !given.iter().all(is_read) {
            return Ok(());
        }
        let mut meant: Vec<String> = Vec::new();
        for piece in &pieces {
            match piece {
                Piece::Order(order) => meant.push((*order).into()),
                Piece::Slip(_) | Piece::BrokenPress(_) => prop_assert!(false, "{:#?}", request),
                Piece::Press(_, text) => prop_assert!(request.press.iter().any(|it| it.text == *text), "{:#?}", request),
                Piece::Talk(text) => for line in text.lines().filter(|line| !fold(line).is_empty()) {
                    prop_assert!(request.aside.contains(&tidy(line)), "{}: {:#?}", line, request);
                },
                Piece::End => {}
            }
        }
        // The same orders twice, each time with its `end`, count once.
        prop_assert!(meant.chunks(given.len().max(1)).all(|set| set.iter().eq(given.iter().copied())), "{:#?}", request);
        prop_assert_eq!(meant.is_empty(), given.is_empty());
        for press in &request.press {
            prop_assert!(PRESS_LINES.iter().any(|(_, text)| *text == press.text), "{:#?}", request);
        }
    }
}
