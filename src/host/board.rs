//! What a board shows, gathered from a game's folder.

use super::folder::notices;
use super::folder::reports::{notices_before, unread_before};
use super::games::referee_of;
use super::{Ledger, Result};
use crate::page::Block;
use crate::record::State;
use crate::referee::{Audience, Backstory, Tableau};

/// Which turns a board tells of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Its own, and those that bots answered at once.
    Unread,
    OneTurn,
}

pub fn tableau(ledger: &Ledger, audience: Audience<'_>, scope: Scope) -> Result<Tableau> {
    let Ledger { folder, state } = ledger;
    let mut untold = match scope {
        Scope::Unread => unread_before(folder, state)?,
        Scope::OneTurn => Vec::new(),
    };
    untold.retain(|earlier| earlier.id == state.id);
    let before = untold.first().unwrap_or(state).turn.checked_sub(1);
    let origin = before.map(|turn| ledger.at(turn)).transpose()?.flatten();
    let notices = notices_before(folder, untold.iter().chain([state]));
    let clock = notices::filed(folder, state)?.clock(state);
    Ok(referee_of(state)?.tableau(
        &Backstory { untold, origin, notices },
        state,
        audience,
        clock,
    )?)
}

/// The headline of one turn, and what mattered in it.
pub fn chapter(state: &State) -> Result<(String, Vec<Block>)> {
    Ok(referee_of(state)?.chapter(state)?)
}
