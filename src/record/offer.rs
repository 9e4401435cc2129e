//! The offer that opens a game with two keepers. Turn 0 repeats all of it, so that anyone can see
//! that both sides agreed to the terms.

use std::ops::Deref;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::envelope::{self, Envelope};
use super::{Counterfoil, Failure, Format, KeeperRecord, Key, Signed, hash, to_value};

/// The fields of an offer's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub format: Format,
    /// The seat of the player who makes it.
    #[serde(rename = "offer")]
    pub seat: String,
    pub game: String,
    pub id: String,
    pub rules: String,
    pub revision: u32,
    pub made: DateTime<Utc>,
    pub reproducible: bool,
    pub pace_hours: Option<u32>,
    #[serde(flatten)]
    pub stake: Stake,
    pub scenario: Value,
}

/// What each of two keepers brings to turn 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stake {
    pub name: Option<String>,
    pub keeper: KeeperRecord,
    /// The commitment to the keeper's first seed.
    pub next: String,
    pub view: String,
    pub post: String,
}

/// An offer that the keeper whom it names has signed.
#[derive(Clone, Debug)]
pub struct SignedOffer {
    offer: Offer,
    signature: String,
    file: Vec<u8>,
}

impl SignedOffer {
    pub(super) const NOUN: &str = "offer";

    pub fn sign(offer: &Offer, key: &Key) -> Result<Self, Failure> {
        let file = envelope::sign(Self::NOUN, offer, &offer.seat, key);
        Self::open(envelope::parse(Self::NOUN, &file)?, file)
    }

    pub(super) fn open(document: Value, file: Vec<u8>) -> Result<Self, Failure> {
        let Envelope::<Offer> { contents: offer, signature, .. } =
            envelope::open(Self::NOUN, document)?;
        if signature.key != offer.stake.keeper.key {
            let cause = "the offer is not signed by the key that it names";
            return Err(Failure::new(None, "signature.key", cause));
        }
        Ok(Self { offer, signature: signature.value, file })
    }

    pub fn counterfoil(&self) -> Counterfoil {
        Counterfoil { made: self.made, signature: self.signature.clone() }
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }
}

impl Deref for SignedOffer {
    type Target = Offer;

    fn deref(&self) -> &Offer {
        &self.offer
    }
}

impl Offer {
    /// The offer that turn 0 answers, if the other keeper did sign just these terms.
    pub fn answered_by(state: &Signed) -> Option<Self> {
        let (seat, keeper) = state.keepers.iter().find(|(name, _)| *name != state.by())?;
        let counterfoil = state.offer.as_ref()?;
        let offer = Self {
            format: state.format,
            seat: seat.clone(),
            game: state.game.clone(),
            id: state.id.clone(),
            rules: state.rules.clone(),
            revision: state.revision,
            made: counterfoil.made,
            reproducible: state.reproducible,
            pace_hours: state.pace_hours,
            stake: Stake {
                name: state.seats.get(seat)?.name.clone(),
                keeper: keeper.clone(),
                next: state.dice.next.get(seat)?.clone(),
                view: state.sealed.views.get(seat)?.clone(),
                post: state.sealed.post.get(seat)?.clone(),
            },
            scenario: state.scenario.clone(),
        };
        // An offer may be older than the Herald that answers it.
        Format::ALL.map(|format| Self { format, ..offer.clone() }).into_iter().find(|offer| {
            let statement = envelope::statement(SignedOffer::NOUN, &hash(&to_value(offer)));
            keeper.key.signed(&statement, &counterfoil.signature)
        })
    }
}
