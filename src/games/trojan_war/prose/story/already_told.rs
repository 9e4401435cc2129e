//! The turns of phrase and the epithets that a story has yet to use.

use std::collections::BTreeSet;

use crate::games::trojan_war::Setup;
use crate::page::Variety;

/// Remembers what a story has already said.
pub struct AlreadyTold {
    variety: Variety,
    honoured: BTreeSet<String>,
}

impl AlreadyTold {
    pub fn new(offset: usize) -> Self {
        Self { variety: Variety::new(offset), honoured: BTreeSet::new() }
    }

    pub fn pick(&mut self, phrases: &[&'static str]) -> &'static str {
        self.variety.pick(phrases)
    }

    /// The name with its epithet, which a hero gets only once in a story.
    pub fn honour(&mut self, setup: &Setup, name: &str) -> String {
        let epithet =
            setup.roster.called(name).and_then(|hero| setup.roster[hero].epithet.as_ref());
        match epithet.filter(|_| self.honoured.insert(name.into())) {
            Some(epithet) => format!("{epithet} {name}"),
            None => name.into(),
        }
    }
}
