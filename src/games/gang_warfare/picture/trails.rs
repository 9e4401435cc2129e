//! Arrows for the moves that led here.

use std::collections::BTreeMap;

use super::player_colours::{PLAIN, PlayerColours};
use super::projection::Projection;
use crate::games::gang_warfare::event::Gait;
use crate::games::gang_warfare::geometry;
use crate::games::gang_warfare::{Board, ClanId, Event, StandId};
use crate::page::pottery::BLOOD;
use crate::page::{Colour, Paint, Pen, Point, distance, toward};

/// The length of an arrowhead.
const HEAD: i32 = 14;
/// The rounds whose moves are shown. A report may cover many more.
const RECENT: usize = 4;

/// One stand's moves, for as long as they were all willing or all forced.
pub struct Trail {
    clan: ClanId,
    forced: bool,
    points: Vec<geometry::Point>,
}

/// Those of the last few rounds of this book.
pub fn of(events: &[Event]) -> Vec<Trail> {
    let book = events.rsplit(|event| matches!(event, Event::BookOpened { .. })).next();
    let book = book.unwrap_or_default();
    let rounds = book.iter().enumerate().filter(|(_, event)| matches!(event, Event::Round { .. }));
    let recent = rounds.map(|(index, _)| index).nth_back(RECENT - 1).unwrap_or(0);

    let mut trails = BTreeMap::<StandId, Vec<Trail>>::new();
    for event in &book[recent..] {
        let Event::Moved { stand, rider, gait, path, .. } = event else { continue };
        let forced = matches!(gait, Gait::Pushed | Gait::Shaken | Gait::Runaway);
        let (own, points) =
            (trails.entry(stand.stand).or_default(), path.iter().map(|it| it.front));
        match own.last_mut().filter(|trail| trail.forced == forced) {
            Some(trail) => trail.points.extend(points),
            None => {
                let clan = rider.unwrap_or(*stand).stand.clan;
                own.push(Trail { clan, forced, points: points.collect() });
            }
        }
    }
    trails.into_values().flatten().collect()
}

pub fn draw(pen: &mut Pen, projection: Projection, trails: &[Trail]) {
    for Trail { clan, forced, points } in trails {
        let mut points: Vec<Point> = points.iter().map(|&point| projection.point(point)).collect();
        points.dedup();
        arrow(pen, &points, PlayerColours::of(*clan).dye.mixed(PLAIN, 50), *forced);
    }
}

/// Marks the shot, challenge, prayer or melee with which the events open, as one beat of a replay may.
pub fn draw_blow(pen: &mut Pen, projection: Projection, board: Board, events: &[Event]) {
    let pairs = match events.first() {
        Some(Event::Shot { shooter, target, .. }) => vec![[*shooter, *target]],
        Some(Event::Challenged { challenger, challenged, .. }) => vec![[*challenger, *challenged]],
        Some(Event::Invoked { hero, .. }) => vec![[*hero; 2]],
        Some(Event::Melee { bouts }) => {
            bouts.iter().map(|bout| bout.each_ref().map(|hand| hand.fighter)).collect()
        }
        _ => Vec::new(),
    };
    for pair in pairs {
        let places = pair.iter().filter_map(|figure| board.base(figure.stand));
        let points = Vec::from_iter(places.map(|base| projection.point(base.centre())));
        arrow(pen, &points, BLOOD, true);
        points.iter().for_each(|&at| pen.circle(at, 30, Paint::HOLLOW.outlined(BLOOD, 3)));
    }
}

/// A line from a dot, with its head half-way along the longest leg, where no stand will cover it.
pub fn arrow(pen: &mut Pen, points: &[Point], colour: Colour, dashed: bool) {
    let legs = points.windows(2).map(|leg| (leg[0], leg[1]));
    let Some((from, to)) = legs.max_by_key(|&(from, to)| distance(from, to)) else { return };
    pen.stroke(points, colour, 3, dashed);
    pen.circle(points[0], 5, Paint::filled(colour));
    let middle = distance(from, to) / 2;
    if middle > HEAD {
        let head = [(HEAD / 2, 0), (-HEAD / 2, 8), (-HEAD / 2, -8)];
        let head = head.map(|(along, aside)| toward(from, to, middle + along, aside));
        pen.polygon(&head, Paint::filled(colour));
    }
}
