//! Playing a turn's orders forward on a copy of the position.
//!
//! Up to the first die, each order gets the very test that play will give it. Past that, only
//! what no dice could make legal is refused.

use std::collections::VecDeque;

use super::interpreter::{Intent, Interpreter};
use super::{
    Assault, Command, Group, Limit, Odds, Order, Phase, TrialTable, cautions, explain, forecast,
};
use crate::engine::{Draft, Forecast, Verdict};
use crate::games::trojan_war::position::{Step, Weapon};
use crate::games::trojan_war::rules::{Attack, Board, Choice, Illegal};
use crate::games::trojan_war::{God, HeroId, Side, TrojanWar};
use crate::orders::{Fault, Line, Problem, Warning, closest, fold};

pub struct Rehearsal<'a> {
    copy: TrialTable<'a>,
    verdict: &'a mut Verdict,
    wants_odds: bool,
    /// Whether the copy is still exactly what play will find.
    certain: bool,
    /// Heroes whose own order is at fault, so that nothing else is blamed on where they stand.
    doubtful: Vec<HeroId>,
    /// A hero appears here once for each attack that might move him.
    unsettled: Vec<HeroId>,
    /// The heroes who have been told to attack.
    engaged: Vec<HeroId>,
}

impl<'a> Rehearsal<'a> {
    /// Passes over the first orders, which are `answers` to a question.
    pub fn run(
        interpreter: Interpreter<'a>,
        draft: &Draft<TrojanWar>,
        answers: usize,
        verdict: &'a mut Verdict,
    ) {
        let orders = &draft.orders[answers..];
        let Interpreter { board, side, .. } = interpreter;
        let interrupted = matches!(board.position.step, Step::Clash(_) | Step::Lull { .. });
        let mut rehearsal = Self {
            copy: TrialTable::new(interpreter),
            verdict,
            wants_odds: draft.wants_odds,
            certain: !matches!(board.position.step, Step::Clash(_)),
            doubtful: mentioned(board, side, &draft.unreadable),
            unsettled: Vec::new(),
            engaged: Vec::new(),
        };
        if let Step::Clash(clash) = &board.position.step {
            rehearsal.unsettled.extend([clash.attacker, clash.defender]);
        }
        if interrupted && board.position.mover == side {
            rehearsal.copy.position.step = Step::Combat;
        }
        for (index, line) in orders.iter().enumerate() {
            rehearsal.rehearse(line, &orders[index + 1..]);
        }
        let stops = orders.last().is_some_and(|line| line.item == Command::Stop.into());
        if !interrupted && !stops {
            rehearsal.reach_phase_of(&Command::EndTurn);
            rehearsal.caution(cautions::of_idlers(rehearsal.board(), &rehearsal.engaged));
        }
    }

    fn board(&self) -> Board<'_> {
        self.copy.board()
    }

    fn rehearse(&mut self, line: &Line<Order>, later: &[Line<Order>]) {
        let (order, number) = (&line.item, line.number);
        let is_mover = self.copy.position.mover == self.copy.side;
        self.reach_phase_of(&order.command);
        match order.command {
            _ if matches!(self.copy.position.step, Step::Over(_)) => return,
            Command::EndTurn => return,
            Command::Stop if is_mover => return,
            Command::Play(God::Helpless, _) | Command::Attack(_) | Command::Invoke(_)
                if !is_mover =>
            {
                return self.refuse(number, &Illegal::NotYourTurn);
            }
            _ => {}
        }
        // The enemy may play a counter as combat opens, so from there on no condition is sure.
        let is_foreseen =
            self.certain && (order.condition.is_empty() || self.copy.position.step != Step::Combat);
        let interpreter = self.copy.interpreter();
        let command = match (is_foreseen && interpreter.unmet(order).is_some(), &order.otherwise) {
            (false, _) => interpreter.first_possible(order),
            (true, Some(otherwise)) => otherwise,
            (true, None) => {
                let text = "The condition will not hold, so this order will be skipped.";
                return self.warn(number, text);
            }
        };
        // After a die, any of a line's choices may be the one that is made.
        let is_open = order.commands().count() > 1 && !(is_foreseen && self.certain);
        if let Command::Rest(heroes) = command {
            self.engaged.extend(heroes);
        }
        let mut queue = VecDeque::from([Order::from(command.clone())]);
        if is_open && command.phase() == Some(Phase::Combat) {
            queue = order.commands().cloned().map(Order::from).collect();
        }
        while let Some(Order { command, .. }) = queue.pop_front() {
            let intent =
                self.copy.interpreter().interpret(&command, later.iter().map(|line| &line.item));
            let is_sure = is_foreseen && self.certain;
            match (intent, &command) {
                (Ok(Intent { choice: None, then }), _) if !then.is_empty() => queue.extend(then),
                (intent, Command::Attack(assault)) => self.attack(number, assault, intent, is_sure),
                (Ok(Intent { choice: Some(choice), .. }), _) => {
                    self.enact(number, &command, choice, order.condition.is_empty() || is_sure)
                }
                (Ok(_), _) => {}
                (Err(illegal), _) => self.weigh(number, &command, &illegal, is_sure),
            }
        }
    }

    fn reach_phase_of(&mut self, command: &Command) {
        while command.phase() < Some(Phase::Council)
            && self.copy.interpreter().is_early_for(command)
        {
            if self.copy.position.step == Step::Movement {
                self.caution(cautions::of_moves(self.board()));
                self.copy.begin_combat();
            } else {
                self.copy.apply(Choice::Proceed);
            }
        }
    }

    fn enact(&mut self, line: usize, command: &Command, choice: Choice, is_unconditional: bool) {
        match choice {
            Choice::Attack(attack) => {
                self.foresee(line, command, attack);
                self.note_attack(attack.attacker, &[attack.defender], Limit::Times(1), false);
            }
            Choice::Intervene(play) if play.god == God::Helpless => {
                self.copy.position.gods[self.copy.side].spent |= is_unconditional
            }
            Choice::Intervene(_) if is_unconditional => self.copy.apply(choice),
            Choice::Intervene(play) => self.doubtful.extend(self.neighbours_in_stack(play.hero)),
            Choice::Invoke(_) => {}
            _ => self.copy.apply(choice),
        }
    }

    /// The others in the hero's hex, who would be free to attack if a god took him away.
    fn neighbours_in_stack(&self, hero: HeroId) -> Vec<HeroId> {
        let stack =
            self.board()[hero].hex().map(|hex| self.board().stack(self.copy.side, hex).collect());
        stack.unwrap_or_default()
    }

    fn attack(
        &mut self,
        line: usize,
        assault: &Assault,
        intent: Result<Intent, Illegal>,
        is_sure: bool,
    ) {
        let Some(hero) = assault.attackers.only() else {
            if self.doubtful.is_empty() && !matches!(assault.attackers, Group::Named(_)) {
                self.warn(line, "None of these heroes is yet placed to make this attack.");
            }
            return;
        };
        let board = self.board();
        let in_reach: Vec<HeroId> =
            board.attacks(hero).iter().map(|attack| attack.defender).collect();
        let unable = board.ready_to_attack(hero).err();
        if let Some(problem) = self.misfire(hero, assault) {
            self.verdict
                .faults
                .push(Fault { suggestion: Some(String::new()), ..problem.illegal(line) });
        }
        match (intent, unable) {
            (Ok(Intent { choice: Some(Choice::Attack(attack)), .. }), _) => {
                self.foresee(line, &Command::Attack(assault.clone()), attack)
            }
            (Err(illegal), _) | (_, Some(illegal)) => {
                self.weigh(line, &Command::Attack(assault.clone()), &illegal, is_sure)
            }
            _ => {}
        }
        let left = self.board().class(hero).saturating_sub(self.copy.position[hero].attacks);
        if matches!(assault.limit, Limit::Times(times) if times > left && left > 0) {
            self.refuse(line, &Illegal::NoAttacksLeft(hero));
        }
        let targets = assault.target.map_or(in_reach, |target| vec![target]);
        self.note_attack(hero, &targets, assault.limit, assault.advance.is_some());
    }

    /// Why a hero who is told to shoot might use his spear.
    fn misfire(&self, hero: HeroId, assault: &Assault) -> Option<Problem> {
        let (board, name) = (self.board(), self.board().name(hero));
        let at = board[hero].hex().filter(|_| assault.bow && !self.doubtful.contains(&hero))?;
        let is_meant = |enemy| assault.target.is_none_or(|target| target == enemy);
        let mut enemies = board.army(self.copy.side.enemy());
        let cause = match enemies.find(|&(enemy, hex)| is_meant(enemy) && hex.distance(at) == 1) {
            _ if board.hero(hero).bow.is_none() => format!("{name} has no bow."),
            Some((enemy, _)) => format!(
                "{name} is next to {}, and a bow needs two or three hexes.",
                board.name(enemy)
            ),
            None if self.unsettled.contains(&hero) => format!("{name} may have advanced by then."),
            None => return None,
        };
        let remedy = "To use his spear if need be, which may be answered, write attack.";
        Some(Problem::new(cause, remedy))
    }

    /// Records that dice will have been rolled, and whom they may have moved.
    fn note_attack(&mut self, attacker: HeroId, targets: &[HeroId], limit: Limit, advances: bool) {
        let board = self.board();
        let times = if let Limit::Times(times) = limit { times } else { board.class(attacker) };
        let hexes = targets.iter().filter_map(|&target| board[target].standing());
        let moved: Vec<HeroId> = hexes
            .flat_map(|hex| board.stack(self.copy.side.enemy(), hex))
            .chain(advances.then_some(attacker))
            .collect();
        self.unsettled.extend(moved.repeat(times.into()));
        self.engaged.push(attacker);
        self.certain = false;
    }

    fn foresee(&mut self, line: usize, command: &Command, attack: Attack) {
        if !self.wants_odds {
            return;
        }
        let board = self.board();
        let pair = board
            .pair(attack.attacker, attack.defender)
            .filter(|_| !matches!(attack.weapon, Weapon::Guided(_)));
        let shield = pair.map(|(normal, _)| normal).filter(|&normal| normal != attack.defender);
        let warning = shield.map(|normal| {
            format!(
                "{} shares the hex, and the enemy may have him defend in {}'s place.",
                board.name(normal),
                board.name(attack.defender)
            )
        });
        let met = Attack { defender: shield.unwrap_or(attack.defender), ..attack };
        let Some(odds) = Odds::of(board, command, met) else { return };
        let (text, chances) = forecast(board, &odds);
        self.verdict.odds.push(Forecast { line, text, chances });
        self.verdict.warnings.extend(warning.map(|text| Warning::mild(line, text)));
    }

    /// Refuses an order that fails now, unless dice or a mended order could yet make it legal.
    fn weigh(&mut self, line: usize, command: &Command, illegal: &Illegal, is_sure: bool) {
        let actor = match command {
            Command::Move(group, _) | Command::Attack(Assault { attackers: group, .. }) => {
                group.only()
            }
            _ => None,
        };
        let is_doubtful = |hero: &HeroId| self.doubtful.contains(hero);
        let is_excused = match illegal {
            Illegal::OutOfRange { attacker, .. }
            | Illegal::NoLineOfFire { attacker, .. }
            | Illegal::TooClose { attacker, .. } => is_doubtful(attacker),
            Illegal::Stacked { hero, with } => is_doubtful(hero) || is_doubtful(with),
            _ => false,
        };
        if is_excused {
            return;
        }
        if !is_sure && self.could_change(illegal) {
            let cause = explain(self.board(), illegal).cause;
            return self
                .warn(line, format!("As things stand, this order will be skipped. {cause}"));
        }
        self.doubtful.extend(actor.filter(|_| matches!(command, Command::Move(..))));
        self.refuse(line, illegal);
    }

    /// Whether the attacks listed so far could remove this objection.
    fn could_change(&self, illegal: &Illegal) -> bool {
        let board = self.board();
        match *illegal {
            Illegal::OutOfRange { attacker, defender } => {
                let drift = 2 * self
                    .unsettled
                    .iter()
                    .filter(|&&hero| hero == attacker || hero == defender)
                    .count();
                let apart = board[attacker]
                    .hex()
                    .zip(board[defender].hex())
                    .map_or(0, |(a, b)| a.distance(b));
                usize::from(apart) <= usize::from(board.range(attacker)) + drift
            }
            Illegal::NoLineOfFire { .. }
            | Illegal::TooClose { .. }
            | Illegal::AlreadyBears { .. } => !self.certain,
            Illegal::NoEffect { god: God::RescueSlain, hero } => {
                !self.certain && board[hero].hex().is_some()
            }
            _ => false,
        }
    }

    /// Warnings about the position as a whole mean nothing once an order has gone wrong.
    fn caution(&mut self, warnings: Vec<Warning>) {
        if self.verdict.faults.is_empty() && self.doubtful.is_empty() {
            self.verdict.warnings.extend(warnings);
        }
    }

    fn refuse(&mut self, line: usize, illegal: &Illegal) {
        let fault = explain(self.board(), illegal).illegal(line);
        if !self.verdict.faults.contains(&fault) {
            self.verdict.faults.push(fault);
        }
    }

    fn warn(&mut self, line: usize, text: impl Into<String>) {
        self.verdict.warnings.push(Warning::mild(line, text));
    }
}

/// The side's heroes whom unreadable lines seem to name.
fn mentioned(board: Board<'_>, side: Side, unreadable: &[String]) -> Vec<HeroId> {
    let words: Vec<String> =
        unreadable.iter().flat_map(|line| fold(line).into_iter().take(40)).collect();
    let is_named = |hero: &HeroId| {
        let name = fold(board.name(*hero)).into_iter().next().unwrap_or_default();
        let is_like = |word: &String| {
            (word.len() > 2 && name.starts_with(word.as_str()))
                || closest(word, [(&name, ())]).is_some()
        };
        words.iter().any(is_like)
    };
    board.army(side).map(|(hero, _)| hero).filter(is_named).collect()
}
