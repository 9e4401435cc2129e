//! Reading the map from a scenario, and finding its flaws.

use serde::Deserialize;

use super::{Area, AreaId, City, Map, PeopleId, RegionId, Theatre, place_among};
use crate::engine::Flaw;
use crate::games::hellenes::Side;
use crate::orders::{Names, fold};

const MAX_AREAS: usize = 128;
const MAX_CITY: u8 = 9;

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

/// The place of a name in a list, to which it is added if it is new.
fn enrol(names: &mut Vec<String>, name: &str) -> u8 {
    place_among(names, name).unwrap_or_else(|| {
        names.push(name.into());
        (names.len() - 1) as u8
    })
}
