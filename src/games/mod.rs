//! The games. None knows another.

mod gang_warfare;
mod iliad;
mod trojan_war;

pub use gang_warfare::GangWarfare;
pub use iliad::Iliad;
pub use trojan_war::TrojanWar;
