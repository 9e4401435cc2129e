//! A turn's events as history: what each side did, in order, with the dice beneath.

mod battle;
mod campaign;
mod council;
mod siege;

use std::mem::take;

use super::words::spaced;
use crate::games::hellenes::{Event, God, Position, Season, Setup, Side};
use crate::page::{Block, sentence};

pub fn story(setup: &Setup, position: &Position, events: &[Event]) -> Vec<Block> {
    let mut writer = StoryWriter {
        setup,
        rest: events,
        heading: Some(opening_date(position, events)),
        blocks: Vec::new(),
        sentences: Vec::new(),
        workings: Vec::new(),
    };
    while let Some(event) = writer.next_if(Some) {
        writer.tell(event);
    }
    writer.close();
    writer.blocks
}

/// The season in which the events begin, which an earlier turn may have announced.
fn opening_date(position: &Position, events: &[Event]) -> (Season, u16) {
    let announced = events.iter().find_map(|event| match *event {
        Event::Season { year, season } => Some((season, year)),
        _ => None,
    });
    announced.map_or((position.season, position.year), |(season, year)| {
        let before = Season::ALL.into_iter().find(|it| it.next() == Some(season));
        before.map_or((Season::Winter, year.saturating_add(1)), |before| (before, year))
    })
}

struct StoryWriter<'a> {
    setup: &'a Setup,
    /// The events yet to be told.
    rest: &'a [Event],
    /// A season gets its heading only once there is something to say of it.
    heading: Option<(Season, u16)>,
    blocks: Vec<Block>,
    /// The passage in hand.
    sentences: Vec<String>,
    workings: Vec<String>,
}

impl<'a> StoryWriter<'a> {
    /// Each chapter tells the events that are its own, and passes over the rest.
    fn tell(&mut self, event: &'a Event) {
        match event {
            &Event::Season { year, season } => {
                self.close();
                self.heading = Some((season, year));
            }
            Event::Appeal { side, god, first, second, cancelled } => {
                self.appeal(*side, *god, [first, second], *cancelled);
            }
            _ => {
                self.council(event);
                self.campaign(event);
                self.battle(event);
                self.siege(event);
            }
        }
    }

    fn appeal(&mut self, side: Side, god: God, [first, second]: [&[u8]; 2], cancelled: bool) {
        let enemy = side.enemy();
        self.say(match cancelled {
            true => format!("{side} appealed to {god}, but Hera took the part of {enemy}"),
            false => format!("{side} appealed to {god}"),
        });
        if !first.is_empty() {
            self.work(rerolled(god, first, second, cancelled));
        }
    }

    /// Takes the next event, if `read` makes something of it.
    fn next_if<T>(&mut self, read: impl FnOnce(&'a Event) -> Option<T>) -> Option<T> {
        let (event, rest) = self.rest.split_first()?;
        read(event).inspect(|_| self.rest = rest)
    }

    /// Takes the events that come next, for as long as `read` makes something of them.
    fn run<T>(&mut self, read: impl Fn(&'a Event) -> Option<T>) -> Vec<T> {
        std::iter::from_fn(|| self.next_if(&read)).collect()
    }

    fn say(&mut self, text: impl AsRef<str>) {
        self.sentences.push(sentence(text));
    }

    fn work(&mut self, line: String) {
        self.workings.push(line);
    }

    /// Ends the passage in hand.
    fn close(&mut self) {
        if self.sentences.is_empty() {
            return;
        }
        let heading = self.heading.take().map(|(season, year)| format!("{season} {year} BC"));
        self.blocks.extend(heading.map(Block::Heading));
        let (prose, workings) = (take(&mut self.sentences).join(" "), take(&mut self.workings));
        self.blocks.push(Block::Passage { prose, workings });
    }
}

fn rerolled(god: God, first: &[u8], second: &[u8], cancelled: bool) -> String {
    let (first, second) = (spaced(first), spaced(second));
    match cancelled {
        true => format!("{god} turns {first} into {second}, and Hera turns it back"),
        false => format!("{god} turns {first} into {second}"),
    }
}
