//! The bot that plays for honour.
//!
//! A clan has one action a round and only its Hero gains by it. So each clan's plan is a list of
//! lines for every round: what to do if the Hero is in trouble, then his best pursuits in order of
//! worth, each with what to do once it has succeeded. It stops play only to withdraw.

mod hero;
mod pursuits;
mod spoils;
mod words;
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
        if should_withdraw(&heroes) {
            proposal.orders.extend([Order::StopAfter(1), Order::Withdraw]);
        }
        if proposal.orders.is_empty() {
            proposal.orders.push(Order::CarryOn);
        }
    }
    proposal
}

/// Whether a spent Hero has more to lose than the player's other Hero can hope to win.
fn should_withdraw(heroes: &[Hero<'_>]) -> bool {
    let (dying, sound): (Vec<&Hero<'_>>, Vec<_>) = heroes.iter().partition(|hero| hero.is_spent());
    let at_risk: i32 = dying.iter().map(|hero| hero.stake()).sum();
    at_risk > sound.iter().map(|hero| hero.prospects()).sum()
}
