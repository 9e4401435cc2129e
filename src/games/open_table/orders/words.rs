//! The grammar, with the words that it cannot list: seats, cards, piles and dice.

use std::iter::zip;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::text;
use crate::games::open_table::rules::need;
use crate::games::open_table::setup::{FURTHEST, Player, Setup};
use crate::games::open_table::throw::Throw;
use crate::orders::{Found, Grammar, Lexicon, Names, Phrase, Prepared, Problem, is_among, number};

pub static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::new(include_str!("orders.grammar")));

/// One player's names for things.
pub struct Words<'a>(pub &'a Setup, pub Player);

impl Lexicon for Words<'_> {
    fn read(&self, slot: &str, phrase: Phrase<'_>) -> Vec<Found> {
        let (&Self(setup, me), words) = (self, phrase.words);
        let named = |all: Vec<_>| Found::among(&Names::new(zip(all.clone(), all)), phrase, Ok);
        let piles = setup.piles.iter().filter(|pile| pile.is_cup == is_among(slot, "cup chit"));
        match slot {
            "me" => vec![Found::exact(0, Ok(me))],
            "seat" if let Some(found) = seat(setup, words) => vec![found],
            "seat" => Found::among(&Names::new(setup.given_names()), phrase, Ok),
            "card" | "chit" => {
                let cards = setup.spellings.starting(phrase).into_iter();
                let own = cards.filter(|(.., it)| setup.piles[it.0].is_cup == (slot == "chit"));
                let card = |(pile, at): (usize, usize)| Ok(&setup.piles[pile].cards[at]);
                own.map(|(length, fit, it)| Found { fit, ..Found::exact(length, card(it)) })
                    .collect()
            }
            "back" => named(piles.map(|pile| pile.name.as_str()).collect()),
            "deck" | "cup" => {
                let names = Names::new(piles.map(|pile| (pile.name.as_str(), pile.name.as_str())));
                let pile = |name| setup.pile(Some(name), false);
                Found::among(&names, phrase, |it| Ok(pile(it).and_then(|it| setup.unusual(it))))
            }
            "die" => named(setup.dice.iter().map(|(name, _)| name.as_str()).collect()),
            "numbered" if let Some(pool) = pool(words) => vec![Found::exact(1, Ok(pool))],
            "sided" if let Some([1, sides]) = pool(words) => vec![Found::exact(1, Ok(sides))],
            "amount" | "signed" => {
                let sign = usize::from(slot == "signed" && words.starts_with(&["minus".into()]));
                let Some((amount, length)) = number(&words[sign..]) else { return Vec::new() };
                let cause = format!("No number may be above {FURTHEST}.");
                let checked = need(amount <= FURTHEST.into(), cause, "Change it.");
                vec![Found::exact(sign + length, checked.map(|()| [amount, -amount][sign]))]
            }
            _ => Vec::new(),
        }
    }

    fn write(&self, slot: &str, value: &Value) -> Option<String> {
        match slot {
            "written" => Some(Throw::deserialize(value).ok()?.to_string()),
            "amount" => Some(value.as_u64()?.to_string()),
            "signed" => Some(value.as_i64()?.to_string()),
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
    let player = zip(1.., setup.players()).find(|it| it.0 == wanted).map(|it| it.1);
    let remedy = format!("The seats are p1 to p{}.", setup.players().len());
    Some(Found::exact(length, player.ok_or(Problem::new("There is no such seat.", remedy))))
}

/// `2d6`, `d20` or `3d6s`. A number that is too large to read is past every limit.
fn pool(words: &[String]) -> Option<[u32; 2]> {
    let (count, sides) = words.first()?.trim_end_matches('s').split_once('d')?;
    let parts = [if count.is_empty() { "1" } else { count }, sides];
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    parts.iter().all(is_digits).then(|| parts.map(|part| part.parse().unwrap_or(u32::MAX)))
}
