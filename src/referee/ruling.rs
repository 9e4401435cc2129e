//! The turns that an umpire makes by decision: forced, replace, rewind and end.

use super::resolve::Resolution;
use super::turn::{Draft, Moment};
use super::{Accepted, Destination, Keeper, Reader, Referee, Secrets, Submission};
use crate::engine::Bot;
use crate::orders::Form;
use crate::record::{
    Ending, Failure, Kind, Occupant, OrdersSignature, Pledge, Signed, StandIn, State,
};

/// Whoever takes over a seat.
pub struct Successor {
    pub seat: String,
    pub occupant: Occupant,
    pub destination: Destination,
    /// If the seat's player gave it up.
    pub resignation: Option<Resignation>,
}

/// A player's own wish to give up a seat.
#[derive(Clone, Debug)]
pub struct Resignation {
    pub seat: String,
    /// A seat that has a key must sign, unless it is its own keeper.
    pub signature: Option<OrdersSignature>,
}

impl Resignation {
    /// Whether it is signed as it must be to follow `state`.
    pub fn is_vouched_for(&self, state: &Signed) -> bool {
        let key = state.player_key(&self.seat).filter(|_| !state.has_two_keepers());
        match (key, &self.signature) {
            (Some(key), Some(signature)) => state.answerable().any(|answered| {
                Pledge::resignation(&self.seat, &answered.hash).is_signed(key, signature)
            }),
            (key, signature) => key.is_none() && signature.is_none(),
        }
    }

    fn record(self, state: &mut State) {
        (state.resigned, state.resignation) = (Some(self.seat), self.signature);
    }
}

/// A keeper about to make the turn after `state`, and the reason that it will publish.
pub struct Decision<'a> {
    pub keeper: &'a Keeper,
    pub state: &'a Signed,
    pub reason: String,
    pub moment: Moment,
}

impl Decision<'_> {
    fn draft(&self, kind: Kind) -> Result<Draft, Failure> {
        let mut draft = Draft::after(self.keeper, self.state, kind, &self.moment)?;
        draft.state.reason = Some(self.reason.clone());
        Ok(draft)
    }

    /// Gives a seat to its successor, under a new code.
    pub fn replace(&self, successor: Successor) -> Result<Signed, Failure> {
        let Successor { seat, occupant, destination, resignation } = successor;
        let mut draft = self.draft(Kind::Replace)?;
        let codes_used = self.state.codes_used(&seat);
        draft.state.seats.insert(seat.clone(), Occupant { codes_used, ..occupant });
        draft.retire_code(&seat, self.keeper.secret());
        draft.post.redirect(&seat, destination);
        resignation.into_iter().for_each(|it| it.record(&mut draft.state));
        draft.state.replaced = Some(seat.clone());
        let standing = Resolution::recorded(self.state, &Secrets::of(self.keeper))?;
        draft.sign(self.keeper, standing.claimed(|it| *it == seat))
    }

    /// Returns to the position, hands and plans of `earlier`. Every seat gets a new code, so that
    /// no orders written for the abandoned position can be played by mistake.
    pub fn rewind(&self, earlier: &State) -> Result<Signed, Failure> {
        let mut draft = self.draft(Kind::Rewind)?;
        draft.state.restores = Some(earlier.turn);
        draft.state.annals = earlier.annals.clone();
        self.state.seats.keys().for_each(|seat| draft.retire_code(seat, self.keeper.secret()));
        let restored = Resolution::recorded(earlier, &Secrets::of(self.keeper))?;
        draft.sign(self.keeper, restored.claimed(|seat| !self.state.is_vacant(seat)))
    }

    /// Ends the game where it stands, which reveals its secret.
    pub fn end(&self, ending: Ending, resignation: Option<Resignation>) -> Result<Signed, Failure> {
        let mut draft = self.draft(Kind::End)?;
        resignation.into_iter().for_each(|it| it.record(&mut draft.state));
        let standing = Resolution::recorded(self.state, &Secrets::of(self.keeper))?;
        draft.sign(self.keeper, standing.ended(Some(ending)))
    }
}

impl Referee {
    /// Plays a turn for which some of the `orders` are a stand-in's.
    pub fn force(&self, decision: &Decision<'_>, orders: &[Accepted]) -> Result<Signed, Failure> {
        self.play_out(decision.draft(Kind::Forced)?, decision.keeper, decision.state, orders)
    }

    /// The orders of a seat that sent none: a fixed function of its view, which leaves its standing
    /// orders alone. Where passing is not legal, the bot plays.
    pub fn stand_in(
        &self,
        state: &State,
        reader: &Reader,
        stand_in: StandIn,
    ) -> Result<Accepted, Failure> {
        let own = reader.bare_form(state);
        let form = match stand_in {
            StandIn::Pass => Form { orders: Some(Vec::new()), ..own },
            StandIn::Bot => Form {
                standing: own.standing,
                ..self.suggest(state, reader, Bot::Steady, reader.private_seed())?
            },
        };
        let submission = Submission::read(form.to_string().as_bytes());
        match (self.understand(state, &submission, None)?.accepted, stand_in) {
            (Some(orders), _) => Ok(Accepted { stand_in: Some(stand_in), ..orders }),
            (None, StandIn::Pass) => self.stand_in(state, reader, StandIn::Bot),
            (None, StandIn::Bot) => Err(Failure::new(
                state.next_turn(),
                format!("orders.{}", reader.seat),
                "the stand-in found no legal orders; pass the seat's orders to herald turn",
            )),
        }
    }
}
