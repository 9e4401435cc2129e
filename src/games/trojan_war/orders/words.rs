//! The grammar, with the names that a scenario gives it: heroes, hexes and powers.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Command, Group, Order, Standing, Test};
use crate::games::trojan_war::rules::{Bearing, Destination};
use crate::games::trojan_war::{HeroId, Hex, Row, Setup, Side};
use crate::orders::{Fit, Found, Grammar, Lexicon, Names, Phrase, Problem, is_among};
use crate::record::to_value;

/// What the Greeks, and the Trojans, and their ends of the map are called.
const PEOPLE: [&str; 2] = ["greek greeks achaean achaeans", "trojan trojans"];
const END: [&str; 2] = ["ships camp beach", "troy city"];

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

pub fn write_order(setup: &Setup, order: &Order) -> String {
    GRAMMAR.write("order", order, &Words::public(setup))
}

pub fn write_standing(setup: &Setup, standing: &Standing) -> String {
    GRAMMAR.write("standing", standing, &Words::public(setup))
}

pub fn write_test(setup: &Setup, test: Test) -> String {
    GRAMMAR.write("test", &test, &Words::public(setup))
}

/// The heroes that a question names, such as `Menelaus attacks Pirus`.
pub fn find_heroes(setup: &Setup, question: &str) -> Result<Vec<HeroId>, Problem> {
    if question.trim().is_empty() {
        return Ok(Vec::new());
    }
    GRAMMAR.read_question("heroes", question, &Words::public(setup), "Menelaus Pirus")
}

/// One side's names for things.
pub struct Words<'a> {
    pub setup: &'a Setup,
    pub side: Side,
}

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        let hero = |side| match self.tagged(phrase, side) {
            Some(hero) => vec![Found::exact(1, Ok(hero))],
            None => Found::among(&self.setup.roster.names, phrase, |it| self.hero(it, side)),
        };
        let last_row = |side, [greek, trojan]: [&str; 2]| {
            let words = if side == Side::Greeks { greek } else { trojan };
            let is_said = phrase.words.first().is_some_and(|word| is_among(word, words));
            Vec::from_iter(is_said.then(|| Found::exact(1, Ok(self.setup.map.last_row(side)))))
        };
        match slot {
            "own" => hero(self.side),
            "enemy" => hero(self.side.enemy()),
            "hex" => Vec::from_iter(self.hex(phrase.words)),
            "row" => Vec::from_iter(self.row(phrase.words)),
            "power" => {
                let names = self.setup.special.iter().map(|rule| rule.name.as_str()).zip(0..);
                Found::among(&Names::new(names), phrase, |rule| self.power(rule))
            }
            "own-end" => last_row(self.side, END),
            "far-end" => last_row(self.side.enemy(), END),
            "own-side" => last_row(self.side, PEOPLE),
            "enemy-side" => last_row(self.side.enemy(), PEOPLE),
            _ => Vec::new(),
        }
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        let hero = || Deserialize::deserialize(value).ok();
        Some(match slot {
            "own" | "enemy" => self.setup.name(hero()?).into(),
            "pronoun" if hero().is_some_and(|hero| self.setup.roster[hero].woman) => "her".into(),
            "pronoun" => "him".into(),
            "power" => self.setup.special.get(usize::try_from(value.as_u64()?).ok()?)?.name.clone(),
            _ => value.as_str()?.into(),
        })
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Problem> {
        let (first, second) = (&arguments[0], arguments.get(1).unwrap_or(&Value::Null));
        let (meaning, cause) = match function {
            "south" => {
                let sign = if self.side == Side::Greeks { 1 } else { -1 };
                (first.as_i64().map(|rows| (sign * rows).into()), "No number of rows is given.")
            }
            "paired" => (paired(first, second), "There must be a hex for each hero."),
            "general" => (Some(first.clone()).filter(is_general), "This is an order for one turn."),
            _ => (
                redirected(first, second).map(|it| to_value(&it)),
                "The second choice has no verb.",
            ),
        };
        meaning.ok_or_else(|| Problem::new(cause, "Write each order in full, under orders:."))
    }
}

impl<'a> Words<'a> {
    /// For writing, and for questions, which are the same for either side.
    fn public(setup: &'a Setup) -> Self {
        Self { setup, side: Side::Greeks }
    }

    fn hero(&self, hero: HeroId, wanted: Side) -> Result<HeroId, Problem> {
        let (name, side) = (self.setup.name(hero), self.setup.roster.side(hero));
        if side == wanted {
            return Ok(hero);
        }
        let cause = format!(
            "{name} fights for the {side}, and this place in the sentence needs a {}.",
            wanted.adjective()
        );
        Err(Problem::new(cause, "Check who does what to whom."))
    }

    /// A tag from the text map, unless it is a word, or all or part of some longer name.
    fn tagged(&self, phrase: Phrase<'_>, side: Side) -> Option<HeroId> {
        let (roster, word) = (&self.setup.roster, phrase.words.first()?);
        let hero = roster.of(side).find(|&hero| roster.tag(hero) == word && !phrase.is_term[0])?;
        let names = roster.names.starting(phrase);
        names.iter().all(|&(length, fit, _)| length == 1 && fit != Fit::Exact).then_some(hero)
    }

    /// `K14`, or `K 14` as it comes of `K-14`.
    fn hex(&self, words: &[String]) -> Option<Found> {
        let (hex, length): (Hex, _) = match words {
            [row, number, ..] if row.len() == 1 && number.starts_with(char::is_numeric) => {
                (format!("{row}{number}").parse().ok()?, 2)
            }
            _ => (words.first()?.parse().ok()?, 1),
        };
        let map = &self.setup.map;
        let off_the_map = || {
            let remedy = format!("Hexes run from A1 to {}.", Hex::new(map.rows - 1, map.width));
            Problem::new(format!("{hex} is off the map."), remedy)
        };
        Some(Found::exact(length, map.contains(hex).then_some(hex).ok_or_else(off_the_map)))
    }

    fn row(&self, words: &[String]) -> Option<Found> {
        let row: Row = words.first()?.parse().ok()?;
        (row <= self.setup.map.last_row(Side::Trojans)).then(|| Found::exact(1, Ok(row)))
    }

    fn power(&self, index: usize) -> Result<usize, Problem> {
        let rule = &self.setup.special[index];
        let cause = || format!("{} is not one of your powers.", rule.name);
        let is_own = rule.invoked_by(&self.setup.roster) == Some(self.side);
        is_own.then_some(index).ok_or_else(|| Problem::new(cause(), "Leave the line out."))
    }
}

/// The same move to another hex, or with none as near as may be; or the same attack on another hero.
fn redirected(command: &Value, other: &Value) -> Option<Command> {
    let mut command = Deserialize::deserialize(command).ok()?;
    match &mut command {
        Command::Move(_, journey) => {
            journey.destination = match (journey.destination, other) {
                (Destination::To(hex), Value::Null) => Destination::Toward(Bearing::Hex(hex)),
                _ => Destination::To(other.as_str()?.parse().ok()?),
            };
        }
        Command::Attack(assault) if assault.target.is_some() => {
            assault.target = Some(Deserialize::deserialize(other).ok()?);
        }
        _ => return None,
    }
    Some(command)
}

fn paired(heroes: &Value, hexes: &Value) -> Option<Value> {
    let (heroes, hexes) = heroes.as_array().zip(hexes.as_array())?;
    let pairs = heroes.iter().zip(hexes).map(|(hero, at)| json!({ "hero": hero, "at": at }));
    (heroes.len() == hexes.len()).then(|| pairs.collect())
}

/// Whether an order names no hex and no target, and so suits any turn.
fn is_general(order: &Value) -> bool {
    let suits = |command: &Command| match command {
        Command::Move(group, journey) => {
            !matches!(group, Group::Named(_))
                && matches!(journey.destination, Destination::Toward(_))
        }
        Command::Attack(assault) => assault.target.is_none(),
        _ => false,
    };
    Order::deserialize(order).is_ok_and(|order| order.commands().all(suits))
}
