//! Finding a way to a goal round any number of obstacles.
//!
//! A mover takes the plain stretch of `route` if that leaves it a clear run. Otherwise the whole
//! way is sought, and it goes as much of that as its move allows. If there is no way at all, the
//! plain stretch takes it as near as it can get.

mod chariot;
mod foot;
mod search;

pub use self::chariot::{Stretch, by_chariot};
pub use self::foot::on_foot;
