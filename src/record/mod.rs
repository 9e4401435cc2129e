//! The state file: its canonical form, its signature and its seals. `docs/protocol.md` gives every
//! formula, with test vectors.

mod canonical;
mod clock;
mod code;
mod derive;
mod document;
mod envelope;
mod failure;
mod keys;
mod moves;
mod notice;
mod offer;
mod orders;
mod seal;
mod signed;
mod state;
mod text;
#[cfg(test)]
mod vectors;
pub mod yaml;

pub use canonical::{canonical, hash, to_value};
pub use clock::{Clock, Missed, Policy, StandIn};
pub use code::Code;
pub use document::Document;
pub use failure::Failure;
pub use keys::{GameSecret, Key, PublicKey, random};
pub use moves::{Move, Surety};
pub use notice::{Notice, NoticeKind, Notices, SignedNotice};
pub use offer::{Offer, SignedOffer, Stake};
pub use orders::{OrdersSignature, Pledge, Sent};
pub use seal::{Label, SealingKey};
pub use signed::Signed;
pub use state::{
    Counterfoil, DiceRecord, Disclosure, Ending, KeeperRecord, Kind, Letter, Occupant, Receipt,
    Sealed, State, UMPIRE,
};
pub use text::file_text;

/// The `format` of a state, and the first word of everything that is signed or derived.
pub const FORMAT: &str = "herald/1";
