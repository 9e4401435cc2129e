//! Spending a turn's actions, each on whatever is then worth most.

use super::Scheme;
use super::host::Host;
use super::stakes::BOLD;
use super::survey::Survey;
use super::temper::{POINT, STEP, Temper, Worth, share};
use crate::games::hellenes::orders::{Condition, Order, Rehearsal, Test};
use crate::games::hellenes::rules::{Act, Camp};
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
    while let Some((Scheme { action, worth }, act, cost)) = best(rehearsal.camp()) {
        total += cost;
        spent.push(Spent { order: guarded(rehearsal.camp(), action), worth, total });
        rehearsal.act(act);
    }
    spent
}

fn best(camp: Camp<'_>) -> Option<(Scheme, Act, u8)> {
    let (turn, survey) = (camp.turn()?, Survey::new(camp));
    let mut schemes = survey.musters();
    for area in camp.stations().filter(|&area| turn.actions > 0 || turn.has_roused(area)) {
        schemes.extend(survey.schemes(area));
    }
    schemes.retain(|scheme| scheme.worth >= TRIFLE);
    schemes.sort_by_key(|scheme| -scheme.worth);
    schemes.into_iter().find_map(|scheme| {
        let act = camp.resolve(&scheme.action).ok()?;
        let cost = act.cost(turn);
        Some((scheme, act, cost))
    })
}

impl Survey<'_> {
    fn schemes(&self, area: AreaId) -> Vec<Scheme> {
        let (board, own) = (self.camp.board, self[area].own);
        let now = self.holding(area, own, self.turns());
        if board.position.season == Season::Winter {
            let is_abroad = !board.holds(self.camp.side, area) && self.years() > 1;
            let supply = Scheme { action: Action::Supply(area), worth: now * 2 / 3 };
            return Vec::from_iter(is_abroad.then_some(supply));
        }
        let mut schemes = self.moves(area);
        let pillage = Action::Pillage(Some(area));
        if self.camp.resolve(&pillage).is_ok() {
            // The blocks may still move afterwards, so it is never worth less than leaving.
            let leaving = schemes.iter().map(|scheme| scheme.worth + 1).max().unwrap_or(0);
            let worth = leaving.max(POINT * i32::from(board.plunder(area)));
            schemes.push(Scheme { action: pillage, worth });
        }
        if board.holds(self.camp.side, area) && self[area].foe.blocks > 0 {
            let worth = self.relief(area, own) - now;
            schemes.push(Scheme { action: Action::Sally(area), worth });
        }
        schemes
    }

    /// Mending blocks, and raising new ones where they are strongest or most needed.
    fn musters(&self) -> Vec<Scheme> {
        let (camp, setup, temper) = (self.camp, self.camp.board.setup, Temper::of(self.camp.side));
        if camp.turn().is_none_or(|turn| turn.actions == 0) {
            return Vec::new();
        }
        let steps = STEP * i32::from(setup.tables.build_steps);
        let mending = camp.neediest(Sort::default(), None).map(|_| Scheme {
            action: Action::Build(Sort::default(), None),
            worth: steps + STEP / 2,
        });
        let arms = [(Kind::Fleet, temper.new_fleet), (Kind::Hoplites, temper.new_hoplites)];
        let arms = arms.map(|(kind, worth)| (Action::Recruit(kind.into(), None), worth));
        let bases = setup.map.cities().filter(|&area| camp.board.is_base(camp.side, area));
        let levies = bases.map(|area| (Action::Recruit(Sort::default(), Some(area)), steps / 2));
        let recruits = arms.into_iter().chain(levies).filter_map(|(action, worth)| {
            let Ok(Act::Recruit(block, area)) = camp.resolve(&action) else { return None };
            let steps = setup[block].steps.min(setup.tables.build_steps);
            let gain = self.arrival(area, Host::of(setup, &setup[block], steps), false, 0);
            let has_room = camp.board.position[area].blocks(camp.side) < camp.board.capacity(area);
            Some(Scheme { action, worth: share(worth + gain, if has_room { 100 } else { 60 }) })
        });
        recruits.chain(mending).collect()
    }

    /// The assaults that are worth making once the moves are done.
    pub fn assaults(&self) -> impl Iterator<Item = Action> {
        let rounds = self.camp.board.setup.tables.assault_rounds;
        let is_ripe =
            move |&area: &AreaId| self[area].own.storms(self[area].garrison, rounds) >= BOLD;
        let assaults = self.camp.stations().filter(is_ripe).map(Action::Assault);
        assaults.filter(|assault| self.camp.resolve(assault).is_ok())
    }
}

/// The order for an action. The enemy may go first, so an advance is called off if more of its
/// blocks have come, and other work falls back on building.
pub fn guarded(camp: Camp<'_>, action: Action) -> Order {
    let unless_reinforced = |area: AreaId, slack: u8| {
        let known = camp.board.position[area].blocks(camp.side.enemy());
        let test = Test::AtMost(known.saturating_add(slack), area);
        (!camp.board.has_truce(area)).then_some(Condition { negated: false, test })
    };
    let when = match (&action, camp.resolve(&action)) {
        (_, Ok(Act::Move(journey))) => unless_reinforced(journey.trek.to, journey.trek.blocks / 3),
        (&(Action::Assault(area) | Action::Sally(area)), _) => unless_reinforced(area, 0),
        _ => None,
    };
    let may_fail = matches!(action, Action::Pillage(_) | Action::Supply(_));
    let fallback = may_fail.then_some(Action::Build(Sort::default(), None));
    Order::Act { options: [action].into_iter().chain(fallback).collect(), when }
}
