//! The bot that plays to end with more honour than anyone else.
//!
//! A clan has one action a round. So each clan's plan is a list of lines for every round: the best
//! pursuits of its Hero and of its other stands in order of worth, each with what to do once it has
//! succeeded. Whatever is done only once (a prayer, a joker, a withdrawal) is a standing order, so
//! that it is left undone when the bot stands in for a player.

mod hero;
mod plan;
mod pursuits;
mod race;
mod spoils;
mod support;
mod worth;

use self::hero::Hero;
use crate::engine::Proposal;
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::orders::Interpreter;
use crate::games::gang_warfare::{GangWarfare, Order, Standing};

/// In hundredths of a point of honour.
type Worth = i32;

pub fn propose(interpreter: Interpreter<'_>) -> Proposal<GangWarfare> {
    let standing = Vec::from_iter(interpreter.board.setup.saga.map(|_| Standing::AlwaysJoin));
    let mut proposal = Proposal { orders: Vec::new(), standing };
    if interpreter.is_signing_up() {
        proposal.orders.push(Order::SignUp(Reply::Join));
    } else if interpreter.is_in_council() {
        let clans = interpreter.player.clans().into_iter();
        let heroes = Vec::from_iter(clans.filter_map(|clan| Hero::of(interpreter.board, clan)));
        proposal.orders.extend(heroes.iter().flat_map(|hero| hero.plan()).map(Order::Task));
        proposal.standing.extend(heroes.iter().flat_map(|hero| hero.standing()));
        proposal.standing.extend(heroes.iter().filter_map(|hero| hero.withdrawal(&heroes)));
        if proposal.orders.is_empty() {
            proposal.orders.push(Order::CarryOn);
        }
    }
    proposal
}
