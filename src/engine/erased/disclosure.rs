//! With no umpire, a mover's standing orders are sealed from the opponent who plays the turn. Those
//! that are to act in it are disclosed among the orders.

use crate::engine::{self, Language, Plan, Review, View};
use crate::orders::{Fault, Line, Problem, Warning, fold};

/// Under `orders:`, this word begins a standing order that is to act in the mover's own turn.
const DISCLOSE: &str = "disclose";

/// [`engine::review`], with the disclosures after the orders as understood, and every `ask me`
/// refused.
pub fn review<G: Language>(
    view: View<'_, G>,
    plan: &Plan<G>,
    orders: &[Line],
    standing: Option<&[Line]>,
) -> Review<G> {
    let disclosure =
        |line: &Line| Some(Line { number: line.number, item: disclosed(&line.item)?.into() });
    let disclosures: Vec<Line> = orders.iter().filter_map(disclosure).collect();
    let orders: Vec<Line> =
        orders.iter().filter(|it| disclosed(&it.item).is_none()).cloned().collect();
    let mut review = engine::review(view, plan, &orders, standing);

    let (verdict, mut reactions) = (&mut review.verdict, Vec::new());
    let mut undisclosed = review.plan.standing.clone();
    for line in &disclosures {
        let is_all = fold(&line.item).first().is_some_and(|it| it == "all" || it == "everything");
        match read_reaction(view, line) {
            Ok(reaction) => reactions.push(reaction),
            Err(_) if is_all => reactions.append(&mut undisclosed),
            Err(fault) => verdict.faults.push(fault),
        }
    }
    let questions = standing.unwrap_or_default().iter().filter(|line| {
        G::read_standing(view.setup, view.seat, &line.item).is_ok_and(|order| asks::<G>(&order))
    });
    verdict.faults.extend(questions.map(|line| nobody_to_ask().illegal(line.number)));
    if disclosures.is_empty() && !review.plan.standing.is_empty() {
        let text = "Your standing orders will act in your opponent's turn, and not in this one. \
                    For one to act now as well, repeat it among your orders after the word \
                    disclose.";
        verdict.warnings.push(Warning::mild(None, text));
    }
    let sentences = reactions.iter().map(|order| G::write_standing(view.setup, order));
    review.understood.orders.extend(sentences.map(|order| format!("{DISCLOSE} {order}")));
    review
}

/// The standing orders that canonical `orders` disclose.
pub fn reactions<G: Language>(view: View<'_, G>, orders: &[String]) -> Vec<G::Standing> {
    let sentences = orders.iter().filter_map(|order| disclosed(order));
    sentences.filter_map(|order| G::read_standing(view.setup, view.seat, order).ok()).collect()
}

pub fn asks<G: Language>(order: &G::Standing) -> bool {
    G::OPENNESS.is_some_and(|openness| (openness.asks)(order))
}

fn disclosed(sentence: &str) -> Option<&str> {
    let (first, rest) = sentence.split_once([' ', ':']).unwrap_or((sentence, ""));
    first.eq_ignore_ascii_case(DISCLOSE).then(|| rest.trim())
}

fn read_reaction<G: Language>(view: View<'_, G>, line: &Line) -> Result<G::Standing, Fault> {
    match G::read_standing(view.setup, view.seat, &line.item) {
        Ok(order) if asks::<G>(&order) => Err(nobody_to_ask().illegal(line.number)),
        Ok(order) => Ok(order),
        Err(_) if line.item.is_empty() => {
            let remedy = "Write a standing order after it, or write: disclose all";
            Err(Problem::new("The word disclose stands alone.", remedy).unreadable(line.number))
        }
        Err(problem) => Err(problem.unreadable(line.number)),
    }
}

fn nobody_to_ask() -> Problem {
    Problem::new(
        "With no umpire, your opponent's turn cannot stop to ask you anything.",
        "Replace the line with a standing order that says what to do.",
    )
}
