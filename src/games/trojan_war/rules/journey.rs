//! A move as a player asks for it, before the rules have found a way.

use serde::{Deserialize, Serialize};

use super::Bearing;
use crate::games::trojan_war::{HeroId, Hex};

/// A move as a player asks for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub destination: Destination,
    /// Hexes to pass through, in order.
    pub via: Vec<Hex>,
    /// If this is not given, a hero rides a chariot that is in his hex, unless walking serves
    /// better.
    pub mount: Option<Mount>,
    /// A second rider, a hero to escort, or a body to carry.
    pub with: Option<HeroId>,
    /// Where to leave that companion, short of the destination or at it.
    pub drop_at: Option<Hex>,
    /// Where the chariot goes after the hero has got down.
    pub chariot_on: Option<Hex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    To(Hex),
    /// As near as movement allows, without ending on a friend.
    Toward(Bearing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mount {
    Foot,
    Chariot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Hero(HeroId),
    /// The chariot in this hex, by itself.
    Chariot(Hex),
}

impl Journey {
    pub fn new(destination: Destination) -> Self {
        Self {
            destination,
            via: Vec::new(),
            mount: None,
            with: None,
            drop_at: None,
            chariot_on: None,
        }
    }
}
