//! What a player can order. Cards, piles and tracks go by their names.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::setup::Player;
use super::throw::Throw;

/// Where nothing is named, a `pile` is the usual one, a `card` the whole hand, and a player everyone.
/// `RevealWhich` is as it was typed, and stands for a `Reveal` if just one secret fits it. To
/// declare no winners is to declare a draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Roll { throw: Throw, secret: bool, purpose: Option<String> },
    Draw { count: u8, way: Way, pile: Option<String>, purpose: Option<String> },
    Lay(Fate, String),
    Give(String, Player),
    Show { card: Option<String>, to: Option<Player> },
    Take { from: Player, pile: Option<String> },
    Reshuffle(Option<String>),
    Refill(Option<String>),
    Return(String),
    Note(String),
    Say(String),
    Reveal(Kind, u32),
    RevealAll,
    RevealWhich { kind: Option<Kind>, last: bool, about: Option<String> },
    Track(Change, i32, String),
    Ask(Vec<Player>),
    Declare(Vec<Player>),
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    IntoHand,
    FaceUp,
    FromCup,
}

/// What becomes of a card that leaves a hand. A reshuffle brings back any that is not removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Played,
    Discarded,
    FaceDown,
    Removed,
}

/// Of a secret. Each seat numbers its own of each kind from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Note,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Add,
    Subtract,
    Set,
}

impl Order {
    /// The one that it takes from the hand, or shows.
    pub fn card(&self) -> Option<&String> {
        match self {
            Self::Lay(_, card) | Self::Give(card, _) => Some(card),
            Self::Show { card, .. } => card.as_ref(),
            _ => None,
        }
    }

    /// What the player wrote freely.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Roll { purpose, .. } | Self::Draw { purpose, .. } => purpose.as_deref(),
            Self::Note(text) | Self::Say(text) | Self::Track(_, _, text) => Some(text),
            _ => None,
        }
    }
}

impl Change {
    pub fn of(self, value: i32, by: i32) -> i32 {
        match self {
            Self::Add => value + by,
            Self::Subtract => value - by,
            Self::Set => by,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::Note { "note" } else { "roll" })
    }
}
