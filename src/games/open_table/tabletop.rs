//! The board: what a tap can order. Free text is typed under its orders.

use super::OpenTable;
use super::event::{Deed, Event};
use super::order::{Change, Fate, Order, Way};
use super::picture::{WIDTH, key, layout};
use super::rules::allow;
use super::throw::{Die, Throw};
use crate::engine::{OfferKind, Offers, Scene, Subject, Tabletop, Terms, View};

const DICE: &str = "dice";
const SIDES: [u32; 7] = [6, 4, 8, 10, 12, 20, 100];

impl Tabletop for OpenTable {
    const SPAN: u32 = WIDTH as u32;

    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject> {
        let advice = "To give a roll its purpose, add \"for …\" to its line, under Orders.";
        let dice = scene.reader.map(|_| Subject::new(DICE, "Dice", vec![advice.into()]));
        layout(scene).1.into_iter().chain(dice).collect()
    }

    fn offers(view: View<'_, Self>, offers: &mut Offers<Order>) {
        if !view.public.asked.contains(&view.seat.into()) {
            return;
        }
        // The move is played in the order of its taps, but for who is asked next.
        each_tap(view, |title, order, terms| {
            let kind = OfferKind::plain(title, matches!(order, Order::Ask(_)).into());
            allow(view, &order).map(|()| offers.add(kind, order, terms.clone())).ok();
        });
        offers.classes.push("offered-turns");
    }

    fn fillings(view: View<'_, Self>, _: &str) -> Vec<String> {
        view.setup.players().map(String::from).collect()
    }

    fn dice(event: &Event) -> Vec<String> {
        let Deed::Roll(cast) = &event.deed else { return Vec::new() };
        let is_numbered = matches!(cast.throw.pool.1, Die::Sides(_));
        cast.values.iter().filter(|_| is_numbered).map(u32::to_string).collect()
    }
}

fn each_tap(view: View<'_, OpenTable>, mut offer: impl FnMut(&'static str, Order, &Terms)) {
    let View { setup, public, secret, .. } = view;
    let named = setup.dice.iter().map(|(name, _)| Die::Named(name.clone()));
    for die in named.chain(SIDES.map(Die::Sides)) {
        for count in 1..=if die == Die::Sides(6) { 6 } else { 2 } {
            let throw = Throw::plain(count, die.clone());
            let roll = |secret| Order::Roll { throw: throw.clone(), secret, purpose: None };
            offer("Roll", roll(false), &Terms::by(DICE));
            offer("Roll in secret", roll(true), &Terms::by(DICE));
        }
    }
    for pile in &setup.piles {
        let (name, terms) = (setup.unusual(pile), &Terms::by(key("pile", &pile.name)));
        let draw = |count, way| Order::Draw { count, way, pile: name.clone(), purpose: None };
        let way = if pile.is_cup { Way::FromCup } else { Way::IntoHand };
        (1..=7).for_each(|count| offer("Draw", draw(count, way), terms));
        if pile.is_cup {
            offer("Or", Order::Refill(name), terms);
        } else {
            offer("Or", draw(1, Way::FaceUp), terms);
            offer("Or", Order::Reshuffle(name), terms);
        }
    }
    for (at, card) in secret.hand.iter().enumerate() {
        let terms = Terms::by(key("card", at));
        let parting = terms.clone().filling(key("card", at));
        let show = |to| Order::Show { card: Some(card.clone()), to };
        for fate in [Fate::Played, Fate::Discarded, Fate::FaceDown, Fate::Removed] {
            offer("Lay it down", Order::Lay(fate, card.clone()), &parting);
        }
        offer("Show it", show(None), &terms);
        for to in setup.players() {
            offer("Give it", Order::Give(card.clone(), to), &parting.clone().at(key("seat", to)));
            offer("Show it", show(Some(to)), &terms.clone().at(key("seat", to)));
        }
    }
    for it in &secret.sealed {
        let key = key(it.kind, it.number);
        offer("Reveal", Order::Reveal(it.kind, it.number), &Terms::by(&key).filling(&key));
    }
    for (at, (name, _)) in public.tracks.iter().enumerate() {
        let terms = &Terms::by(key("track", at));
        for by in [1, 2, 3, 5] {
            offer("Add", Order::Track(Change::Add, by, name.clone()), terms);
            offer("Subtract", Order::Track(Change::Subtract, by, name.clone()), terms);
        }
    }
    for player in setup.players() {
        let terms = Terms::by(key("seat", player));
        offer("Cards", Order::Take { from: player, pile: None }, &terms);
        offer("Who moves next", Order::Ask(vec![player]), &terms.filling("ask"));
    }
    offer("Who moves next", Order::Ask(Vec::new()), &Terms::default().filling("ask"));
}
