//! The versions of the record.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::to_value;

/// The first word of everything that is signed, sealed or derived, in every format.
pub(super) const LABEL: &str = "herald/1";

/// The `format` of a document. Every one is read, and only the newest is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Format {
    /// Its dice keys hold the orders' digests.
    #[serde(rename = "herald/1")]
    One,
    /// Its dice keys hold the players' words.
    #[serde(rename = "herald/2")]
    Two,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    pub const NEWEST: Self = Self::Two;
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(to_value(self).as_str().unwrap_or_default())
    }
}
