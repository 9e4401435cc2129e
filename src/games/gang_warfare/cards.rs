//! Playing cards, and decks that are never shuffled: a draw rolls over the cards that remain.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ids::saved_as_text;
use crate::dice::Dice;

/// Ordered by rank and then by suit, from the two of diamonds to the ace of spades.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Diamonds,
    Clubs,
    Hearts,
    Spades,
}

impl Card {
    pub const JACK: u8 = 11;
    pub const KING: u8 = 13;
    const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

    /// From the lowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..52).map(Self)
    }

    /// From 2, to 14 for an ace.
    pub fn rank(self) -> u8 {
        self.0 / 4 + 2
    }

    pub fn suit(self) -> Suit {
        [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades][usize::from(self.0 % 4)]
    }

    /// Neither an ace nor a face card.
    pub fn is_number(self) -> bool {
        self.rank() < Self::JACK
    }
}

/// `10H`, `AS`.
impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = ['D', 'C', 'H', 'S'][self.suit() as usize];
        write!(formatter, "{}{suit}", Self::RANKS[usize::from(self.0 / 4)])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Card {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (rank, suit) = text.split_at_checked(text.len().saturating_sub(1)).ok_or(())?;
        let rank = Self::RANKS.iter().position(|&known| known == rank).ok_or(())?;
        let suit = ["D", "C", "H", "S"].iter().position(|&known| known == suit).ok_or(())?;
        Ok(Self((rank * 4 + suit) as u8))
    }
}

saved_as_text!(Card, "a card, such as 10H or AS");

/// A set of the 52 cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cards(u64);

impl Cards {
    pub const ALL: Self = Self((1 << 52) - 1);

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |card| self.0 >> card.0 & 1 == 1)
    }

    pub fn remove(&mut self, card: Card) {
        self.0 &= !(1 << card.0);
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards: Vec<String> = self.iter().map(|card| card.to_string()).collect();
        formatter.write_str(&cards.join(" "))
    }
}

impl FromStr for Cards {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let add = |set, card: &str| Ok(set | 1 << card.parse::<Card>()?.0);
        text.split_whitespace().try_fold(0, add).map(Self)
    }
}

saved_as_text!(Cards, "a row of cards, such as 2D 10H AS");

/// What is left to draw. The rest has been discarded, apart from jokers that players hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub cards: Cards,
    pub jokers: u8,
}

impl Deck {
    pub const JOKERS: u8 = 2;

    pub fn full(jokers: u8) -> Self {
        Self { cards: Cards::ALL, jokers }
    }

    pub fn is_empty(self) -> bool {
        self.cards.count() == 0 && self.jokers == 0
    }

    /// Rolls over the cards from the lowest to the highest, and then the jokers. `None` is a joker.
    /// The deck must not be empty.
    pub fn draw(&mut self, dice: &mut dyn Dice, purpose: fmt::Arguments<'_>) -> Option<Card> {
        let roll = dice.roll(self.cards.count() + u32::from(self.jokers), purpose);
        let card = self.cards.iter().nth(roll as usize - 1);
        match card {
            Some(card) => self.cards.remove(card),
            None => self.jokers -= 1,
        }
        card
    }
}
