//! The game's voice: stories, positions, briefings and answers, in words.

mod advice;
mod armies;
mod briefing;
mod chronicle;
mod counters;
mod examples;
mod goals;
mod headline;
mod memory;
mod odds;
mod piece;
mod position;
mod powers;
mod reference;
mod rules;
mod special;
mod staging;
mod story;
mod task;
#[cfg(test)]
mod tests;
mod words;

pub use self::advice::{faces, prospect};
pub use self::armies::{fate, notes};
pub use self::counters::purpose;
pub use self::task::answers;
pub use self::words::{numeral, points, wall};
use super::orders::{Order, Standing};
use super::{Board, Event, Position, Setup, Side, TrojanWar, bots, picture};
use crate::dice::Quick;
use crate::engine::{
    Adviser, Answer, Narrator, News, Past, Plan, Rule, Scene, Seat, View, chief_news,
};
use crate::orders::{Line, Problem};
use crate::page::{Block, Drawing, Page, Picture};

impl Adviser for TrojanWar {
    fn in_brief(setup: &Setup) -> [String; 3] {
        rules::in_brief(setup)
    }

    fn rules(_: &Setup) -> Vec<Rule> {
        rules::rules()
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
        view: View<'_, Self>,
        suggested: Vec<Line<Order>>,
        typed: Vec<Line<Order>>,
    ) -> Vec<Line<Order>> {
        bots::amended(Board::new(view.setup, view.public), suggested, typed)
    }
}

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
        headline::headline(board(scene), chief_news(scene))
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        let (points, mut sides) = (scene.public.points, Side::BOTH);
        sides.sort_by_key(|&side| std::cmp::Reverse(points[side]));
        sides.map(|side| (side.to_string(), points[side].to_string())).into()
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        headline::news(board(scene), event)
    }

    fn gloss(scene: &Scene<'_, Self>, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
        memory::gloss(board(scene), event, past)
    }

    fn remarks(scene: &Scene<'_, Self>) -> Vec<String> {
        memory::remarks(board(scene), scene.events)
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

    fn stand_ins(view: View<'_, Self>) -> Vec<(&'static str, String)> {
        examples::stand_ins(view.into())
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(board(scene), scene.events, &[])
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        let caption = format!(
            "The plain of Troy, {}. In the pictures, Greeks are square and Trojans rounded. A counter \
             shows attack, defence and movement, a wheel is a chariot, and a dashed arrow a retreat.",
            task::progress(board(scene))
        );
        picture::pictures(board(scene), scene.events, &caption)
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
