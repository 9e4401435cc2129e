//! Hellenes: Campaigns of the Peloponnesian War (Craig Besinque, GMT 2009), in an adaptation.

mod action;
mod calendar;
mod event;
mod god;
mod orders;
mod picture;
mod position;
mod setup;
mod side;
mod standing;
#[cfg(test)]
mod tests;

use self::action::{Action, Arm, Group, Move, Pick, Sort, Way};
use self::calendar::{Era, Season};
use self::event::{Allowance, Deed, Event, Fall, Loss, Uprising};
use self::god::God;
use self::orders::Order;
use self::position::{
    Ending, Face, Finish, Ground, Level, Piece, Play, Position, Purpose, Secret, Step, Trek, Turn,
};
use self::setup::{
    AreaId, Block, BlockId, CardId, Chart, Effect, Kind, Map, PeopleId, Pool, Rating, Setup,
    Theatre,
};
use self::side::{BySide, Side};
use self::standing::{Plea, Standing, When};
