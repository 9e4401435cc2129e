//! What a report tells a reader who has to move: what matters, a suggested turn, the defaults, and
//! the rules that decide it.

use super::scene::Perspective;
use super::{Reader, Referee};
use crate::engine::Rule;
use crate::engine::erased::Advice;
use crate::page::{Block, listed, titled_list};
use crate::record::State;

impl Referee {
    pub(super) fn counsel(
        &self,
        state: &State,
        perspective: &Perspective<'_>,
        reader: Option<&Reader>,
        is_newcomer: bool,
    ) -> Vec<Block> {
        let mut blocks = Vec::new();
        if is_newcomer {
            let lines = self.scenario.in_brief().into();
            blocks.push(Block::Card { title: format!("{} in brief", self.rules.title), lines });
        }
        let Some((reader, seat)) = reader.zip(perspective.reader) else { return blocks };
        if state.awaits(&reader.seat) && !state.invitation {
            let Advice { matters, suggestion, defaults } =
                perspective.position.advice(seat, reader.private_seed());
            blocks.push(Block::Heading("Your move".into()));
            blocks.extend((!matters.is_empty()).then_some(Block::List(matters)));
            if !self.rules.is_a_log {
                blocks.extend(suggested(state, suggestion));
            }
            blocks.extend(titled_list("Unless you say otherwise", defaults));
        }
        blocks.extend(self.rules_card(state, &reader.seat, is_newcomer));
        blocks
    }

    /// A newcomer gets the basic rules, and everyone each rule when it first matters.
    fn rules_card(&self, state: &State, seat: &str, is_newcomer: bool) -> Vec<Block> {
        let since = |rule: &Rule| state.annals.rules.get(seat)?.get(rule.name()).copied();
        let is_due = |rule: &Rule| is_newcomer && rule.is_basic || since(rule) == Some(state.turn);
        let (due, others): (Vec<_>, Vec<_>) = self.scenario.rules().into_iter().partition(is_due);
        if due.is_empty() {
            return Vec::new();
        }
        let lines = due.into_iter().map(|rule| rule.text).collect();
        let topics = listed(others.iter().map(Rule::name), "or");
        let more = (!topics.is_empty() && !state.has_two_keepers()).then(|| {
            Block::Aside(format!("For another rule, reply \"help\" and its name: {topics}."))
        });
        let card = Block::Card { title: "The rules that decide this move".into(), lines };
        [card].into_iter().chain(more).collect()
    }
}

fn suggested(state: &State, orders: Vec<String>) -> Vec<Block> {
    let how = if state.has_two_keepers() { "Write" } else { "Reply" };
    let advice = format!(
        "{how} \"as suggested\" to play this. Any lines that you add below those words replace the \
         suggestion for their pieces. Nobody else is told that you took it."
    );
    let orders = if orders.is_empty() { vec!["pass".into()] } else { orders };
    vec![
        Block::Subheading("A suggested turn".into()),
        Block::Suggestion(orders),
        Block::Aside(advice),
    ]
}
