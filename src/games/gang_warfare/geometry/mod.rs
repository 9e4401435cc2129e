//! The table, in whole millimetres and whole degrees.
//!
//! `x` runs along the battle lines and `y` from the Mycenaeans' edge to the Trojans'.

mod base;
mod heading;

use serde::{Deserialize, Serialize};

pub use base::{Base, Size, Span};
pub use heading::Heading;

/// A length in millimetres.
pub type Mm = i32;

/// The unit of movement and range (2.5).
pub const STRIDE: Mm = 30;

/// Sines, and lengths inside this module, are multiplied by this.
const FINE: i64 = 1 << 14;

/// A length in strides, rounded up.
pub fn strides(length: Mm) -> Mm {
    (length + STRIDE - 1).div_euclid(STRIDE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: Mm,
    pub y: Mm,
}

impl Point {
    /// Rounded down.
    pub fn distance(self, to: Self) -> Mm {
        let (x, y) = (i64::from(to.x - self.x), i64::from(to.y - self.y));
        (x * x + y * y).isqrt() as Mm
    }

    pub fn bearing(self, to: Self) -> Heading {
        Heading::of((to.x - self.x).into(), (to.y - self.y).into())
    }

    /// Rounding never carries it farther than `length`.
    pub fn moved(self, way: Heading, length: Mm) -> Self {
        let part = |share: i64| (share * i64::from(length) / FINE) as Mm;
        Self { x: self.x + part(way.sin()), y: self.y + part(way.cos()) }
    }

    pub fn halfway(self, to: Self) -> Self {
        Self { x: self.x.midpoint(to.x), y: self.y.midpoint(to.y) }
    }
}

/// Where a stand is: the middle of its front edge, from which moves are measured (8.4), and the
/// way it faces. It is saved as `[x, y, degrees]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i16, i16, u16)", into = "(Mm, Mm, u16)")]
pub struct Pose {
    pub front: Point,
    pub facing: Heading,
}

impl Pose {
    /// Slid without turning.
    pub fn moved(self, way: Heading, length: Mm) -> Self {
        Self { front: self.front.moved(way, length), ..self }
    }
}

impl From<(i16, i16, u16)> for Pose {
    fn from((x, y, degrees): (i16, i16, u16)) -> Self {
        Self { front: Point { x: x.into(), y: y.into() }, facing: Heading::new(degrees.into()) }
    }
}

impl From<Pose> for (Mm, Mm, u16) {
    fn from(pose: Pose) -> Self {
        (pose.front.x, pose.front.y, pose.facing.degrees())
    }
}
