//! Why an action cannot be done.

use super::{Aim, Foe, Weapon};
use crate::games::iliad::{Card, Phalanx, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotHeld(Card),
    /// Earlier orders are sure to have played every one.
    UsedUp(Card),
    NoHoplite,
    HorseUnderGorgon,
    /// Only soldiers ride or hide.
    NotSoldier(Card),
    NotHoplite(Card),
    /// No phalanx of the player's admits a hoplite of this value.
    OutOfRank(u8),
    /// This phalanx could never admit a hoplite of this value.
    NotBehind(u8, Phalanx),
    NoPhalanx(Phalanx),
    /// The only hoplite that one of this value could follow has fallen.
    Fallen(u8),
    /// The elephant or horse, with its number if one was given, is not on the table.
    NoCarrier(Card, Option<u8>),
    ElephantFull,
    NothingToAdd,
    Harmless(Card),
    /// Oneself or one's partner.
    Friend(Player),
    NotFromHand(Card),
    NoWeapon(Weapon),
    Immune {
        weapon: Card,
        target: Card,
    },
    /// On an elephant or in a horse.
    Sheltered,
    HeroSafe,
    Walled(Player),
    NoTarget {
        foe: Foe,
        aim: Aim,
        weapon: Card,
    },
    TooSlight {
        damage: u32,
        wanted: u8,
    },
}
