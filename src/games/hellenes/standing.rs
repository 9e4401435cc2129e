//! Standing orders, which make every choice in battles, sieges and the turn of the year.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{AreaId, God, Kind};

/// An order that lasts until changed. One that names a place beats one that does not, and
/// otherwise the last wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// By the enemy's blocks to one's own.
    Fortify(When, Option<AreaId>),
    /// By the enemy's unrouted steps to one's own.
    Retreat(When, Option<AreaId>),
    /// By one's own blocks to the enemy's, the garrison counting as one.
    Assault(When, Option<AreaId>),
    Appeal(God, AppealPolicy, Option<AreaId>),
    RetreatTo(AreaId),
    /// The kind that takes a loss when blocks of one size could.
    Losses(Kind),
    WinterIn(AreaId),
    /// The least prestige at which to offer peace, or never. With no order, none is offered.
    OfferPeace(Option<u8>),
    /// Whether unspent actions add steps to damaged blocks.
    SpareBuilds(bool),
    /// Whether unspent Winter actions supply sieges.
    SupplySieges(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    Never,
    Always,
    /// With any advantage.
    More,
    /// At these odds or longer.
    Odds(u8, u8),
}

/// Which bad rolls call for an appeal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AppealPolicy {
    Never,
    OwnRolls,
    AnyRoll,
}

impl When {
    pub const FORTIFY: Self = Self::More;
    pub const RETREAT: Self = Self::Odds(2, 1);
    pub const ASSAULT: Self = Self::Odds(3, 1);

    pub fn holds(self, many: u32, few: u32) -> bool {
        match self {
            Self::Never => false,
            Self::Always => true,
            Self::More => many > few,
            Self::Odds(long, short) => many * u32::from(short) >= few * u32::from(long),
        }
    }
}

impl AppealPolicy {
    pub fn usual(god: God) -> Self {
        if matches!(god, God::Poseidon | God::Hermes) { Self::OwnRolls } else { Self::AnyRoll }
    }
}

impl Standing {
    /// Whether it answers the very question that `old` does.
    pub fn supersedes(&self, old: &Self) -> bool {
        match (self, old) {
            (Self::Appeal(god, ..), Self::Appeal(other, ..)) if god != other => false,
            (Self::RetreatTo(_) | Self::WinterIn(_), _) => self == old,
            _ => discriminant(self) == discriminant(old) && self.place() == old.place(),
        }
    }

    /// The one place where it applies, if it is limited to one.
    pub fn place(self) -> Option<AreaId> {
        match self {
            Self::Fortify(_, place)
            | Self::Retreat(_, place)
            | Self::Assault(_, place)
            | Self::Appeal(_, _, place) => place,
            _ => None,
        }
    }
}
