//! Questions that anyone may ask of the position.

use crate::games::hellenes::{
    Allowance, AreaId, Block, BySide, CardId, Effect, Era, Play, Position, Purpose, Rating, Season,
    Setup, Side, Step, Theatre,
};

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
}

impl<'a> Board<'a> {
    pub fn new(setup: &'a Setup, position: &'a Position) -> Self {
        Self { setup, position }
    }

    /// The sides that the pending step asks.
    pub fn asked(self) -> &'a [Side] {
        match &self.position.step {
            _ if !self.position.consult.is_empty() => &self.position.consult,
            Step::Commit(sides) => sides,
            Step::Open(side) => std::slice::from_ref(side),
            Step::Act(turn) => std::slice::from_ref(&turn.side),
            _ => &[],
        }
    }

    pub fn holds(self, side: Side, area: AreaId) -> bool {
        self.position[area].holder == Some(side)
    }

    /// Whether no enemy block is in the field there.
    pub fn is_free(self, side: Side, area: AreaId) -> bool {
        self.position[area].field[side.enemy()] == 0
    }

    pub fn has_city(self, area: AreaId) -> bool {
        self.setup.map[area].city.is_some()
    }

    /// Whether it is a friendly city with no enemy before it.
    pub fn shelters(self, side: Side, area: AreaId) -> bool {
        self.holds(side, area) && self.has_city(area) && self.is_free(side, area)
    }

    /// The same, if blocks may also come to it.
    pub fn is_base(self, side: Side, area: AreaId) -> bool {
        self.shelters(side, area) && !self.is_shut(area)
    }

    /// Whether no block may enter: Persia without its aid (13.2), or Sicily if it is not in play.
    pub fn is_shut(self, area: AreaId) -> bool {
        match self.setup.map[area].theatre {
            Theatre::Greece => false,
            Theatre::Sicily => !self.setup.has_sicily,
            Theatre::Persia => self.in_play(Effect::PersianAid) == 0,
        }
    }

    /// How many blocks the city holds: twice its value, or three times in Greece under the Peace
    /// (12.0) and at Decelea after it (12.1.2).
    pub fn capacity(self, area: AreaId) -> u8 {
        let is_decelea = self.position.era == Era::Resumed && area == self.setup.decelea;
        self.setup.map[area].value() * if self.has_truce(area) || is_decelea { 3 } else { 2 }
    }

    /// How many more blocks may go inside.
    pub fn room(self, area: AreaId) -> u8 {
        self.capacity(area).saturating_sub(self.position[area].inside)
    }

    /// Whether the city has no port, or the besieger has fleets on the port's sea.
    pub fn is_cut_off(self, besieger: Side, area: AreaId) -> bool {
        self.setup.map[area].port().is_none_or(|sea| self.position[sea].field[besieger] > 0)
    }

    /// How a block fights in the field there.
    pub fn rating(self, block: &Block, area: AreaId) -> Rating {
        let is_ashore = block.is_fleet() && !self.setup.map[area].is_sea;
        if is_ashore { self.setup.tables.fleet_ashore } else { block.rating }
    }

    /// The least die on which an empty city that is cut off yields.
    pub fn capitulation_needs(self, area: AreaId) -> u8 {
        self.setup.map[area].value() + self.setup.tables.capitulation
    }

    /// How many cards with this effect are in play.
    pub fn in_play(self, effect: Effect) -> u8 {
        let cards = self.position.in_play.iter().filter(|&&card| self.setup[card].effect == effect);
        u8::try_from(cards.count()).unwrap_or(u8::MAX)
    }

    /// A side's leader, and the actions that he adds.
    pub fn leader(self, side: Side) -> Option<(CardId, u8)> {
        self.position.in_play.iter().find_map(|&id| match self.setup[id].effect {
            Effect::Leader(actions) if self.setup[id].side == Some(side) => Some((id, actions)),
            _ => None,
        })
    }

    /// The lower value goes first, an event counts 0, and Sparta wins ties.
    pub fn first(self, plays: BySide<Play>) -> Side {
        let speed = |play: Play| match play.purpose {
            Purpose::Event => 0,
            _ if self.position.season == Season::NewYear => 1,
            _ => self.setup[play.card].value,
        };
        if speed(plays.athens) < speed(plays.sparta) { Side::Athens } else { Side::Sparta }
    }

    /// The actions that a card would give a side now.
    pub fn allowance(self, side: Side, play: Play) -> Allowance {
        let (card, is_athens) = (&self.setup[play.card], side == Side::Athens);
        let always = Allowance {
            gold: if is_athens { 0 } else { self.in_play(Effect::PersianAid) },
            public_works: u8::from(is_athens && self.has_public_works()),
            setback: self.position.setbacks[side],
            ..Allowance::default()
        };
        match (play.purpose, card.effect) {
            (Purpose::Actions, _) => Allowance {
                card: card.value,
                leader: self.leader(side).map_or(0, |(_, actions)| actions),
                taxes: if is_athens { self.in_play(Effect::Taxes) } else { 0 },
                ..always
            },
            (Purpose::Event, Effect::Surprise(card)) => Allowance { card, ..always },
            _ => always,
        }
    }

    /// What pillaging a province earns (14.1.2).
    pub fn plunder(self, area: AreaId) -> i16 {
        let BySide { athens, sparta } = self.setup.capitals;
        if area == athens || area == sparta { 2 } else { 1 }
    }

    /// The cities that a side holds and that are the enemy's by right.
    pub fn tributaries(self, side: Side) -> impl Iterator<Item = AreaId> {
        self.setup.map.cities().filter(move |&area| {
            self.holds(side, area) && self.setup.allegiance(area) == Some(side.enemy())
        })
    }

    /// What those cities owe, and what they pay: half of it once the war is resumed (12.1.1).
    pub fn tribute(self, side: Side) -> (u16, u16) {
        let values = self.tributaries(side).map(|area| u16::from(self.setup.map[area].value()));
        let sum = values.sum::<u16>() * u16::from(self.setup.tribute_rate);
        (sum, if self.position.era == Era::Resumed { sum / 2 } else { sum })
    }
}
