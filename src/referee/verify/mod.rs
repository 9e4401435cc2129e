//! The audit of a game, one state at a time and in order.

mod chain;
mod claims;
mod clock;
mod codes;
mod dice;
mod history;
mod keepers;
mod kinds;
mod proof;
mod replay;
mod sent;
mod tally;

use std::collections::BTreeSet;
use std::ops::Deref;

pub use codes::Codes;
pub use proof::{Doubt, Lever, LeverKind, Proof};
pub use sent::SentOrders;
pub use tally::turns;

use self::history::History;
use self::tally::{Sight, Tally};
use super::{Keeper, Referee, Secrets, levers};
use crate::engine::erased::Ruleset;
use crate::record::{
    Code, Failure, Format, GameSecret, Key, Kind, Move, Notices, Signed, SignedClaim, SignedNotice,
    State,
};

/// What an auditor brings besides the states.
#[derive(Default)]
pub struct Evidence {
    pub key: Option<Key>,
    /// Game secrets that the last states reveal.
    pub revealed: Vec<GameSecret>,
    /// The turns to which later states go back. Nothing is remembered of the others.
    pub restored: BTreeSet<u32>,
    /// The fingerprint that a keeper must have.
    pub umpire: Option<String>,
    pub codes: Codes,
    pub orders: Vec<SentOrders>,
}

/// An audit that has got as far as its newest state, which is the only one it keeps.
pub struct Audit {
    referee: Referee,
    evidence: Evidence,
    secrets: Secrets,
    newest: Signed,
    /// Those of the newest state.
    notices: Notices,
    /// A move that answers the newest state.
    answer: Option<Move>,
    history: History,
    /// Every keeper's commitments so far, because a seed serves once.
    commitments: BTreeSet<(String, String)>,
    tally: Tally,
}

impl Audit {
    /// Begins at the earliest state given, which need not be turn 0.
    pub fn begin(rules: &dyn Ruleset, first: Signed, evidence: Evidence) -> Result<Self, Failure> {
        chain::check_alone(&first).map_err(signers_fault(&first))?;
        if let Some(name) = &evidence.umpire {
            chain::check_umpire(&first, name)?;
        }
        let mut candidates = evidence.revealed.clone();
        if let Some(key) = &evidence.key {
            let keeper = Keeper::of(key, &first)?;
            let record = first.keepers.get(keeper.name());
            let is_committed =
                record.is_some_and(|it| it.commitment == keeper.secret().commitment());
            let cause = "the commitment does not come from this key";
            require(is_committed, &first, "keepers", cause)?;
            candidates.push(keeper.secret().clone());
        }
        let referee = Referee::of(rules, &first)?;
        if first.has_two_keepers() {
            referee.require_open_rules(&first)?;
        }
        let mut audit = Self {
            referee,
            secrets: Secrets::among(&first, &candidates),
            answer: None,
            tally: Tally::starting_at(first.turn),
            commitments: BTreeSet::new(),
            notices: Notices::default(),
            history: History::default(),
            newest: first,
            evidence,
        };
        audit.examine(None).map(|()| audit)
    }

    /// Takes a later state. A second copy of the last one is harmless, and a gap only unproved.
    pub fn add(&mut self, state: Signed) -> Result<(), Failure> {
        if state.hash() == self.newest.hash() {
            return Ok(());
        }
        chain::check_game(&self.newest, &state)?;
        let is_next = state.turn <= self.newest.next_turn();
        if is_next {
            chain::check_place(&self.newest, &state)?;
            self.check_next(&state).map_err(signers_fault(&state))?;
        } else {
            chain::check_constants(&self.newest, &state).map_err(signers_fault(&state))?;
            chain::check_alone(&state).map_err(signers_fault(&state))?;
            let cause = format!("it is missing, and the next state given is number {}", state.turn);
            self.add_gap(Failure::new(self.newest.next_turn(), "turn", cause));
        }
        if let Some((sent, rolled)) = self.answer.as_ref().zip(Move::behind(&state)) {
            keepers::check_one_move(sent, &rolled)?;
        }
        self.answer.take_if(|_| !state.kind.postpones());
        self.answer_claims(|_| !state.kind.postpones());
        self.notices = Notices::default();
        let before = std::mem::replace(&mut self.newest, state);
        self.examine(is_next.then_some(&before))
    }

    /// Notes something that should have been among the files, and is not.
    pub fn add_gap(&mut self, gap: Failure) {
        let is_same = |known: &Failure| (known.turn, &known.field) == (gap.turn, &gap.field);
        if !self.tally.unproved.iter().any(is_same) {
            self.tally.unproved.push(gap);
        }
    }

    fn check_next(&mut self, state: &Signed) -> Result<(), Failure> {
        let before = &self.newest;
        chain::check_link(before, state)?;
        if state.has_two_keepers() {
            self.referee.check_move(before, state)?;
        }
        dice::check_link(before, state)?;
        chain::check_alone(state)?;
        chain::check_players(before, state, &mut self.tally)?;
        kinds::check_changes(before, state)?;
        clock::check(before, &self.notices, state, &mut self.tally)
    }

    /// Whether the state of `turn` is the newest. If it should have come by now, that is a gap.
    fn is_at(&mut self, turn: u32) -> bool {
        if turn > self.newest.turn {
            let cause = "it is missing, though something that follows it is given";
            self.add_gap(Failure::new(self.newest.next_turn(), "turn", cause));
        }
        turn == self.newest.turn
    }

    /// Takes signed orders that answer the newest state of a game with two keepers.
    pub fn add_move(&mut self, orders: Move) -> Result<(), Failure> {
        if !self.is_at(orders.turn.saturating_sub(1)) {
            return Ok(());
        }
        self.referee.admit(&self.newest, &orders)?;
        self.answer.iter().try_for_each(|earlier| keepers::check_one_move(earlier, &orders))?;
        self.answer = Some(orders);
        Ok(())
    }

    pub fn add_claim(&mut self, claim: &SignedClaim) -> Result<(), Failure> {
        if !self.is_at(claim.turn) {
            return Ok(());
        }
        let claimed = self.referee.check_claim(&self.newest, claim)?;
        if let Some((sent, shown)) = self.answer.as_ref().zip(claim.unanswered.as_ref()) {
            keepers::check_one_move(sent, shown)?;
        }
        self.tally.claims.retain(|known| (known.turn, &known.by) != (claim.turn, &claim.seat));
        self.tally.claims.push(claimed);
        let mover = self.answer.as_ref().map(|orders| orders.player.clone());
        self.answer_claims(|against| mover.as_deref() == Some(against));
        Ok(())
    }

    fn answer_claims(&mut self, has_answered: impl Fn(&str) -> bool) {
        self.tally
            .claims
            .iter_mut()
            .for_each(|claim| claim.answered |= has_answered(&claim.against));
    }

    /// Takes a later notice of the newest state. One whose state is not given is only listed.
    pub fn add_notice(&mut self, notice: SignedNotice) -> Result<(), Failure> {
        let cause = "the signer is not the umpire of this game";
        if !notice.is_of(&self.newest) {
            return Err(Failure::new(notice.turn, "notice.signature.key", cause));
        }
        clock::list(&notice, &mut self.tally);
        let is_known = self.notices.last().is_some_and(|last| last.hash() == notice.hash());
        if is_known || !self.is_at(notice.turn) {
            return Ok(());
        }
        if notice.number > self.notices.next_number() {
            self.add_gap(clock::missing(notice.turn, self.notices.next_number()));
        }
        self.notices.add(&self.newest, notice).map_err(|failure| self.newest.vouching(failure))
    }

    /// Whether `state` is of the game that is being audited.
    pub fn covers(&self, state: &State) -> bool {
        state.id == self.newest.id && state.game == self.newest.game
    }

    /// A seat's code in `state`, if the auditor's codes or secrets give it.
    pub fn code(&self, state: &State, seat: &str) -> Option<Code> {
        let derived = self.secrets.umpire().map(|secret| secret.code(seat, state.codes_used(seat)));
        derived.or_else(|| self.evidence.codes.of(state, seat))
    }

    pub fn finish(mut self) -> Result<Proof, Failure> {
        let (compared, unproved) = sent::settle(&self.evidence.orders)?;
        self.tally.files_compared = compared;
        self.tally.unproved.extend(unproved.into_iter().chain(self.evidence.codes.unused()));
        self.tally.notes.extend(self.answer.map(|Move { player, turn, .. }| {
            format!(
                "The orders of {player} for turn {turn} are signed and legal, and not yet rolled."
            )
        }));
        self.tally.unproved.extend(self.newest.unopened().map(|keeper| {
            let cause = "the game is over, and this secret has not been opened; a player who \
                         will not open it forfeits";
            Failure::new(self.newest.turn, format!("keepers.{keeper}.secret"), cause)
                .blaming(keeper)
        }));
        let known = self.secrets.iter().map(|(keeper, _)| keeper.clone()).collect();
        let knows_signer = self.evidence.umpire.is_some() || self.evidence.key.is_some();
        let sight = Sight { known, is_open: self.referee.rules.is_open, knows_signer };
        Ok(self.tally.into_proof(&self.newest, &sight))
    }

    /// Puts the newest state to whatever tests the evidence allows.
    fn examine(&mut self, before: Option<&Signed>) -> Result<(), Failure> {
        let state = &self.newest;
        for (keeper, next) in &state.dice.next {
            let is_new = self.commitments.insert((keeper.clone(), next.clone()));
            let holds = is_new || !state.dice.seeds.contains_key(keeper);
            require(holds, state, "dice.next", "it commits to a seed used before")
                .map_err(fault_of(keeper, state))?;
        }
        self.tally.seeds += before.map_or(0, |_| state.dice.seeds.len());
        self.tally.count(state);
        let opened = self.evidence.codes.check_orders(state);
        self.tally.orders_opened += opened.map_err(signers_fault(state))?;
        if let Some(before) = before {
            for sent in &mut self.evidence.orders {
                sent.compare(&self.referee, before, state, self.secrets.umpire())?;
            }
        } else if state.kind == Kind::Forced && state.format > Format::One {
            self.tally.lever(LeverKind::Forced, state.turn, levers::forced(state, state.was_due));
        }

        let (before, is_adrift) = (before.map(Deref::deref), before.is_none() && state.turn > 0);
        // Of two keepers, one may not have seen the first state given, and cannot answer for it.
        let answerable = |keeper: &str| !is_adrift || keeper == state.by();
        for (keeper, secret) in self.secrets.iter().filter(|(keeper, _)| answerable(keeper)) {
            replay::check_seeds(state, keeper, secret).map_err(fault_of(keeper, state))?;
            if state.has_two_keepers() {
                let checked = self.referee.check_hand(before, state, keeper, secret);
                checked.map_err(fault_of(keeper, state))?;
            }
        }
        if !state.has_two_keepers() {
            let added = self.history.add(state, &self.secrets, &self.evidence.restored);
            added.map_err(signers_fault(state))?;
        }
        if is_adrift {
            return Ok(());
        }
        let rules = self.referee.rules;
        self.tally.unproved.extend(keepers::unknown_revision(state, rules.revision));
        let gap = self.history.gap(state);
        self.tally.unproved.extend(gap.clone());

        if !rules.is_open && self.secrets.umpire().is_none() {
            return Ok(());
        }
        let replayed = self.referee.replay(before, state, &self.secrets, &mut self.tally);
        match replayed {
            Ok(()) => self.tally.replayed += usize::from(gap.is_none()),
            Err(failure) => {
                let excused =
                    replay::excuse(state, rules.revision, failure).map_err(signers_fault(state))?;
                self.tally.unproved.push(excused);
            }
        }
        Ok(())
    }
}

/// For `map_err`: whoever signed a state answers for all in it that is not shown to be the other's.
fn signers_fault(state: &Signed) -> impl Fn(Failure) -> Failure {
    |failure| if failure.blame.is_empty() { fault_of(state.by(), state)(failure) } else { failure }
}

/// For `map_err`: blames one of two keepers, or else names the umpire.
fn fault_of(keeper: &str, state: &Signed) -> impl Fn(Failure) -> Failure {
    move |failure| {
        if state.has_two_keepers() { failure.blaming(keeper) } else { state.vouching(failure) }
    }
}

/// Fails with `cause` at `field` unless the rule `holds`.
fn require(holds: bool, state: &State, field: &str, cause: &str) -> Result<(), Failure> {
    holds.then_some(()).ok_or_else(|| Failure::new(state.turn, field, cause))
}
