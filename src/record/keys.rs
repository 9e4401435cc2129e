//! One random root, and everything that derives from it.

use std::fmt;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use super::derive::derive;
use super::format::LABEL;
use super::{Code, SealingKey};
use crate::dice::sha256;

const KEY_PREFIX: &str = "herald-secret-key-";

/// Random bytes from the operating system.
pub fn random<const N: usize>() -> std::io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| std::io::Error::other(error.to_string()))?;
    Ok(bytes)
}

fn from_hex(text: &str) -> Option<[u8; 32]> {
    hex::decode(text).ok()?.try_into().ok()
}

fn from_base64<const N: usize>(text: &str) -> Option<[u8; N]> {
    BASE64_STANDARD.decode(text).ok()?.try_into().ok()
}

/// The contents of a key file, an umpire's or a player's.
#[derive(Clone)]
pub struct Key {
    root: [u8; 32],
    signing: SigningKey,
}

impl Key {
    pub fn new(root: [u8; 32]) -> Self {
        Self { root, signing: SigningKey::from_bytes(&derive(&root, "signing key")) }
    }

    /// Finds the key in a file's text, which may also hold comments.
    pub fn read(text: &str) -> Option<Self> {
        let (_, rest) = text.split_once(KEY_PREFIX)?;
        from_hex(rest.split_whitespace().next()?).map(Self::new)
    }

    /// The text of the key's file.
    pub fn text(&self) -> String {
        format!("{KEY_PREFIX}{}\n", hex::encode(self.root))
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.signing.verifying_key())
    }

    /// The Ed25519 signature of `text`, in base64.
    pub fn sign(&self, text: &str) -> String {
        BASE64_STANDARD.encode(self.signing.sign(text.as_bytes()).to_bytes())
    }

    pub fn game_secret(&self, id: &str) -> GameSecret {
        GameSecret(derive(&self.root, &format!("game secret {id}")))
    }

    /// Seals what must stay private even after the game secret is revealed.
    pub fn address_key(&self, id: &str) -> SealingKey {
        SealingKey::new(derive(&self.root, &format!("address key {id}")))
    }
}

/// The public half of a signing key, written in base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PublicKey(VerifyingKey);

impl PublicKey {
    /// Whether `signature` is this key's signature of `text`, by strict verification.
    pub fn signed(&self, text: &str, signature: &str) -> bool {
        from_base64(signature).is_some_and(|bytes| {
            self.0.verify_strict(text.as_bytes(), &Signature::from_bytes(&bytes)).is_ok()
        })
    }

    /// A name for the key that is short enough to read aloud.
    pub fn fingerprint(&self) -> String {
        let hash = sha256(format!("{LABEL} key {self}"));
        (0..8).map(|group| &hash[group * 4..][..4]).collect::<Vec<_>>().join("-")
    }

    /// Whether `name` is this key or its fingerprint, however that is cased and grouped.
    pub fn answers_to(&self, name: &str) -> bool {
        let bare = |text: &str| text.replace([' ', '-', ':'], "").to_lowercase();
        name == self.to_string() || bare(name) == bare(&self.fingerprint())
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&BASE64_STANDARD.encode(self.0.as_bytes()))
    }
}

impl FromStr for PublicKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        from_base64(&text.split_whitespace().collect::<String>())
            .and_then(|bytes| VerifyingKey::from_bytes(&bytes).ok())
            .filter(|key| !key.is_weak())
            .map(Self)
            .ok_or("a public key is the 44 characters that `herald keygen` prints")
    }
}

impl TryFrom<String> for PublicKey {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<PublicKey> for String {
    fn from(key: PublicKey) -> Self {
        key.to_string()
    }
}

/// The source of one game's seeds and codes. The last state reveals it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameSecret([u8; 32]);

impl GameSecret {
    pub fn commitment(&self) -> String {
        sha256(hex::encode(self.0))
    }

    /// The seed that `turn` reveals.
    pub fn seed(&self, turn: u32) -> String {
        hex::encode(derive::<32>(&self.0, &format!("seed {turn}")))
    }

    /// The seed of the hidden draws of `turn`.
    pub fn hidden_seed(&self, turn: u32) -> String {
        hex::encode(derive::<32>(&self.0, &format!("hidden seed {turn}")))
    }

    /// What picks a mover's words for the seed with this number, if the orders have none.
    pub fn dice_words<const N: usize>(&self, number: u32) -> [u8; N] {
        derive(&self.0, &format!("words {number}"))
    }

    /// The code of a seat that has already used up `used` others.
    pub fn code(&self, seat: &str, used: u32) -> Code {
        Code::new(derive(&self.0, &format!("code {seat} {used}")))
    }
}

impl TryFrom<String> for GameSecret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        from_hex(&text).map(Self).ok_or("a game secret is 64 hex digits")
    }
}

impl From<GameSecret> for String {
    fn from(secret: GameSecret) -> Self {
        hex::encode(secret.0)
    }
}
