//! Telling clans apart: Mycenaeans are dark and Trojans pale, and each bears its seat's number.

use crate::games::gang_warfare::{ClanId, Side};
use crate::page::Colour;
use crate::page::pottery::{GLAZE, WHITE};

pub const PLAIN: Colour = Colour(0xe9dcb8);

/// A hue for each seat, which only helps the numbers.
const DYES: [u32; 10] = [
    0x1f5fc4, 0x1d8a3c, 0x8a35b8, 0xc7690c, 0x0b8f98, 0xc42f7e, 0x76801a, 0x56606e, 0x7a4526,
    0x4336a8,
];

#[derive(Clone, Copy)]
pub struct PlayerColours {
    pub field: Colour,
    /// For whatever is written on the field.
    pub ink: Colour,
    pub dye: Colour,
}

impl PlayerColours {
    pub fn of(clan: ClanId) -> Self {
        let dye = Colour(DYES[usize::from(clan.player.0) % DYES.len()]);
        match clan.side {
            Side::Mycenaean => Self { field: dye.mixed(GLAZE, 35), ink: WHITE, dye },
            Side::Trojan => Self { field: dye.mixed(WHITE, 82), ink: GLAZE, dye },
        }
    }
}

pub fn number(clan: ClanId) -> String {
    (usize::from(clan.player.0) + 1).to_string()
}
