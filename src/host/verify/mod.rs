//! Verifying whatever an auditor has, two states at a time, and exporting a game.

mod mail;
mod salvage;
mod source;
mod split;
mod story;
mod survey;

use std::path::{Path, PathBuf};

use serde_json::Value;

pub(super) use self::mail::signed_files;
pub(super) use self::salvage::Salvage;
use self::source::{Found, Source};
use self::story::Stories;
use self::survey::{Entry, Survey};
use super::folder::ledger::key_file;
use super::games::rules;
use super::{Error, KeySource, OrdersFile, Result, scenarios, vocabulary};
use crate::orders::Vocabulary;
use crate::page::counted;
use crate::record::{Code, Document, Failure, Signed, yaml};
use crate::referee::{Audit, Codes, Evidence, Lever, LeverKind, Proof, SentOrders};
use crate::store::Folder;

/// Of the ways in which a scenario differs, as one audit lists them.
const MOST_DEPARTURES: usize = 500;

/// What an auditor asks.
#[derive(Default)]
pub struct Inquiry {
    pub paths: Vec<PathBuf>,
    /// The name of one game, among mail of several.
    pub game: Option<String>,
    pub key: KeySource,
    pub codes: Vec<Code>,
    pub orders: Vec<OrdersFile>,
    pub replies: Vec<Reply>,
    pub umpire: Option<String>,
    /// Called after each signed file is checked.
    pub progress: Option<Box<dyn Fn()>>,
}

/// A mail that a player sent, which can be read once its seat is known.
pub struct Reply {
    pub name: String,
    /// Every code in it.
    pub codes: Vec<Code>,
    pub orders: Box<ReadOrders>,
}

/// Given the seat's language and code, the orders that would have been taken from a reply.
type ReadOrders = dyn Fn(&Vocabulary, Code) -> Option<OrdersFile>;

pub fn verify(inquiry: Inquiry) -> Result<Proof> {
    let mut found = Found::default();
    inquiry.paths.iter().try_for_each(|path| found.add(path))?;
    audit(&inquiry, found)
}

/// Checks that what has been salvaged is one history, and replays it.
pub(super) fn verify_salvage(salvage: &Salvage) -> Result<Proof> {
    audit(&Inquiry { key: Some(salvage.key.clone()).into(), ..Inquiry::default() }, salvage.all())
}

/// Whether anything signed lies in the folder itself, or in mail that does.
pub fn holds_signed_files(folder: &Path) -> bool {
    let mut found = Found::default();
    found.add(folder).is_ok() && !found.sources.is_empty()
}

fn audit(inquiry: &Inquiry, found: Found) -> Result<Proof> {
    let has_folder = found.sources.iter().any(|source| matches!(source, Source::Filed(..)));
    let Survey { mut entries, notes } = Survey::of(found.sources, inquiry.game.as_deref())?;
    let codes = trace(inquiry, &entries, found.mails.iter().filter_map(|&(_, code)| code));
    let first = take_first_state(&mut entries)?;
    let (evidence, gaps) = evidence(inquiry, &first, &entries, codes)?;
    let scenario = altered_scenario(&first)?;

    let mut audit = Audit::begin(rules(&first.rules)?, first.clone(), evidence)?;
    if has_folder && first.turn > 0 {
        let cause = "it is missing from the folder, and so is any other before the first given";
        audit.add_gap(Failure::new(0, "turn", cause));
    }
    for entry in entries {
        match entry.source.read()? {
            Document::State(state) => audit.add(*state)?,
            Document::Notice(notice) => audit.add_notice(*notice)?,
            Document::Move(orders) => audit.add_move(*orders)?,
            Document::Claim(claim) => audit.add_claim(&claim)?,
            // Turn 0 repeats the offer that it answers.
            Document::Offer(_) => {}
        }
        inquiry.progress.iter().for_each(|progress| progress());
    }
    let emptied = found
        .missing
        .into_iter()
        .map(|turn| Failure::new(turn, "turn", "its state file is missing"));
    emptied.chain(gaps).for_each(|gap| audit.add_gap(gap));
    let mut stories = Stories::default();
    found.mails.iter().try_for_each(|(mail, _)| stories.check(mail, &audit))?;

    let mut proof = audit.finish()?;
    stories.add_to(&mut proof);
    proof.levers.splice(..0, scenario);
    proof.notes.extend(notes);
    proof.notes.extend((found.others > 0).then(|| {
        let others = counted(found.others, "mail or file was", "mails or files were");
        format!("{others} passed over. Receipts, refusals and press hold nothing signed.")
    }));
    Ok(proof)
}

/// Each view holds the code before it, so codes are traced from the newest state back.
fn trace(inquiry: &Inquiry, entries: &[Entry], on_forms: impl Iterator<Item = Code>) -> Codes {
    let sheets = inquiry.orders.iter().filter_map(|file| file.submission.sheet.code.as_ref());
    let in_replies = inquiry.replies.iter().flat_map(|reply| reply.codes.iter().copied());
    let more: Vec<Code> = sheets
        .filter_map(|line| line.item.parse().ok())
        .chain(in_replies)
        .chain(on_forms)
        .collect();
    let mut codes = Codes::new(inquiry.codes.clone());
    if !(inquiry.codes.is_empty() && more.is_empty()) {
        for document in entries.iter().rev().flat_map(|entry| entry.source.read()) {
            if let Document::State(state) = document {
                codes.trace(&state, &more);
            }
        }
    }
    codes
}

/// What comes before it, such as a notice of the turn before, stays among the `entries`.
fn take_first_state(entries: &mut Vec<Entry>) -> Result<Signed> {
    for index in 0..entries.len() {
        if let Document::State(state) = entries[index].source.read()? {
            entries.remove(index);
            return Ok(*state);
        }
    }
    Err(Error::Usage(match entries.first().map(|entry| entry.place) {
        Some((turn, _)) => format!("That file needs its state. Give turn {turn}'s too."),
        None => format!(
            "Nothing here is signed. Name a game's folder, or reports with their {} attached.",
            Folder::STATE
        ),
    }))
}

/// Also gives the replies that could not be used, and why.
fn evidence(
    inquiry: &Inquiry,
    first: &Signed,
    entries: &[Entry],
    codes: Codes,
) -> Result<(Evidence, Vec<Failure>)> {
    let Inquiry { paths, key, orders, replies, umpire, .. } = inquiry;
    let has_own = !(inquiry.codes.is_empty() && orders.is_empty() && replies.is_empty());
    if first.has_two_keepers() && has_own {
        let advice = "Leave out --code and --orders, and give any signed orders with the states.";
        return Err(Error::Usage(format!("With no umpire, all orders are public. {advice}")));
    }
    let sent = |file: &OrdersFile| SentOrders::new(file.name.clone(), file.submission.clone());
    let (mut orders, mut gaps) = (Vec::from_iter(orders.iter().map(sent)), Vec::new());
    for reply in replies {
        let gap = |cause| Failure::new(None, format!("--orders {}", reply.name), cause);
        let Some((seat, code)) = codes.newest_of(&reply.codes) else {
            gaps.push(gap("it holds no code that opens any of these states"));
            continue;
        };
        match (reply.orders)(&vocabulary(first, seat)?, code) {
            Some(file) => orders.push(sent(&file)),
            None => gaps.push(gap("it holds no orders that would have been taken")),
        }
    }
    let folders = paths.iter().filter(|path| path.is_dir()).map(Folder::new);
    let own = folders.map(|folder| key_file(&folder, first)).find(|path| path.exists());
    let later = || entries.iter().filter_map(|entry| entry.state.as_ref());
    let opened = first.keepers.values().filter_map(|keeper| keeper.secret.clone());
    let evidence = Evidence {
        key: key.find(own.as_deref())?,
        revealed: later().flat_map(|state| state.secrets.clone()).chain(opened).collect(),
        restored: later().filter_map(|state| state.restores).collect(),
        umpire: umpire.clone(),
        codes,
        orders,
    };
    Ok((evidence, gaps))
}

/// What the state says of its own scenario is the umpire's word, so this compares it afresh.
fn altered_scenario(state: &Signed) -> Result<Option<Lever>> {
    let mut departures = scenarios::departures(&state.scenario);
    let rest = departures.split_off(departures.len().min(MOST_DEPARTURES)).len();
    departures.extend((rest > 0).then(|| format!("and {rest} more")));
    let drift = match state.revision == rules(&state.rules)?.info().revision {
        true => "",
        false => {
            " The game has had other rules than this Herald's, whose built-in may have differed."
        }
    };
    let text = format!("The scenario is not the built-in one: {}.{drift}", departures.join("; "));
    Ok((!departures.is_empty()).then(|| Lever { kind: LeverKind::Scenario, turns: vec![0], text }))
}

/// Every signed document at `path`, signature and all, in order of turn.
pub fn export(path: &Path) -> Result<impl Iterator<Item = Result<Value>>> {
    let mut found = Found::default();
    found.add(path)?;
    Ok(Survey::of(found.sources, None)?.entries.into_iter().map(|entry| {
        yaml::read(&entry.source.read()?.file())
            .map_err(|error| Failure::new(entry.place.0, "file", error.to_string()).into())
    }))
}

/// What [`export`] gives, as one YAML file.
pub fn export_text(path: &Path) -> Result<String> {
    export(path)?.map(|document| Ok(format!("---\n{}", yaml::write(&document?)))).collect()
}
