//! What a turn has to tell one seat alone.

use serde::{Deserialize, Serialize};

/// Something told to one seat alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aside<E> {
    Event(E),
    Note(Note),
}

#[cfg(test)]
impl<E> Aside<E> {
    pub fn event(&self) -> Option<&E> {
        if let Self::Event(event) = self { Some(event) } else { None }
    }
}

/// What became of one of a seat's own sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    /// An order that was overtaken by events, or whose condition did not hold.
    Skipped { order: String, reason: String },
    /// A standing order that decided something.
    Followed { order: String },
    /// With no order to say otherwise, `who` did `what`. The order `instead` would change that.
    Defaulted { who: String, what: String, instead: String },
}

impl Note {
    pub fn defaulted(who: impl Into<String>, what: &str, instead: impl Into<String>) -> Self {
        Self::Defaulted { who: who.into(), what: what.into(), instead: instead.into() }
    }
}
