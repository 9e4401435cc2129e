//! Orders that have been judged, and found to have no fault.

use serde::{Deserialize, Serialize};

use crate::record::{
    Disclosure, Letter, Move, OrdersSignature, Receipt, Reference, Sent, StandIn, Surety,
};

/// Orders that are ready to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    pub sent: Sent,
    pub signature: Option<OrdersSignature>,
    pub press: Vec<Letter>,
    /// Set if they were written for an earlier state than the one that they now follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Reference>,
    /// Whether nothing but the keeper's own key says that they are the seat's.
    #[serde(default)]
    pub by_hand: bool,
    /// Set if the seat sent nothing, and these are played for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<StandIn>,
    /// What came with them from a mover who has no umpire.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surety: Option<Surety>,
}

impl Accepted {
    pub(super) fn new(sent: Sent) -> Self {
        let (signature, answers, stand_in, surety) = (None, None, None, None);
        Self { sent, signature, press: Vec::new(), answers, by_hand: false, stand_in, surety }
    }

    pub fn receipt(&self) -> Receipt {
        Receipt {
            digest: self.sent.digest(),
            signature: self.signature.clone(),
            answers: self.answers.clone(),
            by_hand: self.by_hand,
            stand_in: self.stand_in,
            disclosed: self.disclosure(),
        }
    }

    pub(super) fn of(orders: &Move) -> Self {
        Self {
            signature: Some(orders.signature.clone()),
            press: orders.surety.press.clone(),
            surety: Some(orders.surety.clone()),
            ..Self::new(orders.sent())
        }
    }

    fn disclosure(&self) -> Option<Disclosure> {
        let (Sent { salt, orders, .. }, surety) = (self.sent.clone(), self.surety.as_ref()?);
        Some(Disclosure { salt, orders, shown: surety.shown.clone() })
    }
}
