//! The nine kinds of god counter, and a side's hand of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

/// In the rulebook's order, which is also the order of the pool when a counter is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum God {
    #[serde(rename = "a-god-fights")]
    Fights,
    #[serde(rename = "strength-and-courage")]
    Strength,
    #[serde(rename = "render-an-enemy-helpless")]
    Helpless,
    #[serde(rename = "deflect-weapon")]
    Deflect,
    #[serde(rename = "stop-weapon")]
    StopWeapon,
    #[serde(rename = "mist")]
    Mist,
    #[serde(rename = "rescue-a-hero")]
    Rescue,
    #[serde(rename = "rescue-a-slain-hero")]
    RescueSlain,
    #[serde(rename = "heal")]
    Heal,
}

impl God {
    pub const ALL: [Self; 9] = [
        Self::Fights,
        Self::Strength,
        Self::Helpless,
        Self::Deflect,
        Self::StopWeapon,
        Self::Mist,
        Self::Rescue,
        Self::RescueSlain,
        Self::Heal,
    ];
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fights => "A God Fights",
            Self::Strength => "Strength and Courage",
            Self::Helpless => "Render an Enemy Helpless",
            Self::Deflect => "Deflect Weapon",
            Self::StopWeapon => "Stop Weapon",
            Self::Mist => "Mist",
            Self::Rescue => "Rescue a Hero",
            Self::RescueSlain => "Rescue a Slain Hero",
            Self::Heal => "Heal",
        })
    }
}

/// The counters that a side has drawn and not yet played: the game's only secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand(pub Vec<God>);

impl Hand {
    /// Each counter comes by a hidden roll over those left in the pool, which must hold enough.
    pub fn draw(pool: &mut Vec<God>, count: u8, dice: &mut dyn Dice) -> Self {
        let draw = |_| pool.remove(dice.hidden(pool.len() as u32) as usize - 1);
        let mut counters: Vec<God> = (0..count).map(draw).collect();
        counters.sort();
        Self(counters)
    }

    pub fn holds(&self, god: God) -> bool {
        self.0.contains(&god)
    }

    pub fn discard(&mut self, god: God) {
        if let Some(index) = self.0.iter().position(|&held| held == god) {
            self.0.remove(index);
        }
    }
}
