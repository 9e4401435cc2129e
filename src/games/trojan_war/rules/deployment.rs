//! Setting up an army, and the line in which it stands if its player says no more.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Barrier, Board, BoardMut, Illegal, Mount};
use crate::games::trojan_war::position::{Chariot, Place};
use crate::games::trojan_war::setup::Start;
use crate::games::trojan_war::{Event, HeroId, Hex, Side};

/// One piece's place, as a player gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Posting {
    /// If `mount` is not given, he has a chariot if one is left when his turn comes by rank.
    Hero {
        hero: HeroId,
        at: Hex,
        mount: Option<Mount>,
    },
    Chariot(Hex),
}

/// A whole army's legal set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deployment {
    side: Side,
    /// What the player asked for, from which the rest follows.
    pub postings: Vec<Posting>,
    pub heroes: Vec<(HeroId, Hex)>,
    chariots: Vec<Hex>,
}

impl Board<'_> {
    /// What the side sets up on or behind.
    pub fn start(self, side: Side) -> Start {
        self.battle().army(side).start.unwrap_or(self.position.legacy.starts[side])
    }

    /// The hexes in which the side may set up: the front rank first, and each from the middle out.
    pub fn ranks(self, side: Side) -> Vec<Hex> {
        let map = self.map();
        let allowed = |&hex: &Hex| match self.start(side) {
            Start::Line => map.ahead_of_line(side, hex) <= 0,
            Start::Wall => map.is_within(side, hex),
        };
        let mut hexes: Vec<Hex> = map.hexes().filter(allowed).collect();
        hexes.retain(|&hex| self.stack(side.enemy(), hex).next().is_none());
        let sheltered = |hex| self.start(side) == Start::Wall && map.is_behind(side, hex);
        hexes.sort_by_key(|&hex| {
            (sheltered(hex), Reverse(map.ahead_of_line(side, hex)), map.off_centre(hex))
        });
        hexes
    }

    /// The [`Board::ranks`] that are open to this hero, or with none to a chariot. One who may not
    /// shelter stands at the foot of his wall if the army must be on it or behind.
    pub fn places(self, side: Side, hero: Option<HeroId>) -> Vec<Hex> {
        let (map, mut hexes) = (self.map(), self.ranks(side));
        let Some(hero) = hero.filter(|&hero| self.is_stubborn(hero)) else { return hexes };
        if self.start(side) == Start::Wall {
            let is_at_the_foot = |&hex: &Hex| {
                map.neighbours(hex).any(|near| map.is_within(side, near))
                    && self.stack(side.enemy(), hex).next().is_none()
            };
            hexes = map.hexes().filter(is_at_the_foot).collect();
            hexes.sort_by_key(|&hex| (Reverse(map.ahead_of_line(side, hex)), map.off_centre(hex)));
        }
        hexes.retain(|&hex| !self.shelters(hero, hex));
        hexes
    }

    /// The side's heroes who are yet to be set up, the greatest first.
    pub fn mustered(self, side: Side) -> Vec<HeroId> {
        let mut army: Vec<HeroId> =
            self.setup.roster.of(side).filter(|&hero| self[hero].place == Place::Due).collect();
        army.sort_by_key(|&hero| {
            Reverse((self.class(hero), self.hero(hero).attack + self.hero(hero).defence))
        });
        army
    }

    /// How many of the side's heroes may set up inside Troy, by way of the Horse.
    pub fn horse_holds(self, side: Side) -> u8 {
        let horse = self.setup.campaign.as_ref().and_then(|campaign| campaign.horse.as_ref());
        let inside = side == Side::Greeks && self.position.legacy.horse_inside == Some(true);
        horse.filter(|_| inside).map_or(0, |horse| horse.holds)
    }

    /// Checks a posting against the rules and against those made `earlier`.
    pub fn allow_posting(
        self,
        side: Side,
        posting: Posting,
        earlier: &[Posting],
    ) -> Result<(), Illegal> {
        let hex = self.on_map(posting.hex())?;
        let holds = self.horse_holds(side);
        let in_horse = |posting: &&Posting| {
            holds > 0
                && posting.hero().is_some()
                && self.map().is_behind(side.enemy(), posting.hex())
        };
        if let Posting::Hero { hero, .. } = posting {
            if self[hero].place != Place::Due {
                return Err(Illegal::NotInArmy(hero));
            }
            if earlier.iter().any(|posting| posting.hero() == Some(hero)) {
                return Err(Illegal::DeployedTwice(hero));
            }
            if self.shelters(hero, hex) {
                return Err(Illegal::Barred {
                    hero: Some(hero),
                    hex,
                    barrier: Barrier::Stubbornness,
                });
            }
        }
        let has = self.battle().army(side).chariots;
        if self.stack(side.enemy(), hex).next().is_some() {
            Err(Illegal::Barred { hero: posting.hero(), hex, barrier: Barrier::Enemy })
        } else if posting.chariot().is_some()
            && earlier.iter().filter_map(|p| p.chariot()).count() >= has.into()
        {
            Err(Illegal::TooManyChariots { side, has })
        } else if in_horse(&&posting) && posting.chariot().is_none() {
            let is_full = earlier.iter().filter(in_horse).count() >= holds.into();
            if is_full { Err(Illegal::HorseFull { holds }) } else { Ok(()) }
        } else if self.places(side, posting.hero()).contains(&hex) {
            Ok(())
        } else {
            Err(Illegal::OutsideSetUp { side, hero: posting.hero(), hex })
        }
    }

    /// Completes a set-up around postings that [`Board::allow_posting`] has passed. The others keep
    /// their places in the default line where those are still free, and the greatest get the
    /// chariots.
    pub fn deployment(self, side: Side, postings: &[Posting]) -> Deployment {
        let (map, army) = (self.map(), self.mustered(side));
        let posted = |hero| postings.iter().find(|posting| posting.hero() == Some(hero)).copied();
        let mut taken: Vec<Hex> =
            postings.iter().filter_map(|posting| posting.hero().map(|_| posting.hex())).collect();

        let mut city: Vec<Hex> =
            map.hexes().filter(|&hex| map.is_behind(side.enemy(), hex)).collect();
        let in_horse = taken.iter().filter(|hex| city.contains(hex)).count();
        city.retain(|hex| !taken.contains(hex));
        city.sort_by_key(|&hex| (Reverse(hex.row), map.off_centre(hex)));
        city.truncate(usize::from(self.horse_holds(side)).saturating_sub(in_horse));
        let mut horse = city.into_iter();

        let ranks = self.ranks(side);
        let mut heroes = Vec::new();
        for (rank, &hero) in army.iter().enumerate() {
            let outside = self.is_stubborn(hero).then(|| self.places(side, Some(hero)));
            let places = outside.as_ref().unwrap_or(&ranks);
            let spare = places.iter().skip(army.len()).chain(places);
            let free = places.get(rank).into_iter().chain(spare).find(|hex| !taken.contains(hex));
            let crowded = places.iter().cycle().nth(rank);
            let hex = posted(hero)
                .map(Posting::hex)
                .or_else(|| horse.next())
                .or(free.or(crowded).copied());
            heroes.extend(hex.map(|hex| (hero, hex)));
            taken.extend(hex);
        }

        let mut chariots: Vec<Hex> =
            postings.iter().filter_map(|posting| posting.chariot()).collect();
        let undecided = heroes.iter().filter(|&&(hero, hex)| {
            !matches!(posted(hero), Some(Posting::Hero { mount: Some(_), .. }))
                && !map.is_behind(side.enemy(), hex)
        });
        let spare = usize::from(self.battle().army(side).chariots).saturating_sub(chariots.len());
        chariots.extend(
            undecided.map(|&(_, hex)| hex).chain(ranks.iter().rev().copied().cycle()).take(spare),
        );
        Deployment { side, postings: postings.to_vec(), heroes, chariots }
    }
}

impl Posting {
    pub fn hero(self) -> Option<HeroId> {
        match self {
            Self::Hero { hero, .. } => Some(hero),
            Self::Chariot(_) => None,
        }
    }

    pub fn hex(self) -> Hex {
        let (Self::Hero { at: hex, .. } | Self::Chariot(hex)) = self;
        hex
    }

    /// Where it puts a chariot, if it asks for one.
    fn chariot(self) -> Option<Hex> {
        matches!(self, Self::Chariot(_) | Self::Hero { mount: Some(Mount::Chariot), .. })
            .then(|| self.hex())
    }
}

impl BoardMut<'_> {
    pub(super) fn deploy(&mut self, deployment: &Deployment) {
        let Deployment { side, ref heroes, ref chariots, .. } = *deployment;
        for &(hero, hex) in heroes {
            self.position[hero].place = Place::At(hex);
            self.position[hero].began_inside = self.setup.map.is_behind(side.enemy(), hex);
        }
        self.position.chariots.extend(chariots.iter().map(|&at| Chariot {
            side,
            at,
            moved: false,
        }));
        self.tell(|_| Event::Deployed { side, heroes: heroes.len(), chariots: chariots.len() });
    }
}
