//! The table in plain text.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::group::{Group, labelled};
use super::table_view::{Status, TableView};
use crate::games::iliad::{Card, Player, Setup};

const COLUMNS: usize = 72;
/// Holds a group of cards together while its line is wrapped.
const TIE: &str = "\u{a0}";

/// Each army under its owner's name, at most 72 columns wide.
pub fn diagram(table_view: TableView) -> String {
    let title = match table_view.ended {
        Some(ended) => format!("How siege {} ended", ended.siege),
        None => table_view.moment(),
    };
    let mut lines = vec![wrapped(&title, ""), "=".repeat(COLUMNS)];
    for player in table_view.board.setup.players() {
        lines.push(wrapped(&banner(table_view, player), ""));
        lines.extend(cards(table_view, player));
    }
    lines.push("=".repeat(COLUMNS));
    lines.join("\n")
}

fn banner(table_view: TableView, player: Player) -> String {
    let name = table_view.board.setup.given_name(player).map(|name| format!(" {name}"));
    let you = if table_view.is_reader(player) { " (you)" } else { "" };
    let parts = [
        Some(format!("{player}{}{you}", name.unwrap_or_default())),
        Some(format!("strength {}", table_view.army(player).strength())),
        table_view.partnership(player),
        table_view.status(player).map(Status::label).map(String::from),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")
}

fn cards(table_view: TableView, player: Player) -> Option<String> {
    let sketch = |group| sketch(table_view.board.setup, group).replace(' ', TIE);
    let groups: Vec<String> = Group::all(table_view.army(player)).into_iter().map(sketch).collect();
    (!groups.is_empty()).then(|| wrapped(&groups.join(" "), "     ").replace(TIE, " "))
}

fn sketch(setup: &Setup, group: Group) -> String {
    let laden = |carrier: String, load: Vec<String>| match load.is_empty() {
        true => format!("[{carrier}]"),
        false => format!("[{carrier}: {}]", load.join(", ")),
    };
    match group {
        Group::Phalanx(phalanx) => format!("[phalanx {phalanx}]"),
        Group::Elephant(number, riders) => {
            laden(labelled(Card::Elephant, number), riders.iter().map(Card::to_string).collect())
        }
        Group::Horse(number, hidden) => {
            let load = (hidden > 0).then(|| format!("{hidden} hidden"));
            laden(labelled(Card::Horse, number), load.into_iter().collect())
        }
        Group::Single(card) => format!("[{card}]"),
        Group::Fallen(card) => format!("[fallen {card}]"),
        Group::Hero(hero) => format!("<{} {}>", setup.hero_name(hero), hero.0),
    }
}

fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(COLUMNS)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(indent)
        .subsequent_indent(indent);
    textwrap::fill(&text.replace(char::is_control, " "), options)
}
