//! The map as a picture, and as a diagram for plain text.

mod area_label;
mod area_picture;
mod block;
mod diagram;
mod emblems;
mod ground;
mod heading;
mod key;
mod side_colours;
mod spots;
#[cfg(test)]
mod tests;
mod trails;

use self::area_picture::AreaPicture;
pub use self::diagram::diagram;
use self::trails::Trails;
use super::{AreaId, Event, Position, Secret, Setup, Side};
use crate::page::pottery::PAPER;
use crate::page::{Drawing, Pen, Picture, Point};

/// The war as one reader sees it.
#[derive(Clone, Copy)]
pub struct ReaderView<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
    /// The public events of the turn that led here.
    pub events: &'a [Event],
    /// Whose blocks are face up. A spectator sees none.
    pub reader: Option<(Side, &'a Secret)>,
}

/// The size at which the whole map is shown, as a percentage of the chart's.
const SCALE: u32 = 60;

pub fn drawing(sight: ReaderView) -> Drawing {
    laid_out(sight).scaled(SCALE)
}

/// The close-ups, the reader's piles spread out, and the whole map.
pub fn pictures(sight: ReaderView) -> Vec<Picture> {
    let caption = match sight.reader {
        Some(_) => "The map. In the picture your blocks are face up, and the enemy's are blank.",
        None => "The map. Every block is face down.",
    };
    let mut pictures =
        spots::lens(sight).pictures(laid_out(sight), spots::spots(sight), caption, diagram(sight));
    let stations = Vec::from_iter(sight.setup.map.ids().map(|it| AreaPicture::new(sight, it)));
    let mut shapes = Vec::new();
    let height = area_picture::annex(&mut Pen::new(&mut shapes), &stations, spots::SIZE.0);
    if height > 0 {
        let (width, height) = (spots::SIZE.0.unsigned_abs(), height.unsigned_abs());
        let piles = Drawing { width, height, background: PAPER, shapes };
        let caption = "Each block shows its kind, its steps and its rating.";
        pictures.insert(pictures.len() - 1, Picture::new("piles", caption, piles));
    }
    pictures
}

/// Where an area lies in [`laid_out`].
pub fn outline(sight: ReaderView, area: AreaId) -> Vec<Point> {
    AreaPicture::new(sight, area).outline(&mut Pen::new(&mut Vec::new()).at((0, heading::HEIGHT)))
}

/// From the top: the date and the prestige, the map, and the stacks that are too large for it.
pub fn laid_out(sight: ReaderView) -> Drawing {
    let chart = &sight.setup.chart;
    let (width, depth) = chart.size;
    let trails = Trails::new(sight.events);
    let stations: Vec<AreaPicture> =
        sight.setup.map.ids().map(|it| AreaPicture::new(sight, it)).collect();

    let mut shapes = Vec::new();
    let mut page = Pen::new(&mut shapes);
    let pen = &mut page.at((0, heading::HEIGHT));
    ground::draw(pen, sight.setup);
    trails.draw(pen, chart, &stations);
    for station in &stations {
        station.draw(pen, trails.saw_battle(station.area));
    }
    key::draw(&mut pen.at(chart.key));
    let annex = area_picture::annex(&mut pen.at((0, depth)), &stations, width);
    heading::draw(&mut page, sight, width);
    let height = heading::HEIGHT + depth + annex;
    Drawing {
        width: width.unsigned_abs(),
        height: height.unsigned_abs(),
        background: PAPER,
        shapes,
    }
}
