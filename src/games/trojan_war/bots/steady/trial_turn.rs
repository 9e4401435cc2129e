//! The orders written so far, and a copy of the position on which they have been carried out.

use super::aim::Aim;
use super::stakes::Stakes;
use crate::games::trojan_war::orders::{Command, Interpreter, Order, TrialTable};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{Board, Choice, Journey, March, Mover};
use crate::games::trojan_war::{God, Hand, HeroId, Side};

/// Every order goes through the rules before it is written, so that `check` accepts them all.
pub struct TrialTurn<'a> {
    copy: TrialTable<'a>,
    pub side: Side,
    pub aim: Aim,
    pub stakes: Stakes,
    pub orders: Vec<Order>,
}

impl<'a> TrialTurn<'a> {
    pub fn new(interpreter: Interpreter<'a>) -> Self {
        let Interpreter { board, side, .. } = interpreter;
        let aim = Aim::new(board, side);
        Self {
            copy: TrialTable::new(interpreter),
            side,
            stakes: Stakes::new(board, &aim),
            aim,
            orders: Vec::new(),
        }
    }

    pub fn board(&self) -> Board<'_> {
        self.copy.board()
    }

    pub fn hand(&self) -> &Hand {
        &self.copy.hand
    }

    /// Writes an order without carrying it out.
    pub fn write(&mut self, command: Command) {
        self.orders.push(command.into());
    }

    /// Goes on to the movement phase, unless it is past.
    pub fn begin_movement(&mut self) -> bool {
        if self.copy.position.step == Step::AfterRally {
            self.copy.apply(Choice::Proceed);
        }
        self.copy.position.step == Step::Movement
    }

    /// Goes on to the combat phase, and says whether that is now the phase.
    pub fn begin_combat(&mut self) -> bool {
        if self.copy.position.step == Step::Movement {
            self.copy.begin_combat();
        }
        self.copy.position.step == Step::Combat
    }

    /// Makes a journey, if it is legal and goes anywhere, and says whether it did.
    pub fn travel(&mut self, mover: Mover, journey: Journey) -> bool {
        let march = self.board().march(mover, &journey).ok().filter(|march| march.path.len() > 1);
        march.map(|march| self.commit(mover, journey, march)).is_some()
    }

    /// Makes a journey for which the rules have just found this march.
    pub fn commit(&mut self, mover: Mover, journey: Journey, march: March) {
        self.write(match mover {
            Mover::Hero(hero) => Command::Move(hero.into(), journey),
            Mover::Chariot(hex) => Command::Drive(hex, journey),
        });
        self.copy.apply(Choice::March(march));
    }

    pub fn may_play(&self, god: God, hero: HeroId) -> bool {
        self.board().intervention(self.side, &self.copy.hand, god, hero).is_ok()
    }

    /// Plays a counter that rolls no die, if that is legal.
    pub fn play(&mut self, god: God, hero: HeroId) {
        if god != God::Heal {
            self.begin_movement();
        }
        if let Ok(play) = self.board().intervention(self.side, &self.copy.hand, god, hero) {
            self.write(Command::Play(god, hero));
            self.copy.apply(Choice::Intervene(play));
        }
    }

    pub fn lift_mist(&mut self, hero: HeroId) {
        self.write(Command::LiftMist(hero));
        self.copy.apply(Choice::LiftMist(hero));
    }
}
