//! Reading a scenario file.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::setup::{FURTHEST, LONGEST_NAME, MOST_TRACKS, PLAYERS, Pile, Setup};
use crate::engine::{Flaw, decode, in_range, require, within};
use crate::orders::{Names, fold, tidy};

/// Of decks, of cups, and of kinds of dice.
const MOST_KINDS: usize = 20;
/// In all the decks and cups together.
const MOST_CARDS: usize = 1000;
const MOST_FACES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "id")]
    _id: Option<String>,
    #[serde(rename = "rules")]
    _rules: Option<String>,
    title: String,
    players: usize,
    decks: Option<Vec<Listing>>,
    cups: Option<Vec<Listing>>,
    dice: Option<Vec<Listing>>,
    tracks: Option<BTreeMap<String, i32>>,
}

/// A deck, a cup or a die.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    name: Spelt,
    #[serde(alias = "chits", alias = "faces")]
    cards: Vec<Spelt>,
    #[serde(default)]
    copies: BTreeMap<String, u16>,
}

/// A name and its other spellings. YAML may have taken any of them for a number.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Spelt(Vec<String>);

pub fn read(scenario: &Value) -> Result<Setup, Flaw> {
    let file: File = decode(scenario)?;
    within("players", file.players, PLAYERS)?;
    let (mut piles, mut dice, mut spellings) = (Vec::<Pile>::new(), Vec::new(), Vec::new());
    for (field, listings) in [("decks", &file.decks), ("cups", &file.cups), ("dice", &file.dice)] {
        for (index, listing) in listings.iter().flatten().enumerate() {
            let (path, name) = (format!("{field}[{index}]"), listing.name.0[0].clone());
            require(index < MOST_KINDS, &path, format!("there may be {MOST_KINDS} at most"))?;
            let room = MOST_CARDS - piles.iter().map(|pile| pile.cards.len()).sum::<usize>();
            let most = if field == "dice" { MOST_FACES } else { room };
            let cards = listing.each_copy(most).map_err(|cause| Flaw::at(&path, cause))?;
            if field == "dice" {
                require(cards.len() > 1, &path, "a die needs two faces")?;
                dice.push((name, cards));
                continue;
            }
            for Spelt(names) in &listing.cards {
                let at = cards.iter().position(|card| *card == names[0]).unwrap_or_default();
                spellings.extend(names.iter().map(|name| (name.as_str(), (piles.len(), at))));
            }
            piles.push(Pile { name, is_cup: field == "cups", cards });
        }
    }
    let tracks = Vec::from_iter(file.tracks.into_iter().flatten());
    require(tracks.len() <= MOST_TRACKS, "tracks", format!("there may be {MOST_TRACKS} at most"))?;
    for (name, start) in &tracks {
        within(&format!("tracks.{name}"), *start, -FURTHEST..=FURTHEST)?;
    }
    distinct("decks", piles.iter().map(|pile| &pile.name))?;
    distinct("decks", piles.iter().flat_map(|pile| BTreeSet::from_iter(&pile.cards)))?;
    distinct("dice", dice.iter().map(|(name, _)| name))?;
    distinct("tracks", tracks.iter().map(|(name, _)| name))?;
    let (spellings, names) = (Names::new(spellings), vec![None; file.players]);
    Ok(Setup { title: file.title, piles, dice, tracks, spellings, names })
}

impl Listing {
    fn each_copy(&self, most: usize) -> Result<Vec<String>, String> {
        let names = self.cards.iter().map(|Spelt(names)| &names[0]);
        let is_stray =
            |name: &&String| self.copies[*name] == 0 || !names.clone().any(|it| it == *name);
        if let Some(name) = self.copies.keys().take(most + 1).find(is_stray) {
            return Err(format!("\"{name}\" needs to be listed, and to have at least one copy"));
        }
        let copies = |name| self.copies.get(name).map_or(1, |&count| count.into());
        let all = names.clone().map(|name| std::iter::repeat_n(name.clone(), copies(name)));
        in_range("the number of its items", all.clone().map(|it| it.len()).sum(), 1..=most)?;
        Ok(all.flatten().collect())
    }
}

/// Orders take no heed of case or punctuation, so names must differ in more.
fn distinct<'a>(field: &str, names: impl Iterator<Item = &'a String>) -> Result<(), Flaw> {
    let mut seen = BTreeSet::new();
    for name in names {
        let is_fit = !fold(name).is_empty() && name.chars().count() <= LONGEST_NAME;
        let rule = format!("needs a letter or a digit, and {LONGEST_NAME} characters at most");
        require(is_fit, field, format!("the name \"{name}\" {rule}"))?;
        require(seen.insert(fold(name)), field, format!("two things are called \"{name}\""))?;
    }
    Ok(())
}

impl TryFrom<Value> for Spelt {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let name = |value: &Value| {
            let text = value.as_str().map(tidy).or(value.as_i64().map(|it| it.to_string()));
            text.filter(|text| (1..=LONGEST_NAME).contains(&text.chars().count()))
        };
        let list = value.as_array().filter(|list| (1..=5).contains(&list.len()));
        let names = list.map_or(std::slice::from_ref(&value), Vec::as_slice).iter().map(name);
        let rule =
            format!("expected a name of 1 to {LONGEST_NAME} characters, or a list of 1 to 5");
        names.collect::<Option<_>>().map(Self).ok_or(rule)
    }
}
