//! What anyone can check, at any time.

use super::proof::Tally;
use super::{keepers, kinds, require};
use crate::dice::{roll, sha256};
use crate::record::{Failure, Kind, Pledge, Signed, State, UMPIRE};

pub fn check_umpire(state: &Signed, name: &str) -> Result<(), Failure> {
    let known = state.keepers.values().any(|keeper| keeper.key.answers_to(name));
    let cause = format!("it is signed by {}, and not by {name}", state.signer().fingerprint());
    require(known, state, "signature.key", &cause)
}

/// The rules that one state must keep by itself.
pub fn check_alone(state: &Signed) -> Result<(), Failure> {
    if state.has_two_keepers() {
        keepers::check_alone(state)?;
    } else {
        require(state.by() == UMPIRE, state, "keepers", "a lone keeper is the umpire")?;
    }
    let (first, dice) = (state.turn == 0, &state.dice);
    require(first == (state.kind == Kind::Start), state, "kind", "turn 0 alone is the start")?;
    require(first == state.previous.is_none(), state, "previous", "turn 0 alone has none")?;
    let explained = state.kind.is_ordinary() || state.reason.is_some();
    require(explained, state, "reason", "a turn of this kind must give one")?;

    let keepers = || state.keepers.keys();
    require(dice.next.keys().eq(keepers()), state, "dice.next", "each keeper commits to a seed")?;
    if first {
        let bare = dice.seeds.is_empty() && dice.rolls.is_empty() && state.receipts().count() == 0;
        require(bare, state, "dice", "turn 0 has no seeds, orders or rolls")?;
    } else if state.has_two_keepers() && !state.kind.is_played() {
        require(dice.seeds.is_empty(), state, "dice.seeds", "only play spends a player's seed")?;
    } else {
        require(dice.seeds.keys().eq(keepers()), state, "dice.seeds", "each keeper reveals one")?;
    }
    check_rolls(state)?;
    kinds::check_marks(state)?;

    state.keepers.iter().try_for_each(|(name, keeper)| {
        let field = format!("keepers.{name}.secret");
        let is_due = state.outcome.is_some() && (name == state.by() || state.kind == Kind::Open);
        let cause = "a keeper reveals it on signing a state that is over, and no sooner";
        require(keeper.secret.is_some() == is_due, state, &field, cause)?;
        let opens = keeper.secret.iter().all(|secret| secret.commitment() == keeper.commitment);
        require(opens, state, &field, "it does not open the commitment of turn 0")
    })
}

fn check_rolls(state: &State) -> Result<(), Failure> {
    let key = state.dice_key();
    for (index, listed) in state.dice.rolls.iter().enumerate() {
        let value = roll(&key, index, listed.sides);
        if listed.value != value {
            let cause = format!("it is listed as {}, but the dice key gives {value}", listed.value);
            return Err(Failure::new(state.turn, format!("dice.rolls[{index}]"), cause));
        }
    }
    Ok(())
}

/// That a state is the very next of this game, so that its signer answers for the rest.
pub fn check_place(before: &Signed, state: &Signed) -> Result<(), Failure> {
    require(state.id == before.id, state, "id", "it belongs to another game")?;
    let is_keeper = before.keepers.get(state.by()).is_some_and(|it| it.key == *state.signer());
    let stranger =
        format!("it is signed by {}, a stranger to the game", state.signer().fingerprint());
    require(is_keeper, state, "signature.key", &stranger)?;
    if state.turn == before.turn {
        let cause =
            format!("a fork: two states are signed, {} and {}", before.hash(), state.hash());
        return Err(keepers::blame_fork(Failure::new(state.turn, "turn", cause), before, state));
    }
    if state.turn != before.next_turn() {
        let cause = format!("it is missing, and the next state given is number {}", state.turn);
        return Err(Failure::new(before.next_turn(), "turn", cause));
    }
    let follows = state.previous.as_deref() == Some(before.hash());
    require(follows, state, "previous", "a fork: it follows another state than the one given")
        .map_err(|failure| keepers::blame_branch(failure, before, state))
}

/// The rules that tie a state to the one before.
pub fn check_link(before: &Signed, state: &Signed) -> Result<(), Failure> {
    if state.kind == Kind::Open {
        let is_due = before.unopened().any(|keeper| keeper == state.by());
        require(is_due, state, "kind", "its signer has no secret to open now")?;
    } else {
        require(before.outcome.is_none(), state, "turn", "the game was already over")?;
    }
    check_constants(before, state)
}

pub fn check_seeds(before: &State, state: &State) -> Result<(), Failure> {
    state.dice.seeds.iter().try_for_each(|(keeper, seed)| {
        let opens = before.dice.next.get(keeper) == Some(&sha256(seed));
        let field = format!("dice.seeds.{keeper}");
        require(opens, state, &field, "it is not the seed that the turn before committed to")
    })
}

fn check_constants(before: &State, state: &State) -> Result<(), Failure> {
    let keepers = |state: &State| -> Vec<_> {
        let keepers = state.keepers.iter();
        keepers.map(|(name, it)| (name.clone(), it.key.clone(), it.commitment.clone())).collect()
    };
    let constants = [
        ("game", state.game == before.game),
        ("rules", state.rules == before.rules),
        ("reproducible", state.reproducible == before.reproducible),
        ("pace_hours", state.pace_hours == before.pace_hours),
        ("policy", state.policy == before.policy),
        ("scenario", state.scenario == before.scenario),
        ("seats", state.seats.keys().eq(before.seats.keys())),
        ("keepers", keepers(state) == keepers(before)),
        ("invitation", !state.invitation || (before.invitation && !state.kind.is_played())),
    ];
    for (field, kept) in constants {
        require(kept, state, field, "it changed in the middle of the game")?;
    }
    let revised = match state.kind {
        Kind::Revision => state.revision > before.revision,
        _ => state.revision == before.revision,
    };
    require(revised, state, "revision", "it may only go up, in a turn of its own")
}

/// Checks whose orders made a turn, and the signatures of those who have keys.
pub fn check_players(before: &Signed, state: &State, tally: &mut Tally) -> Result<(), Failure> {
    let awaited = state.orders.keys().all(|seat| before.awaits(seat));
    let complete = !state.kind.is_played() || state.orders.len() == before.awaiting.len();
    require(awaited && complete, state, "orders", "they are not those of the awaited seats")?;
    let apart = |seat: &String| state.seats.contains_key(seat) && !before.awaits(seat);
    let cause = "they are not all from seats that were not awaited";
    require(state.amendments.keys().all(apart), state, "amendments", cause)?;
    if state.has_two_keepers() {
        // The mover's signature covers more, and is checked with the move.
        tally.signatures += state.orders.len();
        return Ok(());
    }
    let is_sealed = state.receipts().all(|(_, receipt)| receipt.disclosed.is_none());
    require(is_sealed, state, "orders", "an umpire does not disclose them")?;
    state.seats.keys().try_for_each(|seat| check_player(before, state, seat, tally))
}

fn check_player(
    before: &Signed,
    state: &State,
    seat: &str,
    tally: &mut Tally,
) -> Result<(), Failure> {
    let list = if before.awaits(seat) { "orders" } else { "amendments" };
    let field = format!("{list}.{seat}.signature");
    let (old_key, key) = (before.player_key(seat), state.player_key(seat));
    let new_key = key.filter(|_| key != old_key);

    let receipt = state.receipt(seat);
    let signed = receipt.and_then(|receipt| Some((&receipt.digest, receipt.signature.as_ref()?)));
    if let Some((digest, signature)) = signed {
        let rider = new_key.map(ToString::to_string);
        let pledge = Pledge { digest, answering: before.hash(), rider };
        let sound = old_key.or(new_key).is_some_and(|key| pledge.is_signed(key, signature));
        require(sound, state, &field, "the seat's key did not sign these orders")?;
        tally.signatures += 1;
    } else if receipt.is_some_and(|receipt| receipt.stand_in.is_none()) {
        let cause = "the seat has a key, and its orders are not signed";
        require(old_key.is_none(), state, &field, cause)?;
        tally.unsigned += 1;
    }

    let turn = state.turn;
    match (old_key, new_key) {
        (None, Some(key)) => tally
            .notes
            .push(format!("Turn {turn} registers the key {} for {seat}.", key.fingerprint())),
        (Some(_), Some(_)) if signed.is_some() => {}
        (Some(_), _) if key != old_key => tally.warnings.push(format!(
            "Turn {turn} changes the key of {seat}, and the old key did not sign the change."
        )),
        _ => {}
    }
    Ok(())
}
