//! The games. None knows another.

mod hellenes;
mod iliad;
mod trojan_war;

pub use hellenes::Hellenes;
pub use iliad::Iliad;
pub use trojan_war::TrojanWar;
