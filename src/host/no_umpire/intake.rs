//! With no umpire: checking and filing the states and orders in the opponent's mail.

use super::files::SignedFiles;
use crate::host::folder::ledger::filed;
use crate::host::folder::locked::{LockedGame, Pending};
use crate::host::games::{check_revision, rules};
use crate::host::{Error, Result};
use crate::orders::Problem;
use crate::record::{Failure, Kind, Move, Signed};
use crate::referee::{Audit, Branch, Crossing, Evidence};

impl LockedGame<'_> {
    /// Gives the turns that the received orders had already made.
    pub(in crate::host) fn take_in(&mut self, received: &SignedFiles) -> Result<Vec<u32>> {
        let mut states = received.states.as_slice();
        while let [state, later @ ..] = states {
            states = match self.give_way(states)? {
                Some(withdrawn) => &states[withdrawn..],
                None => self.file(state).map(|()| later)?,
            };
        }
        let turns = received.moves.iter().map(|(name, orders)| self.adjudicate(name, orders));
        turns.filter_map(Result::transpose).collect()
    }

    /// Settles it if the first of `states` crossed one of the folder's in the post, and says how many
    /// of them are withdrawn. If it is the folder's that are, they are set aside.
    fn give_way(&mut self, states: &[Signed]) -> Result<Option<usize>> {
        let Some(first) = states.first() else { return Ok(None) };
        let base = first.turn.checked_sub(1).map(|turn| filed(self.folder(), turn)).transpose()?;
        let Some(base) = base.flatten().filter(|it| first.previous.as_deref() == Some(it.hash()))
        else {
            return Ok(None);
        };
        let own = (first.turn..=self.state.turn).map(|turn| filed(self.folder(), turn));
        let own: Vec<Signed> = own.filter_map(Result::transpose).collect::<Result<_>>()?;
        let Some((ours, theirs)) = Branch::among(&own).zip(Branch::among(states)) else {
            return Ok(None);
        };
        let Some(crossing) = Crossing::after(&base, &ours, &theirs) else { return Ok(None) };
        let mut audit = self.audit_from(&base)?;
        states[..theirs.kinds.len()].iter().try_for_each(|state| audit.add(state.clone()))?;
        self.remarks.push(crossing.to_string());
        if crossing.standing == ours.by {
            return Ok(Some(theirs.kinds.len()));
        }
        self.writer.withdraw(first.turn)?;
        self.state = base;
        Ok(Some(0))
    }

    /// Files a state if it is the next, and is sound as far as anyone can yet tell.
    pub(in crate::host) fn file(&mut self, state: &Signed) -> Result<()> {
        if state.id != self.state.id {
            let cause = format!("That state belongs to another game, called {}.", state.game);
            return Err(Error::Usage(format!("{cause} Name that game's folder.")));
        }
        check_revision(self.referee.rules, state.revision).map_err(|error| {
            Error::Usage(format!("{error} If there is none, your opponent is stalling."))
        })?;
        if state.turn > self.state.next_turn() {
            return Err(Error::Usage(format!(
                "That is turn {}, and your folder is at turn {}. Give herald accept the mail that \
                 you missed as well.",
                state.turn, self.state.turn
            )));
        }
        let twin = filed(self.folder(), state.turn)?;
        let mut audit = self.audit_from(twin.as_ref().unwrap_or(&self.state))?;
        audit.add(state.clone())?;
        // A secret that is still owed has its culprit. This is a turn made under older rules.
        if let Some(turn) = audit.finish()?.unproved.iter().find(|it| it.blame.is_empty()) {
            return Err(Error::Usage(format!("Accept it with the older Herald: {turn}.")));
        }
        if twin.is_none() { self.publish(state.clone()) } else { Ok(()) }
    }

    /// Plays the opponent's orders. If they have been played already, gives their turn.
    fn adjudicate(&mut self, name: &str, orders: &Move) -> Result<Option<u32>> {
        let refused = |cause: &str, remedy: &str| {
            Error::refused(name, vec![Problem::new(cause, remedy).illegal(None)])
        };
        if orders.id != self.state.id {
            return Err(refused("These orders are for another game.", "Name that game's folder."));
        }
        if orders.player == self.keeper.name() {
            if self.state.answerable().all(|answered| answered.turn >= orders.turn) {
                return Ok(None);
            }
            // A folder restored from a backup must learn what it has signed, or it may sign twice.
            if self.signed_orders()?.is_none() && self.referee.admit(&self.state, orders).is_ok() {
                return self.keep_orders(orders).map(|()| None);
            }
            return Err(refused("These are your own orders.", "Send them to your opponent."));
        }
        let answered = filed(self.folder(), orders.turn.saturating_sub(1))?.ok_or_else(|| {
            let remedy = "Give herald accept the whole mail, or any earlier one that you missed.";
            refused("These orders answer a state that is not in your folder.", remedy)
        })?;
        self.referee.admit(&answered, orders).map_err(|failure| {
            match failure.blame.is_empty() {
                true => refused(&unproved(&failure), "Ask your opponent to send the mail again."),
                false => failure.into(),
            }
        })?;
        let mut audit = self.audit_from(&answered)?;
        audit.add_move(orders.clone())?;
        for turn in orders.turn..=self.state.turn {
            match filed(self.folder(), turn)? {
                Some(made) if made.kind == Kind::Revision => audit.add(made)?,
                Some(made) if made.kind == Kind::Play => {
                    return Ok(audit.add(made).map(|()| Some(turn))?);
                }
                _ => return Ok(None),
            }
        }
        self.revise()?;
        // If revised rules forbid them, the mail that announces those asks for others.
        if let Ok(accepted) = self.referee.admit(&self.state, orders) {
            self.play(Pending::from([(orders.player.clone(), accepted)]))?;
        }
        Ok(None)
    }

    fn audit_from(&self, state: &Signed) -> Result<Audit> {
        Ok(Audit::begin(rules(&state.rules)?, state.clone(), Evidence::default())?)
    }
}

/// Why orders cannot be played, when they prove nothing against anyone.
fn unproved(failure: &Failure) -> String {
    match failure.field.ends_with("signature") {
        true => "These orders were changed after they were signed.".into(),
        false => "These orders answer another state than the one in your folder.".into(),
    }
}
