//! The commands for an auditor.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::club::{self, Row};
use super::flags::KeeperKey;
use super::output::{Output, list, progress_bar};
use super::values;
use crate::host::{self, Error, Found, Inquiry, Result};
use crate::mail::sent_reply;
use crate::page::sentence;
use crate::referee::Proof;
use crate::report::mime;

#[derive(Args)]
pub struct VerifyArgs {
    /// Game folders, states, exports, saved mails, folders of them, an mbox or a Maildir; or a folder of games
    #[arg(required = true, value_name = "GAME")]
    paths: Vec<PathBuf>,
    /// Which game to verify, if the mail is of several
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    #[command(flatten)]
    key: KeeperKey,
    /// A seat's code, to check the digests of all its orders up to that code
    #[arg(long)]
    code: Vec<String>,
    /// An orders file or a reply as it was sent, to check that its turn was made from it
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
    if let [path] = &args.paths[..]
        && let Some(found) = host::folder_of_games(path).filter(|_| !host::holds_signed_files(path))
    {
        return verify_each(&found, args);
    }
    let bar = progress_bar(None, "states");
    let sent = args.orders.iter().map(|path| values::orders(path)).collect::<Result<Vec<_>>>()?;
    let (replies, orders): (Vec<_>, _) = sent.into_iter().partition(|it| mime::is_mail(&it.bytes));
    let proof = host::verify(Inquiry {
        paths: args.paths,
        game: args.game,
        key: args.key.into(),
        codes: args.code.iter().map(|code| values::code(code)).collect::<Result<_>>()?,
        orders,
        replies: replies.into_iter().map(|mail| sent_reply(mail.name, &mail.bytes)).collect(),
        umpire: args.umpire,
        progress: Some(Box::new(move || bar.inc(1))),
    })?;
    let output = Output::lines(proof_json(&proof), proof_lines(&proof));
    Ok(output.exiting(Output::UNPROVED, !proof.unproved.is_empty()))
}

fn verify_each(found: &Found, args: VerifyArgs) -> Result<Output> {
    if args.game.is_some() || !args.code.is_empty() || !args.orders.is_empty() {
        return Err(Error::Usage(
            "--game, --code and --orders are for one game. Name its folder.".into(),
        ));
    }
    Ok(club::output(club::each(found, &args.key.into(), &|ledger, key| {
        let (paths, umpire) = (vec![ledger.folder.path().into()], args.umpire.clone());
        let proof = host::verify(Inquiry { paths, key, umpire, ..Inquiry::default() })?;
        let exit_code = if proof.unproved.is_empty() { 0 } else { Output::UNPROVED };
        Ok(Row { exit_code, ..Row::new(proof_json(&proof), proof.summary()) })
    })))
}

pub fn proof_json(proof: &Proof) -> Value {
    let mut json = json!(proof);
    json["summary"] = proof.summary().into();
    json["complete"] = proof.is_complete().into();
    json
}

pub fn proof_lines(proof: &Proof) -> Vec<String> {
    let irregular = proof.irregular.iter().map(|it| {
        let effects: String = it.effects.iter().map(|effect| format!(", {effect}")).collect();
        format!("turn {} ({}{effects}): {}", it.turn, it.kind, it.reason)
    });
    let notices = proof.notices.iter().map(|it| format!("turn {}: {}", it.turn, it.text));
    let claims = proof.claims.iter().flat_map(|claim| match claim.answered {
        true => vec![format!(
            "A claim by {} at turn {} has lapsed, since the game went on.",
            claim.by, claim.turn
        )],
        false => {
            vec![format!("Proved: {}", claim.proves), format!("Not proved: {}", claim.cannot_prove)]
        }
    });
    let unproved = proof.unproved.iter().map(|gap| sentence(gap.to_string()));
    let sections = [
        Some(proof.summary()),
        Some(format!("\nNewest hash: {}", proof.hash)),
        Some(format!("Signed by:   {}", signers(proof))),
        list("Claims of forfeit", claims),
        list("Not proved yet", unproved.chain(proof.not_proved.iter().map(ToString::to_string))),
        list("Warnings", &proof.warnings),
        list("Where somebody had a hand in it", proof.levers.iter().map(|lever| &lever.text)),
        list("Turns that were not ordinary play", irregular),
        list("Notices", notices),
        list("Proved", &proof.proved),
        list("What these files cannot show", &proof.limits),
        list("Notes", &proof.notes),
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
    if json && args.out.is_none() {
        let documents = host::export(&args.game)?.collect::<Result<Vec<Value>>>()?.into_iter();
        let (claims, rest): (Vec<_>, Vec<_>) = documents.partition(|it| it["claim"].is_string());
        let (notices, states): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|it| it["notice"].is_number());
        let json = json!({ "states": states, "notices": notices, "claims": claims });
        return Ok(Output::new(json, ""));
    }
    let text = host::export_text(&args.game)?;
    match &args.out {
        Some(path) => Output::saved(path, text.as_bytes()),
        None => Ok(Output::new(Value::Null, text)),
    }
}
