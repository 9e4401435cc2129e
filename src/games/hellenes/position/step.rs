//! What remains to be done, as data.

use serde::{Deserialize, Serialize};

use crate::games::hellenes::{AreaId, CardId, God, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// The scenario's blocks are drawn and placed.
    Muster,
    Deal,
    /// These sides have yet to lay a card face down. With none left, the cards are shown.
    Commit(Vec<Side>),
    /// A turn is about to begin, and its player may resume the war.
    Open(Side),
    Act(Turn),
    /// The turn's forced marches, storms, battles and sieges.
    Fight(Turn),
    /// Blocks go into winter quarters.
    Quarters,
    /// Tribute and the victory check.
    Reckoning,
    Over(Ending),
}

/// A card, and what it is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub card: CardId,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Actions,
    Event,
    Sacrifice(God),
}

/// One player's part of a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub side: Side,
    /// Those not yet spent.
    pub actions: u8,
    /// The groups that have moved, in order.
    pub treks: Vec<GroupMove>,
    /// The cities that the player has ordered to be assaulted.
    pub assaults: Vec<AreaId>,
    /// The sieges whose assault or supply was ordered on a condition that failed, so that no
    /// standing order or default may do it instead.
    #[serde(default, rename = "called-off", skip_serializing_if = "Vec::is_empty")]
    pub called_off: Vec<AreaId>,
}

/// The move of one group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroupMove {
    pub from: AreaId,
    /// The areas between, in order.
    pub through: Vec<AreaId>,
    /// The same as `from` for a sally.
    pub to: AreaId,
    pub blocks: u8,
    pub by_sea: bool,
    /// Whether its last area depends on a die.
    pub forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub finish: Finish,
    pub level: Level,
    /// Nobody, in a draw.
    pub winner: Option<Side>,
}

/// 14.2.1 to 14.2.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Capitulation,
    Peace,
    Exhaustion,
}

/// 14.2.1 and 14.2.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Draw,
    Minor,
    Major,
    Decisive,
}

impl Turn {
    pub fn new(side: Side, actions: u8) -> Self {
        Self { side, actions, treks: Vec::new(), assaults: Vec::new(), called_off: Vec::new() }
    }

    /// Whether an action has been paid for the moves out of an area.
    pub fn has_roused(&self, area: AreaId) -> bool {
        self.treks.iter().any(|trek| trek.from == area)
    }
}

impl GroupMove {
    /// Every area of the way, both ends included.
    pub fn route(&self) -> impl Iterator<Item = AreaId> {
        [self.from].into_iter().chain(self.through.iter().copied()).chain([self.to])
    }

    /// The area from which it entered its last.
    pub fn doorstep(&self) -> AreaId {
        self.through.last().copied().unwrap_or(self.from)
    }
}
