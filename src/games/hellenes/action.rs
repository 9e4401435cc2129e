//! What a player may ask for in a turn. Blocks go by place and kind, since they have no names.

use serde::{Deserialize, Serialize};

use super::{AreaId, Block, Kind, PeopleId, Rating};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Move(Move),
    /// Adds steps to damaged blocks, or recruits if none is damaged.
    Build(Sort, Option<AreaId>),
    Recruit(Sort, Option<AreaId>),
    /// Adds steps, and never recruits.
    Reinforce(Sort, Option<AreaId>),
    /// Without a place, wherever it earns most.
    Pillage(Option<AreaId>),
    Supply(AreaId),
    Sally(AreaId),
    /// It costs no action.
    Assault(AreaId),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub way: Way,
    pub group: Group,
    /// Without it, the area from which the most such blocks can come.
    pub from: Option<AreaId>,
    pub to: AreaId,
    pub via: Option<AreaId>,
    /// Whether the group may risk one area more than its range.
    pub forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// `move`: by land if possible.
    Any,
    March,
    Sail,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// Every block that can make the journey, but for this many of the weakest.
    AllBut(u8),
    /// Every block that can make the journey, but for those of this sort.
    Except(Sort),
    Picks(Vec<Pick>),
}

/// `2 weakest Spartan hoplites`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    /// `None` is all of them.
    pub count: Option<u8>,
    /// Otherwise the strongest are taken first.
    pub weakest: bool,
    pub sort: Sort,
}

/// `Spartan hoplites`, `fleets of 4 steps`, `blocks`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sort {
    pub people: Option<PeopleId>,
    pub rating: Option<Rating>,
    pub arm: Arm,
    /// Those that a block has now, or at full strength if it is yet to be recruited.
    pub steps: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    #[default]
    Any,
    /// Any block but a fleet.
    Troops,
    Only(Kind),
}

impl Move {
    /// `move all from FROM to TO`.
    pub fn all(from: AreaId, to: AreaId) -> Self {
        let group = Group::AllBut(0);
        Self { way: Way::Any, group, from: Some(from), to, via: None, forced: false }
    }
}

impl Sort {
    pub fn admits(self, block: &Block, steps: u8) -> bool {
        self.people.is_none_or(|people| people == block.home)
            && self.steps.is_none_or(|wanted| wanted == steps)
            && self.rating.is_none_or(|rating| rating == block.rating)
            && match self.arm {
                Arm::Any => true,
                Arm::Troops => !block.is_fleet(),
                Arm::Only(kind) => kind == block.kind,
            }
    }
}

impl From<Kind> for Sort {
    fn from(kind: Kind) -> Self {
        Self { arm: Arm::Only(kind), ..Self::default() }
    }
}
