//! What the game secret proves: where the seeds came from, and that the rules were followed.

use super::chain::require;
use super::codes::{recorded_orders, used_before};
use crate::dice::sha256;
use crate::engine::{Aside, Narrator};
use crate::record::{Failure, GameSecret, Kind, Sent, StandIn, State};
use crate::referee::dossier::Hand;
use crate::referee::resolve::Resolution;
use crate::referee::{Reader, Referee};

const DIFFERS: &str =
    "the turn is correctly signed, but a replay of its orders gives another result";

pub fn check_seeds(state: &State, secret: &GameSecret) -> Result<(), Failure> {
    let cause = "it does not come from the game secret";
    let keeper = state.keepers.iter().find(|(_, keeper)| keeper.commitment == secret.commitment());
    let (name, _) = keeper.ok_or_else(|| Failure::new(state.turn, "keepers", cause))?;
    let revealed = state.dice.seeds.get(name).is_none_or(|seed| *seed == secret.seed(state.turn));
    require(revealed, state, &format!("dice.seeds.{name}"), cause)?;
    let committed = state.dice.next.get(name) == Some(&sha256(secret.seed(state.next_turn())));
    require(committed, state, &format!("dice.next.{name}"), cause)
}

/// A failed replay is only unproved if this Herald could not be expected to repeat the turn.
pub fn excuse<G: Narrator>(state: &State, failure: Failure) -> Result<Failure, Failure> {
    let follows_rules = state.kind.is_played() || state.kind == Kind::Revision;
    if state.revision == G::REVISION || !follows_rules {
        return Err(failure);
    }
    let cause = format!(
        "it was made under revision {} of the rules, and replays differently under revision {}",
        state.revision,
        G::REVISION
    );
    Ok(Failure { cause, ..failure })
}

impl<G: Narrator> Referee<G> {
    /// Makes the turn again from its recorded orders, and compares all that the rules decide.
    pub(super) fn replay(
        &self,
        before: Option<&State>,
        state: &State,
        secret: &GameSecret,
        notes: &mut Vec<String>,
    ) -> Result<(), Failure> {
        let Some(before) = before else {
            return compare(state, &self.open_game(secret, state.invitation), secret);
        };
        let replayed = match state.kind {
            Kind::Start | Kind::Play | Kind::Forced => {
                let sent = played_orders(before, state, secret)?;
                for sent in &sent {
                    notes.extend(self.check_stand_in(before, state, sent, secret)?);
                }
                self.resolve(before, secret, &sent.iter().collect::<Vec<_>>())?
            }
            Kind::Revision => self.stand_still(before, secret)?,
            Kind::Replace => Resolution::recorded(before, secret)?
                .claimed(|seat| state.replaced.as_ref() == Some(seat)),
            Kind::End => Resolution::recorded(before, secret)?.ended(state.outcome.clone()),
            // The history has checked what it restores. This checks that it adds nothing.
            Kind::Rewind => Resolution::recorded(state, secret)?,
        };
        compare(state, &replayed, secret)
    }

    /// A stand-in has no say in the salt, the key or the standing orders. Bots improve without a
    /// new revision, so orders that this one would not give are only noted.
    fn check_stand_in(
        &self,
        before: &State,
        state: &State,
        sent: &Sent,
        secret: &GameSecret,
    ) -> Result<Option<String>, Failure> {
        let seat = &sent.seat;
        let Some(stand_in) = state.receipt(seat).and_then(|receipt| receipt.stand_in) else {
            return Ok(None);
        };
        let ours = self.stand_in(before, &Reader::by_secret(before, seat, secret)?, stand_in)?.sent;
        let bounded = *sent == Sent { orders: sent.orders.clone(), ..ours }
            && (stand_in == StandIn::Bot || sent.orders.is_empty());
        let cause = "the orders do more than a stand-in may";
        require(bounded, state, &format!("orders.{seat}.stand_in"), cause)?;
        Ok((sent.orders != ours.orders).then(|| {
            format!(
                "In turn {}, the stand-in's orders for {seat} are legal, but this Herald's bot \
                 would give others. Another version's bot gave them, or the umpire did.",
                state.turn
            )
        }))
    }
}

/// Opens all the orders that made `state`, and checks the keys that they left in force.
fn played_orders(before: &State, state: &State, secret: &GameSecret) -> Result<Vec<Sent>, Failure> {
    let open = |seat: &String| {
        let sent = recorded_orders(state, seat, secret.code(seat, used_before(state, seat)))?;
        let key = sent.key.as_ref().or(before.player_key(seat));
        let cause = "it is not the key that the seat's orders left in force";
        require(key == state.player_key(seat), state, &format!("seats.{seat}.key"), cause)?;
        Ok(sent)
    };
    state.receipts().map(|(seat, _)| open(seat)).collect()
}

fn compare(state: &State, replayed: &Resolution, secret: &GameSecret) -> Result<(), Failure> {
    require(state.dice.rolls == replayed.rolls, state, "dice.rolls", DIFFERS)?;
    require(state.events == replayed.events, state, "events", DIFFERS)?;
    require(state.position == replayed.position, state, "position", DIFFERS)?;
    require(state.awaiting == replayed.awaiting, state, "awaiting", DIFFERS)?;
    require(state.vacant == replayed.vacant, state, "vacant", DIFFERS)?;
    require(state.roll_call_hours == replayed.roll_call_hours, state, "roll_call_hours", DIFFERS)?;
    require(state.outcome == replayed.outcome, state, "outcome", DIFFERS)?;
    replayed.hands.iter().try_for_each(|(seat, hand)| {
        let recorded = Reader::by_secret(state, seat, secret)?.dossier.hand;
        let same = without_prose(recorded) == without_prose(hand.clone());
        require(same, state, &format!("sealed.views.{seat}"), DIFFERS)
    })
}

/// Notes are worded for people, and their wording may change without a new revision.
fn without_prose(mut hand: Hand) -> Hand {
    hand.asides.retain(|aside| matches!(aside, Aside::Event(_)));
    hand
}
