//! Orders that this very side could give now.

use std::cmp::Reverse;

use crate::games::hellenes::orders::{Lead, Rehearsal, write_order};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{
    Action, AreaId, CardId, God, Group, Kind, Move, Order, Pick, Play, Purpose, Season, Sort, Step,
    Way,
};

/// At New Year each is a whole turn. In a season they make one together.
pub fn examples(side_view: SideView) -> Vec<String> {
    let orders = match side_view.board.position.season {
        Season::NewYear => new_year(side_view),
        _ => season(side_view),
    };
    orders.iter().map(|order| write_order(side_view.board.setup, order)).collect()
}

fn new_year(SideView { board, side, secret }: SideView) -> Vec<Order> {
    let hand = || secret.hand.iter().copied();
    let has_event = |&card: &CardId| {
        let play = Play { card, purpose: Purpose::Event };
        board.admit(side, play, Season::NewYear, false).is_ok()
            && !board.fizzles(side, board.setup[card].effect)
    };
    let lowest = hand().min_by_key(|&card| board.setup[card].value);
    let sacrifice = lowest.map(|card| Lead::new(card, Purpose::Sacrifice(God::Ares)));
    let event = |card: CardId| {
        let effect = board.setup[card].effect;
        let target = board.setup.map.cities().find(|&area| board.is_own_target(side, effect, area));
        Lead { targets: target.into_iter().collect(), ..Lead::new(card, Purpose::Event) }
    };
    let events = hand().filter(has_event).map(event);
    sacrifice.into_iter().chain(events.take(2)).map(Order::Play).collect()
}

fn season(side_view: SideView) -> Vec<Order> {
    let (mut rehearsal, mut orders) = (Rehearsal::new(side_view), Vec::new());
    let highest =
        side_view.secret.hand.iter().min_by_key(|&&it| Reverse(side_view.board.setup[it].value));
    if let (Step::Commit(_), Some(&card)) = (&side_view.board.position.step, highest) {
        rehearsal.play(Play { card, purpose: Purpose::Actions }, &[]);
        orders.push(Order::Play(Lead::new(card, Purpose::Actions)));
    }
    rehearsal.begin();
    for ideas in [pillage, supply, march, voyage, assault, recruit] {
        let ideas = ideas(rehearsal.side_view());
        let done = ideas.into_iter().find(|action| rehearsal.attempt(action).is_ok());
        orders.extend(done.map(Order::from));
    }
    if orders.is_empty() { vec![Action::Pass.into()] } else { orders }
}

fn pillage(side_view: SideView) -> Vec<Action> {
    side_view.stations().map(|area| Action::Pillage(Some(area))).collect()
}

fn supply(side_view: SideView) -> Vec<Action> {
    side_view
        .stations()
        .filter(|&area| !side_view.homeless(area).is_empty())
        .map(Action::Supply)
        .collect()
}

fn assault(side_view: SideView) -> Vec<Action> {
    side_view.stations().map(Action::Assault).collect()
}

fn recruit(side_view: SideView) -> Vec<Action> {
    let capital = Some(side_view.board.setup.capitals[side_view.side]);
    vec![Action::Recruit(Kind::Fleet.into(), capital), Action::Build(Sort::default(), None)]
}

fn march(side_view: SideView) -> Vec<Action> {
    let pick = Pick { count: Some(2), weakest: false, sort: Kind::Hoplites.into() };
    moves(side_view, Way::March, pick)
}

fn voyage(side_view: SideView) -> Vec<Action> {
    let sort = Kind::Fleet.into();
    moves(side_view, Way::Sail, Pick { count: Some(2), weakest: false, sort })
}

/// Moves of the largest stack at home that has such blocks, to where they would meet no enemy:
/// hostile land first, and then the farthest.
fn moves(side_view: SideView, way: Way, pick: Pick) -> Vec<Action> {
    let SideView { board, side, .. } = side_view;
    let fitting = |area| side_view.idle(area).filter(|&it| side_view.is_of(pick.sort, it)).count();
    let starts = side_view.stations().filter(|&it| board.holds(side, it) && fitting(it) >= 2);
    let Some(from) = starts.min_by_key(|&area| Reverse(fitting(area))) else { return Vec::new() };
    let reach = match way {
        Way::Sail => board.voyages(side, from, board.setup.tables.long_voyage.saturating_sub(1)),
        _ => board.marches(side, from, board.setup.tables.moves.foot),
    };
    let is_clear = |&(area, _): &(AreaId, u8)| board.position[area].blocks(side.enemy()) == 0;
    let mut goals: Vec<_> = reach.areas().filter(is_clear).collect();
    goals.sort_by_key(|&(area, distance)| (!board.holds(side.enemy(), area), Reverse(distance)));
    let order = |(to, _)| Move { way, group: Group::Picks(vec![pick]), ..Move::all(from, to) };
    goals.into_iter().map(order).map(Action::Move).collect()
}
