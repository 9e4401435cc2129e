//! The state file: its canonical form, its signature and its seals. `docs/protocol.md` gives every
//! formula, with test vectors.

mod annals;
mod canonical;
mod claim;
mod clock;
mod code;
mod derive;
mod dice;
mod document;
mod envelope;
mod failure;
mod format;
mod keys;
mod moves;
mod notice;
mod offer;
mod orders;
mod receipt;
mod seal;
mod signed;
mod state;
mod text;
#[cfg(test)]
mod vectors;
pub mod yaml;

pub use annals::{Annals, Recollection};
pub use canonical::{canonical, hash, to_value};
pub use claim::{Claim, SignedClaim};
pub use clock::{Clock, LastNotice, Missed, Policy, StandIn};
pub use code::Code;
pub use dice::DiceRecord;
pub use document::Document;
pub use failure::Failure;
pub use format::Format;
pub use keys::{GameSecret, Key, PublicKey, random};
pub use moves::{Move, Surety};
pub use notice::{Notice, NoticeKind, Notices, SignedNotice};
pub use offer::{Offer, SignedOffer, Stake};
pub use orders::{OrdersSignature, Pledge, Sent};
pub use receipt::{Disclosure, Receipt, Reference};
pub use seal::{Label, SealingKey};
pub use signed::Signed;
pub use state::{Counterfoil, Ending, KeeperRecord, Kind, Letter, Occupant, Sealed, State, UMPIRE};
pub use text::file_text;
