//! Standing orders: what a side does when a choice falls to it and its player is not there.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::Order;
use crate::games::trojan_war::rules::Bearing;
use crate::games::trojan_war::{God, HeroId, Hex, State};

/// One sentence under `standing:`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// An order that names a hero beats one for everyone, and a later order beats an earlier.
    Habit(Whom, HeroPolicy),
    /// Play Deflect Weapon if a blow would leave him in this state or a worse one.
    Deflect(Whom, State),
    NeverDeflect,
    /// Stop and ask if a blow would leave him in this state or worse; with none, at any blow.
    AskMe(Whom, Option<State>),
    /// Stop and ask when the enemy has moved and is about to attack.
    AskBeforeCombat,
    Play(God, Whom, Occasion),
    EnterNear(Hex),
    ReplacementsWait,
    CallUp(Vec<HeroId>),
    /// Invoke the special rule with this index when it tells against so many heroes, or never.
    Invoke(usize, Option<u8>),
    /// Roll for the decree with this index when ending the battle would win it.
    InvokeIfWinning(usize),
    /// It is added to the orders of each of the side's turns in which it is legal.
    Routine(Order),
    /// The lowest column for any attack that names none.
    Least(i8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whom {
    Named(Vec<HeroId>),
    Anyone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HeroPolicy {
    /// He takes a retreat that he is offered if he is in this state or worse; with none, never.
    Retreats(Option<State>),
    RetreatsToward(Bearing),
    Counterattacks(bool),
    /// Whether he steps forward when he is one of a pair.
    Defends(bool),
    /// Whether he follows a retreat when his attack order does not say.
    Advances(bool),
}

/// When a standing order plays a counter on a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// He is in this state or a worse one.
    Is(State),
    /// It is the enemy's combat phase, and an enemy could attack him now.
    Threatened,
    /// An enemy has picked up his body, or stands over it.
    Taken,
}

impl Standing {
    /// Whether it answers the very question that `old` does.
    pub fn supersedes(&self, old: &Self) -> bool {
        match (self, old) {
            (Self::Habit(whom, new), Self::Habit(same, old)) => {
                whom == same && discriminant(new) == discriminant(old)
            }
            (Self::Least(_), Self::Least(_)) | (Self::EnterNear(_), Self::EnterNear(_)) => true,
            _ => self == old,
        }
    }
}

impl Whom {
    pub fn includes(&self, hero: HeroId) -> bool {
        match self {
            Self::Named(heroes) => heroes.contains(&hero),
            Self::Anyone => true,
        }
    }
}

impl From<HeroId> for Whom {
    fn from(hero: HeroId) -> Self {
        Self::Named(vec![hero])
    }
}
