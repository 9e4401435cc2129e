//! The arithmetic of one attack or counterattack.

use serde::{Deserialize, Serialize};

use super::setup::Tables;
use super::{Blow, State};
use crate::engine::is_default;

/// Every term of one roll's arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contest {
    /// The striker's printed attack or bow factor.
    pub attack: i8,
    /// The target's printed defence factor.
    pub defence: i8,
    /// The striker has Strength and Courage: +1 to his attack factor.
    #[serde(skip_serializing_if = "is_default")]
    pub strength: bool,
    /// The target's state, which lowers the printed defence before anything is added.
    #[serde(skip_serializing_if = "is_default")]
    pub state: State,
    /// The target has Strength and Courage: +1 to his defence.
    #[serde(skip_serializing_if = "is_default")]
    pub courage: bool,
    /// A god fights for the target: +2 to his defence.
    #[serde(skip_serializing_if = "is_default")]
    pub god_shields: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wall: i8,
    /// A column that replaces all of the above.
    #[serde(skip_serializing_if = "is_default")]
    pub guided: Option<i8>,
    /// A god fights for the striker: +2 to the die.
    #[serde(skip_serializing_if = "is_default")]
    pub god_strikes: bool,
    /// What special rules add to the die.
    #[serde(skip_serializing_if = "is_default")]
    pub morale: i8,
}

impl Contest {
    pub fn total_attack(self) -> i16 {
        i16::from(self.attack) + i16::from(self.strength)
    }

    pub fn total_defence(self) -> i16 {
        let gods = i16::from(self.courage) + 2 * i16::from(self.god_shields);
        i16::from(self.state.defence(self.defence)) + gods + i16::from(self.wall)
    }

    /// The differential, held to the table's columns.
    pub fn column(self) -> i8 {
        let differential =
            self.guided.map_or(self.total_attack() - self.total_defence(), i16::from);
        differential.clamp(Tables::FIRST_COLUMN.into(), Tables::LAST_COLUMN.into()) as i8
    }

    /// The roll with its modifiers, held to the table's rows.
    pub fn modified(self, roll: u8) -> i8 {
        (i16::from(roll) + 2 * i16::from(self.god_strikes) + i16::from(self.morale)).clamp(1, 6)
            as i8
    }

    pub fn blow(self, tables: &Tables, roll: u8) -> Blow {
        tables.blow(self.column(), self.modified(roll))
    }
}
