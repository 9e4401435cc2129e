//! The report: a log of all that was done, and then how the table stands.

mod log;
mod odds;
pub mod reference;
mod standing;

use serde_json::json;

use self::log::sealed_line;
use super::event::{Deed, Event};
use super::order::{Fate, Order};
use super::position::{Position, Sealed};
use super::setup::Setup;
use super::{OpenTable, Standing, picture};
use crate::engine::{Adviser, Answer, Language, Narrator, News, Rule, Scene, Seat, View};
use crate::orders::{Problem, fold};
use crate::page::{Block, Drawing, Page, Picture, lessons};

impl Adviser for OpenTable {
    fn in_brief(_: &Setup) -> [String; 3] {
        let lines = [
            "You play on your own board. Herald rolls the dice, deals the cards and keeps secrets.",
            "Write one order on each line. They are carried out in that order, and logged for all.",
            "The game ends when every player has declared the same winner, or a draw.",
        ];
        lines.map(String::from)
    }

    fn rules(_: &Setup) -> Vec<Rule> {
        reference::rules()
    }

    fn pressing(_: &Setup, position: &Position, _: Seat) -> Vec<&'static str> {
        let ending = position.proposal.as_ref().map(|_| "ending");
        position.is_joint.then_some("together").into_iter().chain(ending).collect()
    }

    fn matters(view: View<'_, Self>) -> Vec<String> {
        let open = view.public.proposal.iter().filter(|it| !it.agreed.contains(&view.seat.into()));
        let endings = open.map(|it| {
            let order = Self::write_order(view.setup, &Order::Declare(it.winners.clone()));
            format!("An ending is proposed. Any other move declines it. To agree, write: {order}")
        });
        let how = "Roll, draw, say or note, as the examples above your form show. Or pass.";
        endings.chain([how.into()]).collect()
    }

    fn defaults(View { setup, public, .. }: View<'_, Self>, _: &[Standing]) -> Vec<String> {
        let next = Self::seat_title(setup, Seat((public.mover.0 + 1) % setup.players().len()));
        vec![format!("{next} moves next. To see your dice and cards and go on, end with: ask me")]
    }
}

impl Narrator for OpenTable {
    const TITLE: &'static str = "The open table";
    const IS_A_LOG: bool = true;

    fn reference() -> Page {
        Page::new("The open table: orders", lessons(reference::ORDERS))
    }

    fn briefing(setup: &Setup) -> Page {
        let piles =
            setup.piles.iter().map(|it| format!("The {}: {}.", it.name, it.cards.join(", ")));
        let dice = setup.dice.iter().map(|it| format!("The {} die: {}.", it.0, it.1.join(", ")));
        Page::new(&setup.title, standing::list("On the table", piles.chain(dice)))
    }

    fn seat_title(setup: &Setup, seat: Seat) -> String {
        setup.name(seat.into())
    }

    /// It is also a mail's subject, so it has nobody's free text.
    fn headline(scene: &Scene<'_, Self>) -> String {
        let roll = scene.events.iter().rfind(|event| matches!(event.deed, Deed::Roll(_)));
        match (&scene.public.winners, roll.or(scene.events.first())) {
            (Some(_), _) => "The game is over".into(),
            (None, Some(event)) => log::headline(scene.setup, event),
            (None, None) => "The table is ready".into(),
        }
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        let first = scene.public.tracks.iter().take(4);
        first.map(|(name, value)| (name.clone(), value.to_string())).collect()
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        Some(News { weight: 1, line: log::line(scene.setup, event), is_memorable: false })
    }

    fn progress(_: &Setup, position: &Position) -> String {
        format!("move {}", position.move_number)
    }

    fn task(_: &Setup, position: &Position, _: Seat) -> String {
        if position.is_joint { "write in secret, with the others" } else { "make a move" }.into()
    }

    fn story(&Scene { setup, events, .. }: &Scene<'_, Self>) -> Vec<Block> {
        let told = |it| Block::Passage { prose: log::line(setup, it), workings: log::workings(it) };
        events.iter().map(told).collect()
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        standing::position(scene.setup, scene.public)
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        let news = confided.iter().map(|event| log::confided(view.setup, event, view.seat.into()));
        let hand = cards("Your hand", &standing::hand(view));
        let sealed = view.secret.sealed.iter().map(|it| sealed_line(view.setup, it));
        let kept = sealed.chain(cards("Discarded face down", &view.secret.face_down));
        news.chain(hand).map(Block::Notice).chain(standing::list("Your secrets", kept)).collect()
    }

    fn disclosure(view: View<'_, Self>) -> Vec<String> {
        let told = |it: &Sealed| format!("{} Its salt: {}", sealed_line(view.setup, it), it.salt);
        let hand = cards("In hand", &standing::hand(view));
        let discards = cards("Discarded face down", &view.secret.face_down);
        view.secret.sealed.iter().map(told).chain(hand).chain(discards).collect()
    }

    fn examples(View { setup, public, secret, .. }: View<'_, Self>) -> Vec<String> {
        let always = ["say: I march north", "roll 2d6 for the assault", "note secretly: a feint"];
        let draw = setup.pile(None, false).filter(|it| public.left(it) > 0).map(|_| "draw a card");
        let play = secret.hand.first().map(|card| Order::Lay(Fate::Played, card.clone()));
        let reveal = secret.sealed.last().map(|it| Order::Reveal(it.kind, it.number));
        let own = play.iter().chain(&reveal).map(|order| Self::write_order(setup, order));
        always.into_iter().chain(draw).map(String::from).chain(own).collect()
    }

    fn drawing(scene: &Scene<'_, Self>) -> Drawing {
        picture::layout(scene).0
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        let diagram = standing::diagram(scene.setup, scene.public);
        vec![Picture { diagram, ..Picture::new(Picture::MAP, "The table.", Self::drawing(scene)) }]
    }

    /// Anything on the table, as a tap on the board would tell of it.
    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem> {
        let is_meant = |own: &str| !fold(name).is_empty() && fold(own).ends_with(&fold(name));
        let found = picture::layout(scene).1.into_iter().find(|subject| is_meant(&subject.name));
        let remedy = "Name a seat, a deck, a cup or a track.";
        let subject = found.ok_or(Problem::new("Nothing on the table has that name.", remedy))?;
        let data = json!({ "name": subject.name, "facts": subject.facts });
        let page = Page::new(subject.name, vec![Block::List(subject.facts)]);
        Ok(Answer { page, data, drawing: None })
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        odds::of(scene.setup, question)
    }
}

fn cards(place: &str, cards: &[String]) -> Option<String> {
    (!cards.is_empty()).then(|| format!("{place}: {}.", cards.join(", ")))
}
