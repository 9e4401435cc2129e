//! The grammar, with the words that it cannot list: players, values and phalanxes.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Action, Aim, Condition, Order, Spot, Standing, Strike, Test, Weapon};
use crate::games::iliad::{Card, Phalanx, Player, Setup};
use crate::orders::{Found, Grammar, Lexicon, Names, Phrase, Problem, number};
use crate::record::to_value;

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

/// Canonical sentences name players only by seat, and so need no scenario.
const UNSEATED: Words<'static> = Words(None);

pub fn write_order(order: &Order) -> String {
    GRAMMAR.write("order", order, &UNSEATED)
}

pub fn write_standing(standing: &Standing) -> String {
    GRAMMAR.write("standing", standing, &UNSEATED)
}

pub fn write_tests(tests: &[Test]) -> String {
    GRAMMAR.write("tests", &tests, &UNSEATED)
}

pub fn write_aim(aim: &Aim) -> String {
    GRAMMAR.write("aim", aim, &UNSEATED)
}

/// One player's names for things.
pub struct Words<'a>(pub Option<(&'a Setup, Player)>);

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        if let Some((setup, me)) = self.0.filter(|_| slot == "rival") {
            let rivals = setup.opponents(me).filter(|_| setup.is_duel());
            return rivals.map(|rival| Found::exact(0, Ok(rival))).collect();
        }
        let (Some((setup, me)), Some(word)) = (self.0, phrase.words.first()) else {
            return Vec::new();
        };
        let whole = |text: &str| Some(number(&[text.into()])?.0);
        let value = |value| Found::exact(1, hoplite(value).map(Card::Hoplite));
        Vec::from_iter(match slot {
            "name" => {
                let given = setup.players().filter_map(|it| Some((setup.given_name(it)?, it)));
                return Found::among(&Names::new(given), phrase, Ok);
            }
            "hero" => {
                let names = setup.heroes.iter().map(String::as_str).zip(1_u8..);
                return Found::among(&Names::new(names), phrase, Ok);
            }
            "me" => (*word == me.to_string()).then(|| Found::exact(1, Ok(me))),
            "seat" => {
                seat(phrase.words).map(|(seat, length)| Found::exact(length, player(setup, seat)))
            }
            "value" => whole(word).map(value),
            "values" => word.strip_suffix('s').and_then(whole).map(value),
            "short" => word.strip_prefix('h').and_then(whole).map(value),
            "multiple" => word
                .strip_prefix('x')
                .and_then(whole)
                .filter(|times| (1..=99).contains(times))
                .map(|times| Found::exact(1, Ok(times))),
            _ => phalanx(Vec::from_iter(phrase.words.iter().map_while(|word| whole(word)))),
        })
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        match slot {
            "seat" => value.as_str().map(String::from),
            "value" => Some(typed::<Card>(value)?.strength().to_string()),
            "phalanx" => Some(typed::<Phalanx>(value)?.to_string()),
            _ => None,
        }
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Result<Value, Problem> {
        let (first, second) = (&arguments[0], arguments.get(1).unwrap_or(&Value::Null));
        let unclear =
            || Problem::new("It is not clear what this line refers to.", "Write it in full.");
        match function {
            "reaching" => return reaching(typed(first).ok_or_else(unclear)?, second.as_str()),
            "aim" => typed(first).map(|card| to_value(&aim_at(card))),
            "phalanx" => typed(first).map(|phalanx| to_value(&building(&phalanx))),
            "behind" => typed::<Card>(first).map(|card| json!({ "phalanx": [card.strength()] })),
            "carrier" => match typed(first) {
                Some(Card::Elephant) => Some(to_value(&Spot::Elephant(None))),
                Some(Card::Horse) => Some(to_value(&Spot::Horse(None))),
                _ => None,
            },
            "both" => typed(first).zip(typed(second)).and_then(both).map(|it| to_value(&it)),
            "retargeted" => typed(first)
                .zip(typed(second))
                .map(|(strike, aim)| to_value(&Action::Attack(Strike { aim, ..strike }))),
            _ => match (typed(first), typed(second)) {
                (Some(Action::Play(card, _)), Some(spot)) => {
                    Some(to_value(&Action::Play(card, spot)))
                }
                _ => None,
            },
        }
        .ok_or_else(unclear)
    }
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// `p2`, `p2's` or `player 2`, with the number of its words.
fn seat(words: &[String]) -> Option<(i64, usize)> {
    let (text, length) = match words {
        [player, number, ..] if player == "player" => (number.as_str(), 2),
        _ => (words.first()?.strip_prefix('p')?, 1),
    };
    Some((number(&[text.trim_end_matches('s').into()]).filter(|_| text != "s")?.0, length))
}

fn player(setup: &Setup, number: i64) -> Result<Player, Problem> {
    let player = setup.players().zip(1..).find(|&(_, seat)| seat == number);
    player.map(|(player, _)| player).ok_or_else(|| {
        let remedy = format!("Name the leader, anyone, or p1 to p{}.", setup.player_count);
        Problem::new(format!("No player is called \"p{number}\"."), remedy)
    })
}

fn hoplite(value: i64) -> Result<u8, Problem> {
    let printed = u8::try_from(value).ok().filter(|&it| Card::ALL.contains(&Card::Hoplite(it)));
    printed.ok_or_else(|| {
        Problem::new(format!("There is no hoplite {value}."), "Hoplites are worth 1 to 4.")
    })
}

fn phalanx(values: Vec<i64>) -> Option<Found> {
    let length = Some(values.len()).filter(|&length| length > 0)?;
    let phalanx = match values.is_sorted_by(|front, back| front > back) {
        true => values.into_iter().map(hoplite).collect::<Result<_, _>>().map(Phalanx),
        false => Err(Problem::new(
            "A phalanx is named by its hoplites from the front, in falling order.",
            "Write it like this: phalanx 4-3-2",
        )),
    };
    Some(Found::exact(length, phalanx))
}

/// The plays that make this phalanx.
fn building(Phalanx(values): &Phalanx) -> Vec<Action> {
    let spot = |length| match length {
        0 => Spot::Alone,
        _ => Spot::Phalanx(Some(Phalanx(values[..length].to_vec()))),
    };
    let play = |(ahead, &value)| Action::Play(Card::Hoplite(value), spot(ahead));
    values.iter().enumerate().map(play).collect()
}

fn aim_at(card: Card) -> Aim {
    match card {
        Card::Hoplite(value) => Aim::Phalanx(Some(Phalanx(vec![value]))),
        Card::Elephant => Aim::Elephant(None),
        Card::Horse => Aim::Horse(None),
        card => Aim::Single(card),
    }
}

fn both((first, second): (Condition, Condition)) -> Option<Condition> {
    let negated = first.negated || second.negated;
    (!negated).then(|| Condition { negated, tests: [first.tests, second.tests].concat() })
}

/// The weapon that hits this end of a phalanx.
fn reaching(weapon: Weapon, end: Option<&str>) -> Result<Value, Problem> {
    let weapon = match (weapon, end) {
        (Weapon::Any(Card::Archer), Some("front")) => Weapon::Mounted(None),
        (Weapon::Any(Card::Archer), Some(_)) => Weapon::FromTable(Card::Archer),
        _ if end.is_none_or(|end| (end == "front") == matches!(weapon, Weapon::Mounted(_))) => {
            weapon
        }
        _ => {
            let cause =
                "An archer on an elephant hits the front of a phalanx, and all else the back.";
            return Err(Problem::new(cause, "Leave out which end."));
        }
    };
    Ok(to_value(&weapon))
}
