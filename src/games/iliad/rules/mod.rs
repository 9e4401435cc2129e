//! The rules. A [`Board`] answers questions, and a [`BoardMut`] carries choices out.

mod attack;
mod board;
mod deal;
mod siege;
mod spoils;
mod unload;

pub use attack::Attack;
pub use board::Board;
pub use unload::best_unloading;

use super::event::Origin;
use super::{Card, Iliad, Place, Player, Position, Prize, Secret, Setup, Step};
use crate::dice::Dice;
use crate::engine::{Log, Table};

/// One answer to the pending step, already known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The player has a queue for the siege, and discards these cards.
    Ready(Vec<Card>),
    Play(Card, Place),
    Attack(Attack),
    Pass,
    /// Where the cards in the player's horses go, one after another.
    Unload(Vec<(Card, Place)>),
    Take(Prize),
}

impl Choice {
    /// The card that a turn takes from the hand.
    pub fn card(&self) -> Option<Card> {
        match *self {
            Self::Play(card, _) | Self::Attack(Attack { weapon: card, from: Origin::Hand, .. }) => {
                Some(card)
            }
            _ => None,
        }
    }
}

/// The whole table, open to change.
pub struct BoardMut<'a> {
    setup: &'a Setup,
    position: &'a mut Position,
    secrets: &'a mut [Secret],
    log: &'a mut Log<Iliad>,
}

impl<'a> BoardMut<'a> {
    pub fn new(setup: &'a Setup, table: &'a mut Table<Iliad>, log: &'a mut Log<Iliad>) -> Self {
        Self { setup, position: &mut table.public, secrets: &mut table.secrets, log }
    }

    fn board(&self) -> Board<'_> {
        Board::new(self.setup, self.position)
    }

    /// Takes a step that asks nobody.
    pub fn advance(&mut self, dice: &mut dyn Dice) {
        match self.position.step {
            Step::Deal => self.begin_siege(dice),
            _ => self.end_siege(),
        }
    }

    pub fn apply(&mut self, player: Player, choice: Choice) {
        match choice {
            Choice::Ready(discards) => self.ready(player, discards),
            Choice::Play(card, place) => {
                self.play(player, card, place);
                self.fight_on(player);
            }
            Choice::Attack(attack) => {
                self.attack(player, attack);
                self.fight_on(player);
            }
            Choice::Pass => self.pass(player),
            Choice::Unload(places) => self.reveal(player, &places),
            Choice::Take(prize) => self.take(player, prize),
        }
    }

    fn discard(&mut self, cards: impl IntoIterator<Item = Card>) {
        let pile = &mut self.position.discards;
        for card in cards {
            pile.insert(pile.partition_point(|&it| it < card), card);
        }
    }
}
