//! Spending a plan: the answer that a queue of orders gives to the pending step.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Condition, Lead, Order, Pause, Test, Which, write_order};
use crate::engine::{Log, Note, Plan};
use crate::games::hellenes::rules::{Act, Choice, Illegal, SideView};
use crate::games::hellenes::{Action, AreaId, CardId, Era, Hellenes, Play, Purpose, Season, Step};

pub fn choose(
    side_view: SideView<'_>,
    plan: &mut Plan<Hellenes>,
    log: &mut Log<Hellenes>,
) -> Option<Choice> {
    let position = side_view.board.position;
    if !position.consult.is_empty() {
        return Some(Choice::Instruct(plan.standing.clone()));
    }
    let mut runner = PlanRunner { side_view, orders: &mut plan.orders, log };
    match position.step {
        Step::Commit(_) => runner.commit(),
        Step::Open(_) => runner.open(),
        _ => runner.act(),
    }
}

struct PlanRunner<'a> {
    side_view: SideView<'a>,
    orders: &'a mut VecDeque<Order>,
    log: &'a mut Log<Hellenes>,
}

impl PlanRunner<'_> {
    /// If the card cannot be played, the whole queue is dropped, since the rest was built on it.
    fn commit(&mut self) -> Option<Choice> {
        while let Some(order) = self.orders.pop_front() {
            match &order {
                Order::Play(lead) => {
                    let (side_view, resumes) =
                        (self.side_view, self.season().any(|it| *it == Order::Resume));
                    match side_view.lay(lead, side_view.board.position.season, resumes) {
                        Ok(play) => return Some(Choice::Commit(play, lead.targets.clone())),
                        Err(illegal) => {
                            self.skip(&order, || {
                                side_view.explain(&illegal).cause
                                    + " The rest of your plan is dropped."
                            });
                            self.orders.clear();
                        }
                    }
                }
                Order::Stop(Pause::Always) => self.orders.clear(),
                Order::Stop(_) => {}
                _ => self.skip(&order, || "Its season had no turn.".into()),
            }
        }
        None
    }

    /// Only under the Peace is there anything to stop for before the turn's event.
    fn open(&mut self) -> Option<Choice> {
        if self.side_view.board.position.era != Era::Peace {
            return Some(Choice::Begin);
        }
        match self.orders.front() {
            Some(Order::Resume) => self.orders.pop_front().map(|_| Choice::Resume),
            Some(&Order::Stop(pause)) if self.side_view.pauses(pause) => None,
            Some(Order::Stop(Pause::IfSecond)) => self.orders.pop_front().and_then(|_| self.open()),
            _ => Some(Choice::Begin),
        }
    }

    /// A `stop` stays at the head of the queue until new orders replace it.
    fn act(&mut self) -> Option<Choice> {
        let side_view = self.side_view;
        let watches = self.season().any(|it| *it == Order::Stop(Pause::IfOvertaken));
        loop {
            match self.orders.front() {
                None | Some(Order::Play(_)) => return Some(Choice::Done),
                Some(&Order::Stop(pause)) if side_view.pauses(pause) => return None,
                _ => {}
            }
            match self.orders.pop_front()? {
                ref order @ Order::Act { ref options, when: Some(when) }
                    if !side_view.is_met(when) =>
                {
                    self.skip(order, || "Its condition did not hold.".into());
                    let sieges = side_view.sieges_in(options);
                    if !sieges.is_empty() {
                        return Some(Choice::CallOff(sieges));
                    }
                }
                ref order @ Order::Act { ref options, .. } => match side_view.first_of(options) {
                    Ok(act) => return Some(Choice::Act(act)),
                    Err(illegal) => {
                        self.skip(order, || side_view.explain(&illegal).cause);
                        if watches {
                            self.orders.push_front(Order::Stop(Pause::Always));
                        }
                    }
                },
                Order::Resume => self
                    .skip(&Order::Resume, || side_view.explain(&side_view.late_resumption()).cause),
                Order::Spend(action) => {
                    if let Ok(act) = side_view.resolve(&action) {
                        self.orders.push_front(Order::Spend(action));
                        return Some(Choice::Act(act));
                    }
                }
                Order::Spare(area) if side_view.board.position.season != Season::Winter => {
                    return Some(Choice::CallOff(vec![area]));
                }
                Order::Play(_) | Order::Stop(_) | Order::Spare(_) => {}
            }
        }
    }

    /// The orders up to the next card.
    fn season(&self) -> impl Iterator<Item = &Order> {
        self.orders.iter().take_while(|order| !matches!(order, Order::Play(_)))
    }

    fn skip(&mut self, order: &Order, reason: impl FnOnce() -> String) {
        let setup = self.side_view.board.setup;
        let note = || Note::Skipped { order: write_order(setup, order), reason: reason() };
        self.log.note(self.side_view.side.seat(), note);
    }
}

impl SideView<'_> {
    /// The card in the hand that an order means. Of several with one name, an event takes one
    /// that can strike where it is aimed, and anything else the highest.
    pub fn lay(self, lead: &Lead, season: Season, resumes: bool) -> Result<Play, Illegal> {
        let (board, setup) = (self.board, self.board.setup);
        let (hand, purpose) = (self.secret.hand.iter().copied(), lead.purpose);
        let aptness = |&card: &CardId| {
            let (effect, value) = (setup[card].effect, i16::from(setup[card].value));
            let misses =
                lead.targets.iter().filter(|&&it| !board.is_own_target(self.side, effect, it));
            match purpose {
                Purpose::Event => (misses.count(), board.fizzles(self.side, effect), value),
                _ => (0, false, -value),
            }
        };
        let card = match lead.card {
            Which::Number(card) => self.secret.hand.contains(&card).then_some(card),
            Which::Named(like) => {
                hand.filter(|&it| setup[it].name == setup[like].name).min_by_key(aptness)
            }
            Which::Worth(value) => hand.filter(|&it| setup[it].value == value).min_by_key(aptness),
            Which::Highest => hand.min_by_key(|&card| Reverse(setup[card].value)),
            Which::Lowest => hand.min_by_key(|&card| setup[card].value),
        };
        let play = Play { card: card.ok_or(Illegal::NotHeld)?, purpose };
        board.admit(self.side, play, season, resumes).map(|()| play)
    }

    /// The first of `options` that can be done, or else why the first cannot.
    pub fn first_of(self, options: &[Action]) -> Result<Act, Illegal> {
        let mut attempts = options.iter().map(|action| self.resolve(action));
        let first = attempts.next().unwrap_or(Ok(Act::Pass));
        first.or_else(|illegal| attempts.find_map(Result::ok).ok_or(illegal))
    }

    pub fn is_met(self, Condition { negated, test }: Condition) -> bool {
        let enemies = |area| self.board.position[area].blocks(self.side.enemy());
        negated
            != match test {
                Test::GoFirst => !self.goes_second(),
                Test::GoSecond => self.goes_second(),
                Test::Hold(area) => self.board.holds(self.side, area),
                Test::Besieged(area) => self.board.position[area].besieger.is_some(),
                Test::AtMost(count, area) => enemies(area) <= count,
                Test::AtLeast(count, area) => enemies(area) >= count,
            }
    }

    /// The sieges that `options` would assault or supply, which may also happen with no order.
    fn sieges_in(self, options: &[Action]) -> Vec<AreaId> {
        let places = options.iter().filter_map(|action| match *action {
            Action::Assault(area) | Action::Supply(area) => Some(area),
            _ => None,
        });
        places.filter(|&area| self.board.position[area].besieger == Some(self.side)).collect()
    }

    pub(super) fn pauses(self, pause: Pause) -> bool {
        pause == Pause::Always || pause == Pause::IfSecond && self.goes_second()
    }

    /// Why the war cannot be resumed once a turn has begun.
    pub(super) fn late_resumption(self) -> Illegal {
        if self.board.position.era == Era::Peace { Illegal::TurnBegun } else { Illegal::NoPeace }
    }

    fn goes_second(self) -> bool {
        self.board.position.plays[self.side.enemy()].is_none()
    }
}
