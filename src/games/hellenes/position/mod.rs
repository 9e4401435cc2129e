//! What everyone may see: how many blocks stand where, and never which.

mod saved;
mod secret;
mod step;
mod totals;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use self::secret::{Face, Piece, Secret};
pub use self::step::{Ending, Finish, GroupMove, Level, Play, Purpose, Step, Turn};
pub use self::totals::{Deed, SideTotals};
use super::{AreaId, BySide, CardId, Era, God, Season, Setup, Side};
use crate::engine::is_default;

/// It is indexed by [`AreaId`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Position {
    pub year: u16,
    pub season: Season,
    pub era: Era,
    /// The one track: above 0 favours Athens, and below 0 Sparta.
    pub prestige: i16,
    /// Whether Athens's expedition has reached Sicily, which ends the public works.
    pub expedition: bool,
    /// The appeals that each side has earned by sacrifice.
    pub favours: BySide<BTreeMap<God, u8>>,
    /// Leaders and continuing events.
    pub in_play: Vec<CardId>,
    /// The cards shown since the last deal.
    pub played: Vec<CardId>,
    /// This season's cards, from when they are shown until their turns begin.
    pub plays: BySide<Option<Play>>,
    /// The actions that an event will take from each side's turn this season.
    pub setbacks: BySide<u8>,
    /// The sides that must hand over their standing orders before the pending step. No player is
    /// ever awaited for that.
    pub consult: Vec<Side>,
    pub step: Step,
    pub annals: BySide<SideTotals>,
    #[serde(skip)]
    areas: Vec<Ground>,
}

/// The state of one area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ground {
    /// Who holds the province. One that has no city never changes hands.
    #[serde(skip_serializing_if = "is_default")]
    pub holder: Option<Side>,
    /// The blocks in the field, or on the sea.
    #[serde(skip_serializing_if = "is_default")]
    pub field: BySide<u8>,
    /// The holder's blocks that have fortified.
    #[serde(skip_serializing_if = "is_default")]
    pub inside: u8,
    /// Who has stood before the city since an earlier turn.
    #[serde(skip_serializing_if = "is_default")]
    pub besieger: Option<Side>,
    /// Until the New Year.
    #[serde(skip_serializing_if = "is_default")]
    pub pillaged: bool,
    /// Whose blocks may keep the field this Winter.
    #[serde(skip_serializing_if = "is_default")]
    pub supplied: BySide<bool>,
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let opening = &setup.opening;
        let ground = |&holder| Ground { holder, ..Ground::default() };
        Self {
            year: setup.first_year,
            season: Season::NewYear,
            era: opening.era,
            prestige: opening.prestige,
            expedition: false,
            favours: BySide::default(),
            in_play: opening.in_play.clone(),
            played: Vec::new(),
            plays: BySide::default(),
            setbacks: BySide::default(),
            consult: Vec::new(),
            step: Step::Muster,
            annals: BySide::default(),
            areas: opening.holders.iter().map(ground).collect(),
        }
    }

    /// The track as one side sees it: below 0 if it trails.
    pub fn lead(&self, side: Side) -> i16 {
        if side == Side::Athens { self.prestige } else { self.prestige.saturating_neg() }
    }

    pub fn favour(&self, side: Side, god: God) -> u8 {
        self.favours[side].get(&god).copied().unwrap_or(0)
    }
}

impl Ground {
    /// All of a side's blocks here, within the walls or not.
    pub fn blocks(&self, side: Side) -> u8 {
        self.field[side].saturating_add(if self.holder == Some(side) { self.inside } else { 0 })
    }

    pub fn is_contested(&self) -> bool {
        self.field.athens > 0 && self.field.sparta > 0
    }
}

impl Index<AreaId> for Position {
    type Output = Ground;

    fn index(&self, area: AreaId) -> &Ground {
        &self.areas[area.index()]
    }
}

impl IndexMut<AreaId> for Position {
    fn index_mut(&mut self, area: AreaId) -> &mut Ground {
        &mut self.areas[area.index()]
    }
}
