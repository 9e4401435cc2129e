//! Exact chances for an order to attack, found by playing it out with every face of every die.
//!
//! Nobody has a standing order or plays a counter. So the defender answers whenever he may and
//! retreats once he is hurt, which ends a run unless the attacker can still reach him.

use std::fmt;

use super::plan::choose;
use super::{Assault, Command, Interpreter, Limit};
use crate::dice::Dice;
use crate::engine::{Log, Plan};
use crate::games::trojan_war::position::{Position, Step};
use crate::games::trojan_war::rules::{Attack, Board, BoardMut, Choice};
use crate::games::trojan_war::{Blow, Contest, Hand, Setup, TrojanWar};

/// How a run ends, in ways out of [`Odds::ways`] that are all equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The first attack, its arithmetic, and its counterattack's.
    pub attack: Attack,
    pub contest: Contest,
    pub riposte: Option<Contest>,
    /// The most attacks that the run can have.
    pub attacks: u8,
    pub advances: bool,
    /// For each `State`, in order, the ways in which the defender ends in it.
    pub defender: [u64; 5],
    pub attacker: [u64; 5],
}

/// A die that shows the face it is given.
struct LoadedDie(u32);

impl Odds {
    /// The odds of a command that the mover gives in his combat phase, and that opens with `attack`.
    pub fn of(board: Board<'_>, command: &Command, attack: Attack) -> Option<Self> {
        let (from, at) = board[attack.attacker].hex().zip(board[attack.defender].hex())?;
        let left = board.class(attack.attacker).saturating_sub(board[attack.attacker].attacks);
        let (attacks, advances) = match *command {
            Command::Attack(Assault { limit: Limit::Times(times), advance, .. }) => {
                (times.min(left), advance.is_some())
            }
            Command::Attack(Assault { advance, .. }) => (left, advance.is_some()),
            _ => (1, false),
        };
        let mut odds = Self {
            attack,
            contest: board.contest(attack, from, at),
            riposte: board.riposte(attack, from, at),
            attacks,
            advances,
            defender: [0; 5],
            attacker: [0; 5],
        };
        let plan = Plan { orders: [command.clone().into()].into(), standing: Vec::new() };
        odds.play(board.setup, board.position.clone(), plan, odds.ways());
        Some(odds)
    }

    /// Two dice for each attack, whether or not they are rolled.
    pub fn ways(&self) -> u64 {
        36_u64.pow(self.attacks.into())
    }

    /// Plays on until the plan is spent, and shares `ways` among the results of each die.
    fn play(
        &mut self,
        setup: &Setup,
        mut position: Position,
        mut plan: Plan<TrojanWar>,
        ways: u64,
    ) {
        while let Some(choice) = next_choice(Board::new(setup, &position), &mut plan) {
            let mut outcomes = outcomes(setup, position, &choice);
            if outcomes.len() > 1 {
                for (position, faces) in outcomes {
                    self.play(setup, position, plan.clone(), ways / 6 * faces);
                }
                return;
            }
            position = outcomes.remove(0).0;
        }
        self.defender[position[self.attack.defender].state as usize] += ways;
        self.attacker[position[self.attack.attacker].state as usize] += ways;
    }
}

/// The mover answers from `plan`, and his enemy by default.
fn next_choice(board: Board<'_>, plan: &mut Plan<TrojanWar>) -> Option<Choice> {
    let interpreter = Interpreter { board, side: board.asked()?, hand: &Hand::default() };
    let plan = if interpreter.side == board.position.mover { plan } else { &mut Plan::default() };
    choose(interpreter, plan, &mut Log::muted())
}

/// Each position to which a choice can lead, with the faces out of six that lead there.
fn outcomes(setup: &Setup, position: Position, choice: &Choice) -> Vec<(Position, u64)> {
    let after = |mut position: Position, face| {
        BoardMut { setup, position: &mut position, log: &mut Log::muted() }
            .apply(choice.clone(), &mut LoadedDie(face));
        position
    };
    if !matches!(choice, Choice::Attack(_) | Choice::Defend(_) | Choice::Counterattack) {
        return vec![(after(position, 1), 6)];
    }
    let mut outcomes: Vec<(Position, u64)> = Vec::new();
    for rolled in (1..=6).map(|face| after(position.clone(), face)) {
        match outcomes.iter_mut().find(|(known, _)| blow(known) == blow(&rolled)) {
            Some((_, faces)) => *faces += 1,
            None => outcomes.push((rolled, 1)),
        }
    }
    outcomes
}

fn blow(position: &Position) -> Option<Blow> {
    if let Step::Clash(clash) = &position.step { Some(clash.blow) } else { None }
}

impl Dice for LoadedDie {
    fn roll(&mut self, _: u32, _: fmt::Arguments<'_>) -> u32 {
        self.0
    }

    fn hidden(&mut self, _: u32) -> u32 {
        self.0
    }
}
