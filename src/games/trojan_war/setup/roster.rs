//! The heroes, as their counters show them.

use std::ops::{Index, Range};

use serde::{Deserialize, Serialize};

use super::tags::tags;
use crate::engine::Flaw;
use crate::games::trojan_war::{BySide, Points, Side};
use crate::orders::{Lookup, Names, fold};

/// A hero's place in the [`Roster`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "IdMark", from = "IdMark")]
pub struct HeroId(u8);

/// How an id looks to serde, so that a saved position can find each one and put the name there.
#[derive(Serialize, Deserialize)]
struct IdMark {
    #[serde(rename = "#")]
    index: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: String,
    /// From 1 to 3.
    pub class: u8,
    pub attack: i8,
    pub defence: i8,
    #[serde(rename = "move")]
    pub movement: u8,
    pub bow: Option<i8>,
    #[serde(default)]
    pub kind: Kind,
    /// Which figures are the published game's. The rest are reconstructed.
    #[serde(default)]
    pub printed: Vec<Figure>,
    pub epithet: Option<String>,
    /// The name on the counter, if the whole one is too long.
    pub short: Option<String>,
    #[serde(default)]
    pub woman: bool,
    #[serde(default)]
    also: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Regular,
    /// Marked `*`: present only where a scenario says so.
    Star,
    /// Marked `R`.
    Replacement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Class,
    Attack,
    Defence,
    Move,
    Bow,
}

/// A hero whom a scenario names. [`Roster::resolve`] fills in the id.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Named {
    name: String,
    pub id: HeroId,
}

/// Every hero of both sides, Greeks first.
#[derive(Debug)]
pub struct Roster {
    heroes: Vec<Hero>,
    greeks: u8,
    pub names: Names<HeroId>,
    tags: Vec<String>,
}

const MAX_HEROES: usize = 120;
const MAX_SPELLINGS: usize = 20;
const MAX_FACTOR: i8 = 30;

impl Roster {
    pub fn read(armies: BySide<Vec<Hero>>) -> Result<Self, Flaw> {
        let mut seen = Vec::new();
        for side in Side::BOTH {
            if !(1..=MAX_HEROES).contains(&armies[side].len()) {
                let cause = format!("a side has 1 to {MAX_HEROES} heroes");
                return Err(Flaw::at(format!("heroes.{}", side.key()), cause));
            }
            for (index, hero) in armies[side].iter().enumerate() {
                let flaw = |cause| Flaw::at(format!("heroes.{}[{index}]", side.key()), cause);
                hero.validate().map_err(flaw)?;
                if hero.also.len() > MAX_SPELLINGS {
                    return Err(flaw(format!(
                        "a hero has at most {MAX_SPELLINGS} other spellings"
                    )));
                }
                if seen.contains(&fold(&hero.name)) {
                    let name = &hero.name;
                    return Err(flaw(format!(
                        "two heroes are called {name}; add where each is from"
                    )));
                }
                seen.push(fold(&hero.name));
            }
        }
        let greeks = armies.greeks.len() as u8;
        let heroes: Vec<Hero> = armies.greeks.into_iter().chain(armies.trojans).collect();
        // A hero's own name always means him, even if it is another's second spelling.
        let spellings = (0..).map(HeroId).zip(&heroes).flat_map(|(id, hero)| {
            let others = hero.also.iter().filter(|spelling| !seen.contains(&fold(spelling)));
            others.chain([&hero.name]).map(move |spelling| (spelling.as_str(), id))
        });
        let names = Names::new(spellings);
        let tags = tags(heroes.iter().map(|hero| hero.name.as_str()));
        Ok(Self { heroes, greeks, names, tags })
    }

    pub fn tag(&self, hero: HeroId) -> &str {
        &self.tags[hero.index()]
    }

    pub fn all(&self) -> impl Iterator<Item = HeroId> + Clone + use<> {
        (0..self.heroes.len() as u8).map(HeroId)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = HeroId> + Clone + use<> {
        let ids: Range<u8> = match side {
            Side::Greeks => 0..self.greeks,
            Side::Trojans => self.greeks..self.heroes.len() as u8,
        };
        ids.map(HeroId)
    }

    pub fn side(&self, hero: HeroId) -> Side {
        if hero.0 < self.greeks { Side::Greeks } else { Side::Trojans }
    }

    /// The hero with exactly this name.
    pub fn called(&self, name: &str) -> Option<HeroId> {
        self.all().find(|&id| self[id].name == name)
    }

    /// Finds the hero that a scenario names, or says why there is none.
    pub fn resolve(&self, named: &mut Named) -> Result<HeroId, String> {
        let name = &named.name;
        named.id =
            self.called(name).ok_or_else(|| match self.names.find(&fold(name), |_| true) {
                Lookup::Found(near) | Lookup::Unknown(Some(near)) => {
                    format!("no hero is called `{name}`; did you mean {}?", self[near].name)
                }
                _ => format!(
                    "no hero is called `{name}`; write the name as the list of heroes has it"
                ),
            })?;
        Ok(named.id)
    }
}

impl Hero {
    /// The points for killing or capturing him: his class times his attack factor.
    pub fn worth(&self, class: u8) -> Points {
        Points::whole(i32::from(class) * i32::from(self.attack))
    }

    fn validate(&self) -> Result<(), String> {
        let name = &self.name;
        let is_wordy = name.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '-' | '\''));
        if !name.starts_with(char::is_uppercase) || !is_wordy || name.len() > 40 {
            return Err(format!(
                "`{name}` must be up to 40 letters and spaces, with a capital first"
            ));
        }
        if !(1..=3).contains(&self.class) {
            return Err(format!("{name} has class {}, but the classes are 1, 2 and 3", self.class));
        }
        let movement = i8::try_from(self.movement).unwrap_or(i8::MAX);
        let factors = [self.attack, self.defence, movement, self.bow.unwrap_or(1)];
        if factors.iter().any(|factor| !(1..=MAX_FACTOR).contains(factor)) {
            return Err(format!("each factor of {name} must be from 1 to {MAX_FACTOR}"));
        }
        Ok(())
    }
}

impl HeroId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Index<HeroId> for Roster {
    type Output = Hero;

    fn index(&self, hero: HeroId) -> &Hero {
        &self.heroes[hero.index()]
    }
}

impl From<String> for Named {
    fn from(name: String) -> Self {
        Self { name, id: HeroId::default() }
    }
}

impl From<HeroId> for IdMark {
    fn from(hero: HeroId) -> Self {
        Self { index: hero.0 }
    }
}

impl From<IdMark> for HeroId {
    fn from(mark: IdMark) -> Self {
        Self(mark.index)
    }
}
