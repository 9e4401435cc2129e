//! What a player can check with a code: that the record holds the orders that were sent.

use std::collections::BTreeMap;

use super::require;
use crate::record::{Code, Failure, Sent, State};
use crate::referee::Reader;
use crate::referee::view::open_sent;

/// The codes that an auditor has, and the earlier ones that they lead to.
#[derive(Default)]
pub struct Codes {
    /// Those that the auditor named, each of which should open something.
    named: Vec<Code>,
    /// By seat, and by how many codes the seat had used before.
    found: BTreeMap<(String, u32), Code>,
}

impl Codes {
    pub fn new(named: Vec<Code>) -> Self {
        Self { named, found: BTreeMap::new() }
    }

    /// The seat's code in `state`, if it has been traced.
    pub fn of(&self, state: &State, seat: &str) -> Option<Code> {
        self.found.get(&(seat.into(), state.codes_used(seat))).copied()
    }

    /// The newest of `codes` that has been traced, with its seat.
    pub fn newest_of(&self, codes: &[Code]) -> Option<(&str, Code)> {
        let known = self.found.iter().filter(|(_, code)| codes.contains(code));
        known.max_by_key(|((_, used), _)| used).map(|((seat, _), &code)| (seat.as_str(), code))
    }

    /// Learns what it can from one state, and from `more` codes that may be for it. Call it on
    /// each, from the newest back.
    pub fn trace(&mut self, state: &State, more: &[Code]) {
        let given = || self.named.iter().chain(more).copied();
        for seat in state.seats.keys() {
            let used = state.codes_used(seat);
            let mut codes = self.of(state, seat).into_iter().chain(given());
            if let Some(reader) = codes.find_map(|code| Reader::open(state, seat, code)) {
                self.found.insert((seat.clone(), used), reader.code);
                if let Some((code, used)) = reader.view.previous_code.zip(used.checked_sub(1)) {
                    self.found.entry((seat.clone(), used)).or_insert(code);
                }
            }
            if let Some(code) = given().find(|&code| open_sent(state, seat, code).is_some()) {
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

    /// Why a code that was named proved nothing, if one did not.
    pub(super) fn unused(&self) -> Option<Failure> {
        let is_idle = |named: &Code| !self.found.values().any(|found| found == named);
        let cause = "it opens nothing in these states; copy it again, or give its report too";
        self.named.iter().any(is_idle).then(|| Failure::new(None, "--code", cause))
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
    let in_place = sent.id == state.id && sent.turn == state.written_for(seat) && sent.seat == seat;
    require(in_place && sent.code == Some(code), state, &field, "it holds orders from elsewhere")?;
    let is_digested = state.receipt(seat).is_some_and(|receipt| receipt.digest == sent.digest());
    let field = format!("orders.{seat}.digest");
    require(is_digested, state, &field, "it is not the digest of the sealed orders")?;
    check_words(state, &sent).map(|()| sent)
}

pub fn check_words(state: &State, sent: &Sent) -> Result<(), Failure> {
    let are_own = state.dice.words.get(&sent.seat) == state.words_of(sent).as_ref();
    let field = format!("dice.words.{}", sent.seat);
    require(are_own, state, &field, "they are not the words of the seat's orders")
}
