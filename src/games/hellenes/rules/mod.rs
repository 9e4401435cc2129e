//! The rules, a file for each chapter. [`Board`] answers what anyone may ask, [`SideView`] judges one
//! side's actions, and [`BoardMut`] carries things out.

mod actions;
mod battle;
mod board;
mod building;
mod cards;
mod doctrine;
mod gods;
mod hazards;
mod illegal;
mod melee;
mod movement;
mod peace;
mod retreat;
mod revolts;
mod routes;
mod sequence;
mod side_view;
mod siege;
mod victory;
mod winter;

use std::fmt;

pub use self::actions::Act;
pub use self::board::Board;
pub use self::illegal::Illegal;
pub use self::movement::Journey;
pub use self::routes::Reach;
pub use self::side_view::SideView;
use super::{
    AreaId, Deed, Event, Fall, God, Hellenes, Loss, Piece, Play, Position, Secret, Setup, Side,
    Standing,
};
use crate::dice::Dice;
use crate::engine::{Log, Table};

/// One answer to the pending step, already known to be legal.
#[derive(Debug)]
pub enum Choice {
    /// Hands over the standing orders.
    Instruct(Vec<Standing>),
    /// Lays a card face down, with the targets of its event.
    Commit(Play, Vec<AreaId>),
    Resume,
    /// Begins the turn, with its event if it has one.
    Begin,
    Act(Act),
    /// Keeps these sieges from being assaulted or supplied this turn, except by a later order.
    CallOff(Vec<AreaId>),
    /// Ends the turn's actions.
    Done,
}

/// The whole table for one step. Its methods keep the public counts level with the secrets.
pub struct BoardMut<'a> {
    setup: &'a Setup,
    position: &'a mut Position,
    secrets: &'a mut [Secret],
    dice: &'a mut dyn Dice,
    log: &'a mut Log<Hellenes>,
    /// The gods appealed to so far. All of a player turn's appeals fall in one step.
    heard: Vec<God>,
    /// The standing orders that their owners have been told of in this step.
    followed: Vec<(Side, Standing)>,
}

impl<'a> BoardMut<'a> {
    pub fn new(
        setup: &'a Setup,
        table: &'a mut Table<Hellenes>,
        dice: &'a mut dyn Dice,
        log: &'a mut Log<Hellenes>,
    ) -> Self {
        let Table { public: position, secrets } = table;
        Self { setup, position, secrets, dice, log, heard: Vec::new(), followed: Vec::new() }
    }

    fn board(&self) -> Board<'_> {
        Board::new(self.setup, self.position)
    }

    fn side_view(&self, side: Side) -> SideView<'_> {
        SideView { board: self.board(), side, secret: &self.secrets[side.seat().0] }
    }

    fn secret(&mut self, side: Side) -> &mut Secret {
        &mut self.secrets[side.seat().0]
    }

    fn pieces(&self, side: Side) -> &[Piece] {
        &self.secrets[side.seat().0].pieces
    }

    fn die(&mut self, purpose: fmt::Arguments<'_>) -> u8 {
        self.dice.roll(6, purpose) as u8
    }

    fn throw(&mut self, count: usize, purpose: fmt::Arguments<'_>) -> Vec<u8> {
        (0..count).map(|_| self.die(purpose)).collect()
    }

    /// Takes one of `items` behind the screen.
    fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let count = u32::try_from(items.len()).ok().filter(|&count| count > 0)?;
        Some(items.remove(self.dice.hidden(count) as usize - 1))
    }

    /// Adds a piece to the public counts, or takes it from them.
    fn count(&mut self, side: Side, piece: Piece, change: i8) {
        let ground = &mut self.position[piece.area];
        let count = if piece.inside { &mut ground.inside } else { &mut ground.field[side] };
        *count = count.saturating_add_signed(change);
    }

    fn place(&mut self, side: Side, piece: Piece) {
        self.count(side, piece, 1);
        self.secret(side).pieces.push(piece);
    }

    fn shift(&mut self, side: Side, index: usize, area: AreaId, inside: bool) {
        let before = self.pieces(side)[index];
        let after = Piece { area, inside, ..before };
        self.count(side, before, -1);
        self.count(side, after, 1);
        self.secret(side).pieces[index] = after;
    }

    /// The places in a side's pieces of those that `fit`. They hold until the next [`Self::sweep`].
    fn find(&self, side: Side, fits: impl Fn(&Piece) -> bool) -> Vec<usize> {
        let pieces = self.pieces(side).iter().enumerate();
        pieces.filter(|(_, piece)| fits(piece)).map(|(index, _)| index).collect()
    }

    /// Returns the blocks that have no steps left to the pool, and counts them.
    fn sweep(&mut self, side: Side) -> u8 {
        let mut swept = 0;
        while let Some(index) = self.pieces(side).iter().position(|piece| piece.steps == 0) {
            let piece = self.secret(side).pieces.remove(index);
            self.count(side, piece, -1);
            swept += 1;
        }
        swept
    }

    /// Takes a step from each victim, out of the enemy's sight.
    fn wear(&mut self, side: Side, area: AreaId, victims: &[usize], cause: Loss) {
        for &index in victims {
            let piece = &mut self.secret(side).pieces[index];
            piece.steps = piece.steps.saturating_sub(1);
        }
        if !victims.is_empty() {
            let steps = victims.len() as u8;
            self.log.confide(side.seat(), || Event::Worn { area, steps, cause });
        }
        let blocks = self.sweep(side);
        if blocks > 0 {
            self.log.tell(|| Event::Lost { side, area, blocks, cause });
        }
    }

    fn award(&mut self, side: Side, points: i16, deed: Deed) {
        let shift = if side == Side::Athens { points } else { -points };
        let track = self.position.prestige.saturating_add(shift);
        self.position.prestige = track;
        self.position.annals[side].credit(deed, points);
        self.log.tell(|| Event::Prestige { side, points, deed, track });
    }

    /// Gives a side a city in which no block remains.
    fn take_city(&mut self, side: Side, area: AreaId, by: Fall) {
        let ground = &mut self.position[area];
        (ground.holder, ground.besieger, ground.inside) = (Some(side), None, 0);
        self.log.tell(|| Event::CityTaken { side, area, by });
    }
}

/// Each distinct item with the number of times it occurs, in an order that tells nothing.
fn tally<T: Copy + Ord>(mut items: Vec<T>) -> Vec<(T, u8)> {
    items.sort_unstable();
    items.chunk_by(T::eq).map(|run| (run[0], run.len() as u8)).collect()
}
