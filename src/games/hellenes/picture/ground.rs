//! Sea and land, and the roads and lanes that show what borders on what.

use super::side_colours::{DEEP, LAND, ROAD, SEA};
use crate::games::hellenes::{AreaId, Map, Setup};
use crate::page::pottery::UMBER;
use crate::page::{Anchor, Face, Paint, Pen, Point, Type, smoothed};

/// A kind of border. Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Border {
    Coast,
    Harbour,
    Lane,
    Road,
}

pub fn draw(pen: &mut Pen, setup: &Setup) {
    let Setup { map, chart, .. } = setup;
    pen.rectangle((0, 0), chart.size, 0, Paint::filled(SEA));
    land(pen, &chart.coasts);
    if let Some(inset) = &chart.inset {
        pen.rectangle(inset.corner, inset.size, 0, Paint::filled(SEA));
        land(pen, &inset.coasts);
        pen.rectangle(inset.corner, inset.size, 0, Paint::HOLLOW.outlined(UMBER, 4));
        let style = Type::new(Face::Title, 32, UMBER).anchored(Anchor::Start);
        pen.at(inset.corner).text((18, 44), &inset.title, style.within(inset.size.0));
    }
    let pairs = map.ids().flat_map(|area| map[area].neighbours().map(move |other| (area, other)));
    let mut borders: Vec<_> =
        pairs.filter(|(a, b)| a < b).map(|(a, b)| (Border::between(map, a, b), a, b)).collect();
    borders.sort();
    for (border, from, to) in borders {
        border.draw(pen, &smoothed(&chart.way(from, to)));
    }
}

fn land(pen: &mut Pen, coasts: &[Vec<Point>]) {
    for coast in coasts {
        pen.polygon(coast, Paint::filled(LAND));
    }
}

impl Border {
    /// Provinces come before seas, so only the `later` can be a sea on its own.
    fn between(map: &Map, earlier: AreaId, later: AreaId) -> Self {
        match (map[earlier].is_sea, map[later].is_sea) {
            (true, _) => Self::Lane,
            (false, false) => Self::Road,
            (false, true) if map[earlier].port() == Some(later) => Self::Harbour,
            (false, true) => Self::Coast,
        }
    }

    pub fn draw(self, pen: &mut Pen, points: &[Point]) {
        match self {
            Self::Coast => pen.stroke(points, DEEP.mixed(SEA, 35), 2, true),
            Self::Harbour => pen.line(points, DEEP.mixed(SEA, 35), 2),
            Self::Lane => pen.line(points, DEEP.mixed(SEA, 62), 8),
            Self::Road => pen.line(points, ROAD, 4),
        }
    }
}
