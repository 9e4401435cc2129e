//! The choices that standing orders make, and their defaults. Each comes with the standing orders
//! that had a say in it.

use std::cmp::Reverse;

use super::{Interpreter, Order, PrizeWanted, Standing, Unloading};
use crate::games::iliad::cards::{remove, without};
use crate::games::iliad::rules::best_unloading;
use crate::games::iliad::{Card, Place, Prize};

/// The order in which cards are discarded when nothing says otherwise.
const EXPENDABLE: [Card; 11] = [
    Card::Catapult,
    Card::Harrow,
    Card::Horse,
    Card::Ballista,
    Card::Hoplite(1),
    Card::Archer,
    Card::Elephant,
    Card::Hoplite(2),
    Card::Chariot,
    Card::Hoplite(3),
    Card::Hoplite(4),
];

type Decided<'s, T> = (T, Vec<&'s Standing>);

impl Interpreter<'_> {
    /// The cards that bring the hand down to the limit: those that the queue discards, and then by
    /// standing orders. Cards that the queue means to play go last of all.
    pub fn discards<'q, 's>(
        self,
        queue: impl Iterator<Item = &'q Order>,
        standing: &'s [Standing],
    ) -> Decided<'s, Vec<Card>> {
        let excess = self.board.excess(self.player);
        if excess == 0 {
            return Decided::default();
        }
        let (mut hand, mut discards, mut wanted) = (self.secret.hand.clone(), vec![], vec![]);
        for order in queue {
            wanted.extend(order.options().iter().filter_map(|action| action.card()));
            if let Order::Discard(cards) = order {
                discards.extend(cards.iter().filter(|card| remove(&mut hand, card)));
            }
        }
        let named = discards.len();
        let (mut first, mut kept, mut followed) = (Vec::<Card>::new(), Vec::<Card>::new(), vec![]);
        for order in standing {
            match order {
                Standing::DiscardFirst(cards) => first.extend(cards),
                Standing::Keep(cards) => kept.extend(cards),
                _ => continue,
            }
            followed.extend((named < excess).then_some(order));
        }
        let rank = |card: &Card| {
            (kept.contains(card), first.iter().chain(&EXPENDABLE).position(|it| it == card))
        };
        let mut spare = without(&hand, wanted);
        let mut needed = without(&hand, spare.iter().copied());
        spare.sort_by_cached_key(rank);
        needed.sort_by_cached_key(rank);
        discards.extend(spare.into_iter().chain(needed));
        discards.truncate(excess);
        (discards, followed)
    }

    /// Where the cards in the horses go.
    pub(super) fn unloading(self, standing: &[Standing]) -> Decided<'_, Vec<(Card, Place)>> {
        let hidden = self.secret.horses.concat();
        if hidden.is_empty() {
            return Decided::default();
        }
        let order = standing.iter().rfind(|order| matches!(order, Standing::Unload(_)));
        let places = match order {
            Some(Standing::Unload(Unloading::Singly)) => {
                hidden.into_iter().map(|card| (card, Place::Alone)).collect()
            }
            _ => best_unloading(self.army(), &hidden, self.board.setup.phalanx_may_skip).places,
        };
        (places, Vec::from_iter(order))
    }

    /// The victory card to take, or `None` to ask. `answer` is empty until the player is asked.
    pub(super) fn prize<'s>(
        self,
        answer: &[Order],
        standing: &'s [Standing],
    ) -> Option<Decided<'s, Prize>> {
        let prizes = &self.board.position.prizes;
        let taken = prizes.iter().find(|&&prize| answer.contains(&Order::Take(prize)));
        let only = prizes.first().filter(|&first| prizes.iter().all(|prize| prize == first));
        if let Some(&prize) = taken.or(only) {
            return Some((prize, Vec::new()));
        }
        if answer.is_empty() && standing.contains(&Standing::AskPrize) {
            return None;
        }
        let preferred = standing.iter().find_map(|order| {
            let Standing::Prefer(wishes) = order else { return None };
            let prize = wishes.iter().find_map(|wish| self.best_prize(|it| wish.is_met_by(it)))?;
            Some((prize, vec![order]))
        });
        preferred.or_else(|| Some((self.best_prize(|_| true)?, Vec::new())))
    }

    /// The card that adds most to the score, with any tile that it wins. Of equals, one that takes
    /// its tile from a rival, then the greater card, then the kind that the team has more of.
    pub fn best_prize(self, allowed: impl Fn(Prize) -> bool) -> Option<Prize> {
        let (board, team) = (self.board, self.board.setup.team(self.player));
        let worth = |&prize: &Prize| {
            let tile = board.tile_won_by(team, prize);
            let points = prize.points() + tile.map_or(0, |tile| board.setup.tiles[tile].into());
            let robs = tile.is_some_and(|tile| board.holder(tile).is_some());
            let claim = prize.tile().map(|tile| board.claim(team, tile));
            Reverse((points, robs, prize.points(), claim))
        };
        board.position.prizes.iter().copied().filter(|&prize| allowed(prize)).min_by_key(worth)
    }
}

impl PrizeWanted {
    fn is_met_by(self, prize: Prize) -> bool {
        match self {
            Self::Card(wanted) => wanted == prize,
            Self::Cities => matches!(prize, Prize::City(_)),
            Self::Triremes => matches!(prize, Prize::Trireme(_)),
        }
    }
}
