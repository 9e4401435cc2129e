//! Judging a queue before it is played. The player's turns are rehearsed until an opponent has a
//! choice or a hidden card shows; past that, only what could never be legal is refused.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::explain::{explain, reasons};
use super::illegal::Illegal;
use super::queue::{Fate, QueueStep, take_turn};
use super::{
    Action, Interpreter, Order, Response, Spot, Standing, When, write_order, write_standing,
};
use crate::engine::{Draft, Log, Table, Verdict};
use crate::games::iliad::cards::remove;
use crate::games::iliad::rules::{Attack, Board, BoardMut, Choice};
use crate::games::iliad::{Card, Iliad, Secret, Step, Target};
use crate::orders::{Line, Problem, Warning};
use crate::page::{counted, listed};

/// Far more lines than a siege has turns.
const LONGEST_LIST: usize = 100;

pub fn check(interpreter: Interpreter<'_>, draft: &mut Draft<Iliad>) -> Verdict {
    let surplus = draft.orders.get(LONGEST_LIST).map(|line| line.number);
    if let Some(line) = surplus.or(draft.standing.get(LONGEST_LIST).map(|line| line.number)) {
        let cause = format!("A list holds at most {LONGEST_LIST} orders.");
        let fault = Problem::new(cause, "Shorten it; a line with until repeats.").illegal(line);
        return Verdict { faults: vec![fault], ..Verdict::default() };
    }
    if draft.orders.is_empty() {
        // Out of turn, the record must tell a pass from a queue that was left alone.
        if interpreter.is_fighting() && !interpreter.is_asked() {
            draft.orders = Line::numbered([Action::Pass.into()]);
        }
        let warning = abandonment(interpreter, None).filter(|_| interpreter.is_asked());
        return Verdict { warnings: Vec::from_iter(warning), ..Verdict::default() };
    }
    let standing = &Vec::from_iter(draft.standing.iter().map(|line| line.item.clone()));
    let mut findings = Findings::new(interpreter, true);
    draft.orders.iter().for_each(|line| findings.line(line));
    if interpreter.is_fighting() {
        findings.queue(&draft.orders, standing, draft.unreadable.is_empty());
        findings.unreachable(&draft.orders);
    }
    findings.verdict
}

/// A fighting player's queue without the lines that [`check`] would refuse, which go one at a
/// time from the top. If nothing is left to do, it is a pass.
pub fn mend(
    interpreter: Interpreter<'_>,
    mut orders: Vec<Order>,
    standing: &[Standing],
) -> Vec<Order> {
    orders.retain(|order| order.options().iter().all(|it| interpreter.allow_ever(it).is_ok()));
    let mut lines = Line::numbered(orders);
    while !lines.is_empty() {
        let mut findings = Findings::new(interpreter, false);
        findings.queue(&lines, standing, true);
        match findings.refused.into_iter().min() {
            None => {
                // With room for the `CarryOn` that a plan puts before them.
                let mut orders = Vec::with_capacity(lines.len() + 1);
                orders.extend(lines.into_iter().map(|line| line.item));
                return orders;
            }
            Some(None) => break,
            Some(Some(number)) => lines.retain(|line| line.number != number),
        }
    }
    vec![Action::Pass.into()]
}

/// A verdict in the making.
struct Findings<'a> {
    interpreter: Interpreter<'a>,
    /// The lines at fault. `None` is the queue as a whole.
    refused: Vec<Option<usize>>,
    /// Whether anyone will read the verdict. If not, it stays empty.
    explains: bool,
    verdict: Verdict,
}

impl<'a> Findings<'a> {
    fn new(interpreter: Interpreter<'a>, explains: bool) -> Self {
        Self { interpreter, refused: Vec::new(), explains, verdict: Verdict::default() }
    }

    fn refuse(&mut self, line: impl Into<Option<usize>>, problem: impl FnOnce() -> Problem) {
        let line = line.into();
        self.refused.push(line);
        self.verdict.faults.extend(self.explains.then(|| problem().illegal(line)));
    }

    /// What is wrong with the lines together. Unless the queue `is_whole`, no line is blamed for
    /// what others fail to do.
    fn queue(&mut self, orders: &[Line<Order>], standing: &[Standing], is_whole: bool) {
        self.discards(orders);
        let mut queue = VecDeque::with_capacity(orders.len() + 1);
        queue.extend(orders.iter().filter(|line| !self.refused.contains(&Some(line.number))));
        let hand = match is_whole {
            true => self.rehearse(&mut queue, standing),
            false => self.interpreter.secret.hand.clone(),
        };
        self.foresee(queue, hand);
    }

    /// What is wrong with a line whatever the others say.
    fn line(&mut self, line: &Line<Order>) {
        let (interpreter, position) = (self.interpreter, self.interpreter.board.position);
        let is_choosing = interpreter.is_asked() && matches!(position.step, Step::Spoils(_));
        let take = || format!("Write take {}.", listed(&position.prizes, "or"));
        let problem = match &line.item {
            Order::Take(prize) if is_choosing => (!position.prizes.contains(prize))
                .then(|| Problem::new(format!("There is no {prize} to take."), take())),
            Order::Take(_) => Some(Problem::new(
                "A victory card is taken only when a siege is won.",
                "Say which you would like under standing:, like this: prefer Helen, cities",
            )),
            _ if is_choosing => {
                Some(Problem::new("The siege is over, and you must choose.", take()))
            }
            _ if !interpreter.is_fighting() => Some(Problem::new(
                match position.step {
                    Step::Turn(_) => "You have passed, and take no more turns in this siege.",
                    _ => "The siege is over.",
                },
                "Remove the line. You will be asked for a queue when the next siege begins.",
            )),
            order => {
                let illegal = order.actions().find_map(|it| interpreter.allow_ever(it).err());
                illegal.map(|illegal| explain(interpreter, &illegal))
            }
        };
        problem.into_iter().for_each(|problem| self.refuse(line.number, || problem));
    }

    fn discards(&mut self, orders: &[Line<Order>]) {
        let (interpreter, mut hand) = (self.interpreter, Cow::from(&self.interpreter.secret.hand));
        let (excess, mut count) = (interpreter.board.excess(interpreter.player), 0);
        for line in orders {
            let Order::Discard(cards) = &line.item else { continue };
            count += cards.len();
            if count > excess {
                let limit = interpreter.board.setup.hand_limit;
                let over = counted(excess, "card", "cards");
                let cause = format!("Only a hand over {limit} discards, and you are {over} over.");
                let remedy = "Discard fewer, or remove the line.";
                self.refuse(line.number, || Problem::new(cause, remedy));
            } else if let Some(&card) = cards.iter().find(|card| !remove(hand.to_mut(), card)) {
                self.refuse(line.number, || explain(interpreter, &missing(interpreter, card)));
            }
        }
    }

    /// Spends the lines of the turns that are certain, and returns what is left of the hand.
    fn rehearse(&mut self, queue: &mut VecDeque<&Line<Order>>, standing: &[Standing]) -> Vec<Card> {
        let Interpreter { board: Board { setup, position }, player, secret } = self.interpreter;
        let mut secret = secret.clone();
        let mut is_on_turn = self.interpreter.is_on_turn();
        let mut is_owed = is_on_turn && self.refused.is_empty();
        if matches!(position.step, Step::Council(_)) {
            let (discards, _) =
                self.interpreter.discards(queue.iter().map(|it| &it.item), standing);
            discards.iter().for_each(|card| _ = remove(&mut secret.hand, card));
            is_on_turn = position.first == player;
        } else if is_on_turn {
            queue.push_front(const { &Line { number: 0, item: Order::CarryOn } });
        }

        let (mut position, mut obeyed) = (Cow::Borrowed(position), Vec::new());
        while is_on_turn && !Board::new(setup, &position).must_pass(player) {
            let interpreter =
                Interpreter { board: Board::new(setup, &position), player, secret: &secret };
            let choice = take_turn(interpreter, queue, standing, |tidings| match tidings {
                QueueStep::Line(line, Fate::Obeyed) => obeyed.push(line.number),
                QueueStep::Line(line, Fate::Failed(_)) if obeyed.contains(&line.number) => {}
                QueueStep::Line(line, Fate::Failed(why)) => self.fail(interpreter, line, why),
                QueueStep::Line(line, Fate::Heeded(Response::Pass)) if is_owed && self.explains => {
                    self.warn_of_pass(Some(line.number), &write_order(&line.item));
                }
                QueueStep::Standing(order, Response::Pass) if is_owed && self.explains => {
                    self.warn_of_pass(None, &write_standing(order));
                }
                _ => {}
            });
            let Some(choice) = choice else { break };
            is_owed = false;
            let opens_horse =
                matches!(choice, Choice::Attack(Attack { target: Target::Horse(_), .. }));
            if opens_horse || !interpreter.board.fights_alone(player) {
                choice.card().inspect(|card| _ = remove(&mut secret.hand, card));
                break;
            }
            let secrets = vec![Secret::default(); setup.player_count];
            let mut table = Table { public: position.into_owned(), secrets };
            table.secrets[player.0] = secret;
            BoardMut::new(setup, &mut table, &mut Log::muted()).apply(player, choice);
            is_on_turn = table.public.step == Step::Turn(player);
            (position, secret) = (Cow::Owned(table.public), table.secrets.swap_remove(player.0));
        }
        if is_owed && self.refused.is_empty() {
            let cause = "It is your turn, and none of these orders would take it.";
            self.refuse(None, || Problem::new(cause, "Begin with a play, an attack or pass."));
        }
        secret.hand
    }

    fn warn_of_pass(&mut self, line: Option<usize>, watch: &str) {
        let text = format!("\"{watch}\" applies already, so you will pass this turn.");
        self.verdict.warnings.push(Warning::mild(line, text));
    }

    fn fail(&mut self, interpreter: Interpreter<'_>, line: &Line<Order>, mut why: Vec<Illegal>) {
        for illegal in &mut why {
            if let Illegal::NotHeld(card) = *illegal {
                *illegal = missing(self.interpreter, card);
            }
        }
        self.refuse(line.number, || reasons(interpreter, &why));
    }

    /// Refuses a line that needs a card which earlier lines are sure to have played.
    fn foresee(&mut self, queue: VecDeque<&Line<Order>>, mut hand: Vec<Card>) {
        let interpreter = self.interpreter;
        for line in queue {
            let is_gone = |it: &Action| matches!(it, Action::Play(card, _) if !hand.contains(card));
            match (&line.item, line.item.options()) {
                (
                    Order::Act {
                        when: When::Either(..) | When::AsSoonAs(_) | When::Whenever(_),
                        ..
                    },
                    _,
                ) => {}
                (_, options @ [Action::Play(card, _), ..]) if options.iter().all(is_gone) => {
                    self.refuse(line.number, || explain(interpreter, &Illegal::UsedUp(*card)));
                }
                (
                    Order::Act { when: When::Always, .. },
                    [Action::Play(card, Spot::Usual | Spot::Alone), ..],
                ) => _ = remove(&mut hand, card),
                _ => {}
            }
        }
    }

    /// Warns of lines that follow the queue's certain end, and of a pass that gives up an army.
    fn unreachable(&mut self, orders: &[Line<Order>]) {
        let board = self.interpreter.board;
        let takes_its_turn =
            |it: &Order| matches!(it, Order::Act { when, .. } if when.awaited().is_none());
        let mut acts = orders.iter().filter(|line| takes_its_turn(&line.item));
        let ends = |line: &&Line<Order>| match line.item.options() {
            _ if !matches!(line.item, Order::Act { when: When::Always, .. }) => false,
            [Action::Pass] => !board.setup.is_duel(),
            options => options == [Action::Stop],
        };
        let Some(end) = acts.find(ends) else { return };
        if let Some(line) = acts.next() {
            let text = format!("The queue ends at line {}, so this is never reached.", end.number);
            self.verdict.warnings.push(Warning::mild(line.number, text));
        }
        let is_first = orders.first().is_some_and(|first| first.number == end.number);
        if is_first && end.item.options() == [Action::Pass] {
            self.verdict.warnings.extend(abandonment(self.interpreter, Some(end.number)));
        }
    }
}

/// The warning for a pass that would give up an army.
fn abandonment(interpreter: Interpreter<'_>, line: Option<usize>) -> Option<Warning> {
    let gives_up = interpreter.board.position.is_gorgon() && interpreter.army().strength() > 0;
    gives_up.then(|| Warning::grave(line, "Under the Gorgon, passing discards your army."))
}

fn missing(interpreter: Interpreter<'_>, card: Card) -> Illegal {
    if interpreter.holds(card) { Illegal::UsedUp(card) } else { Illegal::NotHeld(card) }
}
