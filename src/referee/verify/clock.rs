//! The notices of each turn, and what the next turn says of the clock that they left.

use super::proof::{Announced, LeverKind};
use super::require;
use super::tally::Tally;
use crate::record::{Failure, Format, Kind, Notices, Signed, SignedNotice};
use crate::referee::{announce, levers, when};

pub fn list(notice: &SignedNotice, tally: &mut Tally) {
    let (turn, number, text) = (notice.turn, notice.number, announce(notice, None));
    if !tally.notices.iter().any(|listed| (listed.turn, listed.number) == (turn, number)) {
        tally.notices.push(Announced { turn, number, kind: notice.kind, text });
    }
}

pub fn missing(turn: u32, number: u32) -> Failure {
    let cause = format!("notice {number} is missing; it comes with the next turn's report");
    Failure::new(turn, "notice", cause)
}

/// `notices` are those of `before` that were given.
pub fn check(
    before: &Signed,
    notices: &Notices,
    state: &Signed,
    tally: &mut Tally,
) -> Result<(), Failure> {
    let (given, mut due) = (notices.reference(), notices.clock(before).deadline());
    match &state.last_notice {
        _ if state.format == Format::One => {}
        Some(last) if given.as_ref().is_none_or(|given| given.number < last.number) => {
            tally.unproved.push(missing(before.turn, last.number));
            due = state.was_due;
        }
        last => {
            let cause = "it leaves out a notice that was signed for the turn before";
            require(*last == given, state, "last_notice", cause)?;
            let is_due = state.kind != Kind::Forced || state.was_due == due;
            require(is_due, state, "was_due", "it is not the deadline as it stood")?;
            let runs_on = [due, state.fresh_deadline()].contains(&state.deadline);
            require(runs_on, state, "deadline", "it does not follow from the clock as it stood")?;
        }
    }
    if state.kind == Kind::Forced {
        tally.lever(LeverKind::Forced, state.turn, levers::forced(state, due));
    }
    if state.made < before.made {
        tally.warnings.push(format!(
            "Turn {} is dated {}, which is before the turn that it follows. One of the two dates \
             is wrong.",
            state.turn,
            when(state.made)
        ));
    }
    Ok(())
}
