//! A side's plan: taking new orders into it, and spending them one choice at a time.

use super::interpreter::Interpreter;
use super::words::write_test;
use super::{Answer, Command, Order, Test, explain, write_order};
use crate::engine::{Log, Note, Plan};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{CampaignChoice, Choice, Posting};
use crate::games::trojan_war::{God, TrojanWar};

/// Obeys a plan on behalf of its absent author.
pub struct PlanRunner<'a> {
    pub interpreter: Interpreter<'a>,
    pub plan: &'a mut Plan<TrojanWar>,
    pub log: &'a mut Log<TrojanWar>,
}

/// Puts accepted orders into the plan, with the marks that show that the player has spoken:
/// `end turn` after a turn's orders, and `carry on` after the answers to a question.
pub fn adopt(
    Interpreter { board, side, .. }: Interpreter<'_>,
    plan: &mut Plan<TrojanWar>,
    orders: Vec<Order>,
) {
    let (is_asked, is_mover) = (board.asked() == Some(side), board.position.mover == side);
    let (answers, mut rest): (Vec<_>, Vec<_>) = orders.into_iter().partition(Order::is_answer);
    if !matches!(board.position.step, Step::Clash(_) | Step::Lull { .. }) {
        if is_asked {
            plan.orders = rest.into_iter().chain([Command::EndTurn.into()]).collect();
        }
        return;
    }
    // In mid-combat the mover's unspent orders stand, unless new ones replace them.
    if !rest.is_empty() {
        plan.orders.retain(Order::is_answer);
        rest.extend(is_mover.then(|| Command::EndTurn.into()));
        plan.orders.extend(rest);
    }
    if is_asked {
        let answers = answers.into_iter().chain([Command::Answer(Answer::CarryOn).into()]);
        answers.rev().for_each(|answer| plan.orders.push_front(answer));
    }
}

/// Answers the pending step from the plan, or returns `None` if the player must be asked.
pub fn choose(
    interpreter: Interpreter<'_>,
    plan: &mut Plan<TrojanWar>,
    log: &mut Log<TrojanWar>,
) -> Option<Choice> {
    let mut runner = PlanRunner { interpreter, plan, log };
    match interpreter.board.position.step {
        Step::Deploy(_) => runner.deploy(),
        Step::AfterRally | Step::Movement | Step::Combat => runner.take_turn(),
        Step::BeforeRally => Some(runner.standing_play().unwrap_or(Choice::Proceed)),
        Step::Lull { opening, .. } => runner.lull(opening),
        Step::Clash(ref clash) => runner.clash(clash),
        Step::Replacements(_) => Some(runner.replacement()),
        Step::Omen { rule, .. } => Some(runner.omen(rule)),
        Step::Council => runner.council(),
        Step::Muster | Step::Over(_) => None,
    }
}

impl PlanRunner<'_> {
    fn deploy(&mut self) -> Option<Choice> {
        let Interpreter { board, side, .. } = self.interpreter;
        let mut postings: Vec<Posting> = Vec::new();
        for command in self.take_all()? {
            if let Command::Deploy(posting) = command
                && board.allow_posting(side, posting, &postings).is_ok()
            {
                postings.push(posting);
            }
        }
        Some(Choice::Deploy(board.deployment(side, &postings)))
    }

    fn council(&mut self) -> Option<Choice> {
        let commands = self.take_all()?;
        let thief = commands.iter().find_map(|command| match *command {
            Command::Steal(hero) => self.interpreter.board.allow_thief(hero).ok(),
            _ => None,
        });
        Some(Choice::Council(CampaignChoice {
            thief,
            fight_on: !commands.contains(&Command::SailHome),
        }))
    }

    /// Empties the plan, unless it is empty already.
    fn take_all(&mut self) -> Option<Vec<Command>> {
        self.plan.orders.front()?;
        Some(self.plan.orders.drain(..).map(|order| order.command).collect())
    }

    fn take_turn(&mut self) -> Option<Choice> {
        loop {
            let command = &self.plan.orders.front()?.command;
            if self.interpreter.is_early_for(command) {
                return Some(Choice::Proceed);
            }
            let ends_combat = matches!(command, Command::EndTurn | Command::Play(God::Helpless, _));
            if ends_combat && let Some(attack) = self.interpreter.compelled_attack() {
                return Some(attack);
            }
            let order = self.plan.orders.pop_front()?;
            let choice = match order.command {
                Command::EndTurn => Some(Choice::Proceed),
                Command::Stop if self.holds(&order) => {
                    self.plan.orders.clear();
                    return None;
                }
                Command::Stop => None,
                _ => self.obey(&order),
            };
            if choice.is_some() {
                if ends_combat {
                    self.plan.orders.clear();
                }
                return choice;
            }
        }
    }

    /// Turns an order into a choice, or notes why it cannot be done.
    pub fn obey(&mut self, order: &Order) -> Option<Choice> {
        let command = match &order.otherwise {
            Some(otherwise) if self.interpreter.unmet(order).is_some() => otherwise,
            _ if self.holds(order) => self.interpreter.first_possible(order),
            _ => return None,
        };
        let board = self.interpreter.board;
        match self.interpreter.interpret(command, self.plan.orders.iter()) {
            Ok(intent) => {
                intent.then.into_iter().rev().for_each(|order| self.plan.orders.push_front(order));
                intent.choice
            }
            Err(illegal) => {
                self.skip(order, || explain(board, &illegal).cause);
                None
            }
        }
    }

    fn holds(&mut self, order: &Order) -> bool {
        let Some(test) = self.interpreter.unmet(order) else { return true };
        let setup = self.interpreter.board.setup;
        self.skip(order, || {
            format!("{}.", write_test(setup, Test { negated: !test.negated, ..test }))
        });
        false
    }

    pub fn skip(&mut self, order: &Order, reason: impl FnOnce() -> String) {
        let Interpreter { board, side, .. } = self.interpreter;
        self.log.note(side.seat(), || Note::Skipped {
            order: write_order(board.setup, order),
            reason: reason(),
        });
    }
}
