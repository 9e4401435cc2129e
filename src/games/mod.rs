//! The games. None knows another.

#[cfg(feature = "gang-warfare")]
mod gang_warfare;
#[cfg(feature = "hellenes")]
mod hellenes;
#[cfg(feature = "iliad")]
mod iliad;
#[cfg(feature = "open-table")]
mod open_table;
#[cfg(test)]
mod testing;
#[cfg(feature = "trojan-war")]
mod trojan_war;

#[cfg(feature = "gang-warfare")]
pub use gang_warfare::GangWarfare;
#[cfg(feature = "hellenes")]
pub use hellenes::Hellenes;
#[cfg(feature = "iliad")]
pub use iliad::Iliad;
#[cfg(feature = "open-table")]
pub use open_table::OpenTable;
#[cfg(feature = "trojan-war")]
pub use trojan_war::TrojanWar;
