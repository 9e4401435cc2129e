//! The movement phase: what a player may ask of heroes and chariots.

use super::trip::Trip;
use super::{Board, Destination, Ground, Illegal, Journey, March, Mount, Mover};
use crate::games::trojan_war::{HeroId, Hex, State};

impl Board<'_> {
    /// Finds the cheapest legal way to make a journey.
    pub fn march(self, mover: Mover, journey: &Journey) -> Result<March, Illegal> {
        let (hero, start) = match mover {
            Mover::Hero(hero) => (Some(hero), self.ready_to_move(hero)?),
            Mover::Chariot(hex) => (None, self.on_map(hex)?),
        };
        let companion = self.companion(hero, journey)?;
        let movers: Vec<HeroId> = hero.into_iter().chain(companion).collect();
        let ground = self.ground(self.position.mover, &movers);
        let travel =
            |chariot| Trip::new(self, &ground, hero, start, chariot).make(journey, companion);

        let pace = hero.map_or(0, |hero| self.hero(hero).movement);
        let must_ride = hero.is_none() || journey.chariot_on.is_some();
        match (journey.mount, self.has_fresh_chariot(start)) {
            (Some(Mount::Chariot), false) => Err(Illegal::NoChariot(start)),
            (_, false) if must_ride => Err(Illegal::NoChariot(start)),
            (Some(Mount::Chariot), true) => travel(true),
            (_, true) if must_ride => travel(true),
            (Some(Mount::Foot), _) | (None, false) => travel(false),
            (None, true) => self.ride_or_walk(&ground, journey, start, pace, travel),
        }
    }

    /// Checks a march that somebody else has worked out, hex by hex.
    pub fn allow_march(self, march: &March) -> Result<(), Illegal> {
        let start = match march.hero {
            Some(hero) => self.ready_to_move(hero)?,
            None => self.on_map(march.path[0])?,
        };
        if (march.chariot || march.hero.is_none()) && !self.has_fresh_chariot(start) {
            return Err(Illegal::NoChariot(start));
        }
        let with = march.companion.map(|companion| companion.hero);
        let journey = Journey { with, ..Journey::new(Destination::To(march.end())) };
        let companion = self.companion(march.hero, &journey)?;
        let movers: Vec<HeroId> = march.hero.into_iter().chain(companion).collect();
        let ground = self.ground(self.position.mover, &movers);
        Trip::new(self, &ground, march.hero, start, march.chariot).retrace(march, companion)
    }

    fn ride_or_walk(
        self,
        ground: &Ground,
        journey: &Journey,
        start: Hex,
        pace: u8,
        travel: impl Fn(bool) -> Result<March, Illegal>,
    ) -> Result<March, Illegal> {
        match (travel(true), journey.destination) {
            (Ok(ride), Destination::To(_)) => Ok(ride),
            (Ok(ride), Destination::Toward(bearing)) => {
                let landmarks = self.landmarks(self.position.mover, bearing, start);
                let gap = landmarks.gap(ride.end());
                let best_on_foot = landmarks.gap(start).saturating_sub(pace.into());
                if gap <= best_on_foot.max(landmarks.least_gap(ground)) {
                    return Ok(ride);
                }
                let nearer = |walk: &March| landmarks.gap(walk.end()) < gap;
                Ok(travel(false).ok().filter(nearer).unwrap_or(ride))
            }
            // Riding goes further, so its shortfall is the one to report.
            (Err(short @ Illegal::TooFar { .. }), _) => travel(false).map_err(|_| short),
            (Err(_), _) => travel(false),
        }
    }

    /// Every hex in which a hero could end a move made alone, with its cost. He need not be the
    /// mover's.
    pub fn reach(self, hero: HeroId, mount: Mount) -> Vec<(Hex, u16)> {
        let Some(start) = self[hero].standing() else { return Vec::new() };
        let ground = self.ground(self.side(hero), &[hero]);
        let trip = Trip::new(self, &ground, Some(hero), start, mount == Mount::Chariot);
        let routes = trip.onward();
        let may_stop = |&&hex: &&Hex| hex == start || !self.shelters(hero, hex);
        routes
            .reached
            .iter()
            .filter(may_stop)
            .filter_map(|&hex| Some((hex, routes.cost(hex)?)))
            .collect()
    }

    /// The hex of a hero who may still move.
    pub fn ready_to_move(self, hero: HeroId) -> Result<Hex, Illegal> {
        let hex = self.locate(hero)?;
        if self[hero].moved { Err(Illegal::AlreadyMoved(hero)) } else { Ok(hex) }
    }

    /// Whether one of the mover's chariots in `hex` has yet to move.
    pub fn has_fresh_chariot(self, hex: Hex) -> bool {
        let side = self.position.mover;
        self.position.chariots.iter().any(|c| c.side == side && c.at == hex && !c.moved)
    }

    /// The living hero who bears this body.
    pub fn bearer(self, body: HeroId) -> Result<HeroId, Illegal> {
        let mut army = self.army(self.position.mover).map(|(hero, _)| hero);
        army.find(|&hero| self[hero].carrying == Some(body)).ok_or(Illegal::NotCarried(body))
    }

    /// Who goes along: the one named, or else the body that the hero already bears.
    fn companion(self, hero: Option<HeroId>, journey: &Journey) -> Result<Option<HeroId>, Illegal> {
        let borne = hero.and_then(|hero| self[hero].carrying);
        let Some(other) = journey.with.filter(|&other| Some(other) != borne) else {
            return Ok(borne);
        };
        if let (Some(hero), Some(body)) = (hero, borne) {
            Err(Illegal::HandsFull { hero, body })
        } else if self[other].hex().is_none() {
            Err(Illegal::Unavailable(other))
        } else if self[other].state != State::Killed && self.side(other) != self.position.mover {
            Err(Illegal::LivingEnemy(other))
        } else if self[other].moved || Some(other) == hero {
            Err(Illegal::AlreadyMoved(other))
        } else if let Some(body) = self[other].carrying {
            Err(Illegal::HandsFull { hero: other, body })
        } else {
            Ok(Some(other))
        }
    }
}
