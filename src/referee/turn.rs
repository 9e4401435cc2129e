//! Making states: turn 0, a turn of play, and the announcement of revised rules.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::Value;

use super::dossier::{Dossier, Echo, seal_sent};
use super::resolve::Resolution;
use super::{Accepted, Keeper, Post, Reader, Referee};
use crate::dice::sha256;
use crate::engine::{Narrator, Sentences};
use crate::record::{
    DiceRecord, FORMAT, Failure, GameSecret, Kind, Occupant, Policy, Sealed, Signed, State,
};

/// The terms on which a game begins.
pub struct Charter {
    pub game: String,
    pub id: String,
    pub reproducible: bool,
    pub invitation: bool,
    pub pace_hours: Option<u32>,
    pub policy: Option<Policy>,
    pub seats: BTreeMap<String, Occupant>,
    pub post: Post,
    pub scenario: Value,
}

/// When a turn is made.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: DateTime<Utc>,
    /// A pause outlasts the turn in which it began.
    pub paused: bool,
}

/// A state whose heading is written, with what has yet to be sealed into it.
pub(super) struct Draft {
    pub state: State,
    pub post: Post,
    /// Each seat's view of the state before, brought up to date with its orders.
    dossiers: BTreeMap<String, Dossier>,
}

impl<G: Narrator> Referee<G> {
    pub fn start(
        &self,
        keeper: &Keeper,
        charter: Charter,
        now: DateTime<Utc>,
    ) -> Result<Signed, Failure> {
        let resolution = self.open_game(keeper.secret(), charter.invitation);
        let state = State {
            format: FORMAT.into(),
            game: charter.game,
            id: charter.id,
            turn: 0,
            previous: None,
            kind: Kind::Start,
            reason: None,
            replaced: None,
            resigned: None,
            restores: None,
            postponed: None,
            rules: G::NAME.into(),
            revision: G::REVISION,
            made: now,
            reproducible: charter.reproducible,
            invitation: charter.invitation,
            awaiting: Vec::new(),
            vacant: Vec::new(),
            deadline: None,
            pace_hours: charter.pace_hours,
            roll_call_hours: None,
            paused: false,
            policy: charter.policy,
            outcome: None,
            orders: BTreeMap::new(),
            amendments: BTreeMap::new(),
            dice: DiceRecord::default(),
            press: Vec::new(),
            events: Vec::new(),
            position: Value::Null,
            seats: charter.seats,
            keepers: BTreeMap::new(),
            scenario: charter.scenario,
            sealed: Sealed::default(),
        };
        Draft { state, post: charter.post, dossiers: BTreeMap::new() }.sign(keeper, resolution)
    }

    /// Plays the turn after `state`. `orders` holds every awaited seat's, and any amendments.
    pub fn play(
        &self,
        keeper: &Keeper,
        state: &Signed,
        orders: &[Accepted],
        moment: Moment,
    ) -> Result<Signed, Failure> {
        self.play_out(Draft::after(keeper, state, Kind::Play, moment)?, keeper, state, orders)
    }

    pub(super) fn play_out(
        &self,
        mut draft: Draft,
        keeper: &Keeper,
        state: &Signed,
        orders: &[Accepted],
    ) -> Result<Signed, Failure> {
        let sent: Vec<_> = orders.iter().map(|orders| &orders.sent).collect();
        let resolution = self.resolve(state, keeper.secret(), &sent)?;
        draft.state.invitation = false;
        for orders in orders {
            draft.enter(orders, state.awaits(&orders.sent.seat), keeper.secret());
        }
        draft.sign(keeper, resolution)
    }

    /// Announces that the game goes on under this Herald's revision of the rules.
    pub fn revise(
        &self,
        keeper: &Keeper,
        state: &Signed,
        moment: Moment,
    ) -> Result<Signed, Failure> {
        let mut draft = Draft::after(keeper, state, Kind::Revision, moment)?;
        draft.state.revision = G::REVISION;
        draft.state.reason =
            Some(format!("the rules move from revision {} to {}", state.revision, G::REVISION));
        draft.sign(keeper, self.stand_still(state, keeper.secret())?)
    }
}

impl Draft {
    pub fn after(
        keeper: &Keeper,
        before: &Signed,
        kind: Kind,
        moment: Moment,
    ) -> Result<Self, Failure> {
        let turn = before.next_turn();
        let seeds = BTreeMap::from([(keeper.name.clone(), keeper.secret().seed(turn))]);
        let state = State {
            turn,
            previous: Some(before.hash().into()),
            kind,
            reason: None,
            replaced: None,
            resigned: None,
            restores: None,
            postponed: kind.postpones().then(|| before.first_open_turn()),
            made: moment.now,
            paused: moment.paused,
            orders: BTreeMap::new(),
            amendments: BTreeMap::new(),
            dice: DiceRecord { seeds, ..DiceRecord::default() },
            press: Vec::new(),
            sealed: Sealed::default(),
            ..State::clone(before)
        };
        let dossiers = before.seats.keys().map(|seat| {
            Ok((seat.clone(), Reader::by_secret(before, seat, keeper.secret())?.dossier))
        });
        Ok(Self {
            state,
            post: Post { press: Vec::new(), ..keeper.post(before)? },
            dossiers: dossiers.collect::<Result<_, Failure>>()?,
        })
    }

    /// Records one seat's orders. Only awaited orders use up a code.
    fn enter(&mut self, orders: &Accepted, awaited: bool, secret: &GameSecret) {
        let (state, sent) = (&mut self.state, &orders.sent);
        let receipts = if awaited { &mut state.orders } else { &mut state.amendments };
        receipts.insert(sent.seat.clone(), orders.receipt());
        state.sealed.orders.insert(sent.seat.clone(), seal_sent(state, sent));
        for letter in &orders.press {
            let bag = if letter.to.is_some() { &mut self.post.press } else { &mut state.press };
            bag.push(letter.clone());
        }
        if let Some(occupant) = state.seats.get_mut(&sent.seat).filter(|_| awaited) {
            occupant.key = sent.key.clone().or(occupant.key.take());
        }
        if let Some(dossier) = self.dossiers.get_mut(&sent.seat) {
            let sentences =
                Sentences { orders: sent.orders.clone(), standing: sent.standing.clone() };
            dossier.last_orders = Some(Echo { turn: sent.turn, sentences });
        }
        if awaited {
            self.retire_code(&sent.seat, secret);
        }
    }

    /// Gives a seat its next code, whose view will hold the last.
    pub fn retire_code(&mut self, seat: &str, secret: &GameSecret) {
        if let Some((occupant, dossier)) =
            self.state.seats.get_mut(seat).zip(self.dossiers.get_mut(seat))
        {
            dossier.previous_code = Some(secret.code(seat, occupant.codes_used));
            occupant.codes_used = occupant.codes_used.saturating_add(1);
        }
    }

    pub fn sign(mut self, keeper: &Keeper, resolution: Resolution) -> Result<Signed, Failure> {
        let (mut state, secret) = (self.state, keeper.secret());
        let over = resolution.outcome.is_some();
        state.roll_call_hours = resolution.roll_call_hours;
        let pace = state.pace().filter(|_| !over);
        state.paused &= pace.is_some();
        state.deadline =
            pace.filter(|_| !state.paused).and_then(|pace| state.made.checked_add_signed(pace));
        state.awaiting = resolution.awaiting;
        state.vacant = resolution.vacant;
        state.outcome = resolution.outcome;
        state.events = resolution.events;
        state.position = resolution.position;
        state.dice.rolls = resolution.rolls;
        state.dice.next.insert(keeper.name.clone(), sha256(secret.seed(state.next_turn())));
        state.keepers.insert(keeper.name.clone(), keeper.record(over));

        for (seat, hand) in resolution.hands {
            let dossier = match self.dossiers.remove(&seat) {
                Some(earlier) => Dossier { hand, ..earlier },
                None => Dossier { hand, last_orders: None, previous_code: None },
            };
            let part = dossier.seal(&state, &seat, secret.code(&seat, state.codes_used(&seat)));
            state.sealed.views.insert(seat, part);
        }
        state.sealed.post.insert(keeper.name.clone(), keeper.seal_post(&state, &self.post));
        keeper.sign(&state)
    }
}
