//! The game's voice: stories, positions, briefings and answers, in words.

mod advice;
mod briefing;
mod examples;
mod hand;
mod headline;
mod memory;
mod odds;
mod piece;
mod position;
mod reference;
mod rules;
mod story;
mod subject;
#[cfg(test)]
mod tests;
mod words;

pub use self::words::{purpose, reckoning, seated};
use super::orders::{Order, Standing};
use super::picture::{self, TableView};
use super::{Board, Event, Iliad, Position, Setup, Step, bots};
use crate::dice::Quick;
use crate::engine::{
    Adviser, Answer, Narrator, News, Past, Plan, Rule, Scene, Seat, View, chief_news,
};
use crate::orders::{Line, Problem};
use crate::page::{Block, Drawing, Page, Picture};

impl Adviser for Iliad {
    fn in_brief(setup: &Setup) -> [String; 3] {
        rules::in_brief(setup)
    }

    fn rules(setup: &Setup) -> Vec<Rule> {
        rules::rules(setup)
    }

    fn pressing(setup: &Setup, position: &Position, seat: Seat) -> Vec<&'static str> {
        rules::pressing(Board::new(setup, position), seat.into())
    }

    fn matters(view: View<'_, Self>) -> Vec<String> {
        advice::matters(view.into())
    }

    fn defaults(view: View<'_, Self>, standing: &[Standing]) -> Vec<String> {
        advice::defaults(view.into(), standing)
    }

    fn suggestion(view: View<'_, Self>, _: &Plan<Self>, luck: &mut Quick) -> Vec<Order> {
        bots::suggestion(view.into(), luck)
    }

    fn amended(
        _: View<'_, Self>,
        suggested: Vec<Line<Order>>,
        typed: Vec<Line<Order>>,
    ) -> Vec<Line<Order>> {
        bots::amended(suggested, typed)
    }
}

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
        headline::headline(table_view(scene).board, chief_news(scene))
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        position::ranking(table_view(scene).board)
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        headline::news(scene.setup, event)
    }

    fn gloss(scene: &Scene<'_, Self>, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
        memory::gloss(scene.setup, event, past)
    }

    fn remarks(scene: &Scene<'_, Self>) -> Vec<String> {
        memory::remarks(table_view(scene).board, scene.events)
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
        position::position(table_view(scene).board)
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        hand::secrets(view.into(), confided)
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        examples::examples(view.into())
    }

    fn stand_ins(view: View<'_, Self>) -> Vec<(&'static str, String)> {
        Vec::from_iter(
            view.setup.opponents(view.seat.into()).take(1).map(|it| ("p2", it.to_string())),
        )
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(table_view(scene))
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        picture::pictures(table_view(scene))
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
