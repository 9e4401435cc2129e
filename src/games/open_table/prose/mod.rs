//! The report: a log of all that was done, and then how the table stands.

mod log;
mod odds;
mod reference;
mod standing;

use serde_json::json;

use self::log::sealed_line;
#[cfg(test)]
pub use self::reference::ORDERS;
use super::event::{Deed, Event};
use super::order::{Fate, Order, Way};
use super::position::Position;
use super::setup::Setup;
use super::{OpenTable, Standing, picture};
use crate::engine::{Adviser, Answer, Language, Narrator, News, Rule, Scene, Seat, View};
use crate::orders::{Line, Problem, fold};
use crate::page::{Block, Drawing, Page, Picture, counted, listed, section, titled_list};

impl Adviser for OpenTable {
    fn in_brief(_: &Setup) -> [String; 3] {
        [
            "You play your own game, on your own board. Herald rolls the dice, deals the cards and keeps the secrets.",
            "In your move, write what you do, one order on each line. They are carried out in that order, and logged for everyone.",
            "The game ends when every player has declared the same winner, or a draw.",
        ]
        .map(String::from)
    }

    fn rules(_: &Setup) -> Vec<Rule> {
        reference::rules()
    }

    fn pressing(_: &Setup, position: &Position, _: Seat) -> Vec<&'static str> {
        let rules = [position.is_joint.then_some("together"), position.proposal.as_ref().map(|_| "ending")];
        rules.into_iter().flatten().collect()
    }

    fn matters(view: View<'_, Self>) -> Vec<String> {
        let proposal = view.public.proposal.iter().filter(|it| !it.agreed.contains(&view.seat.into())).map(|it| {
            let order = Self::write_order(view.setup, &Order::Declare(it.winners.clone()));
            format!("An ending is proposed. Any other move declines it. To agree, write: {order}")
        });
        let examples = Vec::from_iter(Self::examples(view).iter().map(|it| format!("\"{it}\"")));
        proposal.chain([format!("Write orders such as {}.", listed(examples, "or"))]).collect()
    }

    fn defaults(view: View<'_, Self>, _: &[Standing]) -> Vec<String> {
        let next = (view.public.mover.0 + 1) % view.setup.players().len();
        let name = Self::seat_title(view.setup, Seat(next));
        vec![format!("The next move goes to {name}. To see your dice and cards, and then go on, end with: ask me")]
    }

    fn amended(_: View<'_, Self>, _: Vec<Line<Order>>, typed: Vec<Line<Order>>) -> Vec<Line<Order>> {
        typed
    }
}

impl Narrator for OpenTable {
    const TITLE: &'static str = "The open table";
    const IS_A_LOG: bool = true;

    fn reference() -> Page {
        reference::page()
    }

    fn briefing(setup: &Setup) -> Page {
        let piles = setup.piles.iter().map(|pile| format!("The {}: {}.", pile.name, standing::contents(pile)));
        let dice = setup.dice.iter().map(|die| format!("The {} die: {}.", die.name, die.faces.join(", ")));
        Page { title: setup.title.clone(), blocks: titled_list("On the table", piles.chain(dice).collect()), ..Page::default() }
    }

    fn seat_title(setup: &Setup, seat: Seat) -> String {
        setup.name(seat.into())
    }

    /// It is also a mail's subject, so it has nobody's free text.
    fn headline(scene: &Scene<'_, Self>) -> String {
        let rolls = scene.events.iter().rfind(|event| matches!(event.deed, Deed::Roll(_)));
        match (&scene.public.winners, rolls.or(scene.events.first())) {
            (Some(_), _) => "The game is over".into(),
            (None, Some(event)) => log::headline(scene.setup, event),
            (None, None) => "The table is ready".into(),
        }
    }

    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)> {
        scene.public.tracks.iter().take(4).map(|(name, value)| (name.clone(), value.to_string())).collect()
    }

    fn news(scene: &Scene<'_, Self>, event: &Event) -> Option<News> {
        Some(News { weight: 1, line: log::line(scene.setup, event), is_memorable: false })
    }

    fn progress(_: &Setup, position: &Position) -> String {
        format!("move {}", position.move_number)
    }

    fn task(_: &Setup, position: &Position, _: Seat) -> String {
        if position.is_joint { "write in secret, together with the others who are asked" } else { "make a move" }.into()
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        let passage = |event| Block::Passage { prose: log::line(scene.setup, event), workings: log::workings(event) };
        scene.events.iter().map(passage).collect()
    }

    fn position(scene: &Scene<'_, Self>) -> Vec<Block> {
        standing::position(scene.setup, scene.public)
    }

    fn secrets(view: View<'_, Self>, confided: &[Event]) -> Vec<Block> {
        let news = confided.iter().map(|event| log::confided(view.setup, event, view.seat.into()));
        let hand = (!view.secret.hand.is_empty()).then(|| format!("Your hand: {}.", standing::hand(view).join(", ")));
        let notices = news.chain(hand).map(Block::Notice);
        let sealed = view.secret.sealed.iter().map(|it| sealed_line(view.setup, it));
        let hidden = view.secret.face_down.iter().map(|card| format!("Discarded face down: {card}."));
        let kept = Vec::from_iter(sealed.chain(hidden));
        notices.chain(section("Your secrets", Vec::from_iter((!kept.is_empty()).then_some(Block::List(kept))))).collect()
    }

    fn disclosure(view: View<'_, Self>) -> Vec<String> {
        let sealed = view.secret.sealed.iter().map(|it| format!("{} Its salt: {}", sealed_line(view.setup, it), it.salt));
        let cards = [("In hand", standing::hand(view)), ("Discarded face down", view.secret.face_down.clone())];
        let cards = cards.into_iter().filter(|(_, cards)| !cards.is_empty());
        sealed.chain(cards.map(|(place, cards)| format!("{place}: {}.", cards.join(", ")))).collect()
    }

    fn examples(view: View<'_, Self>) -> Vec<String> {
        let deck = view.setup.pile(None, false).filter(|deck| view.public.left(deck) > 0);
        let orders = [
            deck.map(|_| Order::Draw { count: 1, way: Way::IntoHand, pile: None, purpose: None }),
            view.secret.hand.first().map(|card| Order::Lay(Fate::Played, card.clone())),
            view.secret.sealed.last().map(|it| Order::Reveal(it.kind, it.number)),
        ];
        let own = orders.into_iter().flatten().map(|order| Self::write_order(view.setup, &order));
        let always = ["say: 3rd Corps moves to the ridge", "roll 2d6 for the assault", "note secretly: reserves at the ford"];
        always.into_iter().map(String::from).chain(own).collect()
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
        let subjects = picture::layout(scene).1;
        let is_meant = |own: &str| !fold(name).is_empty() && fold(own).ends_with(&fold(name));
        let Some(subject) = subjects.iter().find(|it| is_meant(&it.name)) else {
            let things = counted(subjects.len(), "thing", "things");
            return Err(Problem::new(format!("None of the {things} on the table has that name."), "Name a seat, a deck, a cup or a track."));
        };
        let page = Page { title: subject.name.clone(), blocks: vec![Block::List(subject.facts.clone())], ..Page::default() };
        Ok(Answer { page, data: json!({ "name": subject.name, "facts": subject.facts }), drawing: None })
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        odds::of(scene.setup, question)
    }
}
