//! The game's voice: stories, positions, briefings and answers, in words.

mod briefing;
mod cards;
mod examples;
mod headline;
mod odds;
mod piece;
mod position;
mod reference;
mod secrets;
mod story;
#[cfg(test)]
mod tests;
mod words;

use super::picture::{self, ReaderView};
use super::{Board, Event, Hellenes, Position, Season, Setup, Side, Step};
use crate::engine::{Answer, Narrator, Scene, Seat, View};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page};

impl Narrator for Hellenes {
    const TITLE: &'static str = "Hellenes";

    fn reference() -> Page {
        reference::reference()
    }

    fn briefing(setup: &Setup) -> Page {
        briefing::briefing(setup)
    }

    fn seat_title(_: &Setup, seat: Seat) -> String {
        Side::from(seat).to_string()
    }

    fn headline(scene: &Scene<'_, Self>) -> String {
        headline::headline(scene.setup, scene.public, scene.events)
    }

    fn progress(_: &Setup, position: &Position) -> String {
        words::date(position)
    }

    fn task(_: &Setup, position: &Position, _: Seat) -> String {
        let season = position.season;
        match &position.step {
            Step::Open(_) => format!("take the {season} turn, and may first resume the war"),
            Step::Act(turn) => {
                format!(
                    "finish the {season} turn, with {} left",
                    words::some(turn.actions, "action")
                )
            }
            _ if season == Season::NewYear => "play a New Year event or make a sacrifice".into(),
            _ => format!("play a card for {season}, with its orders"),
        }
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        story::story(scene.setup, scene.public, scene.events)
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        position::position(sight(scene))
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        secrets::secrets(view.into(), confided)
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        examples::examples(view.into())
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(sight(scene))
    }

    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem> {
        piece::piece(sight(scene), name)
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        odds::odds(Board::new(scene.setup, scene.public), question)
    }
}

fn sight<'a>(scene: &Scene<'a, Hellenes>) -> ReaderView<'a> {
    let reader = scene.reader.map(|(seat, secret)| (seat.into(), secret));
    ReaderView { setup: scene.setup, position: scene.public, events: scene.events, reader }
}
