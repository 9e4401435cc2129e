//! The map: provinces with their cities, seas, and what borders on what.

mod file;
#[cfg(test)]
mod tests;

use std::ops::Index;

use serde::{Deserialize, Serialize};

pub use self::file::MapFile;
use crate::games::hellenes::Side;
use crate::orders::{Names, closest, fold};

/// A province or a sea, by its place in the file: provinces first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaId(u8);

/// A people: the colour that its blocks share with its home territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PeopleId(u8);

/// One of Athens's tributary regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegionId(u8);

/// The Peace of Nicias holds only in Greece, and Persia is shut until it sends aid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theatre {
    #[default]
    Greece,
    Sicily,
    Persia,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct City {
    pub value: u8,
    /// The sea on which its harbour opens.
    pub port: Option<AreaId>,
}

/// A province or a sea. A province goes by the name of its city, if it has one.
#[derive(Debug)]
pub struct Area {
    pub name: String,
    /// Other names by which orders may call it.
    pub also: Vec<String>,
    pub is_sea: bool,
    pub city: Option<City>,
    pub home: Option<PeopleId>,
    /// Whose it is by allegiance.
    pub side: Option<Side>,
    pub region: Option<RegionId>,
    pub theatre: Theatre,
    /// The provinces that it touches: its neighbours by land, or a sea's coasts.
    pub provinces: Vec<AreaId>,
    /// The seas that it touches.
    pub seas: Vec<AreaId>,
}

/// Indexing with an id that the map does not [contain](Self::contains) is a bug.
#[derive(Debug)]
pub struct Map {
    areas: Vec<Area>,
    peoples: Vec<String>,
    regions: Vec<String>,
    names: Names<AreaId>,
}

impl AreaId {
    /// Its place in a list that has an entry for each area.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Area {
    /// The value of its city, or 0.
    pub fn value(&self) -> u8 {
        self.city.map_or(0, |city| city.value)
    }

    pub fn port(&self) -> Option<AreaId> {
        self.city?.port
    }

    pub fn neighbours(&self) -> impl Iterator<Item = AreaId> {
        self.provinces.iter().chain(&self.seas).copied()
    }

    fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.also).map(String::as_str)
    }
}

impl Map {
    /// The area that a data file names in full, or else what is wrong with the name.
    pub fn find(&self, name: &str) -> Result<AreaId, String> {
        if let Some(area) = self.ids().find(|&area| self[area].name == name) {
            return Ok(area);
        }
        let words = fold(name);
        let found = self.ids().find(|&area| self[area].spellings().any(|it| fold(it) == words));
        found.ok_or_else(|| {
            let names = self.areas.iter().map(|area| (area.name.to_lowercase(), &area.name));
            let near = closest(&name.to_lowercase(), names);
            let hint = near.map(|near| format!("; did you mean {near}?")).unwrap_or_default();
            format!("`{name}` is not on the map{hint}")
        })
    }

    /// Every name of every area, for reading orders.
    pub fn names(&self) -> &Names<AreaId> {
        &self.names
    }

    pub fn name(&self, area: AreaId) -> &str {
        &self[area].name
    }

    /// Whether an id from a saved position is one of this map's.
    pub fn contains(&self, area: AreaId) -> bool {
        area.index() < self.areas.len()
    }

    /// Every area, provinces first.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = AreaId> + Clone + use<> {
        (0..self.areas.len() as u8).map(AreaId)
    }

    pub fn provinces(&self) -> impl Iterator<Item = AreaId> {
        self.ids().filter(|&area| !self[area].is_sea)
    }

    /// The provinces that have a city.
    pub fn cities(&self) -> impl Iterator<Item = AreaId> {
        self.ids().filter(|&area| self[area].city.is_some())
    }

    pub fn touches(&self, area: AreaId, other: AreaId) -> bool {
        self[area].neighbours().any(|it| it == other)
    }

    /// The people that a data file names, if any province is its home.
    pub fn people(&self, name: &str) -> Option<PeopleId> {
        place_among(&self.peoples, name).map(PeopleId)
    }

    pub fn region(&self, name: &str) -> Option<RegionId> {
        place_among(&self.regions, name).map(RegionId)
    }
}

fn place_among(names: &[String], name: &str) -> Option<u8> {
    (0..).zip(names).find(|(_, it)| it.eq_ignore_ascii_case(name)).map(|(place, _)| place)
}

impl Index<AreaId> for Map {
    type Output = Area;

    fn index(&self, area: AreaId) -> &Area {
        &self.areas[area.index()]
    }
}

/// The people's adjective: `Athenian`.
impl Index<PeopleId> for Map {
    type Output = str;

    fn index(&self, people: PeopleId) -> &str {
        &self.peoples[usize::from(people.0)]
    }
}

/// The region's name.
impl Index<RegionId> for Map {
    type Output = str;

    fn index(&self, region: RegionId) -> &str {
        &self.regions[usize::from(region.0)]
    }
}
