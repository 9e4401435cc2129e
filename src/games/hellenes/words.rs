//! The grammar of orders, with the names that a scenario gives it: places, peoples and cards.

use std::sync::LazyLock;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::action::{Action, Way};
use super::setup::{AreaId, CardId, PeopleId, Rating, Setup};
use super::side::Side;
use crate::orders::{Found, Grammar, Lexicon, Phrase, Problem, fold, number};
use crate::record::to_value;

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

/// The canonical words for `meaning`, as the grammar's rule of this name.
pub fn write(setup: &Setup, rule: &str, meaning: &impl Serialize) -> String {
    GRAMMAR.write(rule, meaning, &Words { setup, side: Side::Athens })
}

/// The area that a question names.
pub fn read_place(setup: &Setup, name: &str) -> Result<AreaId, Problem> {
    let words = Words { setup, side: Side::Athens };
    GRAMMAR.read_question("question", name, &words, "Corinth").map(|places| places[0])
}

/// One side's names for things.
pub struct Words<'a> {
    pub setup: &'a Setup,
    pub side: Side,
}

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        let (map, Some(word)) = (&self.setup.map, phrase.words.first()) else { return Vec::new() };
        let side = |side: Side| {
            let names = [
                side.key().into(),
                format!("{}s", side.key()),
                fold(side.adjective()).concat() + "s",
            ];
            names.contains(word).then(|| Found::exact(1, Ok(())))
        };
        Vec::from_iter(match slot {
            "area" => return Found::among(map.names(), phrase, Ok),
            "card-name" => return self.card_named(phrase),
            "card-number" => {
                number(phrase.words).map(|(it, length)| Found::exact(length, self.card(it)))
            }
            "rating" => {
                Rating::try_from(word.to_uppercase()).ok().map(|it| Found::exact(1, Ok(it)))
            }
            "own-side" => side(self.side),
            "enemy-side" => side(self.side.enemy()),
            _ => {
                let people = map.people(word).or_else(|| map.people(word.strip_suffix('s')?));
                people.map(|people| Found::exact(1, Ok(people)))
            }
        })
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        Some(match slot {
            "area" => self.setup.map.name(typed(value)?).into(),
            "people" => self.setup.map[typed::<PeopleId>(value)?].to_string(),
            "rating" => value.as_str()?.into(),
            "card-name" => self.setup[typed::<CardId>(value)?].name.clone(),
            _ => typed::<CardId>(value)?.to_string(),
        })
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Problem> {
        let (first, second) = (&arguments[0], &arguments[1]);
        let (meaning, cause) = match function {
            "glossed" => {
                let name = |card| Some(&self.setup[typed::<CardId>(card)?].name);
                (
                    (name(first) == name(second)).then(|| first.clone()),
                    "The number is not that card's.",
                )
            }
            "worth" => {
                (self.worth(first, second), "That name and that value fit no card, or several.")
            }
            "outnumbered" => {
                let (one, other) = (first.as_u64(), second.as_u64());
                return Ok(json!({ "odds": [one.max(other), one.min(other)] }));
            }
            "way" => (way(first, second), "A move goes by land or by sea."),
            _ => (
                varied(first, second).map(|it| to_value(&it)),
                "The line's second choice has no verb.",
            ),
        };
        meaning.ok_or_else(|| Problem::new(cause, "Say it once, and in full."))
    }
}

impl Words<'_> {
    fn card(&self, number: i64) -> Result<CardId, Problem> {
        u8::try_from(number).ok().and_then(|number| self.setup.card(number)).ok_or_else(|| {
            let cause = format!("This scenario has no card {number}.");
            Problem::new(cause, "Give the number or the name of a card in your hand.")
        })
    }

    /// The choice of a card, narrowed to those of this value.
    fn worth(&self, choice: &Value, value: &Value) -> Option<Value> {
        let card: CardId = typed(choice.as_object()?.values().next()?)?;
        let is_namesake = |it: CardId| self.setup[it].name == self.setup[card].name;
        let is_chosen =
            |&it: &CardId| it == card || choice["named"] != Value::Null && is_namesake(it);
        let (fitting, others): (Vec<_>, Vec<_>) =
            self.setup.deck().filter(is_chosen).partition(|&it| *value == self.setup[it].value);
        match fitting[..] {
            [only] => Some(json!({ "number": only })),
            _ => others.is_empty().then(|| choice.clone()),
        }
    }

    /// A card may also go by the last word of its name, as Taxes does.
    fn card_named(&self, phrase: Phrase<'_>) -> Vec<Found> {
        let found = Found::among(&self.setup.card_names, phrase, Ok);
        if !found.is_empty() || phrase.is_term[0] {
            return found;
        }
        Found::among(&self.setup.card_names.last_words(), phrase, Ok)
    }
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// The way that the verb says, or `by sea`, if they agree.
fn way(verb: &Value, stated: &Value) -> Option<Value> {
    match (typed(verb)?, typed::<Way>(stated)) {
        (Way::Any, Some(way)) | (way, None) => Some(to_value(&way)),
        (way, Some(stated)) => (way == stated).then(|| to_value(&way)),
    }
}

/// The same action in another place, or with another sort of block.
fn varied(action: &Value, other: &Value) -> Option<Action> {
    let mut action = typed(action)?;
    match (&mut action, typed(&other["place"]), typed(&other["sort"])) {
        (Action::Move(order), Some(place), _) => order.to = place,
        (Action::Build(_, at) | Action::Recruit(_, at), Some(place), _) => *at = Some(place),
        (Action::Build(what, _) | Action::Recruit(what, _), _, Some(sort)) => *what = sort,
        _ => return None,
    }
    Some(action)
}
