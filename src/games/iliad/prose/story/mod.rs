//! A turn's events as a story.

mod clash;
mod muster;
mod verdict;

use std::mem;

use self::muster::Muster;
use super::words::{self, some_cards};
use crate::games::iliad::event::Deck;
use crate::games::iliad::picture::points;
use crate::games::iliad::{Event, Oracle, Player, Prize, Setup};
use crate::page::{Block, Variety, agreeing, listed};

pub fn story(setup: &Setup, events: &[Event]) -> Vec<Block> {
    let mut writer = StoryWriter {
        setup,
        variety: Variety::new(events.len()),
        musters: Vec::new(),
        prose: Vec::new(),
        workings: Vec::new(),
        blocks: Vec::new(),
    };
    events.iter().for_each(|event| writer.tell(event));
    writer.pause();
    writer.blocks
}

/// A passage that has this many sentences ends at the next attack or pass.
const BREATH: usize = 4;

struct StoryWriter<'a> {
    setup: &'a Setup,
    variety: Variety,
    /// The plays that have yet to be told, which wait to be folded into one sentence a player.
    musters: Vec<Muster>,
    /// The passage in hand.
    prose: Vec<String>,
    workings: Vec<String>,
    blocks: Vec<Block>,
}

impl StoryWriter<'_> {
    fn tell(&mut self, event: &Event) {
        match event {
            Event::Refilled(Deck::Army) => self.say("The discards are shuffled into a new deck."),
            Event::Refilled(Deck::Oracle) => self.say("The Gorgons return to the oracle's deck."),
            Event::Dealt(counts) => self.deal(counts),
            Event::SiegeBegan { siege, oracle, prizes, first } => {
                self.begin(*siege, *oracle, prizes, *first);
            }
            Event::Discarded { player, count } => {
                let name = self.setup.name(*player);
                self.say(format!("{name} discards {} to the hand limit.", some_cards(*count)));
            }
            Event::Played { player, card, posting, strength } => {
                self.muster(*player).add(*card, posting, *strength);
            }
            Event::Hid { player, .. } => self.muster(*player).hide(),
            Event::Attacked(assault) => self.attack(assault),
            Event::Passed { player, hero, forced, abandoned } => {
                self.pass(*player, *hero, *forced, *abandoned);
            }
            Event::Unloaded { player, cards, before, after } => {
                self.unload(*player, cards, (*before, *after));
            }
            Event::Judged { siege, oracle, armies, ranking } => {
                self.judge(*siege, *oracle, armies, ranking);
            }
            Event::Took { player, prize } => self.take(*player, *prize),
            Event::Cursed { player, penalty } => self.curse(*player, *penalty),
            Event::TileTaken { tile, player, from } => self.award(*tile, *player, *from),
            Event::Scored(scores) => self.score(scores),
            Event::Ended(ending) => self.end(ending),
            Event::Drew(_) | Event::Shed(_) | Event::Stowed(_) | Event::Queue(_) => {}
        }
    }

    fn say(&mut self, sentence: impl Into<String>) {
        self.prose.push(sentence.into());
    }

    fn muster(&mut self, player: Player) -> &mut Muster {
        let at = self.musters.iter().position(|it| it.player == player).unwrap_or_else(|| {
            self.musters.push(Muster::new(player));
            self.musters.len() - 1
        });
        &mut self.musters[at]
    }

    /// Tells the waiting plays of the players who are `concerned`.
    fn catch_up(&mut self, concerned: impl Fn(Player) -> bool) {
        for muster in self.musters.extract_if(.., |muster| concerned(muster.player)) {
            self.prose.push(muster.sentence(self.setup, &mut self.variety));
        }
    }

    /// Ends the passage if it is long enough.
    fn breathe(&mut self) {
        if self.prose.len() >= BREATH {
            self.close();
        }
    }

    /// Tells all that waits, and ends the passage.
    fn pause(&mut self) {
        self.catch_up(|_| true);
        self.close();
    }

    fn close(&mut self) {
        if !self.prose.is_empty() {
            let prose = mem::take(&mut self.prose).join(" ");
            self.blocks.push(Block::Passage { prose, workings: mem::take(&mut self.workings) });
        }
    }

    fn deal(&mut self, counts: &[usize]) {
        let sentence = match counts.first() {
            Some(0) if counts.iter().all(|&count| count == 0) => return,
            Some(&each) if counts.iter().all(|&count| count == each) => {
                format!("Each commander draws {}.", some_cards(each))
            }
            _ => {
                let share = |(player, count)| format!("{count} to {}", self.setup.name(player));
                let shares = listed(self.setup.players().zip(counts).map(share), "and");
                format!("The cards run short: {shares}.")
            }
        };
        self.say(sentence);
    }

    fn begin(&mut self, siege: u32, oracle: Option<Oracle>, prizes: &[Prize], first: Player) {
        const DAWNS: [&str; 5] = [
            "The black ships are drawn up on the sand, and Troy's towers stand across the plain.",
            "Rosy-fingered dawn finds the host before the walls again.",
            "The heralds cry the long-haired Achaeans to arms.",
            "The watchfires burn low, and the camp stirs like a hive.",
            "Dawn spreads her saffron robe over the Scamander.",
        ];
        self.blocks.push(Block::Subheading(format!("Siege {siege} begins")));
        let later = siege.checked_sub(2).map(|since| 1 + since as usize % (DAWNS.len() - 1));
        self.prose.insert(0, DAWNS[later.unwrap_or(0)].into());
        match oracle {
            Some(Oracle::Thanatos(cost)) => self.say(format!(
                "The oracle names Thanatos, who will take {} from the weakest.",
                points(cost.into())
            )),
            Some(Oracle::Gorgon) => {
                self.say("The oracle shows the Gorgon: there will be one winner, and no hero.");
            }
            None => {}
        }
        let spoils = agreeing(prizes.len(), "prize is", "prizes are");
        self.say(format!("The {spoils} {}.", words::prizes(prizes)));
        self.say(format!("{} plays first.", self.setup.name(first)));
        self.close();
    }
}
