//! With no umpire, a mover's standing orders are sealed from the opponent who plays the turn. Those
//! that are to act in it are disclosed among the orders.

use crate::engine::typed::Interpreter;
use crate::engine::{self, Language, List, Lists, Narrator, Plan, Review, Said, View, recorded};
use crate::orders::{Fault, Line, Mend, Problem, Warning, fold};

/// Under `orders:`, this word begins a standing order that is to act in the mover's own turn.
const DISCLOSE: &str = "disclose";

/// [`engine::review`], with the disclosures after the orders as understood, and every `ask me`
/// refused. The plan's standing orders are those that were disclosed.
pub fn review<G: Narrator>(view: View<'_, G>, plan: &Plan<G>, lists: Lists<'_>) -> Review<G> {
    let (disclosures, orders): (Vec<Line>, Vec<Line>) = lists
        .orders
        .unwrap_or_default()
        .iter()
        .cloned()
        .partition(|it| disclosed(&it.item).is_some());
    let orders = lists.orders.map(|_| orders.as_slice());
    let mut review = engine::review(view, plan, Lists { orders, ..lists });

    let (verdict, mut reactions) = (&mut review.verdict, Vec::new());
    let mut undisclosed = review.plan.standing.clone();
    for line in &disclosures {
        let item = disclosed(&line.item).unwrap_or_default().to_owned();
        let is_all = fold(&item).first().is_some_and(|it| it == "all" || it == "everything");
        match read_reactions(view, &Line { number: line.number, item }) {
            Ok(more) => reactions.extend(more),
            Err(_) if is_all => reactions.append(&mut undisclosed),
            Err(fault) => verdict.faults.push(Fault { suggestion: None, ..fault }),
        }
    }
    let questions = review.standing.iter().filter(|line| asks::<G>(&line.item));
    verdict.faults.extend(questions.map(|line| nobody_to_ask().illegal(line.number)));
    if disclosures.is_empty() && !review.plan.standing.is_empty() {
        let text = "Your standing orders will act in your opponent's turn, and not in this one. \
                    For one to act now as well, repeat it among your orders after the word \
                    disclose.";
        verdict.warnings.push(Warning::mild(None, text));
    }
    if let Some(orders) = verdict.mended.as_mut().and_then(|mended| mended.orders.as_mut()) {
        orders.extend(disclosures.into_iter().map(|line| Mend { text: line.item, was: None }));
    }
    let sentences = reactions.iter().map(|order| G::write_standing(view.setup, order));
    review.understood.orders.extend(sentences.map(|order| format!("{DISCLOSE} {order}")));
    review.plan.standing = reactions;
    review
}

/// The orders among these canonical ones, with the standing orders that they disclose.
pub fn plan<G: Language>(view: View<'_, G>, orders: &[String]) -> Plan<G> {
    let mut plan = Plan::default();
    for order in orders {
        let (list, text) =
            disclosed(order).map_or((List::Orders, &**order), |it| (List::Standing, it));
        match recorded::<G>(view.setup, view.seat, list, text) {
            Ok(Said::Order(order)) => plan.orders.push_back(order),
            Ok(Said::Standing(order)) => plan.standing.push(order),
            Err(_) => {}
        }
    }
    plan
}

pub fn asks<G: Language>(order: &G::Standing) -> bool {
    G::OPENNESS.is_some_and(|openness| (openness.asks)(order))
}

fn disclosed(sentence: &str) -> Option<&str> {
    let (first, rest) = sentence.split_once([' ', ':']).unwrap_or((sentence, ""));
    first.eq_ignore_ascii_case(DISCLOSE).then(|| rest.trim())
}

fn read_reactions<G: Narrator>(view: View<'_, G>, line: &Line) -> Result<Vec<G::Standing>, Fault> {
    if line.item.is_empty() {
        let remedy = "Write a standing order after it, or write: disclose all";
        return Err(Problem::new("The word disclose stands alone.", remedy).unreadable(line.number));
    }
    let reaction = |said| match said {
        Said::Standing(order) if !asks::<G>(&order) => Ok(order),
        _ => Err(nobody_to_ask().illegal(line.number)),
    };
    Interpreter::new(view)
        .read(List::Standing, line, &mut Vec::new())?
        .into_iter()
        .map(reaction)
        .collect()
}

fn nobody_to_ask() -> Problem {
    Problem::new(
        "With no umpire, your opponent's turn cannot stop to ask you anything.",
        "Replace the line with a standing order that says what to do.",
    )
}
