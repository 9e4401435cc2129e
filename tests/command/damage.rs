//! Orders that an editor or a mail program has damaged roll the same dice as clean ones.

use crate::Desk;

const CLEAN: &str = "\
game: troy
turn: 4
player: trojans
salt: Priam's \"café\" - at dawn
orders:
  - move Hector toward Diomedes
  - move the unengaged toward the enemy
  - attack Diomedes with Hector until killed, advance
  - attack anyone with everyone
standing:
  - Hector never retreats
press:
  greeks: Go home: now
";

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

fn damaged() -> Vec<(&'static str, Vec<u8>)> {
    let curly = CLEAN.replace('\'', "’").replace("\"café\"", "“café”").replace("- ", "– ");
    let each_order = |edit: fn(&str) -> String| {
        let lines = CLEAN
            .lines()
            .map(|line| if line.starts_with("  - ") { edit(line) } else { line.into() });
        lines.collect::<Vec<_>>().join("\n").into_bytes()
    };
    vec![
        ("Notepad", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("a BOM in mid-text", CLEAN.replace("orders:", "\u{feff}orders:").into()),
        ("UTF-16", utf16(&CLEAN.replace('\n', "\r\n"))),
        ("curly quotes and dashes", curly.into()),
        (
            "odd spaces",
            CLEAN.replace("  ", "\t").replace(' ', "\u{a0}").replace("Hec", "Hec\u{200b}").into(),
        ),
        ("a code fence", format!("```yaml\n{CLEAN}```\n").into()),
        ("bullets", CLEAN.replace("  - ", "• ").into()),
        ("lost indentation", CLEAN.replace("  ", "").replace("orders:", "\nOrders:\n").into()),
        ("a decomposed accent", CLEAN.replace('é', "e\u{301}").into()),
        ("capitals", each_order(str::to_uppercase)),
        ("full stops", each_order(|line| format!("{line}."))),
        ("other spellings", CLEAN.replace("Hector", "Hektor").replace("Diomedes", "diom").into()),
    ]
}

#[test]
fn damaged_orders_give_the_same_digest_and_the_same_dice() {
    let desk = Desk::with_battle(&[]);
    desk.play("turn: 3\nplayer: greeks\norders:\n- move everyone forward 7").succeeds();
    let play = |name: &str, orders: &[u8]| {
        desk.write("orders.yaml", orders);
        desk.run_with(&["turn", "troy", "orders.yaml", "--no-pictures", "--out", name]).succeeds();
        let state = desk.yaml(&format!("{name}/0004/state.yaml"));
        [&state["orders"], &state["dice"], &state["position"]].map(Clone::clone)
    };

    let clean = play("clean", CLEAN.as_bytes());
    assert!(!clean[1]["rolls"].as_array().unwrap().is_empty());
    for (name, orders) in damaged() {
        assert_eq!(play(name, &orders), clean, "{name}");
    }
    assert_ne!(play("salted", CLEAN.replace("dawn", "dusk").as_bytes())[0], clean[0]);
}
