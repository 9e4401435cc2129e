//! A player who has just learnt the game: lays a few cards, highest first, whatever is at stake.

use super::lines::{play, strike, trail, unless, until, watch};
use crate::dice::Quick;
use crate::games::iliad::Card;
use crate::games::iliad::cards::without;
use crate::games::iliad::orders::{Action, Foe, Interpreter, Order, Response, Test, Who};

/// It lays this many cards in a siege, or one more.
const FEWEST_CARDS: usize = 2;
/// It gives up when it is so far behind.
const HOPELESS: i32 = 10;

pub fn queue(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Order> {
    let board = interpreter.board;
    let (discards, _) = interpreter.discards([].iter(), &[]);
    let mut hand = without(&interpreter.secret.hand, discards);
    hand.retain(|card| card.strength() > 0);
    let count = hand.len().min(FEWEST_CARDS + luck.below(2));
    let mut chosen: Vec<Card> =
        (0..count).map(|_| hand.swap_remove(luck.below(hand.len()))).collect();
    chosen.sort_by_key(|card| std::cmp::Reverse(card.strength()));

    let mut orders = Vec::new();
    if board.setup.is_duel() {
        orders.push(watch(Response::Pass, &[Test::Lead(1)]));
    } else if !board.position.is_gorgon() {
        orders.push(watch(Response::Pass, &[Test::Lead(1), Test::Passed(Who::Everyone)]));
    }
    orders.extend(chosen.iter().map(|&card| unless(trail(HOPELESS), vec![play(card)])));
    if chosen.contains(&Card::Archer) && luck.one_in(2) {
        orders.push(strike(Foe::Leader, Card::Archer, 2).into());
    }
    orders.push(until(Test::SiegeEnds, vec![Action::Pass]));
    orders
}
