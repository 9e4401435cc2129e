//! What the club does for somebody, once it is sure who has asked.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::absence::Absence;
use crate::referee::Zone;
use crate::report::Mailbox;

/// A petition that has been understood. A game is named as its reports name it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Join {
        game: String,
        seat: Option<String>,
        name: Option<String>,
    },
    Leave(String),
    Watch(String),
    Standby,
    Away(Absence),
    Zone(Zone),
    /// The old address agrees to this new one, which is then asked.
    MoveTo(Mailbox),
    /// The new address agrees to take over from this old one.
    MoveFrom(String),
}

impl Deed {
    /// What a `confirm` would do.
    pub fn promise(&self, now: DateTime<Utc>) -> String {
        match self {
            Self::Join { game, seat, name } => {
                let seat = seat
                    .as_ref()
                    .map_or("the first free seat".into(), |seat| format!("the seat {seat}"));
                let name = name
                    .as_ref()
                    .map(|name| format!(", under the public name \"{name}\""))
                    .unwrap_or_default();
                format!("You take {seat} in {game}{name}.")
            }
            Self::Leave(game) => format!("You give up your seat in {game}."),
            Self::Watch(game) => format!("You get the spectators' report of every turn of {game}."),
            Self::Standby => "You are offered the next seat that a player abandons.".into(),
            Self::Away(absence) => {
                format!("You are away {}, and your deadlines wait.", absence.dates(now))
            }
            Self::Zone(zone) => format!("Your reports tell the time in {}.", zone.name()),
            Self::MoveTo(new) => {
                format!("Your games move to {}, once that address confirms too.", new.address())
            }
            Self::MoveFrom(_) => "A player's games move to this address.".into(),
        }
    }
}
