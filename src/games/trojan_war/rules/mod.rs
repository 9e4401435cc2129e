//! The rules, chapter by chapter.
//!
//! Questions are methods of [`Board`], which reads a position; changes are methods of [`BoardMut`].
//! Whatever a [`Board`] allows becomes a [`Choice`], which a [`BoardMut`] carries out unchecked.

mod board;
mod bows;
mod campaign;
mod clash;
mod combat;
mod deployment;
mod gods;
mod illegal;
mod journey;
mod march;
mod movement;
mod muster;
mod promise;
mod rally;
mod replacements;
mod results;
mod retreat;
mod route;
mod sequence;
mod special;
mod trip;
mod victory;
mod walls;
mod zones;

pub use board::{Board, BoardMut};
pub use campaign::CampaignChoice;
pub use combat::Attack;
pub use deployment::{Deployment, Posting};
pub use gods::Intervention;
pub use illegal::{Barrier, Illegal};
pub use journey::{Destination, Journey, Mount, Mover};
pub use march::{Companion, March};
pub use retreat::Withdrawal;
pub use route::Bearing;
pub use victory::{BOLD_ENOUGH, TIMIDITY};
pub use zones::Ground;

use super::{God, HeroId, Hex};

/// One legal answer to the pending step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Do nothing more at this step: end the phase, take the blow, stand fast.
    Proceed,
    Deploy(Deployment),
    March(March),
    /// Put down the body that this hero bears.
    Drop(HeroId),
    Attack(Attack),
    /// Put this hero of a pair forward.
    Defend(HeroId),
    Counterattack,
    Retreat(Withdrawal),
    /// Follow the defender along these hexes.
    Advance(Vec<Hex>),
    Intervene(Intervention),
    LiftMist(HeroId),
    /// Use the special rule with this index.
    Invoke(usize),
    Enter(HeroId, Hex),
    Council(CampaignChoice),
}

impl Choice {
    /// The god counter that it takes from the hand.
    pub fn counter(&self) -> Option<God> {
        match self {
            Self::Intervene(play) if !play.gift => Some(play.god),
            _ => None,
        }
    }
}
