//! How many play, and their decks, cups, dice and tracks.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::orders::{Names, fold, tidy};

pub const PLAYERS: RangeInclusive<usize> = 2..=10;
pub const LONGEST_NAME: usize = 40;
pub const MOST_TRACKS: usize = 30;
/// No track goes further from zero.
pub const FURTHEST: i32 = 1_000_000;

/// A seat, which is stored as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Player(pub usize);

pub struct Setup {
    pub title: String,
    /// The decks, and then the cups.
    pub piles: Vec<Pile>,
    /// Each one's name and faces.
    pub dice: Vec<(String, Vec<String>)>,
    pub tracks: Vec<(String, i32)>,
    /// Each card and chit by its spellings, as a place among the piles and one in that pile.
    pub spellings: Names<(usize, usize)>,
    /// What the players are called, by seat.
    pub names: Vec<Option<String>>,
}

/// A deck or a cup. No two piles have a card of the same name.
pub struct Pile {
    pub name: String,
    pub is_cup: bool,
    /// With each copy.
    pub cards: Vec<String>,
}

impl Setup {
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        (0..self.names.len()).map(Player)
    }

    pub fn introduce(&mut self, player: Player, name: &str) {
        let name = format!("{:.LONGEST_NAME$}", tidy(name));
        let is_name = !fold(&name).is_empty() && Player::try_from(fold(&name).concat()).is_err();
        self.names[player.0] = is_name.then_some(name);
    }

    pub fn given_names(&self) -> impl Iterator<Item = (&str, Player)> {
        self.players().filter_map(|player| Some((self.names[player.0].as_deref()?, player)))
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
        self.pile(None, pile.is_cup).filter(|it| it.name != pile.name).map(|_| pile.name.clone())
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
        let mut all = (0..*PLAYERS.end()).map(Self);
        all.find(|player| player.to_string() == name).ok_or("expected a seat, such as p1")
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
