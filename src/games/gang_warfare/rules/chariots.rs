//! Mounting, capture, runaways and the supply of javelins (8.2, 8.7, 13.2).

use super::ground::{Ground, Mover};
use super::route::Route;
use super::trip::WHOLE_MOVE;
use super::{Board, BoardMut, Illegal, Legal, require};
use crate::games::gang_warfare::event::{Exit, Gait, HonourCause};
use crate::games::gang_warfare::geometry::{Base, Pose, STRIDE};
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::setup::Terrain;
use crate::games::gang_warfare::{Event, StandId};

impl<'a> Board<'a> {
    /// Gives the chariot's base.
    pub fn may_mount(self, man: StandId, chariot: StandId) -> Legal<Base> {
        require(chariot.is_chariot(), Illegal::NotChariot(chariot))?;
        let base = self.footprint(chariot).ok_or(Illegal::Gone(chariot))?;
        require(self.rider(chariot).is_none_or(|rider| rider == man), Illegal::Occupied(chariot))?;
        let keeper = self.keeper(chariot);
        if keeper != man.clan {
            let is_abandoned = keeper.side == man.clan.side && !self.is_led(keeper);
            require(keeper.is_foe_of(man.clan) || is_abandoned, Illegal::NotAbandoned(chariot))?;
            require(!self.is_active(chariot), Illegal::Occupied(chariot))?;
        }
        Ok(base)
    }

    /// The spots where a man might step down from a chariot: behind it, on either side, in front.
    pub(super) fn beside(self, chariot: &Base) -> impl Iterator<Item = Base> + use<'a> {
        let (man, chariot) = (self.setup.charts.bases.man, *chariot);
        let (along, across) = (chariot.size.depth + man.depth, chariot.size.width + man.width);
        let spot = move |(turn, apart): (i32, i32)| {
            let facing = chariot.pose.facing;
            let spot = |gap| chariot.centre().moved(facing.turned(turn), apart / 2 + gap);
            let spots = (0..4).map(|gap| Base::centred(spot(gap), facing, man));
            spots.into_iter().find(|spot| !spot.overlaps(&chariot))
        };
        let spots = [(180, along), (90, across), (-90, across), (0, along)].into_iter();
        spots.filter_map(spot).filter(move |spot| spot.is_on(self.table()))
    }

    /// Where a body or a load falls from an element.
    pub(super) fn falls_at(self, element: StandId) -> Option<Pose> {
        let base = self.base(element)?;
        let is_free = |spot: &Base| !self.elements().any(|(_, other)| other.overlaps(spot));
        let spot = element.is_chariot().then(|| self.beside(&base).find(is_free));
        Some(spot.flatten().unwrap_or(base).pose)
    }

    pub fn is_runaway(self, chariot: StandId) -> bool {
        self.position[chariot].rolling && self.fighter(chariot).is_none()
    }

    /// Whether a runaway would meet close-order troops or rough ground on `base` (8.7, 13.1.1).
    /// Anything else only holds it up.
    fn stops_runaway(self, base: &Base) -> bool {
        let is_solid = |stand: StandId| stand.warband().is_some() && !self.is_skirmisher(stand);
        let mut rough = self.setup.terrain.iter().filter(|it| it.kind != Terrain::Stream);
        self.elements().any(|(stand, other)| is_solid(stand) && other.overlaps(base))
            || rough.any(|feature| feature.base(self.table()).overlaps(base))
    }

    /// Whether a chariot on `base` is behind one of its clan's warbands, and within 3 strides.
    fn is_behind_the_line(self, chariot: StandId, base: &Base) -> bool {
        let clan = self.keeper(chariot);
        let mut warbands = clan.warbands().into_iter().filter_map(|band| self.footprint(band));
        warbands.any(|band| {
            clan.side.forward().turn_to(band.bearing(base)).abs() > 90
                && band.distance(base) <= 3 * STRIDE
        })
    }
}

impl BoardMut<'_> {
    pub(super) fn mount(&mut self, man: StandId, chariot: StandId) {
        let from = self.board().keeper(chariot);
        self.pass_loads(man, chariot);
        self.position[man].place = Place::Riding(chariot.clan);
        self.position[chariot].captor = Some(man.clan).filter(|&clan| clan != chariot.clan);
        self.position[chariot].rolling = false;
        self.tell(|it| Event::Mounted { man: it.figure(man), chariot: it.figure(chariot) });
        if from == man.clan {
            return;
        }
        let saved = from.side == man.clan.side;
        self.tell(|it| Event::ChariotTaken {
            man: it.figure(man),
            chariot: it.figure(chariot),
            from,
            saved,
        });
        let chart = &self.setup.charts.honour;
        if self.board().is_hero(man) {
            let record = &mut self.position[man.clan].record;
            record.chariots = record.chariots.saturating_add(1);
            self.honour(man.clan, chart.chariot_captured, HonourCause::ChariotCaptured);
        }
        if !saved {
            self.honour(from, chart.chariot_lost, HonourCause::ChariotLost);
        }
    }

    pub(super) fn dismount(&mut self, man: StandId, chariot: StandId, at: Pose) {
        self.position[man].place = Place::At(at);
        self.position[chariot].rolling = false;
        self.tell(|it| Event::Dismounted { man: it.figure(man), chariot: it.figure(chariot), at });
    }

    /// A chariot that has driven freely is in motion until its clan next acts.
    pub(super) fn driven(&mut self, chariot: StandId, gait: Gait, route: &Route) {
        self.position[chariot].rolling = gait == Gait::Drive && !route.halted;
        let is_behind = |base| self.board().is_behind_the_line(chariot, &base);
        if self.position[chariot].thrown > 0 && route.stations().skip(1).any(is_behind) {
            self.position[chariot].thrown = 0;
            self.tell(|it| Event::Resupplied { chariot: it.figure(chariot) });
        }
    }

    /// Every runaway makes a full move straight ahead, until it is stopped or leaves the table.
    pub(super) fn run_away(&mut self) {
        for chariot in self.setup.clans().map(|clan| clan.chariot()) {
            let board = self.board();
            let Some(base) = board.footprint(chariot).filter(|_| board.is_runaway(chariot)) else {
                continue;
            };
            let (way, keeper) = (base.pose.facing, board.keeper(chariot));
            let ground = Ground::around(board, chariot, Mover::Runaway, &base, WHOLE_MOVE);
            let (route, room) =
                (Route::at(base).slide(&ground, way, WHOLE_MOVE), base.room(way, board.table()));
            let is_stopped = route.halted && board.stops_runaway(&route.end.moved(way, 4));
            self.position[chariot].rolling = !is_stopped;
            if is_stopped || !route.is_empty() {
                self.travel(chariot, Gait::Runaway, &route);
            }
            if room <= WHOLE_MOVE && route.length + 3 >= room {
                self.leave_table(chariot, Exit::Runaway);
                self.honour(
                    keeper,
                    self.setup.charts.honour.chariot_lost,
                    HonourCause::ChariotLost,
                );
            }
        }
    }
}
