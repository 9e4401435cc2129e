//! The board: what a tap can order. Free text is typed under its orders.

use super::event::{Deed, Event};
use super::order::{Change, Die, Fate, Order, Throw, Way};
use super::picture::{WIDTH, card_key, layout, pile_key, seat_key, secret_key, track_key};
use super::position::Position;
use super::rules::allow;
use super::setup::Setup;
use super::OpenTable;
use crate::engine::{OfferKind, Offers, Scene, Subject, Tabletop, Terms, View};

const DICE: &str = "dice";
const SIDES: [u32; 7] = [6, 4, 8, 10, 12, 20, 100];

impl Tabletop for OpenTable {
    const SPAN: u32 = WIDTH as u32;

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        let advice = "To give a roll its purpose, add \"for\" and the words to its line, under Orders.";
        let dice = scene.reader.map(|_| Subject::new(DICE, "Dice", vec![advice.into()]));
        layout(scene).1.into_iter().chain(dice).collect()
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        let View { setup, public, secret, seat } = view;
        if !public.asked.contains(&seat.into()) {
            return;
        }
        // The move is played in the order of its taps, but for who is asked next.
        let mut offer = |title, order: Order, terms: Terms| {
            let kind = OfferKind::plain(title, matches!(order, Order::Ask(_)).into());
            allow(view, &order).map(|()| offers.add(kind, order, terms)).ok();
        };
        let named = setup.dice.iter().map(|die| Die::Named(die.name.clone()));
        for die in named.chain(SIDES.map(Die::Sides)) {
            for (count, secret) in (1..=if die == Die::Sides(6) { 6 } else { 2 }).flat_map(|it| [(it, false), (it, true)]) {
                let order = Order::Roll { throw: Throw::plain(count, die.clone()), secret, purpose: None };
                offer(if secret { "Roll in secret" } else { "Roll" }, order, Terms::by(DICE));
            }
        }
        for pile in &setup.piles {
            let (name, terms) = (setup.unusual(pile), Terms::by(pile_key(pile)));
            let draw = |count, way| Order::Draw { count, way, pile: name.clone(), purpose: None };
            for count in 1..=7 {
                offer("Draw", draw(count, if pile.is_cup { Way::FromCup } else { Way::IntoHand }), terms.clone());
            }
            match pile.is_cup {
                true => offer("Or", Order::Refill(name), terms),
                false => [draw(1, Way::FaceUp), Order::Reshuffle(name.clone())].into_iter().for_each(|it| offer("Or", it, terms.clone())),
            }
        }
        for (at, card) in secret.hand.iter().enumerate() {
            let terms = Terms::by(card_key(at));
            for fate in [Fate::Played, Fate::Discarded, Fate::FaceDown, Fate::Removed] {
                offer("Lay it down", Order::Lay(fate, card.clone()), terms.clone().filling(card_key(at)));
            }
            offer("Show it", Order::Show { card: Some(card.clone()), to: None }, terms.clone());
            for player in setup.players() {
                let terms = terms.clone().at(seat_key(player));
                offer("Give it", Order::Give(card.clone(), player), terms.clone().filling(card_key(at)));
                offer("Show it", Order::Show { card: Some(card.clone()), to: Some(player) }, terms);
            }
        }
        for it in &secret.sealed {
            let key = secret_key(it.kind, it.number);
            offer("Reveal", Order::Reveal(it.kind, it.number), Terms::by(&key).filling(&key));
        }
        for (at, (name, _)) in public.tracks.iter().enumerate() {
            for (change, by) in [Change::Add, Change::Subtract].into_iter().flat_map(|it| [1, 2, 3, 5].map(|by| (it, by))) {
                offer("Move it", Order::Track(change, by, name.clone()), Terms::by(track_key(at)));
            }
        }
        for player in setup.players() {
            offer("Cards", Order::Take { from: player, pile: None }, Terms::by(seat_key(player)));
            offer("Who moves next", Order::Ask(vec![player]), Terms::by(seat_key(player)).filling("ask"));
        }
        offer("Who moves next", Order::Ask(Vec::new()), Terms::default().filling("ask"));
        offers.classes.push("offered-turns");
    }

    fn fillings(view: View<'_, Self>, _: &str) -> Vec<String> {
        view.setup.players().map(String::from).collect()
    }

    fn opens_beat(_: &[Event], _: &Event) -> bool {
        true
    }

    /// Every step is drawn on the table as the move left it.
    fn enact(_: &Setup, _: &mut Position, _: &[Event]) -> Option<()> {
        None
    }

    fn dice(event: &Event) -> Vec<String> {
        let Deed::Roll(cast) = &event.deed else { return Vec::new() };
        cast.values.iter().filter(|_| matches!(cast.throw.pool.die, Die::Sides(_))).map(u32::to_string).collect()
    }
}
