//! The figures of the rules. `tables.yaml` says what each means and where it comes from.

use serde::Deserialize;

use super::{Kind, Rating};
use crate::engine::{Flaw, within};
use crate::games::hellenes::{Season, Side};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tables {
    pub hand: u8,
    pub zeus_cards: u8,
    pub moves: Moves,
    pub forced_march: u8,
    pub long_voyage: u8,
    pub storm: u8,
    pub build_steps: u8,
    pub pillagers: u8,
    pub fleet_ashore: Rating,
    pub fortified: Rating,
    pub rounds: u8,
    pub assault_rounds: u8,
    pub attrition: u8,
    pub winter_attrition: u8,
    pub capitulation: u8,
    pub revolts: Revolts,
    pub civil_war: u8,
    pub civil_war_siege: u8,
    pub plague: u8,
    pub expedition: u8,
    price_of_war: Vec<Price>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moves {
    pub foot: u8,
    pub cavalry: u8,
    pub fleet: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revolts {
    pub regional: u8,
    pub spreading: u8,
    pub tax: u8,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Price {
    year: u16,
    athens: u8,
    sparta: u8,
}

impl Tables {
    /// How many areas a block may enter in a turn.
    pub fn range(&self, kind: Kind) -> u8 {
        match kind {
            Kind::Fleet => self.moves.fleet,
            Kind::Cavalry => self.moves.cavalry,
            _ => self.moves.foot,
        }
    }

    /// The prestige that it costs to end the Peace (12.1).
    pub fn price_of_war(&self, side: Side, year: u16) -> u8 {
        let price = self.price_of_war.iter().find(|price| price.year == year);
        price.map_or(0, |price| if side == Side::Athens { price.athens } else { price.sparta })
    }

    pub(super) fn validate(&self) -> Result<(), Flaw> {
        let limits = [
            ("hand", self.hand, Season::ALL.len() as u8, 12),
            ("zeus-cards", self.zeus_cards, 0, 6),
            ("moves.foot", self.moves.foot, 1, 12),
            ("moves.cavalry", self.moves.cavalry, 1, 12),
            ("moves.fleet", self.moves.fleet, 1, 12),
            ("build-steps", self.build_steps, 1, 12),
            ("pillagers", self.pillagers, 1, 12),
            ("rounds", self.rounds, 1, 20),
            ("assault-rounds", self.assault_rounds, 1, 20),
            ("attrition", self.attrition, 0, 6),
            ("winter-attrition", self.winter_attrition, 0, 6),
            ("capitulation", self.capitulation, 0, 6),
            ("civil-war", self.civil_war, 0, 6),
            ("civil-war-siege", self.civil_war_siege, 0, 6),
            ("plague", self.plague, 0, 6),
        ];
        limits.into_iter().try_for_each(|(key, figure, least, most)| {
            within(&format!("tables.{key}"), figure, least..=most)
        })
    }
}
