//! Playing a turn again, with whatever secrets are known, and where the seeds came from.

use super::codes::{recorded_orders, used_before};
use super::require;
use super::tally::Tally;
use crate::dice::sha256;
use crate::engine::Aside;
use crate::engine::erased::Hand;
use crate::record::{Failure, GameSecret, Kind, Move, Sent, StandIn, State};
use crate::referee::resolve::Resolution;
use crate::referee::{Reader, Referee, Secrets, seated_bot};

const DIFFERS: &str =
    "the turn is correctly signed, but a replay of its orders gives another result";

const UNBIDDEN: &str = "they are not those that the recorded orders, the standing orders in force \
                        and the counters drawn would make";

pub fn check_seeds(state: &State, name: &str, secret: &GameSecret) -> Result<(), Failure> {
    let (cause, number) = ("it does not come from the game secret", state.seed_number());
    let spent = secret.seed(number - 1);
    let revealed = state.dice.seeds.get(name).is_none_or(|seed| *seed == spent);
    require(revealed, state, &format!("dice.seeds.{name}"), cause)?;
    let committed = state.dice.next.get(name) == Some(&sha256(secret.seed(number)));
    require(committed, state, &format!("dice.next.{name}"), cause)
}

/// A failed replay is only unproved if this Herald could not be expected to repeat the turn.
pub fn excuse(state: &State, known: u32, failure: Failure) -> Result<Failure, Failure> {
    let follows_rules = state.kind.is_played() || state.kind == Kind::Revision;
    if state.revision == known || !follows_rules {
        return Err(failure);
    }
    let cause = format!(
        "it was made under revision {} of the rules, and replays differently under revision {known}",
        state.revision
    );
    Ok(Failure { cause, ..failure })
}

impl Referee {
    /// Makes the turn again from its recorded orders, and compares all that the rules decide.
    pub(super) fn replay(
        &self,
        before: Option<&State>,
        state: &State,
        secrets: &Secrets,
        tally: &mut Tally,
    ) -> Result<(), Failure> {
        let Some(before) = before else {
            return compare(state, &self.open_game(state, secrets)?, secrets);
        };
        let replayed = match state.kind {
            Kind::Start | Kind::Play | Kind::Forced => {
                let mut orders = Vec::from_iter(Move::behind(state).map(|it| it.sent()));
                if let Some(secret) = secrets.umpire() {
                    orders = played_orders(before, state, secret)?;
                    for sent in &orders {
                        if !self.is_as_a_bot_would(before, state, sent, secret)? {
                            tally.unlike_the_bot(&sent.seat, state.turn);
                        }
                    }
                }
                self.resolve(before, state, &orders.iter().collect::<Vec<_>>(), secrets)?
            }
            Kind::Revision => self.stand_still(before, secrets)?,
            Kind::Replace | Kind::Open => Resolution::recorded(before, secrets)?
                .claimed(|seat| state.replaced.as_ref() == Some(seat)),
            Kind::End => Resolution::recorded(before, secrets)?.ended(state.outcome.clone()),
            // The history has checked what it restores. This checks that it adds nothing.
            Kind::Rewind => Resolution::recorded(state, secrets)?,
        };
        compare(state, &replayed, secrets)
    }

    /// Whether the orders of a stand-in or a bot are those that this Herald would give. Bots improve
    /// without a new revision, so others are no fault. But a stand-in has no say in the salt, the
    /// key or the standing orders.
    fn is_as_a_bot_would(
        &self,
        before: &State,
        state: &State,
        sent: &Sent,
        secret: &GameSecret,
    ) -> Result<bool, Failure> {
        let (seat, reader) = (&sent.seat, || Reader::by_secret(before, &sent.seat, secret));
        if let Some(stand_in) = state.receipt(seat).and_then(|receipt| receipt.stand_in) {
            let ours = self.stand_in(before, &reader()?, stand_in)?.sent;
            let bounded = *sent == Sent { orders: sent.orders.clone(), ..ours }
                && (stand_in == StandIn::Bot || sent.orders.is_empty());
            let cause = "the orders do more than a stand-in may";
            require(bounded, state, &format!("orders.{seat}.stand_in"), cause)?;
            return Ok(sent.orders == ours.orders);
        }
        // A bot that this Herald does not know is a later one's.
        let Ok(bot) = seated_bot(before, seat) else { return Ok(false) };
        let Some(bot) = bot else { return Ok(true) };
        let reader = reader()?;
        let ours = self.bot_orders(before, &reader, bot, reader.private_seed())?.accepted;
        Ok(ours
            .is_some_and(|it| it.sent.orders == sent.orders && it.sent.standing == sent.standing))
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

fn compare(state: &State, replayed: &Resolution, secrets: &Secrets) -> Result<(), Failure> {
    require(state.choices == replayed.choices, state, "choices", UNBIDDEN)?;
    require(state.dice.rolls == replayed.rolls, state, "dice.rolls", DIFFERS)?;
    require(state.events == replayed.events, state, "events", DIFFERS)?;
    require(state.position == replayed.position, state, "position", DIFFERS)?;
    require(state.awaiting == replayed.awaiting, state, "awaiting", DIFFERS)?;
    require(state.vacant == replayed.vacant, state, "vacant", DIFFERS)?;
    require(state.roll_call_hours == replayed.roll_call_hours, state, "roll_call_hours", DIFFERS)?;
    require(state.outcome == replayed.outcome, state, "outcome", DIFFERS)?;
    require(state.dice.dealt == replayed.dealt, state, "dice.dealt", DIFFERS)?;
    let Some(secret) = secrets.umpire() else { return Ok(()) };
    replayed.hands.iter().try_for_each(|(seat, hand)| {
        let recorded = Reader::by_secret(state, seat, secret)?.view.hand;
        let same = without_prose(recorded) == without_prose(hand.clone());
        require(same, state, &format!("sealed.views.{seat}"), DIFFERS)
    })
}

/// Notes are worded for people, and their wording may change without a new revision.
fn without_prose(mut hand: Hand) -> Hand {
    hand.asides.retain(|aside| matches!(aside, Aside::Event(_)));
    hand
}
