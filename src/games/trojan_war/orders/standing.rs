//! Standing orders: what a side does when a choice falls to it and its player is not there.

use crate::games::trojan_war::rules::Bearing;
use crate::games::trojan_war::{God, HeroId, Hex, State};

/// One sentence under `standing:`.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whom {
    Named(Vec<HeroId>),
    Anyone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeroPolicy {
    /// He takes a retreat that he is offered if he is in this state or worse; with none, never.
    Retreats(Option<State>),
    RetreatsToward(Bearing),
    Counterattacks(bool),
    /// Whether he steps forward when he is one of a pair.
    Defends(bool),
}

/// When a standing order plays a counter on a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// He is in this state or a worse one.
    Is(State),
    /// It is the enemy's combat phase, and an enemy could attack him now.
    Threatened,
    /// An enemy has picked up his body, or stands over it.
    Taken,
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
