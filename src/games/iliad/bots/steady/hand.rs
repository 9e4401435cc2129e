//! What cards are worth if they are kept for a later siege, in hundredths of a victory point.

use crate::games::iliad::Card;

/// What two hoplites gain by being of neighbouring values.
const PAIR: i32 = 20;

/// How many of each card, in the order of [`Card::ALL`].
#[derive(Clone, Copy)]
pub struct Hand([u8; Card::ALL.len()]);

impl Hand {
    pub fn of(cards: &[Card]) -> Self {
        let mut counts = [0_u8; Card::ALL.len()];
        cards.iter().for_each(|card| counts[card.index()] = counts[card.index()].saturating_add(1));
        Self(counts)
    }

    pub fn count(self, card: Card) -> usize {
        self.0[card.index()].into()
    }

    pub fn holds(self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// `None` unless it holds them all.
    pub fn without(mut self, cards: impl IntoIterator<Item = Card>) -> Option<Self> {
        for card in cards {
            self.0[card.index()] = self.0[card.index()].checked_sub(1)?;
        }
        Some(self)
    }

    /// Hoplites who could stand together are worth more than each alone.
    pub fn worth(self) -> i32 {
        let cards = Card::ALL.into_iter().zip(self.0).map(|(card, n)| price(card) * i32::from(n));
        let hoplites = &self.0[..Card::Archer.index()];
        let pairs = hoplites.windows(2).map(|pair| i32::from(pair[0].min(pair[1])));
        cards.sum::<i32>() + PAIR * pairs.sum::<i32>()
    }

    /// Takes out the card that it would miss least.
    pub fn discard(&mut self) -> Option<Card> {
        let rests = Card::ALL.into_iter().filter_map(|card| Some((card, self.without([card])?)));
        let (card, rest) = rests.max_by_key(|(_, rest)| rest.worth())?;
        *self = rest;
        Some(card)
    }
}

fn price(card: Card) -> i32 {
    match card {
        Card::Hoplite(1) => 25,
        Card::Hoplite(2) => 40,
        Card::Hoplite(3) => 60,
        Card::Hoplite(_) => 85,
        Card::Archer => 35,
        Card::Chariot => 70,
        Card::Elephant => 25,
        Card::Ballista => 15,
        Card::Harrow | Card::Horse => 12,
        Card::Catapult => 8,
    }
}
