//! A turn's events as a story.
//!
//! Events are cut into episodes (a rally phase, a movement phase, a duel), and each becomes one
//! passage. Any event that an episode does not tell in its own way is told by [`tidings`].

mod already_told;
mod arithmetic;
mod duel;
mod march;
mod rally;
mod tidings;
mod title;

use self::already_told::AlreadyTold;
use super::words::sentence;
use crate::games::trojan_war::{Board, Deed, Event, God, Setup};
use crate::page::Block;

pub use arithmetic::contest;

/// Tells one turn.
struct StoryWriter<'a> {
    /// The position after the last event.
    board: Board<'a>,
    setup: &'a Setup,
    already_told: AlreadyTold,
    /// The sentences and arithmetic of the passage in hand.
    prose: Vec<String>,
    workings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Episode<'a> {
    /// A battle or a player-turn begins.
    Title,
    Rally,
    March,
    /// The attacker and the defender.
    Duel(&'a str, &'a str),
    /// What follows the fighting: penalties, captured chariots, replacements.
    Aftermath,
    /// Anything that stands best by itself.
    News,
}

pub fn story(board: Board<'_>, events: &[Event]) -> Vec<Block> {
    let already_told = AlreadyTold::new(events.len());
    let mut writer = StoryWriter {
        board,
        setup: board.setup,
        already_told,
        prose: Vec::new(),
        workings: Vec::new(),
    };
    let mut blocks: Vec<Block> =
        title::resumed(board, events).map(Block::Subheading).into_iter().collect();
    if let Some(Event::TurnBegins { side, .. }) = events.first() {
        blocks.push(Block::Paragraph(format!("The {} end their turn.", side.enemy())));
    }
    let mut rest = events;
    while let Some((first, others)) = rest.split_first() {
        let episode = Episode::of(first).unwrap_or(Episode::News);
        let length = others.iter().take_while(|event| episode.takes_in(event)).count();
        let (told, later) = rest.split_at(1 + length);
        blocks.extend(title::opened(board.setup, first).map(Block::Subheading));
        match episode {
            Episode::Rally => writer.rally(told),
            Episode::March => writer.march(told, rest),
            Episode::Duel(..) => writer.duel(told, later.is_empty()),
            Episode::Title | Episode::Aftermath | Episode::News => writer.tidings(told),
        }
        blocks.extend(writer.passage());
        rest = later;
    }
    blocks.pop_if(|last| matches!(last, Block::Subheading(_)));
    blocks
}

impl<'a> Episode<'a> {
    /// The episode to which an event belongs, unless it just follows from the event before it.
    fn of(event: &'a Event) -> Option<Self> {
        Some(match event {
            Event::BattleBegins { .. } | Event::TurnBegins { .. } => Self::Title,
            Event::GodRoll { .. } | Event::Rally { .. } | Event::RallyBarred { .. } => Self::Rally,
            Event::Moved { .. } => Self::March,
            Event::Attack { attacker, defender, .. } => Self::Duel(attacker, defender),
            Event::Counterattack { attacker, defender, .. } => Self::Duel(defender, attacker),
            Event::ChariotCaptured { .. }
            | Event::Entered { .. }
            | Event::Shirked { .. }
            | Event::Scored { deed: Deed::Breach, .. }
            | Event::GodLeft { god: God::StopWeapon, .. } => Self::Aftermath,
            Event::Intervened { god: God::Deflect, .. } => return None,
            Event::Intervened { .. }
            | Event::Deployed { .. }
            | Event::ShipBurnt { .. }
            | Event::RuleRoll { .. }
            | Event::BattleEnded { .. }
            | Event::Quarrel { .. }
            | Event::Palladium { .. }
            | Event::Horse { .. }
            | Event::SailedHome { .. }
            | Event::Ended { .. } => Self::News,
            _ => return None,
        })
    }

    fn takes_in(self, event: &'a Event) -> bool {
        Self::of(event).is_none_or(|next| next == self && !matches!(self, Self::Title | Self::News))
    }
}

impl StoryWriter<'_> {
    /// Adds a sentence to the passage in hand, unless it is there already.
    fn say(&mut self, text: impl AsRef<str>) {
        let text = sentence(text);
        if !self.prose.contains(&text) {
            self.prose.push(text);
        }
    }

    fn reckon(&mut self, working: String) {
        self.workings.push(working);
    }

    /// Closes the passage in hand, if anything has been said.
    fn passage(&mut self) -> Option<Block> {
        let prose = std::mem::take(&mut self.prose).join(" ");
        let workings = std::mem::take(&mut self.workings);
        (!prose.is_empty() || !workings.is_empty()).then_some(Block::Passage { prose, workings })
    }
}
