//! A mover's signed orders in a game with two keepers. The state that they make repeats all of
//! them, so that anyone can see who said what.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Disclosure, Failure, Format, Key, Letter, OrdersSignature, Pledge, PublicKey, Sent, State,
    hash, to_value, yaml,
};

/// The fields of the file that the mover sends to the opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub format: Format,
    pub game: String,
    pub id: String,
    /// The turn after the state that it answers.
    pub turn: u32,
    pub player: String,
    /// The hash of the state that it answers.
    pub answers: String,
    pub salt: String,
    pub orders: Vec<String>,
    #[serde(flatten)]
    pub surety: Surety,
    pub signature: OrdersSignature,
}

/// What the mover's signature covers besides the digest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surety {
    /// As much of the mover's secret as the orders need.
    pub shown: Value,
    pub press: Vec<Letter>,
    /// The mover's seed for this turn.
    pub seed: String,
    /// The commitment to the seed after it.
    pub next: String,
    /// The mover's sealed view from now on, which commits to the standing orders in it.
    pub view: String,
}

impl Move {
    /// The move from which `state` claims to be made.
    pub fn behind(state: &State) -> Option<Self> {
        let (player, receipt) = state.orders.iter().next()?;
        let Disclosure { salt, orders, shown } = receipt.disclosed.clone()?;
        Some(Self {
            format: state.format,
            game: state.game.clone(),
            id: state.id.clone(),
            turn: state.written_for(player),
            player: player.clone(),
            answers: receipt.answers.clone().map(|it| it.hash).or(state.previous.clone())?,
            salt,
            orders,
            surety: Surety {
                shown,
                press: state.press.clone(),
                seed: state.dice.seeds.get(player)?.clone(),
                next: state.dice.next.get(player)?.clone(),
                view: state.sealed.views.get(player)?.clone(),
            },
            signature: receipt.signature.clone()?,
        })
    }

    pub(super) fn open(document: &Value) -> Result<Self, Failure> {
        super::envelope::contents(document)
    }

    pub fn file(&self) -> String {
        yaml::write(&to_value(self))
    }

    /// What the digest is taken of. The code and the standing orders stay at home.
    pub fn sent(&self) -> Sent {
        Sent {
            id: self.id.clone(),
            turn: self.turn,
            seat: self.player.clone(),
            code: None,
            salt: self.salt.clone(),
            orders: self.orders.clone(),
            standing: Vec::new(),
            key: None,
        }
    }

    /// The number is always 0: no later orders outrank these.
    pub fn signed(self, key: &Key) -> Self {
        Self { signature: self.pledged(|pledge| pledge.sign(key, 0)), ..self }
    }

    pub fn is_signed(&self, key: &PublicKey) -> bool {
        self.pledged(|pledge| pledge.is_signed(key, &self.signature))
    }

    /// Whether the two say different things to one state.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.answers == other.answers
            && (self.sent(), &self.surety) != (other.sent(), &other.surety)
    }

    fn pledged<T>(&self, with: impl FnOnce(Pledge<'_>) -> T) -> T {
        let rider = Some(hash(&to_value(&self.surety)));
        with(Pledge { digest: &self.sent().digest(), answering: &self.answers, rider })
    }
}
