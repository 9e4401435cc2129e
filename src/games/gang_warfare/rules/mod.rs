//! The rules, a file for each chapter.
//!
//! [`Board`] answers questions, with an [`Illegal`] reason or something legal to do. [`BoardMut`]
//! carries it out.

mod board;
mod book;
mod challenge;
mod chariots;
mod deployment;
mod detour;
mod gods;
mod ground;
mod honour;
mod illegal;
mod impact;
mod melee;
mod missiles;
mod movement;
mod odds;
pub mod reach;
mod route;
mod saga;
mod sequence;
mod spoils;
mod trip;
mod wounds;

pub use board::Board;
pub use deployment::DefaultLayout;
pub use illegal::{Illegal, Legal, require};
pub use impact::Spend;
pub use missiles::Shot;
pub use odds::Chance;
pub use route::Course;
pub use spoils::Errand;
pub use trip::{Boost, March, Trip, WHOLE_MOVE};

use super::event::Reply;
use super::geometry::Pose;
use super::{ClanId, Event, GangWarfare, Position, Setup, StandId};
use crate::dice::Dice;
use crate::engine::Log;

/// A player's answer to the pending step, already known to be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// No joker, no acceptance, no stop: whatever leaves things as they are.
    Pass,
    Reply(Reply),
    Ready {
        huddles: Vec<DefaultLayout>,
        truce: bool,
        withdraw: bool,
    },
    Hasten(ClanId),
    Act(Act),
    Accept,
    BreakOff,
    /// From a duel, by a joker.
    Escape,
    /// Another card for this fighter, in the bout with this index.
    Redraw(usize, StandId),
    /// Another card for a duellist's javelin, if the first misses.
    Recast,
    CancelWound,
    Spend(Vec<Spend>),
    Heir(StandId),
    Stop,
    /// Gives a round's notice of withdrawal, or withdraws if that has been given.
    Withdraw,
}

/// A clan's one action in a round (6.1 c), or a play of a joker, which does not count as that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Move(March),
    Shoot { shot: Shot, joker: bool },
    Challenge([StandId; 2]),
    Invoke { hero: StandId, joker: bool },
    Errand(StandId, Errand),
    Escape(StandId, Pose),
    Quit(StandId),
}

/// A position that is being changed.
pub struct BoardMut<'a> {
    setup: &'a Setup,
    position: &'a mut Position,
    dice: &'a mut dyn Dice,
    log: &'a mut Log<GangWarfare>,
}

impl<'a> BoardMut<'a> {
    pub fn new(
        setup: &'a Setup,
        position: &'a mut Position,
        dice: &'a mut dyn Dice,
        log: &'a mut Log<GangWarfare>,
    ) -> Self {
        Self { setup, position, dice, log }
    }

    fn board(&self) -> Board<'_> {
        Board::new(self.setup, self.position)
    }

    fn tell(&mut self, event: impl FnOnce(&Position) -> Event) {
        self.log.tell(|| event(self.position));
    }
}
