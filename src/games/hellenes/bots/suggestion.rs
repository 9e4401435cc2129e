//! The turn that a report suggests, and what typed lines make of it.

use super::novice;
use crate::dice::Quick;
use crate::games::hellenes::orders::Order;
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{Action, Purpose, Sort};
use crate::orders::Line;

/// The novice's, with all its building in one line.
pub fn suggestion(side_view: SideView<'_>, luck: &mut Quick) -> Vec<Order> {
    let (mut orders, build) =
        (novice::suggest(side_view, luck).orders, Action::Build(Sort::default(), None));
    if orders.extract_if(.., |order| *order == build.clone().into()).count() > 0 {
        orders.push(Order::Spend(build));
    }
    orders
}

/// A typed card replaces the suggested one, and its actions too unless it is played for actions. A
/// typed action comes first, and replaces a suggested move from the same place, or else whatever
/// would have had the last action. Cards for later seasons follow it all.
pub fn amended(mut suggested: Vec<Line<Order>>, mut typed: Vec<Line<Order>>) -> Vec<Line<Order>> {
    let is_card = |line: &Line<Order>| matches!(line.item, Order::Play(_));
    let mut card = suggested.first().is_some_and(is_card).then(|| suggested.remove(0));
    if let Some(at) = typed.iter().position(is_card).filter(|_| card.is_some()) {
        let new = card.insert(typed.remove(at));
        if !matches!(&new.item, Order::Play(lead) if lead.purpose == Purpose::Actions) {
            suggested.clear();
        }
    }
    let later = typed.split_off(typed.iter().position(is_card).unwrap_or(typed.len()));
    let start = |line: &Line<Order>| match &line.item {
        Order::Act { options, .. } => options.iter().find_map(|action| match action {
            Action::Move(order) => order.from,
            _ => None,
        }),
        _ => None,
    };
    let costs = |line: &Line<Order>| matches!(&line.item, Order::Act { options, .. } if !matches!(options[..], [Action::Assault(_)]));
    let spends = |line: &Line<Order>| matches!(line.item, Order::Spend(_));
    let has_spare = suggested.iter().any(spends);
    for new in typed.iter().filter(|line| costs(line)) {
        let rival =
            suggested.iter().position(|old| start(new).is_some() && start(old) == start(new));
        if let Some(at) = rival.or_else(|| suggested.iter().rposition(costs).filter(|_| !has_spare))
        {
            suggested.remove(at);
        }
    }
    let spare = Vec::from_iter(typed.extract_if(.., |line| spends(line)));
    suggested.retain(|line| spare.is_empty() || !spends(line));
    card.into_iter().chain(typed).chain(suggested).chain(spare).chain(later).collect()
}
