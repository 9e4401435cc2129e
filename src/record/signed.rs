//! A state with its signature checked.

use std::ops::Deref;

use serde_json::Value;

use super::envelope::{self, Envelope};
use super::{Failure, Key, PublicKey, Reference, State};

/// A state that one of the keepers it names has signed. Whether that keeper is the right one is
/// for the holder of the key, or of the earlier states, to say.
#[derive(Clone, Debug)]
pub struct Signed {
    state: State,
    hash: String,
    by: String,
    signer: PublicKey,
    file: Vec<u8>,
}

impl Signed {
    pub(super) const NOUN: &str = "state";

    /// Signs a state and reads its file back, so that nothing unreadable is ever stored.
    pub fn sign(state: &State, keeper: &str, key: &Key) -> Result<Self, Failure> {
        Self::read(envelope::sign(Self::NOUN, state, keeper, key))
    }

    pub fn read(file: Vec<u8>) -> Result<Self, Failure> {
        Self::open(envelope::parse(Self::NOUN, &file)?, file)
    }

    pub(super) fn open(document: Value, file: Vec<u8>) -> Result<Self, Failure> {
        let Envelope::<State> { contents: state, hash, signature } =
            envelope::open(Self::NOUN, document)?;
        if state.keepers.get(&signature.by).is_none_or(|keeper| keeper.key != signature.key) {
            let cause = "the signer is not a keeper of this game";
            return Err(Failure::new(state.turn, "signature.key", cause));
        }
        Ok(Self { state, hash, by: signature.by, signer: signature.key, file })
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn reference(&self) -> Reference {
        Reference { turn: self.turn, hash: self.hash.clone() }
    }

    /// The states that orders for the next turn may answer: this one, and back from it.
    pub fn answerable(&self) -> impl Iterator<Item = Reference> {
        [self.reference()].into_iter().chain(self.stands_for.iter().rev().cloned())
    }

    /// The name of the keeper who signed it.
    pub fn by(&self) -> &str {
        &self.by
    }

    pub fn signer(&self) -> &PublicKey {
        &self.signer
    }

    /// `failure`, with whoever signed this state as its signer.
    pub fn vouching(&self, failure: Failure) -> Failure {
        let name = if self.has_two_keepers() { &self.by } else { "the umpire" };
        Failure { signer: Some(format!("{name} ({})", self.signer.fingerprint())), ..failure }
    }

    /// The state file, byte for byte.
    pub fn file(&self) -> &[u8] {
        &self.file
    }
}

impl Deref for Signed {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}
