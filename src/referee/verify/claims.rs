//! What a claim of forfeit proves, and what it cannot.

use super::proof::Claimed;
use crate::record::{Failure, Signed, SignedClaim};
use crate::referee::{Debt, Referee, when};

impl Referee {
    /// Checks a claim about `state`. It stands until a later state or move answers it.
    pub(super) fn check_claim(
        &self,
        state: &Signed,
        claim: &SignedClaim,
    ) -> Result<Claimed, Failure> {
        let (seat, failure) = (&claim.seat, |cause| Failure::new(claim.turn, "claim", cause));
        let keeper = state.keepers.get(seat).filter(|_| state.has_two_keepers());
        if keeper.is_none_or(|keeper| keeper.key != *claim.signer()) || claim.id != state.id {
            return Err(failure("it is not signed by the player of this game whom it names"));
        }
        if claim.state != state.hash() {
            return Err(failure("a fork: it is about another state than the one given"));
        }
        if let Some(orders) = &claim.unanswered {
            let cause = "the orders that it shows could not have been rolled";
            self.admit(state, orders).map_err(|_| failure(cause).blaming(seat))?;
        }
        let Some(Debt { debtor, what, due }) = Debt::to(seat, state, claim.unanswered.as_ref())
        else {
            return Err(failure("the other player owed nothing").blaming(seat));
        };
        let Some(due) = due.filter(|&due| due < claim.made) else {
            return Err(failure("by its own date, no deadline had passed").blaming(seat));
        };
        let shown =
            if claim.unanswered.is_some() { ", and the orders are signed and legal" } else { "" };
        let proves = format!(
            "The claim is signed by {seat}{shown}. In these files {debtor} has not {what}, which \
             was due by {}.",
            when(due)
        );
        let cannot_prove = format!(
            "That the mail was sent in time or ever reached {debtor}, or that {debtor} sent no \
             answer: ask for one. The claim's date, {}, is the word of {seat}, and the deadline \
             follows from a date that is the word of {}.",
            when(claim.made),
            state.by()
        );
        Ok(Claimed {
            turn: claim.turn,
            by: seat.clone(),
            against: debtor,
            answered: false,
            proves,
            cannot_prove,
        })
    }
}
