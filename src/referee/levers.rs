//! What an umpire can still do to a game, in the words that both reports and audits use.

use chrono::{DateTime, TimeDelta, Utc};

use super::time::{how_long, when};
use crate::record::State;

pub const REPRODUCIBLE: &str = "this game is marked reproducible. Its id was chosen, so whoever \
                                holds the key could have rehearsed its dice.";

/// When `state` was forced, as against the time at which its orders were `due`.
pub fn forced(state: &State, due: Option<DateTime<Utc>>) -> String {
    let span = |time: TimeDelta| match time.num_minutes() {
        0 => "less than a minute".into(),
        _ => how_long(time),
    };
    let timing = match due {
        None if state.paused => "while the clock was stopped".into(),
        None => "though it had no deadline".into(),
        Some(due) if state.made < due => {
            format!("early, {} before its deadline of {}", span(due - state.made), when(due))
        }
        Some(due) => {
            let is_in_grace = state.policy().end_of_grace(due).is_some_and(|end| state.made < end);
            let grace = if is_in_grace { ", when the grace had not run out" } else { "" };
            format!("{} after its deadline{grace}", span(state.made - due))
        }
    };
    format!("Turn {} was forced {timing}. It is dated {}.", state.turn, when(state.made))
}

/// `whose` is a seat's name or title, and `turns` says when.
pub fn by_hand(is_amendment: bool, whose: &str, turns: &str) -> String {
    let what = if is_amendment { "an amendment" } else { "orders" };
    format!(
        "In {turns} the umpire passed {what} for {whose} by hand, with no code to show who wrote \
         {}.",
        if is_amendment { "it" } else { "them" }
    )
}
