//! The cards, and the closed vocabulary of their events.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{AreaId, Map, RegionId};
use crate::engine::{Flaw, require};
use crate::games::hellenes::{God, Season, Side};

const MOST_CARDS: usize = 200;
const LARGEST_FIGURE: u8 = 12;

/// A card's number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardId(pub(super) u8);

#[derive(Clone, Debug)]
pub struct Card {
    pub name: String,
    /// The actions that it gives, or the favours if it is sacrificed.
    pub value: u8,
    /// The side that may play its event, unless either may.
    pub side: Option<Side>,
    /// When its event may be played, unless at any time.
    pub when: Option<Timing>,
    pub effect: Effect,
    /// Whether this scenario uses it.
    pub is_used: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Timing {
    NewYear,
    Season,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    Early,
    Late,
}

/// What an event does. A file names its places and regions; a set-up has their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Effect<Place = AreaId, Region = RegionId> {
    /// Stays in play in place of the side's last leader, and adds actions to each card.
    Leader(u8),
    /// Stays in play. It adds an action to each of Athens's cards and a revolt to each Revolt.
    Taxes,
    /// Stays in play (13.0).
    PersianAid,
    /// Stays in play until the next victory check (14.2.2).
    PeaceFaction,
    Revolt(Region),
    /// The helots in the pool rise here.
    HelotRevolt(Place),
    /// Blocks of the place's own people muster there, and a neutral place joins.
    Rally {
        place: Place,
        blocks: u8,
    },
    /// A city with no enemy block may change sides.
    CivilWar,
    /// Each enemy block in a province may lose a step.
    Plague,
    /// Steps for damaged blocks.
    Levy(u8),
    Prestige(u8),
    /// Actions, at an event's speed.
    Surprise(u8),
    /// The enemy loses actions this season.
    Setback(u8),
    /// The enemy's leader leaves play.
    Exile,
    Favour {
        god: God,
        favours: u8,
    },
    /// One Persian Aid leaves play.
    Repeal,
}

/// One line of the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardFile {
    name: String,
    value: u8,
    #[serde(rename = "for")]
    side: Option<Side>,
    when: Option<Timing>,
    deck: Option<Deck>,
    event: Effect<String, String>,
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Card {
    pub fn is_timely(&self, season: Season) -> bool {
        self.when.is_none_or(|when| (when == Timing::NewYear) == (season == Season::NewYear))
    }
}

impl Effect {
    pub fn stays_in_play(self) -> bool {
        matches!(self, Self::Leader(_) | Self::Taxes | Self::PersianAid | Self::PeaceFaction)
    }

    /// 12.0.
    pub fn is_barred_by_peace(self) -> bool {
        matches!(self, Self::Revolt(_) | Self::HelotRevolt(_) | Self::PersianAid | Self::Taxes)
    }

    /// Whether its player chooses where it strikes.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Revolt(_) | Self::CivilWar | Self::Plague)
    }
}

pub fn read(file: Vec<CardFile>, deck: Deck, map: &Map) -> Result<Vec<Card>, Flaw> {
    require(file.len() <= MOST_CARDS, "cards", format!("there are at most {MOST_CARDS} cards"))?;
    let card = |(index, line): (usize, CardFile)| {
        line.card(deck, map).map_err(|cause| Flaw::at(format!("cards[{index}]"), cause))
    };
    file.into_iter().enumerate().map(card).collect()
}

impl CardFile {
    fn card(self, deck: Deck, map: &Map) -> Result<Card, String> {
        let Self { name, value, side, when, .. } = self;
        let effect = self.event.resolve(map)?;
        let owner = match effect {
            Effect::Revolt(_) | Effect::PersianAid => Some(Side::Sparta),
            Effect::HelotRevolt(_) | Effect::Taxes => Some(Side::Athens),
            Effect::Leader(_) => side.or(Some(Side::Athens)),
            _ => side,
        };
        let needs_a_turn =
            matches!(effect, Effect::Surprise(_) | Effect::Setback(_) | Effect::HelotRevolt(_));
        if !name.starts_with(char::is_alphabetic) {
            Err("a card's name must begin with a letter".into())
        } else if !(1..=3).contains(&value) {
            Err("a card's value is 1, 2 or 3".into())
        } else if let Some(owner) = owner.filter(|_| owner != side) {
            Err(format!("this event belongs to one side; write `for: {}`", owner.key()))
        } else if needs_a_turn && when != Some(Timing::Season) {
            Err("this event needs a turn; write `when: season`".into())
        } else {
            let is_used = self.deck.is_none_or(|own| own == deck);
            Ok(Card { name, value, side, when, effect, is_used })
        }
    }
}

impl Effect<String, String> {
    fn resolve(self, map: &Map) -> Result<Effect, String> {
        let small = |figure: u8| match figure {
            0..=LARGEST_FIGURE => Ok(figure),
            _ => Err(format!("an event's figure is at most {LARGEST_FIGURE}")),
        };
        let province = |name: String| match map.find(&name)? {
            area if map[area].is_sea => Err(format!("`{name}` is a sea, and must be a province")),
            area => Ok(area),
        };
        Ok(match self {
            Self::Leader(actions) => Effect::Leader(small(actions)?),
            Self::Taxes => Effect::Taxes,
            Self::PersianAid => Effect::PersianAid,
            Self::PeaceFaction => Effect::PeaceFaction,
            Self::Revolt(name) => Effect::Revolt(
                map.region(&name).ok_or_else(|| format!("`{name}` is no tributary region"))?,
            ),
            Self::HelotRevolt(place) => Effect::HelotRevolt(province(place)?),
            Self::Rally { place, blocks } => {
                Effect::Rally { place: province(place)?, blocks: small(blocks)? }
            }
            Self::CivilWar => Effect::CivilWar,
            Self::Plague => Effect::Plague,
            Self::Levy(steps) => Effect::Levy(small(steps)?),
            Self::Prestige(points) => Effect::Prestige(small(points)?),
            Self::Surprise(actions) => Effect::Surprise(small(actions)?),
            Self::Setback(actions) => Effect::Setback(small(actions)?),
            Self::Exile => Effect::Exile,
            Self::Favour { god, favours } => Effect::Favour { god, favours: small(favours)? },
            Self::Repeal => Effect::Repeal,
        })
    }
}
