//! A stand-in only passes, since it cannot know the game. `random` gives every kind of order.

use super::OpenTable;
use super::order::{Change, Die, Fate, Hit, Order, Throw, Way};
use super::orders::rehearsal;
use super::setup::Player;
use crate::dice::Quick;
use crate::engine::View;

/// After so many rounds it declares a draw, so that its games end.
const ROUNDS: usize = 6;

pub fn at_random(view: View<'_, OpenTable>, luck: &mut Quick) -> Vec<Order> {
    if !view.public.asked.contains(&view.seat.into()) {
        return Vec::new();
    }
    if view.public.move_number as usize > ROUNDS * view.setup.players().len() {
        return vec![Order::Declare(view.public.proposal.iter().flat_map(|it| it.winners.clone()).collect())];
    }
    let mut table = rehearsal(view);
    let orders = Vec::from_iter((0..luck.below(7)).filter_map(|_| any_order(view, luck)));
    orders.into_iter().filter(|order| table.attempt(view, order).is_ok()).collect()
}

fn any_order(view: View<'_, OpenTable>, luck: &mut Quick) -> Option<Order> {
    let View { setup, public, secret, .. } = view;
    let (player, count) = (Player(luck.below(setup.players().len())), 1 + luck.below(5));
    let (card, pile) = (any(luck, &secret.hand).cloned(), any(luck, &setup.piles));
    let purpose = luck.one_in(2).then(|| "the Assault, at dawn".to_owned());
    Some(match luck.below(16) {
        0..=2 => {
            let named = any(luck, &setup.dice).filter(|_| luck.one_in(2)).map(|die| Die::Named(die.name.clone()));
            let throw = Throw::plain(count as u32, named.unwrap_or(Die::Sides(luck.pick(&[6, 6, 10, 100])?)));
            let (modifier, hit) = luck.pick(&[(0, None), (2, None), (-1, None), (0, Some(Hit::AtLeast(5))), (0, Some(Hit::AtMost(2)))])?;
            Order::Roll { throw: Throw { modifier, hit, ..throw }, secret: luck.one_in(3), purpose }
        }
        3..=5 => {
            let way = if pile?.is_cup { Way::FromCup } else { luck.pick(&[Way::IntoHand, Way::IntoHand, Way::FaceUp])? };
            Order::Draw { count: count as u8, way, pile: setup.unusual(pile?), purpose }
        }
        6 => Order::Lay(luck.pick(&[Fate::Played, Fate::Discarded, Fate::FaceDown, Fate::Removed])?, card?),
        7 => Order::Give(card?, player),
        8 => Order::Show { card: card.filter(|_| luck.one_in(2)), to: luck.one_in(2).then_some(player) },
        9 => Order::Take { from: player, pile: None },
        10 if pile?.is_cup && luck.one_in(2) => Order::Return(public.out_of(pile?).next()?.clone()),
        10 if pile?.is_cup => Order::Refill(setup.unusual(pile?)),
        10 => Order::Reshuffle(setup.unusual(pile?)),
        11 => Order::Note(format!("Reserves at ford #{}", luck.below(1000))),
        12 => any(luck, &secret.sealed).map_or(Order::Say("\"Onward!\"".into()), |it| Order::Reveal(it.kind, it.number)),
        13 => Order::Track(luck.pick(&[Change::Add, Change::Subtract, Change::Set])?, count as i32, format!("Points of {player}")),
        14 => Order::Say("3rd Corps moves; then it digs in.".into()),
        _ => Order::Ask(Vec::from_iter(luck.one_in(2).then_some(player))),
    })
}

fn any<'a, T>(luck: &mut Quick, items: &'a [T]) -> Option<&'a T> {
    items.get(luck.below(items.len().max(1)))
}
