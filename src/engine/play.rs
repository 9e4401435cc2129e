//! The one loop that drives a real turn, a replay and a simulation.

use serde_json::Value;

use super::{Flaw, Game, Log, Next, Outcome, Plan, Proposal, Seat, Table, View};
use crate::dice::Dice;

/// A game in progress: the table, and every seat's plan.
pub struct Match<'a, G: Game> {
    pub setup: &'a G::Setup,
    pub table: Table<G>,
    pub plans: Vec<Plan<G>>,
    /// How many decisions have been applied.
    pub decisions: u64,
}

/// Why play stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Awaiting(Vec<Seat>),
    Over(Outcome),
}

/// A turn's recorded choices, which answer for the seats whose plans are not known.
pub struct Transcript<'a> {
    pub choices: Vec<&'a Value>,
    pub unknown: Vec<Seat>,
    /// Whether those seats have only standing orders, none of which asks a question. They must then
    /// answer whatever standing orders answer, and nothing else.
    pub reacting: bool,
}

impl<'a, G: Game> Match<'a, G> {
    /// A game in which nothing has yet been dealt.
    pub fn new(setup: &'a G::Setup) -> Self {
        let seats = G::seats(setup).len();
        let table = Table { public: G::start(setup), secrets: vec![G::Secret::default(); seats] };
        Self { setup, table, plans: vec![Plan::default(); seats], decisions: 0 }
    }

    pub fn view(&self, seat: Seat) -> View<'_, G> {
        view(self.setup, &self.table, seat)
    }

    /// Gives a seat a bot's orders directly, with no text between.
    pub fn follow(&mut self, seat: Seat, proposal: Proposal<G>) {
        let plan = &mut self.plans[seat.0];
        plan.standing = proposal.standing;
        G::adopt(view(self.setup, &self.table, seat), plan, proposal.orders);
    }

    /// [`Match::retrace`], for someone who knows every plan.
    #[cfg(test)]
    pub fn play(&mut self, dice: &mut dyn Dice, log: &mut Log<G>) -> Halt {
        loop {
            if let Some(halt) = self.step(dice, log) {
                return halt;
            }
        }
    }

    /// Plays on until somebody really has to decide. `log` must begin empty.
    pub fn retrace(
        &mut self,
        transcript: &Transcript<'_>,
        dice: &mut dyn Dice,
        log: &mut Log<G>,
    ) -> Result<Halt, Flaw> {
        loop {
            match G::next(self.setup, &self.table.public) {
                Next::Ask(seats) if seats.iter().any(|seat| transcript.unknown.contains(seat)) => {
                    match self.recorded(seats[0], transcript, log.choices.len())? {
                        Some(choice) => self.apply(seats[0], choice, dice, log),
                        None => return Ok(Halt::Awaiting(seats)),
                    }
                }
                _ => {
                    if let Some(halt) = self.step(dice, log) {
                        return Ok(halt);
                    }
                }
            }
        }
    }

    /// The seat's choice with this `index`, or `None` if play stopped here.
    fn recorded(
        &self,
        seat: Seat,
        transcript: &Transcript<'_>,
        index: usize,
    ) -> Result<Option<G::Choice>, Flaw> {
        let flaw = |cause: &str| Flaw::at(format!("number {}", index + 1), cause);
        let waits =
            || G::choose(self.view(seat), &mut Plan::default(), &mut Log::muted()).is_none();
        match (transcript.choices.get(index), G::OPENNESS) {
            _ if transcript.reacting && waits() => Ok(None),
            (None, _) if transcript.reacting => Err(flaw("standing orders owe an answer here")),
            (Some(choice), Some(openness)) => {
                let choice = (openness.read)(self.setup, &self.table.public, seat, choice);
                choice.map(Some).map_err(|cause| flaw(&cause))
            }
            _ => Ok(None),
        }
    }

    /// Takes one automatic step or applies one choice, unless play must stop.
    pub fn step(&mut self, dice: &mut dyn Dice, log: &mut Log<G>) -> Option<Halt> {
        match G::next(self.setup, &self.table.public) {
            Next::Over(outcome) => return Some(Halt::Over(outcome)),
            Next::Auto => G::advance(self.setup, &mut self.table, dice, log),
            Next::Ask(seats) => {
                let answer = seats.iter().find_map(|&seat| {
                    let view = view(self.setup, &self.table, seat);
                    Some((seat, G::choose(view, &mut self.plans[seat.0], log)?))
                });
                let Some((seat, choice)) = answer else { return Some(Halt::Awaiting(seats)) };
                self.apply(seat, choice, dice, log);
            }
        }
        None
    }

    fn apply(&mut self, seat: Seat, choice: G::Choice, dice: &mut dyn Dice, log: &mut Log<G>) {
        self.decisions += u64::from(G::is_decision(&choice));
        log.record(self.setup, &choice);
        G::apply(self.setup, &mut self.table, seat, choice, dice, log);
    }
}

fn view<'a, G: Game>(setup: &'a G::Setup, table: &'a Table<G>, seat: Seat) -> View<'a, G> {
    View { setup, public: &table.public, seat, secret: &table.secrets[seat.0] }
}
