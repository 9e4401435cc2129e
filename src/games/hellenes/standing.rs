//! Standing orders, which make every choice in battles, sieges and the turn of the year.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{AreaId, God, Kind, Map};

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

    /// The canonical sentence.
    pub fn sentence(self, map: &Map) -> String {
        let never = |allowed| if allowed { "" } else { "never " };
        let rule = match self {
            Self::Fortify(when, _) => Rule("fortify", "if outnumbered", when).to_string(),
            Self::Retreat(when, _) => Rule("retreat", "if outnumbered", when).to_string(),
            Self::Assault(When::More, _) => "assault if stronger".into(),
            Self::Assault(when, _) => Rule("assault", "at", when).to_string(),
            Self::Appeal(god, AppealPolicy::Never, _) => format!("never appeal to {god}"),
            Self::Appeal(god, AppealPolicy::OwnRolls, _) => {
                format!("appeal to {god} for my own rolls")
            }
            Self::Appeal(god, AppealPolicy::AnyRoll, _) => format!("appeal to {god}"),
            Self::RetreatTo(area) => format!("retreat to {}", map.name(area)),
            Self::Losses(kind) => format!("losses fall on {} first", kind.plural()),
            Self::WinterIn(area) => format!("winter in {}", map.name(area)),
            Self::OfferPeace(Some(0)) => "always offer peace".into(),
            Self::OfferPeace(Some(least)) => format!("offer peace at {least}"),
            Self::OfferPeace(None) => "never offer peace".into(),
            Self::SpareBuilds(allowed) => format!("{}build with spare actions", never(allowed)),
            Self::SupplySieges(allowed) => format!("{}supply my sieges", never(allowed)),
        };
        match self.place() {
            Some(area) => format!("{rule} in {}", map.name(area)),
            None => rule,
        }
    }
}

/// A verb, the words that introduce its odds, and the odds.
struct Rule(&'static str, &'static str, When);

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(verb, link, when) = self;
        match when {
            When::Never => write!(f, "never {verb}"),
            When::Always => write!(f, "always {verb}"),
            When::More => write!(f, "{verb} {link}"),
            When::Odds(long, short) => write!(f, "{verb} {link} {long} to {short}"),
        }
    }
}
