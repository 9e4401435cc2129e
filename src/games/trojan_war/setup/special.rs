//! The closed vocabulary of special rules. The rules ask which effects are in force, and never
//! which scenario is being played.

use serde::Deserialize;

use super::{Named, Roster};
use crate::engine::in_range;
use crate::games::trojan_war::{God, Side};

/// A named rule: effects, with triggers that start and end them. It runs once in a battle.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub name: String,
    /// The battles of a campaign in which it applies. None listed means all.
    #[serde(default)]
    pub battles: Vec<u8>,
    /// Any of these starts it. With none it is in force from the set-up.
    #[serde(default)]
    pub from: Vec<Trigger>,
    /// Any of these ends it.
    #[serde(default)]
    pub until: Vec<Trigger>,
    /// It ends after this many game-turns.
    pub lasts: Option<u8>,
    /// Once used, it is gone for the rest of a campaign.
    #[serde(default)]
    pub once: bool,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Trigger {
    /// This game-turn has come; with `battle`, this game-turn of that battle, or any later battle.
    Time {
        battle: Option<u8>,
        turn: u8,
    },
    /// The hero is wounded or killed.
    Wounded(Named),
    /// The hero has killed someone in this battle.
    Kills(Named),
    /// The hero is on the map.
    Entered(Named),
    /// A Normal Trojan is on or next to a ship, if only in passing.
    ShipsThreatened,
    /// The side leads by at least so many points.
    Lead {
        side: Side,
        points: u16,
    },
    /// A die rolled at the start of each game-turn shows at least this.
    Roll(u8),
    /// The side's player says so.
    Declared(Side),
    /// This is the battle so many after the one in which the hero died.
    AfterDeath {
        hero: Named,
        battles: u8,
        #[serde(default)]
        or_more: bool,
    },
    PalladiumStolen,
    /// The Trojans were not fooled by the Horse.
    HorseFailed,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Effect {
    /// The side's panicked heroes cannot rally; with `up_to_class`, only those of that class or
    /// less.
    NoRally {
        side: Side,
        up_to_class: Option<u8>,
    },
    /// Added to each of the side's attack and counterattack rolls. Two penalties do not add up, nor
    /// do two bonuses.
    DieModifier {
        side: Side,
        by: i8,
    },
    /// These heroes stay off the map, and enter like replacements when the rule ends.
    Absent(Vec<Named>),
    /// These heroes join their army at the set-up.
    Joins(Vec<Named>),
    /// The hero must attack in each of his combat phases.
    MustAttack {
        hero: Named,
        or: Penalty,
    },
    /// No god counter may be played on the hero, but for these.
    NoCounters {
        hero: Named,
        except: Vec<God>,
    },
    /// The hero may not go on or behind his own wall.
    NoShelter(Named),
    /// Capturing the hero's body is worth these points in place of the usual.
    CaptureBounty {
        hero: Named,
        points: u16,
    },
    /// The Trojans' total points for one ship burnt, for two, and so on.
    ShipBounty(Vec<u16>),
    /// Points, each game-turn, for each Normal hero who gets or stays behind the enemy's wall.
    BreachBounty(u16),
    /// Free counters for one hero, outside the hand and the limit of one a turn.
    Gift {
        hero: Named,
        counter: God,
        count: u8,
    },
    /// One bow attack on a fixed column, after which the rule ends.
    GuidedArrow {
        archer: Named,
        target: Named,
        column: i8,
    },
    /// After a game-turn with a Normal enemy on or behind its wall, the side may roll to end the
    /// battle.
    Decree {
        side: Side,
        needs: u8,
    },
    Class {
        hero: Named,
        class: u8,
    },
    WallBonus {
        side: Side,
        bonus: i8,
    },
}

/// The price of a turn without an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Penalty {
    /// He is wounded, whatever kept him from attacking.
    Wound,
    /// If he is Normal, his side loses these points.
    Lose(u16),
    /// If he is Normal, the enemy gains these points.
    Concede(u16),
}

impl Penalty {
    /// Whether the hero has no choice but to attack if he can. Points may simply be paid.
    pub fn compels(self) -> bool {
        self == Self::Wound
    }
}

impl Special {
    /// The side whose player starts this rule, if one does.
    pub fn declared_by(&self) -> Option<Side> {
        self.from.iter().find_map(|trigger| match trigger {
            Trigger::Declared(side) => Some(*side),
            _ => None,
        })
    }

    /// Whether it offers a roll to end the battle.
    pub fn is_decree(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Decree { .. }))
    }

    /// Whether it is offered as a turn ends, when standing orders answer. An arrow is not.
    pub fn is_offered(&self) -> bool {
        self.is_decree() || self.declared_by().is_some()
    }

    /// The side to which this rule gives something to invoke: a declaration, a decree or an arrow.
    pub fn invoked_by(&self, roster: &Roster) -> Option<Side> {
        let by_effect = self.effects.iter().find_map(|effect| match effect {
            Effect::Decree { side, .. } => Some(*side),
            Effect::GuidedArrow { archer, .. } => Some(roster.side(archer.id)),
            _ => None,
        });
        self.declared_by().or(by_effect)
    }

    pub(super) fn heroes_mut(&mut self) -> Vec<&mut Named> {
        let triggers = self.from.iter_mut().chain(&mut self.until).filter_map(Trigger::hero_mut);
        triggers.chain(self.effects.iter_mut().flat_map(Effect::heroes_mut)).collect()
    }

    /// Checks that every number is one that the rules can use.
    pub(super) fn validate(&self, battles: usize) -> Result<(), String> {
        if !self.name.starts_with(char::is_alphabetic) || self.effects.is_empty() {
            return Err("a special rule needs a name and at least one effect".into());
        }
        for &battle in &self.battles {
            in_range("a battle", battle.into(), 1..=battles)?;
        }
        for trigger in self.from.iter().chain(&self.until) {
            if let Trigger::Roll(needs) = trigger {
                in_range("a roll", *needs, 1..=6)?;
            }
        }
        if self.until.iter().any(|trigger| matches!(trigger, Trigger::Declared(_))) {
            return Err("`declared` can start a rule but not end one".into());
        }
        self.effects.iter().try_for_each(|effect| match *effect {
            Effect::NoRally { up_to_class: Some(class), .. } | Effect::Class { class, .. } => {
                in_range("a class", class, 1..=3)
            }
            Effect::DieModifier { by, .. } => in_range("a die modifier", by, -5..=5),
            Effect::GuidedArrow { column, .. } => in_range("a column", column, -5..=7),
            Effect::Decree { needs, .. } => in_range("a roll", needs, 1..=6),
            Effect::WallBonus { bonus, .. } => in_range("a wall's bonus", bonus, 0..=9),
            _ => Ok(()),
        })
    }
}

impl Trigger {
    fn hero_mut(&mut self) -> Option<&mut Named> {
        match self {
            Self::Wounded(hero)
            | Self::Kills(hero)
            | Self::Entered(hero)
            | Self::AfterDeath { hero, .. } => Some(hero),
            _ => None,
        }
    }
}

impl Effect {
    fn heroes_mut(&mut self) -> Vec<&mut Named> {
        match self {
            Self::Absent(heroes) | Self::Joins(heroes) => heroes.iter_mut().collect(),
            Self::MustAttack { hero, .. }
            | Self::NoCounters { hero, .. }
            | Self::NoShelter(hero)
            | Self::CaptureBounty { hero, .. }
            | Self::Gift { hero, .. }
            | Self::Class { hero, .. } => vec![hero],
            Self::GuidedArrow { archer, target, .. } => vec![archer, target],
            Self::NoRally { .. }
            | Self::DieModifier { .. }
            | Self::ShipBounty(_)
            | Self::BreachBounty(_)
            | Self::Decree { .. }
            | Self::WallBonus { .. } => Vec::new(),
        }
    }
}
