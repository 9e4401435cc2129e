//! What the rules make of a state and its orders. A real turn and a replay both come through here,
//! with however many of the game's secrets are at hand.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Reader, Referee, Secrets, flawed};
use crate::dice::{Committed, Roll};
use crate::engine::erased::{Hand, Judged, Position, Record};
use crate::engine::{Halt, Lists, Seat, Transcript, unabridge};
use crate::orders::Line;
use crate::record::{Ending, Failure, Receipt, Sent, State};

/// Everything in a state that the rules decide.
pub(super) struct Resolution {
    pub position: Value,
    pub choices: Vec<Value>,
    pub events: Vec<Value>,
    pub rolls: Vec<Roll>,
    pub dealt: Option<String>,
    pub awaiting: Vec<String>,
    pub vacant: Vec<String>,
    pub roll_call_hours: Option<u32>,
    pub outcome: Option<Ending>,
    /// Those of the seats whose secrets were at hand.
    pub hands: BTreeMap<String, Hand>,
}

impl Resolution {
    /// How things stand in `state`, with nothing to tell. No rule is consulted.
    pub fn recorded(state: &State, secrets: &Secrets) -> Result<Self, Failure> {
        let known = state.seats.keys().filter_map(|seat| Some((seat, secrets.over(state, seat)?)));
        let hands = known.map(|(seat, secret)| {
            let hand = Reader::by_secret(state, seat, secret)?.view.hand;
            Ok((seat.clone(), Hand { asides: Vec::new(), ..hand }))
        });
        Ok(Self {
            position: state.position.clone(),
            choices: Vec::new(),
            events: Vec::new(),
            rolls: Vec::new(),
            dealt: state.dice.dealt.clone(),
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

/// A game taken up from a state, as far as the secrets at hand allow.
struct Resumed<'a> {
    position: Box<dyn Position + 'a>,
    /// The seats whose secrets and plans are missing from it.
    unknown: Vec<Seat>,
}

impl Referee {
    /// Turn 0, whose `heading` is written. It reveals no seed, so whatever it rolls goes unlisted.
    pub(super) fn open_game(
        &self,
        heading: &State,
        secrets: &Secrets,
    ) -> Result<Resolution, Failure> {
        let mut position = self.scenario.start();
        let seed = secrets.umpire().map(|secret| secret.seed(0));
        let key = heading.key_from(seed.as_deref());
        let mut dice = Committed::new(key, hidden_key(heading, secrets));
        let transcript = Transcript { choices: Vec::new(), unknown: Vec::new(), reacting: false };
        let halt = match heading.invitation {
            true => Halt::Awaiting(self.founders()),
            false => position.play(&transcript, &mut dice).map_err(flawed(heading, "choices"))?,
        };
        let unknown = self.each_seat().filter(|_| seed.is_none()).collect();
        let opening = self.resolution(&Resumed { position, unknown }, halt);
        let roll_call_hours = opening.roll_call_hours.filter(|_| !heading.invitation);
        Ok(Resolution { roll_call_hours, ..opening })
    }

    /// The turn after `before`. Its `heading` gives the seeds and the receipts, and the choices of
    /// any seat whose plan is not known. `orders` are those that can be read.
    pub(super) fn resolve(
        &self,
        before: &State,
        heading: &State,
        orders: &[&Sent],
        secrets: &Secrets,
    ) -> Result<Resolution, Failure> {
        let mut resumed = self.resume(before, secrets, orders)?;
        let Resumed { position, unknown } = &mut resumed;
        let unseated = self.unseated(position.as_ref());
        for sent in orders.iter().filter(|_| !before.invitation) {
            self.adopt(before, position.as_mut(), sent, heading.receipt(&sent.seat))?;
        }
        let (key, earlier_deals) = (heading.dice_key(), position.deals());
        let mut dice = Committed::new(key.clone(), hidden_key(heading, secrets));
        let transcript = Transcript {
            choices: unabridge(&heading.choices),
            unknown: unknown.clone(),
            reacting: before.has_two_keepers(),
        };
        let halt = position.play(&transcript, &mut dice).map_err(flawed(heading, "choices"))?;

        let standing_deal = before.dice.dealt.clone().filter(|_| position.deals() == earlier_deals);
        let dealt = before.has_two_keepers().then(|| standing_deal.unwrap_or(key));
        let is_latecomer = |seat: &String| unseated.contains(seat) && !before.is_vacant(seat);
        let resolution = self.resolution(&resumed, halt).claimed(is_latecomer);
        Ok(Resolution { rolls: dice.into_rolls(), dealt, ..resolution })
    }

    /// A turn after `state` in which nothing is played.
    pub(super) fn stand_still(
        &self,
        state: &State,
        secrets: &Secrets,
    ) -> Result<Resolution, Failure> {
        let awaiting = state.awaiting.iter().map(|seat| self.seat(state, seat));
        let halt = Halt::Awaiting(awaiting.collect::<Result<_, _>>()?);
        let standing = self.resolution(&self.resume(state, secrets, &[])?, halt);
        let standing = standing.claimed(|seat| !state.is_vacant(seat));
        Ok(Resolution { dealt: state.dice.dealt.clone(), ..standing })
    }

    /// A mover who has no umpire is known by the orders alone, whatever secrets are at hand.
    fn resume(
        &self,
        state: &State,
        secrets: &Secrets,
        orders: &[&Sent],
    ) -> Result<Resumed<'_>, Failure> {
        let (mut position, mut unknown) = (self.position(state)?, Vec::new());
        for (seat, name) in self.each_seat().zip(&self.seats) {
            match secrets.over(state, name) {
                _ if state.has_two_keepers() && orders.iter().any(|sent| sent.seat == *name) => {}
                Some(secret) => {
                    let reader = Reader::by_secret(state, name, secret)?;
                    self.open_hand(state, position.as_mut(), &reader)?;
                }
                None => unknown.push(seat),
            }
        }
        Ok(Resumed { position, unknown })
    }

    /// Judges recorded sentences afresh, so that a replay also catches illegal orders.
    pub(super) fn adopt(
        &self,
        state: &State,
        position: &mut dyn Position,
        sent: &Sent,
        receipt: Option<&Receipt>,
    ) -> Result<(), Failure> {
        let failure = |cause: &str| Failure::new(sent.turn, format!("orders.{}", sent.seat), cause);
        let seat = self.seat(state, &sent.seat)?;
        if let Some(disclosure) = receipt.and_then(|receipt| receipt.disclosed.as_ref()) {
            position.show(seat, &disclosure.shown).map_err(|flaw| failure(&flaw.to_string()))?;
        }
        let kept = position.hand(seat).plan;
        let lines = |sentences: &[String]| Line::numbered(sentences.to_vec());
        let orders =
            (state.awaits(&sent.seat) || sent.orders != kept.orders).then(|| lines(&sent.orders));
        let standing = (sent.standing != kept.standing).then(|| lines(&sent.standing));

        let (orders, standing) = (orders.as_deref(), standing.as_deref());
        let lists = Lists { orders, standing, is_recorded: true, seed: None };
        let Judged { verdict, understood, .. } =
            position.review(seat, lists, state.has_two_keepers());
        if !verdict.faults.is_empty() {
            return Err(failure("the recorded orders are not legal"));
        }
        if understood.orders != sent.orders || understood.standing != sent.standing {
            return Err(failure("the recorded orders are not in their canonical wording"));
        }
        Ok(())
    }

    fn resolution(&self, resumed: &Resumed<'_>, halt: Halt) -> Resolution {
        let (game, unknown) = (resumed.position.as_ref(), &resumed.unknown);
        let (awaiting, outcome) = match halt {
            Halt::Awaiting(seats) => (self.names(&seats), None),
            Halt::Over(outcome) => {
                (Vec::new(), Some(Ending { winners: self.names(&outcome.winners) }))
            }
        };
        let known = self.each_seat().filter(|seat| !unknown.contains(seat));
        let Record { position, choices, events, roll_call_hours } = game.record();
        Resolution {
            position,
            choices,
            events,
            rolls: Vec::new(),
            dealt: None,
            awaiting,
            vacant: self.unseated(game),
            roll_call_hours,
            outcome,
            hands: known.map(|seat| (self.seats[seat.0].clone(), game.hand(seat))).collect(),
        }
    }

    fn unseated(&self, position: &dyn Position) -> Vec<String> {
        self.names(&Vec::from_iter(self.each_seat().filter(|&seat| !position.is_seated(seat))))
    }
}

/// Without an umpire's secret, what play draws is of no account: nothing public depends on it.
fn hidden_key(heading: &State, secrets: &Secrets) -> String {
    let seed = secrets.umpire().map(|secret| secret.hidden_seed(heading.dice_turn()));
    heading.key_from(seed.as_deref())
}
