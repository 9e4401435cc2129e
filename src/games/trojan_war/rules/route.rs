//! Finding the cheapest legal way from hex to hex.

use serde::{Deserialize, Serialize};

use super::zones::Ground;
use super::{Barrier, Board};
use crate::games::trojan_war::setup::{Grid, Map};
use crate::games::trojan_war::{HeroId, Hex, Row, Side};

/// About as many hexes as a move can reach.
const ROOM: usize = 192;

/// How a party travels, which decides what it may enter.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub chariot: bool,
    /// Whether it may enter an enemy's primary zone of control.
    pub bold: bool,
    /// Whether it includes a hero who may not go on or behind his own wall.
    pub stubborn: bool,
}

/// Something to move toward, as far as movement allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    Hex(Hex),
    Hero(HeroId),
    Row(Row),
    /// So many rows toward the enemy's end of the map, or back if negative.
    Forward(i16),
    /// Toward this hero, by so many hexes at most.
    Paces(u8, HeroId),
    /// From this enemy, or from all of them.
    Away(Option<HeroId>),
    /// The nearest living enemy.
    Enemy,
    /// One's own last row, behind the wall.
    Home,
}

/// What a bearing points at.
pub(super) enum Landmarks {
    Row(Row),
    Hexes(Vec<Hex>),
    /// The farther from these, the less the gap.
    Shunned(Vec<Hex>),
    /// The first hex, from no more than so far from the second.
    Tethered(Hex, u16, Hex),
}

/// More hexes than any map is across.
const FAR: u16 = 10_000;

impl Landmarks {
    /// The distance from `hex` to the nearest of them.
    pub fn gap(&self, hex: Hex) -> u16 {
        match self {
            Self::Row(row) => row.0.abs_diff(hex.row.0),
            Self::Hexes(hexes) => hexes.iter().map(|it| it.distance(hex)).min().unwrap_or(0),
            Self::Shunned(hexes) => {
                hexes.iter().map(|it| FAR - it.distance(hex)).max().unwrap_or(0)
            }
            Self::Tethered(_, most, start) if start.distance(hex) > *most => FAR,
            Self::Tethered(goal, ..) => goal.distance(hex),
        }
    }

    /// The least gap that any move could leave, since none ends on an enemy.
    pub fn least_gap(&self, ground: &Ground) -> u16 {
        let Self::Hexes(hexes) = self else { return 0 };
        (!hexes.is_empty() && hexes.iter().all(|&hex| ground.enemies.contains(hex))).into()
    }
}

/// The cheapest ways from one hex to those that a search has reached.
pub struct Routes {
    start: Hex,
    arrivals: Grid<Arrival>,
    /// Beginning with the start.
    pub reached: Vec<Hex>,
}

/// The cheapest way into a hex that is known so far.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u16,
    from: Hex,
}

impl Routes {
    const UNREACHED: u16 = u16::MAX;

    pub fn cost(&self, hex: Hex) -> Option<u16> {
        Some(self.arrivals[hex].cost).filter(|&cost| cost != Self::UNREACHED)
    }

    /// The hexes entered on the way to `hex`, which must have been reached, from the last back.
    pub fn way_back(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        let back = std::iter::successors(Some(hex), |&hex| Some(self.arrivals[hex].from));
        back.take_while(|&hex| hex != self.start)
    }
}

impl Board<'_> {
    /// What forbids the step from `from` into its neighbour `to`, if anything does.
    #[inline]
    pub(super) fn barrier(
        self,
        ground: &Ground,
        gait: Gait,
        from: Hex,
        to: Hex,
    ) -> Option<Barrier> {
        let side = ground.side;
        if ground.enemies.contains(to) {
            Some(Barrier::Enemy)
        } else if gait.chariot && self.wall(to) == Some(side.enemy()) {
            Some(Barrier::Wall)
        } else if !gait.bold && ground.primary.contains(to) {
            Some(Barrier::Zone)
        } else if ground.overlooked.contains(to) && self.is_climb(ground, from, to) {
            Some(Barrier::WallHeld)
        } else if gait.stubborn && self.map().takes_shelter(side, from, to) {
            Some(Barrier::Stubbornness)
        } else {
            None
        }
    }

    /// Whether the step is from the ground onto the enemy's wall, which ends a move.
    pub fn is_climb(self, ground: &Ground, from: Hex, to: Hex) -> bool {
        self.wall(to) == Some(ground.side.enemy()) && self.wall(from).is_none()
    }

    /// Searches outward from `start` as far as `allowance` goes, showing each hex and its cost to
    /// `suffices`. Once that holds, no dearer hex need be reached.
    pub(super) fn routes(
        self,
        ground: &Ground,
        gait: Gait,
        start: Hex,
        allowance: u16,
        mut suffices: impl FnMut(Hex, u16) -> bool,
    ) -> Routes {
        let mut arrivals = self.map().grid(Arrival { cost: Routes::UNREACHED, from: start });
        arrivals[start].cost = 0;
        // A hex on the enemy's wall is a dead end if climbed, but not if walked to along the wall,
        // so climbs are added last, where no other way arrives.
        let (mut reached, mut climbs) = (Vec::with_capacity(ROOM), Vec::new());
        // A step costs at most 3, so four lists serve in turn for the hexes of each cost.
        let mut frontier = [(); 4].map(|()| Vec::with_capacity(ROOM / 4));
        frontier[0].push(start);
        for cost in 0..=allowance {
            let mut ring = std::mem::take(&mut frontier[usize::from(cost) % 4]);
            let mut is_done = false;
            for hex in ring.drain(..) {
                if arrivals[hex].cost != cost {
                    continue;
                }
                reached.push(hex);
                is_done |= suffices(hex, cost);
                let onward = Arrival { cost: cost + 1 + ground.toll(hex), from: hex };
                if onward.cost > allowance {
                    continue;
                }
                for next in self.map().neighbours(hex) {
                    if arrivals[next].cost <= onward.cost
                        || self.barrier(ground, gait, hex, next).is_some()
                    {
                        continue;
                    }
                    if self.is_climb(ground, hex, next) {
                        climbs.push((next, onward));
                    } else {
                        arrivals[next] = onward;
                        frontier[usize::from(onward.cost) % 4].push(next);
                    }
                }
            }
            frontier[usize::from(cost) % 4] = ring;
            if (is_done && climbs.is_empty()) || frontier.iter().all(Vec::is_empty) {
                break;
            }
        }
        climbs.sort_by_key(|(_, climb)| climb.cost);
        for (hex, climb) in climbs {
            if arrivals[hex].cost == Routes::UNREACHED {
                arrivals[hex] = climb;
                reached.push(hex);
                suffices(hex, climb.cost);
            }
        }
        Routes { start, arrivals, reached }
    }

    /// What a bearing points at, for a piece of the side's that is now in `from`.
    pub(super) fn landmarks(self, side: Side, bearing: Bearing, from: Hex) -> Landmarks {
        let map = self.map();
        let row = |row: i16| Landmarks::Row(Row(row.clamp(0, map.rows - 1)));
        Landmarks::Hexes(match bearing {
            Bearing::Row(Row(index)) => return row(index),
            Bearing::Forward(rows) => return row(from.row.0 + rows * Map::forward(side)),
            Bearing::Hex(hex) => vec![hex],
            Bearing::Hero(hero) => self[hero].hex().into_iter().collect(),
            Bearing::Paces(most, hero) => {
                return Landmarks::Tethered(self[hero].hex().unwrap_or(from), most.into(), from);
            }
            Bearing::Away(hero) => {
                let enemies =
                    self.army(side.enemy()).filter(|&(it, _)| hero.is_none_or(|hero| hero == it));
                return Landmarks::Shunned(enemies.map(|(_, at)| at).collect());
            }
            Bearing::Enemy => {
                let mut hexes = Vec::with_capacity(self.position.heroes.len());
                hexes.extend(self.army(side.enemy()).map(|(_, at)| at));
                hexes
            }
            Bearing::Home => {
                let last = (1..=map.width).map(|number| Hex { row: map.last_row(side), number });
                last.filter(|&hex| map.is_home(side, hex)).collect()
            }
        })
    }

    /// How many hexes `from` is from the nearest hex that the bearing points at.
    pub fn remoteness(self, side: Side, bearing: Bearing, from: Hex) -> u16 {
        self.landmarks(side, bearing, from).gap(from)
    }

    /// Ranks the mover's pieces that all go so many rows the same way: the foremost lags least.
    pub fn lag(self, bearing: Bearing, from: Hex) -> i16 {
        match bearing {
            Bearing::Forward(rows) => {
                -from.row.0 * rows.signum() * Map::forward(self.position.mover)
            }
            _ => 0,
        }
    }
}
