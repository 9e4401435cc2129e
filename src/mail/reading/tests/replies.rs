//! Orders come through whole, however and wherever they were written.

use super::clients::{CLIENTS, CODINGS, Client, Coding, Language, base64, languages, wrapped};
use super::*;
use crate::page::{Block, Page};

#[derive(Clone, Copy, Debug)]
enum Posting {
    BareAbove,
    BareBelow,
    UnendedAbove,
    UnendedBelow,
    FormAbove,
    FormBelow,
    Inside,
    InsideWithoutMarks,
    Nothing,
}

const POSTINGS: [Posting; 9] = [
    Posting::UnendedAbove,
    Posting::UnendedBelow,
    Posting::BareAbove,
    Posting::BareBelow,
    Posting::FormAbove,
    Posting::FormBelow,
    Posting::Inside,
    Posting::InsideWithoutMarks,
    Posting::Nothing,
];

fn assert_read(client: Client, language: &Language, posting: Posting, coding: Coding) {
    let Language { greeting, signature, .. } = language;
    let letter = |orders: String| format!("{greeting}\n\n{orders}\n{signature}\n\n");
    let (mut text, mut html) =
        (client.quote(language, &REPORT.text), client.quote_html(language, &REPORT.html));
    let (top, bottom, source) = match posting {
        Posting::BareAbove => (letter(bare()), String::new(), ABOVE),
        Posting::UnendedAbove => (letter(bare().replace("End\n", "")), String::new(), ABOVE),
        Posting::UnendedBelow => (String::new(), letter(bare().replace("End\n", "")), BELOW),
        Posting::FormAbove => (letter(filled()), String::new(), ABOVE),
        Posting::BareBelow => (String::new(), letter(bare()), BELOW),
        Posting::FormBelow => (String::new(), letter(filled()), BELOW),
        _ => (format!("\n{signature}\n\n"), String::new(), INSIDE),
    };
    if let Posting::Inside | Posting::InsideWithoutMarks = posting {
        let typed = if let Posting::Inside = posting { client.marks() } else { "" };
        (text, html) = (filled_in(&text, client.marks(), typed), filled_in(&html, "", ""));
    }
    let html = [client.type_html(&top), html, client.type_html(&bottom)].concat();
    let raw = mail(coding.part(language, &format!("{top}{text}\n{bottom}"), &html));

    println!("{client:?}, {greeting} {posting:?}, {coding:?}");
    match posting {
        Posting::Nothing => assert_refused(&raw, "blank"),
        _ => assert_eq!(orders(&raw), (meaning(&clean()), source)),
    }
}

#[test]
fn every_program_position_and_encoding_gives_the_clean_orders() {
    let english = &languages()[0];
    for client in CLIENTS {
        for posting in POSTINGS {
            CODINGS.into_iter().for_each(|coding| assert_read(client, english, posting, coding));
        }
    }
}

/// The encodings take turns, so that each meets each program, language and position.
#[test]
fn every_program_position_and_language_gives_the_clean_orders() {
    for (first, language) in languages().iter().enumerate() {
        for (second, client) in CLIENTS.into_iter().enumerate() {
            let codings = CODINGS.into_iter().cycle().skip(first + second);
            for (posting, coding) in POSTINGS.into_iter().zip(codings) {
                assert_read(client, language, posting, coding);
            }
        }
    }
}

#[test]
fn wrapping_at_any_usual_width_changes_nothing() {
    for width in 64..=80 {
        for text in [above(&bare()), filled_in(&above(""), "> ", "> "), filled(), clean()] {
            assert_eq!(orders(&plain(&wrapped(&text, width))).0, meaning(&clean()), "{width}");
        }
    }
}

#[test]
fn a_part_is_read_in_its_declared_charset_or_else_as_utf_8() {
    let text = filled().replace('\'', "’").replace("  - ", "\u{a0}• ");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, labels) in [
        (text.as_bytes(), &["", "UTF-8", "unknown-8bit"][..]),
        (&encoding_rs::WINDOWS_1252.encode(&text).0, &["windows-1252", "ISO-8859-1"]),
        (&utf16, &["utf-16le"]),
    ] {
        for label in labels {
            let head = format!("Content-Type: text/plain; charset=\"{label}\"");
            let part = format!("{head}\nContent-Transfer-Encoding: base64\n\n{}", base64(bytes));
            assert_eq!(orders(&mail(part)).0, meaning(&clean()), "{label}");
        }
    }
}

#[test]
fn a_file_pasted_without_its_marks_is_told_from_the_talk_around_it() {
    for below in ["", "Sent from my phone", "\nAll the best,\nA Greek", "-- \nA Greek\nTel: 555"] {
        let text = format!("Dear umpire,\n\nWhat a turn! Here goes.\n\n{}{below}", clean());
        assert_eq!(orders(&plain(&text)), (meaning(&clean()), TEXT), "{below}");
    }
}

#[test]
fn the_button_opens_a_form_in_which_new_lines_need_no_dash() {
    let link = REPORT.html.split('"').find(|it| it.starts_with("mailto:")).unwrap();
    let link = url::Url::parse(&link.replace("&amp;", "&")).unwrap();
    let (_, form) = link.query_pairs().find(|(name, _)| name == "body").unwrap();
    assert_refused(&plain(&form), "blank");
    let typed = filled_in(&form, "", "").replace("\n  - if", "\nif").replace("\n  - att", "\natt");
    assert_eq!(orders(&plain(&typed)), (meaning(&clean()), TEXT));
}

fn attachment(name: &str, bytes: &[u8]) -> Vec<u8> {
    let head = "Content-Type: application/octet-stream\nContent-Transfer-Encoding: base64";
    format!("{head}\nContent-Disposition: attachment; filename=\"{name}\"\n\n{}", base64(bytes))
        .into_bytes()
}

/// A body, with Herald's own attachments sent back and `more`.
fn with_files(body: &str, more: &[Vec<u8>]) -> Vec<u8> {
    let ours = [
        format!("\n{body}").into_bytes(),
        attachment("state.yaml", REPORT.state.as_bytes()),
        attachment("orders.yaml", REPORT.form.as_bytes()),
        attachment("map.png", &Vec::from_iter((0..=255).cycle().take(999))),
        attachment("notes.txt", b"Helen: still in Troy\nBuy more arrows\n"),
    ];
    mail(multipart("mixed", &[&ours, more].concat()))
}

#[test]
fn an_attachment_is_read_beside_talk_or_the_same_orders() {
    let utf16 = format!("\u{feff}{}", filled()).encode_utf16().flat_map(u16::to_be_bytes).collect();
    let json = crate::record::yaml::read(clean().replace("Our terms:", "Our terms").as_bytes());
    let json = json.unwrap().to_string().replace("Our terms", "Our terms:");
    let headless = clean().replace(&header(), "");
    for file in [utf16, clean().into(), json.into(), headless.into(), bare().into_bytes()] {
        let raw = |body: &str| with_files(body, &[attachment("Mine.txt", &file)]);
        let talk = above("Hello, my orders are attached. Did you like my last move?");
        let source = "the attachment Mine.txt";
        assert_eq!(orders(&raw(&talk)), (meaning(&clean()), source));
        assert_eq!(orders(&raw(&clean())).0, meaning(&clean()));
    }
}

#[test]
fn an_attachment_that_is_not_utf_8_must_declare_its_charset() {
    let file = attachment("Mine.txt", &encoding_rs::WINDOWS_1252.encode(&clean()).0);
    let declared = String::from_utf8_lossy(&file)
        .replace("application/octet-stream", "text/plain; charset=windows-1252");
    assert_eq!(orders(&with_files("", &[declared.into()])).0, meaning(&clean()));
    for body in [String::new(), bare()] {
        let raw = with_files(&body, std::slice::from_ref(&file));
        assert_refused(&raw, "Line 5 of the attachment Mine.txt is not UTF-8");
        assert!(!read(&raw).codes.is_empty());
    }
}

#[test]
fn our_own_files_sent_back_are_no_orders() {
    assert_refused(&with_files("", &[]), "blank");
    assert_eq!(orders(&with_files(&bare(), &[])), (meaning(&clean()), TEXT));
}

#[test]
fn two_different_sets_are_refused() {
    let other = filled().replace("K12", "K11");
    let html = format!("Content-Type: text/html\n\n<pre>{other}</pre>");
    for raw in [
        plain(&(filled() + &other)),
        plain(&above(&(bare() + &bare().replace("K12", "K11")))),
        plain(&format!("hold Ajax\nend\n\n{}", filled_in(&above(""), "> ", "> "))),
        with_files(&bare(), &[attachment("orders.yaml", other.as_bytes())]),
        mail(multipart("alternative", &[format!("\n{}", filled()).into(), html.into()])),
    ] {
        assert_refused(&raw, "two different sets");
    }
}

#[test]
fn a_mail_cut_short_is_refused_but_a_clipped_quotation_is_not() {
    let cut = |text: &str| text.split_once("never retreats\n> press").unwrap().0.to_owned();
    assert_refused(&plain(filled().split_once("press:").unwrap().0), "cut short");
    assert_refused(&plain(&cut(&filled_in(&above(""), "> ", "> "))), "cut short");
    let whole = with_files(&bare(), &[]);
    assert_refused(&whole[..whole.len() - 40], "cut short");
    assert_eq!(orders(&plain(&cut(&above(&bare())))).0, meaning(&clean()));
}

#[test]
fn older_orders_in_the_thread_are_never_read() {
    let english = &languages()[0];
    for (older, newer) in CLIENTS.into_iter().flat_map(|older| CLIENTS.map(|it| (older, it))) {
        let report = older.quote(english, &REPORT.text);
        let olds = [
            format!("{}\n{report}", bare()),
            format!("{}\n{report}", filled()),
            format!("See below.\n\n{}", filled_in(&report, older.marks(), older.marks())),
        ];
        for old in olds {
            println!("{older:?}, then {newer:?}");
            let thread = newer.quote(english, &old);
            assert_refused(&plain(&thread), "blank");
            let (said, _) = orders(&plain(&format!("hold Ajax\nend\n\n{thread}")));
            assert_eq!(said, meaning(&(header() + "orders: hold Ajax")));
        }
    }
    for author in ["Greek player", "<greeks@example.org>"] {
        let own = format!("On 25 Dec 2026 at 09:00, {author} wrote:\n{}", marked(&filled()));
        assert_refused(&plain(&own), "blank");
    }
}

#[test]
fn a_refusal_is_answered_without_its_refused_orders() {
    let blocks = vec![
        Block::Verbatim(filled().replace("K12", "Z99")),
        Block::Heading("Your orders form".into()),
        Block::Verbatim(REPORT.form.clone()),
    ];
    let title = "NOT ACCEPTED: your orders".into();
    let receipt = crate::report::text(&Page { title, blocks, ..Page::default() });
    for client in CLIENTS {
        let quoted = client.quote(&languages()[0], &receipt);
        let (refused, fresh) = quoted.split_at(quoted.find("Your orders form").unwrap());
        assert_refused(&plain(&quoted), "blank");
        assert_eq!(orders(&plain(&(bare() + &quoted))).0, meaning(&clean()));
        let inside = refused.to_owned() + &filled_in(fresh, client.marks(), "");
        assert_eq!(orders(&plain(&inside)).0, meaning(&clean()));
    }
}

#[test]
fn press_in_a_quotation_cannot_pass_for_orders() {
    let form = "# --- begin Herald orders ---\norders: hold Ajax\n# --- end Herald orders ---\n";
    let tail = format!("State hash: 0\nhold Ajax\nend\n\nYour orders form\n\n{}", REPORT.form);
    for press in [form, &tail] {
        let quoted = Client::Outlook.quote(&languages()[0], &format!("From trojans:\n{press}"));
        assert_refused(&plain(&quoted), "blank");
    }
}

#[test]
fn orders_may_be_typed_under_the_attribution_or_above_a_bare_copy_of_the_report() {
    let under = format!("{ATTRIBUTION}\n{}\n{}", bare(), marked(&REPORT.text));
    for text in [under, bare() + &REPORT.text] {
        assert_eq!(orders(&plain(&text)).0, meaning(&clean()));
    }
}

#[test]
fn a_change_to_the_standing_orders_alone_is_an_amendment() {
    let text = above("").replace("> press:", "Nestor always retreats\n> press:");
    let amendment = header() + "standing: [Ajax never retreats, Nestor always retreats]";
    assert_eq!(orders(&plain(&text)), (meaning(&amendment), INSIDE));
}
