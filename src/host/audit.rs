//! Verifying whatever states an auditor has, two at a time, and exporting them.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::exhibit::Exhibit;
use super::ledger::key_file;
use super::{Error, KeySource, OrdersFile, Result, Rules};
use crate::engine::Narrator;
use crate::record::{Code, Document, Failure, Signed, yaml};
use crate::referee::{Audit, Codes, Evidence, Proof};
use crate::store::Folder;

/// What an auditor asks.
#[derive(Default)]
pub struct Inquiry {
    pub paths: Vec<PathBuf>,
    pub key: KeySource,
    pub codes: Vec<Code>,
    pub orders: Vec<OrdersFile>,
    pub umpire: Option<String>,
    /// Called after each signed file is checked.
    pub progress: Option<Box<dyn Fn()>>,
}

/// The states in order of turn, and the evidence to test them by.
pub struct Docket {
    first: Signed,
    rest: Vec<Exhibit>,
    evidence: Evidence,
    progress: Option<Box<dyn Fn()>>,
}

pub fn verify(inquiry: Inquiry) -> Result<Proof> {
    let Inquiry { paths, key, mut codes, orders, umpire, progress } = inquiry;
    let (mut exhibits, foresight) = in_order(&paths)?;
    let orders: Vec<_> = orders.into_iter().map(|file| file.submission).collect();
    codes.extend(
        orders.iter().filter_map(|file| file.sheet.code.as_ref()?.item.parse::<Code>().ok()),
    );
    let mut codes = Codes::new(codes);
    if !codes.is_empty() {
        // Each view holds the code before it, so codes are traced from the newest state back.
        for document in exhibits.iter().rev().flat_map(Exhibit::read) {
            if let Document::State(state) = document {
                codes.trace(&state);
            }
        }
    }

    let whole = exhibits.iter().any(|exhibit| matches!(exhibit, Exhibit::Filed(..)));
    if exhibits.is_empty() {
        return Err(Error::Usage("Name a game's folder, or files, to verify.".into()));
    }
    let first = match exhibits.remove(0).read()? {
        Document::State(state) => *state,
        other => {
            let noun = if let Document::Notice(_) = other { "A notice" } else { "That file" };
            let (turn, _) = other.place();
            return Err(Error::Usage(format!("{noun} needs its state. Give turn {turn}'s too.")));
        }
    };
    if first.has_two_keepers() && !(codes.is_empty() && orders.is_empty()) {
        let advice = "Leave out --code and --orders, and give any signed orders with the states.";
        return Err(Error::Usage(format!("With no umpire, all orders are public. {advice}")));
    }
    let folders = paths.iter().filter(|path| path.is_dir()).map(Folder::new);
    let own = folders.map(|folder| key_file(&folder, &first)).find(|path| path.exists());
    let key = key.find(own.as_deref())?;
    let evidence = Evidence { key, umpire, codes, orders, ..foresight };
    let mut proof =
        (Rules::named(&first.rules)?.audit)(Docket { first, rest: exhibits, evidence, progress })?;
    if whole && proof.first_turn > 0 {
        let cause = "it is missing from the folder, and so is any other before the first given";
        proof.unproved.insert(0, Failure::new(0, "turn", cause));
    }
    Ok(proof)
}

pub(super) fn audit<G: Narrator>(docket: Docket) -> Result<Proof> {
    let mut audit = Audit::<G>::begin(docket.first, docket.evidence)?;
    for exhibit in docket.rest {
        match exhibit.read()? {
            Document::State(state) => audit.add(*state)?,
            Document::Notice(notice) => audit.add_notice(*notice)?,
            Document::Move(orders) => audit.add_move(*orders)?,
            // Turn 0 repeats the offer that it answers.
            Document::Offer(_) => {}
        }
        docket.progress.iter().for_each(|progress| progress());
    }
    Ok(audit.finish()?)
}

/// Sorts the states by turn, and collects the secrets that they reveal and the turns that they
/// restore. A state that fails keeps its place, so that an earlier failure is found first.
fn in_order(paths: &[PathBuf]) -> Result<(Vec<Exhibit>, Evidence)> {
    let (mut exhibits, mut foresight) = (Vec::new(), Evidence::default());
    for path in paths {
        for exhibit in Exhibit::find(path)? {
            let place = match exhibit.read() {
                Ok(document) => {
                    if let Document::State(state) = &document {
                        let secrets = state.keepers.values().filter_map(|it| it.secret.clone());
                        foresight.revealed.extend(secrets);
                        foresight.restored.extend(state.restores);
                    }
                    document.place()
                }
                Err(Error::Unverified(Failure { turn: Some(turn), .. })) => (turn, 0),
                Err(error) => return Err(error),
            };
            exhibits.push((place, exhibit));
        }
    }
    exhibits.sort_by_key(|&(place, _)| place);
    Ok((exhibits.into_iter().map(|(_, exhibit)| exhibit).collect(), foresight))
}

/// Every state and notice at `path` as a document, signature and all, in order of turn.
pub fn export(path: &Path) -> Result<impl Iterator<Item = Result<Value>>> {
    Ok(Exhibit::find(path)?.into_iter().map(|exhibit| {
        let document = exhibit.read()?;
        let (turn, _) = document.place();
        yaml::read(&document.file())
            .map_err(|error| Failure::new(turn, "file", error.to_string()).into())
    }))
}
