//! The turns in which two keepers deal with each other and not with the rules: the offer and its
//! answer, a resignation, and the opening of the secrets.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::resolve::Resolution;
use super::turn::{Draft, Moment};
use super::view::SealedView;
use super::{Charter, Keeper, Post, Referee, Secrets};
use crate::dice::sha256;
use crate::record::{
    Failure, Format, Kind, Label, Occupant, Offer, Signed, SignedOffer, Stake, State,
};

impl Keeper {
    fn stake(&self, id: &str, name: Option<String>, post: &Post) -> Stake {
        let (seat, secret) = (self.name(), self.secret());
        let label = |part| Label { id, turn: 0, owner: seat, part };
        Stake {
            name,
            keeper: self.record(false),
            next: sha256(secret.seed(1)),
            view: SealedView::at_home(secret, None).seal(2, label("view"), secret.code(seat, 0)),
            post: self.seal_post(label("post"), post),
        }
    }

    /// The turn after the last, in which this keeper reveals its secret too.
    pub fn open(&self, state: &Signed, moment: &Moment) -> Result<Signed, Failure> {
        let draft = Draft::after(self, state, Kind::Open, moment)?;
        draft.sign(self, Resolution::recorded(state, &Secrets::of(self))?)
    }
}

impl Referee {
    /// Proposes a game in which the keeper takes the seat of its own name.
    pub fn offer(
        &self,
        keeper: &Keeper,
        charter: Charter,
        now: DateTime<Utc>,
    ) -> Result<SignedOffer, Failure> {
        let name = charter.seats.get(keeper.name()).and_then(|occupant| occupant.name.clone());
        keeper.sign_offer(&Offer {
            format: Format::NEWEST,
            seat: keeper.name().into(),
            stake: keeper.stake(&charter.id, name, &charter.post),
            game: charter.game,
            id: charter.id,
            rules: self.rules.name.into(),
            revision: self.rules.revision,
            made: now,
            reproducible: charter.reproducible,
            pace_hours: charter.pace_hours,
            scenario: charter.scenario,
        })
    }

    /// Answers an offer with turn 0, in which nothing is yet drawn.
    pub fn join(
        &self,
        keeper: &Keeper,
        offer: &SignedOffer,
        name: Option<String>,
        post: Post,
        departures: Vec<String>,
        now: DateTime<Utc>,
    ) -> Result<Signed, Failure> {
        let stakes = [
            (offer.seat.as_str(), offer.stake.clone()),
            (keeper.name(), keeper.stake(&offer.id, name, &post)),
        ];
        let charter = Charter {
            game: offer.game.clone(),
            id: offer.id.clone(),
            reproducible: offer.reproducible,
            invitation: false,
            pace_hours: offer.pace_hours,
            policy: None,
            seats: BTreeMap::new(),
            post,
            scenario: offer.scenario.clone(),
            departures,
        };
        let mut draft = Draft::first(self.rules, charter, now);
        draft.state.offer = Some(offer.counterfoil());
        stakes.into_iter().for_each(|(seat, stake)| enrol(&mut draft.state, seat, stake));
        let resolution = self.open_game(&draft.state, &Secrets::of(keeper))?;
        draft.sign(keeper, resolution)
    }
}

fn enrol(state: &mut State, seat: &str, stake: Stake) {
    let Stake { name, keeper, next, view, post } = stake;
    let occupant = Occupant { name, key: Some(keeper.key.clone()), ..Occupant::default() };
    state.seats.insert(seat.into(), occupant);
    state.keepers.insert(seat.into(), keeper);
    state.dice.next.insert(seat.into(), next);
    state.sealed.views.insert(seat.into(), view);
    state.sealed.post.insert(seat.into(), post);
}
