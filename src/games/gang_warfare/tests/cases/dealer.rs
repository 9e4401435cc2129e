//! Dice that deal the cards a case names.

use std::collections::VecDeque;
use std::fmt;

use crate::dice::Dice;
use crate::games::gang_warfare::{Card, Deck};

pub struct Dealer {
    /// For the combat deck. `None` is a joker.
    pub script: VecDeque<Option<Card>>,
    /// The clans' names, in their order of play.
    pub sequence: Vec<String>,
    /// Their cards in the order of the deal, where a case names them instead.
    pub dealt: VecDeque<Card>,
    /// The combat deck as this step found it, and as it would be after a reshuffle.
    pub decks: [Deck; 2],
    pub initiative: Deck,
    pub complaint: Option<String>,
}

/// The roll that draws a card, which is then taken from the deck.
fn roll_for(deck: &mut Deck, card: Option<Card>) -> Option<u32> {
    let Some(card) = card else {
        deck.jokers = deck.jokers.checked_sub(1)?;
        return Some(deck.cards.count() + 1);
    };
    let below = deck.cards.iter().position(|left| left == card)?;
    deck.cards.remove(card);
    Some(below as u32 + 1)
}

impl Dealer {
    fn combat(&mut self, purpose: &str) -> Result<u32, String> {
        let card = self.script.pop_front().ok_or(format!("no card is given for the {purpose}"))?;
        let [deck, reshuffled] = &mut self.decks;
        if deck.is_empty() {
            *deck = *reshuffled;
        }
        roll_for(reshuffled, card);
        roll_for(deck, card).ok_or(format!("{card:?} is not in the deck for the {purpose}"))
    }
}

impl Dice for Dealer {
    fn roll(&mut self, sides: u32, purpose: fmt::Arguments<'_>) -> u32 {
        let purpose = purpose.to_string();
        if let Some(clan) = purpose.strip_prefix("initiative card for the ") {
            if sides == 52 {
                self.initiative = Deck::full(0);
            }
            let place = self.sequence.iter().position(|name| name == clan).unwrap();
            let card = self.dealt.pop_front().or(Card::all().nth_back(place));
            return roll_for(&mut self.initiative, card).unwrap();
        }
        self.combat(&purpose).unwrap_or_else(|complaint| {
            self.complaint.get_or_insert(complaint);
            1
        })
    }

    fn hidden(&mut self, _: u32) -> u32 {
        panic!("no card is drawn in secret")
    }
}
