//! What one battle of a campaign leaves to the next.

use serde::{Deserialize, Serialize};

use crate::games::trojan_war::setup::Start;
use crate::games::trojan_war::{BySide, HeroId, Points};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignRecord {
    /// Replacements are not listed, for they return to the pool.
    pub dead: Vec<Death>,
    /// Those who ended the last battle wounded.
    pub wounded: Vec<HeroId>,
    /// Where each army's last battle lets it start the next.
    pub starts: BySide<Start>,
    /// The indexes of the special rules that are used up.
    pub spent: Vec<usize>,
    pub palladium_stolen: bool,
    /// Whether the Horse got into Troy, once it has been tried.
    pub horse_inside: Option<bool>,
    /// One entry for each battle fought.
    pub chronicle: Vec<BattleResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    pub hero: HeroId,
    /// The battle in which he died, or after which.
    pub battle: u8,
    /// Nobody, if he fell in the quarrel or in the raid for the Palladium.
    pub by: Option<HeroId>,
}

/// A finished battle, for the chronicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleResult {
    /// How many game-turns were fought.
    pub turns: u8,
    #[serde(rename = "half_points")]
    pub points: BySide<Points>,
    /// The total burnt by its end.
    pub ships: usize,
    pub sea_wall_fell: bool,
}

impl CampaignRecord {
    pub fn death(&self, hero: HeroId) -> Option<&Death> {
        self.dead.iter().find(|death| death.hero == hero)
    }

    pub fn lives(&self, hero: HeroId) -> bool {
        self.death(hero).is_none()
    }
}
