//! What the games' tests share: reading a page and the manual, and letting bots play.

use std::collections::BTreeMap;
use std::sync::Mutex;

use serde_json::Value;

use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::phrasebook::read_order;
use crate::engine::{Bot, Game, Halt, Log, Match, Narrator, Outcome, Seat, View, review, wilson};
use crate::orders::Line;
use crate::page::{Block, Lesson, Page};

const MOST_MAILS: usize = 20_000;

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

/// A player who writes sentences to a fixed recipe, against bots.
pub struct Rote<'a, G: Narrator> {
    pub seat: Seat,
    pub standing: &'a [&'a str],
    /// The orders of each mail. Lines that are refused are struck out, as a player would.
    pub orders: &'a dyn Fn(View<'_, G>) -> Vec<String>,
}

impl<G: Narrator> Rote<'_, G> {
    /// How many of `games` it wins or shares, with `bot` in every other seat.
    pub fn wins(&self, setup: &G::Setup, bot: Bot, games: u64, seed: u64) -> u64 {
        let outcomes = (0..games).map(|number| self.play(setup, bot, seed, number));
        outcomes.filter(|outcome| outcome.winners.contains(&self.seat)).count() as u64
    }

    pub fn play(&self, setup: &G::Setup, bot: Bot, seed: u64, number: u64) -> Outcome {
        let (mut dice, mut luck) = (Quick::stream(seed, number), Quick::stream(seed, !number));
        let mut game = Match::<G>::new(setup);
        for _ in 0..MOST_MAILS {
            match game.play(&mut dice, &mut Log::muted()) {
                Halt::Over(outcome) => return outcome,
                Halt::Awaiting(seats) => {
                    seats.into_iter().for_each(|seat| match seat == self.seat {
                        true => self.write(&mut game),
                        false => give_orders(&mut game, &[seat], bot, &mut luck),
                    })
                }
            }
        }
        panic!("game {number} never ends");
    }

    pub fn write(&self, game: &mut Match<'_, G>) {
        let (view, plan) = (game.view(self.seat), &game.plans[self.seat.0]);
        let standing = Line::numbered(self.standing.iter().map(|it| it.to_string()));
        let mut orders = Line::numbered((self.orders)(view));
        orders.iter_mut().for_each(|line| line.number += standing.len());
        game.plans[self.seat.0] = loop {
            let judged = review(view, plan, Lists::typed(&orders, Some(&standing)));
            let Some(fault) = judged.verdict.faults.first() else { break judged.plan };
            let refused = orders.iter().position(|line| Some(line.number) == fault.line);
            let line = orders.remove(refused.unwrap_or_else(|| panic!("refused whole: {fault:?}")));
            assert!(read_order::<G>(view.setup, view.seat, &line.item).is_ok(), "{fault:?}");
        };
    }
}
