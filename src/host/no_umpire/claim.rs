//! With no umpire: claiming that a silent opponent has forfeited.

use std::path::PathBuf;

use serde::Serialize;

use super::exchange::at_home;
use crate::host::{Error, Ledger, Result, Settings};
use crate::referee::{Debt, when};

/// A claim that is ready to be shown.
#[derive(Debug, Serialize)]
pub struct Claimed {
    pub turn: u32,
    pub seat: String,
    pub against: String,
    /// What the opponent has not done.
    pub owed: String,
    /// The claim, after the state that it is about.
    pub claim: PathBuf,
    pub mail: PathBuf,
}

/// It changes nothing in the game, so a late answer can still be accepted.
pub fn claim(ledger: &Ledger, settings: &Settings) -> Result<Claimed> {
    at_home(ledger, settings, |game| {
        let (state, seat, orders) = (&game.state, game.keeper.name(), game.unanswered()?);
        let Debt { debtor, what, due } =
            Debt::to(seat, state, orders.as_ref()).ok_or_else(|| {
                let next =
                    if state.outcome.is_some() { "The game is over" } else { "It is your move" };
                Error::Usage(format!("Your opponent owes you nothing. {next}: see herald status."))
            })?;
        let due = due.ok_or_else(|| {
            let advice = "herald verify still shows anyone whom the game awaits.";
            Error::Usage(format!("This game has no deadlines, so nobody can be late. {advice}"))
        })?;
        if settings.now <= due {
            let until = when(due);
            return Err(Error::Usage(format!("The deadline is {until}. Claim after that.")));
        }
        let (claim, path) =
            (game.keeper.claim(state, orders, settings.now)?, game.folder().claim_file(state.turn));
        game.writer.keep(&path, &[b"---\n", state.file(), b"---\n", claim.file()].concat())?;
        game.write_back()?;
        let (turn, mail) = (state.turn, game.folder().outgoing_file());
        Ok(Claimed { turn, seat: seat.into(), against: debtor, owed: what, claim: path, mail })
    })
}
