//! Past each limit in `docs/limits.md` the refusal names it, and on neither side is it costly.

use std::fs::File;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::post::{GREEKS, Post};
use crate::{Desk, Run};

const HEAD: &str = "turn: 3\nplayer: greeks\n";

impl Desk {
    /// Runs a command, which may redirect its input, in 256 MiB. The time allows for a busy machine.
    fn confined(&self, command: &str) -> Run {
        let start = Instant::now();
        let run = self.shell(&format!("ulimit -d 262144; \"$0\" {command}; exit $?"));
        assert!(start.elapsed() < Duration::from_secs(60), "{command}");
        run
    }

    /// Pads a file to 100 MB.
    fn inflate(&self, name: &str) {
        File::options().write(true).open(self.path(name)).unwrap().set_len(100_000_000).unwrap();
    }
}

fn brackets() -> String {
    "[".repeat(100_000) + &"]".repeat(100_000)
}

/// Nine levels that would expand to a thousand million values.
fn alias_bomb() -> String {
    let level = |n: usize| format!("&a{n} [{}]", vec![format!("*a{}", n - 1); 10].join(","));
    format!("[&a0 x,{}]", Vec::from_iter((1..10).map(level)).join(","))
}

/// Values that no YAML file may hold, and the words of their refusals.
fn bad_values() -> [(String, &'static str); 3] {
    [
        (brackets(), "nested more than 32 deep"),
        (alias_bomb(), "aliases (*) are not allowed"),
        (format!("[{}1]", "1,".repeat(250_000)), "more than 250000 values"),
    ]
}

#[test]
fn orders() {
    let desk = Desk::with_battle(&[]);
    for (rest, words) in [
        (format!("orders: {}", brackets()), "nested more than 32 deep"),
        (format!("orders: {}", alias_bomb()), "aliases (*) are not allowed"),
        ("x\n".repeat(10_000), "more than 10000 lines"),
        (format!("orders:\n{}", "- hold Ajax\n".repeat(1001)), "the limit is 1000"),
        (format!("orders:\n- move Ajax to K12 via {}", "K11 ".repeat(200)), "200 words"),
        (format!("orders: []\nsalt: {}", "x".repeat(2001)), "2000 characters"),
        (format!("orders: []\npress:\n  all: {}", "x ".repeat(10_001)), "the limit is 20000"),
    ] {
        desk.write("bad", format!("{HEAD}{rest}"));
        desk.confined("turn troy bad").exits(1).says(words);
    }
    desk.inflate("bad");
    for command in ["turn troy bad", "check troy bad", "turn troy - < bad", "turn troy /dev/zero"] {
        desk.confined(command).exits(1).says("larger than 256 KiB");
    }
}

#[test]
fn orders_just_inside_the_limits_are_played() {
    let desk = Desk::with_battle(&[]);
    let orders = "- move everyone toward the enemy\n".repeat(1000);
    let standing = "- deflect if Diomedes would be wounded\n".repeat(1000);
    let press = "word ".repeat(3990);
    desk.write(
        "long",
        format!("{HEAD}orders:\n{orders}standing:\n{standing}press:\n all: {press}"),
    );
    desk.confined("turn troy long --no-pictures").succeeds();
}

#[test]
fn signed_files_and_exports() {
    let desk = Desk::with_battle(&[]);
    desk.run("new trojan-war/1 pair --as greeks").succeeds();
    let refuses = |words: &str| {
        for command in ["status bad", "verify bad", "export bad", "accept pair bad", "join bad x"] {
            let run = desk.confined(command).says(words);
            assert!(matches!(run.code, 1 | 3 | 5), "{command}");
        }
    };
    for (value, words) in bad_values() {
        desk.write("bad", format!("format: herald/1\nposition: {value}"));
        refuses(words);
    }
    desk.write("bad", format!("format: herald/1\nposition: [{}1]", "1,".repeat(4_000_000)));
    refuses("more than 250000 values");
    desk.write("bad", "x".repeat((8 << 20) + 1));
    refuses("larger than 8 MiB");
    desk.inflate("bad");
    refuses(" MiB");

    std::fs::copy(desk.path("bad"), desk.path("troy/0002/notice-1.yaml")).unwrap();
    desk.confined("verify troy").exits(5).says("larger than 8 MiB");
    desk.write("bad", "x\n---\n".repeat(100_001));
    desk.confined("verify bad").exits(5).says("more than 100000 documents");
    desk.run("scenarios trojan-war/1 --export .").succeeds();
    let title = format!("title: {}", "x".repeat(1_030_000));
    desk.write("1.yaml", desk.read("1.yaml").replacen("title: ", &title, 1));
    desk.run("new 1.yaml long --as greeks").succeeds();
    desk.confined("join long/offer.yaml x").exits(3).says("which is 1 MiB");
}

#[test]
fn a_signed_file_just_inside_the_limits_is_read() {
    let desk = Desk::with_battle(&[]);
    let fields: String = (0..120_000).map(|n| format!("k{n}: {:x>50}\n", "")).collect();
    desk.write("state.yaml", desk.read("troy/0002/state.yaml") + &fields);
    desk.confined("status state.yaml").exits(3).says("changed after it was signed");
}

#[test]
fn scenarios() {
    let desk = Desk::new();
    desk.run("scenarios trojan-war/1 --export .").succeeds();
    let refuses = |words: &str| drop(desk.confined("new 1.yaml troy").exits(5).says(words));
    let changed = |name: &str, change: &dyn Fn(&str) -> String, words: &str| {
        let original = desk.read(name);
        desk.write(name, change(&original));
        refuses(words);
        desk.write(name, original);
    };
    for (value, words) in bad_values() {
        changed("1.yaml", &|text| format!("{text}\nmore: {value}"), words);
    }
    let includes = format!("include: [{}", "map.yaml, ".repeat(16));
    changed("1.yaml", &|text| text.replace("include: [", &includes), "more than 16 files");
    let rows = format!("rows:\n{}", "    - ss\n".repeat(53));
    changed("map.yaml", &|text| text.replace("rows:\n", &rows), "2 to 52 rows of 1 to 60 hexes");
    let hero = "    - {name: Nobody, class: 1, attack: 1, defence: 1, move: 1}\n";
    let heroes = format!("greeks:\n{}", hero.repeat(120));
    changed("heroes.yaml", &|text| text.replace("greeks:\n", &heroes), "1 to 120 heroes");
    changed("map.yaml", &|text| text.to_owned() + &"#".repeat(1 << 20), "larger than 1 MiB");
    for name in ["map.yaml", "1.yaml"] {
        desk.inflate(name);
        refuses("larger than 1 MiB");
    }
}

/// The headers and bodies of mails that are too much, and the words of their refusals.
fn bad_mails() -> Vec<(String, &'static str)> {
    let multipart = "Content-Type: multipart/mixed; boundary=a\n\n";
    vec![
        ("Content-Type: message/rfc822\n\n".repeat(100_000), "more than 200 parts"),
        ("Content- Type: message/rfc822\n\n".repeat(100_000), "more than 200 parts"),
        (format!("{multipart}{}", "--a\n\n".repeat(120_000)), "more than 200 parts"),
        ("a:\n".repeat(3_000_000), "more than 250000 lines"),
        (format!("Content-Type: text/plain{}\n\n", ";a=b".repeat(2_000_000)), "256 KiB of headers"),
    ]
}

#[test]
fn mail() {
    let (post, ..) = Post::with_game("");
    let html = |body: String| format!("Content-Type: text/html\n\n{body}");
    let others = [
        (html("<b>".repeat(1_500_000)), "4 MiB of HTML"),
        (format!("\n{}", "word ".repeat(300_000)), "1 MiB of text"),
    ];
    for (mail, words) in bad_mails().into_iter().chain(others) {
        post.compose(GREEKS, &mail, "");
        post.confined("mail run games --no-pictures").succeeds();
        post.collect::<1>()[0].says(words);
    }
    for (name, command) in [("box/new/huge", "run games"), ("huge", "receive games < huge")] {
        post.write(name, format!("From: {GREEKS}\nSubject: {name}\n\n"));
        post.inflate(name);
        post.confined(&format!("mail {command}")).succeeds();
        post.exchange::<1>()[0].says("larger than 10 MiB");
    }
}

#[test]
fn mail_just_inside_the_limits_is_read() {
    let enclosed = BASE64_STANDARD.encode("Content-Type: message/rfc822\n\n".repeat(200_000));
    let attributes: String = (0..500_000).map(|n| format!(" a{n}")).collect();
    for mail in [
        format!("Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n{enclosed}"),
        format!("To: {}\n\nhello", "a,".repeat(5_000_000)),
        format!("Content-Type: text/html\n\n{}", "<blockquote></x>".repeat(250_000)),
        format!("Content-Type: text/html\n\n<a{attributes}>"),
        format!("\n{}", "a b\n".repeat(240_000)),
    ] {
        let (post, ..) = Post::with_game("");
        post.compose(GREEKS, &mail, "");
        post.confined("mail run games --no-pictures").succeeds();
        assert_eq!(post.unmarked(), 0);
    }
}

#[test]
fn an_opponents_mail() {
    let desk = Desk::new();
    desk.run("new trojan-war/1 pair --as greeks").succeeds();
    let refuses = |words: &str| {
        for command in ["accept pair bad.eml", "verify bad.eml"] {
            desk.confined(command).exits(1).says(words);
        }
    };
    for (mail, words) in bad_mails() {
        desk.write("bad.eml", format!("MIME-Version: 1.0\n{mail}"));
        refuses(words);
        // With none of a mail's usual headers, it is read as a state.
        desk.write("bad.eml", mail);
        desk.confined("accept pair bad.eml").exits(1).says("NOT ACCEPTED");
    }
    desk.write("bad.eml", "MIME-Version: 1.0\n\n");
    desk.inflate("bad.eml");
    refuses("more than 10 MiB");
}
