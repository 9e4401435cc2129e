//! The turn that a report suggests, and what comes of it when a player adds lines of their own.

use super::{Adviser, Draft, Plan, Verdict, View};
use crate::dice::Quick;
use crate::orders::{Line, Warning};

/// While they are judged, suggested orders have numbers from here on, which no typed line has.
const FIRST: usize = usize::MAX / 2;

/// The suggested turn. It is the same for the same view and `seed`, and `check` accepts it.
pub fn suggestion<G: Adviser>(view: View<'_, G>, plan: &Plan<G>, seed: u64) -> Vec<G::Order> {
    let orders = numbered(G::suggestion(view, plan, &mut Quick::new(seed)));
    let standing = plan.standing.iter().map(|it| Line { number: 0, item: it.clone() }).collect();
    let mut draft = Draft::<G> { is_fresh: true, ..Draft::new(orders, standing) };
    prune(view, plan, &mut draft);
    draft.orders.into_iter().map(|line| line.item).collect()
}

/// Judges `draft` with the suggested turn in it, as line `number` asks.
pub fn check<G: Adviser>(
    view: View<'_, G>,
    plan: &Plan<G>,
    draft: &mut Draft<G>,
    (number, seed): (usize, u64),
) -> Verdict {
    let suggested = numbered(suggestion(view, plan, seed));
    draft.orders = G::amended(view, suggested, std::mem::take(&mut draft.orders));
    let dropped = prune(view, plan, draft);
    let mut verdict = G::check(view, plan, draft);
    verdict.warnings.extend(dropped.iter().map(|order| {
        let order = G::write_order(view.setup, order);
        Warning::mild(number, format!("\"{order}\" no longer fits, and is left out."))
    }));
    let lines = verdict.warnings.iter_mut().filter_map(|warning| warning.line.as_mut());
    let lines = lines.chain(verdict.odds.iter_mut().map(|forecast| &mut forecast.line));
    lines.filter(|line| **line >= FIRST).for_each(|line| *line = number);
    verdict
}

fn numbered<T>(orders: Vec<T>) -> Vec<Line<T>> {
    (FIRST..).zip(orders).map(|(number, item)| Line { number, item }).collect()
}

/// Takes out, and gives, each suggested order that the rules refuse.
fn prune<G: Adviser>(view: View<'_, G>, plan: &Plan<G>, draft: &mut Draft<G>) -> Vec<G::Order> {
    let mut dropped = Vec::new();
    loop {
        let faults = G::check(view, plan, &mut Draft { wants_odds: false, ..draft.clone() }).faults;
        let first = faults.iter().filter_map(|fault| fault.line).filter(|&it| it >= FIRST).min();
        let Some(at) = draft.orders.iter().position(|line| Some(line.number) == first) else {
            return dropped;
        };
        dropped.push(draft.orders.remove(at).item);
    }
}
