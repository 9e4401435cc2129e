//! Sieges, and the ways in which a city changes hands.

use super::StoryWriter;
use crate::games::hellenes::prose::words::{places, some, spaced, up_to};
use crate::games::hellenes::{Event, Fall};

impl StoryWriter<'_> {
    pub(super) fn siege(&mut self, event: &Event) {
        let map = &self.setup.map;
        match *event {
            Event::SiegeLaid { side, area } => {
                let more = self.run(|event| match *event {
                    Event::SiegeLaid { side: same, area } if same == side => Some(area),
                    _ => None,
                });
                let cities = places(self.setup, [area].into_iter().chain(more));
                self.say(format!("{side} laid siege to {cities}"));
            }
            Event::SiegeLifted { area, .. } => {
                self.say(format!("The siege of {} was raised", map.name(area)));
            }
            Event::Provisioned { area } => {
                self.say(format!("{} was fed through its open port", map.name(area)));
            }
            Event::Attrition { area, ref dice, limit, garrison } => {
                let (city, lost) =
                    (map.name(area), dice.iter().filter(|&&die| die <= limit).count());
                match lost {
                    0 => self.say(format!("The stores of {city} held out")),
                    _ if garrison => {}
                    _ => self.say(format!("Hunger cost those in {city} {}", some(lost, "step"))),
                }
                self.work(format!(
                    "Attrition at {city} on {}: roll {}",
                    up_to(limit),
                    spaced(dice)
                ));
            }
            Event::Capitulation { area, die, needs } => {
                let city = map.name(area);
                if die < needs {
                    self.say(format!("{city} would not come to terms"));
                }
                self.work(format!("Capitulation of {city}: needs {needs}, roll {die}"));
            }
            Event::CityTaken { side, area, by } => {
                let city = map.name(area);
                self.say(match by {
                    Fall::Assault => format!("{side} took {city} by storm"),
                    Fall::Attrition => format!("{city} was starved out, and fell to {side}"),
                    Fall::Capitulation => format!("{city} surrendered to {side} on terms"),
                    Fall::Revolt => format!("{city} revolted, and went over to {side}"),
                    Fall::CivilWar => format!("{city} opened its gates to {side}"),
                    Fall::Alliance => format!("{city} joined {side}"),
                });
            }
            _ => {}
        }
    }
}
