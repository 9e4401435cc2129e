//! A player who spends cards only where the prize repays them.
//!
//! It searches a few attacks and every thrifty muster for the course whose expected place, less
//! the worth of the cards that it uses, is greatest.

mod hand;
mod muster;
mod queues;
mod search;
mod stakes;

use self::hand::Hand;
use self::search::Search;
use self::stakes::Stakes;
use crate::games::iliad::orders::{Interpreter, Order};

/// The percentage of their worth at which a course's cards are counted, where it may well win
/// before they are all played: with two players, and under the Gorgon.
const DUEL_THRIFT: i32 = 60;
const GORGON_THRIFT: i32 = 50;

pub fn queue(interpreter: Interpreter<'_>) -> Vec<Order> {
    let Interpreter { board, player, secret } = interpreter;
    let mut hand = Hand::of(&secret.hand);
    let discards = Vec::from_iter((0..board.excess(player)).filter_map(|_| hand.discard()));
    let mut orders = Vec::from_iter((!discards.is_empty()).then_some(Order::Discard(discards)));

    let stakes = Stakes::new(board, player);
    let units = muster::units(interpreter.army(), hand, board.setup.phalanx_may_skip);
    let musters = muster::musters(&units, hand);
    let best =
        |thrift| Search { interpreter, hand, stakes: &stakes, musters: &musters, thrift }.best();
    orders.extend(if board.setup.is_duel() {
        queues::duel(interpreter, best(DUEL_THRIFT), stakes.prize())
    } else if board.position.is_gorgon() {
        queues::gorgon(interpreter, best(GORGON_THRIFT), stakes.prize())
    } else if board.setup.opponents(player).all(|it| board.is_out(it)) {
        queues::last_word(best(100))
    } else {
        queues::thanatos(interpreter, best(100))
    });
    orders
}
