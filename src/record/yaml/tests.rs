use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

#[test]
fn what_the_protocol_forbids_is_refused_with_its_line() {
    for (text, line, cause) in [
        ("a: 1\nb: &x 2\n", 2, "anchors"),
        ("a: 1\nb: !thing 2\n", 2, "tags"),
        ("a: 1\nb: !!str 2\n", 2, "tags"),
        ("a: 1\nb:\n  c: 1\n  'c': 2\n", 4, "already given on line 3"),
        ("a: 1\n2: b\n", 2, "key must be text"),
        ("a: 1\ntrue: b\n", 2, "key must be text"),
        ("a: 1\n[b]: c\n", 2, "key must be text"),
        ("a:\n  - 1\n  - 1.5\n", 3, "whole"),
        ("a: 1\nb: .nan\n", 2, "whole"),
        ("a: 1\nb: 9007199254740993\n", 2, "2^53"),
        ("a: 1\nb: -9007199254740993\n", 2, "2^53"),
        ("a: 1\nb: 123456789012345678901234567890\n", 2, "2^53"),
        ("a: 1\n# b\u{2028}a: 2\n", 2, "U+2028"),
        ("a: 1\nb: [?&x c, ?*x]\n", 2, "in quotes"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: 1\nb: c: d\n", 2, "not YAML"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!(error.line, Some(line), "{text}");
        assert!(error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn costly_files_are_refused() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read(nested(32).as_bytes()).is_ok());
    assert!(read(nested(33).as_bytes()).unwrap_err().cause.contains("32 deep"));
    assert!(read(nested(100_000).as_bytes()).is_err());
    assert!(read(&vec![b' '; (8 << 20) + 1]).unwrap_err().cause.contains("8 MiB"));
}

#[test]
fn a_byte_order_mark_line_ends_and_comments_change_nothing() {
    let text = "\u{feff}# A note.\r\na: 9007199254740992\r\nb: [x, null] # Another.\r\n";
    assert_eq!(read(text.as_bytes()), Ok(json!({"a": 1_u64 << 53, "b": ["x", null]})));
    assert_eq!(read(b"a: 1\nb: \xe9\n").unwrap_err().line, Some(2));
}

#[test]
fn a_long_run_of_comments_changes_nothing() {
    let text = format!("a:\n  -\n{}    b: 1\n", "    # A note.\n".repeat(5000));
    assert_eq!(read(text.as_bytes()), Ok(json!({"a": [{"b": 1}]})));
}

#[test]
fn a_file_with_nothing_in_it_is_null() {
    for text in ["", "# A note.\n", "---\n"] {
        assert_eq!(read(text.as_bytes()), Ok(Value::Null), "{text}");
    }
}

#[test]
fn a_path_is_located_as_far_as_it_exists() {
    let text = "id: 1\nspecial:\n  - a\n  - when: x\n    effect:\n      y\n";
    assert_eq!(locate(text, "special[1].effect"), Some(5));
    assert_eq!(locate(text, "special[1].absent.more"), Some(4));
    assert_eq!(locate(text, "special[7]"), Some(2));
    assert_eq!(locate(text, "absent"), None);
}

#[test]
fn a_piece_or_a_roll_takes_one_line() {
    let state = json!({
        "turn": 7,
        "awaiting": ["trojans"],
        "orders": {},
        "dice": {
            "seeds": {"umpire": "19b2"},
            "rolls": [{"sides": 6, "for": "Ajax attacks"}, {"sides": 6, "for": "a, b"}],
        },
    });
    let expected = "\
turn: 7
awaiting: [trojans]
orders: {}
dice:
  seeds: {umpire: 19b2}
  rolls:
    - {sides: 6, for: Ajax attacks}
    - {sides: 6, for: \"a, b\"}
";
    assert_eq!(write(&state), expected);
}

#[test]
fn text_that_any_version_of_yaml_could_mistake_is_quoted() {
    let mistakable = "yes No ON off y ~ null 1e5 0712 0x1f 0b1 0o7 1_000 1:30 2026-12-25 .inf << =";
    for text in mistakable.split(' ') {
        assert_eq!(scalar(text), format!("\"{text}\""));
    }
}

#[test]
fn a_very_long_key_reads_back() {
    let document = json!({"a": [{"k".repeat(2000): {"b": 1}}], "k".repeat(2000): 2});
    assert_eq!(read(write(&document).as_bytes()), Ok(document));
}

fn documents() -> impl Strategy<Value = Value> {
    let text = || {
        prop_oneof![
            "[-a0-1e :#,?!&*'\"\\\\\\[\\]{}|>%@`~.\t\r\n\u{85}\u{a0}\u{2028}\u{feff}é]{0,6}",
            "[a1][-a1 ,;!?_./+=()']{0,6}",
            "[0-9a-fxo_.+-]{1,5}",
            "(?s).{0,60}",
        ]
    };
    let leaf = prop_oneof![
        1 => Just(Value::Null),
        1 => any::<bool>().prop_map(Value::from),
        1 => (-(1_i64 << 53)..=1 << 53).prop_map(Value::from),
        6 => text().prop_map(Value::from),
    ];
    leaf.prop_recursive(5, 48, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #[test]
    fn every_bare_scalar_but_a_float_is_admitted(
        scalar in "[-+]?(0[xob]|[.])?[0-9aeE._]{1,5}|[-+]?[.](inf|nan)|[tT]rue|FALSE|yes",
    ) {
        let text = format!("a: {scalar}\n");
        let theirs: serde_yaml::Value = serde_yaml::from_str(&text).unwrap();
        let expected = (!theirs["a"].is_f64()).then(|| json!(theirs));
        prop_assert_eq!(read(text.as_bytes()).ok(), expected);
    }

    #[test]
    fn whatever_is_written_reads_back_in_order(document in documents()) {
        let back = read(write(&document).as_bytes()).map(|value| value.to_string());
        prop_assert_eq!(back, Ok(document.to_string()));
    }
}
