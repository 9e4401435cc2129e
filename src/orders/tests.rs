//! Orders files, clean and damaged.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::record::yaml;

const CLEAN: &str = "\
game: troy
turn: 7                          # the turn these orders will make
player: greeks
code: 7KQ2-M9XD-44TB
salt: Zeus' \"café\" - open late
orders:
  - move Diomedes to M14 by chariot
  - if Pirus is killed, attack Acamas with Menelaus # he is next
standing:
  - Ajax never retreats
press:
  trojans: Our terms: we're #1, so give back Helen.
  all: Good luck.
";

fn clean() -> Value {
    json!({
        "game": "troy",
        "turn": 7,
        "player": "greeks",
        "code": "7KQ2-M9XD-44TB",
        "salt": "Zeus' \"café\" - open late",
        "orders": [
            "move Diomedes to M14 by chariot",
            "if Pirus is killed, attack Acamas with Menelaus",
        ],
        "standing": ["Ajax never retreats"],
        "press": {"trojans": "Our terms: we're #1, so give back Helen.", "all": "Good luck."},
    })
}

fn sheet(file: impl AsRef<[u8]>) -> Sheet {
    let (sheet, faults) = Sheet::read(file.as_ref());
    assert_eq!(faults, [], "{}", sheet.text);
    sheet
}

fn items(lines: Option<Vec<Line>>) -> Option<Vec<String>> {
    lines.map(|lines| lines.into_iter().map(|line| line.item).collect())
}

/// What a file says, without its line numbers.
fn meaning(file: impl AsRef<[u8]>) -> Value {
    let sheet = sheet(file);
    let press = sheet.press.into_iter().map(|line| (line.item.to, line.item.text));
    json!({
        "game": sheet.game.map(|line| line.item),
        "turn": sheet.turn.map(|line| line.item),
        "player": sheet.player.map(|line| line.item),
        "code": sheet.code.map(|line| line.item),
        "salt": sheet.salt,
        "orders": items(sheet.orders),
        "standing": items(sheet.standing),
        "press": Value::from_iter(press),
    })
}

/// The line and the words of a file's only fault.
fn fault(file: &str) -> (Option<usize>, String) {
    let (_, faults) = Sheet::read(file.as_bytes());
    let [Fault { line, problem, .. }] = faults.as_slice() else { panic!("{file}\n{faults:#?}") };
    (*line, format!("{} {}", problem.cause, problem.remedy))
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

const DAMAGE: [fn(&str) -> String; 18] = [
    |text| text.replace('\n', "\n\n"),
    |text| text.replace("orders:", "Orders:").replace("game:", "GAME :"),
    |text| text.replace("troy", "troy.").replace("44TB", "44TB.").replace(": 7 ", ": 7. "),
    |text| text.replace("attack Acamas", "attack\nAcamas").replace("so give", "so\ngive"),
    |text| text.replace("we're #1", "we're\n#1"),
    |text| text.replace("  - move", "  -\n  -move"),
    |text| text.replace("  - ", "  • "),
    |text| text.replace("  - ", "  1. "),
    |text| text.replace("  - ", "*\t"),
    |text| text.replace('-', "–"),
    |text| text.replace('\'', "’").replace("\"c", "“c").replace("é\"", "é”"),
    |text| text.replace('é', "e\u{301}"),
    |text| each_line(text, |line| line.trim_start().into()),
    |text| each_line(text, |line| " ".repeat(line.len() % 5) + line),
    |text| text.replace("  ", "\t"),
    |text| text.replace(' ', "\u{a0}").replace("to", "t\u{200b}o"),
    |text| format!("\u{feff}{}", text.replace("standing", "\u{feff}standing")),
    |text| text.replace('\n', "\r\n"),
];

#[test]
fn each_kind_of_damage_and_each_pair_of_kinds_changes_nothing() {
    assert_eq!(meaning(CLEAN), clean());
    for (index, first) in DAMAGE.iter().enumerate() {
        for second in &DAMAGE[index..] {
            for file in [first(CLEAN), second(&first(CLEAN))] {
                assert_eq!(meaning(&file), clean(), "{file}");
            }
        }
    }
}

#[test]
fn utf_16_with_its_mark_reads_the_same() {
    let curled = CLEAN.replace('\'', "’").replace("  - ", "  • ");
    assert_eq!(meaning(curled.replace('\n', "\r")), clean());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file = Vec::from_iter(format!("\u{feff}{curled}").encode_utf16().flat_map(order));
        assert_eq!(meaning(file), clean());
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    let (sheet, faults) = Sheet::read(b"turn: 7\nsalt: caf\xe9\norders: pass\n");
    assert_eq!((sheet, faults.len(), faults[0].line), (Sheet::default(), 1, Some(2)));
    assert!(faults[0].problem.to_string().contains("Save the file as UTF-8"));
}

#[test]
fn whatever_a_library_writes_reads_the_same() {
    let folded = r#"%YAML 1.1
---
"code": '7KQ2-M9XD-44TB'
orders: [move Diomedes to M14 by chariot, 'if Pirus is killed,
    attack Acamas with Menelaus']
press:
  all: >-
    Good
    luck.
  trojans: 'Our
    terms: we''re #1, so give back Helen.'
salt: "Zeus' \"caf\xE9\" - open\
  \ late"
key: null
standing:
- Ajax never
  retreats
game: troy
player: greeks
turn: !!int "7"
...
"#;
    for file in [
        folded.to_owned(),
        clean().to_string(),
        clean().to_string().replace(":7,", ": !!int '7',"),
        format!("{:#}", clean()),
        format!("--- {}", clean()),
        serde_yaml::to_string(&clean()).unwrap(),
        yaml::write(&clean()),
    ] {
        assert_eq!(meaning(&file), clean(), "{file}");
    }
    assert_eq!(sheet(r#"{"salt": "\ud83c\udfb2"}"#).salt, "🎲");
}

#[test]
fn a_field_name_inside_press_is_only_text() {
    let file = "press:\n  all: |\n    My\n    orders: none\n    # - attack\norders: []\n";
    assert_eq!(meaning(file)["press"], json!({"all": "My orders: none # - attack"}));
}

#[test]
fn a_folded_line_may_begin_with_any_mark() {
    let start = "We have waited ten long years for an answer";
    for end in ["- or more", "\"soon\"", "[sic]", "null", "1. Helen", "...", "'tis true", "now :)"]
    {
        let said = meaning(format!("salt: {start}\n  {end}\npress:\n  all: {start}\n    {end}\n"));
        let whole = json!(format!("{start} {end}"));
        assert_eq!([&said["salt"], &said["press"]["all"]], [&whole; 2]);
    }
}

#[test]
fn an_open_quote_or_bracket_swallows_no_order() {
    for opening in ["salt: 'tis so", "salt: [so", "press:\n  all: \"Hail", "press:\n  all: [ha"] {
        let file = format!("{opening}\norders:\n  - rally\n  - take the Greeks'\n");
        assert_eq!(meaning(&file)["orders"], json!(["rally", "take the Greeks'"]), "{file}");
    }
}

#[test]
fn blank_is_not_the_same_as_empty() {
    for blank in ["", "orders:\nstanding:", "orders:\n  -\nstanding: null", "orders: # none yet"] {
        assert_eq!((sheet(blank).orders, sheet(blank).standing), (None, None), "{blank}");
    }
    for empty in ["orders: []\nstanding: [ ]", "orders: Pass.\nstanding:\n  - none"] {
        assert_eq!((sheet(empty).orders, sheet(empty).standing), (Some(vec![]), Some(vec![])));
    }
}

#[test]
fn without_bullets_each_line_is_an_order() {
    let orders = sheet("orders:\n  -\nrally\n\nattack Pirus\n").orders.unwrap();
    let expected = [(3, "rally"), (5, "attack Pirus")];
    assert_eq!(orders, expected.map(|(number, item)| Line { number, item: item.into() }));
}

#[test]
fn anyway_is_noted_and_changes_nothing_else() {
    for file in [
        format!("anyway\n{CLEAN}"),
        format!("{CLEAN}Anyway.\n"),
        format!("{CLEAN}anyway: yes\n"),
        CLEAN.replace("standing:", "  - anyway\nstanding:"),
        CLEAN.replace("standing:", "anyway\nanyway:\nstanding:"),
        clean().to_string().replace("\"orders\":[", "\"orders\":[\"anyway\","),
        clean().to_string().replacen('{', "{\"anyway\":true,", 1),
    ] {
        assert_eq!((meaning(&file), sheet(&file).anyway), (clean(), true), "{file}");
    }
    assert!(!sheet(format!("{CLEAN}anyway: no\n")).anyway);
    assert!(!sheet("press:\n  all: Build your wall, for we shall come for you\nanyway\n").anyway);
    assert_eq!(sheet("orders: [anyway]").orders, None);
}

#[test]
fn a_blank_form_shows_whether_its_standing_orders_were_changed() {
    let form = Form { standing: vec!["Ajax never retreats".into()], ..blank_form() }.to_string();
    let changed = |file: &str| sheet(file).changes_printed_standing();
    assert_eq!(changed(&form.replace("  - Ajax never", "• AJAX never\n")), Some(false));
    assert_eq!(changed(&form.replace("never", "always")), Some(true));
    assert_eq!(changed(CLEAN), None);
}

#[test]
fn a_wrapped_number_is_no_bullet() {
    let orders = items(sheet("orders:\n- wait until turn\n3.\n").orders);
    assert_eq!(orders.unwrap(), ["wait until turn 3."]);
}

#[test]
fn keys_and_signatures_survive_wrapping_anywhere() {
    let signature = "1.ab+/-09cd+e=";
    for (head, tail) in (0..signature.len()).map(|at| signature.split_at(at)) {
        let sheet = sheet(format!("signature: {head}\n{tail}\nkey: {head}\n  {tail}\n"));
        assert_eq!(sheet.signature.unwrap().item.replace(' ', ""), signature);
        assert_eq!(sheet.key.unwrap().item, signature);
    }
    assert_eq!(sheet("signature: 12 ab\ncd ef=\n").signature.unwrap().item, "12 ab cd ef=");
}

#[test]
fn no_line_is_silently_dropped() {
    for (file, line, words) in [
        ("oders:\n  - rally\n", 1, "Did you mean \"orders:\"?"),
        ("orders:\n  - rally\n  standng:\n  - hold\n", 3, "Did you mean \"standing:\"?"),
        ("press:\n  all: Hail\nodrers:\n  - rally\n", 3, "Did you mean \"orders:\"?"),
        ("orders: []\nweather: fine\n", 2, "no field called \"weather\""),
        ("{\"order\": []}", 1, "Did you mean \"orders:\"?"),
        ("orders: []\n\nOrders:\n  - rally\n", 3, "already given on line 1"),
        ("rally\norders: []\n", 1, "belongs to no field"),
        ("game: troy\nrally\n", 2, "belongs to no field"),
        ("salt: pepper\nrally\n", 2, "belongs to no field"),
        ("salt:\n  - rally\n", 2, "belongs to no field"),
        ("press:\n  all: Hail\n  - rally\n", 3, "whom it is for"),
        ("press: Hail\n", 1, "whom it is for"),
        ("turn: seven\n", 1, "not a number"),
        ("turn: 99999999999\n", 1, "not a number"),
        ("game: troy\norders: [rally\n", 2, "brackets"),
    ] {
        let (number, told) = fault(file);
        assert_eq!(number, Some(line), "{file}");
        assert!(told.contains(words), "{file}\n{told}");
    }
}

#[test]
fn too_much_is_refused() {
    assert!(fault(&"#".repeat((256 << 10) + 1)).1.contains("256 KiB"));
    assert!(fault(&format!("orders:\n{}", "- rally\n".repeat(1001))).1.contains("limit is 1000"));
}

fn blank_form() -> Form {
    Form {
        game: "troy".into(),
        turn: 7,
        player: "greeks".into(),
        code: "7KQ2-M9XD-44TB".into(),
        hint: Some(Hint::Disclosures),
        ..Form::default()
    }
}

#[test]
fn only_what_lies_between_the_marks_is_read() {
    let form = blank_form().to_string();
    let sheet = sheet(format!("Dear umpire: hello.\n{form}Sent from my phone\n"));
    assert_eq!(sheet.game, Some(Line { number: 3, item: "troy".into() }));
    assert_eq!((sheet.orders, sheet.standing), (None, None));
    assert!(form.lines().all(|line| line.len() <= 60));

    assert!(fault(form.split("press:").next().unwrap()).1.contains("cut short"));
    assert!(fault(&form.repeat(2)).1.contains("second form"));
}

#[test]
fn a_fault_is_shown_with_its_line_but_never_with_the_code() {
    let faults = [2, 1].map(|line| Problem::new("It is wrong.", "Mend it.").illegal(line));
    let told = explain(&faults, Some("code: 7KQ2\n  - fly\n"));
    let advice = "  It is wrong.\n  Mend it.\n";
    assert_eq!(told, format!("line 2: - fly\n{advice}\nline 1:\n{advice}"));
}

fn prose() -> impl Strategy<Value = String> {
    let piece = "orders:|null|1\\.|[-a1é :#,'\"\\\\\\[\\]{}|>*&!~.]";
    let pieces = prop::collection::vec(piece, 1..8).prop_map(|pieces| tidy(&pieces.concat()));
    pieces.prop_filter("blank", |text| !text.is_empty())
}

fn sentence() -> impl Strategy<Value = String> {
    prose().prop_map(|rest| format!("move {rest}"))
}

proptest! {
    #[test]
    fn a_filled_form_is_yaml_and_reads_back(
        salt in prose(),
        orders in prop::collection::vec(sentence(), 0..3),
        standing in prop::collection::vec(sentence(), 0..3),
        press in prop::collection::vec(("all|trojans|no", prose()), 0..3),
    ) {
        let press = press.into_iter().map(|(to, text)| Press { to, text }).collect();
        let form = Form { salt, orders: Some(orders), standing, press, ..blank_form() };
        let data = yaml::read(form.to_string().as_bytes()).unwrap();
        prop_assert_eq!(&data["orders"], &json!(form.orders));
        for file in [form.to_string(), data.to_string(), serde_yaml::to_string(&data).unwrap()] {
            let sheet = sheet(&file);
            prop_assert_eq!(&sheet.salt, &form.salt, "{}", file);
            prop_assert_eq!(&items(sheet.orders), &form.orders, "{}", file);
            prop_assert_eq!(&items(sheet.standing).unwrap(), &form.standing, "{}", file);
            let press: Vec<Press> = sheet.press.into_iter().map(|line| line.item).collect();
            prop_assert_eq!(&press, &form.press, "{}", file);
        }
    }

    #[test]
    fn every_fault_in_any_file_names_one_of_its_lines(
        file in "(orders:|press:|salt:|key:|all: |[-\n\n  a1.:#'\"“•\\[\\]{}|\\\\]){0,40}",
    ) {
        let (sheet, faults) = Sheet::read(file.as_bytes());
        let lines = 1..=sheet.text.lines().count();
        prop_assert!(faults.iter().filter_map(|fault| fault.line).all(|at| lines.contains(&at)));
    }
}
