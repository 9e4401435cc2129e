//! Carrying out a move (8).

use super::route::Route;
use super::trip::{Boost, Leg, March};
use super::{BoardMut, Errand};
use crate::games::gang_warfare::event::{Gait, JokerUse};
use crate::games::gang_warfare::geometry::Pose;
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::{Event, StandId};

impl BoardMut<'_> {
    pub(super) fn march(&mut self, march: March) {
        let mut mover = None;
        if let Some((Boost::Pace, traveller)) = march.boost {
            let figure = self.position.figure(traveller);
            self.play_joker(traveller.clan.player, JokerUse::DoubleMove(figure));
        } else if let Some((Boost::Backing, traveller)) = march.boost {
            self.play_joker(traveller.clan.player, JokerUse::Back(self.position.figure(traveller)));
        }
        for leg in march.legs {
            mover = Some(match leg {
                Leg::Go { element, gait, route } => {
                    self.travel(element, gait, &route);
                    if element.is_chariot() {
                        self.driven(element, gait, &route);
                    }
                    element
                }
                Leg::Mount { man, chariot } => {
                    self.mount(man, chariot);
                    chariot
                }
                Leg::Dismount { man, chariot, at } => {
                    self.dismount(man, chariot, at);
                    man
                }
            });
        }
        if let Some(shot) = march.throw {
            self.shoot(shot, matches!(march.boost, Some((Boost::Throw, _))));
        }
        if let Some(element) = mover {
            if let Some(body) = march.lift {
                self.run_errand(element, Errand::Recover(body));
            }
            self.announce_contact(element);
            self.bring_home(element);
        }
    }

    /// Moves an element along a route, over any skirmishers in its way (8.8).
    pub(super) fn travel(&mut self, element: StandId, gait: Gait, route: &Route) {
        let rider = self.board().rider(element);
        self.position[element].place = Place::At(route.end.pose);
        self.tell(|it| Event::Moved {
            stand: it.figure(element),
            rider: rider.map(|man| it.figure(man)),
            gait,
            path: route.path.clone(),
            length: route.length,
        });
        for &victim in &route.crushed {
            self.tell(|it| Event::RoadKill {
                chariot: it.figure(element),
                victim: it.figure(victim),
            });
            self.remove(victim);
        }
    }

    /// Puts an element somewhere else, in a straight line.
    pub(super) fn shift(&mut self, element: StandId, gait: Gait, to: Pose) {
        let Some(from) = self.board().footprint(element) else { return };
        let (path, length) = (vec![from.pose, to], from.pose.front.distance(to.front));
        self.position[element].rolling = false;
        self.travel(element, gait, &Route { path, length, ..Route::at(from.at(to)) });
    }

    fn announce_contact(&mut self, element: StandId) {
        let Some(fighter) = self.board().fighter(element) else { return };
        for foe in Vec::from_iter(self.board().opponents(element)) {
            self.position[element].rolling = false;
            self.tell(|it| Event::Engaged { stand: it.figure(fighter), foe: it.figure(foe) });
        }
    }

    /// Takes an element off the table, with its rider. What it carried stays.
    pub(super) fn remove(&mut self, element: StandId) {
        self.drop_loads(element);
        if let Some(rider) = self.board().rider(element) {
            self.position[rider].place = Place::Gone;
        }
        let stand = &mut self.position[element];
        (stand.place, stand.rolling, stand.looting) = (Place::Gone, false, None);
    }
}
