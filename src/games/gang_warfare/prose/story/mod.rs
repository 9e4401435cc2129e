//! The events of a turn as a story, round by round.
//!
//! A round opens with its marches, in one paragraph. Whatever touches the reader's clans, or any
//! Hero's honour, is then told in full. The rest is folded into one passage, which keeps its cards.

mod clash;
mod march;
mod spoils;
mod tidings;

use super::words::{Noun, card};
use crate::games::gang_warfare::event::Hand;
use crate::games::gang_warfare::setup::Scale;
use crate::games::gang_warfare::{Board, Card, ClanId, Event, Figure, Player, Setup};
use crate::page::{Block, Variety};

pub fn story(board: Board, events: &[Event], reader: Option<Player>) -> Vec<Block> {
    told(board, events, reader, false)
}

/// A spectator's story, with nothing folded.
pub fn unabridged(board: Board, events: &[Event]) -> Vec<Block> {
    told(board, events, None, true)
}

fn told(board: Board, events: &[Event], reader: Option<Player>, in_full: bool) -> Vec<Block> {
    let mut writer = StoryWriter {
        setup: board.setup,
        scale: board.position.book.scale,
        reader,
        in_full,
        variety: Variety::new(events.len()),
        blocks: Vec::new(),
        marches: Vec::new(),
        episodes: Vec::new(),
        bouts: &[],
        in_duel: false,
        charger: None,
        preface: Vec::new(),
    };
    events.iter().for_each(|event| writer.tell(event));
    writer.flush();
    writer.blocks
}

struct StoryWriter<'a> {
    setup: &'a Setup,
    scale: Scale,
    reader: Option<Player>,
    in_full: bool,
    variety: Variety,
    blocks: Vec<Block>,
    /// This round's, as are the episodes.
    marches: Vec<march::March>,
    episodes: Vec<Episode>,
    /// The cards of the melee that is being told.
    bouts: &'a [[Hand; 2]],
    /// A duel is one episode, however many cards it takes.
    in_duel: bool,
    /// Who made contact in the event before, and may have made more by the same move.
    charger: Option<Figure>,
    /// Workings that belong with the next cards to be drawn.
    preface: Vec<String>,
}

/// One action or melee, with all that came of it.
#[derive(Default)]
struct Episode {
    sentences: Vec<String>,
    /// What is left of the sentences if it is folded.
    gist: Vec<String>,
    workings: Vec<String>,
    in_full: bool,
}

impl<'a> StoryWriter<'a> {
    fn tell(&mut self, event: &'a Event) {
        match event {
            Event::Round { number, sequence } => self.round(*number, sequence),
            _ => {
                self.march(event);
                self.clash(event);
                self.spoils(event);
                self.tidings(event);
            }
        }
        self.charger = if let Event::Engaged { stand, .. } = event { Some(*stand) } else { None };
    }

    fn round(&mut self, number: u16, sequence: &[(ClanId, Card)]) {
        self.flush();
        let dealt = |&(clan, dealt): &(ClanId, Card)| {
            format!("{}\u{a0}{}", self.setup.roll(clan).name, card(dealt))
        };
        let order = sequence.iter().map(dealt).collect::<Vec<_>>().join(", ");
        self.blocks.extend([Block::Subheading(format!("Round {number}")), Block::Aside(order)]);
    }

    /// Writes out the marches and the episodes so far.
    fn flush(&mut self) {
        self.in_duel = false;
        let marches = march::folded(std::mem::take(&mut self.marches));
        self.blocks.extend((!marches.is_empty()).then_some(Block::Paragraph(marches)));
        let (mut gist, mut rest) = (Vec::new(), Vec::new());
        for Episode { sentences, gist: kept, workings, in_full } in self.episodes.drain(..) {
            if (in_full || self.in_full) && !sentences.is_empty() {
                self.blocks.push(Block::Passage { prose: sentences.join(" "), workings });
            } else {
                gist.extend(kept);
                rest.extend(workings);
            }
        }
        if !rest.is_empty() {
            gist.insert(0, self.variety.pick(&SKIRMISHING).into());
        }
        if !gist.is_empty() {
            self.blocks.push(Block::Passage { prose: gist.join(" "), workings: rest });
        }
    }

    /// Opens an episode among these stands.
    fn begin(&mut self, cast: impl IntoIterator<Item = Figure>) {
        if !self.in_duel {
            let in_full = cast.into_iter().any(|figure| self.is_own(figure));
            self.episodes.push(Episode { in_full, ..Episode::default() });
        }
    }

    /// Opens an episode that every reader is told in full.
    fn announce(&mut self, sentence: String) {
        self.in_duel = false;
        self.begin([]);
        self.proclaim(sentence);
    }

    fn episode(&mut self) -> &mut Episode {
        if self.episodes.is_empty() {
            self.episodes.push(Episode::default());
        }
        let last = self.episodes.len() - 1;
        &mut self.episodes[last]
    }

    fn say(&mut self, sentence: String) {
        let sentences = &mut self.episode().sentences;
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }

    /// Says something that outlasts folding.
    fn report(&mut self, sentence: String) {
        self.episode().gist.push(sentence.clone());
        self.say(sentence);
    }

    /// Says something that keeps its episode from being folded.
    fn proclaim(&mut self, sentence: String) {
        self.episode().in_full = true;
        self.say(sentence);
    }

    fn work(&mut self, working: String) {
        let preface = std::mem::take(&mut self.preface);
        self.episode().workings.extend(preface.into_iter().chain([working]));
    }

    fn is_own(&self, figure: Figure) -> bool {
        self.reader == Some(figure.stand.clan.player)
    }

    fn stand(&self, figure: Figure) -> Noun {
        Noun::stand(self.setup, figure)
    }

    fn fighter(&self, figure: Figure) -> Noun {
        Noun::fighter(self.setup, figure)
    }

    /// One fighter doing to another the next of `predicates`.
    fn deed(&mut self, doer: Figure, predicates: &[&'static str], other: Figure) -> String {
        let predicate = self.variety.pick(predicates);
        self.fighter(doer).acts(predicate, &self.fighter(other).name)
    }
}

const SKIRMISHING: [&str; 3] = [
    "There is skirmishing across the plain.",
    "The din of lesser fights goes up to heaven.",
    "Along the line the clans try each other.",
];
