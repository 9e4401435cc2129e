//! Orders that this very hand could give now.

use std::cmp::Reverse;

use crate::games::iliad::army::HOWDAH;
use crate::games::iliad::cards::without;
use crate::games::iliad::orders::{
    Action, Condition, Interpreter, Order, Response, Spot, Test, When, write_order,
};
use crate::games::iliad::picture::in_order;
use crate::games::iliad::{Board, Card, Player, Step};

/// Each is legal alone, and in this order they make a queue.
pub fn examples(interpreter: Interpreter<'_>) -> Vec<String> {
    let Interpreter { board, player, secret } = interpreter;
    let mut orders = Vec::new();
    if matches!(board.position.step, Step::Spoils(_)) {
        orders.extend(interpreter.best_prize(|_| true).map(Order::Take));
    } else {
        let (discards, _) = interpreter.discards(std::iter::empty(), &[]);
        let hand = without(&secret.hand, discards.iter().copied());
        orders.extend((!discards.is_empty()).then_some(Order::Discard(discards)));
        orders.extend(attack(board, player, &hand).map(Order::from));
        orders.extend(plays(board, player, &hand).into_iter().map(Order::from));
        orders.extend(close(board, &hand));
    }
    orders.iter().map(write_order).collect()
}

/// The attack that would do most harm.
fn attack(board: Board, player: Player, hand: &[Card]) -> Option<Action> {
    let attacks = board.attacks(player, hand);
    let best = attacks.min_by_key(|&attack| Reverse(board.damage(attack)))?;
    Some(Action::from_attack(board, best))
}

/// The start of a phalanx, a soldier for an elephant or a horse, and one card of another kind.
fn plays(board: Board, player: Player, hand: &[Card]) -> Vec<Action> {
    let army = &board.position[player].army;
    let mut distinct = in_order(hand);
    distinct.dedup();
    let (soldiers, others): (Vec<Card>, _) = distinct.into_iter().partition(|it| it.is_soldier());
    let mut soldiers = soldiers.into_iter();
    let mut plays: Vec<Action> =
        soldiers.by_ref().take(2).map(|card| Action::Play(card, Spot::Usual)).collect();
    let berths = [
        army.elephants.iter().any(|riders| riders.len() < HOWDAH).then_some(Spot::Elephant(None)),
        (!army.horses.is_empty()).then_some(Spot::Horse(None)),
    ];
    let carried = berths.into_iter().flatten().zip(soldiers);
    plays.extend(carried.map(|(spot, card)| Action::Play(card, spot)));
    // A chariot may have gone into the attack.
    let is_spare = |&card: &Card| {
        card != Card::Chariot && !(card == Card::Horse && board.position.is_gorgon())
    };
    plays.extend(others.into_iter().find(is_spare).map(|card| Action::Play(card, Spot::Usual)));
    plays
}

/// How a queue might end. Under the Gorgon a pass would throw the army away.
fn close(board: Board, hand: &[Card]) -> Vec<Order> {
    if hand.iter().filter(|card| card.strength() > 0).count() <= 4 {
        return vec![Action::Pass.into()];
    }
    let press_on =
        |test| Order::Act { options: vec![Action::PlayBest], when: When::Until(vec![test]) };
    let watch =
        Order::Watch(Response::Stop, Condition { negated: false, tests: vec![Test::Attacked] });
    match board.position.is_gorgon() {
        true => vec![press_on(Test::SiegeEnds), watch],
        false => vec![press_on(Test::Lead(8)), Action::Pass.into(), watch],
    }
}
