//! Putting back what a game's folder has lost: its states from mail, and its reports from those.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::folder::locked::{lock, open};
use super::folder::notices;
use super::verify::{Salvage, verify_salvage};
use super::{Error, Ledger, Progress, Result, Settings};
use crate::record::Document;
use crate::store::{Folder, Writer};

/// What came of restoring a game.
#[derive(Serialize)]
pub struct Restoration {
    #[serde(flatten)]
    pub progress: Progress,
    /// The turns whose states were put back.
    pub filed: Vec<u32>,
    pub filed_notices: usize,
    /// The turns that the folder still lacks.
    pub missing: Vec<u32>,
    /// The turns that lack a notice, which only told of their deadline.
    pub missing_notices: Vec<u32>,
    /// How many files were passed over as unreadable or forged.
    pub damaged: usize,
}

/// Files nothing unless all of it verifies, together with what the folder has.
pub fn restore(
    game: &Path,
    mail: &[PathBuf],
    name: Option<&str>,
    settings: &Settings,
) -> Result<Restoration> {
    let folder = Folder::new(game);
    if folder.player_key_file().exists() {
        let advice =
            format!("Give each of your opponent's mails to: herald accept {}", game.display());
        return Err(Error::Usage(format!("This game has no umpire. {advice}")));
    }
    let keys = settings.key.all(&folder.umpire_key_file())?;
    let salvage = Salvage::gather(&folder, mail, &keys, name)?;
    verify_salvage(&salvage)?;

    let (writer, mut filed, mut filed_notices) = (Writer::lock(&folder)?, Vec::new(), 0);
    for document in salvage.fresh() {
        match document? {
            // A turn may have been made while the mail was verified.
            Document::State(state)
                if Ledger::open(&folder.state_file(state.turn))
                    .is_ok_and(|it| it.state.turn == state.turn) => {}
            Document::State(state) => {
                writer.refile(state.turn, state.file())?;
                filed.push(state.turn);
            }
            Document::Notice(notice) => {
                writer.keep(&folder.notice_file(notice.turn, notice.number), notice.file())?;
                filed_notices += 1;
            }
            _ => {}
        }
    }
    drop(writer);
    filed.sort_unstable();

    let ledger = Ledger::open(game)?;
    let (mut missing, mut missing_notices) = (Vec::new(), Vec::new());
    for turn in 0..=ledger.state.turn {
        match ledger.at(turn).ok().flatten() {
            Some(state) => {
                let (before, last) = (turn.saturating_sub(1), state.last_notice.as_ref());
                let is_lost = |number| notices::read(&folder, before, number).is_err();
                missing_notices
                    .extend(last.filter(|it| (1..=it.number).any(is_lost)).map(|_| before));
            }
            None => missing.push(turn),
        }
    }
    let settings = Settings { key: Some(salvage.key).into(), ..settings.clone() };
    let progress = write_reports(&ledger, &[ledger.state.turn], &settings)?;
    Ok(Restoration {
        progress,
        filed,
        filed_notices,
        missing,
        missing_notices,
        damaged: salvage.damaged,
    })
}

/// Writes whichever files of these turns are not in the folder.
pub fn write_reports(ledger: &Ledger, turns: &[u32], settings: &Settings) -> Result<Progress> {
    if let Some(turn) = turns.iter().find(|&&turn| !ledger.folder.state_file(turn).exists()) {
        return Err(Error::Usage(format!(
            "{} has no turn {turn}. Its newest is turn {}.",
            ledger.folder.path().display(),
            ledger.state.turn
        )));
    }
    let (referee, keeper) = open(ledger, settings)?;
    let mut game = lock(&referee, &keeper, ledger, settings)?;
    turns.iter().try_for_each(|&turn| game.rewrite(turn))?;
    game.finish(Vec::new(), Vec::new())
}
