//! Orders that have been judged, and found to have no fault.

use serde::{Deserialize, Serialize};

use crate::record::{Disclosure, Letter, Move, OrdersSignature, Receipt, Sent, StandIn, Surety};

/// Orders that are ready to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    pub sent: Sent,
    pub signature: Option<OrdersSignature>,
    pub press: Vec<Letter>,
    /// Set if the seat sent nothing, and these are played for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<StandIn>,
    /// What came with them from a mover who has no umpire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surety: Option<Surety>,
}

impl Accepted {
    pub fn receipt(&self) -> Receipt {
        Receipt {
            digest: self.sent.digest(),
            signature: self.signature.clone(),
            stand_in: self.stand_in,
            disclosed: self.disclosure(),
        }
    }

    pub(super) fn of(orders: &Move) -> Self {
        Self {
            sent: orders.sent(),
            signature: Some(orders.signature.clone()),
            press: orders.surety.press.clone(),
            stand_in: None,
            surety: Some(orders.surety.clone()),
        }
    }

    fn disclosure(&self) -> Option<Disclosure> {
        let (Sent { salt, orders, .. }, surety) = (self.sent.clone(), self.surety.as_ref()?);
        Some(Disclosure { salt, orders, shown: surety.shown.clone() })
    }
}
