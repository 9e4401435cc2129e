//! What a state remembers of earlier turns, so that a report can be written from it alone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annals {
    /// The public events that mattered most, oldest first, up to and including this turn's.
    pub events: Vec<Recollection>,
    /// By seat and by rule, the turn in which that rule first bore on its move. Turn 0 is left out.
    pub rules: BTreeMap<String, BTreeMap<String, u32>>,
}

/// One of the `events` of some turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recollection {
    pub turn: u32,
    pub event: Value,
}

impl Annals {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The events of the turns before `turn`.
    pub fn before(&self, turn: u32) -> Vec<Recollection> {
        self.events.iter().filter(|it| it.turn < turn).cloned().collect()
    }

    /// Its events, and after them those of one more turn.
    pub fn with(&self, turn: u32, events: &[Value]) -> Vec<Recollection> {
        let new = events.iter().map(|event| Recollection { turn, event: event.clone() });
        self.events.iter().cloned().chain(new).collect()
    }

    /// Whether it holds nothing but some of `events`, in their order.
    pub fn is_drawn_from(&self, events: &[Recollection]) -> bool {
        let mut events = events.iter();
        self.events.iter().all(|kept| events.any(|event| event == kept))
    }
}
