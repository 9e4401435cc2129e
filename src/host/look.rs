//! Looking at a game without changing it.

use serde_json::json;

use super::folder::notices;
use super::games::referee_of;
use super::{Ledger, Result, Status};
use crate::engine::Answer;
use crate::page::Picture;
use crate::record::{Code, to_value};

/// The board, or one piece's choices, as a spectator or the holder of `code` sees them, with the
/// pictures for its page.
pub fn show(
    ledger: &Ledger,
    code: Option<Code>,
    piece: Option<&str>,
) -> Result<(Answer, Vec<Picture>)> {
    let (state, referee) = (&ledger.state, referee_of(&ledger.state)?);
    let reader = code.map(|code| ledger.reader(code)).transpose()?;
    let perspective = referee.perspective(state, reader.as_ref())?;
    let narration = perspective.narration(state)?;
    if let Some(name) = piece {
        return Ok((narration.piece(name)?, Vec::new()));
    }
    let mut data = to_value(&Status::of(&referee, &ledger.folder, state)?);
    data["position"] = state.position.clone();
    data["events"] = state.events.clone().into();
    if let Some(reader) = &reader {
        let secret = perspective.secret();
        data["view"] = json!({"seat": reader.seat, "secret": secret, "plan": reader.plan()});
    }
    let clock = notices::filed(&ledger.folder, state)?.clock(state);
    let report = referee.glance(state, reader.as_ref(), clock)?;
    Ok((Answer { page: report.page, data, drawing: Some(narration.drawing()) }, report.pictures))
}

pub fn odds(ledger: &Ledger, question: &str) -> Result<Answer> {
    let referee = referee_of(&ledger.state)?;
    Ok(referee.perspective(&ledger.state, None)?.narration(&ledger.state)?.odds(question)?)
}
