//! All that one reader's board shows.

use super::frame::{LocalClock, to_look_up};
use super::report::{Telling, demoted, summary};
use super::scene::Perspective;
use super::{Audience, Backstory, Reader, Referee};
use crate::engine::erased::{Advice, Chart};
use crate::engine::{Beat, Menu, Sentences};
use crate::page::{Block, Page, section, titled_list};
use crate::record::{Clock, Code, Failure, Signed, State};

/// Of one replay. Any more are shown several at a time.
const MOST_BEATS: usize = 96;

/// A report that is laid out to be tapped.
pub struct Tableau {
    /// The story and the matter to look up.
    pub page: Page,
    /// Who must do what, by when.
    pub call: String,
    pub score: Vec<(String, String)>,
    pub chart: Chart,
    pub beats: Vec<Beat>,
    /// If the reader may send orders.
    pub seated: Option<Seated>,
}

/// What a seat needs to write its orders.
pub struct Seated {
    pub seat: String,
    pub code: Code,
    pub is_awaited: bool,
    /// Whether its orders count only once they are signed.
    pub must_sign: bool,
    pub advice: Option<Advice>,
    pub menu: Menu,
    pub plan: Sentences,
    pub form: String,
    /// The seats that could be sent press, each with its title.
    pub others: Vec<(String, String)>,
}

impl Referee {
    pub fn tableau(
        &self,
        backstory: &Backstory,
        state: &Signed,
        audience: Audience<'_>,
        clock: Clock,
    ) -> Result<Tableau, Failure> {
        let Telling { perspective, reader, tidings, zone } =
            self.telling(backstory, state, audience)?;
        let (narration, position) = (perspective.narration(state)?, perspective.position.as_ref());
        let seat = reader.as_ref().map(|reader| reader.seat.as_str());
        let seated = reader.as_ref().and_then(|reader| self.seated(state, &perspective, reader));

        let mut secrets = if state.invitation { Vec::new() } else { narration.secrets() };
        let mut blocks = tidings.urgent;
        blocks.extend(secrets.extract_if(.., |block| matches!(block, Block::Notice(_))));
        blocks.extend(tidings.story);
        let advice = seated.as_ref().and_then(|seated| seated.advice.as_ref());
        let defaults = advice.map(|advice| advice.defaults.clone()).unwrap_or_default();
        blocks.extend(titled_list("Unless you say otherwise", defaults));
        let lines = self.scenario.in_brief().into();
        blocks.push(Block::Card { title: format!("{} in brief", self.rules.title), lines });
        let rules = self.scenario.rules().into_iter().map(|rule| Block::Paragraph(rule.text));
        let rules = section("The rules", rules.collect());
        blocks.extend(to_look_up(state, [rules, secrets, narration.position(), tidings.details]));

        let title = self.headline(state, narration.as_ref());
        let subtitle = format!("{} ({})", self.address(state, seat), position.progress());
        Ok(Tableau {
            page: Page { title, subtitle, blocks },
            call: self.notice(state, position, seat, &LocalClock { clock, zone }),
            score: if state.invitation { Vec::new() } else { narration.standings() },
            chart: narration.chart(),
            beats: self.beats(backstory, state)?,
            seated,
        })
    }

    /// The headline of one turn, and what mattered in it, for a spectator.
    pub fn chapter(&self, state: &State) -> Result<(String, Vec<Block>), Failure> {
        let perspective = self.perspective(state, None)?;
        let narration = perspective.narration(state)?;
        let blocks = summary(state, state.turn, narration.as_ref())?;
        let under_the_headline =
            blocks.into_iter().skip_while(|it| matches!(it, Block::Heading(_)));
        Ok((self.headline(state, narration.as_ref()), under_the_headline.map(demoted).collect()))
    }

    fn seated(
        &self,
        state: &State,
        perspective: &Perspective<'_>,
        reader: &Reader,
    ) -> Option<Seated> {
        let seat = perspective.reader.filter(|_| state.takes_orders_from(&reader.seat))?;
        let (position, is_awaited) = (&perspective.position, state.awaits(&reader.seat));
        let others = self.each_seat().filter(|&other| other != seat && position.is_seated(other));
        Some(Seated {
            seat: reader.seat.clone(),
            code: reader.code,
            is_awaited,
            must_sign: state.has_two_keepers() || state.player_key(&reader.seat).is_some(),
            advice: (is_awaited && !state.invitation)
                .then(|| position.advice(seat, reader.private_seed())),
            menu: if state.invitation { Menu::default() } else { position.menu(seat) },
            plan: reader.plan().clone(),
            form: self.blank_form(state, reader).to_string(),
            others: others
                .map(|it| (self.seats[it.0].clone(), self.scenario.seat_title(it)))
                .collect(),
        })
    }

    fn beats(&self, backstory: &Backstory, state: &Signed) -> Result<Vec<Beat>, Failure> {
        let (mut before, mut beats) = (backstory.origin.as_ref(), Vec::new());
        let most = MOST_BEATS / (backstory.untold.len() + 1);
        for turn in backstory.untold.iter().chain([state]) {
            if turn.kind.is_played() && !turn.invitation {
                let (perspective, start) =
                    (self.perspective(turn, None)?, before.map(|it| &it.position));
                beats.extend(perspective.narration(turn)?.beats(start, most));
            }
            before = Some(turn);
        }
        Ok(beats)
    }
}
