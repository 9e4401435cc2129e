//! The colours: a potter's clay and glaze, with a few dyes for what must stand out.

use crate::games::trojan_war::{Side, State};
use crate::page::Colour;
pub use crate::page::pottery::{ASH, BLOOD, CLAY, GLAZE, GOLD, PAPER, UMBER, WHITE};

pub const SEA: Colour = Colour(0x2f6f8f);
pub const SHALLOWS: Colour = Colour(0xc3ddd9);
pub const SAND: Colour = Colour(0xf3e2b3);
pub const PLAIN: Colour = Colour(0xe6e3c0);
pub const TIMBER: Colour = Colour(0xc9a36c);
pub const STONE: Colour = Colour(0xb9b2a6);
pub const CITY: Colour = Colour(0xefd3bd);

pub const ON_FOOT: Colour = Colour(0x8fd183);
pub const BY_CHARIOT: Colour = Colour(0xa5d3f0);

/// How a side's pieces look. Greeks are dark and square, Trojans light and rounded.
#[derive(Clone, Copy)]
pub struct SideColours {
    pub field: Colour,
    pub ink: Colour,
    pub edge: Colour,
    /// For lines drawn on the ground.
    pub accent: Colour,
    pub corner: u32,
}

impl SideColours {
    pub fn of(side: Side) -> Self {
        match side {
            Side::Greeks => Self {
                field: Colour(0x1b2f52),
                ink: WHITE,
                edge: Colour(0x0b1526),
                accent: Colour(0x2f5fa8),
                corner: 1,
            },
            Side::Trojans => Self {
                field: Colour(0xf7a862),
                ink: GLAZE,
                edge: Colour(0x6e2a0c),
                accent: Colour(0xc2531b),
                corner: 12,
            },
        }
    }

    /// The same with the life gone out of it.
    pub fn slain(side: Side) -> Self {
        let field = match side {
            Side::Greeks => Colour(0x62666e),
            Side::Trojans => Colour(0xdad2c8),
        };
        Self { field, ..Self::of(side) }
    }
}

/// The field and the ink of a state's marker.
pub fn marker(state: State) -> (Colour, Colour) {
    match state {
        State::Normal => (WHITE, GLAZE),
        State::Stunned => (Colour(0xfff06a), GLAZE),
        State::Panicked => (Colour(0x8e35b5), WHITE),
        State::Wounded => (BLOOD, WHITE),
        State::Killed => (GLAZE, WHITE),
    }
}
