//! Battles and assaults: a sentence for each round, and a line for each block's dice.

use super::campaign::merged;
use super::{StoryWriter, rerolled};
use crate::games::hellenes::prose::words::{at, figure, force, place, roster, some, spaced};
use crate::games::hellenes::{AreaId, BySide, Event, Face, Setup, Side};
use crate::page::{capitalised, listed, spelt};

/// What one side suffered in a round.
#[derive(Clone, Copy, Default)]
struct RoundLosses {
    steps: usize,
    destroyed: usize,
    routed: usize,
}

impl StoryWriter<'_> {
    pub(super) fn battle(&mut self, event: &Event) {
        let setup = self.setup;
        match *event {
            Event::Fortified { side, area, blocks } => {
                let city = setup.map.name(area);
                self.say(format!("{} withdrew behind the walls of {city}", force(side, blocks)));
            }
            Event::Battle { area, attacker, assault, ref armies } => {
                self.joined(area, attacker, assault, armies);
            }
            Event::Round { number } => {
                self.close();
                self.exchange(&format!("In round {number}"));
            }
            Event::Pursuit { side, ref rearguard } => {
                self.close();
                self.work(format!("Rearguard: {}", roster(setup, rearguard.iter().copied())));
                self.say(format!("{side} gave chase"));
                self.exchange("In the pursuit");
            }
            Event::Retreated { side, from, to, blocks } => self.retreated(side, from, (to, blocks)),
            Event::BattleEnded { .. } if matches!(self.rest, [Event::CityTaken { .. }, ..]) => {}
            Event::BattleEnded { area, winner } => self.say(match winner {
                Some(side) if setup.map[area].is_sea => format!("{side} was master of the sea"),
                Some(side) => format!("The day went to {side}"),
                None => "The assault was beaten off".into(),
            }),
            _ => {}
        }
    }

    fn joined(&mut self, area: AreaId, attacker: Side, assault: bool, armies: &BySide<Vec<Face>>) {
        let (setup, defender) = (self.setup, attacker.enemy());
        let (many, few) = (some(armies[attacker].len(), "block"), spelt(armies[defender].len()));
        let city = setup.map.name(area);
        self.close();
        self.say(match (assault, armies[defender].is_empty()) {
            (true, true) => {
                format!("{attacker} assaulted {city} with {many}, against its garrison")
            }
            (true, false) => {
                format!("{attacker} assaulted {city} with {many}, against {few} and the garrison")
            }
            (false, _) => {
                format!("{attacker} gave battle {}, with {many} against {few}", at(setup, area))
            }
        });
        for side in [attacker, defender].into_iter().filter(|&side| !armies[side].is_empty()) {
            self.work(format!("For {side}, {}", roster(setup, armies[side].iter().copied())));
        }
        let mut faces = armies.athens.iter().chain(&armies.sparta);
        if !setup.map[area].is_sea && faces.any(|face| setup[face.block].is_fleet()) {
            self.work(format!("Fleets in the field fight as {}", setup.tables.fleet_ashore));
        }
    }

    /// Tells the fire that comes next, and what it did.
    fn exchange(&mut self, when: &str) {
        let events = self.run(|event| {
            use Event::{Appeal, Fire, Hit, Rerolled, Routed};
            matches!(
                event,
                Fire { .. } | Hit { .. } | Routed { .. } | Rerolled { .. } | Appeal { .. }
            )
            .then_some(event)
        });
        if events.is_empty() {
            return;
        }
        let harms = |event: &Event| matches!(event, Event::Hit { .. } | Event::Routed { .. });
        let lines = events.chunk_by(|_, next| harms(next)).filter_map(|it| line(self.setup, it));
        self.workings.extend(lines);
        self.say(format!("{when} {}", losses(&events)));
        self.close();
    }

    fn retreated(&mut self, side: Side, from: AreaId, first: (AreaId, u8)) {
        let more = self.run(|event| match *event {
            Event::Retreated { side: same, to, blocks, .. } if same == side => Some((to, blocks)),
            _ => None,
        });
        let groups = merged([first].into_iter().chain(more)).into_iter().enumerate();
        let clauses = groups.map(|(index, (to, blocks))| {
            let subject = match index {
                0 => format!("{} fell back", force(side, blocks)),
                _ => spelt(blocks.into()),
            };
            match to == from {
                true => format!("{subject} into the city"),
                false => format!("{subject} to {}", place(self.setup, to)),
            }
        });
        self.say(listed(clauses, "and"));
    }
}

/// `Athens lost two steps and had one block routed, and Sparta lost one step`.
fn losses(events: &[&Event]) -> String {
    let mut tolls = BySide::<RoundLosses>::default();
    let mut has_fallen = false;
    for event in events {
        match **event {
            Event::Hit { face: None, .. } => has_fallen = true,
            Event::Hit { side, face: Some(face) } => {
                tolls[side].steps += 1;
                tolls[side].destroyed += usize::from(face.steps == 1);
            }
            Event::Routed { side, .. } => tolls[side].routed += 1,
            _ => {}
        }
    }
    let clauses = Side::BOTH.into_iter().filter_map(|side| tolls[side].told(side));
    let clauses: Vec<_> = clauses.chain(has_fallen.then(|| "the garrison fell".into())).collect();
    if clauses.is_empty() { "no harm was done".into() } else { clauses.join("; ") }
}

impl RoundLosses {
    fn told(self, side: Side) -> Option<String> {
        let fates = [(self.destroyed, "destroyed"), (self.routed, "routed")].into_iter();
        let fates = fates.filter(|&(count, _)| count > 0);
        let fates =
            listed(fates.map(|(count, fate)| format!("{} {fate}", some(count, "block"))), "and");
        let steps = some(self.steps, "step");
        match (self.steps, fates.is_empty()) {
            (0, true) => None,
            (0, false) => Some(format!("{side} had {fates}")),
            (_, true) => Some(format!("{side} lost {steps}")),
            (_, false) => Some(format!("{side} lost {steps}, with {fates}")),
        }
    }
}

/// One roll, and the harm that it did.
fn line(setup: &Setup, events: &[&Event]) -> Option<String> {
    let (roll, harms) = events.split_first()?;
    let roll = match roll {
        Event::Fire { side, face, rating, dice, hits, routs } => {
            let firer = match face {
                Some(face) => format!("{side}'s {}", kind(setup, *side, *face)),
                None => "The garrison".into(),
            };
            let score = [(*hits, "hit"), (*routs, "rout")].into_iter().filter(|it| it.0 > 0);
            let score = listed(score.map(|(count, noun)| figure(count, noun)), "and");
            let score = if score.is_empty() { "miss" } else { &score };
            format!("{firer} {rating}, roll {}: {score}", spaced(dice))
        }
        Event::Appeal { side, god, first, second, cancelled } => {
            format!("{side} appeals: {}", rerolled(*god, first, second, *cancelled))
        }
        Event::Rerolled { side, first } => format!("Ares rerolls {} for {side}", spaced(first)),
        _ => return None,
    };
    let harms = harms.iter().filter_map(|event| harm(setup, event)).collect::<Vec<_>>().join(", ");
    Some(if harms.is_empty() { roll } else { format!("{roll}. {}", capitalised(&harms)) })
}

fn harm(setup: &Setup, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Hit { face: None, .. } => "garrison destroyed".into(),
        Event::Hit { side, face: Some(face) } => match face.steps {
            0 | 1 => format!("{} destroyed", kind(setup, side, face)),
            steps => format!("{} {steps} to {}", kind(setup, side, face), steps - 1),
        },
        Event::Routed { side, face } => {
            format!("{} {} routed", kind(setup, side, face), face.steps)
        }
        _ => return None,
    })
}

/// A block of a side's own city needs no people: `hoplites`, but `Boeotian hoplites`.
fn kind(setup: &Setup, side: Side, face: Face) -> String {
    let block = &setup[face.block];
    match setup.map[setup.capitals[side]].home == Some(block.home) {
        true => block.kind.name().into(),
        false => setup.block_name(face.block),
    }
}
