//! What a player can check with a code: that the record holds the orders that were sent.

use std::collections::BTreeMap;

use super::require;
use crate::record::{Code, Failure, GameSecret, Sent, State};
use crate::referee::view::open_sent;
use crate::referee::{Reader, Referee, Submission};

/// The codes that an auditor gave, and the earlier ones that they lead to.
#[derive(Default)]
pub struct Codes {
    given: Vec<Code>,
    /// By seat, and by how many codes the seat had used before.
    found: BTreeMap<(String, u32), Code>,
}

impl Codes {
    pub fn new(given: Vec<Code>) -> Self {
        Self { given, found: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// Learns what it can from one state. Call it on each, from the newest back.
    pub fn trace(&mut self, state: &State) {
        for seat in state.seats.keys() {
            let used = state.codes_used(seat);
            let known = self.found.get(&(seat.clone(), used));
            let mut codes = known.into_iter().chain(&self.given);
            if let Some(reader) = codes.find_map(|&code| Reader::open(state, seat, code)) {
                self.found.insert((seat.clone(), used), reader.code);
                if let Some((code, used)) = reader.view.previous_code.zip(used.checked_sub(1)) {
                    self.found.entry((seat.clone(), used)).or_insert(code);
                }
            }
            if let Some(&code) =
                self.given.iter().find(|&&code| open_sent(state, seat, code).is_some())
            {
                self.found.insert((seat.clone(), used_before(state, seat)), code);
            }
        }
    }

    /// Checks every digest in `state` whose code is known, and counts them.
    pub(super) fn check_orders(&self, state: &State) -> Result<usize, Failure> {
        let mut opened = 0;
        for (seat, _) in state.receipts() {
            if let Some(&code) = self.found.get(&(seat.clone(), used_before(state, seat))) {
                recorded_orders(state, seat, code)?;
                opened += 1;
            }
        }
        Ok(opened)
    }

    pub(super) fn check_all_used(&self) -> Result<(), Failure> {
        if self.given.iter().all(|given| self.found.values().any(|found| found == given)) {
            return Ok(());
        }
        let cause = "it opens nothing in these states; copy it again from a report of this game";
        Err(Failure::new(None, "--code", cause))
    }
}

/// How many codes a seat had used before the one that came with its orders for `state`.
pub fn used_before(state: &State, seat: &str) -> u32 {
    state.codes_used(seat).saturating_sub(state.orders.contains_key(seat).into())
}

/// Opens a seat's sealed orders, and checks that the published digest is theirs.
pub fn recorded_orders(state: &State, seat: &str, code: Code) -> Result<Sent, Failure> {
    let field = format!("sealed.orders.{seat}");
    let sent = open_sent(state, seat, code)
        .ok_or_else(|| Failure::new(state.turn, &field, "the seat's code does not open it"))?;
    let in_place = (&sent.id, sent.turn, sent.seat.as_str()) == (&state.id, state.turn, seat);
    require(in_place && sent.code == Some(code), state, &field, "it holds orders from elsewhere")?;
    let field = format!("orders.{seat}.digest");
    require(state.was_made_by(&sent), state, &field, "it is not the digest of the sealed orders")?;
    Ok(sent)
}

impl Referee {
    /// If `file` was written for `state`, checks that the turn was made from it.
    pub(super) fn compare_file(
        &self,
        before: &State,
        state: &State,
        file: &Submission,
        secret: Option<&GameSecret>,
    ) -> Result<bool, Failure> {
        let Some(turn) = &file.sheet.turn else { return Ok(false) };
        if state.kind.postpones() || !before.is_open_to(turn.item) {
            return Ok(false);
        }
        let Some(orders) = self.understand(before, file, secret)?.accepted else {
            let cause =
                "the file would have been refused; herald check on the turn before says why";
            return Err(Failure::new(state.turn, "--orders", cause));
        };
        let (same, field) =
            (state.was_made_by(&orders.sent), format!("orders.{}.digest", orders.sent.seat));
        require(same, state, &field, "it is not the digest of the orders in the file given")?;
        Ok(true)
    }
}
