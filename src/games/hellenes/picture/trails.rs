//! The last season's moves and battles.

use super::area_picture::AreaPicture;
use super::side_colours::SideColours;
use crate::games::hellenes::{AreaId, Chart, Event, Side};
use crate::page::pottery::WHITE;
use crate::page::{Paint, Pen, Point, arrow_parts, distance, smoothed, toward};

#[derive(Default)]
pub struct Trails {
    trails: Vec<Trail>,
    battles: Vec<AreaId>,
}

struct Trail {
    side: Side,
    route: Vec<AreaId>,
    is_retreat: bool,
}

impl Trails {
    /// Those of the last season in which there were any.
    pub fn new(events: &[Event]) -> Self {
        let seasons = events.rsplit(|event| matches!(event, Event::Season { .. }));
        let mut seasons = seasons.map(|events| events.iter().fold(Self::default(), Self::noting));
        seasons.find(|it| !it.trails.is_empty() || !it.battles.is_empty()).unwrap_or_default()
    }

    fn noting(mut self, event: &Event) -> Self {
        match *event {
            Event::Moved { side, ref trek } => {
                self.trails.push(Trail { side, route: trek.route().collect(), is_retreat: false });
            }
            Event::Retreated { side, from, to, .. } if from != to => {
                self.trails.push(Trail { side, route: vec![from, to], is_retreat: true });
            }
            Event::ForcedMarch { side, to, back: Some(back), .. } => self.cut_short(side, to, back),
            Event::Battle { area, .. } => self.battles.push(area),
            _ => {}
        }
        self
    }

    fn cut_short(&mut self, side: Side, to: AreaId, back: AreaId) {
        let failed = |it: &&mut Trail| {
            it.side == side && it.route.ends_with(&[to]) && it.route.contains(&back)
        };
        if let Some(trail) = self.trails.iter_mut().find(failed) {
            while trail.route.pop_if(|area| *area != back).is_some() {}
        }
    }

    pub fn saw_battle(&self, area: AreaId) -> bool {
        self.battles.contains(&area)
    }

    pub fn draw(&self, pen: &mut Pen, chart: &Chart, stations: &[AreaPicture]) {
        for Trail { side, route, is_retreat } in &self.trails {
            let legs = route.windows(2).flat_map(|leg| smoothed(&chart.way(leg[0], leg[1])));
            let mut points: Vec<Point> = legs.collect();
            points.dedup();
            if let Some(station) = route.last().and_then(|area| stations.get(area.index())) {
                stop_short(&mut points, station);
            }
            arrow(pen, &points, *side, *is_retreat);
        }
    }
}

/// Pulls the end of a line back until the station no longer hides it.
fn stop_short(points: &mut Vec<Point>, station: &AreaPicture) {
    while let [.., before, end] = points[..] {
        points.pop();
        let mut back = (0..distance(end, before)).step_by(2).map(|it| toward(end, before, it, 0));
        if let Some(tip) = back.find(|&point| !station.covers(point)) {
            return points.push(tip);
        }
    }
}

pub fn arrow(pen: &mut Pen, points: &[Point], side: Side, is_retreat: bool) {
    let Some((shaft, barbs)) = arrow_parts(points, (24, 13), 2) else { return };
    let SideColours { accent, cloth, .. } = SideColours::of(side);
    pen.stroke(&shaft, accent, if is_retreat { 5 } else { 8 }, is_retreat);
    if side == Side::Athens && !is_retreat {
        pen.line(&shaft, WHITE, 2);
    }
    pen.polygon(&barbs, Paint::filled(cloth).outlined(accent, 3));
}
