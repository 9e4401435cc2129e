//! The games. None knows another.

mod gang_warfare;
mod hellenes;
mod iliad;
#[cfg(test)]
mod testing;
mod trojan_war;

pub use gang_warfare::GangWarfare;
pub use hellenes::Hellenes;
pub use iliad::Iliad;
pub use trojan_war::TrojanWar;
