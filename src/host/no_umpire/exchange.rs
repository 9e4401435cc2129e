//! A game with no umpire, from one player's folder: the commands that accept, sign and resign.

use std::path::Path;

use serde::Serialize;

use super::files::SignedFiles;
use super::offer::own_offer;
use crate::host::folder::ledger::{newest, no_game};
use crate::host::folder::locked::{LockedGame, lock, open};
use crate::host::{
    Checked, Error, Inquiry, Ledger, OrdersFile, Progress, Result, Settings, Status, verify,
};
use crate::orders::Problem;
use crate::record::{Ending, Kind, Signed};
use crate::referee::{Decision, Resignation};
use crate::store::Folder;

/// Signed orders, and how the game stands while they travel.
#[derive(Debug, Serialize)]
pub struct Committed {
    /// The file for the opponent.
    pub text: String,
    #[serde(flatten)]
    pub checked: Checked,
    pub status: Status,
}

/// Checks and files the opponent's states, and adjudicates the opponent's orders.
pub fn accept(game: &Path, received: &SignedFiles, settings: &Settings) -> Result<Progress> {
    let folder = if game.is_dir() { Folder::new(game) } else { Folder::around(game) };
    let state = newest(&folder)?.map_or_else(|| answer_to_offer(&folder, received), Ok)?;
    receive(&Ledger { folder, state }, received, settings)
}

/// Turn 0, if it was received and it answers the folder's offer.
fn answer_to_offer(folder: &Folder, received: &SignedFiles) -> Result<Signed> {
    let offer = own_offer(folder)?.ok_or_else(|| no_game(folder.path()))?;
    let first = received.states.first().filter(|state| state.turn == 0 && state.id == offer.id);
    first.cloned().ok_or_else(|| {
        let advice = "Name the mail that your opponent's herald join wrote.";
        Error::Usage(format!("That does not answer your offer with turn 0. {advice}"))
    })
}

pub fn receive(ledger: &Ledger, received: &SignedFiles, settings: &Settings) -> Result<Progress> {
    if received.states.is_empty() && received.moves.is_empty() {
        let advice = "To answer it, run herald join with a new folder.";
        return Err(Error::Usage(format!("That is an offer, and this game has begun. {advice}")));
    }
    at_home(ledger, settings, |mut game| {
        if game.folder().turns()?.is_empty() {
            game.file(&ledger.state)?;
        }
        // Whatever was filed before a refusal still has to be answered.
        let repeated = game.take_in(received);
        game.restore(game.state.turn)?;
        if game.state.unopened().any(|keeper| keeper == game.keeper.name()) {
            game.publish(game.keeper.open(&game.state, &game.moment()?)?)?;
        }
        game.write_back()?;
        let repeated = repeated?;
        if game.state.kind == Kind::Open {
            let paths = vec![game.folder().path().into()];
            verify(Inquiry { paths, key: settings.key.clone(), ..Inquiry::default() })?;
        }
        game.finish(repeated, Vec::new())
    })
}

/// Signs the player's own orders. Others for the same turn are refused, unless they are `unsent`.
pub fn commit(
    ledger: &Ledger,
    file: &OrdersFile,
    unsent: bool,
    settings: &Settings,
) -> Result<Committed> {
    at_home(ledger, settings, |mut game| {
        let (signed, earlier) = (game.signed_orders()?, game.unanswered()?);
        let (signed, earlier) = if unsent { (None, None) } else { (signed, earlier) };
        let (referee, secret) = (game.referee, Some(game.keeper.secret()));
        if earlier.is_none() && file.submission.sender(&game.state, secret).is_ok() {
            game.revise()?;
        }
        let judgement = referee.understand(&game.state, &file.submission, secret)?;
        let Some(mut accepted) = judgement.accepted else {
            return Err(Error::refused(&file.name, judgement.verdict.faults));
        };
        // The opponent may have seen the dice of words that were sent, so other words would be a
        // second roll.
        if let Some(signed) = signed.filter(|_| earlier.is_none() || accepted.sent.salt.is_empty())
        {
            accepted.sent.salt = signed.salt;
        }
        let orders = referee.sign_move(game.keeper, &game.state, &accepted)?;
        // An honest player must never sign what the opponent would have to refuse.
        referee.admit(&game.state, &orders)?;
        if let Some(earlier) =
            earlier.filter(|it| it.answers != orders.answers || it.contradicts(&orders))
        {
            let problem = Problem::new(
                format!(
                    "You have already signed other orders for turn {}. If both reached your \
                     opponent, they would prove that you had cheated.",
                    earlier.turn
                ),
                "If the first never left this machine, sign again with --unsent.",
            );
            return Err(Error::refused(&file.name, vec![problem.illegal(None)]));
        }
        game.keep_orders(&orders)?;
        game.write_back()?;
        let checked = Checked::of(&game.state, Some(accepted), judgement.verdict, false);
        let status = game.finish(Vec::new(), Vec::new())?.status;
        Ok(Committed { text: orders.file(), checked, status })
    })
}

/// Gives up the game, which opens the player's secret.
pub fn resign(ledger: &Ledger, settings: &Settings) -> Result<Progress> {
    at_home(ledger, settings, |mut game| {
        let (state, seat) = (&game.state, game.keeper.name());
        if state.resigned.as_deref() == Some(seat) {
            // The first try may have been cut short before it wrote the mail.
            game.write_back()?;
            return game.finish(Vec::new(), Vec::new());
        }
        if state.outcome.is_some() {
            return Err(Error::Usage("The game is over already.".into()));
        }
        if game.unanswered()?.is_some() {
            let advice = "Accept your opponent's answer to them, and then resign.";
            return Err(Error::Usage(format!("Your orders are waiting to be rolled. {advice}")));
        }
        let winners = state.seats.keys().filter(|&other| other != seat).cloned().collect();
        game.revise()?;
        let (reason, moment) = (format!("{seat} resigned"), game.moment()?);
        let decision = Decision { keeper: game.keeper, state: &game.state, reason, moment };
        let resignation = Resignation { seat: seat.into(), signature: None };
        game.publish(decision.end(Ending { winners }, Some(resignation))?)?;
        game.write_back()?;
        game.finish(Vec::new(), Vec::new())
    })
}

/// Does a job in the player's locked folder, at its newest turn.
pub(super) fn at_home<T>(
    ledger: &Ledger,
    settings: &Settings,
    job: impl FnOnce(LockedGame<'_>) -> Result<T>,
) -> Result<T> {
    if !ledger.state.has_two_keepers() {
        let advice = "Its orders go to herald turn, and its rulings to herald umpire.";
        return Err(Error::Usage(format!("This game has an umpire. {advice}")));
    }
    if settings.out.is_some() {
        let cause = "With no umpire, a turn is filed only in your own folder.";
        return Err(Error::Usage(format!("{cause} Leave out --out.")));
    }
    let (referee, keeper) = open(ledger, settings)?;
    let mut game = lock(&referee, &keeper, ledger, settings)?;
    game.catch_up()?;
    job(game)
}
