//! What the games' tests share: reading a page and the manual, and letting bots play.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde_json::Value;

use crate::dice::Quick;
use crate::engine::{Bot, Game, Log, Match, Seat, wilson};
use crate::page::{Block, Lesson, Page};

/// The blocks as a plain-text report has them.
pub fn text(blocks: Vec<Block>) -> String {
    crate::report::text(&Page { blocks, ..Page::default() })
}

/// The blocks as one line.
pub fn prose(blocks: Vec<Block>) -> String {
    text(blocks).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_tells(blocks: Vec<Block>, facts: &[&str]) {
    assert_mentions(&prose(blocks), facts);
}

#[track_caller]
pub fn assert_mentions(text: &str, facts: &[&str]) {
    for fact in facts {
        assert!(text.contains(fact), "no \"{fact}\" in:\n{text}");
    }
}

/// A manual between two headings.
pub fn section<'a>(manual: &'a str, from: &str, to: &str) -> &'a str {
    manual.split_once(from).unwrap().1.split_once(to).unwrap().0
}

/// The sentences that a reference teaches.
pub fn taught(topics: &[(&str, &[Lesson])]) -> Vec<&'static str> {
    let lessons = topics.iter().flat_map(|(_, lessons)| *lessons);
    lessons.flat_map(|(_, sentences)| *sentences).copied().collect()
}

/// The sentences of a reference, and those in the first column of a manual's tables.
pub fn shown<'a>(topics: &[(&str, &[Lesson])], manual: &'a str) -> Vec<&'a str> {
    let cells = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let printed: Vec<&str> = cells.map(|(sentence, _)| sentence).collect();
    assert!(printed.len() > 5);
    [taught(topics), printed].concat()
}

/// Gives each of `seats` a bot's orders.
pub fn give_orders<G: Game>(game: &mut Match<'_, G>, seats: &[Seat], bot: Bot, luck: &mut Quick) {
    for &seat in seats {
        let proposal = G::suggest(game.view(seat), &game.plans[seat.0], bot, luck);
        game.follow(seat, proposal);
    }
}

/// A game that has run up to its first question.
pub fn opened<G: Game>(setup: &G::Setup) -> Match<'_, G> {
    let mut game = Match::new(setup);
    game.play(&mut Quick::new(1), &mut Log::muted());
    game
}

/// A count of games as a percentage, with its 95% interval.
pub fn with_interval(count: u64, of: u64) -> String {
    let (low, high) = wilson(count, of);
    let [rate, low, high] = [count as f64 / of as f64, low, high].map(|rate| rate * 100.0);
    format!("{rate:.1}% ({low:.0}–{high:.0})")
}

/// A built-in scenario. Hundreds of rule cases ask for the same few, so each is read once.
pub fn built_in(id: &str) -> Value {
    static READ: Mutex<BTreeMap<String, Value>> = Mutex::new(BTreeMap::new());
    let load = || crate::host::scenarios::load(id).unwrap().document;
    READ.lock().unwrap().entry(id.into()).or_insert_with(load).clone()
}
