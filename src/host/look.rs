//! Looking at a game without changing it.

use serde_json::json;

use super::folder::notices;
use super::games::referee_of;
use super::{Error, Ledger, Result, Status};
use crate::engine::Answer;
use crate::record::{Code, to_value};
use crate::referee::Reader;

/// The board, or one piece's choices, as a spectator or the holder of `code` sees them.
pub fn show(ledger: &Ledger, code: Option<Code>, piece: Option<&str>) -> Result<Answer> {
    let (state, referee) = (&ledger.state, referee_of(&ledger.state)?);
    let wrong = || {
        let turn = state.turn;
        Error::Usage(format!(
            "That is no seat's code in turn {turn}. Copy it from that turn's report."
        ))
    };
    let reader = code.map(|code| Reader::by_code(state, code).ok_or_else(wrong)).transpose()?;
    if let Some(name) = piece {
        return Ok(referee.perspective(state, reader.as_ref())?.narration(state)?.piece(name)?);
    }
    let mut data = to_value(&Status::of(&referee, &ledger.folder, state)?);
    data["position"] = state.position.clone();
    data["events"] = state.events.clone().into();
    if let Some(reader) = &reader {
        let secret = referee.perspective(state, Some(reader))?.secret();
        data["view"] = json!({"seat": reader.seat, "secret": secret, "plan": reader.plan()});
    }
    let clock = notices::filed(&ledger.folder, state)?.clock(state);
    let report = referee.board(state, reader.as_ref(), clock)?;
    Ok(Answer { page: report.page, data, drawing: Some(report.drawing) })
}

pub fn odds(ledger: &Ledger, question: &str) -> Result<Answer> {
    let referee = referee_of(&ledger.state)?;
    Ok(referee.perspective(&ledger.state, None)?.narration(&ledger.state)?.odds(question)?)
}
