//! Exact chances, from the cards that are left in the combat deck.
//!
//! Jokers are left out, since another card is drawn in their place.

use super::{Board, Shot};
use crate::engine::rounded_percent;
use crate::games::gang_warfare::cards::Cards;
use crate::games::gang_warfare::event::Effect;
use crate::games::gang_warfare::{Card, StandId};

/// So many ways out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Chance {
    pub ways: u64,
    pub of: u64,
}

impl Chance {
    /// To the nearest whole number.
    pub fn percent(self) -> u64 {
        rounded_percent(self.ways, self.of)
    }
}

/// How one bout may go, for the first of its fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct BoutOdds {
    pub wounds: Chance,
    pub pushes: Chance,
    pub tie: Chance,
    pub is_pushed: Chance,
    pub is_wounded: Chance,
}

impl Board<'_> {
    /// The cards from which `needed` would be drawn: a fresh deck if too few are left.
    fn stock(self, needed: usize) -> Vec<Card> {
        let left = self.position.book.deck.cards;
        if left.count() as usize >= needed { left } else { Cards::ALL }.iter().collect()
    }

    /// That invoking the gods draws one of the cards `wanted`. Here a joker is not replaced.
    pub fn omen_odds(self, wanted: impl Fn(Card) -> bool) -> Chance {
        let left = self.position.book.deck;
        let deck = if left.is_empty() { self.reshuffled() } else { left };
        let ways = deck.cards.iter().filter(|&card| wanted(card)).count() as u64;
        Chance { ways, of: (deck.cards.count() + u32::from(deck.jokers)).into() }
    }

    fn card_odds(self, wanted: impl Fn(Card) -> bool) -> Chance {
        let stock = self.stock(1);
        Chance {
            ways: stock.iter().filter(|&&card| wanted(card)).count() as u64,
            of: stock.len() as u64,
        }
    }

    pub fn shot_odds(self, shot: Shot) -> Chance {
        self.card_odds(|card| shot.hits_with(card))
    }

    /// Counts the deals by the highest card of each hand.
    pub fn bout_odds(self, fighter: StandId, foe: StandId) -> BoutOdds {
        let hands = [self.cards_against(fighter, foe), self.cards_against(foe, fighter)];
        let stock = self.stock(hands[0] + hands[1]);
        let of = choose(stock.len(), hands[0]) * choose(stock.len() - hands[0], hands[1]);
        let [[wounds, pushes], [is_wounded, is_pushed]] = match [fighter, foe]
            .map(|it| self.strikes_surely(it))
        {
            [false, false] => [wins(&stock, hands[0], hands[1]), wins(&stock, hands[1], hands[0])],
            sure => sure.map(|sure| [if sure { of } else { 0 }, 0]),
        };
        let tie = of.saturating_sub(wounds + pushes + is_pushed + is_wounded);
        let [wounds, pushes, tie, is_pushed, is_wounded] =
            [wounds, pushes, tie, is_pushed, is_wounded].map(|ways| Chance { ways, of });
        BoutOdds { wounds, pushes, tie, is_pushed, is_wounded }
    }
}

/// The deals from a sorted stock in which a hand of `ours` wounds a hand of `theirs`, and those in
/// which it makes an impact.
fn wins(stock: &[Card], ours: usize, theirs: usize) -> [u64; 2] {
    let mut ways = [0, 0];
    for (high, &card) in stock.iter().enumerate().filter(|&(high, _)| ours > 0 && high >= theirs) {
        let rest_of_ours = choose(high - theirs, ours - 1);
        let mut count = |low: Option<Card>, deals: u64| match Effect::of(Some(card), low) {
            Effect::Wound => ways[0] += deals,
            Effect::Impact(_) => ways[1] += deals,
            _ => {}
        };
        match theirs.checked_sub(1) {
            None => count(None, rest_of_ours),
            Some(rest) => {
                (0..high).for_each(|low| count(Some(stock[low]), choose(low, rest) * rest_of_ours))
            }
        }
    }
    ways
}

fn choose(from: usize, count: usize) -> u64 {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) as u64 / (taken as u64 + 1))
}
