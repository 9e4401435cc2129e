//! A game with no umpire, from one player's folder: the commands that accept, sign and resign.

use std::path::Path;

use serde::Serialize;

use super::advice::Checked;
use super::clerk::{Clerk, Progress, Settings};
use super::handshake::own_offer;
use super::ledger::{newest, no_game};
use super::parcel::Parcel;
use super::turn::{lock, open};
use super::{Error, Inquiry, Ledger, OrdersFile, Result, Rules, Status, audit};
use crate::engine::Narrator;
use crate::orders::Problem;
use crate::record::{Ending, Kind, Signed};
use crate::referee::Decision;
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
pub fn accept(game: &Path, parcel: &Parcel, settings: &Settings) -> Result<Progress> {
    let folder = if game.is_dir() { Folder::new(game) } else { Folder::around(game) };
    let state = newest(&folder)?.map_or_else(|| answer_to_offer(&folder, parcel), Ok)?;
    (Rules::named(&state.rules)?.accept)(&Ledger { folder, state }, parcel, settings)
}

/// Turn 0, if the parcel has it and it answers the folder's offer.
fn answer_to_offer(folder: &Folder, parcel: &Parcel) -> Result<Signed> {
    let offer = own_offer(folder)?.ok_or_else(|| no_game(folder.path()))?;
    let first = parcel.states.first().filter(|state| state.turn == 0 && state.id == offer.id);
    first.cloned().ok_or_else(|| {
        let advice = "Name the mail that your opponent's herald join wrote.";
        Error::Usage(format!("That does not answer your offer with turn 0. {advice}"))
    })
}

pub(super) fn receive<G: Narrator>(
    ledger: &Ledger,
    parcel: &Parcel,
    settings: &Settings,
) -> Result<Progress> {
    if parcel.states.is_empty() && parcel.moves.is_empty() {
        let advice = "To answer it, run herald join with a new folder.";
        return Err(Error::Usage(format!("That is an offer, and this game has begun. {advice}")));
    }
    at_home::<G, _>(ledger, settings, |mut clerk| {
        if clerk.folder().turns()?.is_empty() {
            clerk.file(&ledger.state)?;
        }
        // Whatever was filed before a refusal still has to be answered.
        let repeated = clerk.take_in(parcel);
        clerk.restore(clerk.state.turn)?;
        if clerk.state.unopened().any(|keeper| keeper == clerk.keeper.name()) {
            clerk.publish(clerk.keeper.open(&clerk.state, clerk.moment()?)?)?;
        }
        clerk.write_back()?;
        let repeated = repeated?;
        if clerk.state.kind == Kind::Open {
            let paths = vec![clerk.folder().path().into()];
            audit::verify(Inquiry { paths, key: settings.key.clone(), ..Inquiry::default() })?;
        }
        clerk.finish(repeated, Vec::new())
    })
}

/// Signs the player's own orders. Others for the same turn are refused, unless they are `unsent`.
pub(super) fn commit<G: Narrator>(
    ledger: &Ledger,
    file: &OrdersFile,
    unsent: bool,
    settings: &Settings,
) -> Result<Committed> {
    at_home::<G, _>(ledger, settings, |mut clerk| {
        let earlier = clerk.signed_orders()?.filter(|_| !unsent);
        if earlier.is_none() {
            clerk.revise()?;
        }
        let (referee, secret) = (clerk.referee, Some(clerk.keeper.secret()));
        let judgement = referee.understand(&clerk.state, &file.submission, secret)?;
        let Some(accepted) = judgement.accepted else {
            return Err(Error::refused(&file.name, judgement.verdict.faults));
        };
        let orders = referee.sign_move(clerk.keeper, &clerk.state, &accepted)?;
        // An honest player must never sign what the opponent would have to refuse.
        referee.admit(&clerk.state, &orders)?;
        if earlier.is_some_and(|earlier| earlier.contradicts(&orders)) {
            let problem = Problem::new(
                format!(
                    "You have already signed other orders for turn {}. If both reached your \
                     opponent, they would prove that you had cheated.",
                    orders.turn
                ),
                "If the first never left this machine, sign again with --unsent.",
            );
            return Err(Error::refused(&file.name, vec![problem.illegal(None)]));
        }
        clerk.keep_orders(&orders)?;
        clerk.write_back()?;
        let checked = Checked::of(&clerk.state, Some(accepted), judgement.verdict, false);
        let status = clerk.finish(Vec::new(), Vec::new())?.status;
        Ok(Committed { text: orders.file(), checked, status })
    })
}

/// Gives up the game, which opens the player's secret.
pub(super) fn resign<G: Narrator>(ledger: &Ledger, settings: &Settings) -> Result<Progress> {
    at_home::<G, _>(ledger, settings, |mut clerk| {
        let (state, seat) = (&clerk.state, clerk.keeper.name());
        if state.resigned.as_deref() == Some(seat) {
            // The first try may have been cut short before it wrote the mail.
            clerk.write_back()?;
            return clerk.finish(Vec::new(), Vec::new());
        }
        if state.outcome.is_some() {
            return Err(Error::Usage("The game is over already.".into()));
        }
        if clerk.signed_orders()?.is_some() {
            let advice = "Accept your opponent's answer to them, and then resign.";
            return Err(Error::Usage(format!("Your orders are waiting to be rolled. {advice}")));
        }
        let winners = state.seats.keys().filter(|&other| other != seat).cloned().collect();
        let (reason, moment) = (format!("{seat} resigned"), clerk.moment()?);
        let decision = Decision { keeper: clerk.keeper, state, reason, moment };
        clerk.publish(decision.end(Ending { winners }, Some(seat.into()))?)?;
        clerk.write_back()?;
        clerk.finish(Vec::new(), Vec::new())
    })
}

/// Does a job in the player's locked folder, at its newest turn.
fn at_home<G: Narrator, T>(
    ledger: &Ledger,
    settings: &Settings,
    job: impl FnOnce(Clerk<'_, G>) -> Result<T>,
) -> Result<T> {
    if !ledger.state.has_two_keepers() {
        let advice = "Its orders go to herald turn, and its rulings to herald umpire.";
        return Err(Error::Usage(format!("This game has an umpire. {advice}")));
    }
    if settings.out.is_some() {
        let cause = "With no umpire, a turn is filed only in your own folder.";
        return Err(Error::Usage(format!("{cause} Leave out --out.")));
    }
    let (referee, keeper) = open::<G>(ledger, settings)?;
    let mut clerk = lock(&referee, &keeper, ledger, settings)?;
    clerk.catch_up()?;
    job(clerk)
}
