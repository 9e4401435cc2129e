//! Planning one element's move, stage by stage, within its allowance (8.1, 8.2, 8.5, 8.6).

use super::detour::{self, Stretch};
use super::ground::{Ground, Mover};
use super::route::{Course, Route};
use super::{Board, Illegal, Legal, Shot, require};
use crate::games::gang_warfare::StandId;
use crate::games::gang_warfare::event::{Gait, Load};
use crate::games::gang_warfare::geometry::{Base, Mm, Point, Pose, STRIDE};

/// A whole move, in millimetres of driving.
pub const WHOLE_MOVE: Mm = 9 * STRIDE;
/// A millimetre on foot costs three of driving, which prorates a mixed move (8.2.1).
const FOOT_COST: Mm = 3;
const MOUNT_COST: Mm = FOOT_COST * STRIDE;

/// A legal move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct March {
    pub legs: Vec<Leg>,
    pub throw: Option<Shot>,
    /// The body that the mover has come to, and lifts.
    pub lift: Option<StandId>,
    /// With the traveller for whom the joker is played.
    pub boost: Option<(Boost, StandId)>,
}

/// What a joker adds to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boost {
    /// The part that is on foot is doubled (11.1).
    Pace,
    /// A second stride of backing (8.5).
    Backing,
    /// A second card, if the throw misses and a joker is held (11.1).
    Throw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
    Go { element: StandId, gait: Gait, route: Route },
    Mount { man: StandId, chariot: StandId },
    Dismount { man: StandId, chariot: StandId, at: Pose },
}

/// A move in the making. A stage for which too little is left does nothing.
pub struct Trip<'a> {
    board: Board<'a>,
    /// The man or warband that moves, or a chariot that has only its driver.
    traveller: StandId,
    /// The traveller, or the chariot that he is in.
    element: StandId,
    base: Base,
    left: Mm,
    /// A joker multiplies the allowance by this, and with it the cost of all but walking.
    scale: Mm,
    others: Vec<(StandId, Base)>,
    march: March,
}

impl<'a> Trip<'a> {
    pub fn new(board: Board<'a>, stand: StandId, boost: Option<Boost>) -> Legal<Self> {
        let element = board.element(stand);
        require(stand.is_chariot() || board.is_active(stand), Illegal::Gone(stand))?;
        let base = board.footprint(element).ok_or(Illegal::Gone(stand))?;
        let traveller = board.fighter(element).ok_or(Illegal::Driverless(element))?;
        require(!board.is_engaged(element), Illegal::Engaged(stand))?;
        let needs_joker = matches!(boost, Some(Boost::Pace | Boost::Backing));
        require(!needs_joker || board.holds_joker(traveller.clan.player), Illegal::NoJoker)?;

        let is_bearer = !element.is_chariot() && board.carries(element, Load::Body);
        let allowance = if is_bearer { 2 * STRIDE * FOOT_COST } else { WHOLE_MOVE };
        let scale = if boost == Some(Boost::Pace) { 2 } else { 1 };
        Ok(Self {
            board,
            traveller,
            element,
            base,
            left: scale * allowance,
            scale,
            others: board.elements().filter(|&(other, _)| other != element).collect(),
            march: March { boost: boost.map(|boost| (boost, traveller)), ..March::default() },
        })
    }

    pub fn base(&self) -> Base {
        self.base
    }

    pub fn traveller(&self) -> StandId {
        self.traveller
    }

    pub fn is_driving(&self) -> bool {
        self.element.is_chariot()
    }

    pub fn is_in(&self, chariot: StandId) -> bool {
        self.element == chariot
    }

    /// What the moving element carries, if anything. A man brings his load into a chariot, and
    /// leaves a chariot's in it.
    pub fn load(&self) -> Option<Load> {
        let own = self.board.loads(self.traveller).filter(|_| self.is_driving());
        self.board.loads(self.element).chain(own).next().map(|(load, _)| load)
    }

    pub fn has_crushed(&self, stand: StandId) -> bool {
        self.march.crushed().any(|victim| victim == stand)
    }

    /// Follows a course for up to `most`, and returns how far it went.
    pub fn go(&mut self, course: Course, most: Mm) -> Mm {
        if self.left == 0 || course.is_run(&self.base) {
            return 0;
        }
        let (ground, base) = (self.ground(), self.base);
        if !self.is_driving() {
            let most = most.min(self.left / FOOT_COST);
            return self.take(Gait::Walk, detour::on_foot(&ground, base, course, most));
        }
        match detour::by_chariot(&ground, base, course, most.min(self.left / self.scale)) {
            Stretch::Forward(route) => self.take(Gait::Drive, route),
            Stretch::Back => self.reverse(),
        }
    }

    /// Returns the degrees turned. Foot turns on the spot, for nothing.
    pub fn wheel(&mut self, degrees: i32) -> i32 {
        let (ground, start) = (self.ground(), self.base);
        if self.is_driving() {
            self.take(
                Gait::Drive,
                Route::at(start).wheel(&ground, degrees, self.left / self.scale),
            );
        } else {
            let end = start.at(Pose { facing: start.pose.facing.turned(degrees), ..start.pose });
            if self.left > 0 && ground.is_clear(&end) {
                self.take(Gait::Walk, Route { path: vec![start.pose, end.pose], ..Route::at(end) });
            }
        }
        let turned = start.pose.facing.turn_to(self.base.pose.facing);
        if turned * degrees < 0 { turned + 360 * degrees.signum() } else { turned }
    }

    /// Backs a chariot. Returns whether it has.
    pub fn back(&mut self) -> Legal<bool> {
        require(self.is_driving(), Illegal::NotChariot(self.traveller))?;
        Ok(self.reverse() > 0)
    }

    /// A stride back is a whole move. A joker buys a second, and is kept if there is no room.
    fn reverse(&mut self) -> Mm {
        if !self.march.legs.is_empty() {
            return 0;
        }
        let strides = if matches!(self.march.boost, Some((Boost::Backing, _))) { 2 } else { 1 };
        let way = self.base.pose.facing.reversed();
        let route = Route::at(self.base).slide(&self.ground(), way, strides * STRIDE);
        self.march.boost.take_if(|_| strides == 2 && route.length <= STRIDE);
        let length = self.take(Gait::Back, route);
        self.left = 0;
        length
    }

    /// Walks to a chariot and mounts it. Returns whether he is aboard.
    pub fn mount(&mut self, chariot: StandId) -> Legal<bool> {
        let man = self.traveller;
        require(man.is_man(), Illegal::CannotRide(man))?;
        require(!self.is_driving(), Illegal::Mounted(man))?;
        let start = self.board.may_mount(man, chariot)?;
        let parked = self.others.iter().position(|&(other, _)| other == chariot);
        let base = parked.map_or(start, |index| self.others[index].1);
        self.go(Course::Touch(base), Mm::MAX);
        if !self.base.touches(&base) || self.left < self.scale * MOUNT_COST {
            return Ok(false);
        }
        self.others.retain(|&(other, _)| other != chariot);
        self.march.legs.push(Leg::Mount { man, chariot });
        (self.element, self.base) = (chariot, base);
        self.spend(self.scale * MOUNT_COST);
        Ok(true)
    }

    /// Steps down on the side nearest to `towards`. Returns whether he has.
    pub fn dismount(&mut self, towards: Option<Point>) -> Legal<bool> {
        let (man, chariot) = (self.traveller, self.element);
        require(man.is_man() && self.is_driving(), Illegal::NotMounted(man))?;
        let is_free = |spot: &Base| !self.others.iter().any(|(_, other)| other.overlaps(spot));
        let spots = self.board.beside(&self.base).filter(is_free);
        let spot = spots.min_by_key(|spot| towards.map(|goal| spot.centre().distance(goal)));
        let Some(spot) = spot.filter(|_| self.left >= self.scale * MOUNT_COST) else {
            return Ok(false);
        };
        self.others.push((chariot, self.base));
        self.march.legs.push(Leg::Dismount { man, chariot, at: spot.pose });
        (self.element, self.base) = (man, spot);
        self.spend(self.scale * MOUNT_COST);
        Ok(true)
    }

    /// Has the rider throw from the nearest point of the chariot's path that has a line of fire.
    pub fn throw(&mut self, target: StandId) -> Legal {
        let (board, man) = (self.board, self.traveller);
        let driven = self.routes().find(|(element, _)| element.is_chariot());
        let chariot = driven.map_or(self.element, |(chariot, _)| chariot);
        require(chariot.is_chariot(), Illegal::NotMounted(man))?;
        board.may_throw(man, chariot)?;
        require(!self.has_crushed(target), Illegal::Gone(target))?;
        let mark = board.mark(man, target)?;

        let mut points = match driven {
            Some(_) => self.stations(chariot),
            None => vec![self.base],
        };
        points.retain(|point| !point.touches(&mark));
        points.sort_by_cached_key(|point| point.distance(&mark));
        let mut shots = points.iter().map(|point| board.shot_from(man, chariot, point, target));
        let nearest = shots.next().unwrap_or(Err(Illegal::TargetEngaged(target)));
        self.march.throw =
            Some(nearest.or_else(|why| shots.find(Result::is_ok).unwrap_or(Err(why)))?);
        Ok(())
    }

    /// A lone driver may not end his move against a foe (3.5).
    pub fn may_end_here(&self) -> Legal {
        let attacks = self.traveller.is_chariot() && self.meets_foe();
        require(!attacks, Illegal::DriverAlone(self.traveller))
    }

    /// The move, unless nothing has come of it.
    pub fn finish(self) -> Legal<March> {
        let is_idle = self.march.legs.is_empty() && self.march.throw.is_none();
        require(!is_idle, Illegal::Blocked(self.traveller))?;
        let walks = self.routes().any(|(element, _)| !element.is_chariot());
        let is_wasted = matches!(self.march.boost, Some((Boost::Pace, _))) && !walks;
        require(!is_wasted, Illegal::NotOnFoot(self.traveller)).map(|()| self.march)
    }

    fn routes(&self) -> impl Iterator<Item = (StandId, &Route)> {
        self.march.legs.iter().filter_map(|leg| match leg {
            Leg::Go { element, route, .. } => Some((*element, route)),
            _ => None,
        })
    }

    /// Where the chariot has been, at every half stride.
    fn stations(&self, chariot: StandId) -> Vec<Base> {
        let routes = self.routes().filter(|&(element, _)| element == chariot);
        routes.flat_map(|(_, route)| route.stations()).collect()
    }

    fn ground(&self) -> Ground {
        let mover = if self.is_driving() { Mover::Chariot } else { Mover::Foot };
        Ground::new(
            self.board,
            (self.element, self.traveller.clan, mover),
            self.others.iter().copied(),
        )
    }

    fn take(&mut self, gait: Gait, route: Route) -> Mm {
        let (length, halted) = (route.length, route.halted && !route.is_empty());
        if !route.is_empty() {
            self.base = route.end;
            self.others.retain(|(other, _)| !route.crushed.contains(other));
            self.march.legs.push(Leg::Go { element: self.element, gait, route });
            self.spend(if self.is_driving() { length * self.scale } else { length * FOOT_COST });
        }
        if halted {
            self.left = 0;
        }
        length
    }

    /// Contact with a foe ends a move.
    fn spend(&mut self, cost: Mm) {
        self.left = if self.meets_foe() { 0 } else { self.left - cost };
    }

    pub fn meets_foe(&self) -> bool {
        let is_foe = |other| {
            self.board.fighter(other).is_some_and(|foe| foe.clan.is_foe_of(self.traveller.clan))
        };
        self.others.iter().any(|(other, base)| base.touches(&self.base) && is_foe(*other))
    }
}

impl March {
    /// The skirmishers whom it runs over.
    pub fn crushed(&self) -> impl Iterator<Item = StandId> {
        self.legs
            .iter()
            .flat_map(|leg| match leg {
                Leg::Go { route, .. } => route.crushed.as_slice(),
                _ => &[],
            })
            .copied()
    }
}
