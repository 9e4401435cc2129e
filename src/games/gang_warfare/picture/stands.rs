//! The bases: men, warbands and chariots, and the dead with their armour.

use super::player_colours::{PLAIN, PlayerColours, number};
use super::projection::Projection;
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::position::{Armour, Place};
use crate::games::gang_warfare::setup::Arms;
use crate::games::gang_warfare::{Board, ClanId, StandId};
use crate::page::pottery::{ASH, BLOOD, GLAZE, GOLD, WHITE};
use crate::page::{Face, Paint, Pen, Point, Type, midway};

/// A rectangle on the page, clockwise from its front left.
#[derive(Clone, Copy)]
pub struct Outline(pub [Point; 4]);

impl Outline {
    /// The point that is so many hundredths of the way from left to right, and from front to rear.
    fn at(self, right: i32, back: i32) -> Point {
        let [origin, across, _, behind] = self.0;
        let along = |axis: fn(Point) -> i32| {
            let origin = axis(origin);
            origin + ((axis(across) - origin) * right + (axis(behind) - origin) * back) / 100
        };
        (along(|point| point.0), along(|point| point.1))
    }

    fn part(self, (left, right): (i32, i32), (front, rear): (i32, i32)) -> Self {
        let corners = [(left, front), (right, front), (right, rear), (left, rear)];
        Self(corners.map(|(right, back)| self.at(right, back)))
    }
}

pub fn draw(pen: &mut Pen, projection: Projection, board: Board) {
    for man in board.men() {
        let stand = &board.position[man];
        if let (true, Place::At(pose)) = (stand.dead, stand.place) {
            let outline = Outline(projection.corners(&Base::new(pose, board.setup.size(man))));
            body(pen, outline, matches!(stand.armour, Some(Armour::Worn(_))));
        }
        if let Some(Armour::Dropped(pose)) = stand.armour {
            armour(pen, projection.point(pose.front));
        }
    }
    let outlines =
        || board.elements().map(|(stand, base)| (stand, Outline(projection.corners(&base))));
    for (_, outline) in outlines().filter(|&(stand, _)| board.is_engaged(stand)) {
        glow(pen, outline);
    }
    let size = projection.length(19).unsigned_abs();
    for (stand, outline) in outlines() {
        match board.setup.arms(stand) {
            Some(arms) => warband(pen, outline, stand.clan, arms, size),
            None if stand.is_man() => man(pen, outline, stand.clan, board.is_hero(stand), size),
            None => chariot(pen, outline, board, stand, size),
        }
    }
    for (stand, outline) in outlines().filter(|(stand, _)| !stand.is_man()) {
        let wounds =
            board.fighter(stand).filter(|it| *it == stand).map(|it| board.position[it].wounds);
        pips(pen, outline, wounds.unwrap_or(0));
    }
}

/// Marks a stand that is in melee.
pub fn glow(pen: &mut Pen, outline: Outline) {
    pen.polygon(&outline.0, Paint::HOLLOW.outlined(BLOOD, 14));
}

/// A base, with a heavy edge at its front.
fn plinth(pen: &mut Pen, outline: Outline, player_colours: PlayerColours) {
    pen.polygon(&outline.0, Paint::filled(player_colours.field).outlined(GLAZE, 1));
    pen.line(&outline.0[..2], GLAZE, 5);
}

fn inscribe(pen: &mut Pen, (x, y): Point, text: &str, size: u32, player_colours: PlayerColours) {
    let style =
        Type::new(Face::Narrow, size, player_colours.ink).within(size.cast_signed() * 13 / 10);
    pen.text((x, y + size.cast_signed() * 36 / 100), text, style);
}

pub fn man(pen: &mut Pen, outline: Outline, clan: ClanId, is_hero: bool, size: u32) {
    let player_colours = PlayerColours::of(clan);
    if is_hero {
        pen.polygon(&outline.0, Paint::HOLLOW.outlined(GOLD, 8));
    }
    plinth(pen, outline, player_colours);
    inscribe(pen, outline.at(50, 52), &number(clan), size, player_colours);
}

pub fn abbreviation(arms: Arms) -> &'static str {
    ["Sp", "Sw", "Jv", "Sl", "Ar"][arms as usize]
}

fn warband(pen: &mut Pen, outline: Outline, clan: ClanId, arms: Arms, size: u32) {
    let player_colours = PlayerColours::of(clan);
    plinth(pen, outline, player_colours);
    let mut places = [outline.at(27, 53), outline.at(73, 53)];
    places.sort_by_key(|&(x, y)| x + y);
    inscribe(pen, places[0], &number(clan), size, player_colours);
    inscribe(pen, places[1], abbreviation(arms), size, player_colours);
}

/// Two horses and a car, which shows its rider, or else its driver's number, or else a cross.
fn chariot(pen: &mut Pen, outline: Outline, board: Board, chariot: StandId, size: u32) {
    let clan = board.keeper(chariot);
    let player_colours = PlayerColours::of(clan);
    plinth(pen, outline, player_colours);
    let tint = player_colours.field.mixed(player_colours.ink, 55);
    for side in [30, 70] {
        let horse = [(0, 6), (5, 16), (11, 26), (9, 48), (-9, 48), (-11, 26), (-5, 16)];
        pen.polygon(&horse.map(|(x, y)| outline.at(side + x, y)), Paint::filled(tint));
    }
    pen.line(&[outline.at(50, 24), outline.at(50, 58)], tint, 2);
    for wheel in [10, 90] {
        pen.line(&[outline.at(wheel, 62), outline.at(wheel, 92)], tint, 5);
    }
    let car = outline.part((24, 76), (57, 96));
    pen.polygon(&car.0, Paint::HOLLOW.outlined(tint, 2));
    match board.fighter(chariot) {
        Some(rider) if rider.is_man() => man(pen, car, clan, board.is_hero(rider), size),
        Some(_) => inscribe(pen, car.at(50, 50), &number(clan), size, player_colours),
        None => cross(pen, car.part((20, 80), (20, 80))),
    }
}

fn cross(pen: &mut Pen, Outline([a, b, c, d]): Outline) {
    pen.line(&[a, c], ASH, 3);
    pen.line(&[b, d], ASH, 3);
}

pub fn body(pen: &mut Pen, outline: Outline, is_armoured: bool) {
    pen.polygon(&outline.0, Paint::filled(PLAIN.mixed(ASH, 30)));
    cross(pen, outline);
    if is_armoured {
        armour(pen, midway(outline.0[0], outline.0[2]));
    }
}

pub fn armour(pen: &mut Pen, at: Point) {
    pen.circle(at, 9, Paint::filled(GOLD).outlined(GLAZE, 2));
    pen.circle(at, 2, Paint::filled(GLAZE));
}

/// A drop for each wound, along the rear edge.
fn pips(pen: &mut Pen, outline: Outline, wounds: u8) {
    let count = i32::from(wounds);
    (1..=count).for_each(|nth| pip(pen, outline.at(100 * nth / (count + 1), 104)));
}

pub fn pip(pen: &mut Pen, at: Point) {
    pen.circle(at, 7, Paint::filled(BLOOD).outlined(WHITE, 2));
}
