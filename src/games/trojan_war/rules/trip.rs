//! Working a journey out leg by leg, as the party and so its rights change along the way.

use super::march::Companion;
use super::route::{Gait, Routes};
use super::zones::Ground;
use super::{Barrier, Bearing, Board, Destination, Illegal, Journey, March};
use crate::games::trojan_war::{HeroId, Hex, State};

/// A march in the making.
pub struct Trip<'a> {
    board: Board<'a>,
    ground: &'a Ground,
    hero: Option<HeroId>,
    chariot: bool,
    /// The living heroes now travelling.
    party: Vec<HeroId>,
    path: Vec<Hex>,
    allowance: u16,
    spent: u16,
}

impl<'a> Trip<'a> {
    pub fn new(
        board: Board<'a>,
        ground: &'a Ground,
        hero: Option<HeroId>,
        start: Hex,
        chariot: bool,
    ) -> Self {
        let on_foot = hero.filter(|_| !chariot).map(|hero| board.hero(hero).movement);
        let allowance: u16 = on_foot.unwrap_or(board.setup.tables.chariot_move).into();
        let party = hero.into_iter().collect();
        let mut path = Vec::with_capacity(usize::from(allowance) + 1);
        path.push(start);
        Self { board, ground, hero, chariot, party, path, allowance, spent: 0 }
    }

    /// Goes by way of the companion, the `via` hexes and the place to drop him.
    pub fn make(mut self, journey: &Journey, companion: Option<HeroId>) -> Result<March, Illegal> {
        let hero = self.hero;
        let fetch = companion.map(|other| self.pick_up_point(other)).transpose()?;
        let mut stops = vec![self.here()];
        stops.extend(fetch.filter(|hex| *hex != self.here() && !journey.via.contains(hex)));
        stops.extend(&journey.via);
        let drop_at = journey.drop_at.filter(|_| companion.is_some());
        let mut after_pick_up = stops.iter().skip_while(|&&hex| Some(hex) != fetch);
        let drop_is_a_stop = after_pick_up.any(|&hex| Some(hex) == drop_at);
        stops.extend(drop_at.filter(|_| !drop_is_a_stop));

        let (mut joins, mut leaves) = (None, None);
        for stop in stops {
            self.go_to(stop)?;
            if joins.is_none() && Some(stop) == fetch {
                joins = Some(self.path.len() - 1);
                self.party
                    .extend(companion.filter(|&other| self.board[other].state != State::Killed));
            }
            if joins.is_some() && leaves.is_none() && Some(stop) == drop_at {
                leaves = Some(self.path.len() - 1);
                self.party.retain(|&rider| Some(rider) != companion);
            }
        }
        match journey.destination {
            Destination::To(hex) => self.go_to(hex)?,
            Destination::Toward(bearing) => self.go_toward(bearing)?,
        }
        let alights = self.path.len() - 1;
        if let Some(hex) = journey.chariot_on {
            (self.hero, self.party) = (None, Vec::new());
            self.go_to(hex)?;
        }
        let companion = companion.zip(joins).map(|(hero, joins)| Companion {
            hero,
            joins,
            leaves: leaves.unwrap_or(alights),
            dropped: leaves.is_some(),
        });
        let march = March { hero, chariot: self.chariot, path: self.path, alights, companion };
        self.board.allow_stops(&march).map(|()| march)
    }

    /// Follows a march, which must be just what [`Trip::make`] could have made of some journey.
    pub fn retrace(mut self, march: &March, companion: Option<HeroId>) -> Result<(), Illegal> {
        let astray = Illegal::NoRoute { hero: march.hero, hex: march.end() };
        let fetch = companion.map(|other| self.pick_up_point(other)).transpose()?;
        let is_whole = march.companion.map_or(companion.is_none(), |it| {
            march.path.get(it.joins).copied() == fetch
                && (it.joins == 0) == (fetch == Some(self.here()))
                && (it.joins..=march.alights).contains(&it.leaves)
                && (it.dropped || it.leaves == march.alights)
        });
        let goes_on_foot = march.hero.is_some() && march.alights + 1 == march.path.len();
        if !is_whole || !(march.chariot || goes_on_foot) {
            return Err(astray);
        }
        for (index, &hex) in march.path.iter().enumerate() {
            self.go_to(hex)?;
            if self.path.len() != index + 1 {
                return Err(astray);
            }
            if let Some(Companion { hero, joins, leaves, dropped }) = march.companion {
                if index == joins && self.board[hero].state != State::Killed {
                    self.party.push(hero);
                }
                if index == leaves && dropped {
                    self.party.retain(|&rider| rider != hero);
                }
            }
            if index == march.alights {
                (self.hero, self.party) = (None, Vec::new());
            }
        }
        self.board.allow_stops(march)
    }

    /// Where the companion is, if this party may take him along.
    fn pick_up_point(&self, other: HeroId) -> Result<Hex, Illegal> {
        let (board, piece) = (self.board, self.board[other]);
        let hex = piece.hex().ok_or(Illegal::Unavailable(other))?;
        if self.chariot && hex == self.here() {
            return Ok(hex);
        }
        let follows_by_chariot = piece.state.needs_escort() && board.has_fresh_chariot(hex);
        match self.hero {
            None => Err(Illegal::NotInChariotHex(other)),
            Some(_) if self.chariot && !follows_by_chariot => Err(Illegal::NotInChariotHex(other)),
            Some(hero) if !board[hero].is_normal() => Err(Illegal::CannotAid(hero, other)),
            Some(_) if piece.state < State::Panicked => Err(Illegal::NeedsNoEscort(other)),
            Some(_) => Ok(hex),
        }
    }

    fn here(&self) -> Hex {
        self.path[self.path.len() - 1]
    }

    fn gait(&self) -> Gait {
        let states = self.party.iter().map(|&hero| self.board[hero].state);
        let escorted = states.clone().any(|state| state == State::Normal);
        Gait {
            chariot: self.chariot,
            bold: escorted || states.max() == Some(State::Stunned),
            stubborn: self.party.iter().any(|&hero| self.board.is_stubborn(hero)),
        }
    }

    fn has_climbed(&self) -> bool {
        matches!(self.path[..], [.., from, to] if self.board.is_climb(self.ground, from, to))
    }

    /// The ways on from here, with the movement that is left.
    pub fn onward(&self) -> Routes {
        self.routes(self.allowance - self.spent, |_, _| false)
    }

    fn routes(&self, allowance: u16, suffices: impl FnMut(Hex, u16) -> bool) -> Routes {
        let allowance = if self.has_climbed() { 0 } else { allowance };
        self.board.routes(self.ground, self.gait(), self.here(), allowance, suffices)
    }

    fn follow(&mut self, routes: &Routes, hex: Hex) {
        self.spent += routes.cost(hex).unwrap_or(0);
        let so_far = self.path.len();
        self.path.extend(routes.way_back(hex));
        self.path[so_far..].reverse();
    }

    fn go_to(&mut self, hex: Hex) -> Result<(), Illegal> {
        if self.board.on_map(hex)? == self.here() {
            return Ok(());
        }
        let routes = self.routes(self.allowance - self.spent, |reached, _| reached == hex);
        if routes.cost(hex).is_none() {
            return Err(self.why_not(hex, &routes));
        }
        self.follow(&routes, hex);
        Ok(())
    }

    fn go_toward(&mut self, bearing: Bearing) -> Result<(), Illegal> {
        match bearing {
            Bearing::Hex(hex) => self.board.on_map(hex).map(drop)?,
            Bearing::Hero(hero) | Bearing::Paces(_, hero) | Bearing::Away(Some(hero))
                if self.board[hero].hex().is_none() =>
            {
                return Err(Illegal::Unavailable(hero));
            }
            _ => {}
        }
        let (here, map) = (self.here(), self.board.map());
        let landmarks = self.board.landmarks(self.ground.side, bearing, here);
        let leaves_the_map = |hex| {
            map.is_home(self.ground.side, hex)
                && self.party.iter().all(|&h| self.board[h].state == State::Wounded)
        };
        let ideal = (false, landmarks.least_gap(self.ground));
        let mut best = (here, ((true, u16::MAX), 0, 0));
        let routes = self.routes(self.allowance - self.spent, |hex, cost| {
            let crowded = self.ground.friends.contains(hex) && !leaves_the_map(hex);
            let place = (crowded, landmarks.gap(hex));
            let rank = (place, cost, hex.crow_flight(here));
            // To join a friend would cost him his attack.
            if (crowded && hex != here) || self.party.iter().any(|&it| self.board.shelters(it, hex))
            {
                return false;
            }
            if rank < best.1 {
                best = (hex, rank);
            }
            place <= ideal
        });
        self.follow(&routes, best.0);
        Ok(())
    }

    /// Why `hex` is not among the `routes` within the allowance.
    fn why_not(&self, hex: Hex, routes: &Routes) -> Illegal {
        let (board, hero) = (self.board, self.hero);
        if self.has_climbed() {
            return Illegal::StopsAtWall(self.here());
        }
        if self.ground.enemies.contains(hex) {
            return Illegal::Barred { hero, hex, barrier: Barrier::Enemy };
        }
        let unlimited = self.routes(u16::MAX / 2, |reached, _| reached == hex);
        if let Some(cost) = unlimited.cost(hex) {
            let way = Vec::from_iter(unlimited.way_back(hex));
            let mut steps = self.path.iter().chain(way.iter().rev()).copied();
            let toll = steps.find(|&step| step != hex && self.ground.toll(step) > 0);
            let mut nearest = routes.reached.clone();
            nearest.sort_by_cached_key(|&near| {
                (near.distance(hex), self.ground.friends.contains(near), near)
            });
            nearest.truncate(2);
            return Illegal::TooFar {
                hero,
                by_chariot: self.chariot,
                to: hex,
                needs: self.spent + cost,
                has: self.allowance,
                toll: toll.and_then(|step| Some((step, board.controller(self.ground, step)?))),
                nearest,
            };
        }
        let (map, enemy) = (board.map(), self.ground.side.enemy());
        let approaches = map.neighbours(hex).filter(|&from| unlimited.cost(from).is_some());
        let mut barriers = approaches
            .chain([hex])
            .filter_map(|from| board.barrier(self.ground, self.gait(), from, hex));
        let walls =
            unlimited.reached.iter().copied().filter(|&near| board.wall(near) == Some(enemy));
        match (barriers.next(), walls.min_by_key(|wall| wall.distance(hex))) {
            (Some(barrier), _) => Illegal::Barred { hero, hex, barrier },
            (None, Some(wall)) if map.is_behind(enemy, hex) => Illegal::StopsAtWall(wall),
            _ if self.chariot && map.is_behind(enemy, hex) => {
                Illegal::Barred { hero, hex, barrier: Barrier::Wall }
            }
            _ if self.gait().stubborn && map.is_within(self.ground.side, hex) => {
                Illegal::Barred { hero, hex, barrier: Barrier::Stubbornness }
            }
            _ => Illegal::NoRoute { hero, hex },
        }
    }
}
