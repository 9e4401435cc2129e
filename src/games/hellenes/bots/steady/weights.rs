//! What the two sides want differently, and the scale on which everything is weighed.

use super::strength::Percent;
use crate::games::hellenes::Side;

/// Hundredths of a point of prestige.
pub type Worth = i32;

pub const POINT: Worth = 100;
/// What an action usually earns.
pub const ACTION: Worth = 60;
pub const STEP: Worth = 20;

pub struct SideWeights {
    /// How many of its blocks in a port are likely to be fleets.
    pub seafaring: Percent,
    /// What it would pay to shut each enemy block into a port for a year.
    pub patrol: Worth,
    pub new_fleet: Worth,
    pub new_hoplites: Worth,
    /// What it would pay for each year of open war instead of the Peace.
    pub year_of_war: Worth,
}

impl SideWeights {
    pub fn of(side: Side) -> Self {
        match side {
            Side::Athens => {
                Self { seafaring: 55, patrol: 25, new_fleet: 46, new_hoplites: 42, year_of_war: 0 }
            }
            Side::Sparta => {
                Self { seafaring: 25, patrol: 0, new_fleet: 32, new_hoplites: 44, year_of_war: 50 }
            }
        }
    }
}

/// The chance that a die shows at least `needs`.
pub fn rolls(needs: i32) -> Percent {
    (7 - needs).clamp(0, 6) * 100 / 6
}
