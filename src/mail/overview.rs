//! What needs the umpire in one game. It takes no lock, and changes nothing.

use chrono::{DateTime, Utc};

use super::journal::Journal;
use crate::host::{KeySource, Ledger, Status};
use crate::page::listed;
use crate::record::Missed;

/// Without the game's key, only what is public.
pub fn needs(
    ledger: &Ledger,
    status: &Status,
    source: &KeySource,
    now: DateTime<Utc>,
) -> Vec<String> {
    let mut needs = Vec::new();
    if status.missed == Missed::Wait
        && status.has_umpire()
        && status.grace_until.is_some_and(|it| it <= now)
    {
        needs.push(format!(
            "It waits for {}: force the turn, or extend it.",
            listed(&status.awaiting, "and")
        ));
    }
    let Some(key) = ledger.key_among(source).ok().flatten().filter(|_| status.has_umpire()) else {
        return needs;
    };
    let journal = match Journal::load(ledger, &key) {
        Ok((journal, _)) => journal,
        Err(error) => return [needs, vec![error.to_string()]].concat(),
    };
    if let Some(later) = journal.later_turn.filter(|&later| journal.lacks(later, status.turn)) {
        needs.push(format!(
            "It is stopped, because a mail shows turn {later}: restore it, or resend."
        ));
    }
    if journal.outbox.iter().any(|queued| queued.delay.is_some_and(|delay| delay.is_stuck)) {
        needs.push("Mail has been stuck for a day: run herald mail test.".into());
    }
    for (seat, known) in journal.seats.iter().filter(|_| !status.over) {
        needs.extend(
            known
                .trouble
                .as_ref()
                .map(|_| format!("Mail does not reach {seat}: resend, or replace the address.")),
        );
        let misses = known.misses.count;
        needs.extend(
            (misses > 1 && !known.misses.is_warned)
                .then(|| format!("The player of {seat} has missed {misses} turns in a row.")),
        );
    }
    if !status.over
        && !journal.draw.is_empty()
        && ledger.state.people().all(|it| journal.draw.contains(it))
    {
        needs.push("Every player has agreed to a draw: end the game.".into());
    }
    needs
}
