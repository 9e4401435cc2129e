//! With two keepers: one's signed claim that the other has forfeited, by falling silent.

use std::ops::Deref;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::{self, Envelope};
use super::{Failure, Format, Key, Move, PublicKey};

const NOUN: &str = "claim";

/// The fields of a claim's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub format: Format,
    /// The seat of the player who makes it.
    #[serde(rename = "claim")]
    pub seat: String,
    pub game: String,
    pub id: String,
    /// The newest state that the player has.
    pub turn: u32,
    pub state: String,
    pub made: DateTime<Utc>,
    /// The player's own orders, if it is those that were never rolled.
    pub unanswered: Option<Move>,
}

/// A claim with a sound signature, whoever's that may be.
#[derive(Clone, Debug)]
pub struct SignedClaim {
    claim: Claim,
    signer: PublicKey,
    file: Vec<u8>,
}

impl SignedClaim {
    pub fn sign(claim: &Claim, key: &Key) -> Result<Self, Failure> {
        let file = envelope::sign(NOUN, claim, &claim.seat, key);
        Self::open(envelope::parse(NOUN, &file)?, file)
    }

    pub(super) fn open(document: Value, file: Vec<u8>) -> Result<Self, Failure> {
        let Envelope { contents: claim, signature, .. } = envelope::open(NOUN, document)
            .map_err(|failure| Failure { field: format!("claim.{}", failure.field), ..failure })?;
        Ok(Self { claim, signer: signature.key, file })
    }

    pub fn signer(&self) -> &PublicKey {
        &self.signer
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }
}

impl Deref for SignedClaim {
    type Target = Claim;

    fn deref(&self) -> &Claim {
        &self.claim
    }
}
