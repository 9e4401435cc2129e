//! What the rules make of a state and its orders. A real turn and a replay both come through here.

use std::collections::BTreeMap;

use serde_json::Value;

use super::dossier::{Hand, Holding};
use super::{Reader, Referee};
use crate::dice::{self, Committed, Roll};
use crate::engine::{Aside, Halt, Log, Match, Narrator, Seat, Sentences, Table};
use crate::orders::Line;
use crate::record::{Ending, Failure, GameSecret, Sent, State, to_value};

/// Everything in a state that the rules decide.
pub(super) struct Resolution {
    pub position: Value,
    pub events: Vec<Value>,
    pub rolls: Vec<Roll>,
    pub awaiting: Vec<String>,
    pub vacant: Vec<String>,
    pub roll_call_hours: Option<u32>,
    pub outcome: Option<Ending>,
    pub hands: BTreeMap<String, Hand>,
}

impl Resolution {
    /// How things stand in `state`, with nothing to tell. No rule is consulted.
    pub fn recorded(state: &State, secret: &GameSecret) -> Result<Self, Failure> {
        let hands = state.seats.keys().map(|seat| {
            let hand = Reader::by_secret(state, seat, secret)?.dossier.hand;
            Ok((seat.clone(), Hand { asides: Vec::new(), ..hand }))
        });
        Ok(Self {
            position: state.position.clone(),
            events: Vec::new(),
            rolls: Vec::new(),
            awaiting: state.awaiting.clone(),
            vacant: state.vacant.clone(),
            roll_call_hours: state.roll_call_hours,
            outcome: state.outcome.clone(),
            hands: hands.collect::<Result<_, Failure>>()?,
        })
    }

    pub fn ended(self, outcome: Option<Ending>) -> Self {
        Self { awaiting: Vec::new(), roll_call_hours: None, outcome, ..self }
    }

    /// With these seats held by somebody, whether or not the rules have seated them yet.
    pub fn claimed(mut self, is_held: impl Fn(&String) -> bool) -> Self {
        self.vacant.retain(|seat| !is_held(seat));
        self
    }
}

impl<G: Narrator> Referee<G> {
    /// Turn 0. It reveals no seed, so whatever it rolls goes unlisted.
    pub(super) fn open_game(&self, secret: &GameSecret, invitation: bool) -> Resolution {
        let (mut game, mut log) = (Match::new(&self.setup), Log::new());
        let halt = match invitation {
            true => Halt::Awaiting(self.founders()),
            false => game.play(&mut committed(secret, 0, &[]), &mut log),
        };
        let opening = self.resolution(&game, &log, halt, Vec::new());
        Resolution { roll_call_hours: opening.roll_call_hours.filter(|_| !invitation), ..opening }
    }

    /// The turn after `state`, given the orders of every awaited seat and any amendments.
    pub(super) fn resolve(
        &self,
        state: &State,
        secret: &GameSecret,
        orders: &[&Sent],
    ) -> Result<Resolution, Failure> {
        let mut game = self.resume(state, secret)?;
        let unseated = self.unseated(&game.table.public);
        if !state.invitation {
            orders.iter().try_for_each(|sent| self.adopt(state, &mut game, sent))?;
        }
        let awaited = orders.iter().filter(|sent| state.awaits(&sent.seat));
        let digests: BTreeMap<&String, String> =
            awaited.map(|sent| (&sent.seat, sent.digest())).collect();
        let digests: Vec<&str> = digests.values().map(String::as_str).collect();

        let (mut dice, mut log) = (committed(secret, state.next_turn(), &digests), Log::new());
        let halt = game.play(&mut dice, &mut log);
        let is_latecomer = |seat: &String| unseated.contains(seat) && !state.is_vacant(seat);
        Ok(self.resolution(&game, &log, halt, dice.into_rolls()).claimed(is_latecomer))
    }

    /// A turn after `state` in which nothing is played.
    pub(super) fn stand_still(
        &self,
        state: &State,
        secret: &GameSecret,
    ) -> Result<Resolution, Failure> {
        let awaiting = state.awaiting.iter().map(|seat| self.seat(state, seat));
        let halt = Halt::Awaiting(awaiting.collect::<Result<_, _>>()?);
        let standing = self.resolution(&self.resume(state, secret)?, &Log::new(), halt, Vec::new());
        Ok(standing.claimed(|seat| !state.is_vacant(seat)))
    }

    fn unseated(&self, public: &G::Public) -> Vec<String> {
        let seats = self.seats.iter().enumerate();
        let unseated = seats.filter(|&(seat, _)| !G::is_seated(&self.setup, public, Seat(seat)));
        unseated.map(|(_, name)| name.clone()).collect()
    }

    fn resume(&self, state: &State, secret: &GameSecret) -> Result<Match<'_, G>, Failure> {
        let (mut secrets, mut plans) = (Vec::new(), Vec::new());
        for seat in &self.seats {
            let Holding { secret, plan, .. } =
                self.holding(state, &Reader::by_secret(state, seat, secret)?)?;
            secrets.push(secret);
            plans.push(plan);
        }
        let table = Table { public: self.position(state)?, secrets };
        Ok(Match { setup: &self.setup, table, plans, decisions: 0 })
    }

    /// Judges recorded sentences afresh, so that a replay also catches illegal orders.
    fn adopt(&self, state: &State, game: &mut Match<'_, G>, sent: &Sent) -> Result<(), Failure> {
        let seat = self.seat(state, &sent.seat)?;
        let plan = &game.plans[seat.0];
        let kept = Sentences::write::<G>(&self.setup, &plan.orders, &plan.standing);
        let lines = |sentences: &[String]| Line::numbered(sentences.to_vec());
        let orders =
            (state.awaits(&sent.seat) || sent.orders != kept.orders).then(|| lines(&sent.orders));
        let standing = (sent.standing != kept.standing).then(|| lines(&sent.standing));

        let review = self.review(game.view(seat), plan, orders.as_deref(), standing.as_deref());
        let failure = |cause| Failure::new(sent.turn, format!("orders.{}", sent.seat), cause);
        if !review.verdict.faults.is_empty() {
            return Err(failure("the recorded orders are not legal"));
        }
        if review.understood.orders != sent.orders || review.understood.standing != sent.standing {
            return Err(failure("the recorded orders are not in their canonical wording"));
        }
        game.plans[seat.0] = review.plan;
        Ok(())
    }

    fn resolution(
        &self,
        game: &Match<'_, G>,
        log: &Log<G>,
        halt: Halt,
        rolls: Vec<Roll>,
    ) -> Resolution {
        let (awaiting, outcome) = match halt {
            Halt::Awaiting(seats) => (self.names(&seats), None),
            Halt::Over(outcome) => {
                (Vec::new(), Some(Ending { winners: self.names(&outcome.winners) }))
            }
        };
        let hands = self.seats.iter().enumerate();
        Resolution {
            position: G::save(&self.setup, &game.table.public),
            events: log.public.iter().map(to_value).collect(),
            rolls,
            awaiting,
            vacant: self.unseated(&game.table.public),
            roll_call_hours: G::roll_call(&self.setup, &game.table.public),
            outcome,
            hands: hands.map(|(seat, name)| (name.clone(), hand(game, log, Seat(seat)))).collect(),
        }
    }
}

fn hand<G: Narrator>(game: &Match<'_, G>, log: &Log<G>, seat: Seat) -> Hand {
    let plan = &game.plans[seat.0];
    let asides = log.asides_for(seat).into_iter().map(|aside| match aside {
        Aside::Event(event) => Aside::Event(to_value(&event)),
        Aside::Note(note) => Aside::Note(note),
    });
    Hand {
        secret: to_value(game.view(seat).secret),
        plan: Sentences::write::<G>(game.setup, &plan.orders, &plan.standing),
        asides: asides.collect(),
    }
}

fn committed(secret: &GameSecret, turn: u32, digests: &[&str]) -> Committed {
    let key = |seed: String| dice::key([seed.as_str()], digests.iter().copied());
    Committed::new(key(secret.seed(turn)), key(secret.hidden_seed(turn)))
}
