//! A block, face up or blank, and a pile of them.

use super::emblems;
use super::side_colours::SideColours;
use crate::games::hellenes::{Kind, Rating, Side};
use crate::page::pottery::GLAZE;
use crate::page::{Colour, Face, Paint, Pen, Point, Type};

/// The room that one takes in a row.
pub const PITCH: Point = (42, 48);
const SIZE: Point = (39, 44);
const STONE: Colour = Colour(0x4a4540);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub side: Side,
    pub shows: Shows,
    /// Whether it has fortified.
    pub inside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shows {
    Face {
        kind: Kind,
        rating: Rating,
        steps: u8,
    },
    Blank,
    /// So many blocks, in the room of one.
    Pile(u8),
}

impl Token {
    /// The pen is at its top left corner.
    pub fn draw(self, pen: &mut Pen) {
        let SideColours { cloth, ink, rounding, .. } = SideColours::of(self.side);
        let wood = Paint::filled(cloth).outlined(GLAZE, 1);
        pen.rectangle((0, 0), SIZE, rounding, wood);
        match self.shows {
            Shows::Face { kind, rating, steps } => {
                emblems::arm(&mut pen.at((13, 14)), kind, ink);
                pen.text((31, 22), &steps.to_string(), Type::new(Face::Narrow, 21, ink));
                pen.text((20, 40), &rating.to_string(), Type::new(Face::Bold, 17, ink));
            }
            Shows::Blank => emblems::badge(&mut pen.at((20, 22)), self.side, ink.mixed(cloth, 35)),
            Shows::Pile(count) => {
                emblems::badge(&mut pen.at((20, 13)), self.side, ink.mixed(cloth, 35));
                let style = Type::new(Face::Narrow, 20, ink).within(SIZE.0 - 4);
                pen.text((20, 41), &format!("×{count}"), style);
            }
        }
        if self.inside {
            battlements(pen);
        }
    }
}

fn battlements(pen: &mut Pen) {
    pen.rectangle((0, 0), SIZE, 0, Paint::HOLLOW.outlined(STONE, 4));
    for x in [-2, 15, 32] {
        pen.rectangle((x, -7), (9, 6), 0, Paint::filled(STONE));
    }
}
