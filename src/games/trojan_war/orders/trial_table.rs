//! A copy of what one side sees, on which `check` and the bots try orders out.

use super::Interpreter;
use crate::dice::Quick;
use crate::engine::Log;
use crate::games::trojan_war::position::{Position, Step};
use crate::games::trojan_war::rules::{Board, BoardMut, Choice};
use crate::games::trojan_war::{Hand, Setup, Side};

pub struct TrialTable<'a> {
    pub setup: &'a Setup,
    pub side: Side,
    pub position: Position,
    pub hand: Hand,
}

impl<'a> TrialTable<'a> {
    pub fn new(Interpreter { board, side, hand }: Interpreter<'a>) -> Self {
        Self { setup: board.setup, side, position: board.position.clone(), hand: hand.clone() }
    }

    pub fn board(&self) -> Board<'_> {
        Board::new(self.setup, &self.position)
    }

    pub fn interpreter(&self) -> Interpreter<'_> {
        Interpreter { board: self.board(), side: self.side, hand: &self.hand }
    }

    /// Carries out a choice that rolls no die.
    pub fn apply(&mut self, choice: Choice) {
        if let Some(god) = choice.counter() {
            self.hand.discard(god);
        }
        let mut field =
            BoardMut { setup: self.setup, position: &mut self.position, log: &mut Log::muted() };
        field.apply(choice, &mut Quick::new(0));
    }

    /// Ends the movement phase, as if the enemy played no counter at the opening of combat.
    pub fn begin_combat(&mut self) {
        self.apply(Choice::Proceed);
        self.position.step = Step::Combat;
    }
}
