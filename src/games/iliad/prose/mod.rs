//! The game's voice: stories, positions, briefings and answers, in words.

mod briefing;
mod examples;
mod hand;
mod headline;
mod odds;
mod piece;
mod position;
mod reference;
mod story;
mod subject;
#[cfg(test)]
mod tests;
mod words;

use super::picture::{self, TableView};
use super::{Board, Event, Iliad, Position, Setup, Step};
use crate::engine::{Answer, Narrator, Scene, Seat, View};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page};

impl Narrator for Iliad {
    const TITLE: &'static str = "Iliad";

    fn reference() -> Page {
        reference::reference()
    }

    fn briefing(setup: &Setup) -> Page {
        briefing::briefing(setup)
    }

    fn seat_title(setup: &Setup, seat: Seat) -> String {
        setup.name(seat.into())
    }

    fn headline(scene: &Scene<'_, Self>) -> String {
        headline::headline(table_view(scene).board, scene.events)
    }

    fn progress(_: &Setup, position: &Position) -> String {
        match position.step {
            _ if position.siege == 0 => "before the deal".into(),
            Step::Over(_) => format!("ended in siege {}", position.siege),
            _ => format!("siege {}", position.siege),
        }
    }

    fn task(_: &Setup, position: &Position, _: Seat) -> String {
        match position.step {
            Step::Turn(_) => "play, attack or pass".into(),
            Step::Spoils(_) => "take a victory card".into(),
            _ => format!("send a queue of plays for siege {}", position.siege),
        }
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        story::story(scene.setup, scene.events)
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        position::position(table_view(scene))
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        hand::secrets(view.into(), confided)
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        examples::examples(view.into())
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(table_view(scene))
    }

    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem> {
        piece::piece(TableView { ended: None, ..table_view(scene) }, name)
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        odds::odds(table_view(scene), question)
    }
}

fn table_view<'a>(scene: &Scene<'a, Iliad>) -> TableView<'a> {
    let reader = scene.reader.map(|(seat, secret)| (seat.into(), secret));
    TableView::new(Board::new(scene.setup, scene.public), scene.events, reader)
}
