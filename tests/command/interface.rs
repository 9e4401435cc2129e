//! What scripts rely on: exit codes, JSON fields and the files of a turn.

use serde_json::json;

use crate::{Desk, files};

const BAD_ORDERS: &str = "\
turn: 3
player: greeks
orders:
  - move Nestor to S8 on foot
  - mvoe Ajax to K8
  - move Teucer forward 2
  - attack Hector with Teucer
";

#[test]
fn a_refusal_lists_every_fault_and_writes_nothing() {
    let desk = Desk::with_battle(&[]);
    let before = files(&desk.path("troy"));
    desk.play(BAD_ORDERS)
        .exits(1)
        .says("line 4")
        .says("line 5")
        .says("line 7")
        .says("herald check");
    desk.run("check troy orders.yaml")
        .exits(1)
        .says("Nestor needs")
        .says("Did you mean \"move Ajax to K8\"?")
        .says("a bow reaches three");
    assert_eq!(files(&desk.path("troy")), before);

    let verdict = desk.run("check troy orders.yaml --json").exits(1).json();
    let faults = verdict["faults"].as_array().unwrap().iter();
    let faults = faults.map(|fault| json!([fault["line"], fault["kind"], fault["suggestion"]]));
    assert_eq!(
        json!(Vec::from_iter(faults)),
        json!([[4, "illegal", null], [5, "unreadable", "move Ajax to K8"], [7, "illegal", null]])
    );
}

#[test]
fn an_untouched_form_is_refused_and_an_empty_list_passes() {
    let desk = Desk::with_battle(&[]);
    let form = desk.read("troy/0002/private/greeks/orders.yaml");
    desk.play(&form).exits(1).says("no orders");
    desk.play(form.replace("orders:\n  -", "orders: []")).succeeds();
    assert_eq!(desk.state(3)["awaiting"], json!(["trojans"]));
}

#[test]
fn an_i_or_a_please_before_an_order_makes_no_difference() {
    let desk = Desk::with_battle(&[]);
    let understood = ["", "I ", "Please ", "I’ll "].map(|opening| {
        let orders = format!("turn: 3\nplayer: greeks\norders:\n- {opening}move Ajax forward 3");
        desk.write("orders.yaml", orders);
        desk.run("check troy orders.yaml --json").succeeds().json()["digest"].clone()
    });
    assert!(understood.iter().all(|digest| *digest == understood[0]));
}

#[test]
fn check_needs_only_the_state_and_the_code() {
    let (desk, home) = (Desk::with_battle(&[]), Desk::new());
    let orders = format!("code: {}\norders:\n- move Ajax forward 3", desk.code(2, "greeks"));
    let orders = format!("turn: 3\nplayer: greeks\n{orders}");
    home.write("state.yaml", desk.read("troy/0002/state.yaml"));
    home.write("orders.yaml", &orders);
    let verdict = home.run("check state.yaml orders.yaml --json").succeeds().json();
    desk.play(&orders).succeeds();
    assert_eq!(verdict["digest"], desk.state(3)["orders"]["greeks"]["digest"]);
}

#[test]
fn each_kind_of_trouble_has_its_exit_code_and_a_json_answer() {
    let desk = Desk::with_battle(&[]);
    desk.write("amendment.yaml", "turn: 3\nplayer: trojans\nstanding:\n- Hector never retreats");
    desk.write(
        "edited.yaml",
        desk.read("troy/0002/state.yaml").replace("game_turn: 1", "game_turn: 2"),
    );
    for (command, code) in [
        ("turn troy", 2),
        ("new trojan-war/99 other", 2),
        ("verify edited.yaml", 3),
        ("turn troy amendment.yaml", 4),
        ("turn troy missing.yaml", 5),
        ("status nowhere", 5),
    ] {
        assert!(desk.run(&format!("{command} --json")).exits(code).json().is_object(), "{command}");
    }
}

#[test]
fn the_promised_json_fields_are_there() {
    let desk = Desk::with_battle(&[]);
    let status = desk.run("status troy --json").json();
    assert_eq!(
        json!([status["turn"], status["awaiting"], status["over"]]),
        json!([2, ["greeks"], false])
    );

    let scenarios = desk.run("scenarios --json").json();
    let names = (1..=11).map(|number| number.to_string()).chain(["campaign".into()]);
    for id in names.map(|name| format!("trojan-war/{name}")) {
        let entry = scenarios.as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap();
        assert_eq!(
            json!([entry["rules"], entry["seats"]]),
            json!(["trojan-war", ["greeks", "trojans"]])
        );
    }

    let simulate = |threads| {
        desk.run(&format!(
            "simulate trojan-war/1 --games 4 --bot random --threads {threads} --json"
        ))
        .json()
    };
    let (alone, shared) = (simulate(1), simulate(3));
    let outcomes = [&alone["wins"]["greeks"], &alone["wins"]["trojans"], &alone["draws"]];
    assert_eq!(outcomes.iter().map(|count| count.as_u64().unwrap()).sum::<u64>(), 4);
    assert!(alone["games"] == 4 && alone["seconds"].is_number());
    assert_eq!((&alone["wins"], &alone["decisions"]), (&shared["wins"], &shared["decisions"]));
}

#[test]
fn a_turn_files_a_state_a_picture_and_every_report() {
    let desk = Desk::with_battle(&[]);
    desk.write("orders.yaml", "turn: 3\nplayer: greeks\norders: []");
    desk.run("turn troy orders.yaml").succeeds();
    let private = ["orders.yaml", "report.eml", "report.html", "report.txt"];
    let private =
        ["greeks", "trojans"].map(|seat| private.map(|name| format!("private/{seat}/{name}")));
    let public = ["map.png", "report.html", "report.txt", "state.yaml"].map(String::from);
    let spare = vec!["private/spare.sha256".into()];
    let close_ups = ['a', 'b', 'c', 'd'].map(|letter| format!("close-up-{letter}.png"));
    let mut expected: Vec<_> = [private.concat(), spare, public.into(), close_ups.into()]
        .concat()
        .iter()
        .map(|name| desk.path("troy/0003").join(name))
        .collect();
    expected.sort();
    assert_eq!(files(&desk.path("troy/0003")), expected);

    assert!(desk.read("troy/0003/private/trojans/report.eml").len() < 400_000);
    let report = desk.read("troy/0003/private/trojans/report.txt");
    assert!(report.lines().all(|line| line.chars().count() <= 72));
    assert!(report.contains(desk.run("status troy --json").json()["hash"].as_str().unwrap()));
}
