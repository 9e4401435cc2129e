//! What one seat is sent, made afresh from the states and the key.

use super::ledger::{Ledger, filed};
use super::{notices, papers};
use crate::host::games::referee_of;
use crate::host::{Error, Result};
use crate::orders::Form;
use crate::record::{Code, Signed, SignedNotice};
use crate::referee::{Accepted, Audience, Backstory, Keeper, MOST_NOTICES, Reader, Report};
use crate::report::{Png, Studio};
use crate::store::Folder;

/// The turns in one report, whose mail carries the state of each.
const MOST_TOLD: usize = 16;

/// A report of one turn, and what its mail needs besides.
pub struct ReportMail {
    pub state: Signed,
    pub subject: String,
    pub report: Report,
    /// That of the seat, in this state.
    pub code: Option<Code>,
    backstory: Backstory,
}

impl ReportMail {
    /// The files that go with it, by name.
    pub fn attachments(&self) -> Vec<(String, &[u8])> {
        papers::attachments(&self.backstory, &self.state, &self.report)
    }

    pub fn pngs(&self) -> Result<Vec<Png>> {
        papers::pngs(Some(&mut Studio::default()), &self.backstory, &self.state, &self.report)
    }
}

/// With no `seat`, the spectators'.
pub fn report_mail(
    ledger: &Ledger,
    keeper: &Keeper,
    turn: u32,
    seat: Option<&str>,
) -> Result<ReportMail> {
    let state = ledger.at(turn)?.ok_or_else(|| {
        let path = ledger.folder.state_file(turn);
        Error::File(format!("{} is needed for a report. Restore it.", path.display()))
    })?;
    keeper.confirm(&state)?;
    let backstory = backstory(&ledger.folder, keeper, &state)?;
    let audience = seat.map_or(Audience::Spectators, |seat| Audience::Seat(seat, keeper));
    let report = referee_of(&state)?.report(&backstory, &state, audience)?;
    let subject = papers::subject(&state, seat.unwrap_or_default(), &report.page);
    let code = seat.map(|seat| keeper.code(&state, seat));
    Ok(ReportMail { subject, state, report, code, backstory })
}

/// The seat's blank form for the next turn.
pub fn form(ledger: &Ledger, keeper: &Keeper, seat: &str) -> Result<Form> {
    let reader = Reader::by_secret(&ledger.state, seat, keeper.secret())?;
    Ok(referee_of(&ledger.state)?.blank_form(&ledger.state, &reader))
}

impl Ledger {
    /// The orders with which a seat waits for the next turn.
    pub fn held(&self, keeper: &Keeper, seat: &str) -> Result<Option<Accepted>> {
        let sealed = self.folder.held(self.state.next_turn(), seat)?;
        Ok(sealed.and_then(|sealed| keeper.open_held(&self.state, seat, &sealed)))
    }

    /// The turns from `first` on whose reports are worth reading: those that no later one retells.
    pub fn news_since(&self, first: u32) -> Result<Vec<u32>> {
        let mut turns = Vec::new();
        for turn in self.folder.turns()? {
            if !(first..=self.state.turn).contains(&turn) {
                continue;
            }
            let next = self.at(turn.saturating_add(1))?;
            let retold = next.map(|next| unread_before(&self.folder, &next)).transpose()?;
            if retold.is_none_or(|retold| retold.is_empty()) {
                turns.push(turn);
            }
        }
        Ok(turns)
    }
}

/// Nobody reads the report of a turn that bots answer at once, so the next tells it again.
fn retells(state: &Signed) -> bool {
    let has_people = state.people().next().is_some();
    let by_bots = state.orders.keys().all(|seat| state.bot(seat).is_some());
    has_people && by_bots && !state.orders.is_empty()
}

/// The turns before `state` that its reports need.
pub(in crate::host) fn backstory(
    folder: &Folder,
    keeper: &Keeper,
    state: &Signed,
) -> Result<Backstory> {
    if !state.has_two_keepers() {
        let untold = unread_before(folder, state)?;
        let notices = notices_before(folder, untold.iter().chain([state]));
        return Ok(Backstory { untold, origin: None, notices });
    }
    // The opponent's state comes in one mail with the orders that make the keeper's own.
    let back = |steps| state.turn.checked_sub(steps).map_or(Ok(None), |turn| filed(folder, turn));
    Ok(match back(1)? {
        Some(last) if last.by() != keeper.name() && state.by() == keeper.name() => {
            Backstory { untold: vec![last], origin: back(2)?, notices: Vec::new() }
        }
        last => Backstory { origin: last, ..Backstory::default() },
    })
}

/// The turns before `state` that its reports tell again, oldest first.
pub(in crate::host) fn unread_before(folder: &Folder, state: &Signed) -> Result<Vec<Signed>> {
    let mut earlier = Vec::new();
    for turn in (0..state.turn).rev() {
        if !retells(earlier.last().unwrap_or(state)) {
            break;
        }
        let Some(before) = filed(folder, turn)? else { break };
        earlier.push(before);
    }
    earlier.truncate(earlier.len() % MOST_TOLD);
    earlier.reverse();
    Ok(earlier)
}

/// The notices to which `states` refer. One that is lost is told as missing.
pub(in crate::host) fn notices_before<'a>(
    folder: &Folder,
    states: impl Iterator<Item = &'a Signed>,
) -> Vec<SignedNotice> {
    let each = states.flat_map(|state| {
        let numbers =
            state.last_notice.iter().flat_map(|last| (1..=last.number).take(MOST_NOTICES));
        let read = numbers
            .filter_map(|number| notices::read(folder, state.turn.checked_sub(1)?, number).ok());
        read.filter(|notice| state.previous.as_ref() == Some(&notice.state))
    });
    each.collect()
}
