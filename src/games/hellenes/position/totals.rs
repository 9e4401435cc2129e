//! Running totals for the reports. No rule reads them.

use serde::{Deserialize, Serialize};

use crate::games::hellenes::{AreaId, CardId};

/// One side's prestige by its source, and its luck in battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct SideTotals {
    pub victories: i16,
    pub pillage: i16,
    pub tribute: i16,
    pub events: i16,
    /// Paid for Persian gold, for breaking the Peace and for offering peace, so at most 0.
    pub prices: i16,
    /// The hits and routs that it has rolled.
    pub scored: u32,
    /// What average dice would have scored, in sixths.
    pub expected_sixths: u32,
}

impl SideTotals {
    pub fn credit(&mut self, deed: Deed, points: i16) {
        let total = match deed {
            Deed::Triumph(_) | Deed::Trophy(_) | Deed::Skirmish(_) => &mut self.victories,
            Deed::Pillage(_) => &mut self.pillage,
            Deed::Tribute => &mut self.tribute,
            Deed::Card(_) => &mut self.events,
            Deed::PersianGold | Deed::BrokenPeace | Deed::PeaceOffer => &mut self.prices,
        };
        *total = total.saturating_add(points);
    }

    pub fn count_fire(&mut self, scored: u8, expected_sixths: u32) {
        self.scored = self.scored.saturating_add(scored.into());
        self.expected_sixths = self.expected_sixths.saturating_add(expected_sixths);
    }
}

/// Why prestige moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Triumph(AreaId),
    Trophy(AreaId),
    /// It is worth nothing.
    Skirmish(AreaId),
    Pillage(AreaId),
    Tribute,
    Card(CardId),
    PersianGold,
    BrokenPeace,
    PeaceOffer,
}
