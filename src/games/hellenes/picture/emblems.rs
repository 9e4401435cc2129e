//! Small signs, each some 20 pixels across and centred on the pen's origin.

use crate::games::hellenes::{Kind, Side};
use crate::page::pottery::{BLOOD, GLAZE, GOLD, WHITE};
use crate::page::{Colour, Paint, Pen};

/// A shield, a javelin, a bow, a horse, a sickle or a ship.
pub fn arm(pen: &mut Pen, kind: Kind, ink: Colour) {
    let solid = Paint::filled(ink);
    match kind {
        Kind::Hoplites => {
            pen.circle((0, 0), 8, Paint::HOLLOW.outlined(ink, 2));
            pen.circle((0, 0), 4, solid);
        }
        Kind::Infantry => {
            pen.line(&[(-8, 9), (3, -3)], ink, 3);
            pen.polygon(&[(9, -10), (6, 1), (-2, -6)], solid);
        }
        Kind::Archers => {
            pen.line(&[(-3, -9), (2, -5), (3, 0), (2, 5), (-3, 9), (-3, -9)], ink, 2);
            pen.line(&[(-9, 0), (9, 0)], ink, 2);
        }
        Kind::Cavalry => pen.polygon(
            &[(-5, 9), (-1, -1), (-7, 2), (-10, -1), (-3, -7), (-1, -11), (6, -5), (9, 9)],
            solid,
        ),
        Kind::Helots => pen.line(&[(-6, 9), (-1, 2), (5, 0), (7, -5), (2, -9), (-5, -7)], ink, 3),
        Kind::Fleet => {
            pen.polygon(&[(-11, 3), (10, 3), (6, 9), (-6, 9)], solid);
            pen.polygon(&[(3, -11), (3, 1), (-8, 1)], solid);
        }
    }
}

/// Athena's owl, or the lambda of Lacedaemon.
pub fn badge(pen: &mut Pen, side: Side, ink: Colour) {
    match side {
        Side::Athens => {
            for x in [-6, 6] {
                pen.circle((x, -2), 6, Paint::HOLLOW.outlined(ink, 2));
                pen.circle((x, -2), 2, Paint::filled(ink));
            }
            pen.polygon(&[(-3, 4), (3, 4), (0, 10)], Paint::filled(ink));
        }
        Side::Sparta => pen.line(&[(-8, 9), (0, -9), (8, 9)], ink, 3),
    }
}

pub fn anchor(pen: &mut Pen, ink: Colour) {
    pen.line(&[(0, -9), (0, 8)], ink, 2);
    pen.line(&[(-4, -5), (4, -5)], ink, 2);
    pen.line(&[(-7, 2), (-5, 6), (0, 9), (5, 6), (7, 2)], ink, 2);
}

pub fn flame(pen: &mut Pen) {
    let tongues =
        [(-6, 11), (-11, 3), (-7, -7), (-4, -2), (1, -15), (6, -4), (9, -8), (11, 3), (6, 11)];
    pen.polygon(&tongues, Paint::filled(Colour(0xf26a12)).outlined(GLAZE, 1));
    pen.polygon(&[(-3, 10), (-4, 5), (0, -2), (4, 5), (3, 10)], Paint::filled(GOLD));
}

pub fn swords(pen: &mut Pen) {
    pen.circle((0, 0), 13, Paint::filled(WHITE).outlined(BLOOD, 2));
    for way in [-1, 1] {
        pen.line(&[(-8 * way, 8), (7 * way, -7)], GLAZE, 2);
        pen.line(&[(-7 * way, 2), (-2 * way, 7)], GLAZE, 2);
    }
}
