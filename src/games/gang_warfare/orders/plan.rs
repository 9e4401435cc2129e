//! A player's plan: taking new orders into it, and answering each step from it.

use serde::{Deserialize, Serialize};

use super::{Condition, Deployment, Interpreter, Order, Standing, Why};
use crate::engine::{Log, Plan};
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::rules::{Choice, DefaultLayout};
use crate::games::gang_warfare::{GangWarfare, Step};

/// How far each of a player's `stop if` conditions held when it was last tested. Play stops only
/// for what is new.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StopLevels(Vec<u16>);

#[derive(Debug)]
pub struct Decision {
    pub choice: Choice,
    /// What the player's stop levels become, if they were tested.
    pub stop_levels: Option<StopLevels>,
}

impl Interpreter<'_> {
    pub fn is_signing_up(self) -> bool {
        matches!(self.board.position.step(), Some(Step::SignUp(who)) if who.contains(&self.player))
    }

    pub fn is_in_council(self) -> bool {
        matches!(self.board.position.step(), Some(Step::Council(who)) if who.contains(&self.player))
    }

    pub fn may_deploy(self) -> bool {
        self.is_in_council() && self.board.position.book.round == 0
    }

    /// A stand that is named twice keeps the first of its places.
    pub(super) fn huddle(self, deployment: &Deployment) -> Result<DefaultLayout, Why> {
        let rider = deployment.rider().map(|who| self.find(who)).transpose()?;
        let (mut files, mut placed) = (Vec::new(), Vec::from_iter(rider));
        for named in &deployment.files {
            let start = placed.len();
            for placing in named {
                let stand = self.find(placing.who)?;
                placed.extend((!placed.contains(&stand)).then_some(stand));
            }
            files.push(placed[start..].to_vec());
        }
        Ok(self.board.huddle(deployment.clan, files, rider))
    }

    fn stop_levels(self, plan: &Plan<GangWarfare>) -> StopLevels {
        StopLevels(watches(plan).map(|condition| self.degree(condition)).collect())
    }

    fn has_had_enough(self, plan: &Plan<GangWarfare>) -> bool {
        plan.standing.iter().any(|it| matches!(it, Standing::WithdrawIf(when) if self.holds(when)))
    }

    fn ready(self, plan: &mut Plan<GangWarfare>) -> Option<Choice> {
        plan.orders.front().filter(|&order| *order == Order::CarryOn)?;
        let huddles = plan.orders.iter().filter_map(|order| match order {
            Order::Deploy(deployment) if self.may_deploy() => self.huddle(deployment).ok(),
            _ => None,
        });
        let truce = plan.orders.contains(&Order::Truce);
        let withdraw = plan.orders.contains(&Order::Withdraw) || self.has_had_enough(plan);
        let choice = Choice::Ready { huddles: huddles.collect(), truce, withdraw };
        plan.orders.retain(|order| {
            !matches!(order, Order::CarryOn | Order::Deploy(_) | Order::Truce | Order::Withdraw)
        });
        Some(choice)
    }

    fn watch(self, plan: &mut Plan<GangWarfare>, StopLevels(before): &StopLevels) -> Decision {
        let stop_levels = self.stop_levels(plan);
        let mut stops = stop_levels.0.iter().zip(before).any(|(now, before)| now > before);
        for order in &mut plan.orders {
            if let Order::StopAfter(rounds) = order {
                stops |= *rounds <= 1;
                *rounds = rounds.saturating_sub(1).max(1);
            }
        }
        let choice = match stops {
            true => Choice::Stop,
            false if self.has_had_enough(plan) => Choice::Withdraw,
            false => Choice::Pass,
        };
        Decision { choice, stop_levels: Some(stop_levels) }
    }
}

fn watches(plan: &Plan<GangWarfare>) -> impl Iterator<Item = &Condition> {
    let passing = plan.orders.iter().filter_map(|order| match order {
        Order::StopIf(condition) => Some(condition),
        _ => None,
    });
    passing.chain(plan.standing.iter().filter_map(|order| match order {
        Standing::StopIf(condition) => Some(condition),
        _ => None,
    }))
}

/// New tasks for a clan replace its queue, and a clan that is given none keeps what it had. At a
/// sign-up, no answer is an absence, unless the player always joins.
pub fn adopt(interpreter: Interpreter<'_>, plan: &mut Plan<GangWarfare>, orders: Vec<Order>) {
    let answers = orders.iter().any(|order| matches!(order, Order::SignUp(_)));
    let is_ordered = |clan| orders.iter().filter_map(Order::task).any(|task| task.clan == clan);
    plan.orders.retain(|old| match old {
        Order::Task(task) => interpreter.is_in_council() && !is_ordered(task.clan),
        Order::SignUp(_) => !answers,
        _ => false,
    });
    plan.orders.extend(orders.into_iter().filter(|order| *order != Order::CarryOn));
    if interpreter.is_in_council() {
        plan.orders.push_front(Order::CarryOn);
    } else if interpreter.is_signing_up() && reply(plan).is_none() {
        plan.orders.push_back(Order::SignUp(Reply::Absent));
    }
}

fn reply(plan: &Plan<GangWarfare>) -> Option<Reply> {
    let given = plan.orders.iter().find_map(|order| match *order {
        Order::SignUp(reply) => Some(reply),
        _ => None,
    });
    given.or(plan.standing.contains(&Standing::AlwaysJoin).then_some(Reply::Join))
}

/// Answers the pending step from the plan, or returns `None` if the player must be asked.
pub fn choose(
    interpreter: Interpreter<'_>,
    stop_levels: &StopLevels,
    plan: &mut Plan<GangWarfare>,
    log: &mut Log<GangWarfare>,
) -> Option<Decision> {
    let (position, standing) = (interpreter.board.position, plan.standing.as_slice());
    let step = position.step()?;
    let (choice, followed) = match *step {
        Step::SignUp(_) => {
            let reply = reply(plan)?;
            plan.orders.clear();
            if reply == Reply::Leave {
                plan.standing.retain(|order| *order != Standing::AlwaysJoin);
            }
            (Choice::Reply(reply), None)
        }
        Step::Latecomer(_) => {
            let joins = reply(plan) == Some(Reply::Join);
            plan.orders.clear();
            (if joins { Choice::Reply(Reply::Join) } else { Choice::Pass }, None)
        }
        Step::Council(_) => {
            return Some(Decision {
                choice: interpreter.ready(plan)?,
                stop_levels: Some(interpreter.stop_levels(plan)),
            });
        }
        Step::Watch(_) => return Some(interpreter.watch(plan, stop_levels)),
        Step::Hasten(player) => {
            let mut acts = position.agenda.iter().rev().filter_map(|step| match *step {
                Step::Act(clan) => Some(clan),
                _ => None,
            });
            let _already_first = acts.next();
            let hasty =
                acts.find(|&clan| clan.player == player && interpreter.is_hasty(plan, clan));
            (hasty.map_or(Choice::Pass, Choice::Hasten), None)
        }
        Step::Slip(_) => (interpreter.slip(plan, log), None),
        Step::Act(clan) => (interpreter.take_action(plan, clan, log), None),
        Step::Challenge(heroes) => interpreter.answer(standing, heroes),
        Step::Nerve { hero, after_impact: true } => interpreter.nerve(standing, hero),
        Step::Nerve { hero, after_impact: false } => interpreter.flight(standing, hero),
        Step::Cast(hero) => interpreter.recast(standing, hero),
        Step::Redraw(_) => interpreter.redraw(standing),
        Step::Hit(hit) => interpreter.parry(standing, hit.victim),
        Step::Impact(impact) => interpreter.spending(standing, impact.victor),
        Step::Succession(clan) => interpreter.heir(standing, clan),
        _ => (Choice::Pass, None),
    };
    match followed {
        Some(order) => interpreter.follow(order, log),
        None => interpreter.note_default(step, &choice, log),
    }
    Some(Decision { choice, stop_levels: None })
}
