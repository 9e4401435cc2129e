//! Orders that this very side could give now.

use std::cmp::Reverse;

use crate::games::hellenes::orders::{Lead, Rehearsal, write_order};
use crate::games::hellenes::rules::Camp;
use crate::games::hellenes::{
    Action, AreaId, CardId, God, Group, Kind, Move, Order, Pick, Play, Purpose, Season, Sort, Step,
    Way,
};

/// At New Year each is a whole turn. In a season they make one together.
pub fn examples(camp: Camp) -> Vec<String> {
    let orders = match camp.board.position.season {
        Season::NewYear => new_year(camp),
        _ => season(camp),
    };
    orders.iter().map(|order| write_order(camp.board.setup, order)).collect()
}

fn new_year(Camp { board, side, secret }: Camp) -> Vec<Order> {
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

fn season(camp: Camp) -> Vec<Order> {
    let (mut rehearsal, mut orders) = (Rehearsal::new(camp), Vec::new());
    let highest = camp.secret.hand.iter().min_by_key(|&&it| Reverse(camp.board.setup[it].value));
    if let (Step::Commit(_), Some(&card)) = (&camp.board.position.step, highest) {
        rehearsal.play(Play { card, purpose: Purpose::Actions }, &[]);
        orders.push(Order::Play(Lead::new(card, Purpose::Actions)));
    }
    rehearsal.begin();
    for ideas in [pillage, supply, march, voyage, assault, recruit] {
        let ideas = ideas(rehearsal.camp());
        let done = ideas.into_iter().find(|action| rehearsal.attempt(action).is_ok());
        orders.extend(done.map(Order::from));
    }
    if orders.is_empty() { vec![Action::Pass.into()] } else { orders }
}

fn pillage(camp: Camp) -> Vec<Action> {
    camp.stations().map(|area| Action::Pillage(Some(area))).collect()
}

fn supply(camp: Camp) -> Vec<Action> {
    camp.stations().filter(|&area| !camp.homeless(area).is_empty()).map(Action::Supply).collect()
}

fn assault(camp: Camp) -> Vec<Action> {
    camp.stations().map(Action::Assault).collect()
}

fn recruit(camp: Camp) -> Vec<Action> {
    let capital = Some(camp.board.setup.capitals[camp.side]);
    vec![Action::Recruit(Kind::Fleet.into(), capital), Action::Build(Sort::default(), None)]
}

fn march(camp: Camp) -> Vec<Action> {
    let pick = Pick { count: Some(2), weakest: false, sort: Kind::Hoplites.into() };
    moves(camp, Way::March, pick)
}

fn voyage(camp: Camp) -> Vec<Action> {
    let sort = Kind::Fleet.into();
    moves(camp, Way::Sail, Pick { count: Some(2), weakest: false, sort })
}

/// Moves of the largest stack at home that has such blocks, to where they would meet no enemy:
/// hostile land first, and then the farthest.
fn moves(camp: Camp, way: Way, pick: Pick) -> Vec<Action> {
    let Camp { board, side, .. } = camp;
    let fitting = |area| camp.idle(area).filter(|&it| pick.sort.admits(camp.block(it))).count();
    let starts = camp.stations().filter(|&it| board.holds(side, it) && fitting(it) >= 2);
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
