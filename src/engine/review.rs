//! From typed sentences to a verdict and a plan. `check`, `turn` and replay all come through here.

use serde::{Deserialize, Serialize};

use super::{Draft, Language, Plan, Seat, Verdict, View};
use crate::orders::{Fault, Line, Problem, Warning};

/// Orders in canonical wording, as the digest and the sealed record hold them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentences {
    pub orders: Vec<String>,
    pub standing: Vec<String>,
}

impl Sentences {
    pub fn write<'a, G: Language>(
        setup: &G::Setup,
        orders: impl IntoIterator<Item = &'a G::Order>,
        standing: impl IntoIterator<Item = &'a G::Standing>,
    ) -> Self {
        Self {
            orders: orders.into_iter().map(|order| G::write_order(setup, order)).collect(),
            standing: standing.into_iter().map(|order| G::write_standing(setup, order)).collect(),
        }
    }
}

/// The judgement of one seat's orders. They are accepted if the verdict has no faults.
pub struct Review<G: Language> {
    pub verdict: Verdict,
    /// The orders as understood, with every standing order that will be in force.
    pub understood: Sentences,
    /// The seat's plan from now on, if the orders are accepted.
    pub plan: Plan<G>,
}

/// Reads and judges a seat's sentences. Standing orders last until changed: `None` keeps them,
/// and a list replaces them all.
pub fn review<G: Language>(
    view: View<'_, G>,
    plan: &Plan<G>,
    orders: &[Line],
    standing: Option<&[Line]>,
) -> Review<G> {
    let (setup, seat) = (view.setup, view.seat);
    let mut faults = Vec::new();
    let read_orders = read_all(orders, &mut faults, |text| G::read_order(setup, seat, text));
    let was_read = |line: &Line| read_orders.iter().any(|read| read.number == line.number);
    let unreadable = orders.iter().filter(|line| !was_read(line)).map(|line| line.item.clone());
    let mut draft = Draft {
        unreadable: unreadable.collect(),
        orders: read_orders,
        standing: read_all(standing.unwrap_or_default(), &mut faults, |text| {
            G::read_standing(setup, seat, text)
        }),
    };

    let mut verdict = G::check(view, plan, &mut draft);
    verdict.faults.append(&mut faults);
    verdict.faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));

    let mut next = plan.clone();
    if standing.is_some() {
        next.standing = draft.standing.into_iter().map(|line| line.item).collect();
        let dropped = plan.standing.iter().filter(|order| !next.standing.contains(order));
        verdict.warnings.extend(dropped.map(|order| {
            let order = G::write_standing(setup, order);
            Warning::mild(
                None,
                format!("\"{order}\" is not in the new list, so it no longer stands."),
            )
        }));
    }
    let orders: Vec<G::Order> = draft.orders.into_iter().map(|line| line.item).collect();
    let understood = Sentences::write::<G>(setup, &orders, &next.standing);
    G::adopt(view, &mut next, orders);
    Review { verdict, understood, plan: next }
}

/// Reads back a plan that was stored as sentences.
pub fn restore<G: Language>(
    setup: &G::Setup,
    seat: Seat,
    stored: &Sentences,
) -> Result<Plan<G>, Problem> {
    let orders = stored.orders.iter().map(|text| G::read_order(setup, seat, text));
    let standing = stored.standing.iter().map(|text| G::read_standing(setup, seat, text));
    Ok(Plan {
        orders: orders.collect::<Result<_, _>>()?,
        standing: standing.collect::<Result<_, _>>()?,
    })
}

/// Reads a sentence as it stands, or else without an opening such as `I` or `please`.
pub fn read_politely<T>(
    sentence: &str,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<T, Problem> {
    const OPENINGS: [&str; 6] = ["please ", "I will ", "I'll ", "I ", "we will ", "we "];
    let bare = OPENINGS.iter().find_map(|opening| {
        let (start, rest) = sentence.split_at_checked(opening.len())?;
        start.eq_ignore_ascii_case(opening).then_some(rest)
    });
    read(sentence).or_else(|problem| bare.and_then(|bare| read(bare).ok()).ok_or(problem))
}

fn read_all<T>(
    lines: &[Line],
    faults: &mut Vec<Fault>,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Vec<Line<T>> {
    let read_line = |line: &Line| match read_politely(&line.item, &read) {
        Ok(item) => Some(Line { number: line.number, item }),
        Err(problem) => {
            faults.push(problem.unreadable(line.number));
            None
        }
    };
    lines.iter().filter_map(read_line).collect()
}
