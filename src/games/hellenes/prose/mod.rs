//! The game's voice: stories, positions, briefings and answers, in words.

mod advice;
mod briefing;
mod cards;
mod examples;
mod headline;
mod memory;
mod odds;
mod piece;
mod position;
mod reference;
mod rules;
mod secrets;
mod story;
#[cfg(test)]
mod tests;
mod words;

pub use self::piece::described;
pub use self::secrets::{card, station};
pub use self::words::power;
use super::orders::Order;
use super::picture::{self, ReaderView};
use super::{Board, Event, Hellenes, Position, Season, Setup, Side, Standing, Step, bots};
use crate::dice::Quick;
use crate::engine::{
    Adviser, Answer, Narrator, News, Past, Plan, Rule, Scene, Seat, View, chief_news,
};
use crate::orders::{Line, Problem};
use crate::page::{Block, Drawing, Page, Picture};

impl Adviser for Hellenes {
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
        headline::headline(scene.public, chief_news(scene))
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        vec![match words::leader(scene.public.prestige) {
            Some((side, lead)) => (format!("{side} leads in prestige by"), lead.to_string()),
            None => ("prestige is level, at".into(), "0".into()),
        }]
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        headline::news(scene.setup, event)
    }

    fn gloss(scene: &Scene<'_, Self>, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
        memory::gloss(scene.setup, event, past)
    }

    fn remarks(scene: &Scene<'_, Self>) -> Vec<String> {
        memory::remarks(scene.events)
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
            _ => format!("send a card and its orders for {season}"),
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

    fn stand_ins(view: View<'_, Self>) -> Vec<(&'static str, String)> {
        let capital = view.setup.map.name(view.setup.capitals[view.seat.into()]);
        ["Sparta", "Athens"].map(|printed| (printed, capital.into())).into()
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(sight(scene))
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        picture::pictures(sight(scene))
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
