//! Marches, voyages, musters and winter quarters. Like events are folded into one sentence.

use super::StoryWriter;
use crate::games::hellenes::prose::words::{at, force, place, places, some, up_to};
use crate::games::hellenes::{AreaId, Event, GroupMove, Loss, Side};
use crate::page::{agreeing, listed, spelt};

impl<'a> StoryWriter<'a> {
    pub(super) fn campaign(&mut self, event: &'a Event) {
        let setup = self.setup;
        match *event {
            Event::Moved { side, ref trek } => self.moved(side, trek),
            Event::Sallied { side, area, blocks } => {
                self.say(format!("{} sallied from {}", force(side, blocks), place(setup, area)));
            }
            Event::Mustered { side, area, blocks } => self.mustered(side, (area, blocks)),
            Event::Supplied { side, area } => {
                let more = self.run(|event| match *event {
                    Event::Supplied { side: same, area } if same == side => Some(area),
                    _ => None,
                });
                let camps = [area].into_iter().chain(more).map(|area| at(setup, area));
                self.say(format!("{side} kept the field {}", listed(camps, "and")));
            }
            Event::ForcedMarch { side, to, die, needs, back } => {
                let (people, goal) = (side.adjective(), place(setup, to));
                self.say(match back.map(|area| at(setup, area)) {
                    None => format!("The {people}s pressed on and reached {goal}"),
                    Some(back) => format!("The {people}s failed to reach {goal}, and lay {back}"),
                });
                self.work(format!("Forced move to {goal}: needs {needs}, roll {die}"));
            }
            Event::Storm { side, to, die, limit } => self.weather(side, (to, die), limit),
            Event::Lost { side, area, blocks, cause } => self.lost(side, area, blocks, cause),
            Event::Wintered { side, from, to, blocks } => self.wintered(side, (from, to, blocks)),
            _ => {}
        }
    }

    fn moved(&mut self, side: Side, first: &'a GroupMove) {
        let more = self.run(|event| match event {
            Event::Moved { side: same, trek } if *same == side => Some(trek),
            _ => None,
        });
        for (by_sea, verb) in [(false, "marched"), (true, "sailed")] {
            let treks = [first].into_iter().chain(more.iter().copied());
            self.travelled(side, verb, treks.filter(|trek| trek.by_sea == by_sea));
        }
    }

    /// Groups that went the same way count as one.
    fn travelled(&mut self, side: Side, verb: &str, treks: impl Iterator<Item = &'a GroupMove>) {
        let groups = merged(treks.map(|trek| ((trek.from, trek.to, trek.forced), trek.blocks)));
        let clauses = groups.iter().enumerate().map(|(index, &((from, to, forced), blocks))| {
            let subject = match index {
                0 => format!("{} {verb}", force(side, blocks)),
                _ => spelt(blocks.into()),
            };
            let goal = if forced { "in haste toward" } else { "to" };
            format!("{subject} from {} {goal} {}", place(self.setup, from), place(self.setup, to))
        });
        if !groups.is_empty() {
            self.say(listed(clauses, "and"));
        }
    }

    fn weather(&mut self, side: Side, first: (AreaId, u8), limit: u8) {
        let mut voyages = vec![first];
        voyages.extend(self.run(|event| match *event {
            Event::Storm { to, die, .. } => Some((to, die)),
            _ => None,
        }));
        let struck = voyages.iter().filter(|&&(_, die)| die <= limit).map(|&(to, _)| (to, 1));
        let struck = places(self.setup, merged(struck).into_iter().map(|(to, _)| to));
        self.say(match struck.is_empty() {
            true => "The weather held".into(),
            false => format!("A storm damaged the {} fleets bound for {struck}", side.adjective()),
        });
        for (to, die) in voyages {
            let goal = place(self.setup, to);
            self.work(format!("Voyage to {goal}: storm on {}, roll {die}", up_to(limit)));
        }
    }

    fn mustered(&mut self, side: Side, first: (AreaId, u8)) {
        let more = self.run(|event| match *event {
            Event::Mustered { side: same, area, blocks } if same == side => Some((area, blocks)),
            _ => None,
        });
        let musters = merged([first].into_iter().chain(more)).into_iter();
        let musters = musters
            .map(|(area, blocks)| format!("{} {}", some(blocks, "block"), at(self.setup, area)));
        self.say(format!("{side} raised {}", listed(musters, "and")));
    }

    fn lost(&mut self, side: Side, area: AreaId, blocks: u8, cause: Loss) {
        let fate = match cause {
            Loss::Storm => "went down in the storm",
            Loss::Plague => "died of it",
            Loss::Attrition => "starved",
            Loss::NoRetreat => agreeing(
                blocks.into(),
                "had no retreat and was lost",
                "had no retreat and were lost",
            ),
            Loss::Winter => &format!("{} found no quarters and disbanded", at(self.setup, area)),
        };
        self.say(format!("{} {fate}", force(side, blocks)));
    }

    fn wintered(&mut self, side: Side, first: (AreaId, AreaId, u8)) {
        let more = self.run(|event| match *event {
            Event::Wintered { side: same, from, to, blocks } if same == side => {
                Some((from, to, blocks))
            }
            _ => None,
        });
        let moves: Vec<_> = [first].into_iter().chain(more).collect();
        let origins = merged(moves.iter().map(|&(from, _, blocks)| (from, blocks)));
        let clauses = origins.into_iter().map(|(origin, blocks)| {
            let own = moves.iter().filter(|&&(from, ..)| from == origin);
            let quarters = merged(own.map(|&(_, to, blocks)| (to, blocks)));
            let quarters = places(self.setup, quarters.into_iter().map(|(to, _)| to));
            format!("{} from {} to {quarters}", spelt(blocks.into()), place(self.setup, origin))
        });
        let clauses = clauses.collect::<Vec<_>>().join("; ");
        self.close();
        self.say(format!("{} blocks went into winter quarters: {clauses}", side.adjective()));
    }
}

/// Adds up the counts of equal keys, which keep the order in which they first came.
pub(super) fn merged<K: PartialEq>(counts: impl IntoIterator<Item = (K, u8)>) -> Vec<(K, u8)> {
    let mut sums: Vec<(K, u8)> = Vec::new();
    for (key, count) in counts {
        match sums.iter_mut().find(|(known, _)| *known == key) {
            Some((_, sum)) => *sum = sum.saturating_add(count),
            None => sums.push((key, count)),
        }
    }
    sums
}
