//! Commitments and rolls.
//!
//! Rules roll through [`Dice`] and never learn where the numbers come from: a real turn uses
//! [`Committed`] dice, which anyone can recompute, and a simulation uses [`Quick`] ones.

mod committed;
mod quick;
#[cfg(test)]
mod scripted;
pub mod words;

use std::fmt;

pub use committed::{Committed, Roll, key, roll, sha256};
pub use quick::Quick;
#[cfg(test)]
pub use scripted::Scripted;

/// A source of rolls. Each returns a number from 1 to `sides`.
pub trait Dice {
    /// Rolls in the open. `purpose` is published, so it says only what a spectator may know.
    fn roll(&mut self, sides: u32, purpose: fmt::Arguments<'_>) -> u32;

    /// Rolls behind the screen, as for a draw into a hand. The roll is not listed.
    fn hidden(&mut self, sides: u32) -> u32;
}
