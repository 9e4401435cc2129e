//! The colours. Athens is light and round, and Sparta dark and square.

use crate::games::hellenes::Side;
use crate::page::Colour;
use crate::page::pottery::WHITE;

pub const SEA: Colour = Colour(0xb7d9e8);
pub const DEEP: Colour = Colour(0x2b6488);
pub const LAND: Colour = Colour(0xf1e0b4);
pub const ROAD: Colour = Colour(0x9a7748);

#[derive(Clone, Copy)]
pub struct SideColours {
    /// A block's face.
    pub cloth: Colour,
    /// What is printed on it.
    pub ink: Colour,
    /// Outlines and arrows.
    pub accent: Colour,
    /// The name of a place that the side holds.
    pub tint: Colour,
    /// The radius of a block's corners.
    pub rounding: u32,
}

impl SideColours {
    pub fn of(side: Side) -> Self {
        match side {
            Side::Athens => Self {
                cloth: Colour(0x9fd0ff),
                ink: Colour(0x0a2050),
                accent: Colour(0x1747b0),
                tint: Colour(0xeef6ff),
                rounding: 9,
            },
            Side::Sparta => Self {
                cloth: Colour(0x9c1616),
                ink: WHITE,
                accent: Colour(0x9c1616),
                tint: Colour(0xffdcd0),
                rounding: 0,
            },
        }
    }
}
