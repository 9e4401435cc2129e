//! Verifying whatever states an auditor has, two at a time, and exporting them.

mod source;

use std::path::{Path, PathBuf};

use serde_json::Value;

use self::source::Source;
pub(super) use self::source::signed_attachments;
use super::folder::ledger::key_file;
use super::games::rules;
use super::{Error, KeySource, OrdersFile, Result};
use crate::record::{Code, Document, Failure, yaml};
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

pub fn verify(inquiry: Inquiry) -> Result<Proof> {
    let Inquiry { paths, key, mut codes, orders, umpire, progress } = inquiry;
    let (mut sources, foresight) = in_order(&paths)?;
    let orders: Vec<_> = orders.into_iter().map(|file| file.submission).collect();
    codes.extend(
        orders.iter().filter_map(|file| file.sheet.code.as_ref()?.item.parse::<Code>().ok()),
    );
    let mut codes = Codes::new(codes);
    if !codes.is_empty() {
        // Each view holds the code before it, so codes are traced from the newest state back.
        for document in sources.iter().rev().flat_map(Source::read) {
            if let Document::State(state) = document {
                codes.trace(&state);
            }
        }
    }

    let whole = sources.iter().any(|source| matches!(source, Source::Filed(..)));
    if sources.is_empty() {
        return Err(Error::Usage("Name a game's folder, or files, to verify.".into()));
    }
    let first = match sources.remove(0).read()? {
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
    let mut audit = Audit::begin(rules(&first.rules)?, first, evidence)?;
    for source in sources {
        match source.read()? {
            Document::State(state) => audit.add(*state)?,
            Document::Notice(notice) => audit.add_notice(*notice)?,
            Document::Move(orders) => audit.add_move(*orders)?,
            // Turn 0 repeats the offer that it answers.
            Document::Offer(_) => {}
        }
        progress.iter().for_each(|progress| progress());
    }
    let mut proof = audit.finish()?;
    if whole && proof.first_turn > 0 {
        let cause = "it is missing from the folder, and so is any other before the first given";
        proof.unproved.insert(0, Failure::new(0, "turn", cause));
    }
    Ok(proof)
}

/// Sorts the states by turn, and collects the secrets that they reveal and the turns that they
/// restore. A state that fails keeps its place, so that an earlier failure is found first.
fn in_order(paths: &[PathBuf]) -> Result<(Vec<Source>, Evidence)> {
    let (mut sources, mut foresight) = (Vec::new(), Evidence::default());
    for path in paths {
        for source in Source::find(path)? {
            let place = match source.read() {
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
            sources.push((place, source));
        }
    }
    sources.sort_by_key(|&(place, _)| place);
    Ok((sources.into_iter().map(|(_, source)| source).collect(), foresight))
}

/// Every state and notice at `path` as a document, signature and all, in order of turn.
pub fn export(path: &Path) -> Result<impl Iterator<Item = Result<Value>>> {
    Ok(Source::find(path)?.into_iter().map(|source| {
        let document = source.read()?;
        let (turn, _) = document.place();
        yaml::read(&document.file())
            .map_err(|error| Failure::new(turn, "file", error.to_string()).into())
    }))
}
