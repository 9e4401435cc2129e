//! Everything that never changes during a game, read from a scenario and validated once.

mod map;
mod region;
mod roster;
mod scenario;
mod special;
mod tables;
mod tags;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

pub use map::{Grid, Map, Terrain};
pub use region::Region;
pub use roster::{Hero, HeroId, Kind, Named, Roster};
pub use scenario::{Army, Battle, Campaign, Goal, Horse, Need, Palladium, Start, Victory};
pub use special::{Effect, Penalty, Special, Trigger};
pub use tables::Tables;

use super::{BySide, Side};
use crate::engine::{Flaw, decode, in_range};
use crate::orders::fold;

#[derive(Debug)]
pub struct Setup {
    pub title: String,
    /// Where in the poets the battle is told.
    pub source: String,
    pub story: String,
    pub map: Map,
    pub roster: Roster,
    pub tables: Tables,
    /// One, unless this is a campaign.
    pub battles: Vec<Battle>,
    pub special: Vec<Special>,
    pub victory: Victory,
    pub campaign: Option<Campaign>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    #[serde(rename = "id")]
    _id: Option<IgnoredAny>,
    #[serde(rename = "rules")]
    _rules: Option<IgnoredAny>,
    title: String,
    #[serde(default)]
    source: String,
    #[serde(default)]
    story: String,
    map: map::MapFile,
    heroes: BySide<Vec<Hero>>,
    tables: tables::TablesFile,
    battles: Vec<Battle>,
    #[serde(default)]
    special: Vec<Special>,
    victory: Victory,
    campaign: Option<Campaign>,
}

impl Setup {
    pub fn read(scenario: &Value) -> Result<Self, Flaw> {
        let file: ScenarioFile = decode(scenario)?;
        let mut setup = Self {
            title: file.title,
            source: file.source,
            story: file.story,
            map: Map::read(file.map)?,
            roster: Roster::read(file.heroes)?,
            tables: Tables::read(file.tables)?,
            battles: file.battles,
            special: file.special,
            victory: file.victory,
            campaign: file.campaign,
        };
        setup.validate_battles()?;
        setup.validate_special()?;
        setup.validate_ends()?;
        Ok(setup)
    }

    pub fn name(&self, hero: HeroId) -> &str {
        &self.roster[hero].name
    }

    fn validate_battles(&mut self) -> Result<(), Flaw> {
        let (most, cause) = match self.campaign {
            Some(_) => (50, "a campaign has 1 to 50 battles"),
            None => (1, "a scenario has one battle; add `campaign: {}` to fight several"),
        };
        if !(1..=most).contains(&self.battles.len()) {
            return Err(Flaw::at("battles", cause));
        }
        for (index, battle) in self.battles.iter_mut().enumerate() {
            let flaw = |field: &str, cause| Flaw::at(format!("battles[{index}].{field}"), cause);
            in_range("the number of turns", battle.turns, 1..=99)
                .map_err(|cause| flaw("turns", cause))?;
            let drawn = usize::from(battle.greeks.counters) + usize::from(battle.trojans.counters);
            let pool = self.tables.gods.len();
            if drawn > pool {
                let cause =
                    format!("the sides draw {drawn} god counters, but the pool holds {pool}");
                let greedier = if battle.greeks.counters > battle.trojans.counters {
                    "greeks"
                } else {
                    "trojans"
                };
                return Err(flaw(&format!("{greedier}.counters"), cause));
            }
            for (side, army) in
                Side::BOTH.into_iter().zip([&mut battle.greeks, &mut battle.trojans])
            {
                validate_army(&self.roster, side, army).map_err(|cause| flaw(side.key(), cause))?;
            }
        }
        Ok(())
    }

    fn validate_special(&mut self) -> Result<(), Flaw> {
        if self.special.len() > 100 {
            return Err(Flaw::at("special", "a scenario has at most 100 special rules"));
        }
        let mut names = Vec::new();
        for (index, rule) in self.special.iter_mut().enumerate() {
            let flaw = |cause| Flaw::at(format!("special[{index}]"), cause);
            rule.validate(self.battles.len()).map_err(flaw)?;
            if names.contains(&fold(&rule.name)) {
                return Err(flaw(format!("two special rules are called {}", rule.name)));
            }
            names.push(fold(&rule.name));
            for hero in rule.heroes_mut() {
                self.roster.resolve(hero).map_err(flaw)?;
            }
        }
        Ok(())
    }

    fn validate_ends(&mut self) -> Result<(), Flaw> {
        let Victory { greeks, trojans, .. } = &mut self.victory;
        for (side, goals) in Side::BOTH.into_iter().zip([greeks, trojans]) {
            if goals.iter().map(|goal| goal.needs.len()).sum::<usize>() > 100 {
                let cause = "a side's goals have at most 100 conditions in all";
                return Err(Flaw::at(format!("victory.{}", side.key()), cause));
            }
            for (index, goal) in goals.iter_mut().enumerate() {
                let flaw = |cause| Flaw::at(format!("victory.{}[{index}]", side.key()), cause);
                if goal.needs.is_empty() {
                    return Err(flaw("a goal needs at least one condition".into()));
                }
                for hero in goal.needs.iter_mut().flat_map(Need::heroes_mut) {
                    self.roster.resolve(hero).map_err(flaw)?;
                }
            }
        }
        for hero in self.campaign.iter_mut().flat_map(Campaign::heroes_mut) {
            self.roster.resolve(hero).map_err(|cause| Flaw::at("campaign", cause))?;
        }
        Ok(())
    }
}

fn validate_army(roster: &Roster, side: Side, army: &mut Army) -> Result<(), String> {
    for named in army.plus.iter_mut().chain(&mut army.except) {
        let hero = roster.resolve(named)?;
        if roster.side(hero) != side {
            return Err(format!("`{}` does not fight for the {side}", roster[hero].name));
        }
    }
    let pool = roster.of(side).filter(|&hero| roster[hero].kind == Kind::Replacement).count();
    in_range("the number of replacements", army.replacements.into(), 0..=pool.min(12))?;
    in_range("the number of chariots", army.chariots, 0..=60)
}
