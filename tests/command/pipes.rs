//! A reader that has gone away changes nothing that a command does, nor its exit code.

use std::io::{self, PipeWriter};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Desk;
use crate::post::{DEPLOY, Post};

/// Every command, with the code that it exits with here.
const COMMANDS: [(&str, i32); 27] = [
    ("--help", 0),
    ("--version", 0),
    ("mail run --help", 0),
    ("no-such-command", 2),
    ("completions bash", 0),
    ("scenarios", 0),
    ("rules iliad", 0),
    ("odds trojan-war/1 Menelaus Pirus", 0),
    ("simulate iliad/2 --games 1", 0),
    ("keygen my.key", 0),
    ("demo demo --no-pictures", 0),
    ("new trojan-war/1 troy --no-pictures", 0),
    ("status troy", 0),
    ("show troy", 0),
    ("suggest troy orders.yaml", 0),
    ("check troy orders.yaml", 0),
    ("turn troy my.key", 1),
    ("turn troy orders.yaml --no-pictures", 0),
    ("autoplay troy --turns 1 --no-pictures", 0),
    ("umpire end troy --reason tired --draw --no-pictures", 0),
    ("verify troy", 0),
    ("export troy", 0),
    ("new trojan-war/1 greek --as greeks", 0),
    ("join greek/send.eml trojan --no-pictures", 0),
    ("accept greek trojan/send.eml --no-pictures", 0),
    ("sign greek orders.yaml", 0),
    ("resign trojan --no-pictures", 0),
];

fn closed() -> PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn every_command_does_its_job_with_nobody_listening() {
    for format in [None, Some("--json")] {
        let desk = Desk::new();
        desk.write("orders.yaml", "turn: 1\nplayer: greeks\norders: [deploy default]");
        for (arguments, code) in COMMANDS {
            let mut herald = Command::new(env!("CARGO_BIN_EXE_herald"));
            herald.args(arguments.split(' ').chain(format)).stdin(Stdio::null());
            let run = desk.launch(herald.stdout(closed()).stderr(closed()));
            assert_eq!(run.code, code, "{arguments} {format:?}");
        }
    }
}

#[test]
fn a_watch_goes_on_playing_with_nobody_listening() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, "status");
    let mut watch = post.command();
    let mut watch = watch.arg("--watch=1").stdout(closed()).stderr(closed()).spawn().unwrap();
    let awaits = |is_done: &dyn Fn() -> bool| {
        let start = Instant::now();
        while !is_done() && start.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(100));
        }
    };
    awaits(&|| !post.sent().is_empty());
    post.reply(&report, DEPLOY);
    awaits(&|| post.path("games/troy/0001").exists());
    let is_running = watch.try_wait().unwrap().is_none();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(is_running && post.turn("troy") == 1);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_stored_is_a_failure() {
    Desk::new().shell("\"$0\" scenarios > /dev/full").exits(5).says("standard output");
}
