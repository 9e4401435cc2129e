//! With no umpire: what a silent opponent owes, and from when it can be claimed.

use chrono::{DateTime, Utc};

use crate::record::{Move, State};

/// Something that one keeper is waiting for from the other.
pub struct Debt {
    pub debtor: String,
    /// To follow "has not".
    pub what: String,
    /// `None` if the players agreed on no deadline.
    pub due: Option<DateTime<Utc>>,
}

impl Debt {
    /// What `seat` is owed after `state`, and after its own `orders` if it has signed any.
    pub fn to(seat: &str, state: &State, orders: Option<&Move>) -> Option<Self> {
        let debtor = state.keepers.keys().find(|&other| other != seat)?.clone();
        let (what, due) = if state.unopened().any(|keeper| *keeper == debtor) {
            let due = state.pace().and_then(|pace| state.made.checked_add_signed(pace));
            ("opened its secret".into(), due)
        } else if state.awaits(&debtor) {
            (format!("sent orders for turn {}", state.next_turn()), state.deadline)
        } else {
            let orders = orders.filter(|orders| orders.player == seat)?;
            (format!("rolled the orders of {seat} for turn {}", orders.turn), state.deadline)
        };
        Some(Self { debtor, what, due })
    }
}
