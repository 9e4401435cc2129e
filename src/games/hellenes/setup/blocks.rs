//! The blocks of the two sides.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Map, PeopleId, Theatre};
use crate::engine::{Flaw, require};
use crate::games::hellenes::{BySide, Side};

const MOST_BLOCKS: usize = 100;
const MOST_STEPS: u8 = 4;

/// A design of block. Blocks that look alike share one, so no id tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockId(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub side: Side,
    pub home: PeopleId,
    pub kind: Kind,
    /// A fleet's is for the sea.
    pub rating: Rating,
    /// Its full strength.
    pub steps: u8,
    pub pool: Pool,
    /// How many there are.
    pub copies: u8,
    /// Whether its home is in Sicily, so that it is no part of an expedition.
    pub is_sicilian: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Hoplites,
    Infantry,
    Archers,
    Cavalry,
    Helots,
    Fleet,
}

/// What it takes to recruit a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pool {
    #[default]
    Regular,
    /// Not under the Peace (12.0).
    Rebel,
    /// The war resumed (12.1.3), and Persian Aid in play (13.2).
    Persian,
}

/// `C2`: fires third, hits on the lowest two faces and routs on the highest two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rating {
    /// `A`, the most agile, to `F`.
    pub agility: char,
    pub power: u8,
}

/// One line of the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockFile {
    home: String,
    kind: Kind,
    rating: Rating,
    steps: Vec<u8>,
    #[serde(default)]
    pool: Pool,
}

impl Block {
    pub fn is_fleet(&self) -> bool {
        self.kind == Kind::Fleet
    }
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Hoplites, Self::Infantry, Self::Archers, Self::Cavalry, Self::Helots, Self::Fleet];

    /// What one block is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hoplites => "hoplites",
            Self::Infantry => "infantry",
            Self::Archers => "archers",
            Self::Cavalry => "cavalry",
            Self::Helots => "helots",
            Self::Fleet => "fleet",
        }
    }

    pub fn plural(self) -> &'static str {
        if self == Self::Fleet { "fleets" } else { self.name() }
    }
}

impl Rating {
    pub fn hits(self, die: u8) -> bool {
        die <= self.power
    }

    pub fn routs(self, die: u8) -> bool {
        die > 6 - self.power
    }
}

impl TryFrom<String> for Rating {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match *text.as_bytes() {
            [agility @ b'A'..=b'F', power @ b'1'..=b'3'] => {
                Ok(Self { agility: agility.into(), power: power - b'0' })
            }
            _ => {
                Err(format!("`{text}` is no rating; write a letter from A to F and then 1, 2 or 3"))
            }
        }
    }
}

impl From<Rating> for String {
    fn from(rating: Rating) -> Self {
        rating.to_string()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.agility, self.power)
    }
}

/// Every design, Athens's first.
pub fn read(file: &BySide<Vec<BlockFile>>, map: &Map) -> Result<Vec<Block>, Flaw> {
    let mut blocks: Vec<Block> = Vec::new();
    for side in Side::BOTH {
        let path = format!("blocks.{}", side.key());
        let count: usize = file[side].iter().map(|line| line.steps.len()).sum();
        require(count <= MOST_BLOCKS, &path, format!("a side has at most {MOST_BLOCKS} blocks"))?;
        for (index, line) in file[side].iter().enumerate() {
            for &steps in &line.steps {
                let block = line.block(side, steps, map, &format!("{path}[{index}]"))?;
                match blocks.iter_mut().find(|it| Block { copies: 1, ..**it } == block) {
                    Some(twin) => twin.copies += 1,
                    None => blocks.push(block),
                }
            }
        }
    }
    Ok(blocks)
}

impl BlockFile {
    fn block(&self, side: Side, steps: u8, map: &Map, path: &str) -> Result<Block, Flaw> {
        let Self { kind, rating, pool, .. } = *self;
        let cause = format!("a block has 1 to {MOST_STEPS} steps");
        require((1..=MOST_STEPS).contains(&steps), &format!("{path}.steps"), cause)?;
        let is_word = self.home.chars().all(|letter| letter.is_ascii_alphabetic());
        require(
            is_word,
            &format!("{path}.home"),
            "orders need a people's name to be one plain word",
        )?;
        let home = map.people(&self.home).ok_or_else(|| {
            Flaw::at(format!("{path}.home"), format!("no province is home to `{}`", self.home))
        })?;
        let mut homeland = map.provinces().filter(|&area| map[area].home == Some(home));
        let is_sicilian = homeland.all(|area| map[area].theatre == Theatre::Sicily);
        Ok(Block { side, home, kind, rating, steps, pool, copies: 1, is_sicilian })
    }
}
