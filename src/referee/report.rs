//! The page that a seat or a spectator reads after a turn.

use super::frame::{LocalClock, Report, section};
use super::view::LastOrders;
use super::{Keeper, Reader, Referee, Secrets};
use crate::engine::erased::Narration;
use crate::engine::{Aside, Note, Seat};
use crate::page::{Block, titled_list};
use crate::record::{Clock, Failure, Letter, Move, Signed, State};

/// The turns that lead up to a report's own.
#[derive(Default)]
pub struct Backstory {
    /// Those that the reader has not yet been told, oldest first.
    pub untold: Vec<Signed>,
    /// With two keepers, the turn before those, from which the reader replays them.
    pub origin: Option<Signed>,
}

/// What one or more turns have to tell, by section.
#[derive(Default)]
struct News {
    story: Vec<Block>,
    echoes: Vec<Block>,
    press: Vec<Block>,
}

impl Referee {
    /// The report of `state` and of the untold turns before it. With no seat it holds only what a
    /// spectator may know.
    pub fn report(
        &self,
        backstory: &Backstory,
        state: &Signed,
        seat: Option<(&str, &Keeper)>,
    ) -> Result<Report, Failure> {
        let (mut news, earlier) = (News::default(), &backstory.untold);
        let mut chapter = |state: &State| -> Result<_, Failure> {
            let mut turns = backstory.origin.iter().chain(earlier);
            let before = turns.find(|before| before.next_turn() == state.turn);
            let reader = seat.map(|(seat, keeper)| self.reader(before, state, seat, keeper));
            let reader = reader.transpose()?;
            let perspective = self.perspective(state, reader.as_ref())?;
            let post = seat.map(|(_, keeper)| keeper.post(state)).transpose()?.unwrap_or_default();
            if !earlier.is_empty() {
                news.story.push(Block::Heading(format!("Turn {}", state.turn)));
            }
            self.tell(
                &mut news,
                state,
                perspective.narration(state)?.as_ref(),
                reader.as_ref(),
                &post.press,
            );
            Ok((perspective, reader))
        };
        let past = earlier.iter().map(|state| chapter(state)).collect::<Result<Vec<_>, _>>()?;
        let (latest, reader) = chapter(state)?;
        let perspective =
            past.into_iter().rev().fold(latest, |later, (earlier, _)| later.after(earlier));

        let mut blocks = news.story;
        let is_newcomer = |state: &Signed| {
            state.turn == 0 || seat.is_some_and(|(seat, _)| state.replaced.as_deref() == Some(seat))
        };
        if earlier.iter().chain([state]).any(is_newcomer) {
            let briefing = self.scenario.briefing();
            blocks.push(Block::Heading(briefing.title));
            blocks.extend(briefing.blocks.into_iter().map(demoted));
        }
        blocks.extend(notes(&perspective.notes));
        blocks.extend(section("Your orders, as understood", news.echoes));
        blocks.extend(section("Press", news.press));
        let zone = seat.map(|(seat, keeper)| keeper.post(state).map(|post| post.zone(seat)));
        let local = LocalClock { clock: state.clock(), zone: zone.transpose()?.flatten() };
        self.frame(state, &perspective, reader.as_ref(), local, blocks)
    }

    /// A seat's view. Two keepers seal theirs before the turn, so what became of their orders is
    /// found by playing it again.
    fn reader(
        &self,
        before: Option<&Signed>,
        state: &State,
        seat: &str,
        keeper: &Keeper,
    ) -> Result<Reader, Failure> {
        let mut reader = Reader::by_secret(state, seat, keeper.secret())?;
        if let Some((before, orders)) = before.zip(Move::behind(state)) {
            // A turn made under older rules may not replay, and can still be told.
            let replayed = self.resolve(before, state, &[&orders.sent()], &Secrets::of(keeper));
            let hand = replayed.ok().and_then(|mut replayed| replayed.hands.remove(seat));
            let asides = hand.into_iter().flat_map(|hand| hand.asides);
            reader.view.hand.asides = asides.filter(|it| matches!(it, Aside::Note(_))).collect();
        }
        Ok(reader)
    }

    /// A report with no news: the position, and the reader's secrets and form.
    pub fn board(
        &self,
        state: &Signed,
        reader: Option<&Reader>,
        clock: Clock,
    ) -> Result<Report, Failure> {
        let local = LocalClock { clock, zone: None };
        self.frame(state, &self.perspective(state, reader)?, reader, local, Vec::new())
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
        private_press: &[Letter],
    ) {
        news.story.extend(self.ruling_story(state, reader.map(|reader| reader.seat.as_str())));
        if !state.invitation && state.kind.is_played() {
            news.story.extend(narration.story());
        }
        let last_orders = reader.and_then(|reader| reader.view.last_orders.as_ref());
        news.echoes
            .extend(last_orders.filter(|it| it.turn == state.turn).into_iter().flat_map(echo));

        let seat = reader.map(|reader| &reader.seat);
        let own = |letter: &&Letter| letter.to.as_ref() == seat || Some(&letter.from) == seat;
        news.press.extend(state.press.iter().chain(private_press.iter().filter(own)).map(
            |letter| {
                let to = letter.to.as_ref().map_or("all".into(), |seat| self.title(seat));
                Block::Paragraph(format!(
                    "From {} to {to}: \"{}\"",
                    self.title(&letter.from),
                    letter.text
                ))
            },
        ));
    }
}

fn demoted(block: Block) -> Block {
    match block {
        Block::Heading(text) => Block::Subheading(text),
        other => other,
    }
}

fn notes(notes: &[Note]) -> Vec<Block> {
    let (mut skipped, mut followed) = (Vec::new(), Vec::new());
    for note in notes {
        match note {
            Note::Skipped { order, reason } => skipped.push(format!("\"{order}\": {reason}")),
            Note::Followed { order } if followed.contains(order) => {}
            Note::Followed { order } => followed.push(order.clone()),
        }
    }
    let lists =
        [titled_list("Skipped", skipped), titled_list("Standing orders that fired", followed)];
    section("What became of your orders", lists.concat())
}

fn echo(echo: &LastOrders) -> Vec<Block> {
    let orders = match echo.sentences.orders.as_slice() {
        [] => Block::Paragraph("You gave no orders.".into()),
        orders => Block::List(orders.to_vec()),
    };
    [vec![orders], titled_list("Standing orders", echo.sentences.standing.clone())].concat()
}
