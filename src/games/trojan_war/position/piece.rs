//! Where each hero and chariot is, and the markers on it.

use serde::{Deserialize, Serialize};

use crate::engine::is_default;
use crate::games::trojan_war::{God, HeroId, Hex, Side, State};

/// A hero's counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Piece {
    #[serde(rename = "at")]
    pub place: Place,
    #[serde(skip_serializing_if = "is_default")]
    pub state: State,
    /// Who caused his present state.
    #[serde(skip_serializing_if = "is_default")]
    pub blame: Option<Blame>,
    /// Who struck the blow that killed him.
    #[serde(skip_serializing_if = "is_default")]
    pub slayer: Option<HeroId>,
    /// The slain hero whom he bears.
    #[serde(skip_serializing_if = "is_default")]
    pub carrying: Option<HeroId>,
    #[serde(skip_serializing_if = "is_default")]
    pub kills: u8,
    /// The absent hero on whose return this replacement leaves.
    #[serde(skip_serializing_if = "is_default")]
    pub stands_in_for: Option<HeroId>,

    #[serde(skip_serializing_if = "is_default")]
    pub god_fights: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub strength: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stop_weapon: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mist: bool,

    /// Whether he has moved or been moved in this player-turn.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: bool,
    /// How many attacks he has made in this player-turn.
    #[serde(skip_serializing_if = "is_default")]
    pub attacks: u8,
    /// The one attacker who has put a result on him in this player-turn.
    #[serde(skip_serializing_if = "is_default")]
    pub struck_by: Option<HeroId>,
    /// Whether he began this game-turn behind the enemy's wall.
    #[serde(skip_serializing_if = "is_default")]
    pub began_inside: bool,
    /// Whether he has passed behind the enemy's wall, while Normal, in this game-turn.
    #[serde(skip_serializing_if = "is_default")]
    pub breached: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Takes no part in this battle.
    #[default]
    Out,
    /// A replacement who has not been called up.
    Pool,
    /// Kept off the map for now by a special rule.
    Away,
    /// To be put on the map at the set-up or in the next replacement phase.
    Due,
    /// Safe behind his own last row, wounded or dead.
    Evacuated,
    /// Dead, and in the enemy's hands.
    Captured,
    /// A replacement who was killed, or whose principal came back.
    Removed,
    #[serde(untagged)]
    At(Hex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blame {
    /// Several heroes, a god or a special rule.
    Shared,
    #[serde(untagged)]
    Alone(HeroId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chariot {
    pub side: Side,
    pub at: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved: bool,
}

impl Piece {
    /// His hex, alive or dead, if he is on the map.
    pub fn hex(&self) -> Option<Hex> {
        match self.place {
            Place::At(hex) => Some(hex),
            _ => None,
        }
    }

    /// His hex, if he is on the map and not killed.
    pub fn standing(&self) -> Option<Hex> {
        self.hex().filter(|_| self.state != State::Killed)
    }

    pub fn is_normal(&self) -> bool {
        self.state == State::Normal
    }

    /// Makes him Normal again.
    pub fn recover(&mut self) {
        (self.state, self.blame) = (State::Normal, None);
    }

    /// Whether this counter lies on him.
    pub fn bears(mut self, god: God) -> bool {
        self.marker_mut(god).is_some_and(|marker| *marker)
    }

    /// The marker for a counter of a kind that stays on a hero.
    pub fn marker_mut(&mut self, god: God) -> Option<&mut bool> {
        match god {
            God::Fights => Some(&mut self.god_fights),
            God::Strength => Some(&mut self.strength),
            God::StopWeapon => Some(&mut self.stop_weapon),
            God::Mist => Some(&mut self.mist),
            God::Helpless | God::Deflect | God::Rescue | God::RescueSlain | God::Heal => None,
        }
    }
}
