//! The mails in `tests/mail`, which are written to resemble those of real programs.

use super::*;

const CLEAN: &str = "game: troy\nturn: 7\nplayer: greeks\ncode: 7KQ2-M9XD-44TB-ZP0A-HC3E\n\
                     salt: café noir\norders:\n- move Ajax to K12\n- attack Pirus with Ajax\n";

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/mail/{name}.eml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_reply_gives_the_clean_orders() {
    for (name, source) in [
        ("gmail-list", "the text above the quotation"),
        ("outlook-german", "the text above the quotation"),
        ("thunderbird-inside", "the form inside the quotation"),
        ("table", "the text of the mail"),
    ] {
        let (said, found) = orders(&sample(name));
        assert_eq!((said, found), (meaning(CLEAN), source), "{name}");
    }
}
