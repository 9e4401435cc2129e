//! Victory points, and who has won.

use super::{Board, BoardMut};
use crate::engine::Log;
use crate::games::trojan_war::position::{Blame, Ending, Step, Triumph};
use crate::games::trojan_war::setup::{Effect, Goal, Need};
use crate::games::trojan_war::{BySide, Deed, Event, HeroId, Points, Side, State};

/// A side must end its movement with this many living heroes outside its own wall...
pub const BOLD_ENOUGH: usize = 10;
/// ...or the enemy scores this many points.
pub const TIMIDITY: u8 = 4;

impl Board<'_> {
    /// The points for killing him.
    pub fn worth(self, hero: HeroId) -> Points {
        self.hero(hero).worth(self.class(hero))
    }

    /// The points for capturing his body.
    pub fn ransom(self, hero: HeroId) -> Points {
        let bounty = self.effects().find_map(|effect| match effect {
            Effect::CaptureBounty { hero: prized, points } if prized.id == hero => {
                Some(Points::whole(*points))
            }
            _ => None,
        });
        bounty.unwrap_or_else(|| self.worth(hero))
    }

    pub fn lead(self, side: Side) -> Points {
        self.position.points[side] - self.position.points[side.enemy()]
    }

    /// Whether any goal depends on victory points.
    pub fn points_matter(self) -> bool {
        let goals = Side::BOTH.into_iter().flat_map(|side| self.setup.victory.goals(side));
        let mut needs = goals.flat_map(|goal| &goal.needs);
        needs.any(|need| matches!(need, Need::MorePoints | Need::Lead(_) | Need::Percent(_)))
    }

    /// How many of the side's living heroes are outside its own wall.
    pub fn in_the_field(self, side: Side) -> usize {
        self.army(side).filter(|&(_, at)| !self.map().is_within(side, at)).count()
    }

    /// Whether ending its movement now would cost the side points for want of aggressiveness.
    pub fn is_timid(self, side: Side) -> bool {
        !self.position.sea_wall_fallen && self.in_the_field(side) < BOLD_ENOUGH
    }

    /// How the game would end if its last turn were over.
    pub fn judgement(self) -> Ending {
        let fallback =
            if self.setup.campaign.is_some() { Triumph::Marginal } else { Triumph::Prevention };
        self.ending(|_, goal| !goal.at_once).unwrap_or(match self.setup.victory.otherwise {
            Some(side) => Ending::Won { side, by: fallback },
            None => Ending::Drawn { both: false },
        })
    }

    /// The [`Board::judgement`] if the battle ended with this game-turn, once that is scored.
    pub fn judgement_after_this_turn(self) -> Ending {
        let (setup, mut position) = (self.setup, self.position.clone());
        BoardMut { setup, position: &mut position, log: &mut Log::muted() }.score_breaches();
        Board::new(setup, &position).judgement()
    }

    /// The ending, if a side has reached one of the goals that `counts`.
    fn ending(self, counts: impl Fn(Side, &Goal) -> bool) -> Option<Ending> {
        let reached = BySide::from_fn(|side| {
            let is_reached = |goal: &Goal| {
                counts(side, goal) && goal.needs.iter().all(|need| self.is_met(side, need))
            };
            self.setup.victory.goals(side).iter().position(is_reached)
        });
        match (reached.greeks, reached.trojans) {
            (Some(_), Some(_)) => Some(Ending::Drawn { both: true }),
            (Some(goal), None) => Some(Ending::Won { side: Side::Greeks, by: Triumph::Goal(goal) }),
            (None, Some(goal)) => {
                Some(Ending::Won { side: Side::Trojans, by: Triumph::Goal(goal) })
            }
            (None, None) => None,
        }
    }

    pub fn is_met(self, side: Side, need: &Need) -> bool {
        let halves = |side: Side| i64::from(self.position.points[side].halves());
        let is_slain = |hero: HeroId| self[hero].state == State::Killed;
        match need {
            Need::MorePoints => self.lead(side) > Points::NONE,
            Need::Lead(points) => self.lead(side) >= Points::whole(*points),
            Need::Percent(percent) => {
                100 * halves(side) >= i64::from(*percent) * halves(side.enemy())
            }
            Need::Ships(count) => self.position.burnt.len() >= usize::from(*count),
            Need::Inside(count) => self.intruders(side).count() >= usize::from(*count),
            Need::Slain(hero) => is_slain(hero.id),
            Need::Duel { hero, by } => {
                is_slain(hero.id) && self[hero.id].blame == Some(Blame::Alone(by.id))
            }
        }
    }
}

impl BoardMut<'_> {
    pub(super) fn score(&mut self, side: Side, points: Points, deed: Deed, hero: Option<HeroId>) {
        if points != Points::NONE {
            self.position.points[side] = self.position.points[side].plus(points);
            self.tell(|name| Event::Scored { side, points, deed, hero: hero.map(name) });
        }
    }

    pub(super) fn score_aggressiveness(&mut self) {
        let side = self.position.mover;
        if self.board().is_timid(side) {
            self.score(side.enemy(), Points::whole(TIMIDITY), Deed::Aggressiveness, None);
        }
    }

    /// At the end of a game-turn, pays for each hero who got or stayed behind the enemy's wall.
    pub(super) fn score_breaches(&mut self) {
        let bounty = self.board().effects().find_map(|effect| match effect {
            Effect::BreachBounty(points) => Some(Points::whole(*points)),
            _ => None,
        });
        for hero in self.setup.roster.all() {
            let (side, piece) = (self.setup.roster.side(hero), self.position[hero]);
            let inside =
                piece.standing().is_some_and(|at| self.setup.map.is_behind(side.enemy(), at));
            if piece.breached || (piece.began_inside && inside && piece.is_normal()) {
                self.score(side, bounty.unwrap_or_default(), Deed::Breach, Some(hero));
            }
            (self.position[hero].began_inside, self.position[hero].breached) = (inside, false);
        }
    }

    /// Ends the game if a goal that wins at once is reached, and says whether it did.
    ///
    /// Heroes inside the enemy's wall count only when that enemy has just had its combat phase.
    pub(super) fn test_sudden_victory(&mut self, after_combat: bool) -> bool {
        let mover = self.position.mover;
        let ending = self.board().ending(|side, goal| {
            let must_hold_out = goal.needs.iter().any(|need| matches!(need, Need::Inside(_)));
            goal.at_once && (!must_hold_out || (after_combat && side != mover))
        });
        ending.inspect(|&ending| self.end_game(ending)).is_some()
    }

    pub(super) fn end_game(&mut self, ending: Ending) {
        self.position.step = Step::Over(ending);
        self.tell(|_| Event::Ended { ending });
    }
}
