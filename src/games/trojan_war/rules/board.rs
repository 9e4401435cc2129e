//! A position with its set-up, for reading and for changing.

use std::ops::Index;

use super::Illegal;
use crate::dice::Dice;
use crate::engine::Log;
use crate::games::trojan_war::position::{Piece, Position};
use crate::games::trojan_war::setup::{Battle, Hero, Map};
use crate::games::trojan_war::{Event, HeroId, Hex, Setup, Side, TrojanWar};

/// Answers questions about a position.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
}

/// Changes a position, and tells the log.
pub struct BoardMut<'a> {
    pub setup: &'a Setup,
    pub position: &'a mut Position,
    pub log: &'a mut Log<TrojanWar>,
}

impl<'a> Board<'a> {
    pub fn new(setup: &'a Setup, position: &'a Position) -> Self {
        Self { setup, position }
    }

    pub fn map(self) -> &'a Map {
        &self.setup.map
    }

    /// The battle being fought.
    pub fn battle(self) -> &'a Battle {
        &self.setup.battles[usize::from(self.position.battle) - 1]
    }

    pub fn hero(self, hero: HeroId) -> &'a Hero {
        &self.setup.roster[hero]
    }

    pub fn name(self, hero: HeroId) -> &'a str {
        self.setup.name(hero)
    }

    pub fn side(self, hero: HeroId) -> Side {
        self.setup.roster.side(hero)
    }

    /// The side's living heroes on the map, in the roster's order.
    pub fn army(self, side: Side) -> impl Iterator<Item = (HeroId, Hex)> + Clone + 'a {
        self.setup
            .roster
            .of(side)
            .filter_map(move |hero| Some((hero, self.position[hero].standing()?)))
    }

    /// The side's living heroes in one hex. The slain never count toward a stack.
    pub fn stack(self, side: Side, hex: Hex) -> impl Iterator<Item = HeroId> + 'a {
        self.army(side).filter(move |&(_, at)| at == hex).map(|(hero, _)| hero)
    }

    /// Whether one of the side's chariots is in `hex`. A hero there counts as riding it.
    pub fn has_chariot(self, side: Side, hex: Hex) -> bool {
        self.position.chariots.iter().any(|chariot| chariot.side == side && chariot.at == hex)
    }

    /// Whether a living enemy stands next to the hero.
    pub fn is_engaged(self, hero: HeroId) -> bool {
        let mut enemies = self.army(self.side(hero).enemy());
        self[hero].standing().is_some_and(|hex| enemies.any(|(_, at)| at.distance(hex) == 1))
    }

    /// The hex of a hero who has to be alive and on the map.
    pub fn locate(self, hero: HeroId) -> Result<Hex, Illegal> {
        self[hero].standing().ok_or(Illegal::Unavailable(hero))
    }

    pub fn on_map(self, hex: Hex) -> Result<Hex, Illegal> {
        if self.map().contains(hex) { Ok(hex) } else { Err(Illegal::OffMap(hex)) }
    }
}

impl Index<HeroId> for Board<'_> {
    type Output = Piece;

    fn index(&self, hero: HeroId) -> &Piece {
        &self.position[hero]
    }
}

impl BoardMut<'_> {
    pub fn board(&self) -> Board<'_> {
        Board::new(self.setup, self.position)
    }

    /// Logs a public event. The closure is handed a way to name heroes.
    pub(super) fn tell(&mut self, event: impl FnOnce(&dyn Fn(HeroId) -> String) -> Event) {
        let setup = self.setup;
        self.log.tell(|| event(&|hero| setup.name(hero).to_owned()));
    }

    /// Rolls a die on which high is good for `side`, and counts it toward that side's luck.
    pub(super) fn roll_for(
        &mut self,
        side: Side,
        dice: &mut dyn Dice,
        purpose: std::fmt::Arguments<'_>,
    ) -> u8 {
        let roll = d6(dice, purpose);
        let luck = &mut self.position.luck[side];
        luck.rolls = luck.rolls.saturating_add(1);
        luck.pips = luck.pips.saturating_add(roll.into());
        roll
    }
}

pub(super) fn d6(dice: &mut dyn Dice, purpose: std::fmt::Arguments<'_>) -> u8 {
    dice.roll(6, purpose) as u8
}
