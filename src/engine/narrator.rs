//! A game's voice: how its positions and events become a page.

use serde_json::Value;

use super::{Adviser, Game, Seat, View};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page, Picture};

/// Prose and pictures. Each function is deterministic, so a report can always be rebuilt.
pub trait Narrator: Adviser {
    /// The game's name as its box has it.
    const TITLE: &'static str;

    /// Whether it only records a game that the players judge. A report then tells every event, in
    /// order and before any advice, and suggests no turn.
    const IS_A_LOG: bool = false;

    /// The orders reference.
    fn reference() -> Page;

    /// The scenario's armies, special rules and victory conditions, under its title.
    fn briefing(setup: &Self::Setup) -> Page;

    /// What prose calls a seat in mid-sentence: `the Greeks`.
    fn seat_title(setup: &Self::Setup, seat: Seat) -> String;

    /// The most important thing that just happened, in a few words with no full stop.
    fn headline(scene: &Scene<'_, Self>) -> String;

    /// Who has how many points, the leader first.
    fn standings(scene: &Scene<'_, Self>) -> Vec<(String, String)>;

    /// What the event is worth to a story, if anything. It may be an earlier turn's.
    fn news(scene: &Scene<'_, Self>, event: &Self::Event) -> Option<News>;

    /// What more there is to say of an event that leads a story, in the light of those before it:
    /// a death avenged, a second meeting. Each is a sentence with no full stop.
    fn gloss(
        _scene: &Scene<'_, Self>,
        _event: &Self::Event,
        _past: &[Past<'_, Self::Event>],
    ) -> Vec<String> {
        Vec::new()
    }

    /// Sentences about the turn as a whole: its toll, a lead lost, a run of luck.
    fn remarks(_scene: &Scene<'_, Self>) -> Vec<String> {
        Vec::new()
    }

    /// How far the game has come: `game-turn 3 of 8`.
    fn progress(setup: &Self::Setup, public: &Self::Public) -> String;

    /// What the awaited `seat` must do, to follow "must": `move and attack`. It is public.
    fn task(setup: &Self::Setup, public: &Self::Public, seat: Seat) -> String;

    /// The turn's events as a story, each roll with its arithmetic.
    fn story(scene: &Scene<'_, Self>) -> Vec<Block>;

    /// The points, the pieces and the luck so far, under their own headings, to be looked up.
    fn position(scene: &Scene<'_, Self>) -> Vec<Block>;

    /// What only this seat knows, given the events that were confided to it this turn.
    fn secrets(view: View<'_, Self>, confided: &[Self::Event]) -> Vec<Block>;

    /// What everyone is told of this seat's secrets once the game is over, however it has ended.
    fn disclosure(_view: View<'_, Self>) -> Vec<String> {
        Vec::new()
    }

    /// A few orders that the awaited seat could give now, to show how they are written.
    fn examples(view: View<'_, Self>) -> Vec<String>;

    /// For each name in the reference's examples, one that this seat might write in its place.
    fn stand_ins(_view: View<'_, Self>) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The whole position, at its full size.
    fn drawing(scene: &Scene<'_, Self>) -> Drawing;

    /// The position for a phone. The first picture heads the report, and one is [`Picture::MAP`].
    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture>;

    /// Where the named piece can go and what it can do there.
    fn piece(scene: &Scene<'_, Self>, name: &str) -> Result<Answer, Problem>;

    /// The exact chances of the contest that `question` names: `Menelaus Pirus`.
    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem>;
}

/// A position and how it came about, as one reader may see them.
pub struct Scene<'a, G: Game> {
    pub setup: &'a G::Setup,
    pub public: &'a G::Public,
    /// The public events of the turn that led here.
    pub events: &'a [G::Event],
    /// The reader's seat and secrets, or `None` for a spectator.
    pub reader: Option<(Seat, &'a G::Secret)>,
}

/// The answer to a question, for a person and for a script.
pub struct Answer {
    pub page: Page,
    pub data: Value,
    pub drawing: Option<Drawing>,
}

/// What an event is worth to a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub weight: u32,
    /// A short sentence, with no full stop.
    pub line: String,
    /// Whether a later turn might look back on it.
    pub is_memorable: bool,
}

/// An event of an earlier turn, or of this one if there is no `turn`.
pub struct Past<'a, E> {
    pub turn: Option<u32>,
    pub event: &'a E,
}

impl<E> Past<'_, E> {
    /// `in turn 4`.
    pub fn when(&self) -> String {
        self.turn.map_or("a little earlier".into(), |turn| format!("in turn {turn}"))
    }
}
