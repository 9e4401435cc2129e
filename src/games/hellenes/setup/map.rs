//! The map: provinces with their cities, seas, and what borders on what.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::engine::Flaw;
use crate::games::hellenes::Side;
use crate::orders::{Names, closest, fold};

/// The map as a scenario file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    provinces: Vec<ProvinceFile>,
    seas: Vec<SeaFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProvinceFile {
    name: String,
    city: Option<u8>,
    port: Option<String>,
    home: Option<String>,
    side: Option<Side>,
    region: Option<String>,
    #[serde(default)]
    theatre: Theatre,
    borders: Vec<String>,
    #[serde(default)]
    also: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeaFile {
    name: String,
    #[serde(default)]
    theatre: Theatre,
    borders: Vec<String>,
    #[serde(default)]
    also: Vec<String>,
}

/// A province or a sea, by its place in the file: provinces first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AreaId(u8);

/// A people: the colour that its blocks share with its home territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

const MAX_AREAS: usize = 128;
const MAX_CITY: u8 = 9;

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
    pub fn read(file: MapFile) -> Result<Self, Flaw> {
        if !(2..=MAX_AREAS).contains(&(file.provinces.len() + file.seas.len())) {
            return Err(Flaw::at("map", format!("a map has 2 to {MAX_AREAS} provinces and seas")));
        }
        let (mut peoples, mut regions) = (Vec::new(), Vec::new());
        let provinces = file.provinces.iter().map(|it| it.area(&mut peoples, &mut regions));
        let areas: Vec<Area> = provinces.chain(file.seas.iter().map(SeaFile::area)).collect();
        let spellings = (0..)
            .zip(&areas)
            .flat_map(|(id, area)| area.spellings().map(move |it| (it, AreaId(id))));
        let mut map = Self { names: Names::new(spellings), areas, peoples, regions };
        map.validate_names()?;
        let provinces = file.provinces.iter().map(|it| &it.borders);
        for (area, borders) in
            map.ids().zip(provinces.chain(file.seas.iter().map(|it| &it.borders)))
        {
            map.join(area, borders).map_err(|cause| map.flaw(area, "borders", cause))?;
        }
        map.validate_borders()?;
        for (area, province) in map.ids().zip(&file.provinces) {
            map.found_city(area, province)?;
        }
        Ok(map)
    }

    fn flaw(&self, area: AreaId, field: &str, cause: impl Into<String>) -> Flaw {
        let path = match area.index().checked_sub(self.provinces().count()) {
            Some(index) => format!("map.seas[{index}].{field}"),
            None => format!("map.provinces[{}].{field}", area.index()),
        };
        Flaw::at(path, cause)
    }

    fn validate_names(&self) -> Result<(), Flaw> {
        let mut taken = Vec::new();
        for area in self.ids() {
            for name in self[area].spellings() {
                let words = fold(name);
                if !name.starts_with(char::is_alphabetic) || words.is_empty() {
                    let cause = format!("a name must begin with a letter, and `{name}` does not");
                    return Err(self.flaw(area, "name", cause));
                }
                if taken.contains(&words) {
                    return Err(self.flaw(area, "name", format!("`{name}` is used twice")));
                }
                taken.push(words);
            }
        }
        Ok(())
    }

    /// Gives an area its borders, and gives each sea among them this coast.
    fn join(&mut self, area: AreaId, borders: &[String]) -> Result<(), String> {
        for name in borders {
            let other = self.find(name)?;
            if other == area {
                return Err(format!("`{name}` cannot border on itself"));
            }
            self.link(area, other);
            if self[area].is_sea != self[other].is_sea {
                self.link(other, area);
            }
        }
        Ok(())
    }

    fn link(&mut self, from: AreaId, to: AreaId) {
        if !self.touches(from, to) {
            let is_sea = self[to].is_sea;
            let from = &mut self.areas[from.index()];
            if is_sea { &mut from.seas } else { &mut from.provinces }.push(to);
        }
    }

    fn validate_borders(&self) -> Result<(), Flaw> {
        for area in self.ids() {
            if let Some(other) = self[area].neighbours().find(|&it| !self.touches(it, area)) {
                let (name, other) = (self.name(area), self.name(other));
                let cause = format!("`{other}` must list {name} among its own borders too");
                return Err(self.flaw(area, "borders", cause));
            }
        }
        Ok(())
    }

    fn found_city(&mut self, area: AreaId, file: &ProvinceFile) -> Result<(), Flaw> {
        let port = file.port.as_deref().map(|name| self.find(name)).transpose();
        let port = port.map_err(|cause| self.flaw(area, "port", cause))?;
        if port.is_some_and(|sea| !self[area].seas.contains(&sea)) {
            return Err(self.flaw(area, "port", "a port opens on one of the seas in `borders`"));
        }
        match file.city {
            Some(value @ 1..=MAX_CITY) => {
                self.areas[area.index()].city = Some(City { value, port })
            }
            None if port.is_none() && file.region.is_none() => {}
            None => {
                let cause = "a port or a tributary needs a city; give its value, as in `city: 1`";
                return Err(self.flaw(area, "name", cause));
            }
            Some(_) => {
                return Err(self.flaw(area, "city", format!("a city is worth 1 to {MAX_CITY}")));
            }
        }
        Ok(())
    }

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

impl ProvinceFile {
    /// The province without its borders or its city.
    fn area(&self, peoples: &mut Vec<String>, regions: &mut Vec<String>) -> Area {
        Area {
            home: self.home.as_deref().map(|name| PeopleId(enrol(peoples, name))),
            side: self.side,
            region: self.region.as_deref().map(|name| RegionId(enrol(regions, name))),
            is_sea: false,
            ..open_water(&self.name, &self.also, self.theatre)
        }
    }
}

impl SeaFile {
    /// The sea without its borders.
    fn area(&self) -> Area {
        open_water(&self.name, &self.also, self.theatre)
    }
}

fn open_water(name: &str, also: &[String], theatre: Theatre) -> Area {
    Area {
        name: name.into(),
        also: also.into(),
        is_sea: true,
        city: None,
        home: None,
        side: None,
        region: None,
        theatre,
        provinces: Vec::new(),
        seas: Vec::new(),
    }
}

fn place_among(names: &[String], name: &str) -> Option<u8> {
    (0..).zip(names).find(|(_, it)| it.eq_ignore_ascii_case(name)).map(|(place, _)| place)
}

/// The place of a name in a list, to which it is added if it is new.
fn enrol(names: &mut Vec<String>, name: &str) -> u8 {
    place_among(names, name).unwrap_or_else(|| {
        names.push(name.into());
        (names.len() - 1) as u8
    })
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

#[cfg(test)]
mod tests;
