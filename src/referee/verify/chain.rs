//! What anyone can check, at any time.

use std::cmp::Ordering;

use super::tally::Tally;
use super::{dice, keepers, kinds, require};
use crate::record::{Failure, Format, Kind, Pledge, Signed, State, UMPIRE};
use crate::referee::Resignation;

const CHANGED: &str = "it changed in the middle of the game";

pub fn check_umpire(state: &Signed, name: &str) -> Result<(), Failure> {
    let known = state.keepers.values().any(|keeper| keeper.key.answers_to(name));
    let cause = format!("it is signed by {}, and not by {name}", state.signer().fingerprint());
    require(known, state, "signature.key", &cause).map_err(by_a_stranger(state))
}

fn by_a_stranger(state: &Signed) -> impl Fn(Failure) -> Failure {
    let signer = format!("a stranger ({})", state.signer().fingerprint());
    move |failure| Failure { signer: Some(signer.clone()), ..failure }
}

/// The rules that one state must keep by itself.
pub fn check_alone(state: &Signed) -> Result<(), Failure> {
    if state.has_two_keepers() {
        keepers::check_alone(state)?;
    } else {
        require(state.by() == UMPIRE, state, "keepers", "a lone keeper is the umpire")?;
    }
    let first = state.turn == 0;
    require(first == (state.kind == Kind::Start), state, "kind", "turn 0 alone is the start")?;
    require(first == state.previous.is_none(), state, "previous", "turn 0 alone has none")?;
    let explained = state.kind.is_ordinary() || state.reason.is_some();
    require(explained, state, "reason", "a turn of this kind must give one")?;

    dice::check_alone(state)?;
    let is_paced = state.deadline == state.fresh_deadline() || state.kind == Kind::Revision;
    let cause = "it does not follow from the date and the pace";
    require(is_paced || state.format == Format::One, state, "deadline", cause)?;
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

/// That a state is of this game, so that its signer answers for the rest.
pub fn check_game(before: &Signed, state: &Signed) -> Result<(), Failure> {
    require(state.id == before.id, state, "id", "it belongs to another game")?;
    let is_keeper = before.keepers.get(state.by()).is_some_and(|it| it.key == *state.signer());
    let stranger =
        format!("it is signed by {}, a stranger to the game", state.signer().fingerprint());
    require(is_keeper, state, "signature.key", &stranger).map_err(by_a_stranger(state))
}

/// That a state of the same turn as `before`, or of the next, is no fork.
pub fn check_place(before: &Signed, state: &Signed) -> Result<(), Failure> {
    let failure = if state.turn <= before.turn {
        let cause =
            format!("a fork: two states are signed, {} and {}", before.hash(), state.hash());
        keepers::blame_fork(Failure::new(state.turn, "turn", cause), before, state)
    } else if state.previous.as_deref() != Some(before.hash()) {
        let cause = "a fork: it follows another state than the one given";
        keepers::blame_branch(Failure::new(state.turn, "previous", cause), before, state)
    } else {
        return Ok(());
    };
    Err(if state.has_two_keepers() { failure } else { state.vouching(failure) })
}

/// The rules that tie a state to the one before.
pub fn check_link(before: &Signed, state: &Signed) -> Result<(), Failure> {
    if state.kind == Kind::Open {
        let is_due = before.unopened().any(|keeper| keeper == state.by());
        require(is_due, state, "kind", "its signer has no secret to open now")?;
    } else {
        require(before.outcome.is_none(), state, "turn", "the game was already over")?;
    }
    check_constants(before, state)?;
    check_revision(before, state)?;
    let is_due = state.format > Format::One && state.kind.postpones();
    let stands_for = before.stands_for.iter().cloned().chain([before.reference()]);
    let is_listed = stands_for.filter(|_| is_due).eq(state.stands_for.iter().cloned());
    require(is_listed, state, "stands_for", "they are not the states that it puts off")?;
    let counted = state.postponements == before.postponements.saturating_add(is_due.into());
    require(counted, state, "postponements", "it does not count the turns that spent no seed")?;
    check_resignation(before, state)
}

/// The format and the rules go up only in a turn that says so, unless the game is already over.
fn check_revision(before: &State, state: &State) -> Result<(), Failure> {
    let is_revision = state.kind == Kind::Revision;
    let may_move = is_revision || state.kind == Kind::Open;
    let cause = "it may only go up, in a turn of its own";
    let is_moved = state.format > before.format && may_move;
    require(is_moved || state.format == before.format, state, "format", cause)?;
    let revised = match state.revision.cmp(&before.revision) {
        Ordering::Less => false,
        Ordering::Equal => !is_revision || is_moved,
        Ordering::Greater => is_revision,
    };
    require(revised, state, "revision", cause)?;
    require(is_moved || state.departures == before.departures, state, "departures", CHANGED)
}

fn check_resignation(before: &Signed, state: &State) -> Result<(), Failure> {
    let Some(seat) = state.resigned.clone().filter(|_| state.format > Format::One) else {
        return Ok(());
    };
    let is_own = Resignation { seat, signature: state.resignation.clone() }.is_vouched_for(before);
    require(is_own, state, "resignation", "the seat's key did not sign it")
}

/// What never changes, however many turns lie between the two.
pub fn check_constants(before: &State, state: &State) -> Result<(), Failure> {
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
    constants.into_iter().try_for_each(|(field, kept)| require(kept, state, field, CHANGED))
}

/// Checks whose orders made a turn, and the signatures of those who have keys.
pub fn check_players(before: &Signed, state: &State, tally: &mut Tally) -> Result<(), Failure> {
    let awaited = state.orders.keys().all(|seat| before.awaits(seat));
    let complete = !state.kind.is_played() || state.orders.len() == before.awaiting.len();
    require(awaited && complete, state, "orders", "they are not those of the awaited seats")?;
    let apart = |seat: &String| state.seats.contains_key(seat) && !before.awaits(seat);
    let cause = "they are not all from seats that were not awaited";
    require(state.amendments.keys().all(apart), state, "amendments", cause)?;
    let mut answered = state.receipts().filter_map(|(_, receipt)| receipt.answers.as_ref());
    let is_current = answered.all(|answered| before.stands_for.contains(answered));
    require(is_current, state, "orders", "they answer a state that play has left behind")?;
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
        let answered = receipt.and_then(|receipt| receipt.answers.as_ref());
        let answering = answered.map_or(before.hash(), |answered| &answered.hash);
        let pledge = Pledge { digest, answering, rider };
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
