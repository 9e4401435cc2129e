//! A choice as a state lists it. Heroes go by name.

use serde::{Deserialize, Serialize};

use crate::engine::is_default;
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{CampaignChoice, Choice, Companion, Mount, Posting};
use crate::games::trojan_war::{God, HeroId, Hex, Setup};

/// Any choice but that to do nothing.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "choice", rename_all = "snake_case")]
pub enum Entry {
    /// The default line fills in around the postings.
    Deploy {
        postings: Vec<Place>,
    },
    Move {
        hero: Option<String>,
        path: Vec<Hex>,
        #[serde(default, skip_serializing_if = "is_default")]
        chariot: bool,
        /// How many hexes the chariot goes on after the hero has got down.
        #[serde(default, skip_serializing_if = "is_default")]
        drives_on: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        with: Option<CompanionEntry>,
    },
    Drop {
        hero: String,
    },
    Attack {
        attacker: String,
        defender: String,
        weapon: Weapon,
    },
    Defend {
        hero: String,
    },
    Counterattack,
    Retreat {
        path: Vec<Hex>,
    },
    Advance {
        path: Vec<Hex>,
    },
    Play {
        god: God,
        hero: String,
    },
    LiftMist {
        hero: String,
    },
    /// By its index among the scenario's special rules.
    Invoke {
        rule: usize,
    },
    Enter {
        hero: String,
        at: Hex,
    },
    Council {
        thief: Option<String>,
        fight_on: bool,
    },
}

/// A [`Posting`]: a hero's, or with no hero a chariot's.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub hero: Option<String>,
    pub at: Hex,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chariot: Option<bool>,
}

/// A [`Companion`].
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompanionEntry {
    pub hero: String,
    pub joins: usize,
    pub leaves: usize,
    pub dropped: bool,
}

impl Entry {
    pub fn of(setup: &Setup, choice: &Choice) -> Option<Self> {
        let name = |hero: HeroId| setup.name(hero).to_owned();
        let place = |posting: &Posting| match *posting {
            Posting::Hero { hero, at, mount } => {
                Place { hero: Some(name(hero)), at, chariot: mount.map(|it| it == Mount::Chariot) }
            }
            Posting::Chariot(at) => Place { hero: None, at, chariot: None },
        };
        Some(match *choice {
            Choice::Proceed => return None,
            Choice::Deploy(ref it) => {
                Self::Deploy { postings: it.postings.iter().map(place).collect() }
            }
            Choice::March(ref march) => Self::Move {
                hero: march.hero.map(name),
                path: march.path.clone(),
                chariot: march.chariot,
                drives_on: march.path.len() - 1 - march.alights,
                with: march.companion.map(|Companion { hero, joins, leaves, dropped }| {
                    CompanionEntry { hero: name(hero), joins, leaves, dropped }
                }),
            },
            Choice::Drop(hero) => Self::Drop { hero: name(hero) },
            Choice::Attack(it) => Self::Attack {
                attacker: name(it.attacker),
                defender: name(it.defender),
                weapon: it.weapon,
            },
            Choice::Defend(hero) => Self::Defend { hero: name(hero) },
            Choice::Counterattack => Self::Counterattack,
            Choice::Retreat(ref withdrawal) => Self::Retreat { path: withdrawal.path().to_vec() },
            Choice::Advance(ref path) => Self::Advance { path: path.clone() },
            Choice::Intervene(it) => Self::Play { god: it.god, hero: name(it.hero) },
            Choice::LiftMist(hero) => Self::LiftMist { hero: name(hero) },
            Choice::Invoke(rule) => Self::Invoke { rule },
            Choice::Enter(hero, at) => Self::Enter { hero: name(hero), at },
            Choice::Council(CampaignChoice { thief, fight_on }) => {
                Self::Council { thief: thief.map(name), fight_on }
            }
        })
    }
}
