//! The manual's commands and orders work as they are printed.

use std::fs;
use std::path::Path;

use crate::{Desk, REPOSITORY};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join(name)).unwrap()
}

/// The bodies of a page's fenced blocks in one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect()
}

#[cfg(unix)]
#[test]
fn each_pages_commands_run_in_an_empty_folder() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_herald")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    for name in ["umpiring", "scenarios", "scripting", "iliad", "gang-warfare"] {
        let script = blocks(&page(&format!("docs/{name}.md")), "sh").concat();
        assert!(script.contains("herald "), "{name} has no commands");
        let mut shell = std::process::Command::new("sh");
        Desk::new().launch(shell.args(["-ec", &script]).env("PATH", &path)).succeeds();
    }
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
    assert_understood(&desk, orders.concat(), standing, |sentence| {
        if sentence.contains("invoke") { "trojans" } else { "greeks" }
    });
}

#[test]
fn every_order_in_gang_warfares_page_is_understood() {
    let (desk, page) = (Desk::new(), page("docs/gang-warfare.md"));
    desk.run("new gang-warfare/raid troy --no-pictures").succeeds();
    let orders = sentences(&page, "### Actions", "### Standing orders");
    assert_understood(
        &desk,
        orders,
        sentences(&page, "### Standing orders", "## The saga"),
        |_| "p1",
    );
}

fn assert_understood(
    desk: &Desk,
    orders: Vec<String>,
    standing: Vec<String>,
    seat: fn(&str) -> &str,
) {
    for (list, sentences) in [("orders", orders), ("standing", standing)] {
        assert!(sentences.len() > 10);
        for sentence in sentences {
            let seat = seat(&sentence);
            let pass = if list == "standing" { "orders: []\n" } else { "" };
            desk.write(
                "orders.yaml",
                format!("turn: 1\nplayer: {seat}\n{pass}{list}:\n- {sentence}"),
            );
            let verdict = desk.run("check troy orders.yaml --json").json();
            let unreadable = verdict["faults"]
                .as_array()
                .unwrap()
                .iter()
                .find(|fault| fault["kind"] == "unreadable");
            assert_eq!(unreadable, None, "{sentence}");
        }
    }
}

#[test]
fn the_readme_quotes_the_example_game() {
    let excerpts = blocks(&page("README.md"), "text");
    assert!(page("turn_files/example/0007/report.txt").contains(&excerpts[0]));
}
