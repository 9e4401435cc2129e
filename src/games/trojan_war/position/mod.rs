//! The position: all that is public, including the step on which play is waiting.

mod campaign_record;
mod piece;
mod saved;
mod step;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use campaign_record::{BattleResult, CampaignRecord, Death};
pub use piece::{Blame, Chariot, Piece, Place};
pub use step::{Clash, Ending, Stage, Step, Triumph, Weapon};

use super::{BySide, God, HeroId, Hex, Points, Setup, Side};
use crate::engine::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counted from 1.
    pub battle: u8,
    /// Counted from 1; 0 during the set-up.
    pub game_turn: u8,
    /// Who sets up and moves first in this battle.
    pub first: Side,
    /// Whose player-turn it is.
    pub mover: Side,
    pub step: Step,
    #[serde(rename = "half_points")]
    pub points: BySide<Points>,
    pub sea_wall_fallen: bool,
    /// The ships destroyed, in this battle or before it.
    pub burnt: Vec<Hex>,
    pub gods: BySide<Favour>,
    /// For each replacement that a side is owed, the game-turn of the loss.
    pub owed: BySide<Vec<u8>>,
    /// One for each of the scenario's special rules, in its order.
    pub special: Vec<RuleState>,
    pub luck: BySide<DiceTally>,
    /// One for each hero of the roster, in its order.
    pub heroes: Vec<Piece>,
    pub chariots: Vec<Chariot>,
    /// How many of each side's chariots have been wrecked.
    pub wrecks: BySide<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub legacy: CampaignRecord,
}

/// What is publicly known of a side's god counters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favour {
    /// How many it still holds.
    pub held: u8,
    pub played: Vec<God>,
    /// Whether it has played its one counter of this game-turn.
    pub spent: bool,
    /// The scenario's free counters that it has used.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gifts_used: Vec<(HeroId, God)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleState {
    Waiting,
    /// Since this [`Position::clock`].
    InForce(u16),
    /// Ended, or not part of this battle.
    Over,
}

/// A side's attack, counterattack and rally dice so far. In all three, high is good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceTally {
    pub rolls: u32,
    pub pips: u32,
}

impl Position {
    /// The empty map before the first battle.
    pub fn new(setup: &Setup) -> Self {
        Self {
            battle: 1,
            game_turn: 0,
            first: Side::Greeks,
            mover: Side::Greeks,
            step: Step::Muster,
            points: BySide::default(),
            sea_wall_fallen: false,
            burnt: Vec::new(),
            gods: BySide::default(),
            owed: BySide::default(),
            special: vec![RuleState::Waiting; setup.special.len()],
            luck: BySide::default(),
            heroes: setup.roster.all().map(|_| Piece::default()).collect(),
            chariots: Vec::new(),
            wrecks: BySide::default(),
            legacy: CampaignRecord::default(),
        }
    }

    /// A number that goes up by one with each player-turn of a battle.
    pub fn clock(&self) -> u16 {
        2 * u16::from(self.game_turn) + u16::from(self.mover != self.first)
    }
}

impl Index<HeroId> for Position {
    type Output = Piece;

    fn index(&self, hero: HeroId) -> &Piece {
        &self.heroes[hero.index()]
    }
}

impl IndexMut<HeroId> for Position {
    fn index_mut(&mut self, hero: HeroId) -> &mut Piece {
        &mut self.heroes[hero.index()]
    }
}
