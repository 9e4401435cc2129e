//! Whoever holds a game's seeds and signs its states. An umpired game has one such keeper.
//! In a game with none, each of the two seats is its own.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Accepted, Zone};
use crate::record::{
    Claim, Clock, Code, Failure, Format, GameSecret, KeeperRecord, Key, Label, Letter, Move,
    Notice, NoticeKind, Notices, Offer, SealingKey, Signed, SignedClaim, SignedNotice, SignedOffer,
    State, UMPIRE,
};

/// A key, and what derives from it for one game.
pub struct Keeper {
    name: String,
    key: Key,
    secret: GameSecret,
    address_key: SealingKey,
}

/// The game secrets that somebody has, by keeper.
#[derive(Default)]
pub struct Secrets(BTreeMap<String, GameSecret>);

impl Secrets {
    pub fn of(keeper: &Keeper) -> Self {
        Self([(keeper.name.clone(), keeper.secret.clone())].into())
    }

    /// Those of the `candidates` to which the keepers of `state` are committed.
    pub(super) fn among(state: &State, candidates: &[GameSecret]) -> Self {
        let opened = state.keepers.iter().filter_map(|(name, keeper)| {
            let secret = candidates.iter().find(|it| it.commitment() == keeper.commitment)?;
            Some((name.clone(), secret.clone()))
        });
        Self(opened.collect())
    }

    pub(super) fn umpire(&self) -> Option<&GameSecret> {
        self.0.get(UMPIRE)
    }

    /// The secret that opens a seat's view.
    pub(super) fn over(&self, state: &State, seat: &str) -> Option<&GameSecret> {
        self.0.get(state.keeper_of(seat))
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&String, &GameSecret)> {
        self.0.iter()
    }
}

/// What stays private for ever: where reports go, and this turn's private press.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    /// The address that reports come from.
    pub from: Option<String>,
    pub addresses: BTreeMap<String, String>,
    /// By seat, a name from the IANA database. It hints at where a player lives.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub zones: BTreeMap<String, String>,
    pub press: Vec<Letter>,
}

/// Where a seat's reports go, and in which zone they tell the time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    pub address: Option<String>,
    pub zone: Option<Zone>,
}

impl Post {
    pub fn destination(&self, seat: &str) -> Destination {
        Destination { address: self.addresses.get(seat).cloned(), zone: self.zone(seat) }
    }

    pub fn zone(&self, seat: &str) -> Option<Zone> {
        Zone::named(self.zones.get(seat)?)
    }

    pub fn redirect(&mut self, seat: &str, Destination { address, zone }: Destination) {
        let zone = zone.map(|zone| zone.name().into());
        for (entries, entry) in [(&mut self.addresses, address), (&mut self.zones, zone)] {
            entries.remove(seat);
            entries.extend(entry.map(|entry| (seat.into(), entry)));
        }
    }
}

impl Keeper {
    /// The umpire of a new game.
    pub fn umpire(key: &Key, id: &str) -> Self {
        Self::named(UMPIRE, key, id)
    }

    /// Fails unless `state` names `key` as one of its keepers.
    pub fn of(key: &Key, state: &Signed) -> Result<Self, Failure> {
        let public = key.public();
        let Some((name, _)) = state.keepers.iter().find(|(_, keeper)| keeper.key == public) else {
            let cause = format!(
                "the state is signed by {}, but the key at hand is {}; name this game's key with \
                 --key, or distrust the state",
                state.signer().fingerprint(),
                public.fingerprint()
            );
            return Err(Failure::new(state.turn, "signature.key", cause));
        };
        Ok(Self::named(name, key, &state.id))
    }

    /// Fails unless this keeper also keeps `state`.
    pub fn confirm(&self, state: &Signed) -> Result<(), Failure> {
        Self::of(&self.key, state).map(drop)
    }

    /// The keeper of one seat of a new game with no umpire.
    pub fn named(name: &str, key: &Key, id: &str) -> Self {
        let (secret, address_key) = (key.game_secret(id), key.address_key(id));
        Self { name: name.into(), key: key.clone(), secret, address_key }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether this keeper can open the seat's view.
    pub fn keeps(&self, state: &State, seat: &str) -> bool {
        state.keeper_of(seat) == self.name
    }

    /// The code that a seat has in `state`.
    pub fn code(&self, state: &State, seat: &str) -> Code {
        self.secret().code(seat, state.codes_used(seat))
    }

    pub fn secret(&self) -> &GameSecret {
        &self.secret
    }

    pub(super) fn record(&self, over: bool) -> KeeperRecord {
        KeeperRecord {
            key: self.key.public(),
            commitment: self.secret.commitment(),
            secret: over.then(|| self.secret.clone()),
        }
    }

    pub(super) fn sign(&self, state: &State) -> Result<Signed, Failure> {
        Signed::sign(state, &self.name, &self.key)
    }

    pub(super) fn sign_offer(&self, offer: &Offer) -> Result<SignedOffer, Failure> {
        SignedOffer::sign(offer, &self.key)
    }

    pub(super) fn sign_move(&self, orders: Move) -> Move {
        orders.signed(&self.key)
    }

    /// A claim that the other keeper has not answered `state`, or the orders that answer it.
    pub fn claim(
        &self,
        state: &Signed,
        unanswered: Option<Move>,
        now: DateTime<Utc>,
    ) -> Result<SignedClaim, Failure> {
        let claim = Claim {
            format: Format::NEWEST,
            seat: self.name.clone(),
            game: state.game.clone(),
            id: state.id.clone(),
            turn: state.turn,
            state: state.hash().into(),
            made: now,
            unanswered,
        };
        SignedClaim::sign(&claim, &self.key)
    }

    /// The notice that follows `earlier` ones, and leaves the clock of `state` at `clock`.
    pub fn notice(
        &self,
        state: &Signed,
        earlier: &Notices,
        kind: NoticeKind,
        clock: Clock,
        reason: Option<String>,
        now: DateTime<Utc>,
    ) -> Result<SignedNotice, Failure> {
        let notice = Notice {
            format: Format::NEWEST,
            game: state.game.clone(),
            turn: state.turn,
            state: state.hash().into(),
            number: earlier.next_number(),
            kind,
            reason,
            made: now,
            deadline: clock.deadline(),
            seconds_left: clock.time_left().map(|left| left.num_seconds()),
        };
        SignedNotice::sign(&notice, &self.name, &self.key)
    }

    pub fn post(&self, state: &State) -> Result<Post, Failure> {
        let part = state.sealed.post.get(&self.name);
        part.and_then(|part| self.address_key.open(state.label(&self.name, "post"), part))
            .ok_or_else(|| Failure::new(state.turn, "sealed.post", "the key does not open it"))
    }

    pub(super) fn seal_post(&self, label: Label<'_>, post: &Post) -> String {
        self.address_key.seal(label, post)
    }

    /// Seals orders that must wait. They will open only beside the state that they answer.
    pub fn seal_held(&self, state: &Signed, orders: &Accepted) -> String {
        let part = held_part(state);
        self.address_key.seal(state.label(&orders.sent.seat, &part), orders)
    }

    pub fn open_held(&self, state: &Signed, seat: &str, sealed: &str) -> Option<Accepted> {
        let part = held_part(state);

        self.address_key.open(state.label(seat, &part), sealed)
    }
}

fn held_part(state: &Signed) -> String {
    format!("held {}", state.hash())
}
