//! What a game tells a seat that has to move.

use super::{Bot, Language, Plan, Seat, View};
use crate::dice::Quick;
use crate::orders::Line;

/// One rule, as a report's card and `help` give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What `help` knows it by. The first is its name.
    pub topics: &'static [&'static str],
    pub text: String,
    /// Whether the first report has it.
    pub is_basic: bool,
}

/// Advice from one seat's view, and from nothing else.
pub trait Adviser: Language {
    /// What the game is, what a turn is, and how it is won.
    fn in_brief(setup: &Self::Setup) -> [String; 3];

    fn rules(setup: &Self::Setup) -> Vec<Rule>;

    /// The names of the rules that bear on the awaited seat's move. They are public.
    fn pressing(_setup: &Self::Setup, _public: &Self::Public, _seat: Seat) -> Vec<&'static str> {
        Vec::new()
    }

    /// The few things that the awaited seat should weigh: dangers, chances and its hand.
    fn matters(view: View<'_, Self>) -> Vec<String>;

    /// What will happen with no order, wherever these standing orders are silent.
    fn defaults(view: View<'_, Self>, standing: &[Self::Standing]) -> Vec<String>;

    /// A whole turn, in few and plain sentences.
    fn suggestion(view: View<'_, Self>, plan: &Plan<Self>, luck: &mut Quick) -> Vec<Self::Order> {
        Self::suggest(view, plan, Bot::Novice, luck).orders
    }

    /// One list of both, without whatever the `typed` orders replace.
    fn amended(
        _view: View<'_, Self>,
        suggested: Vec<Line<Self::Order>>,
        typed: Vec<Line<Self::Order>>,
    ) -> Vec<Line<Self::Order>> {
        suggested.into_iter().chain(typed).collect()
    }
}

impl Rule {
    pub fn basic(topics: &'static [&'static str], text: impl Into<String>) -> Self {
        Self { topics, text: text.into(), is_basic: true }
    }

    pub fn other(topics: &'static [&'static str], text: impl Into<String>) -> Self {
        Self { is_basic: false, ..Self::basic(topics, text) }
    }

    pub fn name(&self) -> &'static str {
        self.topics.first().copied().unwrap_or_default()
    }
}
