//! The manual's commands, orders and links work as they are printed.

use std::fs;
use std::path::Path;

use crate::{Desk, REPOSITORY, files};

/// The scenario in whose words each page's orders are written, unless it is the Trojan War's.
const GAMES: [(&str, &str); 4] = [
    ("docs/open-table.md", "open-table/standard"),
    ("docs/iliad.md", "iliad/3 --player p1=Argos --player p2=Sparta"),
    ("docs/gang-warfare.md", "gang-warfare/raid"),
    ("docs/hellenes.md", "hellenes/431"),
];

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join(name)).unwrap()
}

fn pages() -> Vec<String> {
    let docs = files(&Path::new(REPOSITORY).join("docs"));
    let names = docs.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".md"));
    names.map(|name| format!("docs/{name}.md")).chain(["README.md".into()]).collect()
}

/// The bodies of a page's fenced blocks in one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect()
}

/// A page's commands, but for those that build or benchmark Herald, and with short simulations.
#[cfg(unix)]
fn script(page: &str) -> String {
    let script = blocks(page, "sh").concat();
    let is_for_builders = |line: &&str| line.starts_with("cargo ") || line.contains("benches/");
    let lines = script.lines().filter(|line| !is_for_builders(line)).map(|line| {
        let Some((before, after)) = line.split_once("--games ") else { return line.into() };
        format!("{before}--games 1{}", after.trim_start_matches(|it: char| it.is_ascii_digit()))
    });
    lines.collect::<Vec<String>>().join("\n")
}

#[cfg(unix)]
#[test]
fn each_pages_commands_run_in_an_empty_folder() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_herald")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for name in pages() {
        let (desk, script) = (Desk::new(), script(&page(&name)));
        if script.contains("herald mail ") {
            ["new", "cur", "tmp"]
                .iter()
                .for_each(|it| desk.write(&format!("games/box/{it}/.x"), ""));
            desk.write("games/mail.yaml", "sendmail: /bin/true\nmaildir: box\n");
        }
        println!("{name}");
        let mut shell = std::process::Command::new("sh");
        desk.launch(shell.args(["-ec", &script]).env("PATH", &path)).succeeds();
    }
}

/// Asserts that no line of `lists` is unreadable to the game in `troy`, for some seat.
#[track_caller]
fn assert_understood(desk: &Desk, lists: &str) {
    let seats = desk.state(0)["seats"].as_object().unwrap().clone();
    let mut verdicts = seats.keys().map(|seat| {
        desk.write("orders.yaml", format!("turn: 1\nplayer: {seat}\n{lists}"));
        desk.run("check troy orders.yaml --json").json()["faults"].as_array().unwrap().clone()
    });
    let is_unreadable = |fault: &serde_json::Value| fault["kind"] == "unreadable";
    assert!(verdicts.any(|faults| !faults.iter().any(is_unreadable)), "{lists}");
}

#[test]
fn every_orders_file_in_the_manual_is_understood() {
    let mut count = 0;
    for name in pages() {
        let game = GAMES.iter().find(|(page, _)| *page == name);
        let scenario = game.map_or("trojan-war/campaign", |(_, scenario)| scenario);
        let examples = blocks(&page(&name), "yaml");
        let mut examples =
            examples.iter().filter_map(|it| it.get(it.find("orders:\n")?..)).peekable();
        let desk = Desk::new();
        if examples.peek().is_some() {
            desk.run(&format!("new {scenario} troy --no-pictures")).succeeds();
        }
        for example in examples {
            // What is disclosed where there is no umpire is a standing order.
            match example.split_once("  - disclose ") {
                Some((orders, rest)) => {
                    let standing = rest.replace("standing:\n", "");
                    assert_understood(&desk, &format!("{orders}standing:\n  - {standing}"));
                }
                None => assert_understood(&desk, example),
            }
            count += 1;
        }
    }
    assert!(count >= 10);
}

/// The sentences in the first column of the tables between two headings.
fn sentences(page: &str, from: &str, to: &str) -> Vec<String> {
    let section = page.split_once(from).unwrap().1.split_once(to).unwrap().0;
    let cells = section.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    cells.map(|(sentence, _)| sentence.into()).collect()
}

#[test]
fn every_order_in_the_players_page_is_understood() {
    let (desk, playing) = (Desk::new(), page("docs/playing.md"));
    desk.run("new trojan-war/campaign troy --no-pictures").succeeds();
    let orders = [
        sentences(&playing, "## Orders in the Trojan War", "## Standing orders"),
        sentences(&playing, "The rest of\nthe turn is rolled", "## With Herald"),
    ];
    let standing = sentences(&playing, "## Standing orders", "The rest of\nthe turn is rolled");
    for (list, sentences) in [("orders:", orders.concat()), ("orders: []\nstanding:", standing)] {
        assert!(sentences.len() > 15);
        sentences.iter().for_each(|it| assert_understood(&desk, &format!("{list}\n- {it}")));
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| -> String {
        let kept = heading.chars().filter(|&it| it.is_alphanumeric() || " -".contains(it));
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    for name in pages() {
        let (text, here) = (page(&name), Path::new(REPOSITORY).join(&name));
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { here.clone() } else { here.with_file_name(file) };
            assert!(path.exists(), "{name} links to {link}");
            let target = fs::read(path).unwrap_or_default();
            let target = String::from_utf8_lossy(&target);
            let mut headings = target.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(heading.is_empty() || headings.any(|it| it == heading), "{name}: {link}");
        }
    }
}

#[test]
fn the_readme_quotes_the_example_game() {
    let excerpts = blocks(&page("README.md"), "text");
    assert!(page("turn_files/example/0007/report.txt").contains(&excerpts[0]));
}
