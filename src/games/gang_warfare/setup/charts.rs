//! The charts: bases, wound limits, ranks, honour and divine intervention.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::gang_warfare::Card;
use crate::games::gang_warfare::geometry::Size;

/// Which column of the honour chart a book uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scale {
    Raid,
    Battle,
}

/// A Hero's rank, by his honour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    One,
    Two,
    Three,
    Four,
    Homeric,
}

impl Class {
    /// From 1 to 4. A Homeric Hero fights as class 4.
    pub fn number(self) -> usize {
        self.min(Self::Four) as usize + 1
    }
}

/// What a warband is armed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arms {
    Spearmen,
    Swordsmen,
    Javelinmen,
    Slingers,
    Archers,
}

impl Arms {
    pub fn name(self) -> &'static str {
        ["spearmen", "swordsmen", "javelinmen", "slingers", "archers"][self as usize]
    }

    pub fn are_skirmishers(self) -> bool {
        matches!(self, Self::Slingers | Self::Archers)
    }

    pub fn have_missiles(self) -> bool {
        !matches!(self, Self::Spearmen | Self::Swordsmen)
    }
}

/// What a stand fights as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hero(Class),
    Companion,
    /// A chariot, or its driver.
    Chariot,
    Warband(Arms),
}

/// One line of the honour chart: the battle figure, then the raid figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Points(i16, i16);

impl Points {
    pub fn at(self, scale: Scale) -> i16 {
        match scale {
            Scale::Battle => self.0,
            Scale::Raid => self.1,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Charts {
    pub bases: Bases,
    pub wound_limits: WoundLimits,
    /// The least honour of classes 2, 3 and 4, and of a Homeric Hero.
    pub ranks: [u16; 4],
    pub honour: HonourChart,
    /// A card that is not listed does nothing.
    pub divine_intervention: BTreeMap<Card, Omen>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bases {
    pub man: Size,
    pub chariot: Size,
    pub warband: Size,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WoundLimits {
    pub heroes: [u8; 4],
    pub companion: u8,
    pub charioteer: u8,
    pub spearmen: u8,
    pub swordsmen: u8,
    pub javelinmen: u8,
    pub slingers: u8,
    pub archers: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct HonourChart {
    pub kills: Bounty,
    pub wounds: Bounty,
    pub chariot_captured: Points,
    pub chariot_lost: Points,
    pub armour_captured: Points,
    /// By the class of the Hero who refuses.
    pub challenge_refused: [Points; 4],
    pub absent: Points,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounty {
    pub heroes: [Points; 4],
    pub companion: Points,
    pub warband: Points,
}

impl Bounty {
    pub fn on(&self, victim: Kind) -> Points {
        match victim {
            Kind::Hero(class) => self.heroes[class.number() - 1],
            Kind::Companion => self.companion,
            Kind::Warband(_) => self.warband,
            Kind::Chariot => Points(0, 0),
        }
    }
}

/// A result on the Divine Intervention Chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Omen {
    Honour(Points),
    Wound,
    /// It lasts for the rest of the book.
    Gift(Gift),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    /// A sure wound on the first two draws of each melee.
    Prowess,
    /// A wound limit that is one higher.
    Stamina,
    /// A wound limit that is two higher.
    GreatStamina,
    /// No missile can hurt him.
    Shield,
}

impl Charts {
    pub fn class(&self, honour: u16) -> Class {
        let reached = self.ranks.iter().filter(|&&least| honour >= least).count();
        [Class::One, Class::Two, Class::Three, Class::Four, Class::Homeric][reached]
    }

    /// The least honour with which a Hero begins a book (4.3).
    pub fn starting_honour(&self) -> u16 {
        self.ranks[0]
    }

    pub fn wound_limit(&self, kind: Kind) -> u8 {
        let limits = &self.wound_limits;
        match kind {
            Kind::Hero(class) => limits.heroes[class.number() - 1],
            Kind::Companion => limits.companion,
            Kind::Chariot => limits.charioteer,
            Kind::Warband(Arms::Spearmen) => limits.spearmen,
            Kind::Warband(Arms::Swordsmen) => limits.swordsmen,
            Kind::Warband(Arms::Javelinmen) => limits.javelinmen,
            Kind::Warband(Arms::Slingers) => limits.slingers,
            Kind::Warband(Arms::Archers) => limits.archers,
        }
    }
}
