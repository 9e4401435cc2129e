//! What the rules make of a state and its orders. A real turn and a replay both come through here,
//! with however many of the game's secrets are at hand.

use std::collections::BTreeMap;

use serde_json::Value;

use super::dossier::{Hand, Holding};
use super::{Reader, Referee, Secrets};
use crate::dice::{self, Committed, Roll};
use crate::engine::{
    Aside, Halt, Log, Match, Narrator, Seat, Sentences, Transcript, abridge, unabridge,
};
use crate::orders::Line;
use crate::record::{Ending, Failure, Receipt, Sent, State, to_value};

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
            let hand = Reader::by_secret(state, seat, secret)?.dossier.hand;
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
struct Resumed<'a, G: Narrator> {
    game: Match<'a, G>,
    /// The seats whose secrets and plans are missing from it.
    unknown: Vec<Seat>,
}

impl<G: Narrator> Referee<G> {
    /// Turn 0, whose `heading` is written. It reveals no seed, so whatever it rolls goes unlisted.
    pub(super) fn open_game(&self, heading: &State, secrets: &Secrets) -> Resolution {
        let (mut game, mut log) = (Match::new(&self.setup), Log::new());
        let seed = secrets.umpire().map(|secret| secret.seed(0));
        let mut dice = Committed::new(dice::key(seed.as_deref(), []), hidden_key(heading, secrets));
        let halt = match heading.invitation {
            true => Halt::Awaiting(self.founders()),
            false => game.play(&mut dice, &mut log),
        };
        let unknown = self.each_seat().filter(|_| seed.is_none()).collect();
        let opening = self.resolution(&Resumed { game, unknown }, &log, halt);
        let roll_call_hours = opening.roll_call_hours.filter(|_| !heading.invitation);
        Resolution { roll_call_hours, ..opening }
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
        let Resumed { game, unknown } = &mut resumed;
        let unseated = self.unseated(&game.table.public);
        for sent in orders.iter().filter(|_| !before.invitation) {
            self.adopt(before, game, sent, heading.receipt(&sent.seat))?;
        }
        let deals = |game: &Match<'_, G>| G::OPENNESS.map(|it| (it.deals)(&game.table.public));
        let (key, earlier_deals) = (heading.dice_key(), deals(game));
        let mut dice = Committed::new(key.clone(), hidden_key(heading, secrets));
        let transcript = Transcript {
            choices: unabridge(&heading.choices),
            unknown: unknown.clone(),
            reacting: before.has_two_keepers(),
        };
        let mut log = Log::new();
        let halt = game.retrace(&transcript, &mut dice, &mut log);
        let halt = halt.map_err(|flaw| Failure::new(heading.turn, "choices", flaw.to_string()))?;

        let standing_deal = before.dice.dealt.clone().filter(|_| deals(game) == earlier_deals);
        let dealt = before.has_two_keepers().then(|| standing_deal.unwrap_or(key));
        let is_latecomer = |seat: &String| unseated.contains(seat) && !before.is_vacant(seat);
        let resolution = self.resolution(&resumed, &log, halt).claimed(is_latecomer);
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
        let standing = self.resolution(&self.resume(state, secrets, &[])?, &Log::new(), halt);
        let standing = standing.claimed(|seat| !state.is_vacant(seat));
        Ok(Resolution { dealt: state.dice.dealt.clone(), ..standing })
    }

    /// A mover who has no umpire is known by the orders alone, whatever secrets are at hand.
    fn resume(
        &self,
        state: &State,
        secrets: &Secrets,
        orders: &[&Sent],
    ) -> Result<Resumed<'_, G>, Failure> {
        let (mut game, mut unknown) = (Match::new(&self.setup), Vec::new());
        game.table.public = self.position(state)?;
        for (seat, name) in self.each_seat().zip(&self.seats) {
            match secrets.over(state, name) {
                _ if state.has_two_keepers() && orders.iter().any(|sent| sent.seat == *name) => {}
                Some(secret) => {
                    let Holding { secret, plan, .. } = self.holding(
                        state,
                        &game.table.public,
                        &Reader::by_secret(state, name, secret)?,
                    )?;
                    (game.table.secrets[seat.0], game.plans[seat.0]) = (secret, plan);
                }
                None => unknown.push(seat),
            }
        }
        Ok(Resumed { game, unknown })
    }

    /// Judges recorded sentences afresh, so that a replay also catches illegal orders.
    pub(super) fn adopt(
        &self,
        state: &State,
        game: &mut Match<'_, G>,
        sent: &Sent,
        receipt: Option<&Receipt>,
    ) -> Result<(), Failure> {
        let failure = |cause: &str| Failure::new(sent.turn, format!("orders.{}", sent.seat), cause);
        let seat = self.seat(state, &sent.seat)?;
        self.show_hand(game, seat, receipt).map_err(|flaw| failure(&flaw.to_string()))?;
        let plan = &game.plans[seat.0];
        let kept = Sentences::write::<G>(&self.setup, &plan.orders, &plan.standing);
        let lines = |sentences: &[String]| Line::numbered(sentences.to_vec());
        let orders =
            (state.awaits(&sent.seat) || sent.orders != kept.orders).then(|| lines(&sent.orders));
        let standing = (sent.standing != kept.standing).then(|| lines(&sent.standing));

        let view = game.view(seat);
        let mut review = self.review(state, view, plan, orders.as_deref(), standing.as_deref());
        if !review.verdict.faults.is_empty() {
            return Err(failure("the recorded orders are not legal"));
        }
        if review.understood.orders != sent.orders || review.understood.standing != sent.standing {
            return Err(failure("the recorded orders are not in their canonical wording"));
        }
        if state.has_two_keepers() {
            review.plan.standing = self.reactions(seat, &sent.orders);
        }
        game.plans[seat.0] = review.plan;
        Ok(())
    }

    fn resolution(&self, resumed: &Resumed<'_, G>, log: &Log<G>, halt: Halt) -> Resolution {
        let Resumed { game, unknown } = resumed;
        let (awaiting, outcome) = match halt {
            Halt::Awaiting(seats) => (self.names(&seats), None),
            Halt::Over(outcome) => {
                (Vec::new(), Some(Ending { winners: self.names(&outcome.winners) }))
            }
        };
        let known = self.each_seat().filter(|seat| !unknown.contains(seat));
        Resolution {
            position: G::save(&self.setup, &game.table.public),
            choices: abridge(&log.choices),
            events: log.public.iter().map(to_value).collect(),
            rolls: Vec::new(),
            dealt: None,
            awaiting,
            vacant: self.unseated(&game.table.public),
            roll_call_hours: G::roll_call(&self.setup, &game.table.public),
            outcome,
            hands: known.map(|seat| (self.seats[seat.0].clone(), hand(game, log, seat))).collect(),
        }
    }

    fn unseated(&self, public: &G::Public) -> Vec<String> {
        let unseated = self.each_seat().filter(|&seat| !G::is_seated(&self.setup, public, seat));
        self.names(&unseated.collect::<Vec<_>>())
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

/// Without an umpire's secret, what play draws is of no account: nothing public depends on it.
fn hidden_key(heading: &State, secrets: &Secrets) -> String {
    let seed = secrets.umpire().map(|secret| secret.hidden_seed(heading.turn));
    dice::key(seed.as_deref(), heading.orders.values().map(|receipt| receipt.digest.as_str()))
}
