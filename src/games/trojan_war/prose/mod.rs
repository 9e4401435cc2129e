//! The game's voice: stories, positions, briefings and answers, in words.

mod armies;
mod briefing;
mod chronicle;
mod counters;
mod examples;
mod goals;
mod headline;
mod odds;
mod piece;
mod position;
mod powers;
mod reference;
mod special;
mod staging;
mod story;
mod task;
#[cfg(test)]
mod tests;
mod words;

use super::{Board, Event, Setup, Side, TrojanWar, picture};
use crate::engine::{Answer, Narrator, Scene, Seat, View};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page};

impl Narrator for TrojanWar {
    const TITLE: &'static str = "The Trojan War";

    fn reference() -> Page {
        reference::reference()
    }

    fn briefing(setup: &Setup) -> Page {
        briefing::briefing(setup)
    }

    fn seat_title(_: &Setup, seat: Seat) -> String {
        format!("the {}", Side::from(seat))
    }

    fn headline(scene: &Scene<'_, Self>) -> String {
        headline::headline(board(scene), scene.events)
    }

    fn progress(setup: &Setup, position: &Self::Public) -> String {
        task::progress(Board::new(setup, position))
    }

    fn task(setup: &Setup, position: &Self::Public, seat: Seat) -> String {
        task::task(Board::new(setup, position), seat.into())
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        story::story(board(scene), scene.events)
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        position::position(board(scene), scene.reader.map(|(seat, _)| seat.into()))
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        let powers = powers::powers(Board::new(view.setup, view.public), view.seat.into());
        counters::counters(view.into(), confided).into_iter().chain(powers).collect()
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        examples::examples(view.into())
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(board(scene), scene.events, &[])
    }

    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem> {
        piece::piece(board(scene), name)
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        odds::odds(board(scene), question)
    }
}

fn board<'a>(scene: &Scene<'a, TrojanWar>) -> Board<'a> {
    Board::new(scene.setup, scene.public)
}
