//! The fields of a state file, in the order in which people read them.

use std::collections::BTreeMap;
use std::fmt;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Annals, Clock, DiceRecord, Format, GameSecret, Label, LastNotice, Missed, OrdersSignature,
    Policy, PublicKey, Receipt, Reference, Sent, to_value,
};
use crate::dice::{self, sha256, words};

/// The name of the one keeper of an umpired game.
pub const UMPIRE: &str = "umpire";

/// A game after some turn. Only a [`Signed`](super::Signed) one is ever read or written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub format: Format,
    pub game: String,
    pub id: String,
    /// Counts adjudications, not a rulebook's game-turns.
    pub turn: u32,
    pub previous: Option<String>,
    /// Of the turn before, if that had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_notice: Option<LastNotice>,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// In a `forced` turn, the deadline of the orders that had not come, if the clock was running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub was_due: Option<DateTime<Utc>>,
    /// The seat that a `replace` turn hands over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<String>,
    /// The seat whose player asked for this `end` or `replace` turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<String>,
    /// That player's signature of it, if the seat has a key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resignation: Option<OrdersSignature>,
    /// The turn that a `rewind` goes back to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restores: Option<u32>,
    /// The turn whose number this one took, or the first of several like it. Orders written for
    /// that turn serve for the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub postponed: Option<u32>,
    /// In such a turn, the earlier states whose orders are still good, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stands_for: Vec<Reference>,
    /// How many such turns have spent no seed, up to this one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub postponements: u32,
    pub rules: String,
    pub revision: u32,
    pub made: DateTime<Utc>,
    /// The id was chosen, so whoever has the key could have rehearsed the game.
    pub reproducible: bool,
    /// How the scenario differs from the built-in one of its name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departures: Vec<String>,
    /// Nothing is dealt yet: every seat must first answer with a salt.
    pub invitation: bool,
    pub awaiting: Vec<String>,
    /// Seats that nobody holds: spare ones, and those that their players have left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vacant: Vec<String>,
    pub deadline: Option<DateTime<Utc>>,
    /// How long each turn's deadline is after the turn.
    pub pace_hours: Option<u32>,
    /// The awaited seats pass if they are late. This is their time, unless the game has a pace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll_call_hours: Option<u32>,
    /// The turn was made during a pause, so its clock has not started.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    pub outcome: Option<Ending>,
    /// The awaited orders that made this turn.
    pub orders: BTreeMap<String, Receipt>,
    /// What other seats sent. It does not enter the dice key.
    pub amendments: BTreeMap<String, Receipt>,
    pub dice: DiceRecord,
    /// This turn's press to all.
    pub press: Vec<Letter>,
    /// Every choice of this turn, in a game that makes them all in public.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Value>,
    pub events: Vec<Value>,
    pub position: Value,
    #[serde(default, skip_serializing_if = "Annals::is_empty")]
    pub annals: Annals,
    pub seats: BTreeMap<String, Occupant>,
    pub keepers: BTreeMap<String, KeeperRecord>,
    /// Only in turn 0 of a game with two keepers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Counterfoil>,
    pub scenario: Value,
    pub sealed: Sealed,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl State {
    /// Whether each of two seats is its own keeper, and there is no umpire.
    pub fn has_two_keepers(&self) -> bool {
        self.keepers.len() > 1
    }

    /// Who holds the secret from which a seat's codes derive.
    pub fn keeper_of<'a>(&self, seat: &'a str) -> &'a str {
        if self.has_two_keepers() { seat } else { UMPIRE }
    }

    pub fn fingerprints(&self) -> BTreeMap<String, String> {
        self.keepers.iter().map(|(name, keeper)| (name.clone(), keeper.key.fingerprint())).collect()
    }

    /// The keepers of a finished game who have yet to reveal their secrets.
    pub fn unopened(&self) -> impl Iterator<Item = &String> {
        let keepers = self.keepers.iter().filter(|_| self.outcome.is_some());
        keepers.filter(|(_, keeper)| keeper.secret.is_none()).map(|(name, _)| name)
    }

    /// The turn's number, not counting those that changed no die.
    pub fn dice_turn(&self) -> u32 {
        self.turn.saturating_sub(self.postponements)
    }

    /// Which of each keeper's seeds `dice.next` commits to.
    pub fn seed_number(&self) -> u32 {
        let played = self.seats.values().map(|occupant| occupant.codes_used);
        match self.has_two_keepers() {
            true => played.fold(1, u32::saturating_add),
            false => self.dice_turn().saturating_add(1),
        }
    }

    /// Whether this turn reveals a seed of each keeper's, and so has a dice key.
    pub fn spends_seeds(&self) -> bool {
        match self.kind {
            Kind::Start | Kind::Open => false,
            Kind::Play | Kind::Forced => true,
            _ if self.has_two_keepers() => false,
            Kind::Rewind | Kind::End => true,
            Kind::Replace | Kind::Revision => self.format == Format::One,
        }
    }

    pub fn awaits(&self, seat: &str) -> bool {
        self.awaiting.iter().any(|awaited| awaited == seat)
    }

    pub fn is_vacant(&self, seat: &str) -> bool {
        self.vacant.iter().any(|vacant| vacant == seat)
    }

    /// Whether the seat gets this turn's report. The orders that leave a game are still answered.
    pub fn reports_to(&self, seat: &str) -> bool {
        !self.is_vacant(seat) || self.receipt(seat).is_some()
    }

    /// Whether the seat may send anything now. Only an umpire takes amendments.
    pub fn takes_orders_from(&self, seat: &str) -> bool {
        self.outcome.is_none() && (self.awaits(seat) || !self.has_two_keepers())
    }

    /// The orders and then the amendments that made this turn.
    pub fn receipts(&self) -> impl Iterator<Item = (&String, &Receipt)> {
        self.orders.iter().chain(&self.amendments)
    }

    pub fn receipt(&self, seat: &str) -> Option<&Receipt> {
        self.orders.get(seat).or_else(|| self.amendments.get(seat))
    }

    /// The turn that the seat's orders name, which others may since have put off.
    pub fn written_for(&self, seat: &str) -> u32 {
        let answered = self.receipt(seat).and_then(|receipt| receipt.answers.as_ref());
        answered.map_or(self.turn, Reference::next_turn)
    }

    /// Whether these are orders that this turn records, whenever they were mailed.
    pub fn was_made_by(&self, sent: &Sent) -> bool {
        let Some(receipt) = self.receipt(&sent.seat) else { return false };
        let (turn, own) = (self.written_for(&sent.seat), words::of(&sent.salt));
        let minute = self.dice.words.get(&sent.seat).filter(|words| words::is_sent(words));
        let is_unsalted = own.is_empty() || words::is_sent(&own);
        let dated = is_unsalted.then(|| minute.cloned().unwrap_or_default());
        let mut salts = [sent.salt.clone()].into_iter().chain(dated);
        salts.any(|salt| Sent { turn, salt, ..sent.clone() }.digest() == receipt.digest)
    }

    /// Whether the seat's salt enters this turn's dice: only a person's does, with awaited orders.
    pub fn takes_words_from(&self, seat: &str) -> bool {
        let is_own = self.orders.get(seat).is_some_and(|receipt| receipt.stand_in.is_none());
        self.format > Format::One && is_own && self.bot(seat).is_none()
    }

    /// This turn's entry in `dice.words` for these orders.
    pub fn words_of(&self, sent: &Sent) -> Option<String> {
        Some(words::of(&sent.salt)).filter(|it| !it.is_empty() && self.takes_words_from(&sent.seat))
    }

    /// The key from which this turn's public rolls follow.
    pub fn dice_key(&self) -> String {
        self.key_from(self.dice.seeds.values().map(String::as_str))
    }

    /// The dice key, with these seeds in place of the revealed ones.
    pub fn key_from<'a>(&self, seeds: impl IntoIterator<Item = &'a str>) -> String {
        let rest = match self.format {
            Format::One => self.orders.values().map(|receipt| receipt.digest.clone()).collect(),
            Format::Two => self.dice.after_the_seeds(),
        };
        dice::key(Vec::from_iter(seeds), rest.iter().map(String::as_str))
    }

    /// The next turn's `dice.after`. In `herald/1`, two keepers' resignation does not record it.
    pub fn latest_key(&self) -> Option<String> {
        match self.turn {
            0 => Some(sha256(&self.id)),
            _ if self.spends_seeds() => Some(self.dice_key()),
            _ => self.dice.after.clone(),
        }
    }

    /// Where one of this state's sealed parts belongs. Two keepers cannot seal each other's parts
    /// afresh, so theirs pass from turn to turn as they are.
    pub fn label<'a>(&'a self, owner: &'a str, part: &'a str) -> Label<'a> {
        let turn = if self.has_two_keepers() { 0 } else { self.turn };
        Label { id: &self.id, turn, owner, part }
    }

    /// The turn that orders for this state will make.
    pub fn next_turn(&self) -> u32 {
        self.turn.saturating_add(1)
    }

    /// The lowest turn that orders for this state may name.
    pub fn first_open_turn(&self) -> u32 {
        self.postponed.unwrap_or(self.next_turn())
    }

    /// Whether orders that name `turn` answer this state.
    pub fn is_open_to(&self, turn: u32) -> bool {
        (self.first_open_turn()..=self.next_turn()).contains(&turn)
    }

    pub fn pace(&self) -> Option<TimeDelta> {
        self.pace_hours.or(self.roll_call_hours).map(|hours| TimeDelta::hours(hours.into()))
    }

    /// The deadline of a clock that starts with this turn.
    pub fn fresh_deadline(&self) -> Option<DateTime<Utc>> {
        let pace = self.pace().filter(|_| !self.paused && self.outcome.is_none());
        self.made.checked_add_signed(pace?)
    }

    /// The clock before any notice.
    pub fn clock(&self) -> Clock {
        let paused = self.pace().filter(|_| self.paused).map(Clock::Paused);
        paused.or(self.deadline.map(Clock::Due)).unwrap_or(Clock::Untimed)
    }

    pub fn policy(&self) -> Policy {
        let Some(hours) = self.roll_call_hours else { return self.policy.unwrap_or_default() };
        Policy { missed: Missed::Pass, ..self.policy.unwrap_or(Policy::for_pace(hours)) }
    }

    pub fn codes_used(&self, seat: &str) -> u32 {
        self.seats.get(seat).map_or(0, |occupant| occupant.codes_used)
    }

    pub fn player_key(&self, seat: &str) -> Option<&PublicKey> {
        self.seats.get(seat)?.key.as_ref()
    }

    /// The seats that are neither vacant nor a bot's.
    pub fn people(&self) -> impl Iterator<Item = &String> {
        self.seats.keys().filter(|seat| self.bot(seat).is_none() && !self.is_vacant(seat))
    }

    pub fn bot(&self, seat: &str) -> Option<&str> {
        self.seats.get(seat)?.bot.as_deref()
    }
}

/// How a turn came about. All but `start`, `play` and `open` carry a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Start,
    Play,
    Forced,
    Rewind,
    Replace,
    Revision,
    End,
    /// After the last turn of a game with two keepers, the second reveals its secret.
    Open,
}

impl Kind {
    pub fn is_ordinary(self) -> bool {
        matches!(self, Self::Start | Self::Play | Self::Open)
    }

    /// Whether the rules run in such a turn.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Start | Self::Play | Self::Forced)
    }

    /// Whether such a turn leaves every seat with the same choices, so that orders outlive it.
    pub fn postpones(self) -> bool {
        matches!(self, Self::Revision | Self::Replace)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(to_value(self).as_str().unwrap_or_default())
    }
}

/// A draw has no winners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winners: Vec<String>,
}

/// One piece of press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub from: String,
    /// A seat, or `None` for everybody.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    pub text: String,
}

/// What anyone may know of whoever holds a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    /// If there is one, it must sign the seat's orders.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<PublicKey>,
    pub codes_used: u32,
}

/// Someone who holds seeds and signs states.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeeperRecord {
    pub key: PublicKey,
    /// The hash of the keeper's game secret.
    pub commitment: String,
    /// Only once the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<GameSecret>,
}

/// The parts that only some can open, by seat or keeper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    /// Under each seat's current code.
    pub views: BTreeMap<String, String>,
    /// Under the code that they were sent with.
    pub orders: BTreeMap<String, String>,
    /// Addresses and private press, under a keeper's address key.
    pub post: BTreeMap<String, String>,
}

/// What turn 0 needs, besides its own fields, to prove the offer that it answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counterfoil {
    pub made: DateTime<Utc>,
    pub signature: String,
}
