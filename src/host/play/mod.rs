//! Making turns: from players' orders, from bots', and in the example game.

mod autoplay;
mod demo;
mod turn;

pub use autoplay::{Autoplay, autoplay};
pub use demo::demo;
pub use turn::turn;
