//! The sealed parts that a seat's code opens: its view, and the orders it sent.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Referee;
use crate::dice::{self, Committed};
use crate::engine::erased::{Hand, Position, Secret};
use crate::engine::{Seat, Sentences};
use crate::record::{Code, Failure, GameSecret, Label, Sent, State};

/// What a seat's current code opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SealedView {
    pub hand: Hand,
    pub last_orders: Option<LastOrders>,
    /// With this, the newest code opens all of a seat's past.
    pub previous_code: Option<Code>,
    /// With two keepers, the seat's secret is not stored, but drawn from this when it is needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hidden_seed: Option<String>,
}

/// Orders as they were understood, and the turn that they made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastOrders {
    pub turn: u32,
    pub sentences: Sentences,
}

impl SealedView {
    pub fn new(hand: Hand) -> Self {
        Self { hand, last_orders: None, previous_code: None, hidden_seed: None }
    }

    /// The view that a seat with no umpire seals for itself, with each set of orders.
    pub fn at_home(secret: &GameSecret, last_orders: Option<LastOrders>) -> Self {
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
    pub(super) view: SealedView,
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
        let view = code.sealing_key().open(state.label(seat, "view"), part)?;
        Some(Self { seat: seat.into(), code, view })
    }

    pub fn plan(&self) -> &Sentences {
        &self.view.hand.plan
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

impl Referee {
    /// The position of `state`, with the reader's hand and no other.
    pub(super) fn position_for(
        &self,
        state: &State,
        reader: &Reader,
    ) -> Result<(Box<dyn Position + '_>, Seat), Failure> {
        let mut position = self.position(state)?;
        let seat = self.open_hand(state, position.as_mut(), reader)?;
        Ok((position, seat))
    }

    /// Puts the reader's secret and plan into `position`, and gives the seat.
    pub(super) fn open_hand(
        &self,
        state: &State,
        position: &mut dyn Position,
        reader: &Reader,
    ) -> Result<Seat, Failure> {
        let (seat, mut dice) = (self.seat(state, &reader.seat)?, None);
        let secret = match (&reader.view.hidden_seed, &state.dice.dealt) {
            (None, _) => Secret::Stored(&reader.view.hand.secret),
            (Some(_), None) => Secret::Undealt,
            (Some(seed), Some(dealt)) => {
                self.require_open_rules(state)?;
                let key = dice::key([&**seed], [&**dealt]);
                Secret::Drawn(dice.insert(Committed::new(String::new(), key)))
            }
        };
        position.open(seat, secret, reader.plan()).map(|()| seat).map_err(|error| {
            Failure::new(state.turn, format!("sealed.views.{}", reader.seat), error.to_string())
        })
    }
}
