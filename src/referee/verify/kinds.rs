//! That a turn does no more than its kind allows. None of this needs a secret.

use super::require;
use crate::record::{Failure, Format, Kind, Occupant, State};

const BEYOND: &str = "a turn of this kind may not change it";

/// Each field that belongs to a kind is there in that kind of turn, and in no other.
pub fn check_marks(state: &State) -> Result<(), Failure> {
    let kind = state.kind;
    let is_seat = |seat: &String| state.seats.contains_key(seat);
    let stand_ins = state.orders.values().any(|receipt| receipt.stand_in.is_some());
    let resigned = state.resigned.iter().all(|seat| match &state.outcome {
        Some(ending) if kind == Kind::End => {
            is_seat(seat) && ending.winners.iter().eq(state.seats.keys().filter(|&it| it != seat))
        }
        _ => state.replaced.as_ref() == Some(seat) && state.bot(seat).is_some(),
    });
    let is_final = matches!(kind, Kind::End | Kind::Open);
    let marks = [
        ("orders", stand_ins == (kind == Kind::Forced)),
        ("amendments", state.amendments.values().all(|receipt| receipt.stand_in.is_none())),
        ("replaced", state.replaced.is_some() == (kind == Kind::Replace)),
        ("replaced", state.replaced.iter().all(is_seat)),
        ("restores", state.restores.is_some() == (kind == Kind::Rewind)),
        ("restores", state.restores.iter().all(|&turn| turn < state.turn)),
        ("resigned", resigned),
        ("resignation", state.resignation.is_none() || state.resigned.is_some()),
        ("was_due", state.was_due.is_none() || kind == Kind::Forced),
        ("last_notice", state.last_notice.is_none() || kind != Kind::Start),
        ("stands_for", state.stands_for.is_empty() || kind.postpones()),
        ("annals", state.annals.is_empty() || kind != Kind::Start),
        ("postponements", state.postponements == 0 || kind != Kind::Start),
        ("format", state.format > Format::One || is_first_format(state)),
        ("kind", kind != Kind::Open || state.has_two_keepers()),
        ("offer", state.offer.is_some() == (kind == Kind::Start && state.has_two_keepers())),
        ("outcome", kind.is_played() || state.outcome.is_some() == is_final),
        ("outcome", state.outcome.iter().flat_map(|ending| &ending.winners).all(is_seat)),
    ];
    let cause = format!("it does not fit a turn of the kind {kind}");
    marks.into_iter().try_for_each(|(field, fits)| require(fits, state, field, &cause))
}

/// Whether the state has none of the fields that came with `herald/2`.
fn is_first_format(state: &State) -> bool {
    (state.last_notice.is_none() && state.was_due.is_none() && state.resignation.is_none())
        && (state.stands_for.is_empty() && state.postponements == 0 && state.annals.is_empty())
        && state.receipts().all(|(_, receipt)| receipt.answers.is_none())
}

pub fn check_changes(before: &State, state: &State) -> Result<(), Failure> {
    before.seats.iter().try_for_each(|(seat, occupant)| check_seat(occupant, state, seat))?;
    let postponed = state.kind.postpones().then(|| before.first_open_turn());
    require(state.postponed == postponed, state, "postponed", "it is not the turn put off")?;
    if state.kind.is_played() {
        let is_true = state.annals.is_drawn_from(&before.annals.with(state.turn, &state.events));
        return require(is_true, state, "annals", "they hold an event that no turn has had");
    }

    let awaiting = if state.kind == Kind::End { &[] } else { before.awaiting.as_slice() };
    let kept = [
        ("orders", state.receipts().count() == 0),
        ("dice.rolls", state.dice.rolls.is_empty()),
        ("dice.dealt", state.dice.dealt == before.dice.dealt),
        ("choices", state.choices.is_empty()),
        ("events", state.events.is_empty()),
        ("outcome", state.kind != Kind::Open || state.outcome == before.outcome),
        ("annals", state.kind == Kind::Rewind || state.annals == before.annals),
        ("press", state.press.is_empty()),
        ("invitation", state.invitation == before.invitation),
        ("awaiting", state.kind == Kind::Rewind || state.awaiting == awaiting),
        // Revised rules may write the same position in another way.
        (
            "position",
            matches!(state.kind, Kind::Rewind | Kind::Revision)
                || state.position == before.position,
        ),
    ];
    kept.into_iter().try_for_each(|(field, kept)| require(kept, state, field, BEYOND))
}

fn check_seat(before: &Occupant, state: &State, seat: &String) -> Result<(), Failure> {
    let Some(now) = state.seats.get(seat) else { return Ok(()) };
    let replaced = state.replaced.as_ref() == Some(seat);
    let retired = replaced || state.kind == Kind::Rewind || state.orders.contains_key(seat);
    let counted = now.codes_used == before.codes_used.saturating_add(retired.into());
    let cause = "a code is retired by its orders, a replacement or a rewind, and by nothing else";
    require(counted, state, &format!("seats.{seat}.codes_used"), cause)?;

    let same_key = now.key == before.key || state.kind.is_played();
    let same = now.name == before.name && now.bot == before.bot && same_key;
    require(replaced || same, state, &format!("seats.{seat}"), BEYOND)
}
