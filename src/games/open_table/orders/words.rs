//! The grammar, with the words that it cannot list: seats, cards, piles and dice.

use std::sync::LazyLock;

use serde_json::Value;

use super::text;
use crate::games::open_table::order::{Die, Pool, Throw};
use crate::games::open_table::setup::{FURTHEST, Player, Setup};
use crate::orders::{Found, Grammar, Lexicon, Names, Phrase, Prepared, Problem, number};

pub static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

/// One player's names for things.
pub struct Words<'a>(pub &'a Setup, pub Player);

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        let Self(setup, me) = *self;
        let named = |names: Vec<&str>| Found::among(&Names::new(names.iter().map(|&it| (it, it))), phrase, Ok);
        let piles = |is_cup| setup.piles.iter().filter(move |it| it.is_cup == is_cup).map(|it| it.name.as_str()).collect();
        match slot {
            "me" => vec![Found::exact(0, Ok(me))],
            "seat" => match seat(setup, phrase.words) {
                Some(found) => vec![found],
                None => Found::among(&Names::new(setup.given_names()), phrase, Ok),
            },
            "card" | "chit" => {
                let all = setup.spellings.starting(phrase).into_iter();
                let own = all.filter(|&(.., (pile, _))| setup.piles[pile].is_cup == (slot == "chit"));
                own.map(|(length, fit, (pile, at))| Found { fit, ..Found::exact(length, Ok(&setup.piles[pile].cards[at])) }).collect()
            }
            "deck" | "cup" => named(piles(slot == "cup")),
            "die" => named(setup.dice.iter().map(|die| die.name.as_str()).collect()),
            "numbered" => Vec::from_iter(phrase.words.first().and_then(|word| pool(word)).map(|it| Found::exact(1, Ok(it)))),
            "amount" => Vec::from_iter(number(phrase.words).map(|(amount, length)| {
                let too_large = Problem::new(format!("No number may be above {FURTHEST}."), "Change it.");
                Found::exact(length, if amount <= FURTHEST.into() { Ok(amount) } else { Err(too_large) })
            })),
            _ => Vec::new(),
        }
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        match slot {
            "written" => Some(serde_json::from_value::<Throw>(value.clone()).ok()?.to_string()),
            "amount" => Some(value.as_u64()?.to_string()),
            "said-text" => Some(text::write_speech(value.as_str()?)),
            "purpose-text" | "about-text" => Some(text::write_purpose(value.as_str()?)),
            "track-text" => Some(text::write_track(value.as_str()?)),
            _ => value.as_str().map(String::from),
        }
    }

    fn prepare(&self, line: &str) -> Option<Prepared> {
        Some(text::prepare(line))
    }
}

/// `p2`, `p2's` or `player 2`.
fn seat(setup: &Setup, words: &[String]) -> Option<Found> {
    let (text, length) = match words {
        [player, number, ..] if player == "player" => (number.as_str(), 2),
        _ => (words.first()?.strip_prefix('p').filter(|it| it.starts_with(char::is_numeric))?, 1),
    };
    let wanted = number(&[text.trim_end_matches('s').into()]).filter(|_| text != "s")?.0;
    let player = setup.players().zip(1..).find(|&(_, seat)| seat == wanted).map(|(player, _)| player);
    let remedy = format!("The seats are p1 to p{}.", setup.players().len());
    Some(Found::exact(length, player.ok_or_else(|| Problem::new("There is no such seat.", remedy))))
}

/// `2d6`, `d20` or `3d6s`. A number that is too large to read is past every limit.
fn pool(word: &str) -> Option<Pool> {
    let (count, sides) = word.trim_end_matches('s').split_once('d')?;
    let read = |text: &str| (!text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())).then(|| text.parse().unwrap_or(u32::MAX));
    Some(Pool { count: if count.is_empty() { 1 } else { read(count)? }, die: Die::Sides(read(sides)?) })
}
