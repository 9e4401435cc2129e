//! Small figures, each drawn about the pen's origin.

use super::colours::{BLOOD, CLAY, GLAZE, GOLD, SideColours, UMBER, WHITE};
use crate::games::trojan_war::{God, Side};
use crate::page::{Colour, Face, Paint, Pen, Point, Type, toward};

/// The god counters that stay on a hero, with the letters of their markers.
pub const LASTING: [(God, &str); 4] =
    [(God::Fights, "GF"), (God::Strength, "SC"), (God::StopWeapon, "SW"), (God::Mist, "M")];

const HULL: [Point; 15] = [
    (-39, 22),
    (-31, 16),
    (-32, 2),
    (-28, 2),
    (-25, 12),
    (20, 12),
    (28, 8),
    (31, 0),
    (28, -7),
    (35, -3),
    (36, 7),
    (31, 17),
    (21, 23),
    (0, 24),
    (-20, 24),
];

/// A black galley under sail.
pub fn ship(pen: &mut Pen) {
    pen.line(&[(0, -26), (0, 12)], GLAZE, 3);
    let sail = [(-20, -22), (20, -22), (17, -9), (19, 5), (-21, 5), (-23, -9)];
    pen.polygon(&sail, Paint::filled(WHITE).outlined(GLAZE, 2));
    for x in [-11, 9] {
        pen.line(&[(x + 1, -19), (x - 1, -9), (x, 2)], CLAY, 4);
    }
    for x in (-16..=16).step_by(8) {
        pen.line(&[(x, 20), (x + 5, 32)], GLAZE, 2);
    }
    pen.polygon(&HULL, Paint::filled(GLAZE));
    pen.circle((-25, 18), 2, Paint::filled(WHITE));
}

pub fn burnt_ship(pen: &mut Pen) {
    let flames = [
        (-22, 14),
        (-25, -2),
        (-19, -13),
        (-13, -3),
        (-10, -17),
        (-1, -28),
        (3, -15),
        (8, -7),
        (15, -20),
        (22, -3),
        (19, 14),
    ];
    pen.polygon(&flames, Paint::filled(BLOOD));
    let heart = [(-14, 14), (-15, 3), (-8, 6), (-2, -12), (5, 5), (13, -3), (12, 14)];
    pen.polygon(&heart, Paint::filled(GOLD));
    pen.polygon(&HULL, Paint::filled(GLAZE));
}

pub fn tent(pen: &mut Pen, colour: Colour) {
    pen.polygon(&[(-19, 26), (0, -2), (19, 26), (5, 26), (0, 13), (-5, 26)], Paint::filled(colour));
}

pub fn temple(pen: &mut Pen, colour: Colour) {
    pen.polygon(&[(-21, 4), (0, -7), (21, 4)], Paint::filled(colour));
    for x in [-17, -7, 3, 13] {
        pen.rectangle((x, 6), (4, 16), 0, Paint::filled(colour));
    }
    pen.rectangle((-21, 23), (42, 4), 0, Paint::filled(colour));
}

/// A hex's width of sharpened stakes.
pub fn palisade(pen: &mut Pen, colour: Colour) {
    for x in (-43..43).step_by(11) {
        let stake = [(x, 24), (x, -7), (x + 4, -16), (x + 9, -7), (x + 9, 24)];
        pen.polygon(&stake, Paint::filled(colour));
    }
    pen.line(&[(-43, 10), (43, 10)], UMBER, 2);
}

pub fn broken_palisade(pen: &mut Pen, colour: Colour) {
    for stake in
        [[(-34, 22), (-36, 8)], [(-22, 21), (2, 10)], [(6, 23), (22, 19)], [(31, 21), (35, 3)]]
    {
        pen.line(&stake, colour, 6);
    }
}

/// A hex's width of battlements.
pub fn rampart(pen: &mut Pen, colour: Colour, mortar: Colour) {
    pen.rectangle((-44, -8), (88, 33), 0, Paint::filled(colour));
    for x in (-44..44).step_by(22) {
        pen.rectangle((x + 4, -18), (14, 11), 0, Paint::filled(colour));
        pen.line(&[(x + 11, 3), (x + 11, 14)], mortar, 2);
        pen.line(&[(x + 1, 14), (x + 1, 24)], mortar, 2);
    }
    for y in [3, 14] {
        pen.line(&[(-43, y), (43, y)], mortar, 2);
    }
}

/// A four-spoked wheel, or the number of chariots where there are several.
pub fn wheel(pen: &mut Pen, side: Side, radius: i32, count: usize) {
    let SideColours { field, ink, edge, .. } = SideColours::of(side);
    pen.circle((0, 0), radius.unsigned_abs(), Paint::filled(field).outlined(edge, 2));
    if count > 1 {
        let style = Type::new(Face::Bold, (radius * 3 / 2).unsigned_abs(), ink);
        pen.text((0, radius / 2 + 1), &count.to_string(), style.within(radius * 3 / 2));
        return;
    }
    let rim = radius - 3;
    pen.circle((0, 0), rim.unsigned_abs(), Paint::HOLLOW.outlined(ink, 2));
    pen.line(&[(-rim, 0), (rim, 0)], ink, 2);
    pen.line(&[(0, -rim), (0, rim)], ink, 2);
}

/// Chariots with nobody in them.
pub fn chariot(pen: &mut Pen, side: Side, count: usize) {
    let SideColours { field, edge, .. } = SideColours::of(side);
    pen.line(&[(8, 8), (22, 4), (33, -8)], edge, 4);
    let car = [(-28, 10), (-28, 0), (-15, -4), (-6, -18), (6, -20), (12, -13), (12, 10)];
    pen.polygon(&car, Paint::filled(field).outlined(edge, 2));
    wheel(&mut pen.at((-9, 14)), side, 15, count);
}

/// A bow with an arrow on the string.
pub fn bow(pen: &mut Pen, colour: Colour) {
    pen.line(&[(-4, -6), (-1, -4), (0, 0), (-1, 4), (-4, 6)], colour, 2);
    pen.line(&[(-6, 0), (3, 0)], colour, 1);
    pen.polygon(&[(6, 0), (2, -3), (2, 3)], Paint::filled(colour));
}

pub fn god(pen: &mut Pen, letters: &str) {
    pen.circle((0, 0), 12, Paint::filled(GOLD).outlined(GLAZE, 2));
    pen.text((0, 5), letters, Type::new(Face::Narrow, 14, GLAZE).within(18));
}

/// A spearhead that points at `target`: red if the blow told.
pub fn spearhead(pen: &mut Pen, target: Point, told: bool) {
    let point = |(along, aside)| toward((0, 0), target, along, aside);
    let outline = [(11, 0), (-6, 8), (-2, 0), (-6, -8)].map(point);
    let (fill, edge) = if told { (BLOOD, BLOOD) } else { (WHITE, GLAZE) };
    pen.polygon(&outline, Paint::HOLLOW.outlined(WHITE, 4));
    pen.polygon(&outline, Paint::filled(fill).outlined(edge, 2));
}

/// A row of curling waves, running right for `width`.
pub fn waves(pen: &mut Pen, width: i32, colour: Colour) {
    const CURL: [Point; 12] = [
        (0, 9),
        (7, 7),
        (12, 1),
        (16, -6),
        (22, -9),
        (28, -8),
        (31, -3),
        (26, -4),
        (23, 0),
        (25, 6),
        (31, 9),
        (40, 9),
    ];
    let start = width % 40 / 2;
    let curl = |index| CURL.map(|(x, y)| (start + index * 40 + x, y));
    pen.line(&(0..width / 40).flat_map(curl).collect::<Vec<_>>(), colour, 2);
}
