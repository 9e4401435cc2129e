//! Whether a condition holds.

use super::{Clause, Condition, Interpreter, Sort, State, Target, Test, Who};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::geometry::{Mm, STRIDE};
use crate::games::gang_warfare::position::Place;

impl Interpreter<'_> {
    pub fn holds(self, condition: &Condition) -> bool {
        self.degree(condition) > 0
    }

    /// 0 if it does not hold. Otherwise it grows with each new wound, death or stand that fits.
    pub(super) fn degree(self, Condition(clauses): &Condition) -> u16 {
        let degree = |&Clause { negated, test }: &Clause| {
            let degree = match test {
                Test::Joker => self.board.position[self.player].jokers.into(),
                Test::Is(subject, state) => self.count(subject, state),
            };
            if negated { u16::from(degree == 0) } else { degree }
        };
        let add = |sum: u16, degree| (degree > 0).then(|| sum.saturating_add(degree));
        clauses.iter().map(degree).try_fold(0, add).unwrap_or(0)
    }

    fn count(self, subject: Target, state: State) -> u16 {
        let (sort, clan) = match (subject, state) {
            (Target::One(Who::Hero(clan)), State::Killed) => (Sort::Hero, Some(clan)),
            (Target::One(Who::Stand(stand)), State::Killed) if stand.is_chariot() => {
                return self.board.footprint(stand).is_none().into();
            }
            (Target::One(who), _) => {
                return self
                    .find(who)
                    .map_or((state == State::Killed).into(), |it| self.measure(it, state));
            }
            (Target::Any(sort, _) | Target::OfClan(sort, _), _) => (sort, subject.clan()),
        };
        let fits = |&stand: &StandId| {
            let is_of_clan = match (clan, state) {
                (Some(clan), _) => stand.clan == clan,
                (None, State::Within(_, who)) => self.board.keeper(stand).is_foe_of(who.clan()),
                (None, _) => true,
            };
            is_of_clan
                && self.is_of(sort, stand)
                && self.board.position[stand].place != Place::Absent
        };
        let stands = self.board.stands().filter(fits);
        stands.map(|stand| self.measure(stand, state)).fold(0, u16::saturating_add)
    }

    fn measure(self, stand: StandId, state: State) -> u16 {
        let (board, wounds) = (self.board, self.board.position[stand].wounds);
        let is_there = board.is_active(stand) || board.footprint(stand).is_some();
        u16::from(match state {
            State::Wounded(least) => return if wounds >= least { wounds.into() } else { 0 },
            State::NearDeath => board.is_active(stand) && board.lives(stand) == 1,
            State::Killed => !board.is_active(stand),
            State::Engaged => board.is_engaged(stand),
            State::Mounted => board.is_mounted(stand) || board.rider(stand).is_some(),
            State::Empty => board.footprint(stand).is_some() && board.fighter(stand).is_none(),
            State::Laden => is_there && board.loads(board.element(stand)).next().is_some(),
            State::Within(strides, who) => {
                let distance = self.find(who).ok().and_then(|other| board.distance(stand, other));
                is_there && distance.is_some_and(|distance| distance <= Mm::from(strides) * STRIDE)
            }
        })
    }
}
