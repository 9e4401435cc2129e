//! A seat's offers and templates, in words.

use serde::Serialize;

use super::{Offer, OfferKind, Offers, Stroke, Tabletop, View};
use crate::orders::Template;

/// The class of templates for standing orders.
const STANDING: &str = "offered-standing";

/// All that the board can write for one seat.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Menu {
    pub kinds: Vec<Refinements>,
    pub offers: Vec<Offer<String>>,
    pub orders: Vec<Template>,
    pub standing: Vec<Template>,
}

/// An [`OfferKind`], with its classes spelt out.
#[derive(Debug, PartialEq, Serialize)]
pub struct Refinements {
    pub title: &'static str,
    pub stroke: Stroke,
    pub rank: u8,
    pub queued: bool,
    pub conditions: Vec<Template>,
    pub endings: Vec<String>,
}

pub fn menu<G: Tabletop>(view: View<'_, G>) -> Menu {
    let mut offers = Offers::new();
    G::offers(view, &mut offers);
    let templates = |class| G::grammar().templates(class, &|slot, _| G::fillings(view, slot));
    let refinements = |OfferKind { title, stroke, rank, is_queued, conditions, endings }| {
        let endings = templates(endings).iter().flat_map(Template::sentences).collect();
        let conditions = templates(conditions);
        Refinements { title, stroke, rank, queued: is_queued, conditions, endings }
    };
    let lexicon = G::lexicon(view.setup, view.seat);
    let written = |Offer { order, kind, terms }| Offer {
        order: G::grammar().write("order", &order, &lexicon),
        kind,
        terms,
    };
    Menu {
        kinds: offers.kinds.into_iter().map(refinements).collect(),
        offers: offers.all.into_iter().map(written).collect(),
        orders: offers.classes.into_iter().flat_map(templates).collect(),
        standing: templates(STANDING),
    }
}
