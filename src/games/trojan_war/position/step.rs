//! The pending step of the sequence of play.

use serde::{Deserialize, Serialize};

use crate::games::trojan_war::{Blow, Contest, HeroId, Hex, Side, State};

/// In the order in which they come. Those that no player is mailed about are answered by
/// standing orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The armies are gathered and the god counters drawn.
    Muster,
    Deploy(Side),
    /// The mover's standing orders may play a counter before the rally dice.
    BeforeRally,
    /// The rally dice are rolled, and the mover's orders may still open with Heal.
    AfterRally,
    Movement,
    /// The side may play a counter: the enemy as the combat phase opens, and both after a clash.
    Lull {
        side: Side,
        opening: bool,
    },
    Combat,
    Clash(Clash),
    Replacements(Side),
    /// The side may invoke the special rule with this index.
    Omen {
        side: Side,
        rule: usize,
    },
    /// Between battles, the Greeks decide on the Palladium and the Horse.
    Council,
    Over(Ending),
}

/// One attack, from its announcement to the advance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub stage: Stage,
    pub attacker: HeroId,
    pub defender: HeroId,
    pub weapon: Weapon,
    /// The counterattack's odds, fixed before the blow falls because they ignore its result.
    pub riposte: Option<Contest>,
    /// The result just rolled and not yet suffered.
    pub blow: Blow,
    /// The state to which this clash has newly brought the defender, if to any.
    pub defender_hurt: Option<State>,
    /// The same for the attacker.
    pub attacker_hurt: Option<State>,
    /// Whether the counterattack left the attacker free to retreat.
    pub attacker_shaken: bool,
    /// The hexes that the defender has given up, in order.
    pub vacated: Vec<Hex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Which hero of a pair defends?
    Defend,
    /// Is the attack's result deflected?
    Blow,
    Counterattack,
    /// Is the counterattack's result deflected?
    Riposte,
    DefenderRetreat,
    AttackerRetreat,
    Advance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Spear,
    Bow,
    /// An arrow that a god guides, on this column.
    Guided(i8),
}

/// How the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won {
        side: Side,
        by: Triumph,
    },
    /// Both sides reached a goal, or neither did.
    Drawn {
        both: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Triumph {
    /// The side's goal with this index.
    Goal(usize),
    /// The enemy fell short.
    Prevention,
    /// A campaign ran its course.
    Marginal,
}

impl Clash {
    /// The hero about whom the present stage asks.
    pub fn subject(&self) -> HeroId {
        match self.stage {
            Stage::Defend | Stage::Blow | Stage::Counterattack | Stage::DefenderRetreat => {
                self.defender
            }
            Stage::Riposte | Stage::AttackerRetreat | Stage::Advance => self.attacker,
        }
    }

    /// The hero whom the [`Clash::subject`] faces.
    pub fn opponent(&self) -> HeroId {
        if self.subject() == self.attacker { self.defender } else { self.attacker }
    }
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { side, .. } => Some(side),
            Self::Drawn { .. } => None,
        }
    }
}
