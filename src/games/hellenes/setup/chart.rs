//! Where things are drawn. No rule depends on it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{AreaId, Map};
use crate::engine::Flaw;
use crate::page::Point;

const LARGEST: u16 = 5000;

type Pixel = (u16, u16);

/// The chart as a scenario file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChartFile {
    size: Pixel,
    key: Pixel,
    places: BTreeMap<String, Pixel>,
    #[serde(default)]
    bends: Vec<BendFile>,
    inset: Option<InsetFile>,
    coasts: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BendFile {
    from: String,
    to: String,
    via: Vec<Pixel>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InsetFile {
    title: String,
    corner: Pixel,
    size: Pixel,
    coasts: Vec<String>,
}

#[derive(Debug)]
pub struct Chart {
    pub size: Point,
    /// The corner of the key.
    pub key: Point,
    pub coasts: Vec<Vec<Point>>,
    pub inset: Option<Inset>,
    places: Vec<Point>,
    bends: BTreeMap<(AreaId, AreaId), Vec<Point>>,
}

#[derive(Debug)]
pub struct Inset {
    pub title: String,
    pub corner: Point,
    pub size: Point,
    pub coasts: Vec<Vec<Point>>,
}

impl Chart {
    pub fn read(file: ChartFile, map: &Map) -> Result<Self, Flaw> {
        if ![file.size.0, file.size.1].iter().all(|side| (500..=LARGEST).contains(side)) {
            return Err(Flaw::at("chart.size", format!("each side is 500 to {LARGEST} pixels")));
        }
        let frame = Frame(file.size);
        let mut bends = BTreeMap::new();
        for (index, bend) in file.bends.iter().enumerate() {
            let flaw = |cause| Flaw::at(format!("chart.bends[{index}]"), cause);
            let (from, to) =
                (map.find(&bend.from).map_err(flaw)?, map.find(&bend.to).map_err(flaw)?);
            let via = bend.via.iter().map(|&pixel| frame.point(pixel));
            let via: Vec<Point> = via.collect::<Result<_, _>>().map_err(flaw)?;
            bends.insert((to, from), via.iter().copied().rev().collect());
            bends.insert((from, to), via);
        }
        Ok(Self {
            size: (file.size.0.into(), file.size.1.into()),
            key: frame.point(file.key).map_err(|cause| Flaw::at("chart.key", cause))?,
            coasts: frame.outlines(&file.coasts, "chart.coasts")?,
            inset: file.inset.map(|inset| frame.inset(inset)).transpose()?,
            places: frame.places(&file.places, map).map_err(|it| Flaw::at("chart.places", it))?,
            bends,
        })
    }

    /// The middle of an area's name.
    pub fn place(&self, area: AreaId) -> Point {
        self.places[area.index()]
    }

    /// The line from one area to a neighbour, both ends included.
    pub fn way(&self, from: AreaId, to: AreaId) -> Vec<Point> {
        let via = self.bends.get(&(from, to)).map_or(&[][..], Vec::as_slice);
        [&[self.place(from)], via, &[self.place(to)]].concat()
    }
}

/// The chart's size, within which every point must lie.
#[derive(Clone, Copy)]
struct Frame(Pixel);

impl Frame {
    fn point(self, (x, y): Pixel) -> Result<Point, String> {
        self.hold((x.into(), y.into()))
    }

    fn hold(self, (x, y): Point) -> Result<Point, String> {
        let Self((width, height)) = self;
        if (0..=width.into()).contains(&x) && (0..=height.into()).contains(&y) {
            Ok((x, y))
        } else {
            Err(format!("[{x}, {y}] is outside the chart, which is {width} by {height}"))
        }
    }

    fn places(self, file: &BTreeMap<String, Pixel>, map: &Map) -> Result<Vec<Point>, String> {
        let mut places = vec![None; map.ids().len()];
        for (name, &pixel) in file {
            places[map.find(name)?.index()] = Some(self.point(pixel)?);
        }
        let missing =
            |area| format!("{0} has no place; add a line like `{0}: [900, 40]`", map.name(area));
        map.ids().map(|area| places[area.index()].ok_or_else(|| missing(area))).collect()
    }

    fn inset(self, file: InsetFile) -> Result<Inset, Flaw> {
        let point = |pixel| self.point(pixel).map_err(|cause| Flaw::at("chart.inset", cause));
        let coasts = self.outlines(&file.coasts, "chart.inset.coasts")?;
        Ok(Inset {
            corner: point(file.corner)?,
            size: point(file.size)?,
            title: file.title,
            coasts,
        })
    }

    fn outlines(self, texts: &[String], path: &str) -> Result<Vec<Vec<Point>>, Flaw> {
        let outline = |(index, text): (usize, &String)| {
            self.outline(text).map_err(|cause| Flaw::at(format!("{path}[{index}]"), cause))
        };
        texts.iter().enumerate().map(outline).collect()
    }

    fn outline(self, text: &str) -> Result<Vec<Point>, String> {
        let number = |word: &str| word.parse::<i16>().ok().map(i32::from);
        let mut at = (0, 0);
        let point = |word: &str| {
            let step = word.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
            let (x, y) = step.ok_or_else(|| format!("`{word}` is no step; write one like 4,-2"))?;
            at = self.hold((at.0 + x, at.1 + y))?;
            Ok(at)
        };
        text.split_whitespace().map(point).collect()
    }
}
