//! What a state says of its dice, and the keys that follow from that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::dice::Roll;

/// `seeds` and `next` have an entry for each keeper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceRecord {
    pub seeds: BTreeMap<String, String>,
    /// The key of the latest earlier turn that had one, or else the hash of the game's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// By seat, of the people whose awaited orders had any.
    #[serde(default)]
    pub words: BTreeMap<String, String>,
    pub next: BTreeMap<String, String>,
    pub rolls: Vec<Roll>,
    /// With two keepers, the dice key of the turn in which each last drew a hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<String>,
}

impl DiceRecord {
    /// What follows the seeds in a dice key.
    pub(super) fn after_the_seeds(&self) -> Vec<String> {
        let words = self.words.iter().map(|(seat, words)| format!("{seat}={words}"));
        self.after.iter().cloned().chain(words).collect()
    }
}
