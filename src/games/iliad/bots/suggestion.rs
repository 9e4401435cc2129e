//! The queue that a report suggests: an attack if one is worth making, a few cards, and a pass.

use std::cmp::Reverse;

use super::lines::{play, until, watch};
use crate::dice::Quick;
use crate::games::iliad::cards::without;
use crate::games::iliad::orders::{Action, Interpreter, Order, Response, Test, Who};
use crate::games::iliad::{Card, Phalanx, Step};
use crate::orders::Line;

/// The least loss for which an attack is suggested.
const TELLING: u32 = 4;
/// It lays so many cards, or one more, unless a phalanx is longer.
const FEWEST_CARDS: usize = 2;

pub fn suggestion(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Order> {
    let Interpreter { board, player, secret } = interpreter;
    if matches!(board.position.step, Step::Spoils(_)) {
        return Vec::from_iter(interpreter.best_prize(|_| true).map(Order::Take));
    }
    let (discards, _) = interpreter.discards([].iter(), &[]);
    let mut hand = without(&secret.hand, discards.iter().copied());
    let mut orders = Vec::from_iter((!discards.is_empty()).then_some(Order::Discard(discards)));
    let (is_gorgon, team) = (board.position.is_gorgon(), board.setup.team(player));
    let is_safe = board.strength(team) > board.rival_strength(team)
        && board.setup.opponents(player).all(|foe| board.position[foe].passed);
    if is_safe && !is_gorgon {
        return vec![Action::Pass.into()];
    }
    if board.setup.is_duel() {
        orders.push(watch(Response::Pass, &[Test::Lead(1)]));
    } else if !is_gorgon {
        orders.push(watch(Response::Pass, &[Test::Lead(1), Test::Passed(Who::Everyone)]));
    }
    let attack = board.attacks(player, &hand).min_by_key(|&it| Reverse(board.damage(it)));
    if let Some(attack) = attack.filter(|&it| board.damage(it) >= TELLING) {
        orders.push(Action::from_attack(board, attack).into());
        hand.retain(|&card| card != Card::Chariot || attack.weapon != Card::Chariot);
    }
    let phalanx = best_phalanx(&hand, board.setup.phalanx_may_skip);
    let mut cards = Vec::from_iter(phalanx.0.into_iter().map(Card::Hoplite));
    let mut rest = without(&hand, cards.iter().copied());
    rest.retain(|card| card.strength() > 0);
    rest.sort_by_key(|card| Reverse(card.strength()));
    let wanted = (FEWEST_CARDS + luck.below(2)).saturating_sub(cards.len());
    cards.extend(rest.into_iter().take(wanted));
    let has_plays = !cards.is_empty();
    orders.extend(cards.into_iter().map(|card| Order::from(play(card))));
    // Under the Gorgon a pass gives up the army, so the player is asked again instead.
    if board.setup.is_duel() {
        orders.push(until(Test::SiegeEnds, vec![Action::Pass]));
    } else if !is_gorgon || !has_plays {
        orders.push(Action::Pass.into());
    }
    orders
}

/// The strongest that the hand could lay by itself. With no hoplite it is empty.
pub fn best_phalanx(hand: &[Card], may_skip: bool) -> Phalanx {
    let values = || (1..=4).rev().filter(|&value| hand.contains(&Card::Hoplite(value)));
    let from = |front: u8| {
        values().fold(Phalanx(vec![front]), |mut phalanx, value| {
            if phalanx.admits(value, may_skip) {
                phalanx.0.push(value);
            }
            phalanx
        })
    };
    values().map(from).min_by_key(|it| Reverse(it.strength())).unwrap_or(Phalanx(Vec::new()))
}

/// A typed line takes the place of a suggested one for the same card, or of the same kind if it has
/// no card. Any other goes before the closing pass.
pub fn amended(suggested: Vec<Line<Order>>, typed: Vec<Line<Order>>) -> Vec<Line<Order>> {
    let closes = |order: &Order| matches!(order.options(), [Action::Pass | Action::Stop]);
    let replaces = |new: &Order, old: &Order| match (new.options().first(), old.options().first()) {
        (Some(Action::Attack(_)), Some(Action::Attack(_))) => true,
        (Some(new), Some(old)) => new.card().is_some() && new.card() == old.card(),
        _ => matches!(
            (new, old),
            (Order::Discard(_), Order::Discard(_)) | (Order::Take(_), Order::Take(_))
        ),
    };
    let mut queue = Vec::from_iter(suggested.into_iter().map(|line| (line, true)));
    let mut closing = queue.pop_if(|(last, _)| closes(&last.item)).map(|(line, _)| line);
    for line in typed {
        closing.take_if(|_| [Action::Pass, Action::Stop].map(Order::from).contains(&line.item));
        match queue
            .iter_mut()
            .find(|(old, is_suggested)| *is_suggested && replaces(&line.item, &old.item))
        {
            Some(old) => *old = (line, false),
            None => queue.push((line, false)),
        }
    }
    queue.into_iter().map(|(line, _)| line).chain(closing).collect()
}
