//! Where the rules of a time zone come from.

use std::fs;
use std::process::Command;

use crate::{Desk, Run, unwrapped};

const ATHENS: &str = "Monday 29 March 2027, 21:00 EEST (18:00 UTC)";
const MADE_UP: &str = "Monday 29 March 2027, 23:10 OLY (18:00 UTC)";

/// A file of RFC 8536's first version, for a zone that is always 5:10 ahead and called OLY.
fn made_up_zone() -> Vec<u8> {
    let counts = [0_u32, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    let offset = (310_i32 * 60).to_be_bytes();
    [&b"TZif"[..], &[0; 16], &counts, &offset, &[0, 0], b"OLY\0"].concat()
}

/// Runs `herald` with the desk's `zoneinfo` folder for the system's database.
fn run(desk: &Desk, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_herald"));
    desk.launch(command.args(arguments.split(' ')).env("TZDIR", desk.path("zoneinfo")))
}

fn start(desk: &Desk, zone: &str) -> Run {
    let new = "new trojan-war/1 troy --no-pictures --now 2027-03-26T18:00:00Z --deadline 3d";
    run(desk, &format!("{new} --zone greeks={zone}"))
}

#[track_caller]
fn assert_reported(desk: &Desk, turn: u32, deadline: &str) {
    let report = desk.read(&format!("troy/{turn:04}/private/greeks/report.txt"));
    let report = unwrapped(&report.replace("**", ""));
    assert!(report.contains(deadline), "{report}");
}

#[test]
fn the_systems_rule_comes_first_even_for_a_zone_that_is_newer_than_herald() {
    for zone in ["Europe/Athens", "Europe/Olympus"] {
        let desk = Desk::new();
        desk.write(&format!("zoneinfo/{zone}"), made_up_zone());
        start(&desk, &zone.to_lowercase()).succeeds();
        assert_reported(&desk, 0, MADE_UP);
    }
}

#[test]
fn the_built_in_rule_serves_where_the_system_has_none() {
    let [missing, empty, partial, damaged] = [(); 4].map(|()| Desk::new());
    fs::create_dir(empty.path("zoneinfo")).unwrap();
    partial.write("zoneinfo/Asia/Tokyo", made_up_zone());
    damaged.write("zoneinfo/Europe/Athens", &made_up_zone()[..30]);
    for desk in [missing, empty, partial, damaged] {
        start(&desk, "Europe/Athens").succeeds();
        assert_reported(&desk, 0, ATHENS);
    }
}

#[test]
fn a_game_in_progress_follows_a_change_of_rule() {
    let desk = Desk::new();
    start(&desk, "Europe/Athens").succeeds();
    desk.write("zoneinfo/Europe/Athens", made_up_zone());
    run(&desk, "umpire force troy --pass --reason late --no-pictures --now 2027-03-26T18:00:00Z")
        .succeeds();
    assert_reported(&desk, 1, MADE_UP);
}

#[test]
fn a_name_reaches_nothing_but_a_zone_of_the_database() {
    let desk = Desk::new();
    for file in ["Outside", "zoneinfo/Europe/Athens", "zoneinfo/localtime", "zoneinfo/right/UTC"] {
        desk.write(file, made_up_zone());
    }
    let outside = desk.path("Outside").display().to_string();
    for name in [
        "../Outside",
        "Europe/../../Outside",
        &outside,
        "localtime",
        "right/UTC",
        "Europe",
        "Etc/Unknown",
    ] {
        start(&desk, name).exits(2).says("like Europe/Athens");
    }
}
