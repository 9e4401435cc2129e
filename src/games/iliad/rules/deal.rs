//! The start of a siege: the deal, the oracle, the victory cards and the hand limit.
//!
//! A deck is whichever cards are nowhere else, sorted, and a roll of *n* draws its *n*th card.

use std::iter::repeat_n;

use super::{Board, BoardMut};
use crate::dice::Dice;
use crate::games::iliad::cards::{remove, without};
use crate::games::iliad::event::Deck;
use crate::games::iliad::{Card, Event, Oracle, Player, Prize, Step};

impl Board<'_> {
    /// The victory cards that are yet to be turned up.
    pub fn victory_deck(self) -> Vec<Prize> {
        let taken = self.position.areas.iter().flat_map(|area| &area.prizes);
        without(&self.setup.victory_deck, taken.chain(&self.position.prizes).copied())
    }

    /// The oracle cards that are yet to be turned up. A Thanatos, once taken, never returns.
    pub fn oracle_deck(self) -> Vec<Oracle> {
        let taken = self.position.areas.iter().flat_map(|area| &area.thanatos);
        let gone = (taken.map(|&penalty| Oracle::Thanatos(penalty)))
            .chain(repeat_n(Oracle::Gorgon, self.position.spent_gorgons))
            .chain(self.position.oracle);
        without(&self.setup.oracle_deck, gone)
    }

    /// How many cards the player must discard.
    pub fn excess(self, player: Player) -> usize {
        self.position[player].held.saturating_sub(self.setup.hand_limit)
    }
}

impl BoardMut<'_> {
    pub(super) fn begin_siege(&mut self, dice: &mut dyn Dice) {
        let is_first = self.position.siege == 0;
        self.position.siege = self.position.siege.saturating_add(1);
        self.position.first = self.position.tiles.agamemnon.unwrap_or_else(|| {
            let roll = dice.roll(self.setup.player_count as u32, format_args!("the first player"));
            Player(roll as usize - 1)
        });
        self.deal(if is_first { self.setup.deal } else { self.setup.draw }, dice);
        if !self.setup.is_duel() {
            self.consult_oracle(dice);
        }
        let mut deck = self.board().victory_deck();
        while self.position.prizes.len() < self.setup.victory_cards
            && let Some(prize) = draw(&mut deck, |n| dice.roll(n, format_args!("a victory card")))
        {
            self.position.prizes.push(prize);
        }

        self.position.step = Step::Council(self.setup.players().collect());
        let position = &*self.position;
        self.log.tell(|| Event::SiegeBegan {
            siege: position.siege,
            oracle: position.oracle,
            prizes: position.prizes.clone(),
            first: position.first,
        });
    }

    /// Deals one card at a time, round the table from the first player, while there are any.
    fn deal(&mut self, each: usize, dice: &mut dyn Dice) {
        let (count, first) = (self.setup.player_count, self.position.first.0);
        let (mut deck, mut drawn) = (self.army_deck(), vec![Vec::new(); count]);
        for seat in (first..first + each * count).map(|place| place % count) {
            if deck.is_empty() {
                deck = self.refill_army_deck();
            }
            let Some(card) = draw(&mut deck, |sides| dice.hidden(sides)) else { break };
            self.secrets[seat].hand.push(card);
            self.position.areas[seat].held += 1;
            drawn[seat].push(card);
        }
        self.log.tell(|| Event::Dealt(drawn.iter().map(Vec::len).collect()));
        for (player, mut cards) in self.setup.players().zip(drawn) {
            cards.sort();
            self.secrets[player.0].hand.sort();
            self.log.confide(player.seat(), || Event::Drew(cards));
        }
    }

    fn army_deck(&self) -> Vec<Card> {
        let hidden = self.secrets.iter().flat_map(|secret| secret.cards());
        let shown = self.position.areas.iter().flat_map(|area| area.army.cards());
        let discards = self.position.discards.iter().copied();
        let mut left = [0_usize; Card::ALL.len()];
        self.setup.army_deck.iter().for_each(|card| left[card.index()] += 1);
        hidden.chain(shown).chain(discards).for_each(|card| {
            left[card.index()] = left[card.index()].saturating_sub(1);
        });
        let mut deck = Vec::with_capacity(self.setup.army_deck.len());
        Card::ALL.into_iter().for_each(|card| deck.extend(repeat_n(card, left[card.index()])));
        deck
    }

    fn refill_army_deck(&mut self) -> Vec<Card> {
        self.position.discards.clear();
        self.secrets.iter_mut().for_each(|secret| secret.discarded.clear());
        let deck = self.army_deck();
        if !deck.is_empty() {
            self.log.tell(|| Event::Refilled(Deck::Army));
        }
        deck
    }

    fn consult_oracle(&mut self, dice: &mut dyn Dice) {
        if self.board().oracle_deck().is_empty() {
            self.position.spent_gorgons = 0;
            self.log.tell(|| Event::Refilled(Deck::Oracle));
        }
        let mut deck = self.board().oracle_deck();
        self.position.oracle = draw(&mut deck, |n| dice.roll(n, format_args!("the oracle card")));
    }

    /// The first turn comes once everyone is ready.
    pub(super) fn ready(&mut self, player: Player, discards: Vec<Card>) {
        if !discards.is_empty() {
            let (secret, count) = (&mut self.secrets[player.0], discards.len());
            secret.hand = without(&secret.hand, discards.iter().copied());
            secret.discarded.extend(&discards);
            self.position[player].held = self.position[player].held.saturating_sub(count);
            self.log.tell(|| Event::Discarded { player, count });
            self.log.confide(player.seat(), || Event::Shed(discards));
        }
        if let Step::Council(waiting) = &mut self.position.step {
            remove(waiting, &player);
            if waiting.is_empty() {
                self.position.step = Step::Turn(self.position.first);
            }
        }
    }
}

fn draw<T>(deck: &mut Vec<T>, roll: impl FnOnce(u32) -> u32) -> Option<T> {
    (!deck.is_empty()).then(|| deck.remove(roll(deck.len() as u32) as usize - 1))
}
