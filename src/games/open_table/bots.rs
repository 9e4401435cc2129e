//! A stand-in only passes, since it cannot know the game. `random` gives every kind of order.

use super::OpenTable;
use super::order::{Change, Fate, Order, Way};
use super::orders::Rehearsal;
use super::setup::Player;
use super::throw::{Die, Hit, Throw};
use crate::dice::Quick;
use crate::engine::View;

/// After so many rounds it declares a draw, so that its games end.
const ROUNDS: usize = 6;

pub fn at_random(view: View<'_, OpenTable>, luck: &mut Quick) -> Vec<Order> {
    if view.public.move_number as usize > ROUNDS * view.setup.players().len() {
        let proposed = view.public.proposal.iter().flat_map(|it| it.winners.clone());
        return vec![Order::Declare(proposed.collect())];
    }
    let (orders, mut table) = ((0..luck.below(7)), Rehearsal::new(view));
    orders.filter_map(|_| any_order(view, luck)).filter(|it| table.attempt(it).is_ok()).collect()
}

fn any_order(view: View<'_, OpenTable>, luck: &mut Quick) -> Option<Order> {
    let View { setup, public, secret, .. } = view;
    let (player, count) = (Player(luck.below(setup.players().len())), 1 + luck.below(5) as u8);
    let (card, pile) = (any(luck, &secret.hand).cloned(), any(luck, &setup.piles)?);
    let (name, coin, sign) = (setup.unusual(pile), luck.one_in(2), luck.pick(&[-1, 0, 2])?);
    let purpose = luck.one_in(2).then(|| "the Assault, at dawn".to_owned());
    let die = any(luck, &setup.dice).filter(|_| coin).map(|die| Die::Named(die.0.clone()));
    let pool = (count.into(), die.unwrap_or(Die::Sides(luck.pick(&[6, 6, 10, 100])?)));
    let hit =
        luck.pick(&[None, Some(Hit::AtLeast(5)), Some(Hit::AtMost(2))])?.filter(|_| sign == 0);
    let way = luck.pick(&[Way::IntoHand, Way::IntoHand, Way::FaceUp])?;
    let fate = luck.pick(&[Fate::Played, Fate::Discarded, Fate::FaceDown, Fate::Removed])?;
    let change = luck.pick(&[Change::Add, Change::Subtract, Change::Set])?;
    let throw = Throw { pool, modifier: sign, hit };
    Some(match luck.below(17) {
        0..=2 => Order::Roll { throw, secret: luck.one_in(3), purpose },
        3..=5 if pile.is_cup => Order::Draw { count, way: Way::FromCup, pile: name, purpose },
        3..=5 => Order::Draw { count, way, pile: name, purpose },
        6 => Order::Lay(fate, card?),
        7 => Order::Give(card?, player),
        8 => Order::Show { card: card.filter(|_| coin), to: luck.one_in(2).then_some(player) },
        9 => Order::Take { from: player, pile: None },
        10 if pile.is_cup && coin => Order::Return(public.out_of(pile).next()?.clone()),
        10 if pile.is_cup => Order::Refill(name),
        10 => Order::Reshuffle(name),
        11 => Order::Note(format!("Reserves at ford #{}", luck.below(1000))),
        12 => any(luck, &secret.sealed).map(|it| Order::Reveal(it.kind, it.number))?,
        13 => Order::Track(change, count.into(), format!("Points of {player}")),
        14 => Order::Say(luck.pick(&["3rd Corps moves; then it digs in.", "\"Onward!\""])?.into()),
        _ => Order::Ask(Vec::from_iter(coin.then_some(player))),
    })
}

fn any<'a, T>(luck: &mut Quick, items: &'a [T]) -> Option<&'a T> {
    items.get(luck.below(items.len().max(1)))
}
