//! Spending a turn's actions, each on whatever is then worth most.

use super::RatedAction;
use super::stakes::BOLD;
use super::strength::Strength;
use super::survey::Survey;
use super::weights::{POINT, STEP, SideWeights, Worth};
use crate::engine::percent_of;
use crate::games::hellenes::orders::{Condition, Order, Rehearsal, Test};
use crate::games::hellenes::rules::{Act, SideView};
use crate::games::hellenes::{Action, AreaId, Kind, Season, Sort};

/// An action that is worth less is not taken, even if it is free.
const TRIFLE: Worth = 20;

/// One order of a turn.
pub struct Spent {
    pub order: Order,
    pub worth: Worth,
    /// The actions that it and all before it cost.
    pub total: u8,
}

/// Carries out the best actions in a rehearsal.
pub fn spend(rehearsal: &mut Rehearsal<'_>) -> Vec<Spent> {
    rehearsal.begin();
    let (mut spent, mut total) = (Vec::new(), 0);
    while let Some((RatedAction { action, worth }, act, cost)) = best(rehearsal.side_view()) {
        total += cost;
        spent.push(Spent { order: guarded(rehearsal.side_view(), action), worth, total });
        rehearsal.act(act);
    }
    spent
}

fn best(side_view: SideView<'_>) -> Option<(RatedAction, Act, u8)> {
    let (turn, survey) = (side_view.turn()?, Survey::new(side_view));
    let mut schemes = survey.musters();
    for area in side_view.stations().filter(|&area| turn.actions > 0 || turn.has_roused(area)) {
        schemes.extend(survey.schemes(area));
    }
    schemes.retain(|scheme| scheme.worth >= TRIFLE);
    schemes.sort_by_key(|scheme| -scheme.worth);
    schemes.into_iter().find_map(|scheme| {
        let act = side_view.resolve(&scheme.action).ok()?;
        let cost = act.cost(turn);
        Some((scheme, act, cost))
    })
}

impl Survey<'_> {
    fn schemes(&self, area: AreaId) -> Vec<RatedAction> {
        let (board, own) = (self.side_view.board, self[area].own);
        let now = self.holding(area, own, self.turns());
        if board.position.season == Season::Winter {
            let is_abroad = !board.holds(self.side_view.side, area) && self.years() > 1;
            let supply = RatedAction { action: Action::Supply(area), worth: now * 2 / 3 };
            return Vec::from_iter(is_abroad.then_some(supply));
        }
        let mut schemes = self.moves(area);
        let pillage = Action::Pillage(Some(area));
        if self.side_view.resolve(&pillage).is_ok() {
            // The blocks may still move afterwards, so it is never worth less than leaving.
            let leaving = schemes.iter().map(|scheme| scheme.worth + 1).max().unwrap_or(0);
            let worth = leaving.max(POINT * i32::from(board.plunder(area)));
            schemes.push(RatedAction { action: pillage, worth });
        }
        if board.holds(self.side_view.side, area) && self[area].foe.blocks > 0 {
            let worth = self.relief(area, own) - now;
            schemes.push(RatedAction { action: Action::Sally(area), worth });
        }
        schemes
    }

    /// Mending blocks, and raising new ones where they are strongest or most needed.
    fn musters(&self) -> Vec<RatedAction> {
        let (side_view, setup, temper) =
            (self.side_view, self.side_view.board.setup, SideWeights::of(self.side_view.side));
        if side_view.turn().is_none_or(|turn| turn.actions == 0) {
            return Vec::new();
        }
        let steps = STEP * i32::from(setup.tables.build_steps);
        let mending = side_view.neediest(Sort::default(), None).map(|_| RatedAction {
            action: Action::Build(Sort::default(), None),
            worth: steps + STEP / 2,
        });
        let arms = [(Kind::Fleet, temper.new_fleet), (Kind::Hoplites, temper.new_hoplites)];
        let arms = arms.map(|(kind, worth)| (Action::Recruit(kind.into(), None), worth));
        let bases =
            setup.map.cities().filter(|&area| side_view.board.is_base(side_view.side, area));
        let levies = bases.map(|area| (Action::Recruit(Sort::default(), Some(area)), steps / 2));
        let recruits = arms.into_iter().chain(levies).filter_map(|(action, worth)| {
            let Ok(Act::Recruit(block, area)) = side_view.resolve(&action) else { return None };
            let steps = setup[block].steps.min(setup.tables.build_steps);
            let gain = self.arrival(area, Strength::of(setup, &setup[block], steps), false, 0);
            let has_room = side_view.board.position[area].blocks(side_view.side)
                < side_view.board.capacity(area);
            Some(RatedAction {
                action,
                worth: percent_of(worth + gain, if has_room { 100 } else { 60 }),
            })
        });
        recruits.chain(mending).collect()
    }

    /// The assaults that are worth making once the moves are done.
    pub fn assaults(&self) -> impl Iterator<Item = Action> {
        let rounds = self.side_view.board.setup.tables.assault_rounds;
        let is_ripe =
            move |&area: &AreaId| self[area].own.storms(self[area].garrison, rounds) >= BOLD;
        let assaults = self.side_view.stations().filter(is_ripe).map(Action::Assault);
        assaults.filter(|assault| self.side_view.resolve(assault).is_ok())
    }
}

/// The order for an action. The enemy may go first, so an advance is called off if more of its
/// blocks have come, and other work falls back on building.
pub fn guarded(side_view: SideView<'_>, action: Action) -> Order {
    let unless_reinforced = |area: AreaId, slack: u8| {
        let known = side_view.board.position[area].blocks(side_view.side.enemy());
        let test = Test::AtMost(known.saturating_add(slack), area);
        (!side_view.board.has_truce(area)).then_some(Condition { negated: false, test })
    };
    let when = match (&action, side_view.resolve(&action)) {
        (_, Ok(Act::Move(journey))) => unless_reinforced(journey.trek.to, journey.trek.blocks / 3),
        (&(Action::Assault(area) | Action::Sally(area)), _) => unless_reinforced(area, 0),
        _ => None,
    };
    let may_fail = matches!(action, Action::Pillage(_) | Action::Supply(_));
    let fallback = may_fail.then_some(Action::Build(Sort::default(), None));
    Order::Act { options: [action].into_iter().chain(fallback).collect(), when }
}
