//! Gang Warfare in the Age of Bronze (Don Wolff, 2000): Heroes and their clans fight for honour.

mod cards;
mod event;
mod geometry;
mod ids;
mod orders;
mod position;
mod rules;
mod setup;

use self::cards::{Card, Deck};
use self::event::Event;
use self::ids::{ClanId, Figure, Man, Name, Player, Side, StandId};
use self::orders::{Order, Standing};
use self::position::{Position, Step};
use self::rules::Board;
use self::setup::Setup;

/// The rules of Gang Warfare in the Age of Bronze.
pub struct GangWarfare;
