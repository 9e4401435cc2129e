//! What a player can check with the orders that were sent: that a turn was made from them.

use crate::dice::words;
use crate::record::{Failure, Format, GameSecret, Signed, State};
use crate::referee::{Referee, Submission};

/// One file or mail of orders, and what the audit has made of it so far.
pub struct SentOrders {
    name: String,
    submission: Submission,
    finding: Finding,
}

enum Finding {
    /// Nothing is shown either way, for this reason.
    Open(Option<u32>, &'static str),
    /// The turn that they made, and their seat.
    Played(u32, String),
    /// The turn holds other orders of this seat.
    Other(String, Failure),
}

impl SentOrders {
    pub fn new(name: String, submission: Submission) -> Self {
        let cause = "no turn among those given can have been made from it; give the report that it \
                     answered and the next";
        Self { name, submission, finding: Finding::Open(None, cause) }
    }

    /// Compares them with `state`, if they were written for it.
    pub(super) fn compare(
        &mut self,
        referee: &Referee,
        before: &State,
        state: &Signed,
        secret: Option<&GameSecret>,
    ) -> Result<(), Failure> {
        if !state.kind.is_played() || matches!(self.finding, Finding::Played(..)) {
            return Ok(());
        }
        let Ok(reader) = self.submission.sender(before, secret) else { return Ok(()) };
        let (seat, open) = (reader.seat, |cause| Finding::Open(Some(state.turn), cause));
        let Some(orders) = referee.understand(before, &self.submission, secret)?.accepted else {
            self.finding = open("it would have been refused; herald check says why");
            return Ok(());
        };
        let (own, used) = (words::of(&orders.sent.salt), state.dice.words.get(&seat));
        let has_own_words = own.is_empty()
            || used == Some(&own)
            || state.format == Format::One
            || !state.takes_words_from(&seat);
        let other = |field: String, cause: String| {
            let cause = format!("{cause}; if you sent others later, give those too");
            Finding::Other(seat.clone(), state.vouching(Failure::new(state.turn, field, cause)))
        };
        let name = &self.name;
        self.finding = match state.receipt(&seat) {
            Some(receipt) if receipt.stand_in.is_some() => open("the turn was forced without it"),
            None => open("the turn holds nothing from its seat, so it came late or was dropped"),
            Some(_) if !has_own_words => other(
                format!("dice.words.{seat}"),
                format!("they are not \"{own}\", the words of the orders in {name}"),
            ),
            Some(_) if state.was_made_by(&orders.sent) => Finding::Played(state.turn, seat),
            Some(_) => other(
                format!("orders.{seat}.digest"),
                format!("it is not the digest of the orders in {name}"),
            ),
        };
        Ok(())
    }
}

/// How many of `all` were played, and why some prove nothing. Orders that others of them replaced
/// are no fault.
pub(super) fn settle(all: &[SentOrders]) -> Result<(usize, Vec<Failure>), Failure> {
    let played = all.iter().filter_map(|sent| match &sent.finding {
        Finding::Played(turn, seat) => Some((Some(*turn), seat)),
        _ => None,
    });
    let (played, mut unproved) = (Vec::from_iter(played), Vec::new());
    for SentOrders { name, finding, .. } in all {
        match finding {
            Finding::Other(seat, failure) if !played.contains(&(failure.turn, seat)) => {
                return Err(failure.clone());
            }
            Finding::Open(turn, cause) if !played.iter().any(|(made, _)| made == turn) => {
                unproved.push(Failure::new(*turn, format!("--orders {name}"), *cause));
            }
            _ => {}
        }
    }
    Ok((played.len(), unproved))
}
