//! The commands for an auditor.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::flags::KeeperKey;
use super::output::{Output, list, progress_bar};
use super::values;
use crate::host::{self, Inquiry, Result};
use crate::record::yaml;
use crate::referee::Proof;

#[derive(Args)]
pub struct VerifyArgs {
    /// Game folders, state files, saved .eml reports or exports, all of one game
    #[arg(required = true)]
    game: Vec<PathBuf>,
    #[command(flatten)]
    key: KeeperKey,
    /// A seat's code, to check the digests of all its orders up to that code
    #[arg(long)]
    code: Vec<String>,
    /// An orders file as it was sent, to check that its turn was made from it
    #[arg(long, value_name = "FILE")]
    orders: Vec<PathBuf>,
    /// Fail unless this key signed the game
    #[arg(long, value_name = "FINGERPRINT")]
    umpire: Option<String>,
}

#[derive(Args)]
pub struct ExportArgs {
    /// A game's folder
    game: PathBuf,
    /// Write to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn verify(args: VerifyArgs) -> Result<Output> {
    let bar = progress_bar(None, "states");
    let proof = host::verify(Inquiry {
        paths: args.game,
        key: args.key.into(),
        codes: args.code.iter().map(|code| values::code(code)).collect::<Result<_>>()?,
        orders: args.orders.iter().map(|path| values::orders(path)).collect::<Result<_>>()?,
        umpire: args.umpire,
        progress: Some(Box::new(move || bar.inc(1))),
    })?;
    Ok(Output::lines(&proof, proof_lines(&proof))
        .exiting(Output::UNPROVED, !proof.unproved.is_empty()))
}

pub fn proof_lines(proof: &Proof) -> Vec<String> {
    let verdict = if proof.unproved.is_empty() { "VERIFIED" } else { "NOTHING FALSE FOUND" };
    let turns = match proof.first_turn {
        first if first == proof.turn => format!("turn {first}"),
        first => format!("turns {first} to {}", proof.turn),
    };
    let irregular = proof.irregular.iter().map(|it| {
        let effects: String = it.effects.iter().map(|effect| format!(", {effect}")).collect();
        format!("turn {} ({}{effects}): {}", it.turn, it.kind, it.reason)
    });
    let notices = proof.notices.iter().map(|it| format!("turn {}: {}", it.turn, it.text));
    let sections = [
        Some(format!("{verdict}: {}, {turns}", proof.game)),
        Some(format!("Newest hash: {}", proof.hash)),
        Some(format!("Signed by:   {}", signers(proof))),
        list("Proved", &proof.proved),
        list("Unproved turns", proof.unproved.iter().map(ToString::to_string)),
        list("Not proved", &proof.not_proved),
        list("Turns that were not ordinary play", irregular),
        list("Notices", notices),
        list("Notes", &proof.notes),
        list("Warnings", &proof.warnings),
    ];
    sections.into_iter().flatten().collect()
}

fn signers(proof: &Proof) -> String {
    if proof.keepers.len() == 1 {
        return proof.fingerprint.clone();
    }
    let each = proof.keepers.iter().map(|(seat, fingerprint)| format!("{fingerprint} ({seat})"));
    each.collect::<Vec<_>>().join("\n             ")
}

pub fn export(args: &ExportArgs, json: bool) -> Result<Output> {
    let documents = host::export(&args.game)?;
    if json && args.out.is_none() {
        let documents = documents.collect::<Result<Vec<Value>>>()?.into_iter();
        let (notices, states): (Vec<_>, Vec<_>) =
            documents.partition(|it| it["notice"].is_number());
        return Ok(Output::new(json!({ "states": states, "notices": notices }), ""));
    }
    let documents = documents.map(|document| Ok(format!("---\n{}", yaml::write(&document?))));
    let text = documents.collect::<Result<String>>()?;
    match &args.out {
        Some(path) => Output::saved(path, text.as_bytes()),
        None => Ok(Output::new(Value::Null, text)),
    }
}
