//! Short ways to build the sentences that the bots write.

use crate::games::gang_warfare::ClanId;
use crate::games::gang_warfare::orders::{
    Action, Clause, Condition, Deed, Goal, Sort, Stage, State, Target, Task, Term, Test, Who,
};

pub const ANY_HERO: Target = Target::Any(Sort::Hero, None);
pub const JOKER: Clause = Clause { negated: false, test: Test::Joker };
/// Towards one's own edge.
pub const RETIRE: Stage = Stage::Go(Goal::Way(180), None);

pub fn is(who: Who, state: State) -> Clause {
    Clause { negated: false, test: Test::Is(Target::One(who), state) }
}

pub fn is_not(who: Who, state: State) -> Clause {
    Clause { negated: true, ..is(who, state) }
}

pub fn moves(stages: impl Into<Vec<Stage>>) -> Action {
    Action::Move { stages: stages.into(), joker: false }
}

pub fn charges(target: Target) -> Action {
    moves([Stage::Go(Goal::Charge(target), None)])
}

pub fn shoots(target: Target) -> Action {
    Action::Shoot { target, joker: false }
}

/// `if GUARD, DEED or DEED every round`.
pub fn every_round(clan: ClanId, guard: &[Clause], deeds: impl IntoIterator<Item = Deed>) -> Task {
    let guard = (!guard.is_empty()).then(|| Condition(guard.to_vec()));
    let options = deeds.into_iter().collect();
    Task { guard, options, term: Term::Always, ..Task::once(clan, Deed::Aloof(clan)) }
}
