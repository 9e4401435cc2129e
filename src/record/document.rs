//! Telling apart the files that keepers sign.

use super::{Failure, Move, Signed, SignedClaim, SignedNotice, SignedOffer, envelope};

/// Any kind of file that a keeper signs. A move's signature is yet to be checked.
pub enum Document {
    Offer(Box<SignedOffer>),
    State(Box<Signed>),
    Notice(Box<SignedNotice>),
    Move(Box<Move>),
    Claim(Box<SignedClaim>),
}

impl Document {
    pub fn read(file: Vec<u8>) -> Result<Self, Failure> {
        let document = envelope::parse(Signed::NOUN, &file)?;
        let has = |field| document.get(field).is_some();
        Ok(if has("kind") && has("notice") {
            Self::Notice(SignedNotice::open(document, file)?.into())
        } else if has("answers") && !has("kind") {
            Self::Move(Move::open(&document)?.into())
        } else if has("claim") && !has("kind") {
            Self::Claim(SignedClaim::open(document, file)?.into())
        } else if has("offer") && !has("kind") {
            Self::Offer(SignedOffer::open(document, file)?.into())
        } else {
            Self::State(Signed::open(document, file)?.into())
        })
    }

    /// The turn with which it is filed, and its place there: the state, then what answers it.
    pub fn place(&self) -> (u32, u32) {
        match self {
            Self::Offer(_) => (0, u32::MAX),
            Self::State(state) => (state.turn, 0),
            Self::Notice(notice) => (notice.turn, notice.number),
            Self::Move(orders) => (orders.turn.saturating_sub(1), u32::MAX - 1),
            Self::Claim(claim) => (claim.turn, u32::MAX),
        }
    }

    /// The name of its game.
    pub fn game(&self) -> &str {
        match self {
            Self::Offer(offer) => &offer.game,
            Self::State(state) => &state.game,
            Self::Notice(notice) => &notice.game,
            Self::Move(orders) => &orders.game,
            Self::Claim(claim) => &claim.game,
        }
    }

    pub fn file(&self) -> Vec<u8> {
        match self {
            Self::Offer(offer) => offer.file().into(),
            Self::State(state) => state.file().into(),
            Self::Notice(notice) => notice.file().into(),
            Self::Move(orders) => orders.file().into(),
            Self::Claim(claim) => claim.file().into(),
        }
    }
}
