//! The laws of the board, which the conformance suite holds every game to.

use std::collections::BTreeSet;

use super::{
    Aim, List, Lists, Match, Menu, Offers, Said, Scene, Seat, Tabletop, View, menu, readings,
    review, sentences,
};
use crate::dice::Quick;
use crate::orders::{Line, Mode, Template, joined};

/// Of one menu's offers, and of the sentences of each of its templates.
const OFFERS_TRIED: usize = 24;
const FILLINGS_TRIED: usize = 2;

/// Whatever the board writes is read as what was tapped, and whatever it offers is accepted.
pub fn can_be_tapped<G: Tabletop>(game: &Match<'_, G>, seat: Seat, luck: &mut Quick) {
    let (view, mut offers) = (game.view(seat), Offers::new());
    G::offers(view, &mut offers);
    let menu = menu(view);
    names_only_subjects(view, &menu);
    let of_each_kind = (0..menu.kinds.len())
        .filter_map(|kind| menu.offers.iter().rposition(|offer| offer.kind == kind));
    let at_random = (0..OFFERS_TRIED.min(menu.offers.len())).map(|_| luck.below(menu.offers.len()));
    for number in Vec::from_iter(of_each_kind.chain(at_random)) {
        let (offer, kind) = (&menu.offers[number], &menu.kinds[menu.offers[number].kind]);
        let meant = Said::Order(offers.all[number].order.clone());
        let read = readings::<G>(view.setup, seat, List::Orders, &offer.order, Mode::Typed);
        let read = read.ok().and_then(|read| G::narrow(view, read).ok());
        assert_eq!(read, Some(vec![vec![meant]]), "\"{}\" is misread", offer.order);

        let chain = std::iter::successors(Some(offer), |it| Some(&menu.offers[it.terms.after?]));
        let mut lines = Vec::from_iter(chain.map(|offer| offer.order.clone()));
        lines.reverse();
        let lines = Line::numbered(lines);
        let faults = review(view, &game.plans[seat.0], Lists::typed(&lines, None)).verdict.faults;
        assert!(faults.is_empty(), "an offer is refused: {lines:#?}\n{faults:#?}");

        let stem = kind.endings.iter().filter_map(|it| offer.order.strip_suffix(it.as_str()));
        let stem = stem.min_by_key(|stem| stem.len()).unwrap_or(&offer.order).trim_end();
        let condition = any(&kind.conditions, luck).map(|template| filled(template, luck));
        let ending = any(&kind.endings, luck).cloned();
        let parts = [condition, Some(stem.into()), ending];
        is_canonical(view, List::Orders, &joined(parts.into_iter().flatten()));
    }
    for (list, templates) in [(List::Orders, &menu.orders), (List::Standing, &menu.standing)] {
        for template in templates.iter().flat_map(|it| [it; FILLINGS_TRIED]) {
            is_canonical(view, list, &filled(template, luck));
        }
    }
}

fn names_only_subjects<G: Tabletop>(view: View<'_, G>, menu: &Menu) {
    let View { setup, public, seat, secret } = view;
    let subjects = G::subjects(&Scene { setup, public, events: &[], reader: Some((seat, secret)) });
    let keys = BTreeSet::from_iter(subjects.iter().map(|subject| &subject.key));
    assert_eq!(keys.len(), subjects.len(), "two subjects have one key");
    for offer in &menu.offers {
        let aim = match &offer.terms.aim {
            Some(Aim::Subject(key)) => Some(key),
            _ => None,
        };
        let is_known = offer.terms.by.iter().chain(aim).all(|key| keys.contains(key));
        assert!(is_known, "{offer:?} names no subject");
    }
}

/// The sentence has one meaning, which Herald would write in just these words.
fn is_canonical<G: Tabletop>(view: View<'_, G>, list: List, text: &str) {
    let read = readings::<G>(view.setup, view.seat, list, text, Mode::Typed).ok();
    let written = read.and_then(|read| G::narrow(view, read).ok()).map(|read| {
        let said = read.iter().flatten().filter(|it| it.is_order() == (list == List::Orders));
        Vec::from_iter(said.map(|said| sentences::write::<G>(view.setup, said)))
    });
    assert_eq!(written, Some(vec![text.to_owned()]), "\"{text}\" is not read as itself");
}

fn filled(template: &Template, luck: &mut Quick) -> String {
    joined(template.0.iter().filter_map(|phrases| any(phrases, luck)))
}

fn any<'a, T>(items: &'a [T], luck: &mut Quick) -> Option<&'a T> {
    items.get(luck.below(items.len().max(1)))
}
