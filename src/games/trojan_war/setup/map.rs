//! The map: the plain, the two walls and what lies behind them.

use std::ops::{Index, IndexMut};

use serde::Deserialize;

use super::Region;
use crate::engine::Flaw;
use crate::games::trojan_war::{BySide, Hex, Row, Side};

/// The map as a scenario file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    #[serde(default)]
    reconstructed: bool,
    lines: BySide<Row>,
    rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Plain,
    /// The sea wall or the wall of Troy.
    Wall(Side),
    /// The Greek camp or the city.
    Behind(Side),
    Ship,
}

#[derive(Debug)]
pub struct Map {
    /// Whether this is our own map and not the published one.
    pub reconstructed: bool,
    /// The G and T lines.
    pub lines: BySide<Row>,
    pub rows: i16,
    pub width: i16,
    /// The hexes of each side's wall, standing or fallen.
    pub walls: BySide<Region>,
    /// The ring of hexes just off the map.
    pub fringe: Region,
    terrain: Grid<Terrain>,
    /// Each hex's neighbours on the map, listed once because every search asks for them.
    around: Grid<Vec<Hex>>,
}

/// A value for every hex of a map. Indexing with a hex that is off the map is a bug.
#[derive(Clone, Debug)]
pub struct Grid<T> {
    width: i16,
    cells: Vec<T>,
}

impl Map {
    pub fn read(file: MapFile) -> Result<Self, Flaw> {
        let rows: Vec<Vec<Terrain>> =
            file.rows.iter().enumerate().map(read_row).collect::<Result<_, _>>()?;
        let width = rows.first().map_or(0, Vec::len);
        if !(2..=Row::LIMIT).contains(&rows.len()) || !(1..=Region::MAX_WIDTH).contains(&width) {
            let (limit, widest) = (Row::LIMIT, Region::MAX_WIDTH);
            let cause = format!("a map has 2 to {limit} rows of 1 to {widest} hexes");
            return Err(Flaw::at("map.rows", cause));
        }
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            let cause =
                format!("this row has {} hexes, but the first has {width}", rows[index].len());
            return Err(Flaw::at(format!("map.rows[{index}]"), cause));
        }
        let (height, width) = (rows.len() as i16, width as i16);
        let terrain = Grid { width, cells: rows.concat() };
        let mut map = Self {
            reconstructed: file.reconstructed,
            lines: file.lines,
            rows: height,
            width,
            walls: BySide { greeks: Region::EMPTY, trojans: Region::EMPTY },
            fringe: Region::EMPTY,
            terrain,
            around: Grid { width, cells: Vec::new() },
        };
        let around = |hex: Hex| hex.neighbours().into_iter().filter(|&h| map.contains(h)).collect();
        map.around.cells = map.hexes().map(around).collect();
        let whole = Region::from_iter(map.hexes());
        map.fringe = whole.surroundings() - &whole;
        for hex in map.hexes() {
            if let Terrain::Wall(side) = map.terrain(hex) {
                map.walls[side].insert(hex);
            }
        }
        map.validate().map(|()| map)
    }

    fn validate(&self) -> Result<(), Flaw> {
        if self.lines.greeks >= self.lines.trojans || self.lines.trojans.0 >= self.rows {
            let cause = "both lines must be on the map, with the Greek line nearer to row A";
            return Err(Flaw::at("map.lines", cause));
        }
        for (side, needed) in [
            (Side::Greeks, "the first row needs a ship (s), where Greeks enter and leave"),
            (
                Side::Trojans,
                "the last row needs a hex inside Troy (t), where Trojans enter and leave",
            ),
        ] {
            if !self.hexes().any(|hex| self.is_entry(side, hex)) {
                return Err(Flaw::at("map.rows", needed));
            }
            let astray =
                |hex: &Hex| self.is_within(side, *hex) && self.ahead_of_line(side, *hex) > 0;
            if let Some(hex) = self.hexes().find(astray) {
                let cause = format!("{hex} belongs to the {side} but lies in front of their line");
                return Err(Flaw::at(format!("map.rows[{}]", hex.row.0), cause));
            }
        }
        Ok(())
    }

    pub fn contains(&self, hex: Hex) -> bool {
        (0..self.rows).contains(&hex.row.0) && (1..=self.width).contains(&hex.number)
    }

    /// Every hex, row by row from the sea.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> + use<> {
        let width = self.width;
        (0..self.rows).flat_map(move |row| (1..=width).map(move |number| Hex::new(row, number)))
    }

    /// The hexes of the map that touch one of its hexes.
    pub fn neighbours(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        self.around[hex].iter().copied()
    }

    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.terrain[hex]
    }

    pub fn grid<T: Clone>(&self, fill: T) -> Grid<T> {
        Grid { width: self.width, cells: vec![fill; self.terrain.cells.len()] }
    }

    /// Whether `hex` is behind the side's wall, and not on it.
    pub fn is_behind(&self, side: Side, hex: Hex) -> bool {
        match self.terrain(hex) {
            Terrain::Behind(owner) => owner == side,
            Terrain::Ship => side == Side::Greeks,
            Terrain::Plain | Terrain::Wall(_) => false,
        }
    }

    /// Whether `hex` is on or behind the side's wall.
    pub fn is_within(&self, side: Side, hex: Hex) -> bool {
        self.terrain(hex) == Terrain::Wall(side) || self.is_behind(side, hex)
    }

    /// Whether a step goes from outside the side's wall onto it or behind it.
    pub fn takes_shelter(&self, side: Side, from: Hex, to: Hex) -> bool {
        self.is_within(side, to) && !self.is_within(side, from)
    }

    /// The hexes outside the side's wall, in the row nearest its own end that has any.
    pub fn hindmost_outside(&self, side: Side) -> Vec<Hex> {
        let outside = || self.hexes().filter(|&hex| !self.is_within(side, hex));
        let hindmost = outside().min_by_key(|&hex| self.ahead_of_line(side, hex));
        outside().filter(|hex| hindmost.is_some_and(|it| it.row == hex.row)).collect()
    }

    pub fn last_row(&self, side: Side) -> Row {
        match side {
            Side::Greeks => Row(0),
            Side::Trojans => Row(self.rows - 1),
        }
    }

    /// Whether `hex` is in the side's last row and behind its wall, where the fallen leave the map.
    pub fn is_home(&self, side: Side, hex: Hex) -> bool {
        hex.row == self.last_row(side) && self.is_behind(side, hex)
    }

    /// Whether the side's replacements enter at `hex`, so long as it is not burnt.
    pub fn is_entry(&self, side: Side, hex: Hex) -> bool {
        self.is_home(side, hex) && (side == Side::Trojans || self.terrain(hex) == Terrain::Ship)
    }

    /// How many rows in front of the side's line `hex` is; behind it, the number is negative.
    pub fn ahead_of_line(&self, side: Side, hex: Hex) -> i16 {
        (hex.row.0 - self.lines[side].0) * Self::forward(side)
    }

    /// The change of row that takes the side toward its enemy.
    pub fn forward(side: Side) -> i16 {
        match side {
            Side::Greeks => 1,
            Side::Trojans => -1,
        }
    }

    /// How far `hex` is from the middle of its row, in half hexes.
    pub fn off_centre(&self, hex: Hex) -> u16 {
        hex.across().abs_diff(self.width + 1)
    }
}

fn read_row((index, row): (usize, &String)) -> Result<Vec<Terrain>, Flaw> {
    let terrain = |symbol| match symbol {
        '.' => Ok(Terrain::Plain),
        's' => Ok(Terrain::Ship),
        'c' => Ok(Terrain::Behind(Side::Greeks)),
        '=' => Ok(Terrain::Wall(Side::Greeks)),
        '#' => Ok(Terrain::Wall(Side::Trojans)),
        't' => Ok(Terrain::Behind(Side::Trojans)),
        _ => Err(Flaw::at(
            format!("map.rows[{index}]"),
            format!("'{symbol}' is no terrain; use . s c = # or t"),
        )),
    };
    row.chars().filter(|symbol| !symbol.is_whitespace()).map(terrain).collect()
}

impl<T> Index<Hex> for Grid<T> {
    type Output = T;

    fn index(&self, hex: Hex) -> &T {
        &self.cells[(hex.row.0 * self.width + hex.number - 1) as usize]
    }
}

impl<T> IndexMut<Hex> for Grid<T> {
    fn index_mut(&mut self, hex: Hex) -> &mut T {
        &mut self.cells[(hex.row.0 * self.width + hex.number - 1) as usize]
    }
}
