//! The verdict on a draft. The coming turn is rehearsed as if its player went first.

use super::{Lead, Order, Pause, Rehearsal, forecast};
use crate::engine::{Draft, Verdict};
use crate::games::hellenes::rules::{Act, Illegal, SideView};
use crate::games::hellenes::{
    Action, AreaId, Effect, Hellenes, Play, Purpose, Season, Sort, Standing, Step,
};
use crate::orders::{Line, Problem, Warning};
use crate::page::{counted, listed};

/// More than a year could use, and few enough to keep a sealed plan small.
const MOST_LINES: usize = 60;

struct Checker<'a> {
    rehearsal: Rehearsal<'a>,
    verdict: Verdict,
    /// Whether every line could be read.
    is_whole: bool,
    /// Whether the rehearsal is still of the coming turn, with nothing unknown before it.
    is_sure: bool,
    /// Whether the turn in hand is one for which its player has already stopped.
    has_stopped: bool,
    /// Whether the turn in hand ends in a `stop`, or has an order that was not understood.
    is_unfinished: bool,
}

pub fn check(side_view: SideView<'_>, draft: &mut Draft<Hellenes>) -> Verdict {
    let rehearsal = Rehearsal::new(side_view);
    let is_asked = side_view.board.asked().contains(&side_view.side);
    let has_turn = rehearsal.is_opening() || rehearsal.side_view().turn().is_some();
    let owes_card = is_asked && matches!(side_view.board.position.step, Step::Commit(_));
    arrange(&mut draft.orders, has_turn);
    let is_whole = draft.unreadable.is_empty();
    let mut judge = Checker {
        rehearsal,
        verdict: Verdict::default(),
        is_whole,
        is_sure: is_whole,
        has_stopped: is_asked && has_turn,
        is_unfinished: !is_whole,
    };
    let first = draft.orders.first().filter(|line| matches!(line.item, Order::Play(_)));
    let is_long = draft.orders.len().max(draft.standing.len()) > MOST_LINES;
    match first {
        _ if is_long => {
            let cause =
                format!("There may be at most {MOST_LINES} orders, and as many standing orders.");
            judge.verdict.faults.push(Problem::new(cause, "Send fewer.").illegal(None));
        }
        None if owes_card && is_whole => {
            judge.verdict.faults.push(no_card(side_view).illegal(None))
        }
        None if owes_card => {}
        _ => {
            if let Some(line) = first.filter(|_| has_turn) {
                let season = side_view.board.position.season;
                let text = format!(
                    "Your card for {season} is already played, so this one is for the next \
                     season, and your {season} turn has no orders."
                );
                judge.verdict.warnings.push(Warning::grave(line.number, text));
            }
            judge.queue(&draft.orders);
        }
    }
    let misplaced = draft
        .standing
        .iter()
        .filter_map(|line| Some(misplaced(side_view, line.item)?.illegal(line.number)));
    judge.verdict.faults.extend(misplaced);
    judge.verdict
}

/// Puts the first card before its orders, the resumption of the war before any act of its turn, the
/// spending of what is left after them, and a watch for overtaken orders at the end, where it outlasts them.
fn arrange(orders: &mut [Line<Order>], has_turn: bool) {
    let is_card = |line: &Line<Order>| matches!(line.item, Order::Play(_));
    if let Some(card) = orders.iter().position(is_card).filter(|_| !has_turn) {
        orders[..=card].rotate_right(1);
    }
    for season in orders.split_mut(is_card) {
        season.sort_by_key(|line| {
            (line.item == Order::Stop(Pause::IfOvertaken), matches!(line.item, Order::Spend(_)))
        });
        let stops = season.iter().take_while(|line| matches!(line.item, Order::Stop(_))).count();
        season[stops..].sort_by_key(|line| line.item != Order::Resume);
    }
}

fn no_card(side_view: SideView<'_>) -> Problem {
    let season = side_view.board.position.season;
    let example = match season {
        Season::NewYear => "sacrifice my lowest card to Ares",
        _ => "play my highest card for actions",
    };
    Problem::new(
        format!("You must play a card for {season}."),
        format!("Add a line such as: {example}"),
    )
}

/// The problem of a standing order that needs a city and names a place with none.
fn misplaced(side_view: SideView<'_>, standing: Standing) -> Option<Problem> {
    let (Standing::Fortify(_, Some(area))
    | Standing::Assault(_, Some(area))
    | Standing::WinterIn(area)) = standing
    else {
        return None;
    };
    let cause = format!("There is no city in {}.", side_view.board.setup.map.name(area));
    (!side_view.board.has_city(area)).then(|| Problem::new(cause, "Name a city."))
}

impl Checker<'_> {
    fn queue(&mut self, orders: &[Line<Order>]) {
        for (place, &Line { number, ref item }) in orders.iter().enumerate() {
            let next = orders.get(place + 1);
            match item {
                Order::Play(lead) => {
                    if !self.card(number, lead, next.is_some_and(|it| it.item == Order::Resume)) {
                        return;
                    }
                }
                Order::Resume => self.resume(number),
                Order::Spare(_) => {}
                Order::Spend(action) => while self.rehearsal.attempt(action).is_ok() {},
                Order::Stop(pause) => self.stop(number, *pause, next),
                Order::Act { options, when } => {
                    self.rehearsal.begin();
                    let applies = when.map(|when| self.rehearsal.side_view().is_met(when));
                    self.act(number, options, applies);
                }
            }
        }
        if !orders.is_empty() {
            self.close_turn();
        }
    }

    /// Refuses what is sure to fail, and warns of what may.
    fn object(&mut self, line: usize, illegal: &Illegal, is_certain: bool) {
        let problem = self.rehearsal.side_view().explain(illegal);
        if is_certain {
            self.verdict.faults.push(problem.illegal(line));
        } else {
            let text = format!("As things stand this could not be done. {}", problem.cause);
            self.verdict.warnings.push(Warning::mild(line, text));
        }
    }

    fn is_sure(&self) -> bool {
        self.is_sure && !self.rehearsal.is_guesswork()
    }

    /// Returns whether the lines after it can be judged.
    fn card(&mut self, line: usize, lead: &Lead, resumes: bool) -> bool {
        self.close_turn();
        let Some(season) = self.rehearsal.upcoming() else {
            let cause = "This year has no season left for the card, and next year's are not dealt.";
            self.verdict
                .faults
                .push(Problem::new(cause, "End the plan with Winter.").illegal(line));
            return false;
        };
        match self.rehearsal.side_view().lay(lead, season, resumes) {
            Ok(play) => {
                if play.purpose == Purpose::Event {
                    self.event(line, play, &lead.targets, resumes);
                }
                self.rehearsal.play(play, &lead.targets);
                true
            }
            // The line that could not be read may have been an earlier season's card.
            Err(Illegal::ActionsAtNewYear | Illegal::Untimely(_)) if !self.is_whole => false,
            Err(illegal) => {
                self.object(line, &illegal, true);
                false
            }
        }
    }

    fn event(&mut self, line: usize, Play { card, .. }: Play, targets: &[AreaId], resumes: bool) {
        let side_view = self.rehearsal.side_view();
        let (board, effect) = (side_view.board, side_view.board.setup[card].effect);
        let struck: Vec<AreaId> = match effect {
            Effect::Revolt(region) => {
                board.revolts(region, targets).iter().map(|it| it.0).collect()
            }
            _ => Vec::from_iter(board.target(side_view.side, effect, targets)),
        };
        let named = targets.iter().filter(|area| struck.contains(area)).count();
        let stray = targets.iter().find(|&&area| !board.is_target(side_view.side, effect, area));
        if !effect.is_aimed() && !targets.is_empty() {
            self.object(line, &Illegal::NotAimed(card), true);
        } else if let Some(&area) = stray {
            self.object(line, &Illegal::BadTarget(card, area), self.is_sure());
        } else if named < targets.len() {
            self.object(line, &Illegal::TooManyTargets(named as u8), self.is_sure());
        } else if board.fizzles(side_view.side, effect) && !(resumes && effect.is_barred_by_peace())
        {
            let text = format!(
                "As things stand, the event of {} would do nothing.",
                side_view.title(card)
            );
            self.verdict.warnings.push(Warning::grave(line, text));
        } else {
            self.verdict.odds.extend(forecast::event(side_view, line, effect, targets));
        }
    }

    fn resume(&mut self, line: usize) {
        if let Err(illegal) = self.rehearsal.resume() {
            return self.object(line, &illegal, true);
        }
        let SideView { board, side, .. } = self.rehearsal.side_view();
        let price = board.setup.tables.price_of_war(side, board.position.year);
        if price > 0 {
            let text =
                format!("Resuming the war in {} costs you {price} prestige.", board.position.year);
            self.verdict.warnings.push(Warning::grave(line, text));
        }
    }

    fn stop(&mut self, line: usize, pause: Pause, next: Option<&Line<Order>>) {
        let side_view = self.rehearsal.side_view();
        if !self.rehearsal.is_opening() && side_view.turn().is_none() {
            self.object(line, &Illegal::NoTurn, true);
        } else if self.has_stopped && side_view.pauses(pause) {
            let cause = "You have already stopped to look, and these orders must finish the turn.";
            self.verdict.faults.push(Problem::new(cause, "Remove the line.").illegal(line));
        } else if pause == Pause::Always {
            (self.is_unfinished, self.is_sure) = (true, false);
            let text = "Play stops before this line, and your next orders will replace it.";
            self.verdict.warnings.extend(next.map(|next| Warning::mild(next.number, text)));
        }
    }

    /// `applies` is whether the line's condition holds as things stand, if it has one.
    fn act(&mut self, line: usize, options: &[Action], applies: Option<bool>) {
        let side_view = self.rehearsal.side_view();
        match side_view.first_of(options) {
            Err(illegal) => {
                let is_hopeless = options.len() == 1 && illegal.is_lasting();
                let is_doomed = is_hopeless
                    || illegal == Illegal::NoTurn
                    || self.is_sure() && applies.is_none();
                if is_doomed || applies != Some(false) {
                    self.object(line, &illegal, is_doomed);
                }
            }
            Ok(_) if applies == Some(false) => {}
            Ok(act) => {
                let slips = forecast::slips(side_view, options, &act).into_iter();
                self.verdict.warnings.extend(slips.map(|text| Warning::mild(line, text)));
                self.rehearsal.act(act.clone());
                if let Act::Move(_) | Act::Sally(_) | Act::Assault(_) = act {
                    self.verdict.odds.extend(forecast::act(self.rehearsal.side_view(), line, &act));
                }
            }
        }
    }

    /// Warns of what the turn in hand leaves undone. After it the position is a guess.
    fn close_turn(&mut self) {
        self.rehearsal.begin();
        let side_view = self.rehearsal.side_view();
        let Some(turn) = side_view.turn() else { return };
        let (map, season) = (&side_view.board.setup.map, side_view.board.position.season);
        let is_finished = !self.is_unfinished && self.verdict.faults.is_empty();
        let mut notes = Vec::new();
        if is_finished && turn.actions > 0 {
            let left = counted(turn.actions.into(), "action", "actions");
            let fate = match side_view.neediest(Sort::default(), None) {
                Some(_) => "Spare actions add steps to damaged blocks, unless you forbid it.",
                None => "You could recruit.",
            };
            notes.push(format!("Your orders for {season} leave {left} unspent. {fate}"));
        }
        let is_crowded =
            |&area: &AreaId| season == Season::Winter && !side_view.homeless(area).is_empty();
        let exposed: Vec<&str> =
            side_view.stations().filter(is_crowded).map(|it| map.name(it)).collect();
        if is_finished && !exposed.is_empty() {
            notes.push(format!(
                "Blocks will leave {} for winter quarters, unless supplied.",
                listed(exposed, "and")
            ));
        }
        self.verdict.warnings.extend(notes.into_iter().map(|text| Warning::mild(None, text)));
        (self.is_sure, self.has_stopped) = (false, false);
    }
}
