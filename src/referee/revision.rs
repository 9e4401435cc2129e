//! The turn that announces a newer format or newer rules. It changes no die and no code.

use super::turn::{Draft, Moment};
use super::{Accepted, Keeper, Reader, Referee, Secrets};
use crate::page::listed;
use crate::record::{Failure, Format, Kind, Signed, State};

/// What a revision has to say besides its numbers.
pub struct Revision {
    /// The seats whose held orders it makes illegal.
    pub voided: Vec<String>,
    /// For a game whose format does not yet record them.
    pub departures: Vec<String>,
}

impl Referee {
    /// Whether the game must announce a revision before it can go on.
    pub fn is_outdated(&self, state: &State) -> bool {
        let is_older = state.format < Format::NEWEST || state.revision < self.rules.revision;
        is_older && state.outcome.is_none()
    }

    /// Whether this Herald's rules still take orders that an older one held.
    pub fn still_allows(
        &self,
        keeper: &Keeper,
        state: &State,
        orders: &Accepted,
    ) -> Result<bool, Failure> {
        let reader = Reader::by_secret(state, &orders.sent.seat, keeper.secret())?;
        let (mut position, _) = self.position_for(state, &reader)?;
        Ok(state.invitation || self.adopt(state, position.as_mut(), &orders.sent, None).is_ok())
    }

    /// The clock runs on, unless somebody has to write again.
    pub fn revise(
        &self,
        keeper: &Keeper,
        state: &Signed,
        revision: Revision,
        moment: &Moment,
    ) -> Result<Signed, Failure> {
        let mut draft = Draft::after(keeper, state, Kind::Revision, moment)?;
        let (mut reasons, newest) = (Vec::new(), self.rules.revision);
        if state.format < Format::NEWEST {
            draft.state.departures = revision.departures;
            reasons.push(format!(
                "the game moves from {} to {}, whose dice come only from the seeds and from words \
                 that each report shows",
                state.format,
                Format::NEWEST
            ));
        }
        if state.revision < newest {
            draft.state.revision = newest;
            reasons.push(format!("the rules move from revision {} to {newest}", state.revision));
        }
        if revision.voided.is_empty() {
            draft.running = Some(moment.clock);
        } else {
            let seats = listed(revision.voided, "and");
            reasons
                .push(format!("the orders of {seats} are no longer legal, and must be sent again"));
        }
        draft.state.reason = Some(reasons.join("; "));
        draft.sign(keeper, self.stand_still(state, &Secrets::of(keeper))?)
    }
}
