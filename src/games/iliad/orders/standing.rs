//! The choices that standing orders make, and their defaults. Each comes with the standing orders
//! that had a say in it.

use std::cmp::Reverse;

use super::{Interpreter, Order, PrizeWanted, Standing, Unloading};
use crate::engine::{Log, Table};
use crate::games::iliad::cards::{remove, without};
use crate::games::iliad::position::Ending;
use crate::games::iliad::rules::{Board, BoardMut, Choice, best_unloading};
use crate::games::iliad::{Card, Place, Player, Prize};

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
            wanted.extend(order.actions().filter_map(|action| action.card()));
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

    /// The best of the victory cards that are `allowed`, for the player whose choice it is.
    pub fn best_prize(self, allowed: impl Fn(Prize) -> bool) -> Option<Prize> {
        best_prize(self.board, self.player, &allowed).map(|(prize, _)| prize)
    }
}

/// A card that wins the game, or else one that does not lose it, and how the game then ends. Of
/// those, the one that adds most to the score with its tile; then one that takes its tile from a
/// rival, then the greater card, then the kind that the team has more of.
fn best_prize(
    board: Board<'_>,
    player: Player,
    allowed: &dyn Fn(Prize) -> bool,
) -> Option<(Prize, Option<Ending>)> {
    let team = board.setup.team(player);
    let worth = |&(prize, ref ending): &(Prize, Option<Ending>)| {
        let fate =
            ending.as_ref().map_or(0, |it| if it.winners.contains(&player) { 1 } else { -1 });
        let tile = board.tile_won_by(team, prize);
        let robs = tile.is_some_and(|tile| board.holder(tile).is_some());
        let claim = prize.tile().map(|tile| board.claim(team, tile));
        Reverse((fate, board.points_from(team, prize), robs, prize.points(), claim))
    };
    let prizes = board.position.prizes.iter().copied().filter(|&prize| allowed(prize));
    let may_end = may_end(board);
    let ending = |prize| may_end.then(|| ending_after(board, player, prize)).flatten();
    prizes.map(|prize| (prize, ending(prize))).min_by_key(worth)
}

/// Whether these spoils could end the game. A player takes one card at most, and its tile.
fn may_end(board: Board<'_>) -> bool {
    let Board { setup, position } = board;
    let gain = |it: &Prize| it.points() + it.tile().map_or(0, |tile| setup.tiles[tile].into());
    let most = position.prizes.iter().map(gain).max().unwrap_or(0);
    let reach = |team| board.score(team) + setup.members(team).map(|_| most).sum::<i32>();
    setup.teams().any(|team| reach(team) >= setup.target) || board.victory_deck().is_empty()
}

/// How the game ends with this siege if `player` takes `prize`, and the others their best.
fn ending_after(board: Board<'_>, player: Player, prize: Prize) -> Option<Ending> {
    let mut table = Table { public: board.position.clone(), secrets: Vec::new() };
    BoardMut::new(board.setup, &mut table, &mut Log::muted()).apply(player, Choice::Take(prize));
    let after = Board::new(board.setup, &table.public);
    match after.asked() {
        &[next] => best_prize(after, next, &|_| true)?.1,
        _ => after.ending(),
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
