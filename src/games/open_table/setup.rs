//! The scenario: how many play, and their decks, cups, dice and tracks.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::{Flaw, Seat, decode, require, within};
use crate::orders::{Names, fold, tidy};

pub const PLAYERS: RangeInclusive<usize> = 2..=10;
pub const LONGEST_NAME: usize = 40;
pub const MOST_TRACKS: usize = 30;
/// No track goes further from zero.
pub const FURTHEST: i32 = 1_000_000;
/// Of decks, of cups, and of kinds of dice.
const MOST_PILES: usize = 20;
/// In all the decks and cups together.
const MOST_CARDS: usize = 1000;
const MOST_FACES: usize = 100;

/// A seat, which is stored as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Player(pub usize);

pub struct Setup {
    pub title: String,
    /// The decks, and then the cups.
    pub piles: Vec<Pile>,
    pub dice: Vec<NamedDie>,
    pub tracks: Vec<(String, i32)>,
    /// Each card and chit by its spellings, as a place among the piles and one in that pile.
    pub spellings: Names<(usize, usize)>,
    /// By seat.
    names: Vec<Option<String>>,
}

/// A deck or a cup. No two piles have a card of the same name.
pub struct Pile {
    pub name: String,
    pub is_cup: bool,
    /// With each copy.
    pub cards: Vec<String>,
}

pub struct NamedDie {
    pub name: String,
    pub faces: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "id")]
    _id: Option<String>,
    #[serde(rename = "rules")]
    _rules: Option<String>,
    title: String,
    players: usize,
    decks: Option<Vec<PileFile>>,
    cups: Option<Vec<PileFile>>,
    dice: Option<Vec<DieFile>>,
    tracks: Option<Vec<TrackFile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PileFile {
    name: Word,
    #[serde(default, alias = "chits")]
    cards: Vec<Word>,
    #[serde(default)]
    copies: BTreeMap<String, usize>,
    #[serde(default)]
    ranks: Vec<Spelt>,
    #[serde(default)]
    suits: Vec<Spelt>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DieFile {
    name: Word,
    faces: Vec<Word>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    name: Word,
    #[serde(default)]
    start: i32,
}

/// A name, which YAML may have taken for a number.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Word(String);

/// A name, or a list of it and its other spellings.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Spelt(String, Vec<String>);

impl Setup {
    pub fn read(scenario: &Value) -> Result<Self, Flaw> {
        let file: File = decode(scenario)?;
        within("players", file.players, PLAYERS)?;
        let (mut piles, mut spellings) = (Vec::<Pile>::new(), Vec::new());
        for (field, list) in [("decks", file.decks), ("cups", file.cups)] {
            let list = list.unwrap_or_default();
            require(list.len() <= MOST_PILES, field, format!("there may be {MOST_PILES} at most"))?;
            for (index, pile) in list.into_iter().enumerate() {
                let room = MOST_CARDS - piles.iter().map(|pile| pile.cards.len()).sum::<usize>();
                let (cards, others) = pile.cards(room).map_err(|cause| Flaw::at(format!("{field}[{index}]"), cause))?;
                spellings.extend(others.into_iter().map(|(name, card)| (name, (piles.len(), card))));
                piles.push(Pile { name: pile.name.0, is_cup: field == "cups", cards });
            }
        }
        let dice = file.dice.into_iter().flatten();
        let dice = Vec::from_iter(dice.map(|it| NamedDie { name: it.name.0, faces: it.faces.into_iter().map(|it| it.0).collect() }));
        require(dice.len() <= MOST_PILES, "dice", format!("there may be {MOST_PILES} at most"))?;
        for (index, die) in dice.iter().enumerate() {
            let rule = format!("a die has from 2 to {MOST_FACES} faces");
            require((2..=MOST_FACES).contains(&die.faces.len()), &format!("dice[{index}].faces"), rule)?;
        }
        let tracks = Vec::from_iter(file.tracks.into_iter().flatten().map(|it| (it.name.0, it.start)));
        require(tracks.len() <= MOST_TRACKS, "tracks", format!("there may be {MOST_TRACKS} at most"))?;
        for (index, &(_, start)) in tracks.iter().enumerate() {
            within(&format!("tracks[{index}].start"), start, -FURTHEST..=FURTHEST)?;
        }
        distinct("decks", piles.iter().map(|pile| &pile.name))?;
        distinct("decks", piles.iter().flat_map(|pile| BTreeSet::from_iter(&pile.cards)))?;
        distinct("dice", dice.iter().map(|die| &die.name))?;
        distinct("tracks", tracks.iter().map(|(name, _)| name))?;
        let spellings = Names::new(spellings.iter().map(|(name, card)| (name.as_str(), *card)));
        Ok(Self { title: file.title, piles, dice, tracks, spellings, names: vec![None; file.players] })
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.names.len()).map(Player)
    }

    pub fn has(&self, player: Player) -> bool {
        player.0 < self.names.len()
    }

    pub fn introduce(&mut self, player: Player, name: &str) {
        let name = format!("{:.LONGEST_NAME$}", tidy(name));
        let is_name = !fold(&name).is_empty() && Player::try_from(fold(&name).concat()).is_err();
        self.names[player.0] = is_name.then_some(name);
    }

    pub fn given_names(&self) -> impl Iterator<Item = (&str, Player)> {
        self.names.iter().zip(self.players()).filter_map(|(name, player)| Some((name.as_deref()?, player)))
    }

    /// Orders name a seat, so prose gives that too.
    pub fn name(&self, player: Player) -> String {
        let given = self.names.get(player.0).and_then(Option::as_ref);
        given.map_or(player.to_string(), |name| format!("{name} ({player})"))
    }

    /// The pile of this name, or else the usual deck or cup.
    pub fn pile(&self, name: Option<&str>, is_cup: bool) -> Option<&Pile> {
        self.piles.iter().find(|pile| name.map_or(pile.is_cup == is_cup, |name| name == pile.name))
    }

    pub fn pile_of(&self, card: &str) -> Option<&Pile> {
        self.piles.iter().find(|pile| pile.cards.iter().any(|it| it == card))
    }

    /// What an order calls the pile: nothing, if it is the usual one.
    pub fn unusual(&self, pile: &Pile) -> Option<String> {
        Some(pile.name.clone()).filter(|name| self.pile(None, pile.is_cup).is_some_and(|it| it.name != *name))
    }
}

impl PileFile {
    /// Every copy of every card, and each spelling with the place of its card's first copy.
    fn cards(&self, room: usize) -> Result<(Vec<String>, Vec<(String, usize)>), String> {
        let too_many = || format!("the decks and cups may hold {MOST_CARDS} in all");
        if self.ranks.len().saturating_mul(self.suits.len()).saturating_add(self.cards.len()) > room {
            return Err(too_many());
        }
        let suited = self.suits.iter().flat_map(|suit| self.ranks.iter().map(move |rank| rank.of(suit)));
        let (mut cards, mut spellings) = (Vec::new(), Vec::new());
        for Spelt(name, others) in suited.chain(self.cards.iter().map(|it| Spelt(it.0.clone(), Vec::new()))) {
            let copies = self.copies.get(&name).copied().unwrap_or(1);
            if copies == 0 || copies > room - cards.len() {
                return Err(if copies == 0 { format!("\"{name}\" has no copies; leave it out") } else { too_many() });
            }
            if !cards.contains(&name) {
                spellings.extend(others.into_iter().chain([name.clone()]).map(|it| (it, cards.len())));
            }
            cards.extend(std::iter::repeat_n(name, copies));
        }
        match self.copies.keys().find(|name| !cards.contains(name)) {
            Some(name) => Err(format!("\"{name}\" has copies, but is not among its cards")),
            None if self.ranks.is_empty() != self.suits.is_empty() => Err("give both ranks and suits, or neither".into()),
            None if cards.is_empty() => Err("it is empty; list its cards or its chits".into()),
            None => Ok((cards, spellings)),
        }
    }
}

impl Spelt {
    fn all(&self) -> impl Iterator<Item = &String> {
        [&self.0].into_iter().chain(&self.1)
    }

    /// This rank in a suit.
    fn of(&self, suit: &Self) -> Self {
        let short = [self, suit].map(|it| it.all().min_by_key(|name| name.len()).cloned().unwrap_or_default());
        let others = self.1.iter().map(|rank| format!("{rank} of {}", suit.0));
        Self(format!("{} of {}", self.0, suit.0), others.chain([short.concat(), format!("{} {}", self.0, suit.0)]).collect())
    }
}

/// Orders take no heed of case or punctuation, so names must differ in more.
fn distinct<'a>(field: &str, names: impl Iterator<Item = &'a String>) -> Result<(), Flaw> {
    let mut seen = BTreeSet::new();
    for name in names {
        require(!fold(name).is_empty(), field, format!("the name \"{name}\" needs a letter or a digit"))?;
        require(seen.insert(fold(name)), field, format!("two things are called \"{name}\"; rename one"))?;
    }
    Ok(())
}

impl TryFrom<Value> for Word {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let text = tidy(&value.as_str().map(String::from).or(value.as_i64().map(|it| it.to_string())).unwrap_or_default());
        let is_fit = (1..=LONGEST_NAME).contains(&text.chars().count());
        is_fit.then_some(Self(text)).ok_or_else(|| format!("expected a name of 1 to {LONGEST_NAME} characters"))
    }
}

impl TryFrom<Value> for Spelt {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let all = value.as_array().filter(|all| (1..=5).contains(&all.len())).cloned().unwrap_or(vec![value]);
        let mut all = all.into_iter().map(|it| Ok(Word::try_from(it)?.0)).collect::<Result<Vec<_>, String>>()?;
        Ok(Self(all.remove(0), all))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "p{}", self.0 + 1)
    }
}

impl TryFrom<String> for Player {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        (0..*PLAYERS.end()).map(Self).find(|player| player.to_string() == name).ok_or("expected a seat, such as p1")
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self(seat.0)
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self(player.0)
    }
}
