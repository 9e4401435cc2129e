//! Orders as the record holds them: their digest, and a player's signature.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::format::LABEL;
use super::{Code, Key, PublicKey, hash, to_value};

/// One seat's orders as understood, which is what the digest covers and the record seals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent {
    pub id: String,
    /// The turn after the state that they answer.
    pub turn: u32,
    pub seat: String,
    /// There is none if the orders are public, as they are when there is no umpire.
    pub code: Option<Code>,
    pub salt: String,
    pub orders: Vec<String>,
    pub standing: Vec<String>,
    /// A new key, which must sign the seat's orders from the next turn on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<PublicKey>,
}

impl Sent {
    pub fn digest(&self) -> String {
        hash(&to_value(self))
    }
}

/// What a player signs. All of it is published, so anyone can check the signature.
pub struct Pledge<'a> {
    pub digest: &'a str,
    /// The hash of the state that the orders answer.
    pub answering: &'a str,
    /// What else the player vouches for: a new key, or the hash of a move's surety.
    pub rider: Option<String>,
}

impl<'a> Pledge<'a> {
    /// That the player gives up `seat`. No orders have this word as their digest.
    pub fn resignation(seat: &str, answering: &'a str) -> Self {
        Self { digest: "resign", answering, rider: Some(seat.into()) }
    }

    fn statement(&self, number: u64) -> String {
        let Self { digest, answering, rider } = self;
        let rider = rider.as_ref().map(|rider| format!(" {rider}")).unwrap_or_default();
        format!("{LABEL} orders {digest} {answering} {number}{rider}")
    }

    pub fn sign(&self, key: &Key, number: u64) -> OrdersSignature {
        OrdersSignature { number, value: key.sign(&self.statement(number)) }
    }

    pub fn is_signed(&self, key: &PublicKey, signature: &OrdersSignature) -> bool {
        key.signed(&self.statement(signature.number), &signature.value)
    }
}

/// Of two signed sets of orders for one turn, the one with the higher number stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrdersSignature {
    pub number: u64,
    pub value: String,
}

impl OrdersSignature {
    /// The largest number that a state file can hold.
    pub const MAX_NUMBER: u64 = super::yaml::MAX_INTEGER - 1;
}

/// The number and then the base64 in groups, so that a mail program may wrap it anywhere.
impl fmt::Display for OrdersSignature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.number)?;
        let mut groups = self.value.as_bytes().chunks(22).map(String::from_utf8_lossy);
        groups.try_for_each(|group| write!(formatter, " {group}"))
    }
}

impl FromStr for OrdersSignature {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const BASE64_LENGTH: usize = 88;
        let text: String = text.split_whitespace().collect();
        let halves = text.split_at_checked(text.len().saturating_sub(BASE64_LENGTH));
        let signature = halves.and_then(|(number, value)| {
            let number = number.parse().ok().filter(|&number| number <= Self::MAX_NUMBER)?;
            Some(Self { number, value: value.into() })
        });
        signature.ok_or("a signature is a number and 88 characters of base64")
    }
}
