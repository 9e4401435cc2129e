//! The order of every report: what its reader must do next comes first, then what happened, and
//! last the matter to look up.

use super::scene::Perspective;
use super::time::{consequence, stopped, when_in};
use super::{Reader, Referee, Zone, levers};
use crate::engine::erased::{Narration, Position};
use crate::page::{Block, Page, Picture, capitalised, listed, section, titled_list};
use crate::record::{Clock, Failure, Signed, State};

/// Only the same version can tell whether a report's wording is its own.
pub const WRITTEN_BY: &str = concat!("Report by: Herald ", env!("CARGO_PKG_VERSION"));

/// All that one reader is shown.
pub struct Report {
    pub page: Page,
    pub pictures: Vec<Picture>,
    /// The place among the page's blocks for a receipt, which is just below the first screen.
    pub receipt_at: usize,
    /// The reader's orders form, while the game lasts.
    pub form: Option<String>,
}

/// What a report has to tell besides the position.
#[derive(Default)]
pub(super) struct Tidings {
    /// What must be known before any move is thought of.
    pub urgent: Vec<Block>,
    pub story: Vec<Block>,
    /// What is there to be looked up.
    pub details: Vec<Block>,
    /// Whether the reader has had no report of this game before.
    pub is_newcomer: bool,
}

/// A turn's clock, and the zone in which its reader tells the time.
pub(super) struct LocalClock {
    pub clock: Clock,
    pub zone: Option<Zone>,
}

impl Referee {
    pub(super) fn frame(
        &self,
        state: &Signed,
        perspective: &Perspective<'_>,
        reader: Option<&Reader>,
        local: LocalClock,
        tidings: Tidings,
    ) -> Result<Report, Failure> {
        let (narration, position) = (perspective.narration(state)?, perspective.position.as_ref());
        let (seat, pictures) = (reader.map(|reader| reader.seat.as_str()), narration.pictures());
        let score =
            Some(narration.standings()).filter(|score| !score.is_empty() && !state.invitation);
        let mut blocks = Vec::from_iter(score.map(Block::Score));
        let how = match state.has_two_keepers() {
            _ if !seat.is_some_and(|seat| state.awaits(seat)) => "",
            true => " Fill in and sign the form below.",
            false if state.invitation => " Reply with the form below.",
            false => " Reply with one order on each line.",
        };
        blocks.push(Block::Notice(self.notice(state, position, seat, &local) + how));
        // In plain text the last picture is a diagram, which would push the advice a long way down.
        let has_heading = pictures.len() > usize::from(state.outcome.is_none());
        let (heading, others) = pictures.split_at(usize::from(has_heading));
        blocks.extend(heading.iter().map(Picture::block));
        let receipt_at = blocks.len();

        blocks.push(Block::Aside(self.small_print(state, seat.is_some())));
        blocks.extend(local.clock.time_left().map(stopped).map(Block::Paragraph));
        if local.clock.deadline().is_some() && seat.is_some_and(|seat| state.awaits(seat)) {
            blocks.extend(consequence(state).map(Block::Paragraph));
        }
        let mut secrets = if state.invitation { Vec::new() } else { narration.secrets() };
        blocks.extend(tidings.urgent);
        blocks.extend(secrets.extract_if(.., |block| matches!(block, Block::Notice(_))));
        if state.has_two_keepers() && state.dice.dealt.is_none() && state.outcome.is_none() {
            let text = "Nothing is drawn yet. Each side draws its hand with the first turn's dice.";
            blocks.push(Block::Paragraph(text.into()));
        }
        blocks.extend(self.counsel(state, perspective, reader, tidings.is_newcomer));
        let position_shown = section("The position", others.iter().map(Picture::block).collect());
        // Whoever has to move needs the position more than the story.
        let mut parts = [tidings.story, position_shown];
        if seat.is_some_and(|seat| state.awaits(seat)) {
            parts.reverse();
        }
        blocks.extend(parts.concat());

        let playing = reader.filter(|reader| state.takes_orders_from(&reader.seat));
        let form = playing.map(|reader| self.blank_form(state, reader).to_string());
        if let Some((reader, form)) = playing.zip(form.clone()) {
            blocks.extend(form_section(state, narration.as_ref(), reader, form));
        }
        blocks.extend(to_look_up(state, [secrets, narration.position(), tidings.details]));

        let title = self.headline(state, narration.as_ref());
        let subtitle = format!("{} ({})", self.address(state, seat), position.progress());
        Ok(Report { page: Page { title, subtitle, blocks }, pictures, receipt_at, form })
    }

    pub(super) fn headline(&self, state: &State, narration: &dyn Narration) -> String {
        self.ruling_title(state).unwrap_or_else(|| match state.invitation {
            true => format!("An invitation to {}", self.rules.title),
            false => narration.headline(),
        })
    }

    /// Who may see the report, and where help is to be had.
    fn small_print(&self, state: &State, is_private: bool) -> String {
        let rules = self.rules.name;
        match (is_private, state.has_two_keepers()) {
            (false, _) => format!(
                "This is the spectators' report, which is safe to share. For the rules, a player \
                 can reply help, and anyone can run: herald rules {rules}"
            ),
            (true, false) => {
                "Do not forward this: it shows your secrets, and its code lets anyone \
                 give your orders. Reply \"share\" for a copy that is safe to pass on, or \
                 \"help\" if you are stuck."
                    .into()
            }
            (true, true) => format!(
                "Do not forward this: it shows your secrets, and its code opens them. The \
                 report.html at the top of this turn's folder is safe to share. For help, run: \
                 herald rules {rules}"
            ),
        }
    }

    /// How a report says which it is, and whose.
    pub fn address(&self, state: &State, seat: Option<&str>) -> String {
        let audience = seat.map_or("spectators".into(), |seat| self.title(seat));
        format!("{}, turn {}, for {audience}", state.game, state.turn)
    }

    /// Who must do what, by when.
    pub(super) fn notice(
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
            return format!("You {}", must(seat));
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

/// The end of a report, with each section folded away.
pub(super) fn to_look_up(
    state: &Signed,
    sections: impl IntoIterator<Item = Vec<Block>>,
) -> impl Iterator<Item = Block> {
    let folded = sections.into_iter().flatten().chain(fine_print(state)).map(|block| match block {
        Block::Heading(text) => Block::Fold(text),
        other => other,
    });
    [Block::Heading("To look up".into())].into_iter().chain(folded)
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
