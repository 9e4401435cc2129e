//! Everything that never changes during a game, read from a scenario and validated once.

mod blocks;
mod cards;
mod chart;
mod map;
mod opening;
mod tables;

use std::ops::Index;

use serde::Deserialize;
use serde_json::Value;

use self::blocks::BlockFile;
pub use self::blocks::{Block, BlockId, Kind, Pool, Rating};
pub use self::cards::{Card, CardId, Effect, Timing};
use self::cards::{CardFile, Deck};
pub use self::chart::Chart;
use self::chart::ChartFile;
use self::map::MapFile;
pub use self::map::{AreaId, Map, PeopleId, RegionId, Theatre};
pub use self::opening::Force;
use self::opening::{ForcesFile, assign, province};
pub use self::tables::Tables;
use super::{BySide, Era, Side};
use crate::engine::{Flaw, decode, require};
use crate::orders::Names;

const LONGEST_WAR: u16 = 30;

/// It is indexed by [`BlockId`] and by [`CardId`].
#[derive(Debug)]
pub struct Setup {
    pub title: String,
    pub map: Map,
    pub chart: Chart,
    pub tables: Tables,
    /// Years are BC, and so count down.
    pub first_year: u16,
    pub last_year: u16,
    /// Whether blocks may go to Sicily.
    pub has_sicily: bool,
    /// How many times its value a taken city pays.
    pub tribute_rate: u8,
    pub capitals: BySide<AreaId>,
    /// Where Athens's blocks may halt on the way to Sicily under the Peace.
    pub staging: AreaId,
    /// The city whose capacity is tripled once the war is resumed.
    pub decelea: AreaId,
    pub opening: Opening,
    /// Of the cards that share a name, the first in the deck stands for all.
    pub card_names: Names<CardId>,
    allegiances: Vec<Option<Side>>,
    blocks: Vec<Block>,
    cards: Vec<Card>,
}

/// How the game begins.
#[derive(Debug)]
pub struct Opening {
    pub era: Era,
    pub prestige: i16,
    pub in_play: Vec<CardId>,
    /// Who holds each area.
    pub holders: Vec<Option<Side>>,
    pub forces: Vec<Force>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Scenario {
    #[serde(rename = "id")]
    _id: Option<String>,
    #[serde(rename = "rules")]
    _rules: String,
    title: String,
    first_year: u16,
    last_year: u16,
    era: Era,
    deck: Deck,
    sicily: bool,
    prestige: i8,
    tribute_rate: Option<u8>,
    #[serde(default)]
    in_play: Vec<String>,
    #[serde(default)]
    allies: BySide<Vec<String>>,
    #[serde(default)]
    held: BySide<Vec<String>>,
    forces: ForcesFile,
    map: MapFile,
    chart: ChartFile,
    blocks: BySide<Vec<BlockFile>>,
    cards: Vec<CardFile>,
    tables: Tables,
    capitals: BySide<String>,
    staging: String,
    decelea: String,
}

impl Setup {
    pub fn read(document: &Value) -> Result<Self, Flaw> {
        let file: Scenario = decode(document)?;
        let map = Map::read(file.map)?;
        let blocks = blocks::read(&file.blocks, &map)?;
        let cards = cards::read(file.cards, file.deck, &map)?;
        let mut allegiances: Vec<_> = map.ids().map(|area| map[area].side).collect();
        assign(&mut allegiances, "allies", &file.allies, &map)?;
        let mut holders = allegiances.clone();
        assign(&mut holders, "held", &file.held, &map)?;
        let opening = Opening {
            era: file.era,
            prestige: file.prestige.into(),
            in_play: in_play(&file.in_play, &cards)?,
            holders,
            forces: opening::forces(&file.forces, &blocks, &map)?,
        };
        let mut setup = Self {
            card_names: Names::new([]),
            title: file.title,
            tables: file.tables,
            first_year: file.first_year,
            last_year: file.last_year,
            has_sicily: file.sicily,
            tribute_rate: file.tribute_rate.unwrap_or(1),
            capitals: BySide {
                athens: province(&file.capitals.athens, "capitals.athens", &map)?,
                sparta: province(&file.capitals.sparta, "capitals.sparta", &map)?,
            },
            staging: province(&file.staging, "staging", &map)?,
            decelea: province(&file.decelea, "decelea", &map)?,
            chart: Chart::read(file.chart, &map)?,
            map,
            opening,
            allegiances,
            blocks,
            cards,
        };
        let is_first = |&card: &CardId| {
            setup.deck().find(|&it| setup[it].name == setup[card].name) == Some(card)
        };
        setup.card_names =
            Names::new(setup.deck().filter(is_first).map(|it| (setup[it].name.as_str(), it)));
        setup.validate().map(|()| setup)
    }

    fn validate(&self) -> Result<(), Flaw> {
        require(!self.title.trim().is_empty(), "title", "the scenario needs a title")?;
        let years = self.first_year.checked_sub(self.last_year);
        let cause = format!("years count down, and a war lasts at most {LONGEST_WAR} of them");
        require(years.is_some_and(|years| years < LONGEST_WAR), "last-year", cause)?;
        require((1..=5).contains(&self.tribute_rate), "tribute-rate", "it must be from 1 to 5")?;
        self.tables.validate()?;
        let needed = 2 * usize::from(self.tables.hand + self.tables.zeus_cards);
        let returning = self.deck().filter(|&card| !self[card].effect.stays_in_play());
        let cause = format!("a deal needs {needed} cards that do not stay in play");
        require(returning.count() >= needed, "cards", cause)
    }

    /// Whose a province is by right, whoever holds it.
    pub fn allegiance(&self, area: AreaId) -> Option<Side> {
        self.allegiances[area.index()]
    }

    /// A side's designs of block.
    pub fn blocks(&self, side: Side) -> impl Iterator<Item = BlockId> + Clone {
        (0..self.blocks.len() as u8).map(BlockId).filter(move |&block| self[block].side == side)
    }

    /// `Athenian hoplites`.
    pub fn block_name(&self, block: BlockId) -> String {
        match self[block] {
            Block { kind: Kind::Helots, .. } => Kind::Helots.name().into(),
            Block { home, kind, .. } => format!("{} {}", &self.map[home], kind.name()),
        }
    }

    /// The cards of this scenario, wherever they are.
    pub fn deck(&self) -> impl Iterator<Item = CardId> + Clone {
        (1..=self.cards.len() as u8).map(CardId).filter(|&card| self[card].is_used)
    }

    pub fn has_card(&self, card: CardId) -> bool {
        self.card(card.0).is_some()
    }

    pub fn has_block(&self, block: BlockId) -> bool {
        usize::from(block.0) < self.blocks.len()
    }

    /// The card of this scenario that bears a number.
    pub fn card(&self, number: u8) -> Option<CardId> {
        self.deck().find(|card| card.0 == number)
    }
}

fn in_play(names: &[String], cards: &[Card]) -> Result<Vec<CardId>, Flaw> {
    let mut in_play = Vec::new();
    for name in names {
        let fits = |&(id, card): &(CardId, &Card)| {
            card.name == *name
                && card.is_used
                && card.effect.stays_in_play()
                && !in_play.contains(&id)
        };
        let cause = || format!("the deck has no `{name}`, or no more, that can stay in play");
        let found = (1..).map(CardId).zip(cards).find(fits);
        in_play.push(found.ok_or_else(|| Flaw::at("in-play", cause()))?.0);
    }
    Ok(in_play)
}

impl Index<BlockId> for Setup {
    type Output = Block;

    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[usize::from(block.0)]
    }
}

impl Index<CardId> for Setup {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.cards[usize::from(card.0) - 1]
    }
}
