//! A clan and its stands.

use serde::{Deserialize, Serialize};

use crate::engine::is_default;
use crate::games::gang_warfare::geometry::Pose;
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{ClanId, Man, StandId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Clan {
    /// Who fills its three men's stands.
    pub men: [Man; 3],
    /// The Hero's stand. He is dead only if nobody was left to succeed him.
    pub hero: StandId,
    pub honour: u16,
    /// The Hero's honour when this book began, or 0 if he became Hero during it.
    pub opening_honour: u16,
    pub record: Record,
    /// The Heroes before this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fallen: Vec<SlainHero>,
    /// The Heroes who have left this book alive, and whose place a companion holds (3.2).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<WithdrawnHero>,
    /// Where it deployed, counted from the west, or `None` if it is not in this book.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lane: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stands: [Stand; StandId::SLOTS],
}

/// The rest of a Hero's record sheet (5.3).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Record {
    #[serde(skip_serializing_if = "is_default")]
    pub books: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub kills: u16,
    /// Not counting the fatal ones.
    #[serde(skip_serializing_if = "is_default")]
    pub wounds_dealt: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub duels: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub chariots: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub armour: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlainHero {
    pub man: Man,
    pub honour: u16,
    pub book: u8,
}

/// The record sheet that a Hero took with him from the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct WithdrawnHero {
    pub stand: StandId,
    pub honour: u16,
    pub opening_honour: u16,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Stand {
    pub place: Place,
    /// A chariot's are its driver's.
    #[serde(skip_serializing_if = "is_default")]
    pub wounds: u8,
    /// A chariot is driverless once this is true of it.
    #[serde(skip_serializing_if = "is_default")]
    pub dead: bool,

    /// Whether a Hero has called on the gods in this book.
    #[serde(skip_serializing_if = "is_default")]
    pub invoked: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gift: Option<Gift>,
    /// The sure wounds that prowess has dealt in his present melee.
    #[serde(skip_serializing_if = "is_default")]
    pub sure_wounds: u8,
    /// What has become of a dead Hero's armour.
    #[serde(skip_serializing_if = "is_default")]
    pub armour: Option<Armour>,
    /// The dead Hero whom it is stripping in this round.
    #[serde(skip_serializing_if = "is_default")]
    pub looting: Option<StandId>,

    /// Whether a chariot is in motion. One that is, with nobody aboard, is a runaway (8.7).
    #[serde(skip_serializing_if = "is_default")]
    pub rolling: bool,
    /// The javelins thrown from a chariot since it was last supplied, if they are limited.
    #[serde(skip_serializing_if = "is_default")]
    pub thrown: u8,
    /// The clan that has taken a chariot from its own.
    #[serde(skip_serializing_if = "is_default")]
    pub captor: Option<ClanId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// Not in this book.
    #[default]
    Absent,
    /// On the table. A dead man lies there, and is no obstacle.
    At(Pose),
    /// A living man, in this clan's chariot.
    Riding(ClanId),
    /// A dead man, carried by this stand.
    Borne(StandId),
    /// Destroyed, dispersed, withdrawn or carried home.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Armour {
    /// Still on the body, of a Hero who fell in this round.
    Worn(u16),
    Dropped(Pose),
    /// `claimant` is the Hero who took it, and who will have the honour when it is safe.
    Held {
        by: StandId,
        claimant: Option<StandId>,
    },
}
