//! Carrying out one seat's orders.

use std::collections::BTreeMap;

use super::allow::allow;
use crate::dice::Dice;
use crate::engine::{Language, Log, Note, Seat, Table, View};
use crate::games::open_table::OpenTable;
use crate::games::open_table::event::{Deed, Event};
use crate::games::open_table::order::{Fate, Kind, Order, Way};
use crate::games::open_table::position::{Place, Proposal, Sealed, Secret};
use crate::games::open_table::setup::{Pile, Player, Setup};
use crate::games::open_table::throw::{Cast, Die, Throw};

/// A seal's salt is four hidden dice of so many sides.
const SALT_SIDES: u32 = 1 << 28;

/// A card that this table does not have in a hand is one that its owner does not know yet. So the
/// same code plays a move, and rehearses one from a single seat's view.
pub struct Mover<'a> {
    pub setup: &'a Setup,
    pub table: &'a mut Table<OpenTable>,
    pub who: Player,
    pub dice: &'a mut dyn Dice,
    pub log: &'a mut Log<OpenTable>,
}

impl Mover<'_> {
    /// An order that another seat's has overtaken, in a joint move, is skipped.
    pub fn play(&mut self, orders: &[Order]) {
        let (who, passes) = (self.who, orders.iter().all(|order| *order == Order::Pass));
        for order in orders {
            match allow(self.view(), order) {
                Ok(()) => self.carry_out(order),
                Err(problem) => {
                    let (order, reason) =
                        (OpenTable::write_order(self.setup, order), problem.cause);
                    self.log.note(Seat(who.0), || Note::Skipped { order, reason });
                }
            }
        }
        let position = &mut self.table.public;
        position.asked.retain(|&asked| asked != who);
        position.passes = if passes { position.passes.saturating_add(1) } else { 0 };
        position.proposal.take_if(|ending| !passes && !ending.agreed.contains(&who));
        if passes {
            self.tell(Deed::Pass, Vec::new());
        }
    }

    pub fn view(&self) -> View<'_, OpenTable> {
        let Table { public, secrets } = &*self.table;
        View { setup: self.setup, public, seat: Seat(self.who.0), secret: &secrets[self.who.0] }
    }

    /// The order must be allowed.
    pub fn carry_out(&mut self, order: &Order) {
        let (setup, who) = (self.setup, self.who);
        let pile_of = |card: &str| setup.pile_of(card).map_or(String::new(), |it| it.name.clone());
        match order.clone() {
            Order::Roll { throw, secret, purpose } => self.roll(throw, secret, purpose),
            Order::Note(text) => self.seal(Kind::Note, text, None),
            Order::Say(text) => self.tell(Deed::Say { text }, Vec::new()),
            Order::Draw { count, way, pile, purpose } => {
                let pile = setup.pile(pile.as_deref(), way == Way::FromCup);
                pile.into_iter().for_each(|it| self.draw(it, count.into(), way, purpose.clone()));
            }
            Order::Lay(fate, card) => self.lay(fate, pile_of(&card), card),
            Order::Give(card, to) => {
                let pile = pile_of(&card);
                self.pass_card(who, to, &pile, Some(card.clone()));
                self.tell_only(&[who, to], Deed::Give { to, pile }, vec![card]);
            }
            Order::Take { from, pile } => self.take(from, pile.as_deref()),
            Order::Show { card, to } => {
                let cards = card.map_or_else(|| self.secret().hand.clone(), |card| vec![card]);
                let deed = Deed::Show { to, count: cards.len() };
                match to {
                    Some(to) => self.tell_only(&[who, to], deed, cards),
                    None => self.tell(deed, cards),
                }
            }
            Order::Reshuffle(pile) | Order::Refill(pile) => {
                let pile = setup.pile(pile.as_deref(), matches!(order, Order::Refill(_)));
                pile.into_iter().for_each(|pile| self.reshuffle(pile));
            }
            Order::Return(chit) => {
                remove(&mut self.table.public.out, &chit);
                self.tell(Deed::Return { pile: pile_of(&chit) }, vec![chit]);
            }
            Order::Reveal(kind, number) => self.reveal(|it| (it.kind, it.number) == (kind, number)),
            Order::RevealAll => self.reveal(|_| true),
            Order::Track(change, by, name) => {
                let position = &mut self.table.public;
                let at = position.track(&name).unwrap_or(position.tracks.len());
                position.tracks.extend((at == position.tracks.len()).then_some((name, 0)));
                position.tracks[at].1 = change.of(position.tracks[at].1, by);
                let (track, value) = position.tracks[at].clone();
                self.tell(Deed::Track { track, change, by, value }, Vec::new());
            }
            Order::Ask(named) => {
                let is_named = |player: &Player| named.is_empty() || named.contains(player);
                let whom = Vec::from_iter(setup.players().filter(is_named));
                self.table.public.next.clone_from(&whom);
                self.tell(Deed::Ask { whom }, Vec::new());
            }
            Order::Declare(named) => self.declare(&named),
            Order::RevealWhich { .. } | Order::Pass => {}
        }
    }

    fn secret(&mut self) -> &mut Secret {
        &mut self.table.secrets[self.who.0]
    }

    fn place(&mut self) -> &mut Place {
        &mut self.table.public.places[self.who.0]
    }

    fn tell(&mut self, deed: Deed, cards: Vec<String>) {
        self.log.tell(|| Event { who: self.who, deed, cards });
    }

    /// Everyone learns of the deed, and only the `readers` of its cards.
    fn tell_only(&mut self, readers: &[Player], deed: Deed, cards: Vec<String>) {
        let event = Event { who: self.who, deed: deed.clone(), cards };
        readers.iter().for_each(|reader| self.log.confide(Seat(reader.0), || event.clone()));
        self.tell(deed, Vec::new());
    }

    fn roll(&mut self, throw: Throw, is_secret: bool, purpose: Option<String>) {
        let (who, sides) = (self.who, throw.faces(self.setup).len() as u32);
        let order = purpose.as_ref().map_or(throw.to_string(), |it| format!("{throw} for {it}"));
        let roll = |_| match is_secret {
            true => self.dice.hidden(sides),
            false => self.dice.roll(sides, format_args!("{who}: {order}")),
        };
        let cast = Cast { values: (0..throw.pool.0).map(roll).collect(), throw, purpose };
        if is_secret {
            let text = format!("{order}: {}", cast.faces(self.setup).join(", "));
            return self.seal(Kind::Roll, text, Some(cast));
        }
        if let Die::Sides(_) = cast.throw.pool.1 {
            cast.values.iter().for_each(|&value| self.place().luck.add(sides, value));
        }
        self.tell(Deed::Roll(cast), Vec::new());
    }

    fn seal(&mut self, kind: Kind, text: String, cast: Option<Cast>) {
        let salt = (0..4).map(|_| format!("{:07x}", self.dice.hidden(SALT_SIDES) - 1)).collect();
        let (who, move_number, place) = (self.who, self.table.public.move_number, self.place());
        let count = if kind == Kind::Note { &mut place.notes } else { &mut place.rolls };
        (*count, place.sealed) = (count.saturating_add(1), place.sealed.saturating_add(1));
        let sealed = Sealed { kind, number: *count, move_number, salt, text, cast };
        self.tell(Deed::Seal { kind, number: sealed.number, seal: sealed.seal() }, Vec::new());
        let deed = Deed::Reveal(sealed.clone());
        self.log.confide(Seat(who.0), || Event { who, deed, cards: Vec::new() });
        self.secret().sealed.push(sealed);
    }

    fn reveal(&mut self, is_meant: impl Fn(&Sealed) -> bool) {
        for sealed in Vec::from_iter(self.secret().sealed.extract_if(.., |it| is_meant(it))) {
            self.place().sealed = self.place().sealed.saturating_sub(1);
            self.tell(Deed::Reveal(sealed), Vec::new());
        }
    }

    /// Only a cup's dice are public. A deck's would show where the hidden cards are not.
    fn draw(&mut self, pile: &Pile, count: usize, way: Way, purpose: Option<String>) {
        let (Table { public, secrets }, who) = (&*self.table, self.who);
        let hidden = secrets.iter().flat_map(|secret| secret.hand.iter().chain(&secret.face_down));
        let (mut left, mut cards) = (pile.cards.clone(), Vec::new());
        hidden.chain(&public.out).chain(&public.removed).for_each(|card| remove(&mut left, card));
        for sides in (1..=left.len() as u32).rev().take(count) {
            let value = match way {
                Way::FromCup => self.dice.roll(sides, format_args!("{who}: the {}", pile.name)),
                Way::IntoHand | Way::FaceUp => self.dice.hidden(sides),
            };
            cards.push(left.remove(value as usize - 1));
        }
        let deed = Deed::Draw { count: cards.len(), way, pile: pile.name.clone(), purpose };
        if way == Way::IntoHand {
            change(&mut self.place().held, &pile.name, cards.len() as i16);
            self.secret().hand.extend(cards.clone());
            return self.tell_only(&[who], deed, cards);
        }
        self.table.public.out.extend(cards.clone());
        self.tell(deed, cards);
    }

    fn lay(&mut self, fate: Fate, pile: String, card: String) {
        remove(&mut self.secret().hand, &card);
        change(&mut self.place().held, &pile, -1);
        match fate {
            Fate::Played | Fate::Discarded => self.table.public.out.push(card.clone()),
            Fate::Removed => self.table.public.removed.push(card.clone()),
            Fate::FaceDown => {
                change(&mut self.place().face_down, &pile, 1);
                self.secret().face_down.push(card.clone());
                return self.tell_only(&[self.who], Deed::Lay { fate, pile }, vec![card]);
            }
        }
        self.tell(Deed::Lay { fate, pile }, vec![card]);
    }

    /// The cards' backs show their decks, so the deck is chosen from what is public.
    fn take(&mut self, from: Player, deck: Option<&str>) {
        let held = self.table.public.places[from.0].held.clone().into_iter();
        let held = held.filter(|(pile, _)| deck.is_none_or(|deck| deck == pile));
        let backs = held.flat_map(|(pile, count)| (0..count).map(move |at| (pile.clone(), at)));
        let mut backs = Vec::from_iter(backs);
        let (pile, at) = backs.swap_remove(self.dice.hidden(backs.len() as u32) as usize - 1);
        let fits = |card: &&String| self.setup.pile_of(card).is_some_and(|it| it.name == pile);
        let card = self.table.secrets[from.0].hand.iter().filter(fits).nth(at.into()).cloned();
        self.pass_card(from, self.who, &pile, card.clone());
        self.tell_only(&[self.who, from], Deed::Take { from, pile }, Vec::from_iter(card));
    }

    fn pass_card(&mut self, from: Player, to: Player, pile: &str, card: Option<String>) {
        let Table { public, secrets } = &mut *self.table;
        change(&mut public.places[from.0].held, pile, -1);
        change(&mut public.places[to.0].held, pile, 1);
        card.iter().for_each(|card| remove(&mut secrets[from.0].hand, card));
        secrets[to.0].hand.extend(card);
    }

    fn reshuffle(&mut self, pile: &Pile) {
        let Table { public, secrets } = &mut *self.table;
        let count = public.spent(pile);
        let spent = secrets.iter_mut().map(|secret| &mut secret.face_down).chain([&mut public.out]);
        spent.for_each(|cards| cards.retain(|card| !pile.cards.contains(card)));
        public.places.iter_mut().for_each(|place| _ = place.face_down.remove(&pile.name));
        self.tell(Deed::Reshuffle { pile: pile.name.clone(), count }, Vec::new());
    }

    /// Another ending than the one proposed takes its place.
    fn declare(&mut self, named: &[Player]) {
        let winners = Vec::from_iter(self.setup.players().filter(|it| named.contains(it)));
        let proposal = &mut self.table.public.proposal;
        let same = proposal.take().filter(|it| it.winners == winners);
        let mut agreed = same.map_or(Vec::new(), |it| it.agreed);
        agreed.extend((!agreed.contains(&self.who)).then_some(self.who));
        *proposal = Some(Proposal { winners: winners.clone(), agreed });
        self.tell(Deed::Declare { winners }, Vec::new());
    }
}

/// Takes out one copy.
fn remove(cards: &mut Vec<String>, card: &str) {
    cards.iter().position(|it| it == card).map(|at| cards.remove(at));
}

fn change(counts: &mut BTreeMap<String, u16>, pile: &str, by: i16) {
    let count = counts.remove(pile).unwrap_or(0).saturating_add_signed(by);
    counts.extend((count > 0).then(|| (pile.into(), count)));
}
