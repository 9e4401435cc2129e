//! Making states: turn 0 and a turn of play, and what every other kind has in common with them.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::Value;

use super::resolve::Resolution;
use super::view::{LastOrders, SealedView, seal_sent};
use super::{Accepted, Destination, Keeper, Post, Reader, Referee, Secrets, flawed};
use crate::dice::sha256;
use crate::engine::Sentences;
use crate::engine::erased::Info;
use crate::record::{
    Annals, Clock, DiceRecord, Failure, Format, GameSecret, Kind, LastNotice, Notices, Occupant,
    Policy, Sealed, Signed, State,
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
    pub departures: Vec<String>,
}

/// When a turn is made, and how the notices have left the clock of the one before.
pub struct Moment {
    pub now: DateTime<Utc>,
    pub clock: Clock,
    pub last_notice: Option<LastNotice>,
    /// By seat, those that players have changed since the turn before.
    pub destinations: BTreeMap<String, Destination>,
}

impl Moment {
    pub fn new(now: DateTime<Utc>, state: &Signed, notices: &Notices) -> Self {
        let (clock, last_notice) = (notices.clock(state), notices.reference());
        Self { now, clock, last_notice, destinations: BTreeMap::new() }
    }
}

/// A state whose heading is written, with what has yet to be sealed into it.
pub(super) struct Draft {
    pub state: State,
    pub post: Post,
    /// Each seat's view of the state before, brought up to date with its orders, if an umpire
    /// is to seal it afresh.
    views: BTreeMap<String, SealedView>,
    /// A clock that runs on, where any other turn starts a new one.
    pub running: Option<Clock>,
}

impl Referee {
    pub fn start(
        &self,
        keeper: &Keeper,
        charter: Charter,
        now: DateTime<Utc>,
    ) -> Result<Signed, Failure> {
        let draft = Draft::first(self.rules, charter, now);
        let resolution = self.open_game(&draft.state, &Secrets::of(keeper))?;
        draft.sign(keeper, resolution)
    }

    /// Plays the turn after `state`. `orders` holds every awaited seat's, and any amendments.
    pub fn play(
        &self,
        keeper: &Keeper,
        state: &Signed,
        orders: &[Accepted],
        moment: &Moment,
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
        draft.state.invitation = false;
        for orders in orders {
            draft.enter(orders, state.awaits(&orders.sent.seat), keeper.secret());
        }
        let sent: Vec<_> = orders.iter().map(|orders| &orders.sent).collect();
        let resolution = self.resolve(state, &draft.state, &sent, &Secrets::of(keeper))?;
        draft.state.annals = self.annals(&draft.state, &resolution)?;
        draft.sign(keeper, resolution)
    }

    /// Those of `state`, brought up to date with what the rules have made of its turn.
    fn annals(&self, state: &State, resolution: &Resolution) -> Result<Annals, Failure> {
        let position =
            self.scenario.load(&resolution.position).map_err(flawed(state, "position"))?;
        let all = state.annals.with(state.turn, &resolution.events);
        let events = Vec::from_iter(all.iter().map(|it| it.event.clone()));
        let kept = position.memorable(&events).map_err(flawed(state, "annals"))?;
        let mut rules = state.annals.rules.clone();
        for seat in resolution.awaiting.iter().filter(|seat| state.bot(seat).is_none()) {
            for rule in position.pressing(self.seat(state, seat)?) {
                rules.entry(seat.clone()).or_default().entry(rule.into()).or_insert(state.turn);
            }
        }
        Ok(Annals { events: kept.into_iter().map(|at| all[at].clone()).collect(), rules })
    }
}

impl Draft {
    pub fn first(rules: Info, charter: Charter, now: DateTime<Utc>) -> Self {
        let state = State {
            format: Format::NEWEST,
            dice: DiceRecord { after: Some(sha256(&charter.id)), ..DiceRecord::default() },
            game: charter.game,
            id: charter.id,
            turn: 0,
            previous: None,
            last_notice: None,
            kind: Kind::Start,
            reason: None,
            was_due: None,
            replaced: None,
            resigned: None,
            resignation: None,
            restores: None,
            postponed: None,
            stands_for: Vec::new(),
            postponements: 0,
            rules: rules.name.into(),
            revision: rules.revision,
            made: now,
            reproducible: charter.reproducible,
            departures: charter.departures,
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
            press: Vec::new(),
            choices: Vec::new(),
            events: Vec::new(),
            position: Value::Null,
            annals: Annals::default(),
            seats: charter.seats,
            keepers: BTreeMap::new(),
            offer: None,
            scenario: charter.scenario,
            sealed: Sealed::default(),
        };
        Self { state, post: charter.post, views: BTreeMap::new(), running: None }
    }

    pub fn after(
        keeper: &Keeper,
        before: &Signed,
        kind: Kind,
        moment: &Moment,
    ) -> Result<Self, Failure> {
        let (after, postpones) = (before.latest_key(), kind.postpones());
        let stands_for = before.stands_for.iter().cloned().chain([before.reference()]);
        let mut state = State {
            format: Format::NEWEST,
            turn: before.next_turn(),
            previous: Some(before.hash().into()),
            last_notice: moment.last_notice.clone(),
            kind,
            reason: None,
            was_due: moment.clock.deadline().filter(|_| kind == Kind::Forced),
            replaced: None,
            resigned: None,
            resignation: None,
            restores: None,
            postponed: postpones.then(|| before.first_open_turn()),
            stands_for: stands_for.filter(|_| postpones).collect(),
            postponements: before.postponements.saturating_add(postpones.into()),
            made: moment.now,
            // A pause outlasts the turn in which it began.
            paused: moment.clock.is_paused(),
            orders: BTreeMap::new(),
            amendments: BTreeMap::new(),
            dice: DiceRecord { after, next: before.dice.next.clone(), ..DiceRecord::default() },
            press: Vec::new(),
            offer: None,
            sealed: Sealed { orders: BTreeMap::new(), ..before.sealed.clone() },
            ..State::clone(before)
        };
        if state.spends_seeds() {
            let seed = keeper.secret().seed(before.seed_number());
            state.dice.seeds.insert(keeper.name().into(), seed);
        }
        let views =
            before.seats.keys().filter(|_| !before.has_two_keepers()).map(|seat| {
                Ok((seat.clone(), Reader::by_secret(before, seat, keeper.secret())?.view))
            });
        let mut post = Post { press: Vec::new(), ..keeper.post(before)? };
        moment.destinations.iter().for_each(|(seat, new)| post.redirect(seat, new.clone()));
        Ok(Self { state, post, views: views.collect::<Result<_, Failure>>()?, running: None })
    }

    /// Records one seat's orders. Only awaited orders use up a code.
    fn enter(&mut self, orders: &Accepted, awaited: bool, secret: &GameSecret) {
        let (state, sent) = (&mut self.state, &orders.sent);
        let receipts = if awaited { &mut state.orders } else { &mut state.amendments };
        receipts.insert(sent.seat.clone(), orders.receipt());
        let words = state.words_of(sent);
        state.dice.words.extend(words.map(|words| (sent.seat.clone(), words)));
        let sealed = seal_sent(state, sent);
        state.sealed.orders.extend(sealed.map(|sealed| (sent.seat.clone(), sealed)));
        if let Some(surety) = orders.surety.clone() {
            state.dice.seeds.insert(sent.seat.clone(), surety.seed);
            state.dice.next.insert(sent.seat.clone(), surety.next);
            state.sealed.views.insert(sent.seat.clone(), surety.view);
        }
        for letter in &orders.press {
            let is_private = letter.to.is_some() && !state.has_two_keepers();
            let bag = if is_private { &mut self.post.press } else { &mut state.press };
            bag.push(letter.clone());
        }
        if let Some(occupant) = state.seats.get_mut(&sent.seat).filter(|_| awaited) {
            occupant.key = sent.key.clone().or(occupant.key.take());
        }
        if let Some(view) = self.views.get_mut(&sent.seat) {
            let sentences =
                Sentences { orders: sent.orders.clone(), standing: sent.standing.clone() };
            view.last_orders = Some(LastOrders { turn: sent.turn, sentences });
        }
        if awaited {
            self.retire_code(&sent.seat, secret);
        }
    }

    /// Gives a seat its next code, whose view will hold the last.
    pub fn retire_code(&mut self, seat: &str, secret: &GameSecret) {
        let Some(occupant) = self.state.seats.get_mut(seat) else { return };
        if let Some(view) = self.views.get_mut(seat) {
            view.previous_code = Some(secret.code(seat, occupant.codes_used));
        }
        occupant.codes_used = occupant.codes_used.saturating_add(1);
    }

    pub fn sign(mut self, keeper: &Keeper, resolution: Resolution) -> Result<Signed, Failure> {
        let (mut state, secret) = (self.state, keeper.secret());
        let over = resolution.outcome.is_some();
        state.roll_call_hours = resolution.roll_call_hours;
        state.outcome = resolution.outcome;
        state.paused &= state.pace().is_some() && !over;
        state.deadline = self.running.map_or(state.fresh_deadline(), Clock::deadline);
        state.awaiting = resolution.awaiting;
        state.vacant = resolution.vacant;
        state.choices = resolution.choices;
        state.events = resolution.events;
        state.position = resolution.position;
        state.dice.rolls = resolution.rolls;
        state.dice.dealt = resolution.dealt;
        state.dice.next.insert(keeper.name().into(), sha256(secret.seed(state.seed_number())));
        state.keepers.insert(keeper.name().into(), keeper.record(over));
        if state.has_two_keepers() {
            return keeper.sign(&state);
        }

        for (seat, hand) in resolution.hands {
            let view = match self.views.remove(&seat) {
                Some(earlier) => SealedView { hand, ..earlier },
                None => SealedView::new(hand),
            };
            let code = secret.code(&seat, state.codes_used(&seat));
            let part = view.seal(state.seats.len(), state.label(&seat, "view"), code);
            state.sealed.views.insert(seat, part);
        }
        let post = keeper.seal_post(state.label(keeper.name(), "post"), &self.post);
        state.sealed.post.insert(keeper.name().into(), post);
        keeper.sign(&state)
    }
}
