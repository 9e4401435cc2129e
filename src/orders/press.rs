//! What players say to each other.

use serde::{Deserialize, Serialize};

/// A message to another player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Press {
    /// A seat or `all`, in lower case.
    pub to: String,
    pub text: String,
}
