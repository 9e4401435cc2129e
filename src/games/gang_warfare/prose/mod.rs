//! The game's voice: stories, positions, briefings and answers, in words.

mod advice;
mod answers;
mod briefing;
mod examples;
mod headline;
mod memory;
mod position;
mod reference;
mod rules;
mod standings;
mod story;
#[cfg(test)]
mod tests;
mod words;

pub use self::answers::standing_of;
pub use self::story::unabridged;
pub use self::words::{card, moment, strides};
use super::orders::{Order, Standing};
use super::position::Status;
use super::{Board, Event, GangWarfare, Player, Position, Setup, Step, bots, picture};
use crate::dice::Quick;
use crate::engine::{
    Adviser, Answer, Narrator, News, Past, Plan, Rule, Scene, Seat, View, chief_news,
};
use crate::orders::{Line, Problem};
use crate::page::{Block, Drawing, Page, Picture};

impl Adviser for GangWarfare {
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
        view: View<'_, Self>,
        suggested: Vec<Line<Order>>,
        typed: Vec<Line<Order>>,
    ) -> Vec<Line<Order>> {
        bots::amended(view.into(), suggested, typed)
    }
}

impl Narrator for GangWarfare {
    const TITLE: &'static str = "Gang Warfare in the Age of Bronze";

    fn reference() -> Page {
        reference::reference()
    }

    fn briefing(setup: &Setup) -> Page {
        briefing::briefing(setup)
    }

    fn seat_title(setup: &Setup, seat: Seat) -> String {
        words::player(setup, seat.into())
    }

    fn headline(scene: &Scene<'_, Self>) -> String {
        headline::headline(board(scene), chief_news(scene))
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        standings::score(board(scene), reader(scene))
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        headline::news(scene.setup, event)
    }

    fn gloss(scene: &Scene<'_, Self>, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
        memory::gloss(scene.setup, event, past)
    }

    fn remarks(scene: &Scene<'_, Self>) -> Vec<String> {
        memory::remarks(board(scene), scene.events)
    }

    fn progress(setup: &Setup, position: &Position) -> String {
        words::moment(Board::new(setup, position))
    }

    fn task(setup: &Setup, position: &Position, _: Seat) -> String {
        if let Some(Step::SignUp(_)) = position.step() {
            let book = Board::new(setup, position).session();
            return format!("answer the sign-up for book {book} (join, sit out or leave)");
        }
        let first = position.book.round.saturating_add(1);
        match position.book.round.saturating_add(setup.rounds_per_turn).min(setup.rounds) {
            last if last > first => format!("give orders for rounds {first} to {last}"),
            _ => format!("give orders for round {first}"),
        }
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        story::story(board(scene), scene.events, reader(scene))
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        position::position(board(scene), reader(scene))
    }

    /// Nothing is hidden but orders, so this only tells an onlooker the way in.
    fn secrets(view: View<'_, Self>, _: &[Event]) -> Vec<Block> {
        let advice = match view.public[Player::from(view.seat)].status {
            _ if view.public.verdict.is_some() => return Vec::new(),
            Status::Vacant => {
                "To enter the saga, send the order join. Your clans then take the field in the \
                 next book that opens."
            }
            Status::Left => "You have left the saga, and will be sent no more reports.",
            _ => return Vec::new(),
        };
        vec![Block::Notice(advice.into())]
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        examples::examples(view.into())
    }

    fn stand_ins(view: View<'_, Self>) -> Vec<(&'static str, String)> {
        examples::stand_ins(view.into())
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::drawing(board(scene), scene.events, &words::moment(board(scene)))
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        picture::pictures(board(scene), scene.events, &words::moment(board(scene)), reader(scene))
    }

    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem> {
        Ok(Answer { drawing: Some(Self::drawing(scene)), ..answers::piece(board(scene), name)? })
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        answers::odds(board(scene), question)
    }
}

fn board<'a>(scene: &Scene<'a, GangWarfare>) -> Board<'a> {
    Board::new(scene.setup, scene.public)
}

fn reader(scene: &Scene<'_, GangWarfare>) -> Option<Player> {
    scene.reader.map(|(seat, _)| seat.into())
}
