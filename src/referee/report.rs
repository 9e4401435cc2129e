//! The page that a seat or a spectator reads after a turn.

use super::frame::{LocalClock, Report, Tidings};
use super::scene::Perspective;
use super::{Keeper, Post, Reader, Referee, Secrets, Zone, account, flawed};
use crate::engine::erased::Narration;
use crate::engine::{Aside, Seat};
use crate::page::{Block, section, titled_list};
use crate::record::{Clock, Code, Failure, Move, Signed, SignedNotice, State, UMPIRE};

/// Stands, in an auditor's copy of a report, for whatever only the keeper could put there.
pub const UNSEEN: &str = "heraldunseenwords";

/// Whom a report is for, and what opens that reader's view.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    Spectators,
    Seat(&'a str, &'a Keeper),
    /// A seat, for the player who has only its newest code, and so no private press.
    Holder(&'a Reader),
    /// A seat, for someone who has its code in each state, and who cannot read private press.
    Audited(&'a str, &'a dyn Fn(&State) -> Option<Code>),
}

impl Audience<'_> {
    fn seat(&self) -> Option<&str> {
        match self {
            Self::Spectators => None,
            Self::Holder(reader) => Some(&reader.seat),
            Self::Seat(seat, _) | Self::Audited(seat, _) => Some(seat),
        }
    }

    /// `None` if there may be private post that cannot be read.
    fn post(self, state: &State) -> Result<Option<Post>, Failure> {
        match self {
            Self::Spectators | Self::Holder(_) => Ok(Some(Post::default())),
            Self::Seat(_, keeper) => keeper.post(state).map(Some),
            Self::Audited(..) => Ok(None),
        }
    }
}

/// The turns that lead up to a report's own.
#[derive(Default)]
pub struct Backstory {
    /// Those that the reader has not yet been told, oldest first.
    pub untold: Vec<Signed>,
    /// The turn before those, from which a board, or one of two keepers, replays them.
    pub origin: Option<Signed>,
    /// Those that the told turns refer to.
    pub notices: Vec<SignedNotice>,
}

/// All that one reader is to be told, before it is laid out.
pub(super) struct Telling<'a> {
    pub perspective: Perspective<'a>,
    pub reader: Option<Reader>,
    pub tidings: Tidings,
    pub zone: Option<Zone>,
}

/// What one or more turns have to tell, by section.
#[derive(Default)]
struct News {
    rulings: Vec<Block>,
    story: Vec<Block>,
    interventions: Vec<String>,
    echoes: Vec<Block>,
    words: Vec<String>,
    press: Vec<Block>,
}

impl Referee {
    /// The report of `state` and of the untold turns before it.
    pub fn report(
        &self,
        backstory: &Backstory,
        state: &Signed,
        audience: Audience<'_>,
    ) -> Result<Report, Failure> {
        let Telling { perspective, reader, tidings, zone } =
            self.telling(backstory, state, audience)?;
        let local = LocalClock { clock: state.clock(), zone };
        self.frame(state, &perspective, reader.as_ref(), local, tidings)
    }

    pub(super) fn telling(
        &self,
        backstory: &Backstory,
        state: &Signed,
        audience: Audience<'_>,
    ) -> Result<Telling<'_>, Failure> {
        let (mut news, earlier, seat) = (News::default(), &backstory.untold, audience.seat());
        let mut chapter = |state: &State| -> Result<_, Failure> {
            let mut turns = backstory.origin.iter().chain(earlier);
            let before = turns.find(|before| before.next_turn() == state.turn);
            let reader = self.reader(before, state, audience)?;
            let (perspective, post) =
                (self.perspective(state, reader.as_ref())?, audience.post(state)?);
            if !earlier.is_empty() && state.kind.is_played() {
                news.story.push(Block::Subheading(format!("Turn {}", state.turn)));
            }
            self.tell(&mut news, state, perspective.narration(state)?.as_ref(), reader.as_ref());
            news.interventions.extend(self.interventions(state, &backstory.notices));
            news.press.extend(self.press(state, seat, post.as_ref()));
            Ok((perspective, reader, post))
        };
        let past = earlier.iter().map(|state| chapter(state)).collect::<Result<Vec<_>, _>>()?;
        let (latest, reader, post) = chapter(state)?;
        let perspective =
            past.into_iter().rev().fold(latest, |later, (earlier, ..)| later.after(earlier));

        let is_newcomer = earlier.iter().chain([state]).any(|state| {
            state.turn == 0 || seat.is_some_and(|seat| state.replaced.as_deref() == Some(seat))
        });
        let mut tidings = Tidings { urgent: news.rulings, is_newcomer, ..Tidings::default() };
        let first = earlier.first().unwrap_or(state).turn;
        let summary = summary(state, first, perspective.narration(state)?.as_ref())?;
        if self.rules.is_a_log { &mut tidings.urgent } else { &mut tidings.story }.extend(summary);
        tidings.story.extend(self.disclosures(state)?);
        tidings.story.extend(match post {
            Some(_) => section("Press", news.press),
            None => news.press,
        });
        tidings.story.extend(section("By the umpire's hand", paragraphs(news.interventions)));
        tidings.story.extend(account::notes(&perspective.notes));

        if is_newcomer {
            let briefing = self.scenario.briefing();
            tidings.urgent.extend(account::departures(state));
            tidings.details.push(Block::Heading(briefing.title));
            tidings.details.extend(briefing.blocks.into_iter().map(demoted));
        }
        let mut story = Vec::from_iter(news.story.into_iter().map(demoted));
        if self.rules.is_a_log {
            story
                .retain(|it| matches!(it, Block::Passage { workings, .. } if !workings.is_empty()));
        }
        let heading = if self.rules.is_a_log { "Proofs" } else { "Blow by blow" };
        tidings.details.extend(section(heading, story));
        if let Some(reader) = &reader {
            tidings.details.extend(account::orders(state, reader, news.echoes));
        }
        tidings.details.extend(section("Words in the dice", paragraphs(news.words)));
        let zone = post.zip(seat).and_then(|(post, seat)| post.zone(seat));
        Ok(Telling { perspective, reader, tidings, zone })
    }

    /// The last state reveals the secret that opens every seat's view.
    fn disclosures(&self, state: &State) -> Result<Vec<Block>, Failure> {
        let Some(secret) = state.keepers.get(UMPIRE).and_then(|it| it.secret.as_ref()) else {
            return Ok(Vec::new());
        };
        let mut blocks = Vec::new();
        for seat in self.seats() {
            let perspective =
                self.perspective(state, Some(&Reader::by_secret(state, seat, secret)?))?;
            blocks
                .extend(titled_list(&self.title(seat), perspective.narration(state)?.disclosure()));
        }
        Ok(section("What was secret", blocks))
    }

    /// A seat's view. Two keepers seal theirs before the turn, so what became of their orders is
    /// found by playing it again.
    fn reader(
        &self,
        before: Option<&Signed>,
        state: &State,
        audience: Audience<'_>,
    ) -> Result<Option<Reader>, Failure> {
        let (seat, keeper) = match audience {
            Audience::Spectators => return Ok(None),
            Audience::Seat(seat, keeper) => (seat, keeper),
            Audience::Holder(holder) => {
                let mut codes = [holder.code].into_iter().chain(holder.view.previous_code);
                return Ok(codes.find_map(|code| Reader::open(state, &holder.seat, code)));
            }
            Audience::Audited(seat, code) => {
                let reader = code(state).and_then(|code| Reader::open(state, seat, code));
                let closed = || Failure::new(state.turn, "sealed.views", "no code opens it");
                return reader.map(Some).ok_or_else(closed);
            }
        };
        let mut reader = Reader::by_secret(state, seat, keeper.secret())?;
        if let Some((before, orders)) = before.zip(Move::behind(state)) {
            // A turn made under older rules may not replay, and can still be told.
            let replayed = self.resolve(before, state, &[&orders.sent()], &Secrets::of(keeper));
            let hand = replayed.ok().and_then(|mut replayed| replayed.hands.remove(seat));
            let asides = hand.into_iter().flat_map(|hand| hand.asides);
            reader.view.hand.asides = asides.filter(|it| matches!(it, Aside::Note(_))).collect();
        }
        Ok(Some(reader))
    }

    /// A report with no news: the position, and the reader's secrets and form.
    pub fn glance(
        &self,
        state: &Signed,
        reader: Option<&Reader>,
        clock: Clock,
    ) -> Result<Report, Failure> {
        let local = LocalClock { clock, zone: None };
        self.frame(state, &self.perspective(state, reader)?, reader, local, Tidings::default())
    }

    pub(super) fn title(&self, seat: &str) -> String {
        let number = self.seats.iter().position(|name| name == seat);
        number.map_or_else(|| seat.into(), |number| self.scenario.seat_title(Seat(number)))
    }

    fn tell(
        &self,
        news: &mut News,
        state: &State,
        narration: &dyn Narration,
        reader: Option<&Reader>,
    ) {
        let seat = reader.map(|reader| reader.seat.as_str());
        news.rulings.extend(self.ruling_story(state, seat));
        if !state.invitation && state.kind.is_played() {
            news.story.extend(narration.story());
        }
        news.echoes.extend(reader.into_iter().flat_map(|reader| account::echo(state, reader)));
        news.words.extend(self.words(state, seat));
    }

    /// The letters of one turn that the reader in `seat` may see.
    fn press(&self, state: &State, seat: Option<&str>, post: Option<&Post>) -> Vec<Block> {
        let private = post.iter().flat_map(|post| &post.press);
        let own = private.filter(|it| it.to.as_deref() == seat || Some(it.from.as_str()) == seat);
        let letters = state.press.iter().chain(own).map(|letter| {
            let to = letter.to.as_ref().map_or("all".into(), |seat| self.title(seat));
            format!("From {} to {to}: \"{}\"", self.title(&letter.from), letter.text)
        });
        let unseen = post.is_none().then(|| UNSEEN.to_string());
        paragraphs(unseen.clone().into_iter().chain(letters).chain(unseen))
    }
}

/// What mattered in the turns from `first` to that of `state`, and at the end in the whole game.
pub(super) fn summary(
    state: &State,
    first: u32,
    narration: &dyn Narration,
) -> Result<Vec<Block>, Failure> {
    let flawed = flawed(state, "annals");
    let mut blocks = Vec::new();
    if state.turn > 0 {
        let highlights = narration.highlights(&state.annals.before(first)).map_err(&flawed)?;
        blocks.extend(section("What happened", paragraphs(highlights)));
    }
    if state.outcome.is_some() {
        let turns = narration.whole_war(&state.annals.events).map_err(&flawed)?;
        blocks.extend(section("The whole war", paragraphs(turns)));
    }
    Ok(blocks)
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> Vec<Block> {
    texts.into_iter().map(Block::Paragraph).collect()
}

pub(super) fn demoted(block: Block) -> Block {
    match block {
        Block::Heading(text) => Block::Subheading(text),
        other => other,
    }
}
