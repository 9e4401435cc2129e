//! The bot that a newcomer can beat. It pillages, sends out one small army at a time against a weak
//! city nearby, and builds. It never blockades, relieves a city or looks at the enemy's reply.

use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::hellenes::orders::{Lead, Order, Rehearsal};
use crate::games::hellenes::rules::{Board, SideView};
use crate::games::hellenes::{
    Action, AreaId, Arm, CardId, Effect, God, Group, Hellenes, Move, Pick, Play, Purpose, Season,
    Side, Sort, Standing, Theatre, Way,
};

/// The land blocks of an army: enough to pillage.
const ARMY: u8 = 2;
/// The most prestige that it pays to end the Peace.
const PRICE_OF_WAR: u8 = 2;

pub fn suggest(side_view: SideView<'_>, luck: &mut Quick) -> Proposal<Hellenes> {
    let Board { setup, position } = side_view.board;
    let (mut rehearsal, mut orders) = (Rehearsal::new(side_view), Vec::new());
    if side_view.owes_card()
        && let Some(play) = card(side_view)
    {
        rehearsal.play(play, &[]);
        orders.push(Order::Play(Lead::new(play.card, play.purpose)));
    }
    let price = setup.tables.price_of_war(side_view.side, position.year);
    if price <= PRICE_OF_WAR && rehearsal.resume().is_ok() {
        orders.push(Order::Resume);
    }
    orders.extend(turn(&mut rehearsal, luck).into_iter().map(Order::from));
    if orders.is_empty() && side_view.turn().is_some() {
        orders.push(Action::Pass.into());
    }
    Proposal { orders, standing: vec![Standing::OfferPeace(Some(10))] }
}

/// At New Year an event whose gain is plain, or else a sacrifice. In a season the highest card.
fn card(SideView { board, side, secret }: SideView<'_>) -> Option<Play> {
    let (hand, value) = (secret.hand.iter().copied(), |&card: &CardId| board.setup[card].value);
    if board.position.season != Season::NewYear {
        return hand.max_by_key(value).map(|card| Play { card, purpose: Purpose::Actions });
    }
    let is_gain = |play: &Play| {
        let effect = board.setup[play.card].effect;
        matches!(effect, Effect::Prestige(_) | Effect::Revolt(_) | Effect::Rally { .. })
            && board.admit(side, *play, Season::NewYear, false).is_ok()
            && !board.fizzles(side, effect)
    };
    let event = hand.clone().map(|card| Play { card, purpose: Purpose::Event }).find(is_gain);
    let sacrifice = |card| Play { card, purpose: Purpose::Sacrifice(God::Ares) };
    event.or_else(|| hand.min_by_key(value).map(sacrifice))
}

fn turn(rehearsal: &mut Rehearsal<'_>, luck: &mut Quick) -> Vec<Action> {
    let mut done = Vec::new();
    let mut attempt = |rehearsal: &mut Rehearsal<'_>, action: Action| {
        rehearsal.attempt(&action).map(|()| done.push(action)).is_ok()
    };
    while attempt(rehearsal, Action::Pillage(None)) {}
    let mut moves = advances(rehearsal.side_view());
    if !moves.is_empty() && !luck.one_in(3) {
        attempt(rehearsal, Action::Move(moves.swap_remove(luck.below(moves.len()))));
    }
    while attempt(rehearsal, Action::Build(Sort::default(), None)) {}
    done
}

/// The moves of an army out of a friendly city that it does not leave empty. In Fall there are
/// none, since Winter would send it home.
fn advances(side_view: SideView<'_>) -> Vec<Move> {
    let SideView { board, side, .. } = side_view;
    let moves = board.setup.tables.moves;
    let can_spare = |&from: &AreaId| {
        board.position.season < Season::Fall
            && board.is_base(side, from)
            && board.position[from].blocks(side) > ARMY
    };
    let sort = Sort { arm: Arm::Troops, ..Sort::default() };
    let army = Group::Picks(vec![Pick { count: Some(ARMY), weakest: false, sort }]);
    let mut advances = Vec::new();
    for from in side_view.stations().filter(can_spare) {
        let reaches = [
            (Way::March, board.marches(side, from, moves.foot)),
            (Way::Sail, board.voyages(side, from, moves.fleet)),
        ];
        for (way, reach) in reaches {
            let goals =
                reach.areas().map(|(to, _)| to).filter(|&to| is_goal(board, side, from, to));
            advances.extend(goals.map(|to| Move {
                way,
                group: army.clone(),
                ..Move::all(from, to)
            }));
        }
    }
    advances.retain(|order| side_view.journey(order).is_ok_and(|journey| !journey.is_short));
    advances
}

/// An enemy city with no block in its province, or a stage of Athens's way to Sicily.
fn is_goal(board: Board<'_>, side: Side, from: AreaId, to: AreaId) -> bool {
    let (map, ground) = (&board.setup.map, board.position[to]);
    let is_in_sicily = |area: AreaId| map[area].theatre == Theatre::Sicily;
    let is_stage = side == Side::Athens
        && board.has_public_works()
        && !is_in_sicily(from)
        && (to == board.setup.staging || is_in_sicily(to) && board.is_base(side, to));
    let is_prey = board.holds(side.enemy(), to)
        && board.has_city(to)
        && Side::BOTH.into_iter().all(|it| ground.blocks(it) == 0);
    is_stage || is_prey
}
