//! What surrounds the news in every report: the call to act, the position, the form and the fine
//! print.

use super::scene::Perspective;
use super::time::{consequence, stopped, when_in};
use super::{Reader, Referee, Zone, levers};
use crate::engine::erased::{Narration, Position};
use crate::page::{Block, Drawing, Page, capitalised, listed, titled_list};
use crate::record::{Clock, Failure, Signed, State};

/// Only the same version can tell whether a report's wording is its own.
pub const WRITTEN_BY: &str = concat!("Report by: Herald ", env!("CARGO_PKG_VERSION"));

/// All that one reader is shown.
pub struct Report {
    pub page: Page,
    pub drawing: Drawing,
    /// The reader's orders form, while the game lasts.
    pub form: Option<String>,
}

/// A turn's clock, and the zone in which its reader tells the time.
pub(super) struct LocalClock {
    pub clock: Clock,
    pub zone: Option<Zone>,
}

impl Referee {
    /// Puts the call to act before `news`, and the position, the form and the fine print after.
    pub(super) fn frame(
        &self,
        state: &Signed,
        perspective: &Perspective<'_>,
        reader: Option<&Reader>,
        local: LocalClock,
        news: Vec<Block>,
    ) -> Result<Report, Failure> {
        let (narration, position) = (perspective.narration(state)?, perspective.position.as_ref());
        let seat = reader.map(|reader| reader.seat.as_str());
        let mut blocks = vec![Block::Notice(self.notice(state, position, seat, &local))];
        blocks.extend(local.clock.time_left().map(stopped).map(Block::Paragraph));
        if local.clock.deadline().is_some() && seat.is_some_and(|seat| state.awaits(seat)) {
            blocks.extend(consequence(state).map(Block::Paragraph));
        }
        blocks.extend(news);
        blocks.extend(narration.position());
        if !state.invitation {
            blocks.extend(narration.secrets());
        }
        if state.has_two_keepers() && state.dice.dealt.is_none() && state.outcome.is_none() {
            let text = "Nothing is drawn yet. Each side draws its hand with the first turn's dice.";
            blocks.push(Block::Paragraph(text.into()));
        }
        let playing = reader.filter(|reader| state.takes_orders_from(&reader.seat));
        let form = playing.map(|reader| self.blank_form(state, reader).to_string());
        if let Some((reader, form)) = playing.zip(form.clone()) {
            blocks.extend(form_section(state, narration.as_ref(), reader, form));
        }
        blocks.extend(fine_print(state));

        let title = self.ruling_title(state).unwrap_or_else(|| match state.invitation {
            true => format!("An invitation to {}", self.rules.title),
            false => narration.headline(),
        });
        let subtitle = format!("{} ({})", self.address(state, seat), position.progress());
        Ok(Report { page: Page { title, subtitle, blocks }, drawing: narration.drawing(), form })
    }

    /// How a report says which it is, and whose.
    pub fn address(&self, state: &State, seat: Option<&str>) -> String {
        let audience = seat.map_or("spectators".into(), |seat| self.title(seat));
        format!("{}, turn {}, for {audience}", state.game, state.turn)
    }

    /// Who must do what, by when.
    fn notice(
        &self,
        state: &State,
        position: &dyn Position,
        seat: Option<&str>,
        local: &LocalClock,
    ) -> String {
        if let Some(ending) = &state.outcome {
            let winners = listed(ending.winners.iter().map(|seat| self.title(seat)), "and");
            return match ending.winners.is_empty() {
                true => "The game is over. It is a draw.".into(),
                false => format!("The game is over. Victory goes to {winners}."),
            };
        }
        let due = local.clock.deadline().map(|deadline| when_in(deadline, local.zone.as_ref()));
        let by = due.map(|due| format!(" by {due}")).unwrap_or_default();
        let must = |seat: &str| format!("must {}{by}.", self.task(state, position, seat));
        if let Some(seat) = seat.filter(|seat| state.awaits(seat)) {
            let how = if state.has_two_keepers() { "Fill in and sign" } else { "Reply with" };
            return format!("You {} {how} the form at the end of this report.", must(seat));
        }
        let alike = state.awaiting.chunk_by(|left, right| must(left) == must(right));
        let others = alike.filter_map(|seats| {
            let titles = listed(seats.iter().map(|seat| self.title(seat)), "and");
            Some(format!("{} {}", capitalised(&titles), must(seats.first()?)))
        });
        let idle = seat.map(|_| "You need do nothing now.".to_string());
        idle.into_iter().chain(others).collect::<Vec<_>>().join(" ")
    }

    /// What an awaited seat has to do, to follow "must".
    pub fn task(&self, state: &State, position: &dyn Position, seat: &str) -> String {
        match self.seat(state, seat) {
            Ok(seat) if !state.invitation => position.task(seat),
            _ => "answer the invitation with a salt".into(),
        }
    }
}

fn form_section(
    state: &State,
    narration: &dyn Narration,
    reader: &Reader,
    form: String,
) -> Vec<Block> {
    let awaited = state.awaits(&reader.seat);
    let advice = if state.invitation {
        "Nothing is dealt until every player has sent a salt: a few words that nobody could guess. \
         That way not even the umpire can choose the deal."
    } else if state.has_two_keepers() {
        "Fill this in and run herald sign on it, which writes the mail for your opponent. Never \
         send the form itself: its code opens your secrets."
    } else if awaited {
        "Fill this in and send it back. Or just press Reply and type one order on each line. Any \
         words after salt: are your share of the dice, and are made public."
    } else {
        "Send this only if you want to change your standing orders or your plan, or to send press."
    };
    let examples = (awaited && !state.invitation).then(|| narration.examples());
    let examples = examples.filter(|examples| !examples.is_empty()).map(Block::List);
    let mut blocks = section("Orders you could give now", examples.into_iter().collect());
    blocks.extend([Block::Heading("Your orders form".into()), Block::Paragraph(advice.into())]);
    if state.player_key(&reader.seat).is_some() && !state.has_two_keepers() {
        blocks.push(Block::Paragraph("Your seat has a key, so sign it with herald sign.".into()));
    }
    blocks.push(Block::Verbatim(form));
    blocks.extend(titled_list("Still in your plan", reader.plan().orders.clone()));
    blocks
}

fn fine_print(state: &Signed) -> Vec<Block> {
    let departures = state.departures.join("; ");
    let lines = [
        (!departures.is_empty())
            .then(|| format!("Warning: this is not the built-in scenario: {departures}.")),
        Some(WRITTEN_BY.into()),
        Some(format!("State hash: {}", state.hash())),
        Some(format!("Signed by: {}", state.signer().fingerprint())),
        (!state.dice.seeds.is_empty()).then(|| format!("Dice key: {}", state.dice_key())),
        state.reproducible.then(|| format!("Warning: {}", levers::REPRODUCIBLE)),
    ];
    section("The record", lines.into_iter().flatten().map(Block::Aside).collect())
}

/// A heading and its blocks, or nothing if there are none.
pub(super) fn section(heading: &str, blocks: Vec<Block>) -> Vec<Block> {
    let heading = (!blocks.is_empty()).then(|| Block::Heading(heading.into()));
    heading.into_iter().chain(blocks).collect()
}
