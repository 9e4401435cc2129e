//! The public trace of one seat's orders.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{OrdersSignature, StandIn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub digest: String,
    /// The state for which the orders were written, if turns that played nothing came after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Reference>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<OrdersSignature>,
    /// The umpire passed them for a person's seat, with neither its code nor its signature.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_hand: bool,
    /// In a forced turn, what was played because the seat sent nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<StandIn>,
    /// With two keepers, the orders themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disclosed: Option<Disclosure>,
}

/// Names one state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reference {
    pub turn: u32,
    pub hash: String,
}

impl Reference {
    /// The turn that orders for this state are written for.
    pub fn next_turn(&self) -> u32 {
        self.turn.saturating_add(1)
    }
}

/// The parts of a [`Move`](super::Move) that have no other place in a state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disclosure {
    pub salt: String,
    pub orders: Vec<String>,
    pub shown: Value,
}
