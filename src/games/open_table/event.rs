//! The log. An event that is confided to a seat is the public one with its secrets filled in.

use serde::{Deserialize, Serialize};

use super::order::{Change, Fate, Kind, Way};
use super::position::Sealed;
use super::setup::Player;
use super::throw::Cast;
use crate::engine::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub who: Player,
    #[serde(flatten)]
    pub deed: Deed,
    /// Those that it concerns, as far as its reader may see them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards: Vec<String>,
}

/// An `Abandon` ends a game in which nobody has done anything for too long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Deed {
    Roll(Cast),
    Seal { kind: Kind, number: u32, seal: String },
    Reveal(Sealed),
    Draw { count: usize, way: Way, pile: String, purpose: Option<String> },
    Lay { fate: Fate, pile: String },
    Give { to: Player, pile: String },
    Take { from: Player, pile: String },
    Show { to: Option<Player>, count: usize },
    Reshuffle { pile: String, count: usize },
    Return { pile: String },
    Say { text: String },
    Track { track: String, change: Change, by: i32, value: i32 },
    Ask { whom: Vec<Player> },
    Declare { winners: Vec<Player> },
    Pass,
    Abandon,
}
