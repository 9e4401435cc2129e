//! No mail makes the reader panic or dawdle.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::fuzz::{self, any as any_of, garble};
use crate::report::mime::MAX_BYTES;

#[test]
fn too_large_a_mail_gives_only_its_sender() {
    let raw = plain(&(filled() + &"x".repeat(MAX_BYTES)));
    assert_refused(&raw, "larger than 10 MiB");
    let incoming = read(&raw);
    assert_eq!((incoming.from.as_deref(), incoming.codes), (Some("greeks@example.org"), vec![]));
}

#[test]
fn what_is_no_mail_at_all_is_refused() {
    for raw in [&b""[..], b"\n", b"From ", b"\xff\xfe\0"] {
        assert_eq!(request(raw).problems.len(), 1);
    }
}

/// The limit is far above what any of these needs, and far below what squaring its size would.
#[test]
fn deep_nesting_and_long_repeats_stay_fast() {
    let html = |piece: &str| mail(format!("Content-Type: text/html\n\n{}", piece.repeat(20_000)));
    let lines = |piece: &str| plain(&piece.repeat(20_000));
    for (case, raw) in [
        mail("Content-Type: message/rfc822\n\n".repeat(50_000)),
        mail("Content-Type: multipart/mixed; boundary=a\n\n--a\n".repeat(50_000)),
        html("<blockquote>a"),
        html("<div></p>"),
        lines(">>>>>"),
        lines("~a "),
        plain(&"press all: \"a\n".repeat(2400)),
        plain(&"move Ajax and\n".repeat(1200).replace("and\n", "and\nsome more words\n")),
        lines("[{"),
        lines("a\n> b\n"),
        lines("end\n"),
        lines("1 2 "),
        lines("2026 9:00:\nb\n"),
        lines("a: 1\n"),
        lines("press a: b\n"),
        lines("# begin Herald orders\n"),
        lines("> # end Herald orders\n"),
        plain(&format!("orders:\n{}", "[\n".repeat(20_000))),
        plain(&"x\n".repeat(1 << 20)),
    ]
    .iter()
    .enumerate()
    {
        let start = Instant::now();
        request(raw);
        assert!(start.elapsed() < Duration::from_secs(20), "case {case}");
    }
}

#[test]
fn any_garbled_mail_is_read() {
    let names = ["bounce", "gmail-list", "outlook-german", "thunderbird-inside", "table"];
    let mut mails = names.map(super::samples::sample).to_vec();
    let html = format!("Content-Type: text/html\n\n<p>end</p><blockquote>{}", REPORT.html);
    let quoted = REPORT.text.replace('\n', "\n> ");
    mails.extend([mail(html), plain(&format!("{}\n> {quoted}", filled())), REPORT.eml.clone()]);
    fuzz::run(300, |luck| {
        let (model, donor) = (any_of(luck, &mails), any_of(luck, &mails));
        let raw = garble(luck, model, donor);
        drop((attachments(&raw), crate::report::mime::correspondents(&raw)));
        request(&raw);
    });
}

const PIECES: &str = "\n|\n|\n\n|> |>| |--b\n|--b--\n|Content-Type: multipart/mixed; boundary=b\n|\
    Content-Type: text/html\n|Content-Type: message/rfc822\n|Content-Type: text/plain; \
    format=flowed; delsp=yes\n|Content-Transfer-Encoding: quoted-printable\n|\
    Content-Transfer-Encoding: base64\n|Content-Disposition: attachment\n|=|=C3|<blockquote>|\
    </blockquote>|<li>|<pre>|&#|# --- begin Herald orders ---\n|# --- end Herald orders ---\n|\
    end\n|orders:|press all:|salt: |code: |7KQ2-M9XD-44TB-ZP0A-HC3E|move Ajax|- |-- \n|{|[|\"|é|：|\
    From: a@example.org\n|2026 9:00|State hash:|troy, turn 4294967295, for |\0";

fn piece() -> impl Strategy<Value = &'static str> {
    prop::sample::select(Vec::from_iter(PIECES.split('|')))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_jumble_is_read_and_leaves_a_code_only_in_its_place(
        pieces in prop::collection::vec(piece(), 0..50),
        noise in prop::collection::vec(any::<u8>(), 0..4),
    ) {
        let raw = mail([pieces.concat().as_bytes(), &noise].concat());
        let incoming = read(&raw);
        let Request { press, typed, aside, .. } = request(&raw);
        for text in press.iter().map(|press| &press.text).chain(&typed).chain(&aside) {
            prop_assert!(!incoming.codes.iter().any(|code| code.appears_in(text)), "{}", text);
        }
        prop_assert_eq!(read(&raw[HEADERS.len()..]).id.len(), 64);
    }
}
