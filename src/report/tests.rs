use chrono::DateTime;
use mail_parser::{MessageParser, MimeHeaders};

use super::*;
use crate::page::{Anchor, Block, Colour, Drawing, Face, Page, Paint, Picture, Shape};

const HOSTILE: &str = "<script>\"x\" & \u{1b}[2J\r\nBcc: spy@example.org";
const FORM: &str = "game: troy\nturn: 8\norders:\n  - move Ajax & Teucer\n";

fn page() -> Page {
    let row = |cells: [&str; 4]| cells.map(String::from).to_vec();
    let blocks = vec![
        Block::Notice("The Greeks must move and attack by Friday 1 January, 18:00 UTC.".into()),
        Block::Heading("The battle".into()),
        Block::Passage {
            prose: "Menelaus came upon Pirus by the ford and struck him on the helmet, and the \
                    Thracian reeled back among his men."
                .into(),
            workings: vec!["Menelaus 6 against Pirus 4: column +2, roll 3: stunned".into()],
        },
        Block::Paragraph("Nine more Trojans came on across the plain.".into()),
        Block::Picture {
            name: "map".into(),
            caption: "The plain of Troy.".into(),
            diagram: ". A .\n . h .".into(),
        },
        Block::Subheading("The Greeks".into()),
        Block::table(
            &["Hero", "Hex", "Melee", "Condition"],
            [
                row(["Ajax", "K12", "10", "fresh"]),
                row(["Menelaus", "M9", "6", &"stunned, and far from help; ".repeat(3)]),
            ],
        ),
        Block::List(vec!["Ajax never retreats".into(), "ask me if Ajax would be killed".into()]),
        Block::Verbatim(FORM.into()),
        Block::Aside(format!("This state's hash is {}.", "5e".repeat(32))),
    ];
    Page { title: "Menelaus stuns Pirus".into(), subtitle: "troy, turn 7".into(), blocks }
}

fn hostile_page() -> Page {
    let text = || HOSTILE.to_owned();
    let blocks = [Block::Heading, Block::Subheading, Block::Paragraph, Block::Notice, Block::Aside];
    let mut blocks = blocks.map(|block| block(text())).to_vec();
    blocks.extend([
        Block::Passage { prose: text(), workings: vec![text()] },
        Block::List(vec![text()]),
        Block::table(&[HOSTILE], [vec![text(), text()], vec![]]),
        Block::Fold(text()),
        Block::Score(vec![(text(), text())]),
        Block::Card { title: text(), lines: vec![text()] },
        Block::Suggestion(vec![text()]),
        Block::Link { text: text(), url: text() },
        Block::Picture { name: "map".into(), caption: text(), diagram: "<script>".into() },
        Block::Verbatim("<script>".into()),
    ]);
    Page { title: text(), subtitle: text(), blocks }
}

fn label(at: (i32, i32), text: &str, size: u32, face: Face, colour: u32) -> Shape {
    Shape::Text {
        at,
        text: text.into(),
        size,
        face,
        anchor: Anchor::Middle,
        colour: Colour(colour),
        squeezed: None,
    }
}

/// 725 labelled hexes and 103 counters.
fn hex_map() -> Drawing {
    let mut shapes = Vec::new();
    for hex in 0..725 {
        let (x, y) = (50 + hex % 25 * 50, 90 + hex / 25 * 64 + hex % 25 % 2 * 32);
        let corners = [(-33, 0), (-17, -32), (17, -32), (33, 0), (17, 32), (-17, 32)];
        let ground = [0xe9dfc0, 0xe9dfc0, 0xc9d8a8, 0xa9cde0][hex as usize / 37 % 4];
        let paint = Paint::filled(Colour(ground)).outlined(Colour(0xa89c7c), 1);
        shapes.push(Shape::Polygon { points: corners.map(|(a, d)| (x + a, y + d)).into(), paint });
        shapes.push(label((x, y - 20), &format!("K{hex}"), 10, Face::Plain, 0x6e6354));
        if hex % 7 == 6 {
            let paint = Paint::filled(Colour([0x1f4e8c, 0x9a3b1b][hex as usize % 2]));
            shapes.push(Shape::Rectangle {
                corner: (x - 23, y - 17),
                size: (46, 40),
                radius: 5,
                paint,
            });
            shapes.push(label((x, y - 2), "Hector", 12, Face::Narrow, 0xffffff));
            shapes.push(label((x, y + 16), &format!("{}-7", hex % 9), 15, Face::Bold, 0xffffff));
        }
    }
    shapes.push(label((650, 42), "The plain of Troy ★", 32, Face::Title, 0x2b2520));
    let points = vec![(100, 150), (400, 300)];
    shapes.push(Shape::Line { points, colour: Colour(0x2b2520), width: 3, dashed: true });
    Drawing { width: 1300, height: 2000, background: Colour(0xfbf7ee), shapes }
}

fn letter(page: &Page) -> Letter<'_> {
    Letter {
        from: None,
        to: None,
        subject: "troy, turn 7",
        date: DateTime::from_timestamp(1_800_000_000, 0).unwrap(),
        thread: "troy greeks",
        id: "7",
        page,
        pictures: &[],
        form: None,
        attachments: &[],
        unsent: false,
    }
}

#[test]
fn text_fits_72_columns_and_keeps_what_must_be_copied() {
    let text = text(&page());
    assert!(text.lines().all(|line| line.chars().count() <= 72), "{text}");
    assert!(text.contains(FORM) && text.contains(&"5e".repeat(32)) && text.contains(". A .\n . h"));
    assert!(
        text.contains("\nAjax      K12     10  fresh\nMenelaus  M9       6  stunned"),
        "{text}"
    );
}

#[test]
fn a_players_words_stay_words() {
    for picture in [None, Some("\"><script>")] {
        let html = html(&hostile_page(), &|_| picture.map(String::from));
        assert!(!html.contains("<script") && !html.contains("\"x\""), "{html}");
        assert!(html.contains("&lt;script&gt;&quot;x&quot; &amp;"));
    }
    assert!(!text(&hostile_page()).contains(['\u{1b}', '\r']));
    let shapes = vec![label((5, 5), HOSTILE, 9, Face::Plain, 0)];
    let drawing = Drawing { width: 9, height: 9, background: Colour(0), shapes };
    assert!(!svg(&drawing).contains("<script") && png(&drawing).is_ok());
}

#[test]
fn html_shows_the_diagram_only_for_want_of_a_picture() {
    let (with, without) =
        (html(&page(), &|name| Some(format!("{name}.png"))), html(&page(), &|_| None));
    assert!(with.contains("<img src=\"map.png\"") && !with.contains(". A ."));
    assert!(!without.contains("<img") && without.contains(". A ."));
}

#[test]
fn a_fold_holds_all_that_comes_before_the_next_heading() {
    let text = |text: &str| String::from(text);
    let blocks = vec![
        Block::Fold(text("Rosters")),
        Block::Paragraph(text("one")),
        Block::Heading(text("Form")),
        Block::Paragraph(text("two")),
        Block::Fold(text("Record")),
    ];
    let html = html(&Page { blocks, ..Page::default() }, &|_| None);
    let marks = [
        "<details>",
        "Rosters",
        "one",
        "</details>",
        "Form",
        "two",
        "<details>",
        "Record",
        "</details>",
    ];
    let rest = marks.iter().try_fold(html.as_str(), |rest, mark| Some(rest.split_once(mark)?.1));
    assert!(rest.is_some_and(|rest| !rest.contains("details")), "{html}");
}

#[test]
fn a_crowded_mail_keeps_its_first_picture_and_its_last() {
    let picture = |(name, left): (&str, i32)| {
        Picture::new(name, "", hex_map().cropped((left, 0), (740, 200)))
    };
    let pictures = [("a", 0), ("b", 100), ("c", 200), ("map", 300)].map(picture);
    let mut studio = Studio::default();
    let mut names =
        |text| Vec::from_iter(studio.pngs(&pictures, text).unwrap().into_iter().map(|it| it.name));
    assert_eq!(names(100_000), ["a", "b", "c", "map"]);
    assert_eq!(names(400_000), ["a", "map"]);
}

#[test]
fn a_full_map_is_small_and_true_to_its_colours() {
    let drawing = hex_map();
    let file = png(&drawing).unwrap();
    assert!(file.len() < 250_000, "{} bytes", file.len());

    let mut decoder = ::png::Decoder::new(std::io::Cursor::new(&file));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut shown = vec![0; 1300 * 2000 * 3];
    decoder.read_info().unwrap().next_frame(&mut shown).unwrap();
    let exact = raster::raster(&drawing).unwrap();
    let exact = exact.data().chunks(4).flat_map(|pixel| &pixel[..3]);
    let worst = exact.zip(&shown).map(|(exact, shown)| exact.abs_diff(*shown)).max().unwrap();
    assert!(worst <= 64, "a channel of a soft edge is off by {worst}");
    for flat in [0xe9dfc0_u32, 0xc9d8a8, 0xa9cde0, 0x1f4e8c, 0x9a3b1b, 0x2b2520, 0xffffff] {
        assert!(shown.chunks(3).any(|pixel| *pixel == flat.to_be_bytes()[1..]), "{flat:x} is lost");
    }
    assert_eq!(shown[..3], [0xfb, 0xf7, 0xee]);
}

#[test]
fn every_face_draws_its_own_letters() {
    let picture = |text, face| {
        let shapes = vec![label((40, 20), text, 16, face, 0xffffff)];
        png(&Drawing { width: 80, height: 30, background: Colour(0), shapes }).unwrap()
    };
    let faces = [Face::Plain, Face::Bold, Face::Narrow, Face::Title];
    let pictures = faces.map(|face| picture("Ajax", face)).into_iter();
    let distinct: std::collections::BTreeSet<_> =
        pictures.chain([picture("", Face::Plain)]).collect();
    assert_eq!(distinct.len(), 5);
}

#[test]
fn a_letter_that_a_face_lacks_is_taken_from_another() {
    let pixels = |face| {
        let shapes = vec![label((20, 25), "ש", 20, face, 0xffffff)];
        raster::raster(&Drawing { width: 40, height: 40, background: Colour(0), shapes })
    };
    assert!(!Face::Title.has('ש') && pixels(Face::Title) == pixels(Face::Bold));
}

#[test]
fn an_impossible_picture_is_an_error() {
    for (width, height) in [(0, 10), (100_000, 100_000)] {
        let drawing = Drawing { width, height, background: Colour(0), shapes: vec![] };
        assert!(matches!(png(&drawing), Err(PictureError::Size(..))));
    }
}

#[test]
fn a_mail_carries_everything_and_is_the_same_each_time() {
    let (page, state) = (page(), "a: é \r\nb: 1\n\n".as_bytes());
    let from = "umpire@example.org".parse().unwrap();
    let to = "Greek player, Ἀχαιός <greeks@example.org>".parse().unwrap();
    let letter = Letter {
        from: Some(&from),
        to: Some(&to),
        pictures: &[Png { name: "map".into(), file: b"\x89PNG"[..].into() }],
        form: Some(FORM),
        attachments: &[("state.yaml".into(), state)],
        ..letter(&page)
    };
    let bytes = eml(&letter);
    assert_eq!(bytes, eml(&letter));
    assert!(bytes.is_ascii() && bytes.split(|&byte| byte == b'\n').all(|line| line.len() < 998));
    assert!(mime::attachments(&bytes).unwrap().contains(&("state.yaml".into(), state.into())));

    let message = MessageParser::default().parse(&bytes).unwrap();
    let reader = message.to().unwrap().first().unwrap();
    assert_eq!((reader.name(), reader.address()), (to.name(), Some("greeks@example.org")));
    assert_eq!(message.date().unwrap().to_timestamp(), 1_800_000_000);
    assert_eq!(message.header_raw("Auto-Submitted").unwrap().trim(), "auto-generated");
    assert_eq!(message.body_text(0).unwrap().replace('\r', ""), text(&page));
    let html = message.body_html(0).unwrap();
    let picture = message.attachments().find_map(|part| part.content_id()).unwrap();
    assert!(html.contains(&format!("src=\"cid:{picture}\"")));
    assert!(html.contains("mailto:umpire@example.org?subject=Re%3A%20troy"));
    assert!(html.contains("%0D%0A%20%20-%20move%20Ajax%20%26%20Teucer"));
}

#[test]
fn each_seat_has_one_thread() {
    let page = page();
    let ids = |thread, id| {
        let bytes = eml(&Letter { thread, id, ..letter(&page) });
        let message = MessageParser::default().parse(&bytes).unwrap();
        ["Message-ID", "References"].map(|name| message.header_raw(name).unwrap().to_owned())
    };
    let ([first, thread], [second, same]) = (ids("greeks", "7"), ids("greeks", "8"));
    let [third, other] = ids("trojans", "7");
    assert!(first != second && first != third && thread == same && thread != other);
}

#[test]
fn nothing_adds_a_header() {
    let page = page();
    let bytes = eml(&Letter { subject: HOSTILE, thread: HOSTILE, id: HOSTILE, ..letter(&page) });
    assert!(!String::from_utf8(bytes).unwrap().contains("\nBcc"));
    for text in
        ["A\r\nBcc: spy@example.org <a@example.org>", "a@example.org, b@example.org", "A", ""]
    {
        assert!(text.parse::<Mailbox>().is_err(), "{text}");
    }
}

#[test]
fn a_text_takes_the_room_that_was_measured_or_given() {
    let measured = Face::Narrow.width("Agamemnon", 18);
    for (room, expected) in [(None, measured), (Some(70), 70)] {
        let mut name = label((100, 20), "Agamemnon", 18, Face::Narrow, 0);
        if let Shape::Text { squeezed, .. } = &mut name {
            *squeezed = room;
        }
        let drawing =
            Drawing { width: 200, height: 30, background: Colour(0xffffff), shapes: vec![name] };
        let canvas = raster::raster(&drawing).unwrap();
        let is_inked = |&x: &u32| (0..30).any(|y| canvas.pixel(x, y).unwrap().red() < 128);
        let inked: Vec<u32> = (0..200).filter(is_inked).collect();
        let width = inked[inked.len() - 1] + 1 - inked[0];
        assert!((expected - 4..=expected).contains(&width), "{width} of {expected}");
    }
}
