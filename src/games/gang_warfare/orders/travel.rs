//! Moves and errands, which may take several rounds.

use super::interpreter::{DeedPart, Interpreter, Purpose, Why};
use super::{Action, Goal, HOME, Stage, Target, Who};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::geometry::{Base, Mm, STRIDE};
use crate::games::gang_warfare::rules::{
    Act, Boost, Course, Errand, Illegal, Legal, March, Trip, require,
};

/// A rider with business on foot steps down within this distance of it.
const STEP_DOWN: Mm = 2 * STRIDE;

impl Interpreter<'_> {
    pub(super) fn march(
        self,
        actor: StandId,
        stages: &[Stage],
        joker: bool,
    ) -> Result<DeedPart, Why> {
        if let [Stage::Go(Goal::Charge(target), _), ..] = stages
            && self.board.is_engaged(actor)
            && let Some(foe) = self.candidates(actor, *target, Purpose::Fight)?.first()
            && self.board.opponents(actor).any(|opponent| opponent == *foe)
        {
            return Err(Why::Done);
        }
        let (throws, moves): (Vec<Stage>, Vec<Stage>) =
            stages.iter().partition(|stage| matches!(stage, Stage::Throw(_)));
        let boost = joker.then_some(match moves.first() {
            _ if !throws.is_empty() => Boost::Throw,
            Some(Stage::Back) => Boost::Backing,
            _ => Boost::Pace,
        });
        let (mut trip, mut rest) = (Trip::new(self.board, actor, boost)?, Vec::new());
        for stage in moves {
            rest.extend(if rest.is_empty() { self.stage(&mut trip, stage)? } else { Some(stage) });
        }
        trip.may_end_here()?;
        let thrown = match throws.first() {
            Some(&Stage::Throw(target)) => {
                self.first((actor, target, Purpose::Fight), |foe| trip.throw(foe))
            }
            _ => Err(Why::Done),
        };
        let march = match (trip.finish(), thrown) {
            (Err(_), Err(why)) if rest.is_empty() => return Err(why),
            (march, _) => march?,
        };
        let rest = (!rest.is_empty())
            .then(|| Action::Move { stages: [rest, throws].concat(), joker: false });
        Ok(DeedPart { act: Some(Act::Move(march)), rest })
    }

    /// Does as much of a stage as the move allows, and returns what is left of it.
    fn stage(self, trip: &mut Trip<'_>, stage: Stage) -> Result<Option<Stage>, Why> {
        let man = trip.traveller();
        let is_done = match stage {
            Stage::Go(goal, strides) => return self.go(trip, goal, strides),
            Stage::Wheel(degrees) => {
                let left = i32::from(degrees) - trip.wheel(degrees.into());
                return Ok((left != 0).then_some(Stage::Wheel(left as i16)));
            }
            Stage::Back => {
                let course = Course::Way(trip.base().pose.facing.reversed());
                self.may_take(trip, course, None)?;
                trip.back()?
            }
            Stage::Mount(target) => {
                let target = target.unwrap_or(Target::One(Who::Stand(man.clan.chariot())));
                let find = |chariot| self.board.may_mount(man, chariot).map(|base| (chariot, base));
                let (chariot, base) = self.first((man, target, Purpose::Mount), find)?;
                let is_own = self.board.keeper(chariot) == man.clan;
                require(is_own || trip.load().is_none(), Illegal::Homeward(man))?;
                trip.is_in(chariot) || step_down_near(trip, &base)? && trip.mount(chariot)?
            }
            Stage::Dismount => !trip.is_driving() || trip.dismount(None)?,
            Stage::Throw(_) => true,
        };
        Ok((!is_done).then_some(stage))
    }

    fn go(
        self,
        trip: &mut Trip<'_>,
        goal: Goal,
        strides: Option<u8>,
    ) -> Result<Option<Stage>, Why> {
        let (mut course, mark) = self.course(trip, goal)?;
        self.may_take(trip, course, mark)?;
        // To retire the whole depth of the table is to go home, however long the way round.
        let least =
            strides.filter(|&it| goal == Goal::Way(180) && it >= HOME / 2).map(|_| HOME / 2);
        if let (Course::Way(way), Some(_)) = (course, least) {
            course = Course::Edge(way, self.board.table());
        }
        let gone = trip.go(course, strides.map_or(Mm::MAX, |strides| Mm::from(strides) * STRIDE));
        let strides = strides
            .map(|strides| strides.saturating_sub(((gone + STRIDE / 2) / STRIDE) as u8))
            .max(least);
        let is_done = match course {
            _ if strides == Some(0) => true,
            Course::Way(_) | Course::Edge(..) => strides.is_none() && gone > 0,
            Course::Through(_) => mark.is_some_and(|prey| trip.has_crushed(prey)),
            Course::Touch(_) | Course::Near(_) => course.is_run(&trip.base()),
        };
        Ok((!is_done).then_some(Stage::Go(goal, strides)))
    }

    /// With the stand that it leads to.
    fn course(self, trip: &Trip<'_>, goal: Goal) -> Result<(Course, Option<StandId>), Why> {
        let (board, man) = (self.board, trip.traveller());
        let place = |stand| board.base(stand).or(board.armour(stand)).ok_or(Illegal::Gone(stand));
        let toward =
            |target, purpose, course: &dyn Fn(StandId, Base) -> Result<Course, Illegal>| {
                self.first((man, target, purpose), |stand| {
                    Ok::<_, Illegal>((course(stand, place(stand)?)?, Some(stand)))
                })
            };
        match goal {
            Goal::Way(degrees) => {
                Ok((Course::Way(man.clan.side.forward().turned(degrees.into())), None))
            }
            Goal::Straight => Ok((Course::Way(trip.base().pose.facing), None)),
            Goal::Charge(target) => toward(target, Purpose::Fight, &|foe, base| {
                require(!man.is_chariot(), Illegal::DriverAlone(man))?;
                let is_empty = foe.is_chariot() && board.fighter(foe).is_none();
                require(!is_empty, Illegal::Driverless(foe))?;
                require(board.is_active(foe), Illegal::Gone(foe)).map(|()| Course::Touch(base))
            }),
            Goal::To(target) => toward(target, Purpose::Approach, &|stand, base| {
                let is_foe = board
                    .fighter(board.element(stand))
                    .is_some_and(|it| it.clan.is_foe_of(man.clan));
                Ok(if is_foe { Course::Near(base) } else { Course::Touch(base) })
            }),
            Goal::Over(target) => toward(target, Purpose::Approach, &|prey, base| {
                require(trip.is_driving(), Illegal::NotMounted(man))?;
                let is_prey = board.is_skirmisher(prey) && prey.clan != man.clan;
                require(is_prey, Illegal::NotSkirmishers(prey)).map(|()| Course::Through(base))
            }),
            Goal::Away(target) => toward(target, Purpose::Approach, &|_, base| {
                Ok(Course::Way(base.bearing(&trip.base())))
            }),
        }
    }

    /// Any load may go towards its bearer's edge. A body may also go to the chariot, and a Hero
    /// with armour to any stand of his clan (8.9, 10.3.2).
    fn may_take(self, trip: &Trip<'_>, course: Course, mark: Option<StandId>) -> Legal {
        let man = trip.traveller();
        let leads_home = |load| match (course, mark) {
            (Course::Way(way), _) => man.clan.side.forward().turn_to(way).abs() >= 135,
            (Course::Touch(_), Some(stand)) if self.board.keeper(stand) == man.clan => match load {
                Load::Body => self.board.element(stand).is_chariot(),
                Load::Armour => self.board.is_hero(man),
            },
            _ => false,
        };
        require(trip.load().is_none_or(leads_home), Illegal::Homeward(man))
    }

    /// Goes to a body or to armour. A body is lifted on arrival (8.9), and armour in a later round.
    pub(super) fn fetch(
        self,
        runner: StandId,
        errand: Errand,
        action: &Action,
    ) -> Result<DeedPart, Why> {
        let (board, rest) = (self.board, Some(action.clone()));
        require(board.is_active(runner), Illegal::Driverless(runner))?;
        let goal = match board.errand(runner, errand) {
            Err(Illegal::JustFallen(_)) => return Ok(DeedPart { act: None, rest }),
            goal => goal?,
        };
        if board.footprint(runner).is_some_and(|base| base.touches(&goal)) {
            return Ok(Act::Errand(runner, errand).into());
        }
        let mut trip = Trip::new(board, runner, None)?;
        if runner.is_chariot() || step_down_near(&mut trip, &goal)? {
            require(trip.load().is_none(), Illegal::Homeward(runner))?;
            trip.go(Course::Touch(goal), Mm::MAX);
            trip.may_end_here()?;
        }
        let has_arrived = trip.is_in(runner) && trip.base().touches(&goal) && !trip.meets_foe();
        let lift =
            if let (Errand::Recover(man), true) = (errand, has_arrived) { Some(man) } else { None };
        let march = March { lift, ..trip.finish()? };
        Ok(DeedPart { act: Some(Act::Move(march)), rest: rest.filter(|_| lift.is_none()) })
    }

    /// Goes to a stand, and in a later round hands it the load.
    pub(super) fn deliver(self, actor: StandId, to: Who) -> Result<DeedPart, Why> {
        let errand = Errand::Hand(self.find(to)?);
        let goal = self.board.errand(actor, errand)?;
        if self.board.base(actor).is_some_and(|base| base.touches(&goal)) {
            return Ok(Act::Errand(self.board.element(actor), errand).into());
        }
        let effort = self.march(actor, &[Stage::Go(Goal::To(Target::One(to)), None)], false)?;
        Ok(DeedPart { rest: Some(Action::Hand(to)), ..effort })
    }
}

/// Drives a rider near to a goal and has him dismount. Returns whether he is on foot.
fn step_down_near(trip: &mut Trip<'_>, goal: &Base) -> Result<bool, Illegal> {
    if !trip.is_driving() {
        return Ok(true);
    }
    let is_near = |trip: &Trip<'_>| trip.base().distance(goal) <= STEP_DOWN;
    if !is_near(trip) {
        require(trip.load().is_none(), Illegal::Homeward(trip.traveller()))?;
        if trip.go(Course::Near(*goal), Mm::MAX) > 0 && !is_near(trip) {
            return Ok(false);
        }
    }
    trip.dismount(Some(goal.centre()))
}
