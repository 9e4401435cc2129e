//! The audit of a game, one state at a time and in order.

mod chain;
mod codes;
mod history;
mod keepers;
mod kinds;
mod proof;
mod replay;

use std::collections::BTreeSet;
use std::ops::Deref;

pub use codes::Codes;
pub use proof::Proof;

use self::history::History;
use self::proof::{Announced, Irregular, Sight, Tally};
use super::{Keeper, Referee, Secrets, Submission, announce};
use crate::engine::erased::Ruleset;
use crate::record::{Failure, GameSecret, Key, Move, Notices, Signed, SignedNotice, State};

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
    /// Orders files as a player sent them.
    pub orders: Vec<Submission>,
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
            tally: Tally { first: first.turn, ..Tally::default() },
            commitments: BTreeSet::new(),
            notices: Notices::default(),
            history: History::default(),
            newest: first,
            evidence,
        };
        audit.examine(None).map(|()| audit)
    }

    /// Takes the next state. A second copy of the last one is harmless.
    pub fn add(&mut self, state: Signed) -> Result<(), Failure> {
        if state.hash() == self.newest.hash() {
            return Ok(());
        }
        chain::check_place(&self.newest, &state)?;
        self.check_next(&state).map_err(signers_fault(&state))?;
        if let Some((sent, rolled)) = self.answer.take().zip(Move::behind(&state)) {
            keepers::check_one_move(&sent, &rolled)?;
        }
        self.notices = Notices::default();
        let before = std::mem::replace(&mut self.newest, state);
        self.examine(Some(&before))
    }

    fn check_next(&mut self, state: &Signed) -> Result<(), Failure> {
        let before = &self.newest;
        chain::check_link(before, state)?;
        if state.has_two_keepers() {
            self.referee.check_move(before, state)?;
        }
        chain::check_seeds(before, state)?;
        chain::check_alone(state)?;
        chain::check_players(before, state, &mut self.tally)?;
        kinds::check_changes(before, state)
    }

    /// Takes signed orders that answer the newest state of a game with two keepers.
    pub fn add_move(&mut self, orders: Move) -> Result<(), Failure> {
        self.referee.admit(&self.newest, &orders)?;
        self.answer.iter().try_for_each(|earlier| keepers::check_one_move(earlier, &orders))?;
        self.answer = Some(orders);
        Ok(())
    }

    /// Takes the next notice of the newest state. A second copy of the last one is harmless.
    pub fn add_notice(&mut self, notice: SignedNotice) -> Result<(), Failure> {
        if self.notices.last().is_some_and(|last| last.hash() == notice.hash()) {
            return Ok(());
        }
        let (turn, number, text) = (notice.turn, notice.number, announce(&notice, None));
        let listed = Announced { turn, number, kind: notice.kind, text };
        self.notices.add(&self.newest, notice)?;
        self.tally.notices.push(listed);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Proof, Failure> {
        self.evidence.codes.check_all_used()?;
        if self.tally.files_compared < self.evidence.orders.len() {
            let cause = "the file must name its turn, and that turn's state and the one before it \
                         must be among those given";
            return Err(Failure::new(None, "--orders", cause));
        }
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
        let sight = Sight { known, is_open: self.referee.rules.is_open };
        Ok(self.tally.into_proof(&self.newest, &self.evidence, &sight))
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
        self.tally.rolls += state.dice.rolls.len();
        self.tally.irregular.extend(Irregular::of(state));
        self.tally.orders_opened += self.evidence.codes.check_orders(state)?;
        if let Some(before) = before {
            let secret = self.secrets.umpire();
            for file in &self.evidence.orders {
                let compared = self.referee.compare_file(before, state, file, secret)?;
                self.tally.files_compared += usize::from(compared);
            }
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
            self.history.add(state, &self.secrets, &self.evidence.restored)?;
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
        let replayed = self.referee.replay(before, state, &self.secrets, &mut self.tally.notes);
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

/// For `map_err`: blames one of two keepers. An umpire's faults need no name.
fn fault_of(keeper: &str, state: &Signed) -> impl Fn(Failure) -> Failure {
    move |failure| if state.has_two_keepers() { failure.blaming(keeper) } else { failure }
}

/// Fails with `cause` at `field` unless the rule `holds`.
fn require(holds: bool, state: &State, field: &str, cause: &str) -> Result<(), Failure> {
    holds.then_some(()).ok_or_else(|| Failure::new(state.turn, field, cause))
}
