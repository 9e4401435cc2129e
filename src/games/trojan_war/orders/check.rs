//! Judging a draft before any die is rolled.

use std::mem::replace;

use super::interpreter::Interpreter;
use super::rehearsal::Rehearsal;
use super::{Answer, Command, Order, Phase, Standing, cautions, explain, routine, write_order};
use crate::engine::{Draft, Verdict};
use crate::games::trojan_war::position::{Clash, Stage, Step};
use crate::games::trojan_war::rules::{Board, Illegal, Posting};
use crate::games::trojan_war::{God, Side, State, TrojanWar};
use crate::orders::{Line, Problem};

/// A verdict in the making.
struct Findings<'a> {
    board: Board<'a>,
    verdict: Verdict,
}

pub fn check(interpreter: Interpreter<'_>, draft: &mut Draft<TrojanWar>) -> Verdict {
    let Interpreter { board, side, .. } = interpreter;
    if draft.is_fresh && matches!(board.position.step, Step::Deploy(_)) {
        routine::line_up(board, side, &mut draft.orders);
    }
    if draft.is_fresh && interpreter.is_opening_turn() && draft.unreadable.is_empty() {
        let is_legal = |orders: &[Line<Order>]| {
            let mut orders = orders.to_vec();
            routine::add_manners(&mut orders, &draft.standing);
            judge(interpreter, &mut Draft::new(orders, Vec::new())).faults.is_empty()
        };
        routine::add_routines(&mut draft.orders, &draft.standing, is_legal);
    }
    if draft.is_fresh {
        routine::add_manners(&mut draft.orders, &draft.standing);
    }
    judge(interpreter, draft)
}

fn judge(interpreter: Interpreter<'_>, draft: &mut Draft<TrojanWar>) -> Verdict {
    let Interpreter { board, side, .. } = interpreter;
    let mut findings = Findings { board, verdict: Verdict::default() };
    let (step, is_mover) = (&board.position.step, board.position.mover == side);
    let in_combat = matches!(step, Step::Clash(_) | Step::Lull { .. });
    match step {
        _ if board.asked() != Some(side) && !(is_mover && in_combat) => {
            draft
                .orders
                .first()
                .into_iter()
                .for_each(|line| findings.refuse(line.number, &Illegal::NotYourTurn));
        }
        Step::Deploy(_) => findings.deployment(side, draft),
        Step::Council => findings.council(draft),
        _ => {
            findings.sequence(&draft.orders);
            sort_by_phase(&mut draft.orders);
            let answers = draft.orders.iter().take_while(|line| line.item.is_answer()).count();
            findings.answers(interpreter, &draft.orders[..answers]);
            Rehearsal::run(interpreter, draft, answers, &mut findings.verdict);
        }
    }
    drop_bows(board, &mut draft.orders, &mut findings.verdict);
    let routines = draft.standing.iter().filter(|line| matches!(line.item, Standing::Routine(_)));
    findings.verdict.faults.extend(routines.skip(routine::MOST_ROUTINES).take(1).map(|_| {
        let cause =
            format!("At most {} orders can be given in every turn.", routine::MOST_ROUTINES);
        Problem::new(cause, "Give the others under orders:.").illegal(None)
    }));
    let idle = draft.standing.iter().filter_map(|line| cautions::of_standing(interpreter, line));
    findings.verdict.warnings.extend(idle);
    findings.verdict
}

/// Once `shoots` has been tested it is a plain attack, which is also how its fault is mended.
fn drop_bows(board: Board<'_>, orders: &mut [Line<Order>], verdict: &mut Verdict) {
    for command in orders.iter_mut().flat_map(|line| line.item.commands_mut()) {
        if let Command::Attack(assault) = command {
            (assault.bow, assault.stays) = (false, false);
        }
    }
    for fault in verdict.faults.iter_mut().filter(|fault| fault.suggestion.is_some()) {
        let line = orders.iter().filter(|line| fault.line == Some(line.number));
        let sentences = line.map(|line| write_order(board.setup, &line.item));
        fault.suggestion = Some(Vec::from_iter(sentences).join("; "));
    }
}

/// People write each hero's move and attack together, but all moves come before any attack.
/// A counter keeps its place among the moves, or among the attacks once one has been listed.
fn sort_by_phase(orders: &mut Vec<Line<Order>>) {
    let mut current = Phase::Movement;
    let mut ranked: Vec<_> = std::mem::take(orders)
        .into_iter()
        .map(|line| {
            let phase = match line.item.command {
                Command::Hold(_) => Phase::Movement,
                ref command => command.phase().unwrap_or(current),
            };
            if phase == Phase::Combat {
                current = phase;
            }
            // A group looks ahead for those who are kept out of it, so these go after it.
            let is_hold = matches!(line.item.command, Command::Hold(_) | Command::Rest(_));
            let is_stop = line.item.command == Command::Stop
                && (phase == Phase::Movement || line.item.condition.is_empty());
            ((phase.max(Phase::Question), is_stop, is_hold), line)
        })
        .collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    orders.extend(ranked.into_iter().map(|(_, line)| line));
}

impl Findings<'_> {
    fn refuse(&mut self, line: impl Into<Option<usize>>, illegal: &Illegal) {
        self.verdict.faults.push(explain(self.board, illegal).illegal(line));
    }

    fn deployment(&mut self, side: Side, draft: &Draft<TrojanWar>) {
        let (mut allowed, mut named, mut has_default) = (Vec::<Posting>::new(), Vec::new(), false);
        for line in &draft.orders {
            match line.item.command {
                Command::DeployDefault => has_default = true,
                Command::Deploy(posting) => {
                    named.extend(posting.hero());
                    match self.board.allow_posting(side, posting, &allowed) {
                        Ok(()) => allowed.push(posting),
                        Err(illegal) => self.refuse(line.number, &illegal),
                    }
                }
                Command::DeployBy(hero, _, other, _) => {
                    named.push(hero);
                    self.refuse(line.number, &Illegal::NoRoomBy(other));
                }
                _ => self.refuse(line.number, &Illegal::OutOfSequence),
            }
        }
        let mut missing = self.board.mustered(side);
        missing.retain(|hero| !named.contains(hero));
        if !has_default && !missing.is_empty() && draft.unreadable.is_empty() {
            self.refuse(None, &Illegal::Undeployed(missing));
        }
    }

    fn council(&mut self, draft: &Draft<TrojanWar>) {
        let horse = self.board.pending_horse();
        let (mut sent, mut decided) = (false, false);
        for line in &draft.orders {
            let verdict = match line.item.command {
                Command::Steal(_) if replace(&mut sent, true) => Err(Illegal::DecidedTwice),
                Command::Steal(hero) => self.board.allow_thief(hero).map(drop),
                Command::BuildHorse | Command::SailHome if horse.is_none() => Err(Illegal::NoHorse),
                Command::BuildHorse | Command::SailHome if replace(&mut decided, true) => {
                    Err(Illegal::DecidedTwice)
                }
                Command::BuildHorse | Command::SailHome | Command::EndTurn => Ok(()),
                _ => Err(Illegal::OutOfSequence),
            };
            verdict.unwrap_or_else(|illegal| self.refuse(line.number, &illegal));
            let caution = horse.and_then(|horse| cautions::of_counsel(self.board, horse, line));
            self.verdict.warnings.extend(caution);
        }
        if horse.is_some() && !decided && draft.unreadable.is_empty() {
            self.refuse(None, &Illegal::HorseUndecided);
        }
    }

    /// Refuses orders that could never come up, and a `stop` that would stall the game.
    fn sequence(&mut self, orders: &[Line<Order>]) {
        let is_last = |order: &Order| {
            order.condition.is_empty() && matches!(order.command, Command::Stop | Command::EndTurn)
        };
        for line in orders.iter().skip_while(|line| !is_last(&line.item)).skip(1) {
            self.refuse(line.number, &Illegal::Unreachable);
        }
        let first = orders
            .iter()
            .find(|line| !matches!(line.item.command, Command::Hold(_) | Command::Rest(_)));
        if let Some(line) = first.filter(|line| line.item.command == Command::Stop)
            && !matches!(self.board.position.step, Step::Clash(_))
        {
            self.refuse(line.number, &Illegal::NothingBeforeStop);
        }
    }

    fn answers(&mut self, interpreter: Interpreter<'_>, answers: &[Line<Order>]) {
        let is_asked = self.board.asked() == Some(interpreter.side);
        let given: Vec<Answer> = answers.iter().filter_map(|line| line.item.answer()).collect();
        for (index, (line, &answer)) in answers.iter().zip(&given).enumerate() {
            let is_repeated =
                given[..index].iter().any(|earlier| earlier.matter() == answer.matter());
            let verdict = match (&self.board.position.step, &line.item.command) {
                _ if is_repeated => Err(Illegal::DecidedTwice),
                (Step::Clash(clash), &Command::Play(god, hero))
                    if is_asked && hero != clash.subject() =>
                {
                    Err(Illegal::WrongMoment(god))
                }
                (Step::Clash(clash), _) if is_asked => {
                    interpreter.allow_answer(clash, answer, &given)
                }
                (Step::Lull { .. }, _) if is_asked && answer == Answer::CarryOn => Ok(()),
                _ if answer == Answer::Deflect(true) => Err(Illegal::WrongMoment(God::Deflect)),
                _ => Err(Illegal::NotAsked),
            };
            verdict.unwrap_or_else(|illegal| self.refuse(line.number, &illegal));
            if answer == Answer::Deflect(true) {
                self.verdict.warnings.extend(cautions::of_deflection(self.board, line.number));
            }
        }
    }
}

impl Interpreter<'_> {
    /// Checks one of `all` the answers to the question that the clash has raised.
    pub fn allow_answer(
        self,
        clash: &Clash,
        answer: Answer,
        all: &[Answer],
    ) -> Result<(), Illegal> {
        let (board, hero) = (self.board, clash.subject());
        let blow =
            if all.contains(&Answer::Deflect(true)) { clash.blow.deflected() } else { clash.blow };
        let (was, now) = (board[hero].state, board[hero].state.after(blow));
        match answer {
            Answer::Deflect(true) => {
                board.intervention(self.side, self.hand, God::Deflect, hero).map(drop)
            }
            Answer::Counterattack(true)
                if clash.stage != Stage::Blow || clash.riposte.is_none() =>
            {
                Err(Illegal::NoCounterattack(hero))
            }
            Answer::Stand if now != was && now.needs_escort() => Err(Illegal::MustRetreat(hero)),
            Answer::Retreat(_) if now == State::Killed => Err(Illegal::WillBeDead(hero)),
            // The counterattack may yet open a way, so only the distance can be judged now.
            Answer::Retreat(Some(hex)) => {
                let from = board.locate(hero)?;
                let most = if board.has_chariot(self.side, from) { 2 } else { 1 };
                if (1..=most).contains(&from.distance(hex)) {
                    Ok(())
                } else {
                    Err(Illegal::NoRetreatTo { hero, hex })
                }
            }
            Answer::Advance(Some(_)) if hero != clash.attacker => Err(Illegal::NotAsked),
            _ => Ok(()),
        }
    }
}

impl Answer {
    /// Two answers on one matter contradict or repeat each other.
    fn matter(self) -> std::mem::Discriminant<Self> {
        std::mem::discriminant(&if self == Self::Stand { Self::Retreat(None) } else { self })
    }
}
