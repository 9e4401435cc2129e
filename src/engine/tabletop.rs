//! What a game gives the board: things to tap, orders to offer, and a turn to step through.

use serde::Serialize;

use super::{Narrator, Scene, View, is_default};
use crate::page::{Block, Drawing, Point};

/// The board holds no rules, so all that it shows or offers comes from here.
pub trait Tabletop: Narrator {
    /// How much of the surface's width a phone can show, with its lettering fit to be read.
    const SPAN: u32;

    /// The position. Whatever has not moved must be drawn where it was the turn before.
    fn surface(scene: &Scene<'_, Self>) -> Drawing {
        Self::drawing(scene)
    }

    /// Later ones lie on top of earlier ones.
    fn subjects(scene: &Scene<'_, Self>) -> Vec<Subject>;

    /// What the seat could order now. Of those with one piece and one aim, the best comes first.
    fn offers(view: View<'_, Self>, offers: &mut Offers<Self::Order>);

    /// The names that may fill a slot in the grammar's templates.
    fn fillings(view: View<'_, Self>, slot: &str) -> Vec<String>;

    /// Whether the event is too far from those of the beat to be shown with them.
    fn opens_beat(_beat: &[Self::Event], _event: &Self::Event) -> bool {
        true
    }

    /// Makes the position look as it did after the beat. `None` if its events cannot say how.
    fn enact(_: &Self::Setup, _: &mut Self::Public, _beat: &[Self::Event]) -> Option<()> {
        None
    }

    /// The faces of the dice or cards that decided the event.
    fn dice(_event: &Self::Event) -> Vec<String> {
        Vec::new()
    }

    /// The story of one beat, with nothing folded away.
    fn recount(scene: &Scene<'_, Self>) -> Vec<Block> {
        Self::story(scene)
    }
}

/// A piece, a card or a place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Subject {
    /// What offers know it by.
    pub key: String,
    pub name: String,
    pub facts: Vec<String>,
    /// Its corners on the surface. One that has none is shown in a tray.
    pub outline: Vec<Point>,
    /// How much it deserves to be seen first. A bare place has 0.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: u32,
}

/// A family of orders, which the board lists, draws and refines alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferKind {
    pub title: &'static str,
    pub stroke: Stroke,
    /// In a list of orders, those of a lower rank come first.
    pub rank: u8,
    /// Whether each takes a turn of its own, so that the position will have changed for the next.
    pub is_queued: bool,
    /// The grammar's classes of what may go before such an order, and after it. Either may be none.
    pub conditions: &'static str,
    pub endings: &'static str,
}

/// How an order is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    /// Its piece goes there, and later orders are drawn from there.
    Move,
    Strike,
    Touch,
}

/// What is tapped to give an order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Aim {
    Subject(String),
    /// Open ground, so far from wherever the piece will be.
    Offset(Point),
}

/// One order that a tap can give.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer<Order> {
    pub order: Order,
    /// A place among [`Offers::kinds`].
    pub kind: usize,
    #[serde(flatten)]
    pub terms: Terms,
}

/// All that there is to say of an offer but its order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Terms {
    /// The subject that is tapped first.
    #[serde(skip_serializing_if = "is_default")]
    pub by: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Option<Aim>,
    /// Its cost or its odds: in a few letters for the map, and in words.
    #[serde(skip_serializing_if = "is_default")]
    pub badge: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    /// It replaces any order that has the same slot.
    #[serde(skip_serializing_if = "is_default")]
    pub slot: Option<String>,
    /// The offer that must be in the plan before it, and is put there if it is not.
    #[serde(skip_serializing_if = "is_default")]
    pub after: Option<usize>,
    /// Whether any order in that offer's slot will do as well.
    #[serde(skip_serializing_if = "is_default")]
    pub after_any: bool,
    /// Whether it depends on how earlier orders turn out.
    #[serde(skip_serializing_if = "is_default")]
    pub likely: bool,
}

/// All that one seat is offered.
pub struct Offers<Order> {
    pub kinds: Vec<OfferKind>,
    pub all: Vec<Offer<Order>>,
    /// The grammar's classes of templates for orders that suit this moment.
    pub classes: Vec<&'static str>,
}

impl Subject {
    pub fn new(key: impl ToString, name: impl Into<String>, facts: Vec<String>) -> Self {
        Self { key: key.to_string(), name: name.into(), facts, ..Self::default() }
    }

    pub fn lying(self, outline: impl Into<Vec<Point>>, weight: u32) -> Self {
        Self { outline: outline.into(), weight, ..self }
    }
}

impl OfferKind {
    /// One that takes no condition and no ending.
    pub const fn plain(title: &'static str, rank: u8) -> Self {
        Self { title, stroke: Stroke::Touch, rank, is_queued: false, conditions: "", endings: "" }
    }
}

impl Terms {
    pub fn by(key: impl ToString) -> Self {
        Self { by: Some(key.to_string()), ..Self::default() }
    }

    pub fn at(self, key: impl ToString) -> Self {
        Self { aim: Some(Aim::Subject(key.to_string())), ..self }
    }

    pub fn badged(self, badge: impl ToString) -> Self {
        Self { badge: badge.to_string(), ..self }
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn filling(self, slot: impl ToString) -> Self {
        Self { slot: Some(slot.to_string()), ..self }
    }

    /// It is on offer once the `earlier` one has been carried out.
    pub fn following(self, earlier: usize) -> Self {
        Self { after: Some(earlier), likely: true, ..self }
    }
}

impl<Order> Offers<Order> {
    pub fn new() -> Self {
        Self { kinds: Vec::new(), all: Vec::new(), classes: Vec::new() }
    }

    /// Gives the offer's number, by which others may follow it.
    pub fn add(&mut self, kind: OfferKind, order: impl Into<Order>, terms: Terms) -> usize {
        let known = self.kinds.iter().position(|known| *known == kind);
        let number = known.unwrap_or(self.kinds.len());
        self.kinds.extend(known.is_none().then_some(kind));
        self.all.push(Offer { order: order.into(), kind: number, terms });
        self.all.len() - 1
    }
}
