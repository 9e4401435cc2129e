//! The sealed parts that a seat's code opens: its view, and the orders it sent.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Referee, flawed};
use crate::dice::{self, Committed};
use crate::engine::{Aside, Narrator, Plan, Seat, Sentences, View, decode, restore};
use crate::record::{Code, Failure, GameSecret, Label, Sent, State, to_value};

/// What play leaves with one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub secret: Value,
    pub plan: Sentences,
    /// What this seat alone was told this turn.
    pub asides: Vec<Aside<Value>>,
}

/// A seat's sealed view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dossier {
    pub hand: Hand,
    pub last_orders: Option<Echo>,
    /// With this, the newest code opens all of a seat's past.
    pub previous_code: Option<Code>,
    /// With two keepers, the seat's secret is not stored, but drawn from this when it is needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hidden_seed: Option<String>,
}

/// Orders as they were understood, and the turn that they made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Echo {
    pub turn: u32,
    pub sentences: Sentences,
}

impl Dossier {
    pub fn new(hand: Hand) -> Self {
        Self { hand, last_orders: None, previous_code: None, hidden_seed: None }
    }

    /// The view that a seat with no umpire seals for itself, with each set of orders.
    pub fn at_home(secret: &GameSecret, last_orders: Option<Echo>) -> Self {
        let standing = last_orders.iter().flat_map(|echo| echo.sentences.standing.clone());
        let plan = Sentences { orders: Vec::new(), standing: standing.collect() };
        let hand = Hand { secret: Value::Null, plan, asides: Vec::new() };
        Self { last_orders, hidden_seed: Some(secret.hidden_seed(0)), ..Self::new(hand) }
    }

    /// For a game of so many `seats`.
    pub fn seal(&self, seats: usize, label: Label<'_>, code: Code) -> String {
        code.sealing_key().seal_among(seats, label, self)
    }
}

/// Someone who has opened a seat's view of one state.
pub struct Reader {
    pub seat: String,
    pub code: Code,
    pub(super) dossier: Dossier,
}

impl Reader {
    /// Opens the view of whichever seat holds `code`.
    pub fn by_code(state: &State, code: Code) -> Option<Self> {
        state.seats.keys().find_map(|seat| Self::open(state, seat, code))
    }

    pub fn by_secret(state: &State, seat: &str, secret: &GameSecret) -> Result<Self, Failure> {
        Self::open(state, seat, secret.code(seat, state.codes_used(seat))).ok_or_else(|| {
            let field = format!("sealed.views.{seat}");
            Failure::new(state.turn, field, "the seat's code does not open it")
        })
    }

    pub(super) fn open(state: &State, seat: &str, code: Code) -> Option<Self> {
        let part = state.sealed.views.get(seat)?;
        let dossier = code.sealing_key().open(state.label(seat, "view"), part)?;
        Some(Self { seat: seat.into(), code, dossier })
    }

    pub fn plan(&self) -> &Sentences {
        &self.dossier.hand.plan
    }
}

/// Orders with no code are public, and are not sealed.
pub fn seal_sent(state: &State, sent: &Sent) -> Option<String> {
    let label = state.label(&sent.seat, "orders");
    Some(sent.code?.sealing_key().seal_among(state.seats.len(), label, sent))
}

/// The orders with which `seat` helped to make `state`, if `code` is the one they came with.
pub fn open_sent(state: &State, seat: &str, code: Code) -> Option<Sent> {
    code.sealing_key().open(state.label(seat, "orders"), state.sealed.orders.get(seat)?)
}

/// A seat's hand in the game's own types.
pub(super) struct Holding<G: Narrator> {
    pub seat: Seat,
    pub secret: G::Secret,
    pub plan: Plan<G>,
}

impl<G: Narrator> Holding<G> {
    pub fn view<'a>(&'a self, setup: &'a G::Setup, public: &'a G::Public) -> View<'a, G> {
        View { setup, public, seat: self.seat, secret: &self.secret }
    }
}

impl<G: Narrator> Referee<G> {
    /// The reader's secrets, as the game writes them.
    pub fn secret(&self, state: &State, reader: &Reader) -> Result<Value, Failure> {
        Ok(to_value(&self.holding(state, &self.position(state)?, reader)?.secret))
    }

    pub(super) fn holding(
        &self,
        state: &State,
        public: &G::Public,
        reader: &Reader,
    ) -> Result<Holding<G>, Failure> {
        let field = format!("sealed.views.{}", reader.seat);
        let seat = self.seat(state, &reader.seat)?;
        let secret = match (&reader.dossier.hidden_seed, &state.dice.dealt) {
            (None, _) => decode(&reader.dossier.hand.secret).map_err(flawed(state, &field))?,
            (Some(_), None) => G::Secret::default(),
            (Some(seed), Some(dealt)) => {
                let mut dice = Committed::new(String::new(), dice::key([&**seed], [&**dealt]));
                (self.openness(state)?.deal)(&self.setup, public, seat, &mut dice)
            }
        };
        let plan = restore(&self.setup, seat, reader.plan())
            .map_err(|_| Failure::new(state.turn, &field, "its plan cannot be read"))?;
        let holding = Holding { seat, secret, plan };
        if !G::can_hold(holding.view(&self.setup, public)) {
            return Err(Failure::new(state.turn, field, "its secrets do not fit the position"));
        }
        Ok(holding)
    }
}
